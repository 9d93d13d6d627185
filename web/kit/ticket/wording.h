#pragma once

#include "core/joker/input.h"
#include "web/text/locale.h"

namespace tippstube {

std::string word_refusal(const Locale& say, joker::Rules rules, joker::TipRefusal refusal);
std::string word_matches(const Locale& say, const joker::Ticket& ticket);
std::string word_rarity(const Locale& say, const joker::Ticket& ticket);
std::string word_result(const Locale& say, const joker::Ticket& ticket);

}  // namespace tippstube
