#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase present{"Present", "Präsentieren"};

inline constexpr Phrase odds_lab{"Odds lab", "Chancen-Labor"};
inline constexpr Phrase lab_topics{"Topics", "Themen"};
inline constexpr Phrase lab_pitch{"Every chance, exactly", "Alle Chancen, exakt"};
inline constexpr Phrase new_trial{"New run", "Neuer Lauf"};
inline constexpr Phrase link{"Link", "Link"};
inline constexpr Phrase link_name{"Link: share this set-up", "Link: dieses Experiment teilen"};
inline constexpr Phrase csv{"CSV", "CSV"};
inline constexpr Phrase csv_name{"CSV: download the results", "CSV: Ergebnisse herunterladen"};
inline constexpr Phrase csv_title{"Download CSV", "CSV herunterladen"};
inline constexpr Phrase csv_question{"How does your spreadsheet write numbers?",
                                     "Wie schreibt deine Tabellenkalkulation Zahlen?"};
inline constexpr Phrase which_table{
    "A single table has one header row, as programs expect.",
    "Eine einzelne Tabelle hat genau eine Kopfzeile, wie Programme es erwarten."};
inline constexpr Phrase all_tables{"All tables in one file", "Alle Tabellen in einer Datei"};
// In the order of CsvStyle.
inline constexpr auto csv_styles =
    std::to_array<Phrase>({{"German: 1,5", "Deutsch: 1,5"}, {"English: 1.5", "Englisch: 1.5"}});
inline constexpr Phrase no_result_yet{"There is no finished run to download yet.",
                                      "Es gibt noch keinen fertigen Lauf zum Herunterladen."};

}  // namespace tippstube::text
