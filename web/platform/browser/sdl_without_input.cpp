// Stands in for SDL's own listeners. They swallow the browser's keys and take a cancelled touch for a
// release, so the page listens instead (js/input.js).
extern "C" {
void Emscripten_RegisterEventHandlers(void* /*window*/) {}
void Emscripten_UnregisterEventHandlers(void* /*window*/) {}
bool Emscripten_HandleCanvasResize(int /*type*/, const void* /*reserved*/, void* /*window*/) { return false; }
void Emscripten_InitMouse() {}
void Emscripten_FiniMouse() {}
}

// SDL's renderer is linked to WebGL directly. The real lookup would bring in glue for all of OpenGL ES.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void* eglGetProcAddress(const char* /*name*/) { return nullptr; }
