#include "core/save/records.h"

#include "core/base/chance.h"
#include "core/base/typed_text.h"

namespace tippstube {
namespace {

constexpr std::int64_t items_a_page = 10;

void read_series(Archive& archive, const char* key, std::vector<std::string>& items, std::int64_t end,
                 const std::function<bool(const std::string&)>& is_good) {
  std::map<std::int64_t, std::string> found;
  std::optional<std::int64_t> number;
  std::string item;
  const auto read = [&](const char* id) {
    number = digits_value(std::string_view(id));
    archive.text(id, item);
    archive.require(id, [&] { return number && is_good(item); });
  };
  archive.read_records(key, read, [&] { found[*number] = item; });
  std::int64_t first = end;
  while (found.contains(first - 1)) --first;
  items.clear();
  for (; first < end; ++first) items.push_back(found[first]);
}

}  // namespace

std::string short_id(std::uint64_t bits) {
  constexpr int length = 10;
  std::string id;
  for (bits = Generator(bits).next(); id.size() < length; bits /= 16) id += "0123456789abcdef"[bits % 16];
  return id;
}

std::string page_by_hash(std::string_view id) { return short_id(hash_text(id)).substr(0, 2); }

void describe_series(Archive& archive, const char* key, std::vector<std::string>& items, std::int64_t end,
                     const std::function<bool(const std::string&)>& is_good) {
  if (archive.is_reading()) return read_series(archive, key, items, end, is_good);
  const std::int64_t first = end - std::ssize(items);
  for (std::int64_t from = std::max<std::int64_t>(first, 0); from < end;) {
    const std::int64_t page = from / items_a_page;
    const std::int64_t until = std::min(end, (page + 1) * items_a_page);
    archive.write_records(key, std::to_string(page), nullptr, [&] {
      for (std::int64_t number = from; number < until; ++number)
        archive.text(std::to_string(number).c_str(), items[number - first]);
    });
    from = until;
  }
}

}  // namespace tippstube
