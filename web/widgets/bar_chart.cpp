#include <algorithm>

#include "web/widgets/plot.h"

namespace tippstube::ui {
namespace {

double value_of(const Bars& bars, int category) { return bars.values.empty() ? 0 : bars.values[category]; }

Table tabulate(const Ui& ui, const BarChart& spec) {
  Table values{spec.name, {spec.category_label}};
  for (const std::string& category : spec.categories) values.rows.push_back({category});
  for (const Bars* bars : {&spec.bars, &spec.stacked, &spec.marks}) {
    if (bars->values.empty()) continue;
    values.columns.push_back(bars->name);
    for (std::size_t i = 0; i < values.rows.size(); ++i)
      values.rows[i].push_back(format_value(ui, spec.y, bars->values[i]));
  }
  return values;
}

Scale scale_over(const BarChart& spec) {
  double least = 0;
  double most = 0;
  for (int i = 0; i < std::ssize(spec.categories); ++i) {
    least = std::min(least, value_of(spec.bars, i));
    most = std::max({most, value_of(spec.bars, i) + value_of(spec.stacked, i), value_of(spec.marks, i)});
  }
  return {spec.y, least, most, true};
}

void draw_bar(Ui& ui, const BarChart& spec, const Scale& up, Rect slot, int category) {
  const auto share = static_cast<float>(spec.widths.empty() ? 1 : spec.widths[category]);
  const Rect bar = slot.centred(std::min(slot.width * 0.72F, 56.0F) * share, slot.height);
  const auto level = [&](double value) { return slot.bottom() - up.share(value) * slot.height; };
  const auto between = [&](double from, double to) {
    const float top = level(std::max(from, to));
    return Rect{bar.x, top, bar.width, from == to ? 0 : std::max(level(std::min(from, to)) - top, 1.5F)};
  };
  const double value = value_of(spec.bars, category);
  const Colour rising = spec.shows_gains ? ui.colours.good : ui.colours.series[0];
  ui.paint.fill(between(0, value), value < 0 ? ui.colours.bad : rising, 2);
  draw_hatched(ui.paint, between(value, value + value_of(spec.stacked, category)), ui.colours.series[1]);
  if (!spec.marks.values.empty())
    ui.paint.fill({bar.x - 2, level(spec.marks.values[category]) - 1.25F, bar.width + 4, 2.5F},
                  ui.colours.ink);
}

}  // namespace

void chart(Flow& flow, const BarChart& spec) {
  const int count = static_cast<int>(spec.categories.size());
  if (count == 0) return;
  Ui& ui = flow.ui;
  const Scale up = scale_over(spec);
  PlotFrame frame{.id = spec.id,
                  .x_label = spec.category_label,
                  .y_axis = spec.y,
                  .y_scale = up,
                  .values = tabulate(ui, spec),
                  .redraw = [spec](Flow& alone) { chart(alone, spec); }};
  for (int i = 0; i < count; ++i) frame.x_ticks.push_back({(i + 0.5F) / count, spec.categories[i]});
  frame.legend = {{spec.bars.name, ui.colours.series[0], LegendEntry::Mark::block}};
  if (!spec.stacked.values.empty())
    frame.legend.push_back({spec.stacked.name, ui.colours.series[1], LegendEntry::Mark::hatching});
  if (!spec.marks.values.empty()) frame.legend.push_back({spec.marks.name, ui.colours.ink});
  const Rect plot = draw_plot_frame(flow, frame);
  if (ui.display.hides_values) return;

  for (int i = 0; i < count; ++i) draw_bar(ui, spec, up, plot.column(i, count, 0), i);
  if (const auto pointer = ui.input.pointed_at(spec.id)) {
    const int at = std::clamp(static_cast<int>((pointer->x - plot.x) / plot.width * count), 0, count - 1);
    std::vector<std::string> lines = frame.values.rows[at];
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = frame.values.columns[i] + ": " + lines[i];
    draw_read_out(ui, plot, plot.column(at, count, 0).centre().x, lines);
  }
}

}  // namespace tippstube::ui
