// The saved form of a game, and which of two copies of one stays.
#pragma once

#include <optional>
#include <string>

#include "core/mastermind/breaker.h"
#include "core/mastermind/game.h"
#include "core/save/play_id.h"

namespace tippstube::mastermind {

// The guesses, each with a star if a hint had filled it in, and then what else holds: "1234* 5612 givenUp
// hinted". Pins follow from the secret.
std::string play_text(const Game& game);
// For a game that has its rules and its secret. Nothing if that play is impossible.
std::optional<Game> with_play(Game game, std::string_view text);

// It needs no record: its open row has the notes.
inline bool is_blank(const Game& game) { return !game.is_begun() && !game.hinted; }

void describe_game(Archive& archive, Game& game);
void describe_play_of_version_1(Archive& archive, Game& game);
void describe_breaker(Archive& archive, Breaker& breaker);

Headway headway_of(const Game& game);
Headway headway_of(const Breaker& breaker);

// A finished one, and of those the better, whichever is the own. Otherwise the one with more rows.
const Game& further_of(const Game& own, const Game& other);
// Whether a game under way has rows that its later copy lacks.
bool loses_rows(const Game& game, const Game* later);

}  // namespace tippstube::mastermind
