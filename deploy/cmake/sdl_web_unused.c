/* Stands in for the software renderer's lines and points in every pixel format. ImGui draws only triangles. */
#include <SDL.h>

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
