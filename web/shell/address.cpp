#include "web/shell/address.h"

#include <algorithm>

#include "web/text/links.h"

namespace tippstube {

MendedLink read_address(std::span<const Place> places, std::string_view address) {
  std::vector<std::string_view> fragments(places.size());
  std::ranges::transform(places, fragments.begin(), &Place::fragment);
  return mend_link(address, fragments);
}

std::string_view fragment_of(std::span<const Place> places, const MendedLink& link) {
  const auto is_there = [&](std::string_view name) { return find_value(link.query, name).has_value(); };
  const auto place = std::find_if(places.rbegin(), places.rend(), [&](const Place& each) {
    return link.place.empty() ? std::ranges::any_of(each.address_names, is_there) : each.id == link.place;
  });
  return place == places.rend() ? "" : place->fragment();
}

Draws read_draws(const Place& place, const Query& link, std::string_view draws) {
  return place.read_draws != nullptr ? place.read_draws(link, draws) : excerpt(draws);
}

std::optional<LinkedDraws> draws_of(std::span<const Place> places, const MendedLink& link) {
  const auto draws = find_value(link.query, "draws");
  if (!draws) return std::nullopt;
  const std::string id = find_value(link.query, "for").value_or(std::string(fragment_of(places, link)));
  const auto named = std::ranges::find(places, id, &Place::id);
  const Place& place = named != places.end() ? *named : places.front();
  return LinkedDraws{&place, read_draws(place, link.query, *draws)};
}

std::string word_fault(const Locale& say, const LinkFault& fault) {
  return say(text::not_one_of, {fault.name, fault.value, fault.allowed});
}

}  // namespace tippstube
