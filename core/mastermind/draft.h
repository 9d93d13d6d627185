// The row being put together. It takes any character and more than fit, so that a mistake is shown and
// refused by name rather than dropped.
#pragma once

#include <optional>
#include <string>

#include "core/base/typed_text.h"
#include "core/base/unicode.h"
#include "core/mastermind/input.h"
#include "core/save/archive.h"

namespace tippstube::mastermind {

class Draft {
 public:
  static constexpr char32_t empty = 0;

  explicit Draft(int pegs = 0) : holes_(pegs, empty) {}

  int size() const { return static_cast<int>(holes_.size()); }
  char32_t at(int hole) const { return holes_[hole]; }
  const std::u32string& surplus() const { return surplus_; }
  int cursor() const { return cursor_; }  // size() once the row is full
  bool is_held(int hole) const { return ((held_ >> hole) & 1U) != 0; }
  // For a tap, which can't be a typing error, and so leaves a full row as it is.
  bool has_room() const { return cursor_ < size() || (is_suggestion_ && !is_copy_); }
  std::string text() const;
  // Why no further peg can make a code of it.
  std::optional<GuessRefusal> hopeless(Shape shape) const;
  void describe(Archive& archive);
  bool operator==(const Draft&) const = default;

  void type(char32_t character);
  void erase();
  void choose(int hole);
  void move_cursor(int by);
  void cycle_colour(int by, int colours);
  void put(int hole, char32_t character);
  void swap(int hole, int other);
  void set(std::u32string_view characters);
  // Typing into a row that was filled in for the player starts it anew.
  void suggest(const Code& code);
  // Likewise, but a tap leaves it standing.
  void copy(const Code& code);
  void clear();
  void keep_held();

  // The chosen peg, or else the one placed last.
  std::optional<int> peg_in_hand() const;
  void toggle_hold(int hole) { held_ ^= 1U << hole; }

 private:
  void go_to_free_hole(int from);

  std::u32string holes_;
  std::u32string surplus_;
  int cursor_ = 0;
  unsigned held_ = 0;
  bool is_suggestion_ = false;
  bool is_copy_ = false;
};

}  // namespace tippstube::mastermind
