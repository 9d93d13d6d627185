// Names for colours, places and pegs, and facts as clauses that fit into a sentence.
#pragma once

#include <string>
#include <vector>

#include "core/mastermind/reasoning/facts.h"
#include "web/text/locale.h"

namespace tippstube::text::reasoning {

// Each is "subject|verb|rest", since German moves the verb.
using Clauses = std::vector<std::string>;

enum class WordOrder {
  plain,        // die 5 ist im Code
  after_colon,  // warum: Die 5 ist im Code
  verb_first,   // also ist die 5 im Code
  verb_last     // wenn die 5 im Code ist
};

Clauses clauses_of(const Locale& say, const mastermind::Facts& facts);
std::string joined_clauses(const Locale& say, const Clauses& clauses, WordOrder order);

// Every phrase that opens a sentence starts with an ASCII letter.
std::string capitalised(std::string text);

int colour_count(mastermind::Bits bits);
int place_count(mastermind::Bits cells);

// "the 5 and the 6".
std::string colour_names(const Locale& say, mastermind::Bits bits);
// "the 5 or the 6".
std::string colour_choice(const Locale& say, mastermind::Bits bits);
// "places 1 and 2".
std::string place_names(const Locale& say, mastermind::Bits cells);
// "the 5 and the 6 in place 4": with its place, where the guess has a colour more than once.
std::string peg_names(const Locale& say, const mastermind::Code& guess, mastermind::Bits cells);
// "the 5 twice and another 6".
std::string copy_names(const Locale& say, mastermind::Bits copies);

}  // namespace tippstube::text::reasoning
