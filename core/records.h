// Two records of one game put together.
//
// Nothing tells which games two devices have in common, so merging never adds counts: it keeps the longer
// record, and twice is the same as once. Adding is for a record that was reset and is brought back.
#pragma once

#include "core/joker/game.h"
#include "core/magic_seven/table.h"
#include "core/mastermind/boards.h"

namespace tippstube {

joker::Game merged(joker::Game own, const joker::Game& other);
// The balance goes with the spins that led to it.
magic_seven::Table merged(const magic_seven::Table& own, const magic_seven::Table& other);
// The daily codes of both are kept, and the own free game if it is under way.
mastermind::Boards merged(mastermind::Boards own, const mastermind::Boards& other);

joker::Ledger sum(joker::Ledger earlier, const joker::Ledger& later);
magic_seven::Statistics sum(magic_seven::Statistics earlier, const magic_seven::Statistics& later);
mastermind::Tally sum(mastermind::Tally earlier, const mastermind::Tally& later);

}  // namespace tippstube
