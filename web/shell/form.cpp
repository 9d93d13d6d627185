#include "web/shell/form.h"

#include <algorithm>
#include <array>

namespace tippstube {
namespace {

struct FormRule {
  Form form;
  float least_aspect;  // width over height
  ui::Point least;     // it shrinks below this size, if it may
  ui::Point roomy;     // and grows above this one
  bool may_shrink;
};

// The first that fits is taken.
constexpr std::array<FormRule, 4> rules{{{Form::wide, 1, {860, 580}, {1280, 800}, false},
                                         {Form::tablet, 0, {700, 860}, {740, 1040}, false},
                                         {Form::landscape, 1.2F, {568, 320}, {860, 440}, true},
                                         {Form::portrait, 0, {320, 568}, {440, 820}, true}}};
constexpr FormRule presenting{Form::landscape, 1, {760, 428}, {760, 428}, false};
constexpr float least_side = 50;

}  // namespace

Viewport viewport_of(const Environment& environment, bool is_presenting) {
  const float width =
      std::max(environment.width - environment.safe_left - environment.safe_right, least_side);
  const float height =
      std::max(environment.height - environment.safe_top - environment.safe_bottom, least_side);
  const auto times = [&](ui::Point size) { return std::min(width / size.x, height / size.y); };
  const auto fits = [&](const FormRule& each) {
    return width > height * each.least_aspect && (each.may_shrink || times(each.least) >= 1);
  };
  const FormRule& rule = is_presenting && fits(presenting) ? presenting : *std::ranges::find_if(rules, fits);
  const float zoom = std::min(times(rule.least), std::max(times(rule.roomy), 1.0F));
  return {rule.form,
          zoom,
          {0, 0, environment.width / zoom, environment.height / zoom},
          {environment.safe_left / zoom, environment.safe_top / zoom, width / zoom, height / zoom}};
}

}  // namespace tippstube
