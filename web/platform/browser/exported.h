#pragma once

// A function that the page's JavaScript calls. In Emscripten, `used` is what keeps it alive.
#define TIPPSTUBE_EXPORTED extern "C" __attribute__((used))
