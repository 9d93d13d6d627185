#include "core/mastermind/solver/fitting.h"

#include <algorithm>
#include <bit>

#include "core/mastermind/solver/symmetry.h"

namespace tippstube::mastermind::solver {
namespace {

// Scores codes that are seen only once, for which building a CodeTable would not pay.
// A sum has four bits for each peg of the guess. They count that peg's colour in the code, from a start that
// sets their top bit just when the peg earns a pin. The black pins are counted above them all.
class TurnCheck {
 public:
  TurnCheck(Shape shape, const Turn& turn) : pegs_(shape.pegs), pins_(turn.pins) {
    const Packed guess = pack(turn.guess);
    std::array<int, max_colours> earlier{};
    for (int peg = 0; peg < pegs_; ++peg) {
      const int colour = colour_at(guess, peg);
      start_ += placed(7 - earlier[colour]++, peg);
      for (auto& by_colour : addends_) by_colour[colour] += placed(1, peg);
      addends_[peg][colour] += placed(1, max_pegs);
    }
  }

  bool fits(Packed code) const {
    Packed sum = start_;
    for (int peg = 0; peg < pegs_; ++peg) sum += addends_[peg][colour_at(code, peg)];
    return colour_at(sum, max_pegs) == pins_.black &&
           std::popcount(sum & top_bits) == pins_.black + pins_.white;
  }

 private:
  static constexpr Packed top_bits = 0x888888;

  int pegs_;
  Pins pins_;
  Packed start_ = 0;
  std::array<std::array<Packed, max_colours>, max_pegs> addends_{};
};

}  // namespace

std::size_t keep_fitting(Shape shape, std::span<Packed> codes, const Turn& turn, Watch& watch) {
  constexpr int work_per_code = 32;
  const TurnCheck check(shape, turn);
  std::size_t kept = 0;
  for (Packed& code : codes) {
    if (check.fits(code)) std::swap(codes[kept++], code);
    watch.spend(work_per_code);
  }
  return kept;
}

std::vector<Packed> fitting_codes(Shape shape, std::span<const Turn> turns, Watch& watch) {
  std::vector<Packed> codes = Symmetry(shape, shape.colours).list_guesses(watch);
  for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
    if (std::find(turns.begin(), turn, *turn) == turn) codes.resize(keep_fitting(shape, codes, *turn, watch));
  }
  return codes;
}

}  // namespace tippstube::mastermind::solver
