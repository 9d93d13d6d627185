// Every screen and panel, at every size, in both languages and themes.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/ui/driver.h"
#include "tests/ui/inspect.h"

namespace tippstube {
namespace {

struct Stop {
  const char* address;
  std::vector<const char*> steps;  // "@id" activates a twin; anything else is typed
};

// A save with a 15-digit balance and a long history, and a damaged one beside it.
std::shared_ptr<Storage> rich_storage() {
  Chance chance{Generator(1)};
  Profile profile = new_profile(mastermind::standard_rules, chance);
  profile.magic_seven.balance = 123'456'789'012'345;
  for (int round = 0; round < 30; ++round) {
    profile.magic_seven =
        spin(*place(profile.magic_seven, {magic_seven::Field::odd, 1'000'000'000'000}), chance);
    profile.joker = *play(profile.joker, "1234", chance);
  }
  profile.mastermind.tallies[0] = {3, {0, 1, 4, 9}, {0, 0, 2, 1}, 2, 7};
  return std::make_shared<Storage>(Storage{{{"save", write_save(profile)}, {"set-aside-1", "{"}}});
}

std::vector<Stop> stops() {
  return {
      {"?draws=8934,1234#joker",
       {"12", "34\n", "1234\n", "10000\n", "1234567890123456789012345678901234567890", "@help"}},
      {"?digits=6&draws=123456#joker", {"123456\n", "@menu"}},
      {"?mode=exact&lang=xx#joker",
       {"1\n", "@menu", "@statistics", "@reset", "@decline", "@panel-close", "@saved-data"}},
      {"?draws=3215#mastermind",
       {"1234\nh", "@hold", "@cross-out", "@colour-6", "@cross-out", "@codes-left", "@panel-close", "31256",
        "\b\n3214\n3215\n", "@help"}},
      {"?draws=123456&pegs=6&colours=10&repeats=yes&rows=20#mastermind",
       {"112233\n445566\n123465\n90", "@menu", "@rules", "@panel-close", "@give-up", "@confirm"}},
      {"#mastermind",
       {"@daily", "@to-daily", "@menu", "@statistics", "@panel-close", "@challenge", "1234", "@panel-close",
        "@breaker", "1234w\n", "@row-0"}},
      {"?draws=7,3,1#magic-seven",
       {"=20\nm=60\n7", "p", "q", "@all-in", "2p", "@stake", "@panel-close", "@help"}},
      {"#magic-seven", {"=1000000000000\n1234567smbgyrluoe", "p", "@all-in", "7", "@menu", "@statistics"}},
  };
}

void take_step(Driver& driver, const std::string& step) {
  const bool is_large = driver.profile().mastermind.free.rules != mastermind::standard_rules;
  (step.starts_with('@') ? driver.activate(step.substr(1)) : driver.type(step))
      .finish_jobs(is_large ? 10 : 0);
}

void tour(const Environment& environment, std::string (*faults)(App&)) {
  for (const Stop& stop : stops()) {
    Driver driver(stop.address, rich_storage(), environment);
    driver.app.painter().keep_text_runs();
    const auto inspect = [&](const std::string& after) {
      driver.app.build_frame();
      EXPECT_EQ(faults(driver.app), "")
          << environment.width << "x" << environment.height << " " << stop.address << " after " << after;
    };
    inspect("loading");
    for (const char* step : stop.steps) {
      take_step(driver, step);
      inspect(step);
    }
    // On a phone, what stands beside the board elsewhere is a panel.
    driver.press("Escape");
    if (driver.find("review") == nullptr) continue;
    take_step(driver, "@review");
    inspect("review");
  }
}

class Tour : public testing::TestWithParam<std::pair<int, int>> {};

TEST_P(Tour, NothingIsCutOffOverlappingOrMissing) {
  for (const Language language : {Language::english, Language::german}) {
    Environment environment = window_of(GetParam().first, GetParam().second);
    environment.language = language;
    tour(environment, layout_faults);
  }
}

// 640×400 and 195×380 are a laptop and a phone at 200% zoom.
INSTANTIATE_TEST_SUITE_P(Sizes, Tour,
                         testing::Values(std::pair{320, 568}, std::pair{390, 760}, std::pair{568, 320},
                                         std::pair{640, 400}, std::pair{195, 380}, std::pair{768, 1024},
                                         std::pair{860, 580}, std::pair{2560, 1440}));

TEST(Look, KeepsClearOfNotchAndHomeBar) {
  Environment environment = window_of(844, 390);
  environment.safe_left = environment.safe_right = 47;
  environment.safe_bottom = 21;
  tour(environment, layout_faults);
}

TEST(Look, AFullMatchFitsAtSizesBetweenTheUsualOnes) {
  Driver driver("?digits=6&draws=123456#joker");
  driver.type("123456\n").app.painter().keep_text_runs();
  for (int width = 320; width <= 430; width += 11) {
    for (int height = 568; height <= 760; height += 7) {
      driver.app.set_environment(window_of(width, height));
      driver.app.build_frame();
      ASSERT_EQ(layout_faults(driver.app), "") << width << "x" << height;
    }
  }
}

TEST(Look, TargetsAreLargeEnoughOnAPhone) { tour(window_of(390, 760), small_targets); }

TEST(Look, TextStandsOutInBothThemes) {
  for (const bool dark : {true, false}) {
    for (Environment environment : {window_of(390, 760), window_of(1280, 800)}) {
      environment.dark = dark;
      tour(environment, weak_contrasts);
    }
  }
}

TEST(Look, TheInspectionNoticesFaults) {
  Driver driver("#magic-seven", std::make_shared<Storage>(), window_of(320, 568));
  EXPECT_NE(small_targets(driver.app), "");
  driver.app.painter().keep_text_runs();
  driver.app.build_frame([&] {
    driver.app.painter().text(driver.find("primary")->rect, "White on 黄",
                              {17, ui::white, true, ui::Align::centre});
  });
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "drawn over each other", layout_faults(driver.app));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "no glyph", layout_faults(driver.app));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "White on", weak_contrasts(driver.app));
}

TEST(Text, APhraseNeedsBothLanguagesWithTheSamePlaceholders) {
  EXPECT_TRUE(is_translated("{0} of {1}", "{1}: {0}"));
  EXPECT_FALSE(is_translated("Spin", ""));
  EXPECT_FALSE(is_translated("{0} left", "übrig"));
}

TEST(Text, EveryCharacterOfBothLanguagesHasAGlyph) {
  Driver driver("");
  std::size_t characters = 0;
  for (const auto& file : std::filesystem::directory_iterator(TIPPSTUBE_SOURCE_DIR "/web/text")) {
    std::ostringstream source;
    source << std::ifstream(file.path()).rdbuf();
    for (const char32_t character : decode_utf8(source.str())) {
      if (character < 0x80 || character == 0xFEFF) continue;
      ++characters;
      EXPECT_TRUE(driver.app.painter().has_glyph(character))
          << encode_utf8(character) << " in " << file.path();
    }
  }
  EXPECT_GT(characters, 100U);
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
