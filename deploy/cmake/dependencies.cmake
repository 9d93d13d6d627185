# Finds all that the build needs, and names at once whatever is missing. What few systems have is fetched.

set(missing)
macro(require found package)
  if(NOT ${found})
    list(APPEND missing ${package})
  endif()
endmacro()

# These are for the machine that builds, so a cross-compiler's root does not apply.
set(header_search NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include /usr/local/include /opt/homebrew/include)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp ${header_search})
require(JSON_INCLUDE_DIR nlohmann-json3-dev)
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h ${header_search} PATH_SUFFIXES utf8cpp)
require(UTFCPP_INCLUDE_DIR libutfcpp-dev)

if(NOT EMSCRIPTEN)
  find_package(GTest QUIET)
endif()
if(TIPPSTUBE_TESTS)
  require(GTest_FOUND libgtest-dev)
endif()
if(TIPPSTUBE_APP)
  include(fonts)
endif()
if(TIPPSTUBE_APP AND NOT EMSCRIPTEN)
  find_package(SDL2 2.0.18 QUIET)
  require(SDL2_FOUND libsdl2-dev)
endif()

if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR "Please install these (Debian's names): ${missing}\n"
                      "`deploy/build native` sets up by itself, and -DTIPPSTUBE_APP=OFF builds the core alone.")
endif()
if(TIPPSTUBE_APP)
  include(sources)
endif()
