#include "web/screens/lab/parts.h"

#include <cmath>

#include "web/screens/lab/wording.h"
#include "web/text/joker.h"
#include "web/widgets/label.h"
#include "web/widgets/text_box.h"

namespace tippstube::lab {
namespace {

using namespace ui;

constexpr float column_gap = 28;

// A seed may be long and hold anything. The button's name and the seed's own panel have all of it.
std::string fitted(const Ui& ui, const std::string& value, float width) {
  std::u32string shown = decode_utf8(value);
  for (char32_t& character : shown) character = std::max(character, U' ');
  while (shown.size() > 2 && ui.paint.text_width(encode_utf8(shown), ui.strong(smallest_text + 1)) > width)
    shown.replace(shown.size() - 2, 2, U"…");
  return encode_utf8(shown);
}

Panel seed_panel(Lab& lab) {
  const auto typed = std::make_shared<std::string>(*lab.link.seed);
  const Action accept = [&lab, typed] {
    if (!is_valid_seed(*typed))
      return lab.session.refuse(lab.session.say(text::seed_limits, {max_seed_length}));
    lab.change().seed = *typed;
    lab.session.close_panel();
  };
  const auto body = [typed, accept](Flow& flow) {
    const Locale& say = flow.ui.say;
    flow.paragraph(say(text::seed_explained));
    text_box(flow.ui, flow.take(52),
             {"seed-box", say(text::seed), *typed, [typed](const std::string& edited) { *typed = edited; }});
    flow.buttons({{"seed-done", say(text::done), accept, Look::accent}});
  };
  const auto key = [accept](const Key& pressed) {
    if (pressed == "Enter") accept();
    return pressed == "Enter";
  };
  return {.title = text::seed, .body = body, .first_focus = "seed-box", .key = key};
}

}  // namespace

bool is_wide(const Flow& flow) { return flow.width() >= 700; }

void side_by_side(Flow& flow, const Content& left, const Content& right, float left_share) {
  if (!is_wide(flow)) {
    left(flow);
    return right(flow);
  }
  Rect room = flow.take(0);
  Flow left_flow(flow.ui, room.cut_left((room.width - column_gap) * left_share, column_gap));
  Flow right_flow(flow.ui, room);
  left(left_flow);
  right(right_flow);
  flow.take(std::max(left_flow.used_height(), right_flow.used_height()));
}

void headline(Flow& flow, const std::string& words) {
  flow.paragraph(words, flow.ui.strong(is_wide(flow) ? 18 : 15));
}

void draw_settings(Flow& flow, const std::vector<Setting>& settings) {
  Ui& ui = flow.ui;
  const int count = static_cast<int>(settings.size());
  const Rect row = flow.take(50);
  for (int i = 0; i < count; ++i) {
    const Setting& setting = settings[i];
    const Rect tile = row.column(i, count, 6);
    ui.paint.fill(tile, face_colour(ui, setting.id, ui.colours.key), key_radius);
    Rect inside = tile.inset(4, 5);
    const bool name_fits =
        fit_text(ui.paint, inside.cut_top(16), setting.name, {12, ui.colours.dim, false, Align::centre});
    const bool value_fits =
        fit_text(ui.paint, inside, fitted(ui, setting.value, inside.width), ui.strong(16, Align::centre));
    control(ui, tile, setting.id, ui.say(text::named_value, {setting.name, setting.value}), setting.change)
        .twin.cut_off = !name_fits || !value_fits;
  }
}

void ask_for_choice(Session& session, const Phrase& title, const Choice& choice) {
  Choice closing = choice;
  closing.id = "lab-option";
  closing.choose = [&session, choose = choice.choose](int index) {
    session.close_panel();
    choose(index);
  };
  session.open({.title = title,
                .body = [closing](Flow& flow) { flow.choice(closing); },
                .first_focus = closing.id + "-" + std::to_string(std::max(choice.chosen, 0))});
}

Setting seed_setting(Lab& lab) {
  return {"lab-seed", lab.session.say(text::seed), *lab.link.seed,
          [&lab] { lab.session.open(seed_panel(lab)); }};
}

std::vector<Setting> joker_settings(Lab& lab) {
  const Locale say = lab.session.locale();
  const joker::Rules rules = lab.link.tickets.rules;
  const Choice modes{
      .label = say(text::joker_mode),
      .options = say.each(text::joker_modes),
      .chosen = static_cast<int>(rules.mode),
      .choose = [&lab](int index) { lab.change().tickets.rules.mode = static_cast<joker::Mode>(index); },
      .shows_label = false};
  const int other_length = joker::short_length + joker::long_length - rules.digits;
  return {{"lab-mode", modes.label, modes.options[modes.chosen],
           [&lab, modes] { ask_for_choice(lab.session, text::joker_mode, modes); }},
          {"lab-digits", say(text::joker_length), say(text::n_digits, {rules.digits}),
           [&lab, other_length] { lab.change().tickets.rules.digits = other_length; }}};
}

Axis money_axis(const Locale& say, const Phrase& label) {
  return {say(label), [&say](double euros) { return word_money(say, euros); }};
}

Axis percent_axis(const Locale& say, const Phrase& label) {
  const auto format = [&say](double share) {
    const bool is_whole =
        share == 0 || (share > 0.005 && std::abs(share * 100 - std::round(share * 100)) < 1e-9);
    return is_whole ? say.percent(share, 0) : word_chance(say, share);
  };
  return {.label = say(label), .format = format, .whole = false, .least_top = 0.01};
}

}  // namespace tippstube::lab
