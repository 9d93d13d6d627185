include(GNUInstallDirs)
find_package(Threads REQUIRED)

add_executable(tippstube main.cpp options.cpp window.cpp desktop_platform.cpp files.cpp importing.cpp job_threads.cpp
               speaker.cpp)
target_link_libraries(tippstube PRIVATE tippstube_ui Threads::Threads)
if(TIPPSTUBE_SANITIZE)
  target_compile_definitions(tippstube PRIVATE TIPPSTUBE_METRICS)
endif()

install(TARGETS tippstube tippstube-calc)
install(FILES "${PROJECT_SOURCE_DIR}/deploy/desktop/tippstube.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${PROJECT_SOURCE_DIR}/deploy/icon.svg" RENAME tippstube.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${PROJECT_BINARY_DIR}/licences.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
