#pragma once

#include "web/text/common.h"

namespace tippstube::text {

inline constexpr Phrase chance{"Chance", "Chance"};

inline constexpr Phrase show_working{"Show the working", "Rechenweg zeigen"};
inline constexpr Phrase the_working{"The working", "Der Rechenweg"};
inline constexpr Phrase tree_diagram{"Tree diagram", "Baumdiagramm"};
inline constexpr Phrase path{"Path", "Pfad"};
inline constexpr Phrase marked_path{"{0} (marked)", "{0} (markiert)"};
inline constexpr Phrase path_rules{"Products and sums", "Die Pfadregeln"};
inline constexpr Phrase product_rule{"Multiply along each marked path:",
                                     "Entlang jedes markierten Pfades wird multipliziert:"};
inline constexpr Phrase sum_rule{"Add the paths up:", "Die Pfade werden addiert:"};
inline constexpr Phrase expected_value{"Expected value", "Erwartungswert"};
inline constexpr Phrase mean_rule{
    "Multiply each value by its probability, and add the products up.",
    "Jeder Wert wird mit seiner Wahrscheinlichkeit multipliziert. Die Produkte werden addiert."};
inline constexpr Phrase product{"Product", "Produkt"};
inline constexpr Phrase sum{"Sum", "Summe"};
inline constexpr Phrase reaching_the_goal{"The chance of the goal", "Die Chance aufs Ziel"};

}  // namespace tippstube::text
