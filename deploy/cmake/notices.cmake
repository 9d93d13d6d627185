# Collects the licence notices of all that this build includes into licences.txt.

set(notices "Tippstube includes the following works.\n")
macro(add_notice title file)
  file(READ "${file}" notice)
  string(APPEND notices "\n\n==== ${title} ====\n\n${notice}")
endmacro()

add_notice("Dear ImGui, with stb_truetype and stb_rect_pack (public domain)" "${IMGUI_DIR}/LICENSE.txt")
add_notice("JSON for Modern C++" "${PROJECT_SOURCE_DIR}/deploy/notices/json.txt")
add_notice("Inter" "${PROJECT_SOURCE_DIR}/deploy/notices/inter.txt")
add_notice("Vollkorn" "${PROJECT_SOURCE_DIR}/deploy/notices/vollkorn.txt")
if(EMSCRIPTEN)
  add_notice("SDL" "${SDL_DIR}/LICENSE.txt")
  add_notice("Emscripten" "${EMSCRIPTEN_ROOT_PATH}/LICENSE")
  add_notice("musl" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
  add_notice("LLVM's libc++, libc++abi and compiler-rt" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
endif()
file(WRITE "${PROJECT_BINARY_DIR}/licences.txt" "${notices}")
