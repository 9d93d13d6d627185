#include "web/platform/desktop/options.h"

#include <algorithm>
#include <array>

#include "core/base/typed_text.h"
#include "web/app/app.h"
#include "web/shell/address.h"

namespace tippstube {
namespace {

constexpr auto playing_options =
    std::to_array<std::string_view>({"game", "lang", "seed", "draws", "link", "import", "record"});
constexpr auto replaying_options = std::to_array<std::string_view>({"replay", "until", "headless"});

bool is_among(std::span<const std::string_view> options, std::string_view name) {
  return std::ranges::find(options, name) != options.end();
}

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

// Only about what a flag can cause. The window tells of the other parts of a link.
std::optional<std::string> complaint_about(const MendedLink& link) {
  if (link.is_too_long)
    return "the options are longer than " + std::to_string(max_link_bytes) + " characters";
  if (!link.unknown_place.empty()) return "there is no game called '" + excerpt(link.unknown_place) + "'";
  if (const auto tag = find_value(link.query, "lang"); tag && !read_language(*tag))
    return "--lang must be de or en, not '" + excerpt(*tag) + "'";
  if (const auto linked = draws_of(app().places, link); linked && !linked->draws)
    return "'" + linked->draws.refusal() + "' in --draws can't be drawn in this game";
  return std::nullopt;
}

std::optional<std::string> complaint_about(const Parameter& flag, bool replays) {
  if (replays && is_among(playing_options, flag.name))
    return "--" + flag.name + " can't go with --replay, which repeats a run as it was";
  if (!replays && is_among(replaying_options, flag.name)) return "--" + flag.name + " needs --replay";
  if (flag.name == "until" && !digits_value(flag.value))
    return "--until must be the number of a step, not '" + flag.value + "'";
  return std::nullopt;
}

Result<Options, std::string> options_from(const Query& flags) {
  const auto text = [&](std::string_view name) { return find_value(flags, name).value_or(""); };
  for (const Parameter& flag : flags) {
    if (const auto complaint = complaint_about(flag, !text("replay").empty())) return *complaint;
  }
  const Options options{.address = address_from(flags),
                        .data_dir = text("data-dir"),
                        .import_file = text("import"),
                        .record_file = text("record"),
                        .replay_file = text("replay"),
                        .until = digits_value(text("until")),
                        .is_headless = find_value(flags, "headless").has_value()};
  if (const auto complaint = complaint_about(read_address(app().places, options.address))) return *complaint;
  return options;
}

}  // namespace

Result<Options, std::string> read_options(std::span<const std::string_view> words) {
  Query flags;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    if (word == "--help" || word == "-h") return Options{.wants_help = true};
    const std::size_t equals = word.find('=');
    const std::string name(word.starts_with("--") ? word.substr(0, equals).substr(2) : "");
    if (name != "data-dir" && !is_among(playing_options, name) && !is_among(replaying_options, name))
      return "unknown option '" + std::string(word) + "'";
    if (name == "headless") {
      if (equals != std::string_view::npos) return std::string("--headless takes no value");
      flags.push_back({name, ""});
      continue;
    }
    std::string_view value;
    if (equals != std::string_view::npos) {
      value = word.substr(equals + 1);
    } else if (++at < words.size()) {
      value = words[at];
    }
    if (value.empty()) return "--" + name + " needs a value";
    flags.push_back({name, std::string(value)});
  }
  return options_from(flags);
}

}  // namespace tippstube
