// A line of a recording is words with spaces between them. Any bytes can be a word, in single quotes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tippstube {

std::string as_word(std::string_view bytes);
// Nothing if a quote stays open or an escape is broken.
std::optional<std::vector<std::string>> read_words(std::string_view line);

}  // namespace tippstube
