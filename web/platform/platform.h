// All that the interface asks of the browser or the desktop. Answers that take time come back through App.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/calendar.h"
#include "core/profile/settings.h"

namespace tippstube {

struct Environment {
  float width = 390;  // in CSS pixels
  float height = 760;
  int pixels_across = 390;
  int pixels_down = 760;
  float safe_top = 0;
  float safe_right = 0;
  float safe_bottom = 0;
  float safe_left = 0;
  bool dark = true;
  bool reduced_motion = false;
  Language language = Language::english;
};

struct Stored {
  bool available = false;
  std::optional<std::string> text{};
};

struct Note {
  float hertz = 0;
  float start = 0;  // in seconds from now
  float length = 0;
};

// How a share, an export or a request for a file ended.
enum class Delivery { shared, copied, exported, failed, unreadable_file };

class Platform {
 public:
  virtual ~Platform() = default;

  virtual double seconds() = 0;
  virtual Day today() = 0;  // by the local calendar
  virtual std::uint64_t entropy() = 0;

  virtual Stored read(const std::string& name) = 0;
  virtual bool write(const std::string& name, const std::string& text) = 0;  // whole or not at all
  virtual bool rename(const std::string& from, const std::string& to) = 0;
  virtual void erase(const std::string& name) = 0;

  virtual void show_game(GameId game, bool adds_to_history) = 0;
  // In the page's address, without a new step in the history. An empty value takes the name out.
  virtual void set_parameter(const std::string& name, const std::string& value) = 0;
  void drop_parameter(const std::string& name) { set_parameter(name, ""); }
  // Starts the program anew in that game, with nothing else that the address or flags asked for.
  virtual void restart(GameId game) = 0;
  // The page's address without query and fragment, for links.
  virtual std::string link_base() = 0;

  // Through the system's share sheet, else the clipboard.
  virtual void share(const std::string& text) = 0;
  virtual void export_file(const std::string& name, const std::string& bytes) = 0;
  virtual void ask_for_file() = 0;
  virtual void play(std::span<const Note> notes) = 0;

  // Jobs run side by side, off the interface's thread. A cancelled one is never heard of again.
  virtual void start_job(int ticket, const std::string& request) = 0;
  virtual void cancel_job(int ticket) = 0;
};

}  // namespace tippstube
