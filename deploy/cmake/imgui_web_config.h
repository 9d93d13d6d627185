// ImGui's IMGUI_USER_CONFIG for the browser.
#pragma once

#include <stdio.h>

// ImGui scans only its settings file and its own number fields. The page has neither.
#define sscanf(...) 0
