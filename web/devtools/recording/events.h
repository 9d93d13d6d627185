// Everything that reaches the interface from outside, as data. `fields` serves both writing and reading.
#pragma once

#include <variant>

#include "core/save/settings.h"
#include "web/shell/platform.h"
#include "web/widgets/interaction.h"

namespace tippstube {

// A flag, with its word for false and its word for true.
struct Either {
  bool& value;
  std::array<std::string_view, 2> words;
};

namespace event {

struct Surroundings {
  static constexpr std::string_view word = "window";
  Environment is{};
  void fields(auto& each) {
    each(is.width, is.height, is.pixels_across, is.pixels_down, Either{is.dark, {"light", "dark"}},
         Either{is.reduced_motion, {"motion", "still"}}, is.language);
  }
};

struct Start {
  static constexpr std::string_view word = "start";
  std::string address{};
  std::uint64_t entropy = 0;  // all of the run's chance follows from it
  std::string link_base{};
  Surroundings window{};
  void fields(auto& each) {
    each(address, entropy, link_base);
    window.fields(each);
  }
};

// Time has passed in an animation.
struct Frame {
  static constexpr std::string_view word = "frame";
  void fields(auto& /*each*/) {}
};

// The window has the focus again; meanwhile the save or the date may have changed.
struct Return {
  static constexpr std::string_view word = "return";
  void fields(auto& /*each*/) {}
};

struct Press {
  static constexpr std::string_view word = "key";
  std::string key{};
  bool with_shift = false;
  void fields(auto& each) { each(key, Either{with_shift, {"plain", "shift"}}); }
};

struct Paste {
  static constexpr std::string_view word = "paste";
  std::string text{};
  void fields(auto& each) { each(text); }
};

struct Pointer {
  static constexpr std::string_view word = "pointer";
  ui::PointerEvent::Kind kind = ui::PointerEvent::Kind::move;
  ui::Point at{};
  bool is_touch = false;
  void fields(auto& each) { each(kind, at.x, at.y, Either{is_touch, {"mouse", "touch"}}); }
};

struct Wheel {
  static constexpr std::string_view word = "wheel";
  ui::Point at{};
  float pixels = 0;
  void fields(auto& each) { each(at.x, at.y, pixels); }
};

struct File {
  static constexpr std::string_view word = "file";
  std::string bytes{};
  void fields(auto& each) { each(bytes); }
};

// The files to choose from for an import.
struct Exports {
  static constexpr std::string_view word = "exports";
  std::string folder{};
  std::vector<std::string> names{};
  void fields(auto& each) { each(folder, names); }
};

struct Delivered {
  static constexpr std::string_view word = "delivered";
  Delivery delivery = Delivery::failed;
  std::string detail{};
  void fields(auto& each) { each(delivery, detail); }
};

struct Progress {
  static constexpr std::string_view word = "progress";
  int ticket = 0;
  double share = 0;
  void fields(auto& each) { each(ticket, share); }
};

// Jobs watch the clock, so a replay takes their replies as they were and runs none.
struct Reply {
  static constexpr std::string_view word = "reply";
  int ticket = 0;
  std::uint64_t seal = 0;  // of request and reply together: replies are read unchecked
  std::string text{};
  void fields(auto& each) { each(ticket, seal, text); }
};

// The inspector's doing, from here on.
struct Draws {
  static constexpr std::string_view word = "draws";
  std::string place{};
  std::string draws{};
  void fields(auto& each) { each(place, draws); }
};

struct TryLanguage {
  static constexpr std::string_view word = "language";
  Language language = Language::english;
  void fields(auto& each) { each(language); }
};

struct TryTheme {
  static constexpr std::string_view word = "theme";
  Theme theme = Theme::system;
  void fields(auto& each) { each(theme); }
};

}  // namespace event

using Event =
    std::variant<event::Start, event::Surroundings, event::Frame, event::Return, event::Press, event::Paste,
                 event::Pointer, event::Wheel, event::File, event::Exports, event::Delivered, event::Progress,
                 event::Reply, event::Draws, event::TryLanguage, event::TryTheme>;

// What the platform answered during an event, where that doesn't follow from the run so far.
namespace fact {

struct Clock {
  static constexpr std::string_view word = "clock";
  std::string date{};
  int minute = 0;
  void fields(auto& each) { each(date, minute); }
};

struct Found {
  static constexpr std::string_view word = "found";
  std::string name{};
  std::string text{};
  void fields(auto& each) { each(name, text); }
};

struct Missing {
  static constexpr std::string_view word = "missing";
  std::string name{};
  bool is_unreadable = false;
  void fields(auto& each) { each(name, Either{is_unreadable, {"absent", "unreadable"}}); }
};

struct Writable {
  static constexpr std::string_view word = "writable";
  std::string name{};
  bool is_so = false;
  void fields(auto& each) { each(name, Either{is_so, {"no", "yes"}}); }
};

struct Listed {
  static constexpr std::string_view word = "listed";
  std::vector<std::string> names{};
  void fields(auto& each) { each(names); }
};

}  // namespace fact

using Fact = std::variant<fact::Clock, fact::Found, fact::Missing, fact::Writable, fact::Listed>;

}  // namespace tippstube
