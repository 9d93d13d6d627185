#include "core/lab/link.h"

#include "core/base/typed_text.h"
#include "core/joker/link.h"
#include "core/magic_seven/input.h"

namespace tippstube::lab {
namespace {

using magic_seven::system_names;
using Span = TicketSetup::Span;

std::optional<decltype(SystemSetup::compares)> read_systems(std::string_view text) {
  decltype(SystemSetup::compares) compares{};
  for (const std::string_view name : split(text, ',')) {
    const auto index = named<int>(system_names, name);
    if (!index) return std::nullopt;
    compares[*index] = true;
  }
  return compares;
}

std::string field_keys() {
  std::string keys;
  for (const magic_seven::FieldRule& rule : magic_seven::field_rules) keys += {' ', rule.key};
  return keys.substr(1);
}

void read_setup(LinkReader& link, SystemSetup& setup) {
  const auto take = [&](Quantity quantity) {
    const auto read = [quantity](std::string_view text) { return read_quantity(quantity, text); };
    std::int64_t& number = setup.number(quantity);
    number = link.take(quantity_names[static_cast<int>(quantity)], read).value_or(number);
  };
  take(Quantity::goal);
  if (setup.start >= setup.goal) setup.start = setup.goal / 2;  // unless the link names one
  take(Quantity::start);
  setup.bet.field = link.take("field", magic_seven::read_field, field_keys()).value_or(setup.bet.field);
  take(Quantity::stake);
  setup.compares = link.take("systems", read_systems, listed(system_names)).value_or(setup.compares);
  take(Quantity::attempts);
  if (setup.start >= setup.goal) link.refuse({std::string(impossible_order)});
}

std::optional<TicketSetup> read_tickets(std::string_view text) {
  if (const auto count = read_quantity(Quantity::tickets, text)) return {{{}, Span::counted, *count}};
  const auto span = named<Span>(span_names, text);
  if (!span || *span == Span::counted) return std::nullopt;
  return TicketSetup{.span = *span};
}

void read_setup(LinkReader& link, TicketSetup& setup) {
  setup = link.take("tickets", read_tickets, listed(span_names)).value_or(setup);
  setup.rules = joker::read_rules(link, setup.rules);
}

void add_setup(Query& query, const SystemSetup& setup) {
  std::string compared;
  for (std::size_t i = 0; i < system_names.size(); ++i) {
    if (setup.compares[i]) compared.append(compared.empty() ? "" : ",").append(system_names[i]);
  }
  query.push_back({"start", std::to_string(setup.start)});
  query.push_back({"goal", std::to_string(setup.goal)});
  query.push_back({"field", {rule_of(setup.bet.field).key}});
  query.push_back({"stake", std::to_string(setup.bet.stake)});
  query.push_back({"systems", compared});
  query.push_back({"attempts", std::to_string(setup.attempts)});
}

void add_setup(Query& query, const TicketSetup& setup) {
  const std::string span(span_names[static_cast<int>(setup.span)]);
  for (const Parameter& part : joker::parts_of(setup.rules)) query.push_back(part);
  query.push_back({"tickets", span.empty() ? std::to_string(setup.tickets) : span});
}

}  // namespace

bool asks_for_lab(const Query& query) { return find_value(query, "lab").has_value(); }

Result<Link, LinkFault> read_link(const Query& query) {
  LinkReader reader(query);
  Link link;
  link.topic = reader.choice<Topic>("lab", topic_names).value_or(link.topic);
  link.seed = reader.take("seed", [](const std::string& text) {
    return is_valid_seed(text) ? std::optional(text) : std::nullopt;
  });
  if (belongs_to_joker(link.topic)) read_setup(reader, link.tickets);
  if (link.topic == Topic::systems) read_setup(reader, link.systems);
  if (!reader.faults().empty()) return reader.faults().front();
  return link;
}

Query link_query(const Link& link) {
  Query query{{"lab", std::string(topic_names[static_cast<int>(link.topic)])}};
  if (belongs_to_joker(link.topic)) add_setup(query, link.tickets);
  if (link.topic == Topic::systems) add_setup(query, link.systems);
  if (link.seed) query.push_back({"seed", *link.seed});
  return query;
}

}  // namespace tippstube::lab
