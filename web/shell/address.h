// What an address asks of the places, before any of them is open.
#pragma once

#include "core/base/link.h"
#include "web/shell/place.h"

namespace tippstube {

MendedLink read_address(std::span<const Place> places, std::string_view address);

// The fragment that it names or that its parts lead to. Empty if there is none.
std::string_view fragment_of(std::span<const Place> places, const MendedLink& link);

// Scripted draws belong to one place. Beside another, the address names it.
struct LinkedDraws {
  const Place* place;
  Draws draws;
};
std::optional<LinkedDraws> draws_of(std::span<const Place> places, const MendedLink& link);

Draws read_draws(const Place& place, const Query& link, std::string_view draws);

// For a value that is not among those allowed.
std::string word_fault(const Locale& say, const LinkFault& fault);

}  // namespace tippstube
