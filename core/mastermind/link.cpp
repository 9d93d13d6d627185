#include "core/mastermind/link.h"

#include "core/mastermind/input.h"

namespace tippstube::mastermind {
namespace {

constexpr std::array<std::string_view, 2> yes_and_no{"yes", "no"};

std::optional<int> read_row_limit(std::string_view text) {
  return text == "none" || text == "0" ? no_row_limit : number_within(text, min_rows, max_rows);
}

// A challenge is named by its own part.
std::optional<Board> read_board(std::string_view text) {
  const auto board = named<Board>(board_names, text);
  return board == Board::challenge ? std::nullopt : board;
}

}  // namespace

std::optional<Rules> read_rules(LinkReader& link) {
  const auto pegs = link.number("pegs", min_pegs, max_pegs);
  const auto colours = link.number("colours", min_colours, max_colours);
  const auto repeats = link.choice<int>("repeats", yes_and_no);
  const auto rows = link.take("rows", read_row_limit, range_text(min_rows, max_rows) + ", none");
  if (!(pegs || colours || repeats || rows)) return std::nullopt;

  constexpr Shape usual = standard_rules.shape;
  Rules rules = usual_rules(
      {pegs.value_or(usual.pegs), colours.value_or(usual.colours), repeats ? *repeats == 0 : usual.repeats});
  rules.rows = rows.value_or(rules.rows);
  if (!find_fault(rules)) return rules;
  link.refuse({std::string(impossible_shape)});
  return std::nullopt;
}

Query parts_of(Shape shape) {
  return {{"pegs", std::to_string(shape.pegs)},
          {"colours", std::to_string(shape.colours)},
          {"repeats", shape.repeats ? "yes" : "no"}};
}

Query parts_of(Rules rules) {
  Query parts = parts_of(rules.shape);
  parts.push_back({"rows", rules.rows == no_row_limit ? "none" : std::to_string(rules.rows)});
  return parts;
}

Link read_link(LinkReader& link) {
  return {link.take("challenge", read_challenge), link.take("daily", read_iso_date),
          link.take("board", read_board, "free, daily, breaker"), read_rules(link)};
}

bool asks_for_puzzle(const Query& link) { return find_value(link, "puzzle") || find_value(link, "given"); }

Rules first_rules(const Query& link) {
  LinkReader reader(asks_for_puzzle(link) ? Query{} : link);
  return read_rules(reader).value_or(standard_rules);
}

Draws read_draws(const Query& link, std::string_view draws) {
  const Shape shape = first_rules(link).shape;
  return read_script(draws, code_count(shape), [shape](std::string_view text) {
    const auto code = read_code(shape, text);
    return code ? std::optional(index_of(shape, *code)) : std::nullopt;
  });
}

}  // namespace tippstube::mastermind
