# Compiler settings. `tippstube_options` carries those for our own code alone.

find_program(CCACHE ccache)
if(CCACHE AND NOT EMSCRIPTEN)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

if(TIPPSTUBE_SANITIZE)
  # Unoptimised sanitizers would make the solver's tests and the monkey take many minutes.
  add_compile_options(-Og -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TIPPSTUBE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -Wno-version-check "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  add_link_options(-Oz -flto -Wno-version-check -fno-exceptions)
endif()

add_library(tippstube_options INTERFACE)
target_include_directories(tippstube_options INTERFACE "${PROJECT_SOURCE_DIR}")
# Fused multiply-adds would make a seeded run's floating-point results differ between platforms.
target_compile_options(tippstube_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off
                       $<$<BOOL:${TIPPSTUBE_WERROR}>:-Werror>)
target_compile_definitions(tippstube_options INTERFACE TIPPSTUBE_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees an overlapping copy in every "literal" + std::string.
  target_compile_options(tippstube_options INTERFACE -Wno-restrict)
endif()
