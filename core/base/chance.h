// The one source of chance. Seeds are a public promise: no number here may ever change.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace tippstube {

// 64-bit FNV-1a over the text's bytes.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325) {
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

// SplitMix64, with Lemire's rejection method on the upper 32 bits for bounded draws.
class Generator {
 public:
  constexpr explicit Generator(std::uint64_t seed) : state_(seed) {}

  // Streams of one seed are independent, so playing one game never shifts another's draws.
  static constexpr Generator for_stream(std::string_view seed, std::string_view stream) {
    return Generator(hash_text(seed, hash_text("/", hash_text(stream))));
  }

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  // Exactly uniform in [0, bound), for bound > 0.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    const std::uint32_t surplus = (0U - range) % range;
    for (;;) {
      const std::uint64_t product = (next() >> 32) * range;
      if (static_cast<std::uint32_t>(product) >= surplus) return static_cast<int>(product >> 32);
    }
  }

  constexpr std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_;
};

// Draws to hand out first. They were checked against one bound, and serve no other.
struct Script {
  int bound = 0;
  std::vector<int> draws{};
};

// What the games draw from: a script while it lasts, then the generator.
class Chance {
 public:
  explicit Chance(Generator generator, Script script = {})
      : generator_(generator), script_(std::move(script)) {}

  int below(int bound) {
    if (used_ < script_.draws.size() && bound == script_.bound) return script_.draws[used_++];
    return generator_.below(bound);
  }

  // In place of what is left of the script.
  void script(Script next) {
    script_ = std::move(next);
    used_ = 0;
  }
  Script rest_of_script() const {
    return {script_.bound, {script_.draws.begin() + static_cast<std::ptrdiff_t>(used_), script_.draws.end()}};
  }
  Generator& generator() { return generator_; }

 private:
  Generator generator_;
  Script script_;
  std::size_t used_ = 0;
};

}  // namespace tippstube
