include(GoogleTest)
find_package(Threads REQUIRED)

# add_suite(NAME OPTIMISATION SOURCES pattern... LIBRARIES library...)
function(add_suite name optimisation)
  cmake_parse_arguments(PARSE_ARGV 2 suite "" "" "SOURCES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${suite_SOURCES})
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TIPPSTUBE_TESTS}>>)
  target_link_libraries(${name} PRIVATE ${suite_LIBRARIES} GTest::gtest_main Threads::Threads)
  precompile(${name} <gtest/gtest.h>)
  target_compile_options(${name} PRIVATE ${optimisation})
  gtest_discover_tests(${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 1200 LABELS ${name})
endfunction()

# Optimising a short test's assertions takes longer than running them. But the linker takes a test's copy of an inline
# function before the game's, so the long sweeps are optimised.
add_suite(core-tests -O0 SOURCES core/*/*.cpp core/*/*/*.cpp LIBRARIES core_calc core_jobs core_lessons core_mastermind_saved)
if(NOT TIPPSTUBE_APP)
  return()
endif()
add_suite(ui-tests -O0 SOURCES widgets/*.cpp shell/*.cpp kit/*.cpp places/*.cpp places/*/*.cpp devtools/*.cpp
          LIBRARIES tippstube_driver tippstube_desktop core_calc)
add_suite(sweeps -O1 SOURCES sweeps/*.cpp LIBRARIES tippstube_driver)
# These build the same frames many times over, and learn nothing from sanitizers.
if(NOT TIPPSTUBE_SANITIZE)
  add_suite(frame-sweeps -O1 SOURCES sweeps/frames/*.cpp LIBRARIES tippstube_driver)
endif()
