#include "web/screens/mastermind/panels.h"
#include "web/screens/mastermind/wording.h"
#include "web/screens/panels/common_panels.h"
#include "web/text/coach.h"
#include "web/text/mastermind.h"

namespace tippstube {
namespace {

using namespace mastermind;

const Boards& boards_of(const Session& session) { return session.profile().mastermind; }

void drop_rules_from_address(Session& session) {
  for (const char* name : {"pegs", "colours", "repeats", "rows"}) session.platform.drop_parameter(name);
}

// What the address says must not lead a reload back to another board.
void switch_to(Session& session, const Boards& boards) {
  if (boards.active != Board::free) drop_rules_from_address(session);
  if (boards.active != Board::challenge) session.platform.drop_parameter("challenge");
  session.close_panels();
  session.commit(boards);
}

void ask_if(bool is_needed, Session& session, const Phrase& explanation, const ui::Action& action) {
  if (!is_needed) return action();
  session.open(confirm_panel(session, text::start_anew_question, explanation, text::new_game, action));
}

void replace_free_game(Session& session, Rules rules, Variant variant, const Phrase& warning) {
  ask_if(boards_of(session).free.is_under_way(), session, warning, [&session, rules, variant] {
    switch_to(session, start_free_game(boards_of(session), rules, variant, session.chances.mastermind));
  });
}

struct Setup {
  Rules rules;
  Variant variant;
  bool is_custom = false;
  bool is_for_breaker = false;  // which has no rows to run out of, and no variants
};

Setup present_setup(const Boards& boards) {
  const bool is_for_breaker = boards.active == Board::breaker;
  const Rules rules = is_for_breaker ? usual_rules(boards.breaker.shape) : boards.free.rules;
  return {rules, boards.free.variant, preset_of(rules) == Preset::custom, is_for_breaker};
}

void restart_breaker_with(Session& session, Shape shape) {
  const Breaker& breaker = boards_of(session).breaker;
  ask_if(!breaker.turns.empty() && !breaker.is_solved(), session, text::start_again_explained,
         [&session, shape] {
           Boards boards = boards_of(session);
           boards.breaker = {shape};
           switch_to(session, boards);
         });
}

// "No limit" lies one step past the most rows.
int stepped_rows(int rows, int by) {
  const int stepped = std::clamp((rows == no_row_limit ? max_rows + 1 : rows) + by, min_rows, max_rows + 1);
  return stepped > max_rows ? no_row_limit : stepped;
}

void draw_custom(ui::Flow& flow, const std::shared_ptr<Setup>& setup) {
  const Locale& say = flow.ui.say;
  const auto [shape, rows] = setup->rules;
  flow.stepper({"pegs", say(text::pegs), say.number(shape.pegs), [setup, pegs = shape.pegs](int by) {
                  setup->rules.shape.pegs = std::clamp(pegs + by, min_pegs, max_pegs);
                }});
  flow.stepper(
      {"colours", say(text::colours), say.number(shape.colours), [setup, colours = shape.colours](int by) {
         setup->rules.shape.colours = std::clamp(colours + by, min_colours, max_colours);
       }});
  if (!setup->is_for_breaker)
    flow.stepper({"rows", say(text::rows), rows == no_row_limit ? say(text::no_limit) : say.number(rows),
                  [setup](int by) { setup->rules.rows = stepped_rows(setup->rules.rows, by); }});
  flow.toggle("repeats", say(text::allow_repeats), shape.repeats,
              [setup] { setup->rules.shape.repeats = !setup->rules.shape.repeats; });
}

void draw_setup(ui::Flow& flow, const std::shared_ptr<Setup>& setup) {
  const Locale& say = flow.ui.say;
  flow.choice({"preset", say(text::preset), say.each(text::presets),
               static_cast<int>(setup->is_custom ? Preset::custom : preset_of(setup->rules)),
               [setup](int index) {
                 setup->is_custom = index == static_cast<int>(Preset::custom);
                 if (!setup->is_custom) setup->rules = preset_rules[index];
               }});
  if (setup->is_custom) {
    draw_custom(flow, setup);
  } else {
    flow.note(word_shape(say, setup->rules.shape));
  }
  if (setup->is_for_breaker) return;
  flow.toggle("hard", say(text::hard_mode), setup->variant.hard,
              [setup] { setup->variant.hard = !setup->variant.hard; });
  flow.toggle("devious", say(text::devious_mode), setup->variant.devious,
              [setup] { setup->variant.devious = !setup->variant.devious; });
}

}  // namespace

void start_anew(Session& session, Rules rules, Variant variant) {
  replace_free_game(session, rules, variant, text::start_anew_explained);
}

void adopt_rules(Session& session, Rules rules) {
  if (boards_of(session).free.rules != rules)
    return replace_free_game(session, rules, {}, text::link_has_other_rules);
  if (boards_of(session).active != Board::free) show_board(session, Board::free);
}

void accept_challenge(Session& session, const Challenge& challenge) {
  const Boards& boards = boards_of(session);
  ask_if(boards.challenge && boards.challenge->is_under_way() && !holds_challenge(boards, challenge), session,
         text::replace_challenge,
         [&session, challenge] { switch_to(session, open_challenge(boards_of(session), challenge)); });
}

void show_board(Session& session, Board board) {
  Boards boards = boards_of(session);
  boards.active = board;
  if (board == Board::breaker) {
    if (boards.breaker.is_solved()) boards.breaker.turns.clear();
    // It starts with the free game's rules, and keeps any others that it has been given.
    if (boards.breaker == Breaker{}) boards.breaker.shape = boards.free.rules.shape;
  }
  switch_to(session, boards);
}

void show_daily(Session& session, Day day) {
  switch_to(session, open_daily(boards_of(session), day, session.platform.today()));
}

void accept_daily(Session& session, Day day) {
  // A friend further east is a day ahead; a very old link leads to today's code too.
  const Day today = session.platform.today();
  session.platform.drop_parameter("daily");
  const bool is_open = day <= today && day >= today - daily_archive_days;
  show_daily(session, is_open ? day : today);
  if (!is_open) session.warn(session.say(text::day_not_open, {session.locale().date(day)}));
}

std::string challenge_link(Session& session, const Challenge& challenge) {
  return session.platform.link_base() + "?challenge=" + challenge_token(challenge) + "#mastermind";
}

Panel rules_panel(Session& session) {
  const auto setup = std::make_shared<Setup>(present_setup(boards_of(session)));
  const ui::Action start = [&session, setup] {
    if (find_fault(setup->rules)) return session.refuse(session.say(text::more_pegs_than_colours));
    if (setup->is_for_breaker) return restart_breaker_with(session, setup->rules.shape);
    drop_rules_from_address(session);
    start_anew(session, setup->rules, setup->variant);
  };
  return {text::change_rules, [setup](ui::Flow& flow) { draw_setup(flow, setup); },
          [&session, start] {
            return std::vector<ui::Button>{{"start", session.say(text::start), start, ui::Look::accent}};
          }};
}

}  // namespace tippstube
