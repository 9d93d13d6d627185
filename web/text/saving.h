#pragma once

#include <array>

#include "web/text/phrase.h"

namespace tippstube::text {

inline constexpr Phrase not_saving{
    "Not saving: the storage is blocked or full. You can play on, and export your games from the menu.",
    "Es wird nicht gespeichert: Der Speicher ist gesperrt oder voll. Du kannst weiterspielen und im Menü "
    "exportieren."};
inline constexpr Phrase save_is_missing{"Your save is missing.", "Dein Spielstand fehlt."};
inline constexpr Phrase save_overtaken{
    "A newer version of the game is open elsewhere, so this one no longer saves. Open the game again.",
    "Anderswo läuft eine neuere Version des Spiels, daher speichert diese nicht mehr. Öffne das Spiel neu."};
inline constexpr Phrase save_is_damaged{"Your save is damaged.", "Dein Spielstand ist beschädigt."};
inline constexpr Phrase save_is_newer{"Your save is from a newer version.",
                                      "Dein Spielstand stammt aus einer neueren Version."};
inline constexpr Phrase save_set_aside{"It was set aside: export it under Menu, Saved data.",
                                       "Er wurde beiseitegelegt: Export unter Menü, Spielstand."};
inline constexpr Phrase save_left_alone{"It was left as it is.", "Er bleibt unverändert."};
inline constexpr Phrase using_last_good_copy{"The last good copy is in use.",
                                             "Es geht mit der letzten guten Kopie weiter."};

inline constexpr Phrase switched_elsewhere{
    "Another tab or window has switched to: {0}.",
    "Ein anderer Tab oder ein anderes Fenster hat gewechselt zu: {0}."};

inline constexpr Phrase saved_data{"Saved data", "Spielstand"};
inline constexpr Phrase saved_data_explained{
    "Every move is saved on this device, and nowhere else. Export a file to keep a copy, or to go on "
    "elsewhere.",
    "Jeder Zug wird auf diesem Gerät gespeichert, und nur hier. Exportiere eine Datei, um eine Kopie zu "
    "haben oder woanders weiterzuspielen."};
inline constexpr Phrase export_save{"Export", "Exportieren"};
inline constexpr Phrase import_save{"Import", "Importieren"};
inline constexpr Phrase set_aside_saves{"Set aside", "Beiseitegelegt"};
inline constexpr Phrase set_aside_explained{
    "These saves were damaged or from a newer version, and are kept as they were.",
    "Diese Spielstände waren beschädigt oder aus einer neueren Version. Sie sind unverändert erhalten."};
inline constexpr Phrase export_copy{"Export copy {0}", "Kopie {0} exportieren"};
inline constexpr Phrase delete_copy{"Delete copy {0}", "Kopie {0} löschen"};
inline constexpr Phrase delete_question{"Delete this copy?", "Diese Kopie löschen?"};
inline constexpr Phrase delete_explained{"That can’t be undone.", "Das lässt sich nicht rückgängig machen."};
inline constexpr Phrase delete_it{"Delete", "Löschen"};

inline constexpr Phrase exports_in{"The newest exports in {0}:", "Die neuesten Exporte in {0}:"};
inline constexpr Phrase no_exports_in{"There is no export in {0}.", "In {0} liegt kein Export."};
inline constexpr Phrase drop_a_file{"To import another file, drop it onto this window.",
                                    "Um eine andere Datei zu importieren, zieh sie auf dieses Fenster."};
inline constexpr Phrase import_question{"Import this file?", "Diese Datei importieren?"};
inline constexpr Phrase import_explained{"It will replace your settings, games and statistics.",
                                         "Sie ersetzt deine Einstellungen, Spiele und Statistiken."};
inline constexpr auto import_columns =
    std::to_array<Phrase>({{"What", "Was"}, {"Now", "Jetzt"}, {"In the file", "In der Datei"}});
inline constexpr auto import_rows = std::to_array<Phrase>({{"Joker tickets", "Joker-Tipps"},
                                                           {"Mastermind games", "Mastermind-Spiele"},
                                                           {"Daily codes", "Tagescodes"},
                                                           {"Spins", "Drehungen"},
                                                           {"Balance", "Guthaben"}});
inline constexpr Phrase replace{"Replace", "Ersetzen"};
inline constexpr Phrase imported{"The file was imported.", "Die Datei wurde importiert."};
inline constexpr Phrase no_import_in_practice{
    "A practice run can’t import. End it in the menu first.",
    "Im Übungslauf gibt es keinen Import. Beende ihn zuerst im Menü."};

inline constexpr Phrase not_imported{"Nothing was imported. {0}", "Es wurde nichts importiert. {0}"};
inline constexpr Phrase file_is_empty{"The file is empty.", "Die Datei ist leer."};
inline constexpr Phrase file_too_large{"The file is larger than {0} MB.", "Die Datei ist größer als {0} MB."};
inline constexpr Phrase file_too_deep{"The file is nested deeper than {0} levels.",
                                      "Die Datei ist tiefer als {0} Ebenen verschachtelt."};
inline constexpr Phrase file_not_json{"The file is not valid JSON: see line {0}.",
                                      "Die Datei ist kein gültiges JSON: siehe Zeile {0}."};
inline constexpr Phrase file_not_a_save{"The file is not a Tippstube save.",
                                        "Die Datei ist kein Tippstube-Spielstand."};
inline constexpr Phrase file_is_newer{"The file is from a newer version (format {0}).",
                                      "Die Datei stammt aus einer neueren Version (Format {0})."};
inline constexpr Phrase value_missing{"The value “{0}” is missing.", "Der Wert „{0}“ fehlt."};
inline constexpr Phrase value_unknown{"The value “{0}” is unknown.", "Der Wert „{0}“ ist unbekannt."};
inline constexpr Phrase value_repeated{"The value “{0}” is there twice.",
                                       "Der Wert „{0}“ kommt doppelt vor."};
inline constexpr Phrase value_bad{"The value “{0}” breaks the rules.",
                                  "Der Wert „{0}“ verstößt gegen die Regeln."};

// In the order of Delivery.
inline constexpr auto deliveries = std::to_array<Phrase>({
    {"Shared.", "Geteilt."},
    {"Copied to the clipboard.", "In die Zwischenablage kopiert."},
    {"Exported as {0}", "Exportiert als {0}"},
    {"The system refused that: {0}", "Das System hat das abgelehnt: {0}"},
    {"The file could not be read: {0}", "Die Datei ließ sich nicht lesen: {0}"},
});

}  // namespace tippstube::text
