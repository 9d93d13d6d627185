#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase draw{"Draw", "Ziehen"};
inline constexpr Phrase next_round{"Next round", "Nächste Runde"};
inline constexpr Phrase random_tip{"Random", "Zufall"};
inline constexpr Phrase same_tip{"Same tip", "Gleicher Tipp"};
inline constexpr Phrase drawn{"Drawn", "Gezogen"};
inline constexpr Phrase your_tip{"Your tip", "Dein Tipp"};
inline constexpr Phrase drawn_is{"Drawn: {0}.", "Gezogen: {0}."};
inline constexpr Phrase tip_is{"Your tip: {0}.", "Dein Tipp: {0}."};
inline constexpr Phrase nothing_drawn{"Nothing drawn yet.", "Noch nichts gezogen."};
inline constexpr Phrase enter_tip{"Enter a tip of {0} digits.", "Gib einen Tipp mit {0} Ziffern ein."};
inline constexpr Phrase ticket_terms{"A ticket costs {0} and returns {1} on average",
                                     "Ein Tipp kostet {0} und bringt im Mittel {1}"};

inline constexpr Plural digits_match{{"{0} digit matches", "{0} Ziffer stimmt"},
                                     {"{0} digits match", "{0} Ziffern stimmen"}};
inline constexpr Phrase tip_did_not_win{"This tip did not win", "Dieser Tipp hat nicht gewonnen"};
inline constexpr Phrase congratulations{"Congratulations!", "Herzlichen Glückwunsch!"};
inline constexpr Phrase you_win{"You win {0}.", "Du gewinnst {0}."};
inline constexpr Phrase one_ticket_in{"1 ticket in {0} gets this", "Das schafft 1 von {0} Tipps"};
inline constexpr Phrase most_tickets{"{0} of tickets end this way", "So enden {0} aller Tipps"};
inline constexpr Phrase jackpot_assumed{"The real jackpot varies; {0} is our assumption.",
                                        "Der echte Jackpot schwankt; {0} sind unsere Annahme."};

inline constexpr Phrase joker_mode{"Matching", "Wertung"};
inline constexpr auto joker_modes = std::to_array<Phrase>(
    {{"Exact", "Exakt"}, {"From the left", "Von links"}, {"From the right", "Von rechts"}});
inline constexpr Phrase joker_length{"Length", "Länge"};
inline constexpr Phrase n_digits{"{0} digits", "{0} Ziffern"};

inline constexpr Phrase tip_empty{"Your tip is empty. Enter a number from {0} to {1}.",
                                  "Dein Tipp ist leer. Gib eine Zahl von {0} bis {1} ein."};
inline constexpr Phrase tip_negative{"A tip can’t be negative. Enter a number from {0} to {1}.",
                                     "Ein Tipp kann nicht negativ sein. Gib eine Zahl von {0} bis {1} ein."};
inline constexpr Phrase tip_not_a_number{
    "A tip holds digits only. Enter a number from {0} to {1}.",
    "Ein Tipp besteht nur aus Ziffern. Gib eine Zahl von {0} bis {1} ein."};
inline constexpr Phrase tip_too_large{"That tip is too large. Enter a number from {0} to {1}.",
                                      "Dieser Tipp ist zu groß. Gib eine Zahl von {0} bis {1} ein."};

inline constexpr Phrase your_tickets{"Your tickets", "Deine Tipps"};
inline constexpr Phrase tickets{"Tickets", "Tipps"};
inline constexpr Phrase spent{"Spent", "Ausgegeben"};
inline constexpr Phrase won{"Won", "Gewonnen"};
inline constexpr Phrase net{"Net", "Bilanz"};
inline constexpr Phrase matching_digits{"Matching digits", "Richtige Ziffern"};

inline constexpr Phrase joker_help_goal{
    "Enter a tip, then a number is drawn. Every number is equally likely, leading zeros included.",
    "Gib einen Tipp ab, dann wird eine Zahl gezogen. Jede Zahl ist gleich wahrscheinlich, auch mit führenden "
    "Nullen."};
inline constexpr auto joker_help_modes = std::to_array<Phrase>({
    {"Only the whole number counts. Nearly right wins nothing:",
     "Nur die ganze Zahl zählt. Fast richtig gewinnt nichts:"},
    {"Digits count from the left, up to the first one that differs. Here 2 digits match:",
     "Gezählt wird von links, bis zur ersten falschen Ziffer. Hier stimmen 2 Ziffern:"},
    {"Digits count from the right, up to the first one that differs. Here 2 digits match:",
     "Gezählt wird von rechts, bis zur ersten falschen Ziffer. Hier stimmen 2 Ziffern:"},
});
inline constexpr Phrase joker_help_prizes{
    "A ticket costs {0} in play money. The prizes are those of the Austrian Joker in 2018.",
    "Ein Tipp kostet {0} Spielgeld. Die Gewinne sind die des österreichischen Jokers von 2018."};
inline constexpr auto prize_columns =
    std::to_array<Phrase>({{"Matches", "Richtige"}, {"Chance", "Chance"}, {"Prize", "Gewinn"}});
inline constexpr Phrase prizes{"Prizes", "Gewinne"};
inline constexpr Phrase chance_in{"{0} in {1}", "{0} von {1}"};
inline constexpr auto joker_keys = std::to_array<KeyHelp>({
    {{"0–9", "0–9"}, {"Type the tip", "Tipp eingeben"}},
    {backspace_key, {"Take a digit back", "Eine Ziffer löschen"}},
    {{"Esc", "Esc"}, {"Clear the tip", "Den Tipp löschen"}},
    {enter_key, {"Draw, or go on to the next round", "Ziehen oder zur nächsten Runde"}},
});

}  // namespace tippstube::text
