
#include "core/joker/save.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/base/unicode.h"
#include "core/magic_seven/save.h"
#include "core/mastermind/saved/save.h"
#include "core/save/settings.h"
#include "tests/support/saves.h"

namespace tippstube {
namespace {

using Cause = SaveRefusal::Cause;
using Json = nlohmann::json;

std::string version_1() { return real_save("version-1"); }

template <class State>
std::optional<SaveRefusal> refusal_of(const SaveFile& file) {
  const Reading reading = Versioned<State>().read({*find_value(file.sections, State::section)});
  const auto refusal = reading.bad_records.empty() ? reading.refusal : reading.bad_records.front();
  return refusal ? std::optional(file.locate(std::string(State::section), *refusal)) : std::nullopt;
}

SaveRefusal refusal_with(const char* pointer, const Json& value) {
  Json save = Json::parse(version_1());
  save[Json::json_pointer(pointer)] = value;
  const auto file = read_save_file(save.dump());
  if (!file) return file.refusal();
  for (const auto& refusal : {refusal_of<Settings>(*file), refusal_of<joker::Save>(*file),
                              refusal_of<mastermind::Save>(*file), refusal_of<magic_seven::Save>(*file)}) {
    if (refusal) return *refusal;
  }
  return {Cause::empty, "accepted"};
}

template <class State>
Json rewritten(const std::string& file) {
  return Json::parse(Versioned<State>{state_in_file<State>(file)}.text());
}

TEST(Save, EveryValueOfVersion1IsChecked) {
  const Json flat = Json::parse(version_1()).flatten();
  for (const auto& [pointer, value] : flat.items())
    EXPECT_NE(refusal_with(pointer.c_str(), -7).where, "accepted") << pointer;
}

TEST(Save, TakesWhatEditorsMakeOfIt) {
  const std::string text = version_1();
  std::string crlf;
  for (const char byte : text) crlf += byte == '\n' ? "\r\n" : std::string{byte};
  nlohmann::ordered_json reversed;
  const Json save = Json::parse(text);
  for (auto entry = save.rbegin(); entry != save.rend(); ++entry) reversed[entry.key()] = entry.value();
  reversed["settings"]["stake"] = 5.0;
  for (const std::string& variant : {"\xEF\xBB\xBF" + text, crlf, reversed.dump(1, '\t')}) {
    EXPECT_EQ(rewritten<mastermind::Save>(variant), rewritten<mastermind::Save>(text))
        << variant.substr(0, 20);
    EXPECT_EQ(rewritten<magic_seven::Save>(variant), rewritten<magic_seven::Save>(text))
        << variant.substr(0, 20);
  }
}

TEST(Save, NamesWhatIsWrongWithTheFile) {
  EXPECT_EQ(read_save_file(" \n").refusal().cause, Cause::empty);
  EXPECT_EQ(read_save_file(version_1() + std::string(2'000'000, ' ')).refusal().cause, Cause::too_large);
  EXPECT_EQ(read_save_file(std::string(33, '[') + std::string(33, ']')).refusal().cause, Cause::too_deep);
  EXPECT_EQ(read_save_file(std::string(32, '[') + std::string(32, ']')).refusal().cause, Cause::not_a_save);
  EXPECT_EQ(read_save_file("{\n\"a\": 1,\n}").refusal(), (SaveRefusal{Cause::not_json, "3"}));
  EXPECT_EQ(read_save_file(version_1() + '\0' + "more").refusal().cause, Cause::not_json);
  EXPECT_EQ(read_save_file(R"({"a":1,"a":2})").refusal(), (SaveRefusal{Cause::repeated_value, "a"}));
  EXPECT_EQ(read_save_file(R"({"app":"tippstube","version":1})").refusal(),
            (SaveRefusal{Cause::missing_value, "settings"}));
  EXPECT_EQ(read_save_file(std::string("\xFF\xFE{\0", 4)).refusal().cause, Cause::not_a_save);
  EXPECT_EQ(refusal_with("/app", "other").cause, Cause::not_a_save);
  EXPECT_EQ(refusal_with("/version", 4), (SaveRefusal{Cause::newer_version, "4"}));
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

}  // namespace
}  // namespace tippstube
