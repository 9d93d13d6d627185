// What players have in common: addresses, challenges and the daily code.
#include <gtest/gtest.h>

#include <set>

#include "core/mastermind/daily.h"
#include "core/profile/address.h"

namespace tippstube {
namespace {

using namespace mastermind;
using Part = AddressFault::Part;

TEST(Address, ReadsEveryPart) {
  const Address wheel = read_address("index.html?lang=en&draws=4,6%2C7,3&utm=x#magic-seven");
  EXPECT_EQ(wheel.game, GameId::magic_seven);
  EXPECT_EQ(wheel.language, Language::english);
  EXPECT_EQ(wheel.script->draws, (std::vector{3, 5, 6, 2}));
  EXPECT_TRUE(wheel.faults.empty());
  EXPECT_EQ(read_address("?seed=Klasse+3%C3%A4").seed, "Klasse 3ä");
  EXPECT_EQ(read_address("?mode=left&digits=6").applied_to({}), (joker::Rules{joker::Mode::left, 6}));
  EXPECT_EQ(read_address("?pegs=5&colours=8&repeats=yes").rules, preset_rules[2]);
  EXPECT_EQ(read_address("?rows=none").rules->rows, no_row_limit);
}

TEST(Address, ABadValueIsNamedAndLeftOut) {
  const std::vector<std::pair<std::string, Part>> cases{{"#poker", Part::game},
                                                        {"?lang=fr", Part::lang},
                                                        {"?seed=", Part::seed},
                                                        {"?seed=a&draws=8#magic-seven", Part::draws},
                                                        {"?draws=10000#joker", Part::draws},
                                                        {"?draws=1123#mastermind", Part::draws},
                                                        {"?draws=1,,2", Part::draws},
                                                        {"?seed=a&mode=up", Part::mode},
                                                        {"?daily=today", Part::daily},
                                                        {"?digits=5", Part::digits},
                                                        {"?pegs=7", Part::pegs},
                                                        {"?colours=-1", Part::colours},
                                                        {"?repeats=maybe", Part::repeats},
                                                        {"?rows=3", Part::rows},
                                                        {"?pegs=5&colours=4", Part::shape},
                                                        {"?challenge=abc", Part::challenge},
                                                        {"?seed=" + std::string(9000, 'a'), Part::length}};
  for (const auto& [text, part] : cases) {
    const Address address = read_address(text);
    ASSERT_EQ(address.faults.size(), 1U) << text;
    EXPECT_EQ(address.faults[0].part, part) << text;
    EXPECT_FALSE(address.script || address.rules) << text;
    EXPECT_EQ(address.is_practice(), text.starts_with("?seed") || text.starts_with("?draws")) << text;
  }
}

TEST(Challenge, ComesBackWholeAndNoticesEveryChangedLetter) {
  for (const Rules rules : {standard_rules, Rules{{6, 10, true}, no_row_limit}, Rules{{2, 2, false}, 20}}) {
    const Challenge challenge{rules, code_at(rules.shape, code_count(rules.shape) - 1), rules.rows == 20};
    const std::string token = challenge_token(challenge);
    EXPECT_EQ(read_challenge(token), challenge);
    for (std::size_t at = 0; at < token.size(); ++at) {
      for (const char letter : std::string_view("0123456789abcdefghijklmnopqrstuvwxyz")) {
        EXPECT_EQ(read_challenge(std::string(token).replace(at, 1, 1, letter)).has_value(),
                  letter == token[at]);
      }
    }
  }
}

// Links that were sent, and the days' codes, must mean the same in every release.
TEST(Sharing, NeverChanges) {
  EXPECT_EQ(challenge_token({standard_rules, *read_code(standard_rules.shape, "3215")}), "y01q7a0vpa8f");
  EXPECT_EQ(code_text(daily_code(day_of({2026, 3, 30}))), "4156");
}

TEST(Daily, NoCodeRepeatsWithin360Days) {
  std::set<Code> seen;
  for (Day day = 20'123; day < 20'123 + 360; ++day) seen.insert(daily_code(day));
  EXPECT_EQ(seen.size(), 360U);
}

DailyLog win(DailyLog log, Day day, Day today) {
  log = begin_daily(std::move(log), day, today);
  const Game won = *play(log.find(day)->game, code_text(daily_code(day)));
  return record_daily(std::move(log), day, won);
}

TEST(Daily, OnlyDaysBegunOnTimeMakeAStreak) {
  const DailyLog log = win(win({}, 10, 10), 11, 11);
  EXPECT_EQ(log.streak(12), 2);
  EXPECT_EQ(log.streak(13), 0);
  EXPECT_EQ(win(win(log, 12, 13), 13, 13).streak(13), 1);
  EXPECT_EQ(win(log, 9, 11).best_streak, 2);
  EXPECT_TRUE(begin_daily(log, 11, 11) == log);
  const DailyLog begun = begin_daily(log, 12, 12);
  EXPECT_EQ(record_daily(begun, 12, *give_up(begun.find(12)->game)).streak(12), 0);
}

TEST(Daily, AStreakOutlivesTheOldestAttempts) {
  DailyLog log;
  for (Day day = 1; day <= 420; ++day) log = win(std::move(log), day, day);
  EXPECT_EQ(log.attempts.size(), max_daily_attempts);
  EXPECT_EQ(log.streak(420), 420);
}

}  // namespace
}  // namespace tippstube
