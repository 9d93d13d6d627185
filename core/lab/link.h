// A lab set-up in an address: ?lab=systems&start=100&goal=200&seed=abc#magic-seven
#pragma once

#include <optional>
#include <string>

#include "core/base/link_reader.h"
#include "core/lab/setup.h"

namespace tippstube::lab {

enum class Topic { prizes, tickets, fields, bets, systems, spins };
inline constexpr std::array<std::string_view, 6> topic_names{"prizes", "tickets", "fields",
                                                             "bets",   "systems", "spins"};
// In the order of TicketSetup::Span. A counted one is written as its number.
inline constexpr std::array<std::string_view, 3> span_names{"", "lifetime", "full-match"};

// The others belong to Magic Seven.
constexpr bool belongs_to_joker(Topic topic) { return topic <= Topic::tickets; }

struct Link {
  Topic topic = Topic::tickets;
  std::optional<std::string> seed{};
  TicketSetup tickets{};
  SystemSetup systems{};
  bool operator==(const Link&) const = default;
};

// By Quantity.
inline constexpr std::array<std::string_view, 5> quantity_names{"start", "goal", "stake", "attempts",
                                                                "tickets"};
// The name of the fault for a start that is not below the goal.
inline constexpr std::string_view impossible_order = "order";

bool asks_for_lab(const Query& query);

// What is missing keeps its default. One bad value spoils the whole, or a class would see different runs.
Result<Link, LinkFault> read_link(const Query& query);

// Spells out all that the topic uses, so that the link outlasts a change of defaults.
Query link_query(const Link& link);

}  // namespace tippstube::lab
