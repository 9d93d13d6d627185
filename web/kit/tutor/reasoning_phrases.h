// The pieces of an explanation. One that may follow "But" starts in lower case.
#pragma once

#include <array>

#include "core/mastermind/reasoning/step.h"
#include "web/text/phrase.h"

namespace tippstube::text::reasoning {

struct Technique {
  Phrase name;
  Phrase look;  // {0} is the rows
};

inline constexpr Phrase look_at_pins{"Look at the pins in {0}.", "Schau dir die Marken in {0} an."};
inline constexpr Phrase look_at_earners{"Which pegs can have earned the pins in {0}?",
                                        "Welche Stifte können die Marken in {0} bekommen haben?"};
inline constexpr Phrase look_at_blacks{"Which pegs in {0} can still be in the right place?",
                                       "Welche Stifte in {0} können noch richtig stehen?"};
inline constexpr Phrase look_at_missing{"How many pegs of the code are missing from {0}?",
                                        "Wie viele Stifte des Codes fehlen in {0}?"};
inline constexpr Phrase look_at_whites{"Count the white pins in {0}.", "Zähl die weißen Marken in {0}."};

// In the order of mastermind::Rule.
inline constexpr auto techniques = std::to_array<Technique>({
    {{"All black", "Alles schwarz"}, look_at_pins},
    {{"No pins", "Keine Marke"}, look_at_pins},
    {{"A pin for every peg", "Für jeden Stift eine Marke"}, look_at_pins},
    {{"No black pin", "Keine schwarze Marke"}, look_at_pins},
    {{"The last colour", "Die letzte Farbe"},
     {"Go through the places. Which colours are left for each?",
      "Geh die Plätze durch. Welche Farben bleiben jeweils übrig?"}},
    {{"The last place", "Der letzte Platz"},
     {"Go through the colours that are in the code. Where can each still go?",
      "Geh die Farben durch, die im Code sind. Wo können sie noch stehen?"}},
    {{"Used up", "Aufgebraucht"},
     {"Look at the colours that you have placed. Can they come again?",
      "Schau dir die Farben an, deren Platz du kennst. Können sie noch einmal vorkommen?"}},
    {{"The code is full", "Der Code ist voll"},
     {"Count the pegs that are surely in the code.", "Zähl die Stifte, die sicher im Code sind."}},
    {{"What is left", "Was übrig bleibt"},
     {"Count the colours that are still possible.", "Zähl die Farben, die noch möglich sind."}},
    {{"Count one colour", "Eine Farbe zählen"}, look_at_earners},
    {{"Whose black pin?", "Wer bekommt Schwarz?"}, look_at_blacks},
    {{"Whose pins?", "Wer bekommt die Marken?"}, look_at_earners},
    {{"No pin to spare", "Keine Marke übrig"}, look_at_earners},
    {{"Black is taken", "Schwarz ist vergeben"},
     {"Compare {0} with the places that you know.", "Vergleich {0} mit den Plätzen, die du schon kennst."}},
    {{"What the row lacks", "Was der Reihe fehlt"}, look_at_missing},
    {{"Nothing else is missing", "Mehr fehlt nicht"}, look_at_missing},
    {{"No white to spare", "Kein Weiß übrig"}, look_at_whites},
    {{"All right but one", "Alle bis auf einen"}, look_at_blacks},
    {{"One white to spare", "Nur einmal Weiß"}, look_at_whites},
    {{"Reserved places", "Reservierte Plätze"},
     {"Do some colours of the code compete for the same places?",
      "Brauchen mehrere Farben des Codes dieselben Plätze?"}},
    {{"Compare the colours", "Farben vergleichen"},
     {"Compare {0}. What changed in the colours, and what in the pins?",
      "Vergleich {0}. Was ändert sich an den Farben, was an den Marken?"}},
    {{"Compare the places", "Plätze vergleichen"},
     {"Compare {0} place by place, and count the black pins.",
      "Vergleich {0} Platz für Platz und zähl die schwarzen Marken."}},
    {{"Add up the pins", "Marken zusammenzählen"},
     {"Add up the pins in {0}.", "Zähl die Marken in {0} zusammen."}},
    {{"Add up the black pins", "Schwarz zusammenzählen"},
     {"Add up the black pins in {0}.", "Zähl die schwarzen Marken in {0} zusammen."}},
    {{"What if?", "Was wäre, wenn?"},
     {"Try the colours for {0} one by one. Does each fit {1}?",
      "Probier die Farben für {0} einzeln aus. Passt jede zu {1}?"}},
    {{"Too long to explain", "Zu lang zum Erklären"},
     {"There is more in {0}, but no short way to it.",
      "In {0} steckt noch mehr, aber kein kurzer Weg führt hin."}},
});
static_assert(techniques.size() == mastermind::rule_names.size());

inline constexpr Phrase compare_title{"Compare {0}", "{0} vergleichen"};
inline constexpr Phrase long_way{"It is a long way; nothing simpler follows yet.",
                                 "Der Weg ist lang; Einfacheres folgt noch nicht."};
inline constexpr Phrase look_at_colours{
    "Pick a colour, and suppose that it is in the code, or not. Does that fit {0}?",
    "Nimm bei einer Farbe an, sie sei im Code, oder eben nicht. Passt das zu {0}?"};
inline constexpr Phrase what_you_know{"what you know", "deinem Wissen"};

// Names.
inline constexpr Phrase the_colour{"the {0}", "die {0}"};
inline constexpr Phrase the_colours{"colours {0}", "die Farben {0}"};
inline constexpr Phrase one_or_other{"{0} or {1}", "{0} oder {1}"};
inline constexpr Phrase peg_in{"{0} in {1}", "{0} auf {1}"};
inline constexpr Plural places{{"place {0}", "Platz {0}"}, {"places {0}", "Platz {0}"}};
inline constexpr Plural rows{{"row {0}", "Reihe {0}"}, {"rows {0}", "Reihe {0}"}};
inline constexpr Phrase first_copies{"the {0} {1}", "{1} die {0}"};
inline constexpr Plural further_copies{{"another {0}", "eine weitere {0}"},
                                       {"the {0} {1} more", "noch {1} die {0}"}};
inline constexpr auto times = std::to_array<Phrase>({{"once", "einmal"},
                                                     {"twice", "zweimal"},
                                                     {"three times", "dreimal"},
                                                     {"four times", "viermal"},
                                                     {"five times", "fünfmal"},
                                                     {"six times", "sechsmal"}});
// Amounts are words, so that a digit is a colour, a place or a row. Two rows may have twelve pins.
inline constexpr auto amounts = std::to_array<Phrase>({{"no", "keine"},
                                                       {"one", "eine"},
                                                       {"two", "zwei"},
                                                       {"three", "drei"},
                                                       {"four", "vier"},
                                                       {"five", "fünf"},
                                                       {"six", "sechs"},
                                                       {"seven", "sieben"},
                                                       {"eight", "acht"},
                                                       {"nine", "neun"},
                                                       {"ten", "zehn"},
                                                       {"eleven", "elf"},
                                                       {"twelve", "zwölf"}});
inline constexpr Plural any_pins{{"{0} pin", "{0} Marke"}, {"{0} pins", "{0} Marken"}};
inline constexpr Plural black_pins{{"{0} black pin", "{0} schwarze Marke"},
                                   {"{0} black pins", "{0} schwarze Marken"}};
inline constexpr Plural white_pins{{"{0} white pin", "{0} weiße Marke"},
                                   {"{0} white pins", "{0} weiße Marken"}};

// Clauses.
inline constexpr Plural is{{"{0}|is|{1}", "{0}|ist|{1}"}, {"{0}|are|{1}", "{0}|sind|{1}"}};
inline constexpr Plural stands{{"{0}|is|{1}", "{0}|steht|{1}"}, {"{0}|are|{1}", "{0}|stehen|{1}"}};
inline constexpr Phrase in_places{"in {0}", "auf {0}"};
inline constexpr Phrase not_in_place{"not in place {0}", "nicht auf Platz {0}"};
inline constexpr Phrase in_code{"in the code", "im Code"};
inline constexpr Phrase not_in_code{"not in the code", "nicht im Code"};
inline constexpr Phrase just_not{"not", "nicht"};
inline constexpr Phrase in_code_but{"in the code, but {0}", "im Code, aber {0}"};
inline constexpr Phrase at_least_times{"in the code at least {0}", "mindestens {0} im Code"};
inline constexpr Phrase at_most_times{"in the code at most {0}", "höchstens {0} im Code"};
inline constexpr Phrase exactly_times{"in the code exactly {0}", "genau {0} im Code"};
inline constexpr Phrase between_times{"in the code at least {0} and at most {1}",
                                      "mindestens {0} und höchstens {1} im Code"};
inline constexpr Phrase place_holds{"{0}|holds|{1}", "auf {0}|steht|{1}"};
inline constexpr Plural nowhere_else{{"{0}|can|only be where this row has it, if anywhere",
                                      "{0}|kann|höchstens dort stehen, wo diese Reihe sie zeigt"},
                                     {"{0}|can|only be where this row has them, if anywhere",
                                      "{0}|können|höchstens dort stehen, wo diese Reihe sie zeigt"}};
inline constexpr Phrase clause_and_clause{"{0}, and {1}", "{0} und {1}"};

// Joints.
inline constexpr Phrase so{"So {0}.", "Also {0}."};
inline constexpr Phrase only_if{"That only adds up if {0}.", "Das geht nur auf, wenn {0}."};
inline constexpr Phrase we_know{"We know that {0}.", "Wir wissen, dass {0}."};
inline constexpr Phrase but{"But {0}", "Aber {0}"};
inline constexpr Phrase no_place_for{"No place is left for {0}.", "Für {0} ist kein Platz mehr frei."};
inline constexpr Phrase suppose{"Suppose {0}.", "Angenommen, {0}."};
inline constexpr Phrase suppose_further{"Suppose also that {0}.", "Nimm außerdem an, {0}."};
inline constexpr Phrase then{"Then {0}.", "Dann {0}."};
inline constexpr Phrase refuted{"So the supposition is wrong: {0}.", "Die Annahme ist also falsch: {0}."};
inline constexpr Phrase refuted_further{"So this further supposition is wrong, and {0}.",
                                        "Diese zusätzliche Annahme ist also falsch. Dann {0}."};

// Level 1.
inline constexpr Phrase all_black{"{0} has only black pins, so it is the code.",
                                  "{0} hat nur schwarze Marken und ist damit der Code."};
inline constexpr Phrase no_pins{"{0} has no pins at all.", "{0} hat gar keine Marke."};
inline constexpr Phrase all_pins{
    "Every peg in {0} has earned a pin. So the code is made of exactly these pegs: {1}.",
    "In {0} hat jeder Stift eine Marke bekommen. Der Code besteht also aus genau diesen Stiften: {1}."};
inline constexpr Phrase row_has{"{0} has {1}.", "{0} hat {1}."};
inline constexpr Phrase none_is_right{"So none of its pegs is in the right place.",
                                      "Also steht keiner ihrer Stifte am richtigen Platz."};
inline constexpr Phrase last_colour{"For {0}, all colours but one are ruled out.",
                                    "Für {0} sind alle Farben bis auf eine ausgeschlossen."};
inline constexpr Phrase no_colour_left{"now no colour is left for {0}.",
                                       "jetzt bleibt für {0} keine Farbe mehr übrig."};
inline constexpr Phrase last_place{"{0}, and every other place is ruled out for it.",
                                   "{0}, und alle anderen Plätze sind für sie ausgeschlossen."};
inline constexpr Phrase no_place_left{"{0}, and no place is left for it.",
                                      "{0}, und für sie ist kein Platz mehr frei."};
inline constexpr Phrase too_few_places{"{0}, and it fits only in {1}.",
                                       "{0}, und sie passt nur noch auf {1}."};
inline constexpr Phrase used_up{"{0}, and it is already in {1}.", "{0}, und sie steht schon auf {1}."};
inline constexpr Phrase in_no_other_place{"So it is in no other place.", "Also steht sie nirgends sonst."};

// Level 2.
inline constexpr Phrase code_full{"The code has {0}. That fills all {1} places.",
                                  "Der Code enthält {0}. Damit sind alle {1} Plätze belegt."};
inline constexpr Phrase code_overfull{"the code would have {0}. That is more than {1} pegs.",
                                      "der Code enthielte {0}. Das sind mehr als {1} Stifte."};
inline constexpr Phrase nothing_else_fits{"So there is no room for anything else.",
                                          "Für etwas anderes ist also kein Platz mehr."};
inline constexpr Phrase pegs_to_fill{"the code needs {0} pegs.", "der Code braucht {0} Stifte."};
inline constexpr Plural missing{{"{0} has {1}, so one peg of the code is missing from it.",
                                 "{0} hat {1}, ihr fehlt also genau ein Stift des Codes."},
                                {"{0} has {1}, so {2} pegs of the code are missing from it.",
                                 "{0} hat {1}, ihr fehlen also {2} Stifte des Codes."}};
inline constexpr Plural supply{{"Only {0} is left for that.", "Dafür kommt nur {0} in Frage."},
                               {"Only {0} are left for that.", "Dafür kommen nur {0} in Frage."}};
inline constexpr Phrase not_enough{"That is not enough.", "Das reicht nicht."};
inline constexpr Phrase supply_at_most{"For that, we have at most {0}.", "Dafür gibt es höchstens noch {0}."};
inline constexpr Phrase no_supply{"Nothing is left for that.", "Dafür kommt nichts mehr in Frage."};
inline constexpr Phrase missing_known{"We already know what is missing: {0}.",
                                      "Wir wissen schon, was fehlt: {0}."};
inline constexpr Phrase nothing_else_missing{"So all the rest of the code is in this row.",
                                             "Alle übrigen Stifte des Codes stecken also in dieser Reihe."};
inline constexpr Phrase nothing_missing{"{0} has a pin for every peg.",
                                        "{0} hat für jeden Stift eine Marke."};
inline constexpr Phrase more_is_missing{"Yet we know that {0}.", "Wir wissen jedoch, dass {0}."};
inline constexpr Phrase only_one_colour{"{0} has {1}, and only one colour.",
                                        "{0} hat {1} und nur eine Farbe."};
inline constexpr Plural left_for_colour{
    {"{0}, which leaves {1} for {2}.", "{0}. Damit bleibt {1} für {2}."},
    {"{0}, which leaves {1} for {2}.", "{0}. Damit bleiben {1} für {2}."}};
inline constexpr Plural only_these_fit{
    {"{0} has {1}, and of its pegs only {2} can still be in the right place.",
     "{0} hat {1}, und von ihren Stiften kann nur noch {2} richtig stehen."},
    {"{0} has {1}, and of its pegs only {2} can still be in the right place.",
     "{0} hat {1}, und von ihren Stiften können nur noch {2} richtig stehen."}};
inline constexpr Phrase none_fits{"{0} has {1}, and none of its pegs can still be in the right place.",
                                  "{0} hat {1}, und keiner ihrer Stifte kann noch richtig stehen."};
inline constexpr Phrase accounted_for{"{0} has {1}, and we already know why: {2}.",
                                      "{0} hat {1}, und wir wissen schon, warum: {2}."};
inline constexpr Phrase others_are_wrong{"So none of its other pegs is in the right place.",
                                         "Also steht keiner ihrer anderen Stifte richtig."};
inline constexpr Phrase has_although{"{0} has {1}, although {2}.", "{0} hat {1}, obwohl {2}."};
inline constexpr Plural go_without{
    {"Only one of its pegs goes without.", "Nur einer ihrer Stifte geht leer aus."},
    {"Only {0} of its pegs go without.", "Nur {0} ihrer Stifte gehen leer aus."}};
inline constexpr Plural others_go_without{
    {"Of the other pegs, only one goes without.", "Von den übrigen Stiften geht nur einer leer aus."},
    {"Of the other pegs, only {0} go without.", "Von den übrigen Stiften gehen nur {0} leer aus."}};
inline constexpr Phrase row_holds{"The row holds {0}.", "Die Reihe enthält {0}."};
inline constexpr Phrase others_earn{"Every peg that remains must have earned one.",
                                    "Jeder übrige Stift muss eine bekommen haben."};
inline constexpr Phrase has_only{"{0} has only {1}.", "{0} hat nur {1}."};
inline constexpr Plural leaves_only{{"{0}, which leaves only {1}.", "{0}. Damit ist nur noch {1} übrig."},
                                    {"{0}, which leaves only {1}.", "{0}. Damit sind nur noch {1} übrig."}};
inline constexpr Phrase would_have_more{"if {0}, {1} would have at least {2}. It has {3}.",
                                        "wenn {0}, hätte {1} mindestens {2}. Sie hat {3}."};
inline constexpr Phrase would_have_fewer{"if {0}, {1} would have at most {2}. It has {3}.",
                                         "wenn {0}, hätte {1} höchstens {2}. Sie hat {3}."};
inline constexpr Phrase would_have_none{"if {0}, {1} would have no pins at all.",
                                        "wenn {0}, hätte {1} gar keine Marke."};
inline constexpr Phrase none{"none", "keine"};
inline constexpr Phrase only_amount{"only {0}", "nur {0}"};
inline constexpr Phrase displaced{
    "{0}, and not in the same place as in {1}. That makes at least {2}, and the row has {3}.",
    "{0}, und zwar nicht am selben Platz wie in {1}. Das ergibt mindestens {2}, die Reihe hat aber {3}."};
inline constexpr Phrase no_white{"{0} has no white pin: none of its pegs belongs in another place.",
                                 "{0} hat keine weiße Marke: Keiner ihrer Stifte gehört woanders hin."};
inline constexpr Phrase no_other_white{"None of its other pegs belongs in another place.",
                                       "Keiner ihrer anderen Stifte gehört woanders hin."};
inline constexpr Phrase black_spare{
    "{0} has {1}, and only {2} can still be in the right place. Just one of these pegs is wrong, but if one "
    "took another’s place, both would be.",
    "{0} hat {1}, und richtig stehen können nur noch {2}. Nur einer dieser Stifte steht falsch. Stünde aber "
    "einer auf dem Platz eines anderen, wären beide falsch."};
inline constexpr Phrase whites_taken{"We can account for {0} already, with {1}.",
                                     "Davon haben wir {0} schon erklärt, durch {1}."};
inline constexpr Phrase white_spare{
    "If another colour of this row pushed {0} out of its place, both would earn a white pin: one too many.",
    "Würde eine andere Farbe dieser Reihe {0} verdrängen, bekämen beide eine weiße Marke: eine zu viel."};
inline constexpr Phrase reserved{"{0}, and they fit only in {1}.", "{0}, und sie passen nur auf {1}."};
inline constexpr Phrase no_other_colour{"So no other colour can go there.",
                                        "Also kann dort keine andere Farbe stehen."};

// Level 3.
inline constexpr Phrase does_not_add_up{"That doesn’t add up.", "Das geht nicht auf."};
inline constexpr Phrase nothing_beyond{"the code|has|no further peg from outside these rows",
                                       "der Code|enthält|sonst nur Stifte aus diesen Reihen"};
inline constexpr Phrase swapped{"compared with {0}, {1} trades {2} for {3}, and has {4}.",
                                "{1} tauscht gegenüber {0} {2} gegen {3} und hat {4}."};
inline constexpr Phrase differ{"{0} differ only in {1}, and {2} has {3}.",
                               "{0} unterscheiden sich nur auf {1}, und {2} hat {3}."};
inline constexpr Phrase already_right{"{0} already has {1} right.", "{0} hat schon {1} richtig."};
inline constexpr Plural could_be_right{
    {"In {0}, only {1} can be right there.", "In {0} kann dort nur {1} richtig stehen."},
    {"In {0}, only {1} can be right there.", "In {0} können dort nur {1} richtig stehen."}};
inline constexpr Phrase none_right_there{"In {0}, no peg can be right there.",
                                         "In {0} kann dort kein Stift richtig stehen."};
inline constexpr Phrase more_by{"{0} more", "{0} mehr"};
inline constexpr Phrase fewer_by{"{0} fewer", "{0} weniger"};
inline constexpr Phrase same_pins{"just as many pins", "gleich viele Marken"};
inline constexpr Phrase same_blacks{"just as many black pins", "gleich viele schwarze Marken"};
inline constexpr Phrase pins_together{"{0} have {1} between them, and the code has {2} pegs.",
                                      "{0} haben zusammen {1}, und der Code hat {2} Stifte."};
inline constexpr Phrase known_in_both{"Both rows count {0}.", "Beide Reihen zählen {0} mit."};
inline constexpr Phrase known_in_neither{"Neither row counts {0}.", "Keine der Reihen zählt {0} mit."};
inline constexpr Plural must_be_in_both{{"So at least one peg of the code counts in both rows.",
                                         "Mindestens ein Stift des Codes zählt also in beiden Reihen."},
                                        {"So at least {0} pegs of the code count in both rows.",
                                         "Mindestens {0} Stifte des Codes zählen also in beiden Reihen."}};
inline constexpr Plural must_be_in_neither{{"So at least one peg of the code is in neither row.",
                                            "Mindestens ein Stift des Codes fehlt also in beiden Reihen."},
                                           {"So at least {0} pegs of the code are in neither row.",
                                            "Mindestens {0} Stifte des Codes fehlen also in beiden Reihen."}};
inline constexpr Phrase nothing_shared{
    "The rows share no colour, so no peg counts twice.",
    "Die Reihen haben keine Farbe gemeinsam, kein Stift zählt also doppelt."};
inline constexpr Phrase none_in_both{"Nothing is left that could count in both rows.",
                                     "Es bleibt nichts, was in beiden Reihen zählen könnte."};
inline constexpr Phrase none_in_neither{"Nothing is left that could be missing from both rows.",
                                        "Es bleibt nichts, was in beiden Reihen fehlen könnte."};
inline constexpr Phrase blacks_together{
    "{0} have {1} between them. Each place can earn only one of these{2}.",
    "{0} haben zusammen {1}. Jeder Platz bringt höchstens eine davon{2}."};
inline constexpr Phrase neither_right{"Neither row can be right in {0}.",
                                      "Auf {0} kann keine der beiden Reihen stimmen."};
inline constexpr Phrase twice_where_alike{", or two where the rows agree",
                                          ", oder zwei, wo die Reihen gleich sind"};

// Level 4.
inline constexpr Phrase too_long{
    "It also follows that {0}. But I found no chain of reasons for it that is short enough to follow. "
    "Another "
    "guess will help more than pondering.",
    "Es folgt außerdem, dass {0}. Ich habe dafür aber keine Begründung gefunden, der man noch folgen könnte. "
    "Ein weiterer Versuch hilft mehr als Grübeln."};

inline constexpr Phrase repeats_row{"You have already played this in row {0}.",
                                    "Das hast du schon in Reihe {0} gespielt."};
inline constexpr Phrase contradicts_row{"If this were the code, row {0} would show {1}.",
                                        "Wäre das der Code, hätte Reihe {0} {1}."};

}  // namespace tippstube::text::reasoning
