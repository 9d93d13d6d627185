# Compiler settings. `tippstube_options` carries those for our own code alone.

# Relative paths let checkouts share results. Only GCC's, since Clang's precompiled headers point into their checkout.
find_program(CCACHE ccache)
if(CCACHE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The sloppiness admits precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
      CCACHE_INODECACHE=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fpch-preprocess>)
endif()

# precompile(TARGET [HEADER...]). Reading the standard library is most of the work on a small file.
function(precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <bit> <charconv> <cmath> <cstdint> <functional> <map>
                            <memory> <numeric> <optional> <span> <string> <string_view> <utility> <variant> <vector> ${ARGN})
endfunction()

# compile_by_folder(TARGET) compiles each of its folders as one file, which halves a build from nothing: headers are
# read once, and templates made once. So names must be unique within a folder, also in unnamed namespaces.
function(compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    list(APPEND groups ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TIPPSTUBE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
  list(REMOVE_DUPLICATES groups)
  list(LENGTH groups count)
  if(count GREATER 2 OR NOT TIPPSTUBE_BY_FOLDER)
    precompile(${target} ${ARGN})
  endif()
endfunction()

if(CMAKE_BUILD_TYPE STREQUAL "Quick")
  add_compile_options(-O1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
if(TIPPSTUBE_SANITIZE)
  # Unoptimised sanitizers would make the solver's tests and the monkey take many minutes.
  add_compile_options(-Og -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Checked")
  add_compile_options(-g1) # enough for a sanitizer's report, and a third quicker to compile
endif()

# guide_fuzzer(TARGET...) lets the fuzzer see which of their branches an input takes. That slows them down.
function(guide_fuzzer)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<BOOL:${TIPPSTUBE_FUZZ}>:-fsanitize=fuzzer-no-link>)
  endforeach()
endfunction()
if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -Wno-version-check "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  # Our code is optimised at the link all the same. With -flto here, Emscripten would first compile all of libc++ anew.
  add_link_options(-Oz -Wno-version-check -fno-exceptions)
endif()

add_library(tippstube_options INTERFACE)
target_include_directories(tippstube_options INTERFACE "${PROJECT_SOURCE_DIR}")
# Fused multiply-adds would make a seeded run's floating-point results differ between platforms.
target_compile_options(tippstube_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off
                       $<$<BOOL:${TIPPSTUBE_WERROR}>:-Werror>)
target_compile_definitions(tippstube_options INTERFACE TIPPSTUBE_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees an overlapping copy in every "literal" + std::string, and at -O3 an overflow too.
  target_compile_options(tippstube_options INTERFACE -Wno-restrict "$<$<CONFIG:Release>:-Wno-stringop-overflow;-Wno-array-bounds>")
endif()
