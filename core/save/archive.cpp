#include "core/save/archive.h"

#include <algorithm>
#include <cmath>

#define JSON_NO_IO
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/typed_text.h"

namespace tippstube {
namespace {

using Json = nlohmann::json;
using Cause = SaveRefusal::Cause;

constexpr int quoted_key_length = 40;
constexpr std::size_t longest_id = 1000;

// Builds the document from the parser's events. Unlike the library's own builder, it stops at the depth
// limit, notices a key that stands twice, and says where the syntax broke without throwing.
class Builder {
 public:
  Builder(Json& root, std::string_view text) : slot_(&root), text_(text) {}

  const SaveRefusal& refusal() const { return refusal_; }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    if (open_.back()->contains(name))
      return refuse({Cause::repeated_value, excerpt(name, quoted_key_length)});
    slot_ = &(*open_.back())[name];
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) {
    const auto line = 1 + std::ranges::count(text_.substr(0, position - 1), '\n');
    return refuse({Cause::not_json, std::to_string(line)});
  }

 private:
  bool add(Json value) {
    if (!open_.empty() && open_.back()->is_array()) slot_ = &open_.back()->emplace_back();
    *slot_ = std::move(value);
    return true;
  }

  bool open(Json::value_t kind) {
    if (open_.size() == max_save_depth) return refuse({Cause::too_deep});
    add(kind);
    open_.push_back(slot_);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool refuse(SaveRefusal refusal) {
    refusal_ = std::move(refusal);
    return false;
  }

  Json* slot_;
  std::string_view text_;
  std::vector<Json*> open_;
  SaveRefusal refusal_;
};

// Every limit is below 2^53, so a double is exact. Some tools write 100 as 100.0 or 1e2.
std::optional<std::int64_t> whole_number(const Json& value, std::int64_t least, std::int64_t most) {
  if (!value.is_number()) return std::nullopt;
  const auto number = value.get<double>();
  if (number != std::floor(number) || number < static_cast<double>(least) ||
      number > static_cast<double>(most))
    return std::nullopt;
  return static_cast<std::int64_t>(number);
}

}  // namespace

struct Archive::State {  // NOLINT(bugprone-exception-escape): an empty document can't throw
  struct Level {
    Json* node = nullptr;
    std::string path{};
    std::size_t next_item = 0;
    std::vector<std::string> known_keys{};
  };

  Json root;
  bool reading = false;
  bool allows_missing_keys = false;
  std::vector<Level> levels{{&root}};
  std::string last_path;
  std::optional<SaveRefusal> refusal;
  std::vector<SaveRefusal> bad_records;
  bool keeps_records_apart = false;
  StoredPages* pages = nullptr;
  const StoredPages* known_pages = nullptr;

  std::string path_to(std::string_view key) const {
    const std::string& parent = levels.back().path;
    return parent + (parent.empty() ? "" : ".") + std::string(key);
  }

  void refuse(Cause cause) {
    if (!refusal) refusal = {cause, last_path};
  }

  // Where the value is, or is to go. Null once something was refused.
  Json* slot(const char* key) {
    if (refusal) return nullptr;
    Level& level = levels.back();
    if (!reading) return key == item ? &level.node->emplace_back() : &(*level.node)[key];
    if (key == item) {
      last_path = level.path + "[" + std::to_string(level.next_item) + "]";
      return &(*level.node)[level.next_item++];
    }
    last_path = path_to(key);
    level.known_keys.emplace_back(key);
    if (const auto found = level.node->find(key); found != level.node->end()) return &*found;
    if (!allows_missing_keys) refuse(Cause::missing_value);
    return nullptr;
  }

  // The slot, if it holds the given kind of value; when writing, it is made to.
  Json* slot_of_kind(const char* key, Json::value_t kind) {
    Json* node = slot(key);
    if (node == nullptr) return nullptr;
    if (!reading) *node = Json(kind);
    if (node->type() == kind) return node;
    refuse(Cause::bad_value);
    return nullptr;
  }
};

Archive::Archive() : state_(std::make_unique<State>()) {}

Archive::Archive(std::string_view json) : Archive() {
  state_->reading = true;
  Builder builder(state_->root, json);
  if (!Json::sax_parse(json, &builder)) {
    state_->refusal = builder.refusal();
  } else if (const std::size_t zero = json.find('\0'); zero != std::string_view::npos) {
    // The parser takes a zero byte for the end, and would drop what follows.
    state_->refusal = {Cause::not_json, std::to_string(1 + std::ranges::count(json.substr(0, zero), '\n'))};
  } else if (!state_->root.is_object()) {
    state_->refuse(Cause::not_a_save);
  }
}

Archive::~Archive() = default;

bool Archive::is_reading() const { return state_->reading; }
const std::optional<SaveRefusal>& Archive::refusal() const { return state_->refusal; }
std::string Archive::json(bool indented) const { return state_->root.dump(indented ? 2 : -1) + "\n"; }

void Archive::allow_missing_keys() { state_->allows_missing_keys = true; }

bool Archive::has(const char* key) const {
  return !is_reading() || key == item || (!refusal() && state_->levels.back().node->contains(key));
}

bool Archive::is_left_out(const char* key) const { return state_->allows_missing_keys && !has(key); }

void Archive::rest(Query& others) {
  if (refusal()) return;
  State::Level& level = state_->levels.back();
  if (!is_reading()) {
    for (const auto& [key, json] : others) {
      Json value;
      Builder builder(value, json);
      if (Json::sax_parse(std::string_view(json), &builder)) (*level.node)[key] = std::move(value);
    }
    return;
  }
  others.clear();
  for (const auto& [key, value] : level.node->get_ref<const Json::object_t&>()) {
    if (std::ranges::find(level.known_keys, key) == level.known_keys.end())
      others.push_back({key, value.dump()});
  }
  for (const Parameter& other : others) level.known_keys.push_back(other.name);
}

std::string Archive::unchecked(const char* key) {
  const Json* node = state_->slot(key);
  return node != nullptr ? node->dump() : "";
}

void Archive::flag(const char* key, bool& value) {
  Json* node = state_->slot_of_kind(key, Json::value_t::boolean);
  if (node == nullptr) return;
  if (is_reading()) {
    value = node->get<bool>();
  } else {
    *node = value;
  }
}

void Archive::text(const char* key, std::string& value) {
  Json* node = state_->slot_of_kind(key, Json::value_t::string);
  if (node == nullptr) return;
  if (is_reading()) {
    value = node->get<std::string>();
  } else {
    *node = value;
  }
}

std::int64_t Archive::integer(const char* key, std::int64_t value, std::int64_t least, std::int64_t most) {
  Json* node = state_->slot(key);
  if (node == nullptr) return value;
  if (!is_reading()) *node = std::clamp(value, least, most);  // a counter stops at its limit
  const auto number = whole_number(*node, least, most);
  if (!number) refuse_last_value();
  return number.value_or(value);
}

std::size_t Archive::name_index(const char* key, std::size_t index, std::span<const std::string_view> names) {
  std::string name(names[index]);
  text(key, name);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return found - names.begin();
  refuse_last_value();
  return index;
}

bool Archive::is_null(const char* key, bool absent) {
  const Json* node = state_->slot(key);
  return node == nullptr || (is_reading() ? node->is_null() : absent);
}

void Archive::object(const char* key, const Body& body) {
  Json* node = state_->slot_of_kind(key, Json::value_t::object);
  if (node == nullptr) return;
  state_->levels.push_back({node, state_->last_path});
  body();
  finish();
  leave();
}

void Archive::finish() {
  if (!is_reading() || refusal()) return;
  const State::Level& level = state_->levels.back();
  for (const auto& [key, value] : level.node->get_ref<const Json::object_t&>()) {
    if (std::ranges::find(level.known_keys, key) != level.known_keys.end()) continue;
    state_->last_path = state_->path_to(excerpt(key, quoted_key_length));
    return state_->refuse(Cause::unknown_value);
  }
}

std::optional<std::size_t> Archive::enter_list(const char* key, std::size_t size, std::size_t least,
                                               std::size_t most) {
  Json* node = state_->slot_of_kind(key, Json::value_t::array);
  if (node == nullptr) return std::nullopt;
  if (is_reading() && (node->size() < least || node->size() > most)) {
    refuse_last_value();
    return std::nullopt;
  }
  state_->levels.push_back({node, state_->last_path});
  return is_reading() ? node->size() : size;
}

void Archive::counts(const char* key, std::span<std::int64_t> values, std::int64_t most) {
  if (!enter_list(key, values.size(), values.size(), values.size())) return;
  for (std::int64_t& value : values) number(item, value, 0, most);
  leave();
}

std::vector<std::string> Archive::keys() const {
  std::vector<std::string> all;
  for (const auto& [key, value] : state_->levels.back().node->get_ref<const Json::object_t&>())
    all.push_back(key);
  return all;
}

const std::vector<SaveRefusal>& Archive::bad_records() const { return state_->bad_records; }

bool Archive::is_record_id(std::string_view id) {
  return !id.empty() && id.size() <= longest_id && id.find('\0') == std::string_view::npos;
}

// Says whether there was something to forgive.
bool Archive::forgive() {
  if (!refusal()) return false;
  state_->bad_records.push_back(*std::exchange(state_->refusal, std::nullopt));
  return true;
}

void Archive::read_records(const char* key, const std::function<void(const char*)>& read, const Body& keep) {
  Json* node = state_->slot_of_kind(key, Json::value_t::object);
  if (node == nullptr) return;
  state_->levels.push_back({node, state_->last_path});
  for (const auto& [id, value] : node->get_ref<const Json::object_t&>()) {
    state_->levels.back().known_keys.clear();
    if (is_record_id(id)) {
      read(id.c_str());
    } else {
      state_->refusal = {Cause::unknown_value, state_->path_to(excerpt(id, quoted_key_length))};
    }
    if (!forgive()) keep();
  }
  leave();
}

void Archive::read_listed_records(const char* key, std::size_t most, const Body& read, const Body& keep) {
  const std::optional<std::size_t> size = enter_list(key, 0, 0, most);
  if (!size) return;
  for (std::size_t left = *size; left > 0; --left) {
    read();
    if (!forgive()) keep();
  }
  leave();
}

void Archive::write_records(const char* key, const std::string& page,
                            const std::shared_ptr<const void>& source, const Body& write) {
  const auto write_into = [&](Json& records) {
    state_->levels.push_back({&records});
    write();
    leave();
  };
  if (!state_->keeps_records_apart) return write_into(state_->root[key]);
  if (state_->pages == nullptr) return;
  const std::string name = key + ("." + page);
  const auto known = state_->known_pages->find(name);
  if (source && known != state_->known_pages->end() && known->second.source == source) {
    state_->pages->insert(*known);
  } else {
    Json records;
    write_into(records);
    (*state_->pages)[name] = {records.dump(), source};
  }
}

void Archive::add_page(const std::string& name, std::string_view json) {
  if (refusal()) return;
  const std::string key = name.substr(0, name.find('.'));
  Json records;
  Builder builder(records, json);
  if (!Json::sax_parse(json, &builder) || !records.is_object())
    return state_->bad_records.push_back({Cause::bad_value, key});
  Json& all = state_->root[key];
  if (!all.is_object()) all = Json::object();
  all.get_ref<Json::object_t&>().merge(records.get_ref<Json::object_t&>());
}

void Archive::keep_records_apart(StoredPages* pages, const StoredPages* known) {
  state_->keeps_records_apart = true;
  state_->pages = pages;
  state_->known_pages = known;
}

void Archive::leave() { state_->levels.pop_back(); }
void Archive::refuse_last_value() { state_->refuse(Cause::bad_value); }

void Archive::require(const char* key, const std::function<bool()>& holds) {
  if (!is_reading() || refusal() || holds()) return;
  state_->last_path = state_->path_to(key);
  refuse_last_value();
}

}  // namespace tippstube
