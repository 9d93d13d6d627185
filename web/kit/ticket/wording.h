#pragma once

#include "core/joker/input.h"
#include "web/text/locale.h"

namespace tippstube {

std::string word_refusal(const Locale& say, joker::Rules rules, joker::TipRefusal refusal);
// For a subtitle: whether it is the real game, and the way of counting if that is another.
std::string word_game(const Locale& say, joker::Rules rules);

// How the real game differs, the jackpot that we assume, and the date of the prizes.
std::string word_tariff(const Locale& say, joker::Rules rules, Cents jackpot = joker::prizes.back());
std::string word_matches(const Locale& say, const joker::Ticket& ticket);
std::string word_rarity(const Locale& say, const joker::Ticket& ticket);
std::string word_result(const Locale& say, const joker::Ticket& ticket);
// Won less spent. A gain has a plus sign.
std::string word_net(const Locale& say, Cents won, Cents spent);
std::string word_mean_prize(const Locale& say, joker::Rules rules);

}  // namespace tippstube
