// An open lab, and its pages: one for each topic.
#pragma once

#include "core/jobs/lab_jobs.h"
#include "core/lab/link.h"
#include "web/screens/lab/experiment.h"

namespace tippstube::lab {

using TicketsRun = Experiment<TicketsJob>::Run;
using SystemsRun = Experiment<SystemsJob>::Run;

std::string word_tickets_run(const Locale& say, const TicketsRun& run);
std::string word_systems_run(const Locale& say, const SystemsRun& run);

// Its panel owns it, so closing the panel cancels the jobs.
struct Lab {
  Lab(Session& host, Link opened) : session(host), link(std::move(opened)) {}

  Session& session;
  Link link;  // always has a seed
  magic_seven::System charted = magic_seven::System::flat;
  Experiment<TicketsJob> tickets{session, word_tickets_run};
  Experiment<SystemsJob> exact{session, nullptr};  // without attempts, so it needn't wait for them
  Experiment<SystemsJob> simulated{session, word_systems_run};
  Experiment<BestBetJob> best_bet{session, nullptr};

  // For an accepted change, which empties the alert.
  Link& change() {
    session.clear_alert();
    return link;
  }
};

void draw_prizes_page(ui::Flow& flow, Lab& lab);
void draw_tickets_page(ui::Flow& flow, Lab& lab);
void draw_fields_page(ui::Flow& flow, Lab& lab);
void draw_bets_page(ui::Flow& flow, Lab& lab);
void draw_systems_page(ui::Flow& flow, Lab& lab);
void draw_spins_page(ui::Flow& flow, Lab& lab);

// The open bets, else those of the spin that is shown, else an example.
magic_seven::Bets bets_to_study(const magic_seven::Table& table);

}  // namespace tippstube::lab
