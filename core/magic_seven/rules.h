// Magic Seven: a wheel shows 1 to 7, uniformly and without memory. A 7 is followed by exactly one more spin.
// A field that holds n wins on n and on 7+n, and pays 6 divided by how many numbers it holds, stake included.
// The field 7 pays 6 times on 7+n and 12 times on 7+7, where it alone wins.
#pragma once

#include <array>
#include <initializer_list>
#include <span>

#include "core/base/money.h"

namespace tippstube::magic_seven {

inline constexpr int magic_number = 7;  // also the number of the wheel's sectors
inline constexpr int plain_numbers = magic_number - 1;
inline constexpr int outcome_count = plain_numbers + magic_number;
inline constexpr int total_weight = magic_number * magic_number;
inline constexpr int double_magic_multiple = 12;
inline constexpr Euros starting_balance = 100;
inline constexpr Euros max_balance = 1'000'000'000'000'000;

struct Outcome {
  int first = 1;
  int second = 0;  // 0 unless the first is the magic number

  constexpr bool is_magic() const { return first == magic_number; }
  constexpr int last() const { return is_magic() ? second : first; }
  constexpr int index() const { return is_magic() ? plain_numbers + second - 1 : first - 1; }
  // Its chance, in parts of total_weight.
  constexpr int weight() const { return is_magic() ? 1 : magic_number; }
  bool operator==(const Outcome&) const = default;
};

// 1 to 6, then 7+1 to 7+7.
inline constexpr auto outcomes = [] {
  std::array<Outcome, outcome_count> all{};
  for (int n = 1; n <= plain_numbers; ++n) all[n - 1] = {n, 0};
  for (int n = 1; n <= magic_number; ++n) all[plain_numbers + n - 1] = {magic_number, n};
  return all;
}();

// `Source` is a Chance in play and a bare Generator in simulations.
template <class Source>
constexpr Outcome spin_wheel(Source& source) {
  const int first = source.below(magic_number) + 1;
  return {first, first == magic_number ? source.below(magic_number) + 1 : 0};
}

// clang-format off
enum class Field {
  one, two, three, four, five, six, seven,
  small, medium, big, green, yellow, red, lower, upper, odd, even
};
// clang-format on

struct FieldRule {
  char key = 0;
  unsigned numbers = 0;  // bit n is set if it holds n
  int pays = 0;

  constexpr FieldRule(char field_key, std::initializer_list<int> held)
      : key(field_key), pays(plain_numbers / static_cast<int>(held.size())) {
    for (const int number : held) numbers |= 1U << number;
  }
};

inline constexpr auto field_rules = std::to_array<FieldRule>({
    {'1', {1}},
    {'2', {2}},
    {'3', {3}},
    {'4', {4}},
    {'5', {5}},
    {'6', {6}},
    {'7', {7}},
    {'s', {1, 2}},
    {'m', {3, 4}},
    {'b', {5, 6}},
    {'g', {1, 4}},
    {'y', {2, 5}},
    {'r', {3, 6}},
    {'l', {1, 2, 3}},
    {'u', {4, 5, 6}},
    {'o', {1, 3, 5}},
    {'e', {2, 4, 6}},
});
inline constexpr int field_count = static_cast<int>(field_rules.size());

inline constexpr auto fields = [] {
  std::array<Field, field_count> all{};
  for (int i = 0; i < field_count; ++i) all[i] = static_cast<Field>(i);
  return all;
}();

constexpr const FieldRule& rule_of(Field field) { return field_rules[static_cast<int>(field)]; }
constexpr bool holds(Field field, int number) { return ((rule_of(field).numbers >> number) & 1U) != 0; }

// What one euro on the field pays, stake included.
constexpr int multiple(Field field, Outcome outcome) {
  if (field != Field::seven) return holds(field, outcome.last()) ? rule_of(field).pays : 0;
  if (!outcome.is_magic()) return 0;
  return outcome.second == magic_number ? double_magic_multiple : rule_of(field).pays;
}

struct Bet {
  Field field = Field::one;
  Euros stake = 0;
  bool operator==(const Bet&) const = default;
};

constexpr Euros payout(Bet bet, Outcome outcome) { return bet.stake * multiple(bet.field, outcome); }

constexpr Euros total_payout(std::span<const Bet> bets, Outcome outcome) {
  Euros total = 0;
  for (const Bet bet : bets) total += payout(bet, outcome);
  return total;
}

constexpr Euros total_stake(std::span<const Bet> bets) {
  Euros total = 0;
  for (const Bet bet : bets) total += bet.stake;
  return total;
}

}  // namespace tippstube::magic_seven
