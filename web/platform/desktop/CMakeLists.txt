include(GNUInstallDirs)
find_package(Threads REQUIRED)

# A library, so that the tests can use its files.
file(GLOB_RECURSE desktop_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER desktop_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(tippstube_desktop STATIC ${desktop_sources})
target_link_libraries(tippstube_desktop PUBLIC tippstube_devtools Threads::Threads)
compile_by_folder(tippstube_desktop <filesystem>)

add_executable(tippstube main.cpp)
target_link_libraries(tippstube PRIVATE tippstube_desktop)

install(TARGETS tippstube tippstube-calc)
install(FILES "${PROJECT_SOURCE_DIR}/deploy/desktop/tippstube.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${PROJECT_SOURCE_DIR}/deploy/icon.svg" RENAME tippstube.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${PROJECT_BINARY_DIR}/licences.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
