// Every saved value of every registered section, spoilt in turn.
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/expect.h"
#include "tests/support/fourth_game.h"
#include "tests/support/samples.h"
#include "tests/support/soundness.h"

namespace tippstube {
namespace {

using Json = nlohmann::json;

// A value where it stands in some sample.
struct Value {
  std::string section;
  std::shared_ptr<const Json> document;
  Json::json_pointer pointer;

  const Json& own() const { return document->at(pointer); }

  std::string file_with(const Json& spoilt) const {
    Json changed = *document;
    changed[pointer] = spoilt;
    return write_save_file({{section, changed.dump()}}, false);
  }
};

// By path, with the items of a list as one. What was null or empty in one sample is taken from a fuller one.
// Likewise the records of one kind, and whatever a map of counts names.
void gather(std::map<std::string, Value>& values, const std::string& path, const Value& at,
            const std::set<std::string>& kinds) {
  const Json& own = at.own();
  if (const auto [known, is_new] = values.emplace(path, at); !is_new && known->second.own().empty())
    known->second = at;
  if (!own.is_structured()) return;
  const bool has_free_keys =
      kinds.contains(path) || path.ends_with("counts.*") || path.find(".hidden") != std::string::npos;
  for (const auto& item : own.items()) {
    gather(values, path + (own.is_array() ? "[]" : (has_free_keys ? ".*" : "." + item.key())),
           {at.section, at.document, at.pointer / item.key()}, kinds);
    if (own.is_array() && item.value().is_primitive()) break;
  }
}

std::map<std::string, Value> saved_values(const App& played, const Store& store) {
  std::map<std::string, Value> values;
  for (const auto& [name, texts] : collect_samples(played).sections) {
    // The shortest sample that has a value is the quickest to spoil.
    std::vector<std::string> by_length(texts.begin(), texts.end());
    std::ranges::sort(by_length, {}, &std::string::size);
    for (const std::string& text : by_length) {
      std::set<std::string> kinds;
      for (const auto& [page, stored] : store.find(name)->parts_of(text).pages)
        kinds.insert(std::string(name).append(".").append(page, 0, page.find('.')));
      gather(values, name, {name, std::make_shared<Json>(Json::parse(text)), Json::json_pointer()}, kinds);
    }
  }
  return values;
}

void expect_checked(const Store& store, const std::string& path, const Value& value) {
  EXPECT_FALSE(value.own().empty()) << path << " is never filled in: add a route that does";
  const auto read = store.read_file(value.file_with(-7));
  ASSERT_TRUE(!read || read->bad_records.size() == 1) << path << " takes any number";
  const bool is_in_record = path.find('*') != std::string::npos;
  EXPECT_EQ(static_cast<bool>(read), is_in_record)
      << path << ": a record costs only itself, and nothing else may pass";
  std::string where = (read ? read->bad_records.front() : read.refusal()).where;
  std::ranges::replace(where, '[', '.');
  std::erase(where, ']');
  std::string expected = "sections." + value.section + value.pointer.to_string();
  std::ranges::replace(expected, '/', '.');
  EXPECT_EQ(where, expected);
}

void expect_sound_at_its_edges(const Store& store, const App& played, const std::string& path,
                               const Value& value) {
  const Json& own = value.own();
  std::vector<Json> edges{nullptr, Json::array()};
  if (own.is_number()) edges = {0, own.get<std::int64_t>() + 1, max_count};
  if (own.is_boolean()) edges = {!own.get<bool>()};
  if (own.is_string()) edges = {"", "1970-01-01", "9999-12-31", "daily", "111111", "puzzle=4-a&pegs=2"};
  for (const Json& edge : edges) {
    const std::string file = value.file_with(edge);
    EXPECT_EQ(store.read_file(file) ? fault_after_import(file, played) : "", "") << path << " = " << edge;
  }
}

TEST(SavedValues, EachIsCheckedAndWhateverPassesPlaysOn) {
  const FourGames played;
  Driver driver("#home", std::make_shared<Storage>(), window_of(390, 760), played.app);
  const Store& store = driver.shell.services().store;
  const auto values = saved_values(played.app, store);
  for (const auto& [path, value] : values) {
    expect_checked(store, path, value);
    expect_sound_at_its_edges(store, played.app, path, value);
  }
  EXPECT_TRUE(values.contains("coin.won")) << "a new section must be covered unasked";
  EXPECT_TRUE(values.contains("mastermind.puzzleAttempts.*.wrongAnswers"));
}

TEST(Fuzzing, WhatWasFoundStaysMended) {
  for (const char* folder : {"tests/fuzz/corpus", "tests/saves"}) {
    for (const auto& file : std::filesystem::directory_iterator(folder))
      EXPECT_EQ(fault_after_bytes(file_text(file.path())), "") << file.path();
  }
}

}  // namespace
}  // namespace tippstube
