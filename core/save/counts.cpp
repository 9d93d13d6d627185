#include "core/save/counts.h"

namespace tippstube {
namespace {

void take_higher(Amounts& own, const Amounts& other) {
  for (const auto& [name, amount] : other) own[name] = std::max(own[name], amount);
}

template <class Value, class Describe>
void describe_map(Archive& archive, const char* key, std::map<std::string, Value>& values,
                  Describe describe) {
  archive.object(key, [&] {
    for (const std::string& name : archive.is_reading() ? archive.keys() : std::vector<std::string>{})
      values[name];
    for (auto& [name, value] : values) describe(archive, name.c_str(), value);
  });
}

void describe_amount(Archive& archive, const char* key, std::int64_t& amount) {
  archive.number(key, amount, 0, max_total);
}

void describe_amounts(Archive& archive, const char* key, Amounts& amounts) {
  describe_map(archive, key, amounts, describe_amount);
}

}  // namespace

std::int64_t amount_of(const Amounts& amounts, const std::string& name) {
  const auto found = amounts.find(name);
  return found == amounts.end() ? 0 : found->second;
}

void Counts::Share::describe(Archive& archive, const char* key) { describe_amounts(archive, key, amounts); }
void Counts::Share::merge(const Share& other) { take_higher(amounts, other.amounts); }

void Counts::Reset::describe(Archive& archive, const char* key) {
  archive.object(key, [&] {
    archive.number("serial", serial, 0, max_count);
    describe_map(archive, "hidden", hidden, describe_amounts);
  });
}

void Counts::Reset::merge(const Reset& other) {
  if (other.serial > serial || (other.serial == serial && other.hidden.empty())) *this = other;
  if (other.serial < serial || hidden.empty()) return;
  for (const auto& [share, amounts] : other.hidden) take_higher(hidden[share], amounts);
}

void Counts::add(const std::string& share, const std::string& name, std::int64_t amount) {
  const Share* known = shares_.find(share);
  raise_to(share, name, add_capped(known != nullptr ? amount_of(known->amounts, name) : 0, amount));
}

void Counts::raise_to(const std::string& share, const std::string& name, std::int64_t least) {
  if (least > 0) shares_.add({share, {{name, least}}});
}

Amounts Counts::hidden_in(const std::string& share) const {
  Amounts amounts;
  for (const Reset* mark : resets_.all()) {
    if (const auto found = mark->hidden.find(share); found != mark->hidden.end())
      take_higher(amounts, found->second);
  }
  return amounts;
}

Amounts Counts::total() const {
  Amounts sums;
  for (const Share* share : shares()) {
    const Amounts hidden = hidden_in(share->id);
    for (const auto& [name, amount] : share->amounts)
      sums[name] = add_capped(sums[name], std::max<std::int64_t>(amount - amount_of(hidden, name), 0));
  }
  return sums;
}

void Counts::reset(const std::string& device) {
  const Reset* last = resets_.find(device);
  Reset mark{device, last != nullptr ? last->serial + 1 : 1};
  for (const Share* share : shares()) mark.hidden[share->id] = share->amounts;
  if (!mark.hidden.empty()) resets_.put(mark);
}

void Counts::undo_resets() {
  const Records<Reset> marks = resets_;
  for (const Reset* mark : marks.all()) resets_.put({mark->id, mark->serial});
}

bool Counts::is_reset() const {
  return std::ranges::any_of(resets_.all(), [](const Reset* mark) { return !mark->hidden.empty(); });
}

bool Counts::is_reset_in(const Counts& later) const {
  for (const Share* share : shares()) {
    const Amounts hidden = hidden_in(share->id);
    for (const auto& [name, amount] : later.hidden_in(share->id)) {
      if (std::min(amount, amount_of(share->amounts, name)) > amount_of(hidden, name)) return true;
    }
  }
  return false;
}

std::int64_t Counts::resets_made() const {
  std::int64_t made = 0;
  for (const Reset* mark : resets_.all()) made += mark->serial;
  return made;
}

void Counts::describe(Archive& archive) {
  shares_.describe(archive, "counts");
  resets_.describe(archive, "resets");
}

void Counts::merge(const Counts& other) {
  shares_.merge(other.shares_);
  resets_.merge(other.resets_);
}

}  // namespace tippstube
