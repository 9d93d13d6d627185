// The one reader of a link's parts. Each game says which parts it has, in its own folder.
#pragma once

#include <functional>

#include "core/base/chance.h"
#include "core/base/names.h"
#include "core/base/query.h"
#include "core/base/result.h"
#include "core/base/typed_text.h"

namespace tippstube {

// "a, b, c" and "2–6", for LinkFault::allowed.
std::string listed(std::span<const std::string_view> names);
std::string range_text(int least, int most);

struct LinkFault {
  std::string name;
  std::string value{};    // its beginning
  std::string allowed{};  // such as "2–6", where a short list says it
  bool operator==(const LinkFault&) const = default;
};

// A bad value is left out and listed among the faults. A name that nobody asks for is no fault: mail and chat
// apps add their own.
class LinkReader {
 public:
  explicit LinkReader(Query link) : link_(std::move(link)) {}

  bool has(std::string_view name) const { return find_value(link_, name).has_value(); }

  // `read` gives an optional. Nothing if the part is missing or bad.
  template <class Read>
  auto take(std::string_view name, Read read, const std::string& allowed = {})
      -> decltype(read(std::string())) {
    const std::optional<std::string> text = find_value(link_, name);
    if (!text) return std::nullopt;
    auto value = read(*text);
    if (!value) refuse({std::string(name), excerpt(*text), allowed});
    return value;
  }

  template <class Enum>
  std::optional<Enum> choice(std::string_view name, std::span<const std::string_view> names) {
    return take(name, [names](std::string_view text) { return named<Enum>(names, text); }, listed(names));
  }

  std::optional<int> number(std::string_view name, int least, int most);

  // Also for a rule that spans several parts.
  void refuse(LinkFault fault) { faults_.push_back(std::move(fault)); }
  const std::vector<LinkFault>& faults() const { return faults_; }

 private:
  Query link_;
  std::vector<LinkFault> faults_;
};

std::optional<int> number_within(std::string_view text, int least, int most);

// A link's draws, or the one that can't be drawn. Only some of them would show a class other results than
// were meant, so a bad one spoils them all.
using Draws = Result<Script, std::string>;
Draws read_script(std::string_view draws, int bound,
                  const std::function<std::optional<int>(std::string_view)>& read_one);

}  // namespace tippstube
