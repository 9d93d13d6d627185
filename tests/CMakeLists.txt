if(TIPPSTUBE_FUZZ)
  add_executable(fuzz-readers fuzz/readers.cpp fuzz/main.cpp)
  target_link_libraries(fuzz-readers PRIVATE tippstube_core)
  target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
  return()
endif()

find_package(GTest REQUIRED)

function(add_suite name library)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ${library} GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE TIPPSTUBE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp)
add_suite(core-tests tippstube_core ${core_tests})
target_sources(core-tests PRIVATE fuzz/readers.cpp)

if(TIPPSTUBE_APP)
  file(GLOB ui_tests CONFIGURE_DEPENDS ui/*_test.cpp)
  add_suite(ui-tests tippstube_driver ${ui_tests} ui/inspect.cpp)
endif()
