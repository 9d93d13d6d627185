#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase print{"Print", "Drucken"};
inline constexpr Phrase presentation{"Presentation", "Präsentation"};
inline constexpr Phrase reveal{"Reveal", "Aufdecken"};
inline constexpr Phrase slide_hidden{"{0} of {1}: {2}. The values are hidden.",
                                     "{0} von {1}: {2}. Die Werte sind verdeckt."};
inline constexpr Phrase slide_revealed{"{0} of {1}: {2}. The values are shown.",
                                       "{0} von {1}: {2}. Die Werte sind aufgedeckt."};
inline constexpr Phrase last_slide{"That was the last slide.", "Das war die letzte Folie."};
inline constexpr Phrase nothing_to_present{"This page has no chart or table yet.",
                                           "Auf dieser Seite gibt es noch kein Diagramm und keine Tabelle."};
inline constexpr Phrase chart{"Chart", "Diagramm"};
inline constexpr Phrase save_picture{"Save as picture", "Als Bild speichern"};

inline constexpr Phrase qr_code{"QR code", "QR-Code"};
inline constexpr Phrase qr_code_for{"QR code for {0}", "QR-Code für {0}"};
inline constexpr Phrase who_gets_what{"Whoever scans it gets", "Wer ihn scannt, bekommt"};
inline constexpr auto run_choices =
    std::to_array<Phrase>({{"The same run", "Denselben Lauf"}, {"Their own run", "Einen eigenen"}});
inline constexpr Phrase needs_host{
    "This copy runs only on this device. For other phones to open it, the QR code needs a copy on a web "
    "server.",
    "Diese Kopie läuft nur auf diesem Gerät. Damit andere Handys den QR-Code öffnen können, muss sie auf "
    "einem Webserver liegen."};

}  // namespace tippstube::text
