// The saved form of games and boards, and how two of them are put together.
#pragma once

#include "core/mastermind/boards.h"
#include "core/save/archive.h"

namespace tippstube::mastermind {

void describe_game(Archive& archive, Game& game);
void describe_tallies(Archive& archive, Tallies& tallies);
void describe_boards(Archive& archive, Boards& boards);

// The daily codes of both are kept, and the own free game if it is under way. Nothing tells which games two
// devices have in common, so of each tally the longer is kept.
Boards merged(Boards own, const Boards& other);

// For a tally that was reset and is brought back.
Tally sum(Tally earlier, const Tally& later);

}  // namespace tippstube::mastermind
