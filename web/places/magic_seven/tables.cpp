#include "web/places/magic_seven/tables.h"

#include "core/base/typed_text.h"
#include "core/magic_seven/link.h"
#include "web/kit/wheel/phrases.h"
#include "web/places/magic_seven/phrases.h"
#include "web/places/magic_seven/place.h"
#include "web/shell/dice.h"

namespace tippstube {

using namespace magic_seven;

constexpr SectionWords<Save> wheel_section{
    text::magic_seven, text::merging_wheel, [](const Save& save, const Locale& say) {
      return std::vector<ui::Figure>{{say(text::spins), say.number(save.table.statistics.spins())},
                                     {say(text::balance), say.euros(save.table.balance)}};
    }};

Tables::Tables(Services& all, ui::Action on_change)
    : services(all), saved(all.store, wheel_section, [this, on_change = std::move(on_change)] {
        copy_table();
        on_change();
      }) {
  copy_table();
}

void Tables::set_table(const magic_seven::Table& table) {
  saved.change([&](magic_seven::Save& save) { (save.shows_run ? save.run->table : save.table) = table; });
}

void Tables::spin() {
  Chance& chance = services.dice[magic_seven_place.id];
  saved.change([&](magic_seven::Save& save) {
    if (save.shows_run) {
      save.run = magic_seven::spin(*save.run, chance);
    } else {
      save.table = magic_seven::spin(save.table, chance);
    }
  });
}

void Tables::switch_table(const std::function<void(magic_seven::Save&)>& move) {
  services.dialogs.close_all();
  saved.change(move);
  on_switched();
}

void Tables::ask_to_start(Euros goal) {
  const ui::Action start = [this, goal] {
    switch_table([goal](magic_seven::Save& save) {
      save.run = GoalRun{goal};
      save.shows_run = true;
      save.calm_stake();
    });
  };
  if (!saved->run || !saved->run->is_under_way()) return start();
  const Locale say = services.voice.locale();
  services.dialogs.ask(
      text::new_run_question,
      say(text::run_is_lost, {say.euros(saved->run->goal), say.euros(money(saved->run->table))}),
      text::another_run, start);
}

void Tables::show_run(bool shows_run) {
  switch_table([shows_run](magic_seven::Save& save) { save.shows_run = shows_run && save.run; });
}

// The run that the link names goes on, so a reload loses neither a move nor the review.
void Tables::follow(const Query& link) {
  LinkReader reader(link);
  const std::optional<Euros> goal = read_target(reader);
  for (const LinkFault& fault : reader.faults())
    services.voice.warn(services.voice.say(text::bad_target, {fault.value, least_run_goal, max_goal}));
  if (!goal) return;
  if (!saved->run || saved->run->goal != *goal) return ask_to_start(*goal);
  if (!saved->shows_run) show_run(true);
}

}  // namespace tippstube
