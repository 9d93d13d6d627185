#include "core/joker/simulation.h"

namespace tippstube::joker {
namespace {

constexpr std::int64_t tickets_between_reports = 1 << 17;

// A wait for the full match has no known end: its bar is half full at the mean wait.
double share_done(const Series& series, std::int64_t played) {
  const std::int64_t whole =
      series.stops_at_full_match ? played + number_count(series.rules) : series.tickets;
  return static_cast<double>(played) / whole;
}

}  // namespace

std::optional<SeriesResult> simulate(const Series& series, Generator generator, const JobControl& control) {
  const int tip = generator.below(number_count(series.rules));
  SeriesResult result;
  Trace trace(0);
  TracePoint won;
  while (won.round < series.tickets) {
    if (won.round % tickets_between_reports == 0 && !control.report(share_done(series, won.round)))
      return std::nullopt;
    result.last = draw_ticket(series.rules, tip, generator);
    ++result.ledger.tickets_by_matches[result.last.matches()];
    won = {won.round + 1, won.value + result.last.prize()};
    trace.note(won);
    if (series.stops_at_full_match && result.last.is_full_match()) break;
  }
  result.won = trace.ending_at(won);
  return result;
}

}  // namespace tippstube::joker
