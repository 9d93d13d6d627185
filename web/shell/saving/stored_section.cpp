#include "web/shell/saving/stored_section.h"

#include <algorithm>
#include <utility>

#include "core/base/chance.h"
#include "core/save/records.h"

namespace tippstube {
namespace {

using Remedy = Trouble::Remedy;

// Longer ones have no copy, so that a move writes little and the years take their room once.
constexpr std::size_t longest_copied_head = 1200;
constexpr std::size_t longest_copied_page = 500;

// An empty text stands for none.
struct Change {
  std::string name;
  std::string before;
  std::string after;
  std::size_t longest_copied = longest_copied_page;
};

std::string text_of(const Parts& parts, const std::string& page) {
  const auto found = parts.pages.find(page);
  return found != parts.pages.end() ? found->second.text : "";
}

bool is_same(const Parts& one, const Parts& other) {
  return one.head == other.head &&
         std::ranges::equal(one.pages, other.pages, [](const auto& left, const auto& right) {
           return left.first == right.first && left.second.text == right.second.text;
         });
}

// The head comes after the pages that it speaks of, and before those that it no longer needs are erased.
std::vector<Change> changes_between(const std::string& head, const Parts& before, const Parts& after) {
  const std::string beginning = head + ".";
  std::vector<Change> changes;
  for (const auto& [name, page] : after.pages) {
    if (std::string old = text_of(before, name); old != page.text)
      changes.push_back({beginning + name, std::move(old), page.text});
  }
  if (before.head != after.head) changes.push_back({head, before.head, after.head, longest_copied_head});
  for (const auto& [name, page] : before.pages) {
    if (!after.pages.contains(name)) changes.push_back({beginning + name, page.text, ""});
  }
  return changes;
}

Obstacle put(SaveStorage& storage, const std::string& name, const std::string& text) {
  if (!text.empty()) return storage.write(name, text);
  storage.erase(name);
  return Obstacle::none;
}

// A copy that is out of date is worse than none.
void keep_copy(SaveStorage& storage, const Change& change) {
  const std::string backup = SaveStorage::backup_of(change.name);
  const bool is_copied =
      change.after.size() <= change.longest_copied && put(storage, backup, change.after) == Obstacle::none;
  if (!is_copied) storage.erase(backup);
}

}  // namespace

Obstacle write_parts(SaveStorage& storage, const std::string& head, const Parts& before, const Parts& after) {
  std::vector<Change> changes = changes_between(head, before, after);
  const std::string stamp = SaveStorage::stamp_of(head);
  if (std::ranges::any_of(changes, [&](const Change& change) { return change.name != head; })) {
    const std::string last = storage.read(stamp).text.value_or("");
    changes.push_back({stamp, last, short_id(hash_text(changes.front().after, hash_text(last))), 0});
  }
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    if (change->after.empty()) storage.erase(SaveStorage::backup_of(change->name));
    const Obstacle obstacle = put(storage, change->name, change->after);
    if (obstacle == Obstacle::none) continue;
    while (change != changes.begin()) {
      --change;
      put(storage, change->name, change->before);
    }
    return obstacle;
  }
  for (const Change& change : changes) {
    if (change.name != stamp) keep_copy(storage, change);
  }
  return Obstacle::none;
}

bool StoredSection::look(Look how, std::vector<Trouble>& troubles) {
  const Stored head = storage_->read(name());
  if (!head.available) {
    obstacle_ = Obstacle::blocked;
    return false;
  }
  const std::optional<std::string> found_stamp = stamp();
  const bool is_stamp_new = std::exchange(known_stamp_, found_stamp) != found_stamp;
  if (how == Look::glance && !is_stamp_new && head.text.value_or("") == known_.head) return false;
  Parts found = storage_->parts(section_->id, storage_->index().current);
  if (how != Look::afresh && is_same(found, known_)) return false;
  known_ = std::move(found);
  to_set_aside_.clear();
  const Obstacle before = std::exchange(obstacle_, Obstacle::none);

  // Later on, a save that is cleared comes back with the next move.
  if (!head.text && how != Look::afresh) return false;
  // The stamp and the copy follow the head, so without them it has never been written.
  const bool is_new = !head.text && !known_stamp_ && !storage_->read(SaveStorage::backup_of(name())).text;
  const Reading reading = section_->load(is_new ? Parts{section_->fresh_text(), known_.pages} : known_);
  if (reading.is_newer()) {
    obstacle_ = Obstacle::newer_version;
    if (before != obstacle_) troubles.push_back({Trouble::Kind::newer, section_});
  } else if (!reading.is_flawless() || (how == Look::afresh && !lost_pages().empty())) {
    recover(troubles);
  }
  return true;
}

// Those of which only the copy is left.
std::vector<std::string> StoredSection::lost_pages() const {
  const std::string ending = SaveStorage::backup_of("");
  std::vector<std::string> pages;
  for (const std::string& rest : storage_->names_after(name() + ".")) {
    if (!rest.ends_with(ending)) continue;
    std::string page = rest.substr(0, rest.size() - ending.size());
    if (!known_.pages.contains(page)) pages.push_back(std::move(page));
  }
  return pages;
}

Remedy StoredSection::mend_head(std::string& head) {
  if (section_->check({head}).is_flawless()) return Remedy::good_copy;
  if (!head.empty()) to_set_aside_.push_back(head);
  if (!section_->check({head}).refusal) return Remedy::other_records;
  const std::optional<std::string> backup = storage_->read(SaveStorage::backup_of(name())).text;
  const bool is_good = !section_->check({backup.value_or("")}).refusal;
  if (!is_good && backup) to_set_aside_.push_back(*backup);
  head = is_good ? *backup : section_->parts_of(section_->fresh_text()).head;
  return is_good ? Remedy::good_copy : Remedy::none;
}

Remedy StoredSection::mend_page(const std::string& page, Parts& parts) {
  const auto reading_of = [&](const std::string& text) {
    return section_->check({parts.head, {{page, {text}}}});
  };
  const std::string text = text_of(parts, page);
  const Reading reading = reading_of(text);
  if (reading.is_flawless()) return Remedy::good_copy;
  if (!text.empty()) to_set_aside_.push_back(text);
  const std::string backup_name = SaveStorage::backup_of(name() + "." + page);
  const std::string backup = storage_->read(backup_name).text.value_or("");
  if (reading_of(backup).is_flawless()) {
    parts.pages[page] = {backup};
    return Remedy::good_copy;
  }
  if (text.empty()) storage_->erase(backup_name);
  if (reading.refusal) parts.pages.erase(page);
  return Remedy::other_records;
}

void StoredSection::recover(std::vector<Trouble>& troubles) {
  Parts mended = known_;
  Trouble trouble{Trouble::Kind::missing, section_, mend_head(mended.head)};
  std::vector<std::string> pages = lost_pages();
  for (const auto& [page, stored] : known_.pages) pages.push_back(page);
  for (const std::string& page : pages) {
    if (mend_page(page, mended) != Remedy::good_copy && trouble.remedy == Remedy::good_copy)
      trouble.remedy = Remedy::other_records;
  }
  section_->load(mended);
  const bool has_unusable = !to_set_aside_.empty();
  if (has_unusable && !known_.head.empty()) trouble.kind = Trouble::Kind::damaged;
  store();
  trouble.was_set_aside = has_unusable && to_set_aside_.empty();
  troubles.push_back(trouble);
}

void StoredSection::store() {
  for (; !to_set_aside_.empty(); to_set_aside_.erase(to_set_aside_.begin())) {
    obstacle_ = storage_->set_aside(to_set_aside_.front());
    if (obstacle_ != Obstacle::none) return;
  }
  Parts next = section_->parts(known_.pages);
  Parts changed{next.head};
  for (const auto& [name, page] : next.pages) {
    if (page.text != text_of(known_, name)) changed.pages[name] = page;
  }
  obstacle_ = section_->check(changed).is_flawless() ? write_parts(*storage_, name(), known_, next)
                                                     : Obstacle::unreadable;
  if (obstacle_ != Obstacle::none) return;
  known_ = std::move(next);
  known_stamp_ = stamp();
}

}  // namespace tippstube
