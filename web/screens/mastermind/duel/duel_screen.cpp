// A match's moves and words. The drawing is in duel_view.cpp.
#include "web/screens/mastermind/duel/duel_screen.h"

#include "core/mastermind/reasoning/objection.h"
#include "web/screens/mastermind/place.h"
#include "web/screens/mastermind/wording.h"
#include "web/shell/motion.h"
#include "web/shell/router.h"
#include "web/text/reasoning.h"
#include "web/widgets/easing.h"

namespace tippstube {
namespace duel {

using namespace mastermind;

DuelScreen::DuelScreen(Services& services)
    : services_(services),
      voice_(services.voice),
      saved_(services.store, duel_place.id, duel_place.title, {}, [this] { scroll_.follows = true; }) {}

void DuelScreen::set_shown(bool is_shown) {
  if (is_shown) services_.painter.learn_more_letters();
}

void DuelScreen::start() {
  for (const int player : {0, 1}) {
    if (decode_utf8(name_of(player)).size() > longest_name)
      return voice_.refuse(voice_.say(text::name_too_long, {player + 1, longest_name}));
  }
  if (name_of(0) == name_of(1)) return voice_.refuse(voice_.say(text::names_are_alike));
  saved_.change([](DuelSave& save) {
    save.match = Match{levels[save.level], save.rounds};
    save.draft = Draft(save.match->rules.shape.pegs);
  });
  voice_.announce(describe());
}

void DuelScreen::leave_match() {
  const ui::Action leave = [this] {
    services_.dialogs.close_all();
    saved_.change([](DuelSave& save) {
      save.match.reset();
      save.draft = Draft();
    });
    voice_.announce(describe());
  };
  if (match().games.empty() || match().is_over()) return leave();
  services_.dialogs.ask(text::new_match_question, voice_.say(text::match_is_lost), text::new_match, leave);
}

void DuelScreen::edit(const std::function<void(Draft&)>& change) {
  if (!takes_pegs()) return refuse({GuessRefusal::Cause::game_over});
  saved_.change([&](DuelSave& save) { change(save.draft); });
  if (const auto refusal = saved_->draft.hopeless(match().rules.shape)) refuse(*refusal);
}

void DuelScreen::choose_colour(char32_t character, bool by_tap) {
  if (by_tap && takes_pegs() && !saved_->draft.has_room())
    return voice_.notify(voice_.say(text::row_is_full));
  voice_.play(Sound::place);
  edit([character](Draft& draft) { draft.type(character); });
}

// The one who must not see the code can still hear what is wrong with it.
void DuelScreen::refuse(const GuessRefusal& refusal) {
  using Cause = GuessRefusal::Cause;
  const Locale say = voice_.locale();
  const Shape shape = match().rules.shape;
  if (refusal.cause == Cause::game_over) return voice_.refuse(say(text::round_is_over));
  if (!match().awaits_code || refusal.cause == Cause::not_a_colour)
    return voice_.refuse(word_refusal(say, shape, refusal));
  voice_.refuse(refusal.cause == Cause::repeated_colour ? say(text::code_repeats)
                                                        : say(text::code_needs_pegs, {shape.pegs}));
}

void DuelScreen::play_row() {
  const MatchMove move = play(match(), saved_->draft.text());
  move ? show_move(*move) : refuse(move.refusal());
}

void DuelScreen::show_move(const Match& moved) {
  const bool sets_code = match().awaits_code;
  saved_.change([&](DuelSave& save) {
    save.match = moved;
    save.draft.clear();
  });
  voice_.announce(describe());
  if (sets_code) {
    voice_.play(Sound::clunk);
    return services_.motion.play({closing, lid_seconds});
  }
  const bool is_cracked = moved.games.back().status() == Status::won;
  const Sound end = moved.is_over() ? Sound::fanfare : (is_cracked ? Sound::win : Sound::miss);
  voice_.play(moved.is_guessing() ? Sound::move : end);
  services_.motion.play({answering, pins_seconds + (moved.is_guessing() ? 0 : ui::confetti_seconds)});
}

void DuelScreen::ask_to_give_up() {
  services_.dialogs.ask(text::give_up_question, voice_.say(text::giving_up_costs, {match().rules.rows + 1}),
                        text::give_up, [this] {
                          services_.dialogs.close_all();
                          if (const MatchMove move = give_up(match())) show_move(*move);
                        });
}

void DuelScreen::go_on() {
  if (!saved_->match) return start();
  if (takes_pegs()) return play_row();
  if (match().is_over()) return leave_match();
  saved_.change([](DuelSave& save) { save.match = next_round(*save.match); });
  voice_.announce(describe());
}

bool DuelScreen::edit_by_key(const Key& key) {
  if (const auto change = change_by_key(key, match().rules.shape.colours)) {
    edit(change);
    if (key.name.starts_with("Arrow") && takes_pegs()) voice_.announce(word_hole(saved_->draft.cursor()));
  } else if (key.is_letter('r') && match().is_guessing() && !match().games.back().turns.empty()) {
    const Code last = match().games.back().turns.back().guess;
    edit([last](Draft& draft) { draft.copy(last); });
    voice_.announce(word_code(last));
  } else if ((key.is_letter('h') || key.is_letter('e')) && match().is_guessing()) {
    voice_.refuse(voice_.say(text::no_help_in_match));
  } else if (key.types() && !is_separator(key.character())) {
    choose_colour(key.character(), false);
  } else {
    return false;
  }
  return true;
}

bool DuelScreen::key(const Key& key) {
  ui::Interaction& input = services_.input;
  if (input.focus().starts_with("name-") && (key == "Enter" || key == "Escape")) {
    input.request_focus(key == "Enter" && input.focus() == "name-0" ? "name-1" : ui::primary_id);
  } else if (key == "Enter") {
    go_on();
  } else {
    return saved_->match && edit_by_key(key);
  }
  return true;
}

void DuelScreen::paste(const std::string& text) {
  if (!saved_->match) return;
  const auto tidy = tidy_input(text);
  if (!tidy) return voice_.refuse(voice_.say(text::input_too_long, {max_input_length}));
  edit([&tidy](Draft& draft) { draft.set(*tidy); });
}

std::string DuelScreen::word_hole(int hole) const {
  return tippstube::word_hole(voice_.locale(), saved_->draft, hole, match().awaits_code);
}

// What has just happened, or whose turn it is.
std::string DuelScreen::word_turn() const {
  const Locale say = voice_.locale();
  const std::string setter = name_of(setter_in(match().round()));
  const std::string guesser = name_of(guesser_in(match().round()));
  if (match().awaits_code) return say(text::set_a_code, {setter, guesser});
  const Game& game = match().games.back();
  if (match().is_guessing()) return say(game.turns.empty() ? text::hand_over : text::is_guessing, {guesser});
  const std::string end = game.status() == Status::won ? say(text::has_cracked, {guesser, game.turns.size()})
                                                       : say(text::code_has_held, {setter});
  return end + " " + say(text::code_earns, {setter, setters_points(game)});
}

std::string DuelScreen::word_winner() const {
  if (!match().is_over()) return {};
  const auto [first, second] = score_of(match());
  return first == second ? voice_.say(text::match_is_drawn)
                         : voice_.say(text::wins_match, {name_of(first > second ? 0 : 1)});
}

// Each row gives the other side a point, so a wasted one is pointed out.
std::string DuelScreen::word_repeat() const {
  const std::vector<Turn>& turns = match().games.back().turns;
  const auto code = read_code(match().rules.shape, saved_->draft.text());
  const auto objection = code ? objection_to(turns, *code) : std::nullopt;
  return objection && objection->repeats ? text::objection_text(voice_.locale(), *objection) : "";
}

std::vector<Offer> DuelScreen::offers() {
  if (!saved_->match || match().is_over()) return {};
  return {{"resume-match", voice_.say(duel_place.title), subtitle(),
           [this] { services_.router.go(duel_place.id); }}};
}

std::string DuelScreen::word_score() const {
  const auto [first, second] = score_of(match());
  return voice_.say(text::score_is, {name_of(0), first, name_of(1), second});
}

std::string DuelScreen::describe() const {
  const Locale say = voice_.locale();
  if (!saved_->match) return say(text::duel_explained);
  if (match().awaits_code)
    return joined({subtitle() + ".", word_turn(), word_terms(say, match().rules.shape, {}) + "."}, " ");
  const Game& game = match().games.back();
  const std::string row =
      game.turns.empty() ? "" : word_row(say, static_cast<int>(game.turns.size()) - 1, game.turns.back());
  if (match().is_guessing())
    return game.turns.empty() ? word_turn() + " " + word_shape(say, game.rules.shape) : row;
  const std::string code =
      game.status() == Status::won ? "" : say(text::code_was) + " " + word_code(game.secret) + ".";
  return joined({row, code, word_turn(), word_winner(), word_score()}, " ");
}

std::string DuelScreen::subtitle() const {
  return saved_->match ? voice_.say(text::round_of, {match().round() + 1, match().rounds}) : "";
}

std::string DuelScreen::round() const {
  if (!saved_->match || match().awaits_code) return subtitle();
  return subtitle() + "/" + std::to_string(match().games.back().turns.size()) +
         (match().is_guessing() ? "" : ".");
}

}  // namespace duel

constinit const Place duel_place{.id = "two-players",
                                 .title = text::two_players,
                                 .open = open_screen<duel::DuelScreen>,
                                 .has_tab = false,
                                 .under_tab = "mastermind"};

}  // namespace tippstube
