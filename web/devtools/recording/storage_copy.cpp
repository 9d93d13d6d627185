#include "web/devtools/recording/storage_copy.h"

#include <algorithm>

namespace tippstube {

Stored StorageCopy::read(const std::string& name) {
  const Stored& known = entries_.try_emplace(name, Stored{true}).first->second;
  if (real_ == nullptr) return known;
  Stored real = real_->read(name);
  if (real.available == known.available && real.text == known.text) return real;
  real.text ? discover(fact::Found{name, *real.text}) : discover(fact::Missing{name, !real.available});
  return real;
}

void StorageCopy::learn(const fact::Writable& writable) {
  unwritable_.erase(writable.name);
  if (!writable.is_so) unwritable_.insert(writable.name);
}

bool StorageCopy::settle_writable(const std::string& name, std::optional<bool> has_worked) {
  if (has_worked == unwritable_.contains(name)) discover(fact::Writable{name, *has_worked});
  return !unwritable_.contains(name);
}

bool StorageCopy::write(const std::string& name, const std::string& text) {
  std::optional<bool> has_worked;
  if (real_ != nullptr) has_worked = real_->write(name, text);
  if (!settle_writable(name, has_worked)) return false;
  entries_[name] = {true, text};
  listed_.insert(name);
  return true;
}

void StorageCopy::erase(const std::string& name) {
  std::optional<bool> has_worked;
  if (real_ != nullptr) {
    real_->erase(name);
    has_worked = !real_->read(name).text;
  }
  if (!settle_writable(name, has_worked)) return;
  entries_.erase(name);
  listed_.erase(name);
}

std::vector<std::string> StorageCopy::names() {
  if (real_ != nullptr) {
    std::vector<std::string> real = real_->names();
    std::ranges::sort(real);
    if (!std::ranges::equal(real, listed_)) discover(fact::Listed{real});
  }
  return {listed_.begin(), listed_.end()};
}

}  // namespace tippstube
