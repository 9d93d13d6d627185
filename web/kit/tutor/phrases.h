#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase check{"Check", "Prüfen"};
inline constexpr Phrase hint{"Hint", "Hinweis"};

inline constexpr Phrase explain{"Explain", "Erklären"};
inline constexpr Phrase explanation{"Explanation", "Erklärung"};
inline constexpr Phrase show_me{"Show me", "Zeig es mir"};
inline constexpr Phrase next_step{"Next step", "Nächster Schritt"};
inline constexpr Phrase note_it{"Note it", "Notieren"};
inline constexpr Phrase noted{"Noted.", "Notiert."};
inline constexpr Phrase from_the_start{"From the start", "Von vorn"};
inline constexpr Phrase close_explanation{"Close the explanation", "Erklärung schließen"};
inline constexpr Phrase nothing_to_explain{
    "Play any row first. Its pins will give us something to work with.",
    "Spiel zuerst irgendeine Reihe. Mit ihren Marken können wir dann etwas anfangen."};
inline constexpr Phrase no_more_to_deduce{
    "The rows rule out no other colour in any place. Play a row that fits what you know, and we will learn "
    "more.",
    "Mehr schließen die Reihen für keinen Platz aus. Spiel eine Reihe, die zu deinem Wissen passt, dann "
    "erfahren wir mehr."};
inline constexpr Phrase all_is_known{"Each place has one colour left. That is the code: {0}.",
                                     "Für jeden Platz bleibt nur eine Farbe. Das ist der Code: {0}."};
inline constexpr Phrase no_notes_yet{"There are no notes to check yet.", "Du hast noch nichts notiert."};
inline constexpr Phrase note_is_wrong{"You noted that {0}, but that can’t be. Here is why.",
                                      "Du hast notiert, dass {0}. Das kann nicht sein, und zwar deshalb:"};
inline constexpr Phrase note_is_unproved{
    "You noted that {0}. That may be, but the rows don’t show it yet.",
    "Du hast notiert, dass {0}. Das kann sein, aber die Reihen zeigen es noch nicht."};
inline constexpr Phrase would_fit_too{"{0} would fit them too.", "Auch {0} würde zu ihnen passen."};
inline constexpr Phrase notes_are_right{"All your notes follow from the rows.",
                                        "Alle deine Notizen folgen aus den Reihen."};
inline constexpr Phrase with_help{"with help", "mit Hilfe"};

}  // namespace tippstube::text
