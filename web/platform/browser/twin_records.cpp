#include "web/platform/browser/twin_records.h"

#include <cmath>

namespace tippstube {
namespace {

constexpr char field_end = '\x1F';
constexpr char record_end = '\x1E';
constexpr float steps_per_pixel = 16;

class Records {
 public:
  explicit Records(float zoom) : zoom_(zoom) {}

  // A player's own text can't pose as a separator.
  Records& text(std::string_view field) {
    for (const char byte : field) bytes_ += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    bytes_ += field_end;
    return *this;
  }
  Records& number(long value) { return text(std::to_string(value)); }
  Records& length(float units) { return number(std::lround(units * zoom_ * steps_per_pixel)); }
  void end() { bytes_.back() = record_end; }
  std::string take() { return std::move(bytes_); }

 private:
  float zoom_;
  std::string bytes_;
};

void add_twin(Records& records, const ui::Scene& scene, const ui::Twin& twin) {
  const ui::Twin root;
  const ui::Twin& parent = twin.parent < 0 ? root : scene.nodes()[twin.parent].twin;
  std::string flags;
  if (twin.pressed) flags += *twin.pressed ? 'P' : 'p';
  if (twin.current) flags += 'c';
  if (twin.draggable) flags += 'd';
  if (twin.wants_keyboard) flags += 'k';
  if (twin.overflows()) flags += 'o';
  if (twin.cut_off) flags += 'x';
  records.text(twin.id)
      .text(parent.id)
      .number(static_cast<int>(twin.role))
      .text(twin.name)
      .text(twin.value)
      .text(flags);
  records.length(twin.rect.x - parent.rect.x).length(twin.rect.y - parent.rect.y + parent.scroll_offset);
  records.length(twin.rect.width)
      .length(twin.rect.height)
      .length(twin.content_height)
      .length(twin.scroll_offset)
      .end();
}

}  // namespace

std::string twin_records(Shell& shell) {
  Services& services = shell.services();
  const auto focus = services.input.take_focus_request();
  Records records(shell.viewport().zoom);
  records.text(language_names[static_cast<int>(services.voice.locale().language())])
      .text(shell.title())
      .number(shell.preferences().materials().room.surface.bottom.rgb);
  records.number(shell.status().serial)
      .text(shell.status().text)
      .number(services.voice.alert().serial)
      .text(services.voice.alert().text);
  records.number(shell.echo().serial).text(shell.echo().text);
  records.text(focus ? "#" + *focus : "").end();
  for (const ui::Node& node : shell.scene().nodes()) {
    if (node.twin.role != ui::Role::tap_area) add_twin(records, shell.scene(), node.twin);
  }
  return records.take();
}

}  // namespace tippstube
