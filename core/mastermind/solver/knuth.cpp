#include "core/mastermind/solver/knuth.h"

#include <algorithm>

#include "core/mastermind/solver/symmetry.h"

namespace tippstube::mastermind::solver {
namespace {

// From this size on, leaving out symmetric guesses saves more than listing the others takes.
constexpr std::size_t many_codes = 100;
// Guesses are screened against no more codes than this, which keeps their answers in the processor's cache.
constexpr std::size_t max_screened_codes = 8192;

// Clears the guesses to which the answer comes `limit` times or more, and says whether any is left.
bool keep_rarer(Plane& hopeful, std::span<const Plane> answers, int answer, int limit) {
  if (answers.size() <= max_tally) {
    const Tally counts = tally(answers, answer);
    for (int vector = 0; vector < tile_vectors; ++vector)
      hopeful.vectors[vector] &= counts[vector] <= Bytes(splat(limit - 1));
  } else {
    std::array<int, tile_size> counts{};
    for (std::size_t start = 0; start < answers.size(); start += max_tally) {
      const auto some = std::bit_cast<std::array<std::uint8_t, tile_size>>(
          tally(answers.subspan(start, std::min(max_tally, answers.size() - start)), answer));
      for (int guess = 0; guess < tile_size; ++guess) counts[guess] += some[guess];
    }
    for (int guess = 0; guess < tile_size; ++guess) {
      if (counts[guess] >= limit) hopeful.vectors[guess / lane_count][guess % lane_count] = 0;
    }
  }
  Lanes left{};
  for (const Lanes& vector : hopeful.vectors) left |= vector;
  return any(left);
}

class Knuth {
 public:
  Knuth(Shape shape, bool hard, std::size_t codes, Watch& watch)
      : shape_(shape),
        hard_(hard),
        watch_(watch),
        share_per_code_(1.0 / static_cast<double>(codes)),
        guesses_(Symmetry(shape, shape.colours).list_guesses(watch)),
        all_guesses_(shape),
        some_guesses_(shape),
        suspects_(open_answers(shape)),
        partition_(shape) {
    all_guesses_.assign(guesses_, CodeTable::Use::often);
  }

  Play play(Codes codes, std::optional<Packed> first) {
    partition_.assign(codes);
    const Fork fork(shape_, codes, first ? *first : choose(partition_));
    settled_ += codes.size();
    for (const Codes group : fork.large_groups()) settled_ -= group.size();
    watch_.reach(static_cast<double>(settled_) * share_per_code_);
    return fork.follow([&](Codes group) { return watch_.is_stopped() ? Play{} : play(group, {}); });
  }

 private:
  struct Best {
    Packed guess = 0;
    int largest = 0;
  };

  Packed choose(Partition& partition) {
    const Codes codes = partition.codes();
    make_probes(shape_, codes.first(std::min(codes.size(), max_screened_codes)), probes_);
    if (answers_.size() < probes_.size()) answers_.resize(probes_.size());
    Best best{codes.front(), static_cast<int>(codes.size())};
    if (codes.size() < many_codes) {
      improve(best, partition.table(), partition);
      if (!hard_) improve(best, all_guesses_, partition);
      return best.guess;
    }
    const Symmetry symmetry(shape_, codes, watch_);
    std::vector<Packed> guesses(codes.begin(), codes.end());
    std::erase_if(guesses, [&](Packed guess) { return !symmetry.is_needed(guess); });
    improve(best, guesses, partition);
    if (hard_) return best.guess;
    if (symmetry.is_trivial()) {
      improve(best, all_guesses_, partition);
    } else {
      improve(best, symmetry.list_guesses(watch_), partition);
    }
    return best.guess;
  }

  void improve(Best& best, Codes guesses, Partition& partition) {
    some_guesses_.assign(guesses, CodeTable::Use::once);
    improve(best, some_guesses_, partition);
  }

  // Only a strictly better guess replaces the best, so the order of trying breaks ties.
  void improve(Best& best, CodeTable& guesses, Partition& partition) {
    const int smallest =
        std::max(1, (static_cast<int>(partition.codes().size()) - 2) / max_branching(shape_.pegs) + 1);
    for (int index = 0; index < guesses.tile_count() && best.largest > smallest; ++index) {
      if (!watch_.spend((std::ssize(probes_) + lane_count) * tile_size * 2)) return;
      const Tile tile = guesses.tile(index);
      score_tile(shape_, tile, probes_, answers_.data());
      Plane hopeful{};
      bool has_hope = screen(hopeful, best.largest);
      for (int place = 0; has_hope && place < std::ssize(tile.codes); ++place) {
        if (hopeful[place] == 0) continue;
        const int largest = static_cast<int>(partition.split(tile.codes[place]).back().size());
        if (largest >= best.largest) continue;
        best = {tile.codes[place], largest};
        has_hope = screen(hopeful, largest);
      }
    }
  }

  // Marks the tile's guesses that have no group of `limit` codes, if there are any. A few common answers rule
  // out most guesses, so an answer that rules out the last of them moves up in the order of checking.
  bool screen(Plane& hopeful, int limit) {
    for (Lanes& vector : hopeful.vectors) vector = splat(-1);
    for (std::size_t place = 0; place < suspects_.size(); ++place) {
      if (keep_rarer(hopeful, {answers_.data(), probes_.size()}, suspects_[place], limit)) continue;
      if (place > 0) std::swap(suspects_[place], suspects_[place - 1]);
      return false;
    }
    return true;
  }

  Shape shape_;
  bool hard_;
  Watch& watch_;
  double share_per_code_;
  std::size_t settled_ = 0;
  std::vector<Packed> guesses_;
  CodeTable all_guesses_;
  CodeTable some_guesses_;
  std::vector<std::uint8_t> suspects_;
  std::vector<Probe> probes_;
  std::vector<Plane> answers_;
  Partition partition_;
};

}  // namespace

std::optional<Play> knuths_play(Shape shape, bool hard, Codes codes, std::optional<Packed> first,
                                Watch& watch) {
  if (codes.size() == 1 && !first) return Play{codes.front(), 1, 1};
  Play play = Knuth(shape, hard, codes.size(), watch).play(codes, first);
  return watch.is_stopped() ? std::nullopt : std::optional(std::move(play));
}

}  // namespace tippstube::mastermind::solver
