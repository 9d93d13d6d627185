#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase lobby{"All games", "Alle Spiele"};
inline constexpr Phrase motto{"Three games that tell you the truth",
                              "Drei Spiele, die dir die Wahrheit sagen"};
inline constexpr Phrase play_money_only{"Play money only. No ads, accounts or tracking.",
                                        "Nur Spielgeld. Ohne Werbung, Konto und Tracking."};
inline constexpr Phrase choose_a_game{"Choose a game.", "Wähle ein Spiel."};

}  // namespace tippstube::text
