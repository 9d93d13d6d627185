# The interface without a window. Benchmarks use it too, so it needs no GoogleTest.
add_library(tippstube_driver STATIC EXCLUDE_FROM_ALL driver.cpp)
target_link_libraries(tippstube_driver PUBLIC tippstube_ui)

add_executable(bench-frames EXCLUDE_FROM_ALL ../bench/frames.cpp)
target_link_libraries(bench-frames PRIVATE tippstube_driver)
