file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/calc/main\\.cpp$")

# Only a library's own folder is put on the include path: the system's headers would break Emscripten.
function(borrow_headers variable folder header)
  find_path(${variable} ${folder}/${header} NO_CMAKE_FIND_ROOT_PATH REQUIRED
            PATHS /usr/include /usr/local/include /opt/homebrew/include PATH_SUFFIXES utf8cpp)
  file(REAL_PATH "${${variable}}/${folder}" headers)
  file(COPY "${headers}/" DESTINATION "${PROJECT_BINARY_DIR}/include/${folder}")
endfunction()

borrow_headers(JSON_INCLUDE_DIR nlohmann json.hpp)
borrow_headers(UTFCPP_INCLUDE_DIR utf8 unchecked.h)

function(add_core name)
  add_library(${name} STATIC ${core_sources})
  target_link_libraries(${name} PUBLIC tippstube_options)
  target_include_directories(${name} SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/include")
  precompile(${name})
endfunction()

add_core(tippstube_core)
add_executable(tippstube-calc calc/main.cpp)

if(EMSCRIPTEN)
  # The interface's copy of the core is built for size. Jobs get theirs for speed, with and without SIMD.
  list(FILTER core_sources EXCLUDE REGEX "/profile/")
  add_core(tippstube_core_plain)
  add_core(tippstube_core_simd)
  target_compile_options(tippstube_core_plain PUBLIC -O3)
  target_compile_options(tippstube_core_simd PUBLIC -O3 -msimd128)
  target_link_options(tippstube_core_plain PUBLIC -O3)
  target_link_options(tippstube_core_simd PUBLIC -O3 -msimd128)

  # For Node.js, to compare results and speed with the native build.
  target_link_libraries(tippstube-calc PRIVATE tippstube_core_simd)
  target_link_options(tippstube-calc PRIVATE -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXIT_RUNTIME)
  set_target_properties(tippstube-calc PROPERTIES EXCLUDE_FROM_ALL ON)
else()
  target_link_libraries(tippstube-calc PRIVATE tippstube_core)
endif()
