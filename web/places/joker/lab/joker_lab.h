// Joker's pages in the odds lab.
#pragma once

#include "core/jobs/lab_jobs.h"
#include "core/lab/link.h"
#include "web/kit/lab/experiment.h"
#include "web/kit/lab/parts.h"

namespace tippstube::lab {

using TicketsTrial = Experiment<TicketsJob>::Trial;

std::string word_tickets_trial(const Locale& say, const TicketsTrial& trial);

class JokerLab final : public Pages {
 public:
  explicit JokerLab(const Services& all);

  // The lab takes the game's rules whenever those change.
  void follow_game(joker::Rules rules);
  std::vector<Setting> rule_settings();

  TicketSetup setup;
  Experiment<TicketsJob> tickets;
  std::array<LabPage, 2> pages;

 private:
  void calculate() override;
  std::string adopt(const Query& query);

  joker::Rules game_rules_;
};

void draw_prizes_page(ui::Flow& flow, JokerLab& lab);
void draw_tickets_page(ui::Flow& flow, JokerLab& lab);

}  // namespace tippstube::lab
