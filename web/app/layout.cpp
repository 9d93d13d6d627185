#include "web/app/layout.h"

#include <algorithm>

namespace tippstube {
namespace {

struct Size {
  float width;
  float height;
};

// Each form shrinks below its least size, and grows above its roomy one.
float zoom_for(Size window, Size least, Size roomy) {
  const auto ratio = [&](Size to) { return std::min(window.width / to.width, window.height / to.height); };
  return std::min(ratio(least), std::max(ratio(roomy), 1.0F));
}

}  // namespace

Layout lay_out(const Environment& environment) {
  const Size size{std::max(environment.width - environment.safe_left - environment.safe_right, 50.0F),
                  std::max(environment.height - environment.safe_top - environment.safe_bottom, 50.0F)};
  Layout layout;
  if (size.width >= 860 && size.height >= 580 && size.width > size.height) {
    layout.form = Layout::Form::wide;
    layout.zoom = zoom_for(size, {860, 580}, {1180, 820});
  } else if (size.width > size.height * 1.2F) {
    layout.form = Layout::Form::landscape;
    layout.zoom = zoom_for(size, {568, 320}, {860, 580});
  } else {
    layout.zoom = zoom_for(size, {320, 568}, {480, 860});
  }
  const float zoom = layout.zoom;
  layout.window = {0, 0, environment.width / zoom, environment.height / zoom};
  layout.safe = {environment.safe_left / zoom, environment.safe_top / zoom, size.width / zoom,
                 size.height / zoom};
  return layout;
}

}  // namespace tippstube
