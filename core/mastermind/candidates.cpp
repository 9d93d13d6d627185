#include "core/mastermind/candidates.h"

#include <algorithm>
#include <numeric>

namespace tippstube::mastermind {
namespace {

// Builds codes peg by peg, and leaves a branch as soon as some row's pins are out of its reach.
// `Visit` takes each fitting code and its pins against the probe, and returns whether to go on.
template <class Visit>
class Walk {
 public:
  Walk(Shape shape, std::span<const Turn> turns, const Code& probe, Visit visit)
      : shape_(shape), visit_(visit) {
    add_row({probe, {}});
    for (const Turn& turn : turns) {
      const auto same = [&](const Row& row) { return row.turn == turn; };
      if (std::none_of(rows_.begin() + 1, rows_.end(), same)) add_row(turn);
    }
    code_.length = static_cast<std::uint8_t>(shape.pegs);
    extend(0);
  }

 private:
  struct Row {
    Turn turn{};
    std::array<int, max_colours> pegs_of_colour{};
    std::array<int, max_pegs + 1> black{};   // by the number of pegs placed
    std::array<int, max_pegs + 1> shared{};  // black and white together
  };

  void add_row(const Turn& turn) {
    rows_.push_back({turn});
    for (const int colour : turn.guess) ++rows_.back().pegs_of_colour[colour];
  }

  bool tally(int peg, int colour) {
    const int open = shape_.pegs - peg - 1;
    for (Row& row : rows_) {
      const int black = row.black[peg + 1] = row.black[peg] + (row.turn.guess[peg] == colour ? 1 : 0);
      const int shared = row.shared[peg + 1] =
          row.shared[peg] + (used_[colour] < row.pegs_of_colour[colour] ? 1 : 0);
      if (&row == &rows_.front()) continue;
      const int black_missing = row.turn.pins.black - black;
      const int shared_missing = row.turn.pins.black + row.turn.pins.white - shared;
      if (black_missing < 0 || black_missing > open || shared_missing < 0 || shared_missing > open)
        return false;
    }
    return true;
  }

  bool extend(int peg) {
    if (peg == shape_.pegs) {
      const Row& probe = rows_.front();
      return visit_(code_, Pins{probe.black[peg], probe.shared[peg] - probe.black[peg]});
    }
    for (int colour = 0; colour < shape_.colours; ++colour) {
      if ((!shape_.repeats && used_[colour] > 0) || !tally(peg, colour)) continue;
      code_.colours[peg] = static_cast<std::uint8_t>(colour);
      ++used_[colour];
      if (!extend(peg + 1)) return false;
      --used_[colour];
    }
    return true;
  }

  Shape shape_;
  Visit visit_;
  std::vector<Row> rows_;  // the probe, then the turns
  std::array<int, max_colours> used_{};
  Code code_;
};

template <class Visit>
void visit_candidates(Shape shape, std::span<const Turn> turns, const Code& probe, Visit visit) {
  const Walk<Visit> walk(shape, turns, probe, visit);
}

unsigned colours_in(const std::vector<Code>& codes) {
  unsigned colours = 0;
  for (const Code& code : codes) {
    for (const int colour : code) colours |= 1U << colour;
  }
  return colours;
}

bool has_candidate(Shape shape, std::span<const Turn> turns, const std::vector<int>& rows) {
  std::vector<Turn> chosen;
  chosen.reserve(rows.size());
  for (const int row : rows) chosen.push_back(turns[row]);
  return !list_candidates(shape, chosen, 1).empty();
}

}  // namespace

int count_candidates(Shape shape, std::span<const Turn> turns) {
  if (turns.empty()) return code_count(shape);
  int count = 0;
  visit_candidates(shape, turns, {}, [&](const Code&, Pins) { return ++count > 0; });
  return count;
}

std::vector<int> count_by_row(Shape shape, std::span<const Turn> turns) {
  std::vector<int> counts{code_count(shape)};
  if (turns.empty()) return counts;
  std::vector<Code> codes = list_candidates(shape, turns.first(1), counts.front());
  counts.push_back(static_cast<int>(codes.size()));
  unsigned possible = colours_in(codes);
  std::vector<Turn> seen;
  for (const Turn& turn : turns.subspan(1)) {
    // All colours that no candidate has are answered alike.
    Turn essence = turn;
    for (std::uint8_t& colour : essence.guess.colours)
      colour = (possible >> colour & 1U) != 0 ? colour : max_colours;
    if (std::ranges::find(seen, essence) == seen.end()) {
      seen.push_back(essence);
      std::erase_if(codes, [&](const Code& code) { return score(code, turn.guess) != turn.pins; });
      possible = colours_in(codes);
    }
    counts.push_back(static_cast<int>(codes.size()));
  }
  return counts;
}

std::vector<Code> list_candidates(Shape shape, std::span<const Turn> turns, int limit) {
  std::vector<Code> codes;
  if (limit <= 0) return codes;
  visit_candidates(shape, turns, {}, [&](const Code& code, Pins) {
    codes.push_back(code);
    return std::ssize(codes) < limit;
  });
  return codes;
}

std::vector<Group> split_candidates(Shape shape, std::span<const Turn> turns, const Code& guess) {
  constexpr int stride = max_pegs + 1;
  std::vector<Group> groups(std::size_t{stride} * stride);
  visit_candidates(shape, turns, guess, [&](const Code& code, Pins pins) {
    Group& group = groups[pins.black * stride + pins.white];
    if (group.size++ == 0) group = {pins, 1, code};
    return true;
  });
  std::erase_if(groups, [](const Group& group) { return group.size == 0; });
  return groups;
}

std::optional<int> row_ruling_out(std::span<const Turn> turns, const Code& code) {
  for (int row = 0; row < std::ssize(turns); ++row) {
    if (score(code, turns[row].guess) != turns[row].pins) return row;
  }
  return std::nullopt;
}

std::vector<int> conflicting_rows(Shape shape, std::span<const Turn> turns) {
  std::vector<int> rows(turns.size());
  std::iota(rows.begin(), rows.end(), 0);
  if (has_candidate(shape, turns, rows)) return {};
  for (int row = 0; row < std::ssize(turns); ++row) {
    std::vector<int> others = rows;
    std::erase(others, row);
    if (!has_candidate(shape, turns, others)) rows = others;
  }
  return rows;
}

}  // namespace tippstube::mastermind
