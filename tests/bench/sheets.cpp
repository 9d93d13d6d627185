// Draws contact sheets for tests/sheets. Each goes to the output as a line "NAME WIDTH HEIGHT", then RGB
// bytes.
#include <algorithm>
#include <cstdio>
#include <map>
#include <regex>

#include "tests/support/raster.h"
#include "tests/support/tour.h"

namespace {

using namespace tippstube;

constexpr int margin = 8;
constexpr int sheet_width = 2000;

void write_sheet(const std::string& name, const std::vector<Picture>& pictures) {
  const int across = pictures.front().width + margin;
  const int down = pictures.front().height + margin;
  const int count = static_cast<int>(pictures.size());
  const int columns = std::clamp(sheet_width / across, std::min(2, count), count);
  const int width = columns * across - margin;
  const int height = (count + columns - 1) / columns * down - margin;
  std::string bytes(std::size_t{3} * width * height, '\x77');
  for (int index = 0; index < count; ++index) {
    const Picture& picture = pictures[index];
    for (int at = 0; at < std::ssize(picture.pixels); ++at) {
      const int to = (index / columns * down + at / picture.width) * width + index % columns * across +
                     at % picture.width;
      for (int channel = 0; channel < 3; ++channel)
        bytes[3 * to + channel] = static_cast<char>(picture.pixels[at].channel(channel));
    }
  }
  std::printf("%s %d %d\n", name.c_str(), width, height);
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

// Two rows to a sheet, so that it can be read at a glance.
void write_sheets(const std::string& name, const std::vector<Picture>& pictures) {
  const std::size_t on_a_sheet = 2 * std::max(2, sheet_width / (pictures.front().width + margin));
  for (std::size_t first = 0; first < pictures.size(); first += on_a_sheet) {
    write_sheet(name + "." + std::to_string(1 + first / on_a_sheet),
                {pictures.begin() + first, pictures.begin() + std::min(first + on_a_sheet, pictures.size())});
  }
}

void draw_route(const std::string& name, const Route& route, const Environment& window) {
  Driver driver(route.address, storage_for(route), window);
  driver.paint();
  std::vector<Picture> pictures;
  const auto shoot = [&] {
    driver.shell.services().input.focus_visible = false;
    driver.finish_jobs().shell.build_frame();
    pictures.push_back(draw_frame());
  };
  shoot();
  for (const char* step : route.steps) {
    take_step(driver, route, step);
    shoot();
  }
  write_sheets(name, pictures);
}

struct Film {
  const char* name;
  const char* address;
  const char* keys;
  std::vector<double> moments;
};

void draw_film(const std::string& name, const Film& film, const Environment& window) {
  Driver driver(film.address, std::make_shared<Storage>(), with_motion(window));
  driver.paint();
  driver.type(film.keys);
  std::vector<Picture> pictures;
  for (const double moment : film.moments) {
    while (driver.platform.now < moment) driver.wait(0.02);
    pictures.push_back(draw_frame());
  }
  write_sheets(name, pictures);
}

void draw_sheets(const std::string& suffix, const Environment& window, const std::regex& wanted) {
  const std::vector<Film> films{
      {"film-reels", "?draws=8934#joker", "1234\n", {0.3, 0.85, 1.3, 2.0, 2.3, 2.8}},
      {"film-lid", "?draws=3215#mastermind", "1234\n3215\n", {0.15, 0.42, 0.6, 1.0, 1.6}},
      {"film-wheel", "?draws=7,3#magic-seven", "m7e=25\nlp", {0.3, 1.2, 1.9, 2.8, 4.0, 4.2, 4.4}}};
  for (const Route& route : routes()) {
    if (std::regex_search(route.name + suffix, wanted)) draw_route(route.name + suffix, route, window);
  }
  for (const Film& film : films) {
    if (std::regex_search(film.name + suffix, wanted)) draw_film(film.name + suffix, film, window);
  }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a bad pattern ends it with its message
int main(int argc, char** argv) {
  const std::regex wanted(argc > 1 ? argv[1] : "");
  for (const auto& [width, height] :
       {std::pair{320, 568}, {390, 760}, {844, 390}, {820, 1180}, {1280, 800}}) {
    for (const bool dark : {true, false}) {
      for (const Language language : {Language::english, Language::german}) {
        Environment window = window_of(width, height);
        window.dark = dark;
        window.language = language;
        draw_sheets("." + std::to_string(width) + "x" + std::to_string(height) +
                        (dark ? ".dark." : ".light.") +
                        std::string(language_names[static_cast<int>(language)]),
                    window, wanted);
      }
    }
  }
}
