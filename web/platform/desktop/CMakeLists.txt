include(GNUInstallDirs)
find_package(Threads REQUIRED)

file(GLOB_RECURSE desktop_sources CONFIGURE_DEPENDS *.cpp)
add_executable(tippstube ${desktop_sources})
target_link_libraries(tippstube PRIVATE tippstube_ui Threads::Threads)
target_compile_definitions(tippstube PRIVATE TIPPSTUBE_METRICS)
precompile(tippstube <filesystem>)

install(TARGETS tippstube tippstube-calc)
install(FILES "${PROJECT_SOURCE_DIR}/deploy/desktop/tippstube.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${PROJECT_SOURCE_DIR}/deploy/icon.svg" RENAME tippstube.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${PROJECT_BINARY_DIR}/licences.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
