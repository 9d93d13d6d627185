#include "web/shell/router.h"

#include <algorithm>

#include "core/typed_text.h"
#include "web/text/links.h"

namespace tippstube {

std::string Screen::script_draws(const std::string& draws) { return excerpt(draws); }

Router::Router(Platform& platform, std::span<const Place> places, std::string_view address)
    : platform_(platform), places_(places), opening_(read(address)) {
  // Scripted draws belong to one place. Beside another, the address names it.
  draws_place_ = find_value(opening_.query, "for").value_or(std::string(place_of_opening()));
}

MendedLink Router::read(std::string_view address) const {
  std::vector<std::string_view> ids(places_.size());
  std::ranges::transform(places_, ids.begin(), &Place::id);
  return mend_link(address, ids);
}

std::optional<std::string> Router::draws_for(std::string_view place) const {
  return place == draws_place_ ? find_value(opening_.query, "draws") : std::nullopt;
}

std::size_t Router::index_of(std::string_view place) const {
  return (std::ranges::find(places_, place, &Place::id) - places_.begin()) % places_.size();
}

std::string_view Router::place_of_opening() const {
  if (!opening_.place.empty()) return opening_.place;
  const auto is_there = [&](std::string_view name) { return find_value(opening_.query, name).has_value(); };
  const auto place = std::find_if(places_.rbegin(), places_.rend(), [&](const Place& each) {
    return std::ranges::any_of(each.address_names, is_there);
  });
  return place == places_.rend() ? "" : place->id;
}

void Router::open_places(Services& services) {
  voice_ = &services.voice;
  for (const Place& place : places_) entries_.push_back({&place, place.open(services)});
}


void Router::start(std::string_view last_place) {
  report_faults(opening_);
  shown_ = index_of(place_of_opening().empty() ? last_place : place_of_opening());
  follow(opening_.query);
  script_draws();
  screen().set_shown(true);
}

void Router::report_faults(const MendedLink& link) {
  if (link.is_too_long) voice_->warn(voice_->say(text::link_too_long, {max_link_bytes}));
  if (!link.unknown_place.empty())
    voice_->warn(voice_->say(text::no_such_place, {excerpt(link.unknown_place)}));
  if (const auto tag = find_value(link.query, "lang"); tag && !read_language(*tag))
    voice_->warn(voice_->say(text::not_one_of, {std::string("lang"), excerpt(*tag), std::string("de, en")}));
  if (find_value(link.query, "seed") == "") voice_->warn(voice_->say(text::empty_seed));
}

void Router::script_draws() {
  const auto draws = find_value(opening_.query, "draws");
  if (!draws) return;
  const std::string bad_draw = entries_[index_of(draws_place_)].screen->script_draws(*draws);
  if (bad_draw.empty() && !draws->empty()) return;
  draws_place_.clear();
  voice_->warn(voice_->say(text::bad_draw, {bad_draw}));
}

void Router::follow(const Query& link) {
  for (const Entry& entry : entries_) entry.screen->follow(link);
}

void Router::show(std::size_t index) {
  on_leaving();
  screen().set_shown(false);
  shown_ = index;
  screen().set_shown(true);
  on_arrival();
}

void Router::go(std::string_view place) {
  if (index_of(place) == shown_) return;
  adds_to_history_ = true;
  show(index_of(place));
}

// Only the place counts: an older query would lead back to rules or a board that the player has left.
void Router::navigated(std::string_view address) {
  const MendedLink link = read(address);
  if (link.is_practice && !opening_.is_practice) return platform_.restart(std::string(address));
  written_.clear();
  if (!link.place.empty() && index_of(link.place) != shown_) show(index_of(link.place));
  report_faults({.unknown_place = link.unknown_place});
}

void Router::end_practice() { platform_.restart("#" + std::string(place().id)); }

Query Router::practice_parts() const {
  if (!opening_.is_practice) return {};
  Query parts;
  if (const auto draws = draws_for(draws_place_); draws && !draws_place_.empty()) {
    parts.push_back({"draws", *draws});
    if (draws_place_ != place().id) parts.push_back({"for", draws_place_});
  }
  const std::string seed = find_value(opening_.query, "seed").value_or("");
  if (!seed.empty() || parts.empty()) parts.push_back({"seed", seed.empty() ? "practice" : seed});
  return parts;
}

void Router::write_address(std::optional<Language> language) {
  Query query = practice_parts();
  if (language)
    query.insert(query.begin(), {"lang", std::string(language_names[static_cast<int>(*language)])});
  for (const Entry& entry : entries_) {
    for (const Parameter& part : entry.screen->address_parts(entry.place == &place())) {
      std::erase_if(query, [&](const Parameter& earlier) { return earlier.name == part.name; });
      query.push_back(part);
    }
  }
  const std::string address = (query.empty() ? "" : "?" + query_text(query)) + "#" + std::string(place().id);
  if (std::exchange(written_, address) != address) platform_.set_address(address, adds_to_history_);
  adds_to_history_ = false;
}

std::string Router::link_to(const Query& query, std::string_view place) const {
  return platform_.link_base() + "?" + query_text(query) + "#" + std::string(place);
}

}  // namespace tippstube
