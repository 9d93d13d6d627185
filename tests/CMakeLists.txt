include(GoogleTest)
find_package(Threads REQUIRED)

# add_suite(NAME SOURCES pattern... LIBRARIES library...)
function(add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${suite_SOURCES})
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TIPPSTUBE_TESTS}>>)
  target_link_libraries(${name} PRIVATE ${suite_LIBRARIES} GTest::gtest_main Threads::Threads)
  precompile(${name} <gtest/gtest.h>)
  # Optimising a test's assertions takes longer than running them.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 1200 LABELS ${name})
endfunction()

add_suite(core-tests SOURCES core/*/*.cpp core/*/*/*.cpp LIBRARIES core_calc core_jobs core_lessons core_mastermind_saved)
if(NOT TIPPSTUBE_APP)
  return()
endif()
add_suite(ui-tests SOURCES widgets/*.cpp shell/*.cpp kit/*.cpp places/*.cpp places/*/*.cpp devtools/*.cpp
          LIBRARIES tippstube_driver tippstube_desktop core_calc)
add_suite(sweeps SOURCES sweeps/*.cpp LIBRARIES tippstube_driver)
# These build the same frames many times over, and learn nothing from sanitizers.
if(NOT TIPPSTUBE_SANITIZE)
  add_suite(frame-sweeps SOURCES sweeps/frames/*.cpp LIBRARIES tippstube_driver)
endif()
