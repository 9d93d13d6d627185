#include "web/shell/saving/troubles.h"

#include "web/shell/saving/phrases.h"

namespace tippstube {

std::string word_trouble(const Locale& say, const Trouble& trouble) {
  const std::string part = say(trouble.section != nullptr ? trouble.section->title : text::whole_save);
  std::string found = say(text::troubles[static_cast<int>(trouble.kind)], {part});
  if (trouble.kind == Trouble::Kind::newer) return found;
  const Phrase& going_on = text::remedies[static_cast<int>(trouble.remedy)];
  const std::string kept = trouble.kind == Trouble::Kind::damaged ? say(text::save_left_alone) : "";
  return joined({found, say(going_on), trouble.was_set_aside ? say(text::save_set_aside) : kept}, " ");
}

std::string word_obstacle(const Locale& say, Obstacle obstacle) {
  if (obstacle == Obstacle::none) return {};
  return say(text::obstacles[static_cast<int>(obstacle) - 1], {SaveStorage::set_aside_slots});
}

std::string word_refusal(const Locale& say, const SaveRefusal& refusal) {
  using Cause = SaveRefusal::Cause;
  switch (refusal.cause) {
    case Cause::empty:
      return say(text::file_is_empty);
    case Cause::too_large:
      return say(text::file_too_large, {max_save_bytes / 1'000'000});
    case Cause::too_deep:
      return say(text::file_too_deep, {max_save_depth});
    case Cause::not_json:
      return say(text::file_not_json, {refusal.where});
    case Cause::not_a_save:
      return say(text::file_not_a_save);
    case Cause::newer_version:
      return say(text::file_is_newer, {refusal.where});
    case Cause::missing_value:
      return say(text::value_missing, {refusal.where});
    case Cause::unknown_value:
      return say(text::value_unknown, {refusal.where});
    case Cause::repeated_value:
      return say(text::value_repeated, {refusal.where});
    case Cause::bad_value:
      return say(text::value_bad, {refusal.where});
  }
  return {};
}

}  // namespace tippstube
