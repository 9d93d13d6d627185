#include "core/base/chance.h"
#include "web/widgets/easing.h"

namespace tippstube::ui {

void draw_confetti(Painter& paint, Rect area, double seconds) {
  constexpr int pieces = 70;
  const float time = phase(seconds, 0, confetti_seconds);
  if (time <= 0 || time >= 1) return;
  Generator scatter(1);  // the same throw in every frame
  const auto unit = [&] { return scatter.below(1000) / 1000.0F; };
  paint.push_clip(area);
  for (int piece = 0; piece < pieces; ++piece) {
    const float direction = (unit() - 0.5F) * 0.5F;
    const float reach = (0.25F + unit() * 0.55F) * std::max(area.width, area.height);
    Point centre = on_circle(area.centre(), reach * ease_out(time), direction);
    centre.y += time * time * area.height * 0.9F;
    const float spin = unit() + time * 3;
    paint.line(on_circle(centre, 5, spin), on_circle(centre, 5, spin + 0.5F),
               peg_colours[piece % 6].faded(std::min(1.0F, 4 * (1 - time))), 5);
  }
  paint.pop_clip();
}

}  // namespace tippstube::ui
