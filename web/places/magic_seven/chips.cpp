#include "web/places/magic_seven/chips.h"

#include <algorithm>

namespace tippstube {
namespace {

using namespace ui;

struct Denomination {
  Euros value;
  Colour colour;
};

constexpr auto denominations = std::to_array<Denomination>({{500, {0xD9711A}},
                                                            {100, {0x0E7C86}},
                                                            {50, {0x7B3FD1}},
                                                            {20, {0x30333C}},
                                                            {10, {0x2360CC}},
                                                            {5, {0xBE2B2B}},
                                                            {1, {0x85878C}}});
constexpr std::size_t tallest_stack = 4;

const Denomination& largest_in(Euros amount) {
  return *std::find_if(denominations.begin(), denominations.end() - 1,
                       [&](const Denomination& chip) { return chip.value <= amount; });
}

// A sum too long for its chip shows its size; the list of bets has it in full.
std::string short_sum(Euros amount) {
  constexpr std::string_view prefixes = "kMGTP";
  std::string prefix;
  for (std::size_t step = 0; amount >= 1000; ++step, amount /= 1000) prefix = prefixes[step];
  return std::to_string(amount) + prefix;
}

}  // namespace

void draw_chip(Painter& paint, Point centre, float radius, Euros amount, const std::string& label) {
  constexpr int stripes = 6;
  const Colour colour = largest_in(amount).colour;
  paint.disc({centre.x, centre.y + radius * 0.1F}, radius, colour.towards(black, 0.5F));
  paint.disc(centre, radius, colour);
  for (int i = 0; i < stripes; ++i)
    paint.arc(centre, radius * 0.87F, (i - 0.13F) / stripes, (i + 0.13F) / stripes, ivory, radius * 0.2F);
  paint.disc(centre, radius * 0.62F, ivory);
  TextStyle style{radius * 0.8F, ink_on_colour, true, Align::centre};
  style.size *= std::min(1.0F, radius * 1.12F / std::max(paint.text_width(label, style), 1.0F));
  paint.text(Rect::around(centre, 2 * radius, radius), label, style);
}

void draw_stack(Painter& paint, Point centre, float radius, Euros amount) {
  std::vector<Euros> chips;
  for (Euros rest = amount; rest > 0 && chips.size() < tallest_stack; rest -= chips.back())
    chips.push_back(largest_in(rest).value);
  for (std::size_t i = 0; i < chips.size(); ++i) {
    const auto beneath = static_cast<float>(chips.size() - 1 - i);
    draw_chip(paint, {centre.x, centre.y + beneath * radius * 0.2F}, radius, chips[i],
              beneath == 0 ? short_sum(amount) : "");
  }
}

}  // namespace tippstube
