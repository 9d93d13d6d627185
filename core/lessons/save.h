// The latest lessons on this device, by class code, and apart from the games.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/lessons/progress.h"
#include "core/save/records.h"

namespace tippstube::lessons {

struct KeptLesson {
  std::string id{};  // the class code, and the part that this device plays in it
  std::int64_t order = 0;
  std::string link{};

  void describe(Archive& archive, const char* key);
  // The one with more guesses and trials stays.
  void merge(const KeptLesson& other);
  bool operator==(const KeptLesson&) const = default;
};

struct Save {
  static constexpr std::string_view section = "class";
  static constexpr int version = 1;
  static constexpr std::size_t most_lessons = 40;

  Records<KeptLesson> lessons{};

  void describe(Archive& archive) { lessons.describe(archive, "lessons"); }
  void merge(const Save& other);

  // How many have work that the later save lacks.
  std::int64_t count_lost_to(const Save& later) const;

  void keep(const Progress& progress);
  std::optional<Progress> find(const ClassCode& code, Part part) const;
  // The newest of that lesson; in any part, unless one is named.
  std::optional<Progress> latest(int lesson, std::optional<Part> part = {}) const;
};

}  // namespace tippstube::lessons
