// Plays the real interface with no window, clock or files.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "web/app/app.h"

namespace tippstube {

// Shared between drivers, it stands for one browser's storage across tabs and reloads.
struct Storage {
  std::map<std::string, std::string> entries{};
  bool is_blocked = false;
  bool is_full = false;
};

class FakePlatform : public Platform {
 public:
  explicit FakePlatform(std::shared_ptr<Storage> shared) : storage(std::move(shared)) {}

  double seconds() override { return now; }
  Day today() override { return day; }
  std::uint64_t entropy() override { return ++entropy_; }
  Stored read(const std::string& name) override;
  bool write(const std::string& name, const std::string& text) override;
  bool rename(const std::string& from, const std::string& to) override;
  void erase(const std::string& name) override { storage->entries.erase(name); }
  void show_game(GameId /*game*/, bool /*adds_to_history*/) override {}
  void set_parameter(const std::string& /*name*/, const std::string& /*value*/) override {}
  void restart(GameId /*game*/) override {}
  std::string link_base() override { return "https://example.org/"; }
  void share(const std::string& text) override { shared_text = text; }
  void export_file(const std::string& /*name*/, const std::string& bytes) override { exported = bytes; }
  void ask_for_file() override {}
  void play(std::span<const Note> notes) override { notes_played += notes.size(); }
  void start_job(int ticket, const std::string& request) override { jobs[ticket] = request; }
  void cancel_job(int ticket) override { jobs.erase(ticket); }

  std::shared_ptr<Storage> storage;
  double now = 0;
  Day day = day_of({2026, 3, 30});
  std::string shared_text;
  std::string exported;
  std::size_t notes_played = 0;
  std::map<int, std::string> jobs;

 private:
  std::uint64_t entropy_ = 0;
};

Environment window_of(int width, int height);

class Driver {
 public:
  explicit Driver(std::string_view address, std::shared_ptr<Storage> storage = std::make_shared<Storage>(),
                  const Environment& environment = window_of(390, 760));

  // "\n" is Enter and "\b" Backspace.
  Driver& type(std::string_view text);
  Driver& press(const std::string& key, bool with_shift = false);
  // By the twin's id; an unknown one ends the program with a message.
  Driver& activate(const std::string& id);
  Driver& tap(const std::string& id);
  Driver& tap_at(ui::Point css_pixels);
  Driver& drag(ui::Point from, ui::Point to);
  Driver& wait(double seconds);
  // Runs the waiting jobs. Each look at the clock costs a job `tick` seconds; after `most_reports` it fails.
  Driver& finish_jobs(double tick = 0, int most_reports = 1'000'000'000);
  Driver& settle();

  ui::Point centre_of(const std::string& id);
  const ui::Twin* find(const std::string& id);
  // Whether some twin's name contains this.
  bool shows(std::string_view text);
  std::string status() { return settle().app.status().text; }
  std::string alert() { return settle().app.session().alert().text; }
  std::string echo() { return settle().app.echo().text; }
  std::string focus() { return settle().app.session().input.focus(); }
  const Profile& profile() { return app.session().profile(); }

  FakePlatform platform;
  App app;
};

}  // namespace tippstube
