/* Stands in for parts of SDL that the page has no use for. */
#include <SDL.h>

/* Nobody reads SDL's errors or its log, so their texts need not be shipped. */
int SDL_SetError(const char* format, ...) { return -1; }
int SDL_Error(SDL_errorcode code) { return -1; }
const char* SDL_GetError(void) { return ""; }
void SDL_ClearError(void) {}
void SDL_LogInit(void) {}
void SDL_LogQuit(void) {}
void SDL_Log(const char* format, ...) {}
void SDL_LogInfo(int category, const char* format, ...) {}
void SDL_LogDebug(int category, const char* format, ...) {}

/* The software renderer's lines and points in every pixel format. ImGui draws only triangles. */
int SDL_DrawLines(SDL_Surface* surface, const SDL_Point* points, int count, Uint32 colour) {
  return SDL_Unsupported();
}

int SDL_DrawPoints(SDL_Surface* surface, const SDL_Point* points, int count, Uint32 colour) {
  return SDL_Unsupported();
}

int SDL_BlendLines(SDL_Surface* surface, const SDL_Point* points, int count, SDL_BlendMode mode, Uint8 red,
                   Uint8 green, Uint8 blue, Uint8 alpha) {
  return SDL_Unsupported();
}

int SDL_BlendPoints(SDL_Surface* surface, const SDL_Point* points, int count, SDL_BlendMode mode, Uint8 red,
                    Uint8 green, Uint8 blue, Uint8 alpha) {
  return SDL_Unsupported();
}
