#pragma once

#include <array>
#include <cstdint>

namespace tippstube::ui {

struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float share) const { return {rgb, alpha * share}; }
  constexpr int channel(int index) const { return static_cast<int>((rgb >> (16 - 8 * index)) & 0xFF); }
  // An opaque colour `share` of the way to the other.
  constexpr Colour towards(Colour other, float share) const {
    Colour mixed;
    for (int i = 0; i < 3; ++i)
      mixed.rgb =
          mixed.rgb << 8 | static_cast<std::uint32_t>(channel(i) + (other.channel(i) - channel(i)) * share);
    return mixed;
  }
  bool operator==(const Colour&) const = default;
};

struct Palette {
  Colour ground, card, key, ink, dim, accent, good, bad;
  Colour accent_ink;             // the accent, dark enough for text and thin lines
  std::array<Colour, 4> series;  // for charts
};

inline constexpr Palette dark_palette{
    {0x12151C}, {0x1C212C}, {0x2A3140}, {0xF2F4F8}, {0xA3ADC2},
    {0xFFC53D}, {0x3DD68C}, {0xFF8A8F}, {0xFFC53D}, {{{0xFFC53D}, {0x6DB6FF}, {0x3DD68C}, {0xFF8FCB}}}};
inline constexpr Palette light_palette{
    {0xF6F3EC}, {0xFFFFFF}, {0xE8E3D7}, {0x1B1F29}, {0x565E70},
    {0xFFC53D}, {0x0B7443}, {0xB4232C}, {0x855600}, {{{0xB87700}, {0x1565C0}, {0x0B7443}, {0xB0307E}}}};

// Pegs, sectors and chips keep their colours in both themes, and all take the same dark ink.
inline constexpr Colour ink_on_colour{0x12151C};
inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour red{0xF2545B};
inline constexpr Colour yellow{0xFFC53D};
inline constexpr Colour green{0x3DD68C};
inline constexpr Colour blue{0x52A9FF};
inline constexpr Colour violet{0xBF8CFF};
inline constexpr std::array<Colour, 10> peg_colours{
    {red, yellow, green, blue, violet, {0xFF9548}, {0x5FE0E6}, {0xFF9FD2}, {0xC5CDDC}, {0xB9D94B}}};

inline constexpr float touch_target = 44;
inline constexpr float gap = 8;
inline constexpr float key_radius = 12;
inline constexpr float card_radius = 18;

}  // namespace tippstube::ui
