#include "core/magic_seven/link.h"

#include "core/magic_seven/goal_run.h"

namespace tippstube::magic_seven {

std::optional<Euros> read_target(LinkReader& link) { return link.take("target", read_goal); }

Draws read_draws(const Query& /*link*/, std::string_view draws) {
  return read_script(draws, magic_number, [](std::string_view text) -> std::optional<int> {
    const auto number = digits_value(tidy_input(text).value_or(U"")).value_or(0);
    if (number < 1 || number > magic_number) return std::nullopt;
    return static_cast<int>(number) - 1;
  });
}

}  // namespace tippstube::magic_seven
