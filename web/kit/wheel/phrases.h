#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase outcome{"Outcome", "Ergebnis"};
inline constexpr Phrase field{"Field", "Feld"};

// In the order of magic_seven::Field.
inline constexpr auto field_names = std::to_array<Phrase>({
    {"1", "1"},
    {"2", "2"},
    {"3", "3"},
    {"4", "4"},
    {"5", "5"},
    {"6", "6"},
    {"7 (magic)", "7 (magisch)"},
    {"small", "klein"},
    {"medium", "mittel"},
    {"big", "groß"},
    {"green", "grün"},
    {"yellow", "gelb"},
    {"red", "rot"},
    {"lower", "unten"},
    {"upper", "oben"},
    {"odd", "ungerade"},
    {"even", "gerade"},
});
inline constexpr Phrase bet_on{"{0} on {1}", "{0} auf {1}"};

inline constexpr Phrase spins{"Spins", "Drehungen"};

inline constexpr Phrase first_spin{"First spin", "Erste Drehung"};
inline constexpr Phrase second_spin{"Second spin", "Zweite Drehung"};
inline constexpr Phrase nth_spin{"Spin {0}", "{0}. Drehung"};
inline constexpr Phrase wheel_is_even{
    "Each of the wheel’s {0} sectors is equally likely. After a 7 it spins once more.",
    "Jeder der {0} Sektoren des Rades ist gleich wahrscheinlich. Nach einer 7 dreht es sich noch einmal."};
inline constexpr Phrase one_euro_on{"€1 is on {0}.", "1\u00A0€ liegt auf „{0}“."};
inline constexpr Phrase staked_in_all{"The bets come to {0}.", "Gesetzt sind insgesamt {0}."};
inline constexpr Phrase event_win{"win", "Gewinn"};
inline constexpr Phrase event_ahead{"a gain", "Plus"};
inline constexpr Phrase payout{"Payout", "Auszahlung"};
inline constexpr Phrase gain{"Gain", "Gewinn"};
inline constexpr Phrase mean_payout_is{"On average, {0} of each euro comes back.",
                                       "Im Mittel kommen von jedem Euro {0} zurück."};
inline constexpr Phrase variance_is{
    "Variance: E(X²) − E(X)² = {0} − ({1})² = {2}. The spread is its root, {3}.",
    "Varianz: E(X²) − E(X)² = {0} − ({1})² = {2}. Die Standardabweichung ist die Wurzel daraus, {3}."};
inline constexpr Phrase mean_gain_is{"On average, these bets lose {0} a spin.",
                                     "Im Mittel verlieren diese Einsätze {0} pro Drehung."};
inline constexpr Phrase outcome_is_expected{
    "To get how often it is expected, multiply by the number of spins.",
    "Mal der Anzahl der Drehungen ergibt das die erwartete Häufigkeit."};

inline constexpr Phrase opening_question{
    "From {0} to {1}. The tree shows how play begins, and the balance that each path leads to.",
    "Von {0} auf {1}. Der Baum zeigt, wie das Spiel beginnt und zu welchem Guthaben jeder Pfad führt."};
inline constexpr Phrase event_early_win{"a spin in the tree wins", "eine Drehung im Baum gewinnt"};
inline constexpr Phrase bet_lost{"lost", "verloren"};
inline constexpr Phrase chance_from_there{"Chance from there", "Chance von dort"};
inline constexpr Phrase chance_is_recursive{
    "So the goal is reached with the probability {0}. Each balance has an equation like this one, and all "
    "are solved together. The same paths, with spins or euros as their values, give {1} spins and a loss of "
    "{2} on average.",
    "Das Ziel wird also mit der Wahrscheinlichkeit {0} erreicht. Jedes Guthaben hat so eine Gleichung, und "
    "alle werden gemeinsam gelöst. Dieselben Pfade, mit Drehungen oder Euro als Werten, ergeben im Mittel "
    "{1} Drehungen und {2} Verlust."};
inline constexpr Phrase evening_loses{"On average, such an evening loses {0}.",
                                      "Im Mittel bringt so ein Abend {0} Verlust."};

inline constexpr Phrase streak_question{
    "Each spin is independent of the ones before it, so every stage has the same probabilities.",
    "Jede Drehung ist von den vorigen unabhängig. Deshalb hat jede Stufe dieselben Wahrscheinlichkeiten."};
inline constexpr Phrase not_odd{"not odd", "nicht ungerade"};
inline constexpr Phrase event_odds{"{0} odds", "{0}-mal ungerade"};
inline constexpr Phrase streak_cancels{
    "The first {0} odds have already happened, so divide by their probability. That leaves the last factor: "
    "{1}.",
    "Die ersten {0} sind schon gefallen, also wird durch ihre Wahrscheinlichkeit dividiert. Übrig bleibt der "
    "letzte Faktor: {1}."};

}  // namespace tippstube::text
