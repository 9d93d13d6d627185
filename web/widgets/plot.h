// What line and bar charts share: scales, the frame of axes and legend, and the read-out.
#pragma once

#include "web/widgets/chart.h"
#include "web/widgets/table.h"

namespace tippstube::ui {

// Maps values onto 0 to 1, between round ends.
class Scale {
 public:
  Scale(const Axis& axis, double least, double most, bool rounds_ends);
  float share(double value) const;
  const std::vector<double>& ticks() const { return ticks_; }

 private:
  bool logarithmic_;
  double least_;
  double most_;
  std::vector<double> ticks_;
};

struct LegendEntry {
  enum class Mark { line, dashes, dots, block, hatching };
  std::string name;
  Colour colour;
  Mark mark = Mark::line;
};

struct Tick {
  float share = 0;
  std::string text;
};

struct PlotFrame {
  std::string id{};
  std::string x_label{};
  std::vector<Tick> x_ticks{};
  const Axis& y_axis;
  const Scale& y_scale;
  std::vector<LegendEntry> legend{};
  Table values{};
  bool is_low = false;
  Content redraw{};  // the whole chart, for showing it by itself
};

std::string format_value(const Ui& ui, const Axis& axis, double value);

// Draws the frame, records the twins, and gives the rectangle for the data.
Rect draw_plot_frame(Flow& flow, const PlotFrame& frame);

// Labels only every second or third tick where they would touch.
void draw_x_ticks(Flow& flow, Rect row, Rect plot, const std::vector<Tick>& ticks);
void draw_legend(Flow& flow, const std::vector<LegendEntry>& legend);

// For the marks of lines: line, dashes and dots.
void draw_stroke(Painter& paint, std::span<const Point> points, Colour colour, LegendEntry::Mark mark);
void draw_hatched(Painter& paint, Rect rect, Colour colour);

// A box of values beside a vertical rule at x.
void draw_read_out(Ui& ui, Rect plot, float x, const std::vector<std::string>& lines);

}  // namespace tippstube::ui
