// Facts with ids, which merge by their union.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "core/base/money.h"
#include "core/save/archive.h"

namespace tippstube {

// Ten hexadecimal digits, for an id that is made of a hash or of entropy.
std::string short_id(std::uint64_t bits);
// One of 256 pages.
std::string page_by_hash(std::string_view id);

// `Record` is a plain struct with a `std::string id`, an operator== and:
//   void describe(Archive&, const char* key);    void merge(const Record& other);
// With `static std::string page_of(id)`, it says which records are stored together.
// Copies share their pages, so that a move costs no more in a save of ten years.
template <class Record>
class Records {
 public:
  const Record* find(const std::string& id) const {
    const auto page = pages_.find(page_of(id));
    if (page == pages_.end()) return nullptr;
    const auto record = std::ranges::lower_bound(*page->second, id, {}, &Record::id);
    return record != page->second->end() && record->id == id ? &*record : nullptr;
  }

  // They hold until the next change.
  std::vector<const Record*> all() const {
    std::vector<const Record*> records;
    for (const auto& [name, page] : pages_) {
      for (const Record& record : *page) records.push_back(&record);
    }
    return records;
  }

  // In place of the one with its id.
  void put(Record record) {
    if (const Record* known = find(record.id); known != nullptr && *known == record) return;
    Page& page = page_to_change(record.id);
    auto at = std::ranges::lower_bound(page, record.id, {}, &Record::id);
    if (at == page.end() || at->id != record.id) at = page.emplace(at);
    *at = std::move(record);
  }

  // Merged with the one that has its id.
  void add(const Record& record) {
    const Record* known = find(record.id);
    Record both = known != nullptr ? *known : record;
    if (known != nullptr) both.merge(record);
    put(std::move(both));
  }

  void erase(const std::string& id) {
    Page& page = page_to_change(id);
    std::erase_if(page, [&](const Record& record) { return record.id == id; });
    if (page.empty()) pages_.erase(page_of(id));
  }

  void merge(const Records& other) {
    for (const Record* record : other.all()) add(*record);
  }

  void describe(Archive& archive, const char* key) {
    if (archive.is_reading()) return read(archive, key);
    for (const auto& [name, page] : pages_) {
      archive.write_records(key, name, page, [&archive, &records = *page] {
        for (Record record : records) record.describe(archive, record.id.c_str());
      });
    }
  }

  // The rest is for records of which only the newest are kept. They have an `order`, which rises.
  std::vector<const Record*> oldest_first() const {
    std::vector<const Record*> records = all();
    std::ranges::sort(records, {}, [](const Record* record) { return std::tie(record->order, record->id); });
    return records;
  }

  // The newest keeps its order, so that it changes only if its content does.
  void put_newest(Record record, std::size_t most) {
    const std::vector<const Record*> records = oldest_first();
    record.order = records.empty() ? 1 : records.back()->order + (records.back()->id == record.id ? 0 : 1);
    put(std::move(record));
    keep_newest(most);
  }

  void keep_newest(std::size_t most) {
    std::vector<std::string> ids;
    for (const Record* record : oldest_first()) ids.push_back(record->id);
    for (std::size_t old = 0; old + most < ids.size(); ++old) erase(ids[old]);
  }

 private:
  using Page = std::vector<Record>;  // by id

  static std::string page_of(const std::string& id) {
    if constexpr (requires { Record::page_of(id); }) {
      return Record::page_of(id);
    } else {
      return page_by_hash(id);
    }
  }

  Page& page_to_change(const std::string& id) {
    std::shared_ptr<Page>& page = pages_[page_of(id)];
    if (page.use_count() != 1) page = page ? std::make_shared<Page>(*page) : std::make_shared<Page>();
    return *page;
  }

  void read(Archive& archive, const char* key) {
    pages_.clear();
    Record record;
    const auto read_one = [&](const char* id) {
      record = {id};
      record.describe(archive, id);
    };
    archive.read_records(key, read_one, [&] { page_to_change(record.id).push_back(std::move(record)); });
  }

  std::map<std::string, std::shared_ptr<Page>> pages_;
};

// The last items of a long list, as records by their numbers. `end` is the number that the next will get.
// Reading takes those after the last gap, of the ones that `is_good`.
void describe_series(Archive& archive, const char* key, std::vector<std::string>& items, std::int64_t end,
                     const std::function<bool(const std::string&)>& is_good);

}  // namespace tippstube
