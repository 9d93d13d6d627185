// A section as it is stored: a small head, and its records on pages. So a move writes only what it has
// changed.
#pragma once

#include <map>
#include <memory>
#include <string>

namespace tippstube {

struct StoredPage {
  std::string text{};                    // a JSON object of records by their ids
  std::shared_ptr<const void> source{};  // what it was written from. While that stays, so does the text
};

// By "KEY.PAGE", where KEY holds those records in the whole section.
using StoredPages = std::map<std::string, StoredPage>;

struct Parts {
  std::string head{};  // a whole section will do too
  StoredPages pages{};
};

}  // namespace tippstube
