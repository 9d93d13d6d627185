# SDL2 for the browser, cut down to a window and its two renderers. Compiling the sources directly takes
# seconds, where SDL's own CMake build configures for minutes.

set(sdl_sources)
foreach(folder . atomic cpuinfo events file render render/opengles2 render/software stdlib thread thread/generic
               timer timer/unix video video/emscripten loadso/dummy)
  file(GLOB found "${SDL_DIR}/src/${folder}/*.c")
  list(APPEND sdl_sources ${found})
endforeach()
# The page handles input itself; web/platform/browser/sdl_without_input.cpp stands in for these.
list(FILTER sdl_sources EXCLUDE REGEX "SDL_emscripten(events|mouse)\\.c$")

add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC "${SDL_DIR}/include")
target_compile_options(sdl PRIVATE -w "SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/sdl_web_config.h\"")
