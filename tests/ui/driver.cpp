#include "tests/ui/driver.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "web/platform/keyboard.h"

namespace tippstube {

using Kind = ui::PointerEvent::Kind;

Stored FakePlatform::read(const std::string& name) {
  if (storage->is_blocked) return {};
  const auto entry = storage->entries.find(name);
  return {true, entry == storage->entries.end() ? std::nullopt : std::optional(entry->second)};
}

bool FakePlatform::write(const std::string& name, const std::string& text) {
  if (storage->is_blocked || storage->is_full) return false;
  storage->entries[name] = text;
  return true;
}

bool FakePlatform::rename(const std::string& from, const std::string& to) {
  if (!write(to, storage->entries[from])) return false;
  erase(from);
  return true;
}

Environment window_of(int width, int height) {
  return {.width = static_cast<float>(width),
          .height = static_cast<float>(height),
          .pixels_across = width,
          .pixels_down = height,
          .reduced_motion = true};
}

Driver::Driver(std::string_view address, std::shared_ptr<Storage> storage, const Environment& environment)
    : platform(std::move(storage)), app(platform, environment, read_address(address)) {
  settle();
}

Driver& Driver::settle() {
  grant_focus(app);
  return *this;
}

Driver& Driver::type(std::string_view text) {
  for (const char32_t character : decode_utf8(text)) {
    const std::string plain = character == '\b' ? "Backspace" : encode_utf8(character);
    press(character == '\n' ? "Enter" : plain);
  }
  return *this;
}

Driver& Driver::press(const std::string& key, bool with_shift) {
  press_key(app, {key}, with_shift);
  return *this;
}

const ui::Twin* Driver::find(const std::string& id) {
  const ui::Node* node = settle().app.scene().find(id);
  return node != nullptr ? &node->twin : nullptr;
}

ui::Point Driver::centre_of(const std::string& id) {
  const ui::Twin* twin = find(id);
  if (twin == nullptr) {
    std::fprintf(stderr, "No twin has the id '%s'.\n", id.c_str());
    std::abort();
  }
  return {twin->rect.centre().x * app.layout().zoom, twin->rect.centre().y * app.layout().zoom};
}

Driver& Driver::activate(const std::string& id) {
  centre_of(id);
  app.activate(id);
  return settle();
}

Driver& Driver::tap(const std::string& id) { return tap_at(centre_of(id)); }
Driver& Driver::tap_at(ui::Point css_pixels) { return drag(css_pixels, css_pixels); }

Driver& Driver::drag(ui::Point from, ui::Point to) {
  app.pointer({Kind::down, from});
  if (from != to) app.pointer({Kind::move, to});
  app.pointer({Kind::up, to});
  return settle();
}

Driver& Driver::wait(double seconds) {
  platform.now += seconds;
  return settle();
}

Driver& Driver::finish_jobs(double tick, int most_reports) {
  while (!settle().platform.jobs.empty()) {
    const auto job = platform.jobs.extract(platform.jobs.begin());
    double seconds = 0;
    int reports = 0;
    const std::string reply = run_job(
        job.mapped(), {[&](double) { return ++reports < most_reports; }, [&] { return seconds += tick; }});
    app.job_finished(job.key(), reports < most_reports ? std::optional(reply) : std::nullopt);
  }
  return *this;
}

bool Driver::shows(std::string_view text) {
  return std::ranges::any_of(settle().app.scene().nodes(), [&](const ui::Node& node) {
    return node.twin.name.find(text) != std::string::npos;
  });
}

}  // namespace tippstube
