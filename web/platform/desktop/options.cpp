#include "web/platform/desktop/options.h"

#include <algorithm>
#include <array>

#include "core/profile/address.h"
#include "web/app/places.h"

namespace tippstube {
namespace {

constexpr std::array<std::string_view, 7> known_options{"game", "lang",     "seed",  "draws",
                                                        "link", "data-dir", "import"};

// Flags and addresses mean the same, so the flags are turned into an address and read as one.
std::string address_from(const Query& flags) {
  std::string link = find_value(flags, "link").value_or("");
  const std::size_t hash = std::min(link.find('#'), link.size());
  const auto game = find_value(flags, "game");
  const std::string fragment = game ? "#" + *game : link.substr(hash);
  link.resize(hash);
  Query added = flags;
  std::erase_if(added, [](const Parameter& flag) {
    return flag.name != "lang" && flag.name != "seed" && flag.name != "draws";
  });
  return link + (link.find('?') == std::string::npos ? "?" : "&") + query_text(added) + fragment;
}

std::optional<std::string> complaint_about(const AddressFault& fault) {
  switch (fault.part) {
    case AddressFault::Part::length:
      return "the options are longer than " + std::to_string(max_address_bytes) + " characters";
    case AddressFault::Part::game:
      if (std::ranges::count(places(), fault.value, &Place::id) > 0) return std::nullopt;
      return "there is no game called '" + fault.value + "'";
    case AddressFault::Part::lang:
      return "--lang must be de or en, not '" + fault.value + "'";
    case AddressFault::Part::draws:
      return "'" + fault.value + "' in --draws can't be drawn in this game";
    default:
      return std::nullopt;  // part of a link; the window tells of it
  }
}

}  // namespace

Result<Options, std::string> read_options(std::span<const std::string_view> words) {
  Query flags;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    if (word == "--help" || word == "-h") return Options{.wants_help = true};
    const std::size_t equals = word.find('=');
    const std::string name(word.starts_with("--") ? word.substr(0, equals).substr(2) : "");
    if (std::ranges::find(known_options, name) == known_options.end())
      return "unknown option '" + std::string(word) + "'";
    std::string_view value;
    if (equals != std::string_view::npos) {
      value = word.substr(equals + 1);
    } else if (++at < words.size()) {
      value = words[at];
    }
    if (value.empty()) return "--" + name + " needs a value";
    flags.push_back({name, std::string(value)});
  }
  Options options{address_from(flags), find_value(flags, "data-dir").value_or(""),
                  find_value(flags, "import").value_or("")};
  for (const AddressFault& fault : read_address(options.address).faults) {
    if (const auto complaint = complaint_about(fault)) return *complaint;
  }
  return options;
}

}  // namespace tippstube
