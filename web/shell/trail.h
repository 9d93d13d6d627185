// The way that the player has come: places and their pages, with the panels on top. The browser's history
// mirrors it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/query.h"

namespace tippstube {

struct Stop {
  std::string place{};
  std::string page{};  // its kind. Two puzzles in a row are one stop
  Query link{};        // which leads back to it
  std::string address{};

  bool is_same_page(const Stop& other) const { return place == other.place && page == other.page; }
};

struct Trail {
  // Fewer than a browser keeps. From there on, a stop takes the last one's place.
  static constexpr std::size_t most_stops = 40;

  std::vector<Stop> stops{};
  std::size_t panels = 0;

  // A line for each entry of the history, as a query that has its `address`.
  std::string text(const std::string& address) const;
  static Trail read(std::string_view text);

  const Stop* beneath() const { return stops.size() > 1 ? &stops[stops.size() - 2] : nullptr; }
};

}  // namespace tippstube
