// Outlines over the picture. They are no part of a frame, so looking changes nothing in a run.
#pragma once

#include "web/devtools/inspector/view.h"
#include "web/shell/shell.h"

struct SDL_Renderer;

namespace tippstube {

void draw_overlay(SDL_Renderer* renderer, Shell& shell, const View& view);

}  // namespace tippstube
