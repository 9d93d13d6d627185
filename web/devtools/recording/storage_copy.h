// As much of the storage as a run has seen, in memory.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "web/devtools/recording/events.h"

namespace tippstube {

class StorageCopy {
 public:
  // With a real storage, every call goes there too, and whatever the copy would have answered otherwise
  // becomes a fact. Without one, only `learn` can change the answers.
  StorageCopy(Platform* real, std::function<void(const Fact&)> on_surprise)
      : real_(real), on_surprise_(std::move(on_surprise)) {}

  Stored read(const std::string& name);
  bool write(const std::string& name, const std::string& text);
  void erase(const std::string& name);
  std::vector<std::string> names();

  void learn(const fact::Found& found) { entries_[found.name] = {true, found.text}; }
  void learn(const fact::Missing& missing) { entries_[missing.name] = {!missing.is_unreadable}; }
  void learn(const fact::Writable& writable);
  void learn(const fact::Listed& listed) { listed_ = {listed.names.begin(), listed.names.end()}; }

 private:
  void discover(const auto& fact) {
    learn(fact);
    on_surprise_(fact);
  }
  bool settle_writable(const std::string& name, std::optional<bool> has_worked);

  Platform* real_;
  std::function<void(const Fact&)> on_surprise_;
  std::map<std::string, Stored> entries_;
  std::set<std::string> unwritable_;
  std::set<std::string> listed_;
};

}  // namespace tippstube
