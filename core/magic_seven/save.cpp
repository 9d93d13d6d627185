#include "core/magic_seven/save.h"

#include "core/magic_seven/input.h"
#include "core/magic_seven/table_format.h"

namespace tippstube::magic_seven {
namespace {

void add_statistics(Counts& counts, const std::string& share, const Statistics& more,
                    const Statistics& less = {}) {
  const auto add = [&](const std::string& name, std::int64_t amount) {
    if (amount > 0) counts.add(share, name, amount);
  };
  add("staked", more.staked - less.staked);
  add("returned", more.returned - less.returned);
  add("freshStarts", more.fresh_starts - less.fresh_starts);
  for (const Outcome outcome : outcomes)
    add(outcome_text(outcome),
        more.spins_by_outcome[outcome.index()] - less.spins_by_outcome[outcome.index()]);
}

std::vector<Spin> last_of(const std::vector<Spin>& spins, std::int64_t most) {
  return {spins.end() - std::min<std::int64_t>(std::ssize(spins), most), spins.end()};
}

void add_spins(Save& save, std::span<const Spin> latest, std::int64_t count) {
  save.recent.insert(save.recent.end(), latest.begin(), latest.end());
  save.recent = last_of(save.recent, max_recent_spins);
  save.table_spins += count;
}

void work_out_statistics(Save& save) {
  const Amounts total = save.counts.total();
  Statistics& shown = save.table.statistics;
  shown = {amount_of(total, "staked"), amount_of(total, "returned"),
           std::min(amount_of(total, "freshStarts"), max_count)};
  for (const Outcome outcome : outcomes)
    shown.spins_by_outcome[outcome.index()] = std::min(amount_of(total, outcome_text(outcome)), max_count);
  shown.recent = last_of(save.recent, shown.spins());
}

void migrate_version_1(Archive& archive, Save& save) {
  Statistics put_by;
  archive.object("putBy", [&] { describe_statistics(archive, put_by); });
  if (archive.refusal()) return;
  add_statistics(save.counts, earlier_formats, put_by);
  add_spins(save, put_by.recent, put_by.spins());
  save.counts.reset(earlier_formats);
  add_statistics(save.counts, earlier_formats, save.table.statistics);
  add_spins(save, save.table.statistics.recent, save.table.statistics.spins());
  if (save.run && !save.run->rounds.empty())
    save.run_id.adopt_earlier(save.run_headway(),
                              std::to_string(save.run->goal) + round_text(save.run->rounds.front()));
}

}  // namespace

void Save::describe(Archive& archive) {
  archive.object("table", [&] {
    describe_table(archive, table);
    if (archive.version > 1) return archive.number("spins", table_spins, 0, max_total);
    archive.object("statistics", [&] { describe_statistics(archive, table.statistics); });
  });
  archive.number("stake", stake, 0, max_balance);
  describe_run(archive, run);
  archive.flag("showsRun", shows_run);
  shows_run = shows_run && run;
  if (archive.version == 1) {
    migrate_version_1(archive, *this);
  } else {
    counts.describe(archive);
    describe_spins(archive, "spins", recent, table_spins);
    run_id.describe(archive, "runId", "endedRuns");
  }
  if (archive.is_reading()) work_out_statistics(*this);
}

void Save::merge(const Save& other) {
  counts.merge(other.counts);
  if (other.table_spins > table_spins) {
    table = other.table;
    table_spins = other.table_spins;
    recent = other.recent;
  }
  work_out_statistics(*this);
  take(run_id.merge(run_headway(), other.run_id, other.run_headway()), run, other.run);
  shows_run = shows_run && run;
}

bool Save::loses_purse_to(const Save& later) const {
  if (table_spins == 0 && table.bets.empty()) return false;
  const std::int64_t ahead = later.table_spins - table_spins;
  if (ahead == 0) return money(later.table) != money(table);
  const bool shares_last_spin = ahead > 0 && ahead < std::ssize(later.recent) && !recent.empty() &&
                                *(later.recent.end() - 1 - ahead) == recent.back();
  return !shares_last_spin;
}

void Save::keep(const Table& moved, const std::string& device) {
  add_statistics(counts, device, moved.statistics, table.statistics);
  if (moved.statistics.spins() > table.statistics.spins())
    add_spins(*this, std::span(moved.statistics.recent).last(1), 1);
  table = moved;
  work_out_statistics(*this);
}

void Save::reset(const std::string& device) {
  counts.reset(device);
  table.result.reset();
  work_out_statistics(*this);
}

void Save::undo_resets() {
  counts.undo_resets();
  work_out_statistics(*this);
}

Headway Save::run_headway() const {
  using enum Headway::Stage;
  if (!run) return {};
  Headway headway{run->is_over() ? over : (run->is_under_way() ? under_way : idle),
                  run->forgotten_rounds + std::ssize(run->rounds)};
  for (const Round& round : run->rounds)
    headway.moves += run->forgotten_rounds == 0 ? round_text(round) + "," : "";
  return headway;
}

void Save::start_run(Euros goal) {
  run_id.end(run_headway());
  run = GoalRun{goal};
  shows_run = true;
  calm_stake();
}

void Save::calm_stake() {
  if (stake >= starting_balance || stake == 0) stake = usual_stake;
}

}  // namespace tippstube::magic_seven
