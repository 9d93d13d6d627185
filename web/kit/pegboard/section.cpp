#include "web/kit/pegboard/section.h"

#include "core/mastermind/link.h"
#include "web/kit/pegboard/phrases.h"
#include "web/shell/dice.h"
#include "web/shell/router.h"

namespace tippstube {

using namespace mastermind;

namespace {

std::vector<ui::Figure> summary_of(const Save& save, const Locale& say) {
  const Game& own = save.boards.free;
  return {{say(text::mastermind_games), say.number(save.free_games())},
          {say(text::rows_in_play), say.number(own.is_under_way() ? std::ssize(own.turns) : 0)},
          {say(text::daily_codes), say.number(save.finished_dailies())},
          {say(text::puzzles_solved), say.number(save.puzzles.solved())}};
}

}  // namespace

Saved<Save> open_mastermind_save(const Services& services, ui::Action on_change) {
  const auto deal = [&services] {
    return Save{
        {.free = start_game(first_rules(services.router.opening().query), {}, services.dice[Save::section])}};
  };
  return {
      services.store, {text::mastermind, text::merging_mastermind, summary_of}, std::move(on_change), deal};
}

}  // namespace tippstube
