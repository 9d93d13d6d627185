include(cache)

if(EMSCRIPTEN)
  include(sdl_web)
else()
  find_package(SDL2 2.0.18 REQUIRED)
  add_library(sdl INTERFACE)
  target_include_directories(sdl SYSTEM INTERFACE ${SDL2_INCLUDE_DIRS})
  target_link_libraries(sdl INTERFACE SDL2::SDL2)
endif()

add_library(imgui STATIC "${IMGUI_DIR}/imgui.cpp" "${IMGUI_DIR}/imgui_draw.cpp" "${IMGUI_DIR}/imgui_tables.cpp"
            "${IMGUI_DIR}/imgui_widgets.cpp" "${IMGUI_DIR}/backends/imgui_impl_sdlrenderer2.cpp")
target_include_directories(imgui SYSTEM PUBLIC "${IMGUI_DIR}" "${IMGUI_DIR}/backends")
target_link_libraries(imgui PUBLIC sdl)
target_compile_options(imgui PRIVATE -w)
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS
                           IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)
if(TIPPSTUBE_SANITIZE)
  target_sources(imgui PRIVATE "${IMGUI_DIR}/backends/imgui_impl_sdl2.cpp")
else()
  target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEBUG_TOOLS)
endif()

file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS app/*.cpp screens/*.cpp text/*.cpp widgets/*.cpp)
file(GLOB text_tables CONFIGURE_DEPENDS text/*.h)
add_custom_command(
  OUTPUT fonts.cpp
  COMMAND "${FONT_PYTHON}" "${PROJECT_SOURCE_DIR}/deploy/subset_fonts.py" fonts.cpp "${INTER_Regular}" "${INTER_SemiBold}"
          ${text_tables} ${ui_sources}
  DEPENDS "${PROJECT_SOURCE_DIR}/deploy/subset_fonts.py" ${text_tables} ${ui_sources}
  COMMENT "Cutting the typeface down"
  VERBATIM)
add_library(tippstube_fonts STATIC fonts.cpp)
target_link_libraries(tippstube_fonts PRIVATE tippstube_options)

add_library(tippstube_ui STATIC ${ui_sources} platform/canvas.cpp platform/keyboard.cpp)
target_link_libraries(tippstube_ui PUBLIC tippstube_core imgui tippstube_fonts)
target_precompile_headers(tippstube_ui PRIVATE <algorithm> <array> <cmath> <functional> <memory> <optional> <span> <string>
                          <variant> <vector>)

include(notices)
if(EMSCRIPTEN)
  add_subdirectory(platform/browser)
else()
  add_subdirectory(platform/desktop)
endif()
