# Where deploy/build has put what it fetched. It names the folders itself if it had to take other releases.

if(DEFINED ENV{TIPPSTUBE_CACHE})
  set(cache_dir "$ENV{TIPPSTUBE_CACHE}")
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(cache_dir "$ENV{XDG_CACHE_HOME}/tippstube")
else()
  set(cache_dir "$ENV{HOME}/.cache/tippstube")
endif()
set(IMGUI_DIR "${cache_dir}/imgui-1.92.2b" CACHE PATH "Dear ImGui's sources")
set(SDL_DIR "${cache_dir}/sdl-2.32.4" CACHE PATH "SDL2's sources, for the web build")
if(NOT EXISTS "${IMGUI_DIR}/imgui.h")
  message(FATAL_ERROR "Dear ImGui is not in ${IMGUI_DIR}. Run deploy/build once to fetch it.")
endif()

if(DEFINED ENV{TIPPSTUBE_PYTHON})
  set(FONT_PYTHON "$ENV{TIPPSTUBE_PYTHON}" CACHE FILEPATH "A Python that has fontTools")
else()
  find_program(FONT_PYTHON python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endif()
foreach(weight Regular SemiBold)
  find_file(INTER_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf NO_CMAKE_FIND_ROOT_PATH REQUIRED
            HINTS ENV TIPPSTUBE_FONTS PATHS /usr/share/fonts/opentype/inter)
endforeach()
find_file(VOLLKORN_Bold NAMES Vollkorn-Bold.ttf Vollkorn-Bold.otf NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS ENV TIPPSTUBE_DISPLAY_FONTS ENV TIPPSTUBE_FONTS PATHS /usr/share/fonts/truetype/vollkorn)
