#include "core/lessons/save.h"

#include <functional>
#include <numeric>

namespace tippstube::lessons {
namespace {

std::string id_of(const ClassCode& code, Part part) {
  return code.text + " " + std::string(part_names[static_cast<int>(part)]);
}

std::optional<Progress> progress_in(const KeptLesson& kept) {
  LinkReader reader(read_query(kept.link));
  const std::optional<Progress> progress = read_progress(reader, 0).progress;
  return progress && reader.faults().empty() && id_of(progress->code, progress->part) == kept.id
             ? progress
             : std::nullopt;
}

// What no step back takes away.
int work_in(const KeptLesson* kept) {
  const std::optional<Progress> progress = kept != nullptr ? progress_in(*kept) : std::nullopt;
  if (!progress) return 0;
  const auto sum = [](const std::vector<int>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0);
  };
  return static_cast<int>(std::ranges::count_if(progress->guesses, std::identity())) + sum(progress->trials) +
         (sum(progress->hands) > 0 ? 1 : 0);
}

}  // namespace

void KeptLesson::merge(const KeptLesson& other) {
  order = std::max(order, other.order);
  if (work_in(&other) > work_in(this)) link = other.link;
}

std::int64_t Save::count_lost_to(const Save& later) const {
  return std::ranges::count_if(lessons.all(), [&](const KeptLesson* kept) {
    return work_in(kept) > work_in(later.lessons.find(kept->id));
  });
}

void KeptLesson::describe(Archive& archive, const char* key) {
  archive.object(key, [&] {
    archive.number("order", order, 0, max_count);
    archive.text("link", link);
    archive.require("link", [&] { return progress_in(*this).has_value(); });
  });
}

void Save::merge(const Save& other) {
  lessons.merge(other.lessons);
  lessons.keep_newest(most_lessons);
}

void Save::keep(const Progress& progress) {
  lessons.put_newest({id_of(progress.code, progress.part), 0, query_text(parts_of(progress))}, most_lessons);
}

std::optional<Progress> Save::find(const ClassCode& code, Part part) const {
  const KeptLesson* kept = lessons.find(id_of(code, part));
  return kept != nullptr ? progress_in(*kept) : std::nullopt;
}

std::optional<Progress> Save::latest(int lesson, std::optional<Part> part) const {
  std::optional<Progress> newest;
  for (const KeptLesson* kept : lessons.oldest_first()) {
    std::optional<Progress> progress = progress_in(*kept);
    if (progress && progress->code.lesson() == lesson && progress->part == part.value_or(progress->part))
      newest = std::move(progress);
  }
  return newest;
}

}  // namespace tippstube::lessons
