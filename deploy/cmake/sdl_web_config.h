/* SDL's settings for Emscripten, less what the game doesn't use. It is included before every SDL source. */
#pragma once

#include "SDL_config.h"

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_SENSOR_DUMMY
#undef HAVE_SSCANF
#undef HAVE_VSSCANF
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
#undef HAVE_ICONV
#undef HAVE_ICONV_H

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LOADSO_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_TIMERS_DISABLED 1
#define SDL_ASSERT_LEVEL 0

/* No specialised blitters, run-length encoding or YUV. The software renderer stays, for browsers without
 * WebGL. */
#define SDL_LEAN_AND_MEAN 1
#define SDL_VIDEO_RENDER_SW 1

/* Call WebGL directly, so that only the functions in use get JavaScript glue. */
#define __SDL_NOGETPROCADDR__ /* NOLINT */
