// The words of every place.
#include <filesystem>
#include <set>

#include "tests/support/expect.h"

namespace tippstube {
namespace {

std::vector<std::string> files_of_words() {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("web")) {
    if (entry.is_regular_file() &&
        file_text(entry.path()).find("namespace tippstube::text") != std::string::npos)
      files.push_back(entry.path());
  }
  return files;
}

TEST(Text, APhraseNeedsBothLanguagesWithTheSamePlaceholders) {
  EXPECT_TRUE(is_translated("{0} of {1}", "{1}: {0}"));
  EXPECT_FALSE(is_translated("Spin", ""));
  EXPECT_FALSE(is_translated("{0} left", "übrig"));
}

TEST(Text, EveryCharacterOfBothLanguagesHasAGlyph) {
  Driver driver("");
  std::size_t characters = 0;
  for (const std::string& file : files_of_words()) {
    for (const char32_t character : decode_utf8(file_text(file))) {
      if (character < 0x80 || character == 0xFEFF) continue;
      ++characters;
      for (const ui::TextStyle face : {ui::TextStyle{}, {.strong = true}, {.serif = true}})
        EXPECT_TRUE(driver.shell.painter().has_glyph(character, face))
            << encode_utf8(character) << " in " << file;
    }
  }
  EXPECT_GT(characters, 100U);
}

// The linker would silently give both the words of one.
TEST(Text, NoTwoPhrasesShareAName) {
  std::set<std::string> names;
  for (const std::string& file : files_of_words()) {
    std::ifstream source(file);
    std::string space;
    for (std::string line; std::getline(source, line);) {
      if (line.starts_with("namespace ")) space = line;
      if (!line.starts_with("inline constexpr ")) continue;
      const std::size_t from = line.find(' ', std::string_view("inline constexpr ").size()) + 1;
      EXPECT_TRUE(names.insert(space + line.substr(from, line.find_first_of(" {", from) - from)).second)
          << line;
    }
  }
  EXPECT_GT(names.size(), 500U);
}

TEST(Text, NumbersFollowTheLanguage) {
  const Locale english(Language::english);
  const Locale german(Language::german);
  EXPECT_EQ(english.euros(2'147'483'652), "€2,147,483,652");
  EXPECT_EQ(english.cents(-150), "−€1.50");
  EXPECT_EQ(german.cents(880'000), "8.800,00\u00A0€");
  EXPECT_EQ(german.decimal(0.004, 3), "0,004");
  EXPECT_EQ(german.date(day_of({2026, 3, 30})), "30. März 2026");
}

}  // namespace
}  // namespace tippstube
