#include <algorithm>
#include <cmath>
#include <limits>

#include "web/widgets/plot.h"

namespace tippstube::ui {
namespace {

constexpr std::size_t most_table_rows = 12;

// The line's value at x, along the straight piece there.
std::optional<double> value_at(const Line& line, double x) {
  const auto after = std::ranges::lower_bound(line.samples, x, {}, &Sample::x);
  if (after == line.samples.end()) return std::nullopt;
  if (after->x == x) return after->y;
  if (after == line.samples.begin()) return std::nullopt;
  const Sample before = after[-1];
  return before.y + (after->y - before.y) * (x - before.x) / (after->x - before.x);
}

// The named line with the most samples decides where values are read.
const Line& leading_line(const LineChart& spec) {
  return *std::ranges::max_element(
      spec.lines, {}, [](const Line& line) { return line.name.empty() ? 0 : line.samples.size(); });
}

std::vector<std::string> values_at(const Ui& ui, const LineChart& spec, double x) {
  std::vector<std::string> values{format_value(ui, spec.x, x)};
  for (const Line& line : spec.lines) {
    if (line.name.empty()) continue;
    const auto y = value_at(line, x);
    values.push_back(y ? format_value(ui, spec.y, *y) : "–");
  }
  return values;
}

Table tabulate(const Ui& ui, const LineChart& spec) {
  Table values{spec.name, {spec.x.label}};
  for (const Line& line : spec.lines) {
    if (!line.name.empty()) values.columns.push_back(line.name);
  }
  const std::vector<Sample>& samples = leading_line(spec).samples;
  const std::size_t rows = std::min(samples.size(), most_table_rows);
  for (std::size_t row = 0; row < rows; ++row) {
    values.rows.push_back(
        values_at(ui, spec, samples[row * (samples.size() - 1) / std::max<std::size_t>(rows - 1, 1)].x));
  }
  return values;
}

Scale scale_over(const LineChart& spec, const Axis& axis, double Sample::* part, bool rounds_ends) {
  double least = std::numeric_limits<double>::max();
  double most = axis.least_top;
  for (const Line& line : spec.lines) {
    for (const Sample& sample : line.samples) {
      least = std::min(least, sample.*part);
      most = std::max(most, sample.*part);
    }
  }
  // Amounts are shown from zero, so that no change looks larger than it is.
  return {axis, rounds_ends ? std::min(least, axis.logarithmic ? 1.0 : 0.0) : least, most, rounds_ends};
}

Colour colour_of(const Ui& ui, const Line& line) {
  return line.colour == ink_series ? ui.colours.ink
                                   : ui.colours.series[line.colour % ui.colours.series.size()];
}

LegendEntry::Mark mark_of(const Line& line) {
  if (line.dotted) return LegendEntry::Mark::dots;
  return line.dashed ? LegendEntry::Mark::dashes : LegendEntry::Mark::line;
}

void draw_line(Ui& ui, const Line& line, const std::vector<Point>& points) {
  const Colour colour = colour_of(ui, line);
  if (line.name.empty()) return ui.paint.polyline(points, colour.faded(0.5F), 1.2F);
  draw_stroke(ui.paint, points, colour, mark_of(line));
  if (!line.dots && points.size() > 1) return;
  for (const Point point : points) ui.paint.disc(point, 4, colour);
}

// Above and to the right of each dot, which is clear of a falling line, wherever there is room.
void label_dots(Ui& ui, const LineChart& spec, const Line& line, const std::vector<Point>& points,
                Rect plot) {
  const TextStyle style = ui.strong(13);
  float free_from = plot.x;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::string value = format_value(ui, spec.y, line.samples[i].y);
    const float width = ui.paint.text_width(value, style);
    const Rect box{std::min(points[i].x + 6, plot.right() + 4 - width),
                   std::max(points[i].y - 22, plot.y - 12), width, 16};
    if (box.x < free_from || points[i].y < plot.y + 1) continue;  // at the very top, the axis tells the value
    ui.paint.text(box, value, style);
    free_from = box.right() + 6;
  }
}

}  // namespace

void chart(Flow& flow, const LineChart& spec) {
  if (spec.lines.empty() || leading_line(spec).samples.empty()) return;
  Ui& ui = flow.ui;
  const Scale across = scale_over(spec, spec.x, &Sample::x, false);
  const Scale up = scale_over(spec, spec.y, &Sample::y, true);
  PlotFrame frame{.id = spec.id,
                  .x_label = spec.x.label,
                  .y_axis = spec.y,
                  .y_scale = up,
                  .values = tabulate(ui, spec),
                  .is_low = spec.is_low,
                  .redraw = [spec](Flow& alone) { chart(alone, spec); }};
  for (const double tick : across.ticks())
    frame.x_ticks.push_back({across.share(tick), format_value(ui, spec.x, tick)});
  for (const Line& line : spec.lines) {
    if (!line.name.empty()) frame.legend.push_back({line.name, colour_of(ui, line), mark_of(line)});
  }
  const Rect plot = draw_plot_frame(flow, frame);
  if (!ui.paint.can_see(plot) || ui.display.hides_values) return;

  const auto place = [&](Sample sample) {
    return Point{plot.x + across.share(sample.x) * plot.width,
                 plot.bottom() - up.share(sample.y) * plot.height};
  };
  for (const Line& line : spec.lines) {
    std::vector<Point> points(line.samples.size());
    std::ranges::transform(line.samples, points.begin(), place);
    draw_line(ui, line, points);
    if (line.dots) label_dots(ui, spec, line, points, plot);
  }
  if (const auto pointer = ui.input.pointed_at(spec.id)) {
    const Sample nearest = std::ranges::min(leading_line(spec).samples, {}, [&](Sample sample) {
      return std::abs(place(sample).x - pointer->x);
    });
    std::vector<std::string> lines = values_at(ui, spec, nearest.x);
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = frame.values.columns[i] + ": " + lines[i];
    draw_read_out(ui, plot, place(nearest).x, lines);
  }
}

}  // namespace tippstube::ui
