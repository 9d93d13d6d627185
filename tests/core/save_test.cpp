#include "core/profile/save.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/unicode.h"
#include "tests/fuzz/readers.h"

namespace tippstube {
namespace {

using Cause = SaveRefusal::Cause;
using Json = nlohmann::json;

std::string file_text(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

// Exported from the game in a browser. It must open in every release.
std::string version_1() { return file_text(TIPPSTUBE_SOURCE_DIR "/tests/saves/version-1.json"); }

std::string utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char byte : text) bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
  return bytes;
}

SaveRefusal refusal_with(const char* pointer, const Json& value) {
  Json save = Json::parse(version_1());
  save[Json::json_pointer(pointer)] = value;
  const auto read = read_save(save.dump());
  return read ? SaveRefusal{Cause::empty, "accepted"} : read.refusal();
}

TEST(Save, Version1OpensWhole) {
  const auto profile = read_save(version_1());
  ASSERT_TRUE(profile) << profile.refusal().where;
  EXPECT_EQ(profile->settings.theme, Theme::dark);
  EXPECT_EQ(profile->joker.ledger.tickets(), 3);
  EXPECT_EQ(profile->mastermind.free.turns.size(), 2U);
  EXPECT_EQ(profile->mastermind.daily.attempts.size(), 1U);
  EXPECT_EQ(profile->mastermind.tallies[0].won(), 1);
  EXPECT_EQ(profile->magic_seven.bets,
            (magic_seven::Bets{{magic_seven::Field::medium, 5}, {magic_seven::Field::seven, 5}}));
  const Json sections = Json::parse(write_save(*profile))["sections"];
  Json original = Json::parse(version_1());
  original["mastermind"]["daily"]["forgottenUntil"] = nullptr;
  EXPECT_EQ(sections["joker"]["game"], original["joker"]);
  EXPECT_EQ(sections["mastermind"]["boards"], original["mastermind"]);
  EXPECT_EQ(sections["magic-seven"]["table"], original["magicSeven"]);
  EXPECT_TRUE(*read_save(write_save(*profile)) == *profile);
}

TEST(Save, TakesWhatEditorsMakeOfIt) {
  const std::string text = version_1();
  std::string crlf;
  for (const char byte : text) crlf += byte == '\n' ? "\r\n" : std::string{byte};
  nlohmann::ordered_json reversed;
  const Json save = Json::parse(text);
  for (auto entry = save.rbegin(); entry != save.rend(); ++entry) reversed[entry.key()] = entry.value();
  reversed["settings"]["stake"] = 5.0;
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + text, crlf, "\xFF\xFE" + utf16(crlf, false), "\xFE\xFF" + utf16(text, true),
        utf16(text, false), reversed.dump(1, '\t')}) {
    const auto read = read_save(variant);
    EXPECT_TRUE(read && *read == *read_save(text)) << variant.substr(0, 20);
  }
}

TEST(Save, NamesWhatIsWrongWithTheFile) {
  EXPECT_EQ(read_save(" \n").refusal().cause, Cause::empty);
  EXPECT_EQ(read_save(version_1() + std::string(2'000'000, ' ')).refusal().cause, Cause::too_large);
  EXPECT_EQ(read_save(std::string(33, '[') + std::string(33, ']')).refusal().cause, Cause::too_deep);
  EXPECT_EQ(read_save(std::string(32, '[') + std::string(32, ']')).refusal().cause, Cause::not_a_save);
  EXPECT_EQ(read_save("{\n\"a\": 1,\n}").refusal(), (SaveRefusal{Cause::not_json, "3"}));
  EXPECT_EQ(read_save(version_1() + '\0' + "more").refusal().cause, Cause::not_json);
  EXPECT_EQ(read_save(R"({"a":1,"a":2})").refusal(), (SaveRefusal{Cause::repeated_value, "a"}));
  EXPECT_EQ(read_save(R"({"app":"tippstube","version":1})").refusal(),
            (SaveRefusal{Cause::missing_value, "settings"}));
  EXPECT_EQ(refusal_with("/app", "other").cause, Cause::not_a_save);
  EXPECT_EQ(refusal_with("/version", 3), (SaveRefusal{Cause::newer_version, "3"}));
  EXPECT_EQ(refusal_with("/joker/extra", 1), (SaveRefusal{Cause::unknown_value, "joker.extra"}));
}

TEST(Save, ChecksValuesAgainstTheRules) {
  const std::vector<std::tuple<const char*, Json, const char*>> cases{
      {"/magicSeven/balance", -1, "magicSeven.balance"},
      {"/magicSeven/balance", 1.5, "magicSeven.balance"},
      {"/magicSeven/balance", "100", "magicSeven.balance"},
      {"/magicSeven/balance", 1e15, "magicSeven.bets"},
      {"/magicSeven/bets/1/field", "m", "magicSeven.bets[1].field"},
      {"/magicSeven/statistics/recent/0/wheel", "7", "magicSeven.statistics.recent[0].wheel"},
      {"/joker/digits", 5, "joker.digits"},
      {"/joker/lastTicket/tip", 10000, "joker.lastTicket.tip"},
      {"/mastermind/free/secret", "1123", "mastermind.free.secret"},
      {"/mastermind/free/secret", "1234", "mastermind.free.guesses"},
      {"/mastermind/free/rows", 2, "mastermind.free.rows"},
      {"/mastermind/daily/attempts/0/day", "2026-02-30", "mastermind.daily.attempts[0].day"},
      {"/mastermind/statistics/standard/streak", 9, "mastermind.statistics.standard.streak"}};
  for (const auto& [pointer, value, where] : cases)
    EXPECT_EQ(refusal_with(pointer, value).where, where) << pointer;
}

TEST(Save, EveryValueIsChecked) {
  const Json flat = Json::parse(version_1()).flatten();
  for (const auto& [pointer, value] : flat.items())
    EXPECT_NE(refusal_with(pointer.c_str(), -7).where, "accepted") << pointer;
}

TEST(Save, StaysSmallHoweverLongOnePlays) {
  Chance chance{Generator(1)};
  Profile profile = new_profile(mastermind::standard_rules, chance);
  for (Day day = 0; day < 500; ++day) {
    profile.mastermind = open_daily(std::move(profile.mastermind), day, day);
    mastermind::Game game = profile.mastermind.active_game();
    while (!game.is_over()) game = *play(game, "1234");
    profile.mastermind = with_active_game(std::move(profile.mastermind), game);
    profile.magic_seven = spin(profile.magic_seven, chance);
  }
  EXPECT_LT(write_save(profile).size(), 80'000U);
  EXPECT_TRUE(*read_save(write_save(profile)) == profile);
}

TEST(Fuzzing, WhatWasFoundStaysMended) {
  for (const auto& file : std::filesystem::directory_iterator(TIPPSTUBE_SOURCE_DIR "/tests/fuzz/corpus"))
    EXPECT_TRUE(readers_hold(file_text(file.path()))) << file.path();
  EXPECT_TRUE(readers_hold(version_1()));
}

}  // namespace
}  // namespace tippstube
