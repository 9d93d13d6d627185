#include "core/mastermind/draft.h"

#include <algorithm>

#include "core/base/typed_text.h"
#include "core/base/unicode.h"
#include "core/mastermind/input.h"

namespace tippstube::mastermind {

std::string Draft::text() const {
  std::u32string characters = holes_ + surplus_;
  std::erase(characters, empty);
  return encode_utf8(characters);
}

void Draft::describe(Archive& archive) {
  const auto characters = [&](const char* key, std::u32string& text, std::size_t most) {
    constexpr int last_character = 0x10FFFF;
    std::vector<int> codes(text.begin(), text.end());
    archive.list(key, codes, most,
                 [&](int& code) { archive.number(Archive::item, code, 0, last_character); });
    text.assign(codes.begin(), codes.end());
  };
  characters("holes", holes_, max_pegs);
  characters("surplus", surplus_, max_input_length);
  archive.number("cursor", cursor_, 0, size());
  archive.number("held", held_, 0, (1 << size()) - 1);
  archive.flag("suggested", is_suggestion_);
  archive.flag("copied", is_copy_);
}

void Draft::go_to_free_hole(int from) {
  const std::size_t ahead = holes_.find(empty, from);
  cursor_ =
      static_cast<int>(std::min(ahead != std::u32string::npos ? ahead : holes_.find(empty), holes_.size()));
  is_suggestion_ = is_copy_ = false;
}

void Draft::type(char32_t character) {
  if (is_suggestion_) clear();
  if (cursor_ < size()) return put(cursor_, character);
  if (surplus_.size() < max_input_length) surplus_ += character;
}

std::optional<GuessRefusal> Draft::hopeless(Shape shape) const {
  using enum GuessRefusal::Cause;
  const auto code = read_code(shape, text());
  if (code || (code.refusal().cause != too_long && code.refusal().cause != not_a_colour)) return std::nullopt;
  return code.refusal();
}

void Draft::put(int hole, char32_t character) {
  holes_[hole] = character;
  if (character == empty) held_ &= ~(1U << hole);
  go_to_free_hole(hole);
}

void Draft::swap(int hole, int other) {
  const char32_t displaced = holes_[other];
  put(other, holes_[hole]);
  put(hole, displaced);
}

std::optional<int> Draft::peg_in_hand() const {
  for (int back = 0; back <= size(); ++back) {
    const int hole = (cursor_ - back + size() + 1) % (size() + 1);
    if (hole < size() && holes_[hole] != empty) return hole;
  }
  return std::nullopt;
}

void Draft::erase() {
  if (!surplus_.empty()) return surplus_.pop_back();
  // Held pegs are passed over, unless one is chosen or nothing else is left.
  for (int hole = std::min(cursor_, size() - 1); hole >= 0; --hole) {
    if (holes_[hole] != empty && (!is_held(hole) || hole == cursor_)) return put(hole, empty);
  }
  if (const auto hole = peg_in_hand()) put(*hole, empty);
}

void Draft::choose(int hole) {
  cursor_ = std::clamp(hole, 0, size() - 1);
  is_suggestion_ = is_copy_ = false;
}

void Draft::move_cursor(int by) { choose(cursor_ + by); }

void Draft::cycle_colour(int by, int colours) {
  choose(cursor_);
  const int present = read_colour({size(), colours}, holes_[cursor_]).value_or(by > 0 ? -1 : 0);
  holes_[cursor_] = colour_digit((present + by + colours) % colours);
}

void Draft::set(std::u32string_view characters) {
  clear();
  for (const char32_t character : characters) {
    if (!is_separator(character)) type(character);
  }
}

void Draft::suggest(const Code& code) {
  set(decode_utf8(code_text(code)));
  is_suggestion_ = true;
}

void Draft::copy(const Code& code) {
  suggest(code);
  is_copy_ = true;
}

void Draft::clear() { *this = Draft(size()); }

void Draft::keep_held() {
  for (int hole = 0; hole < size(); ++hole) {
    if (!is_held(hole)) holes_[hole] = empty;
  }
  go_to_free_hole(0);
}

}  // namespace tippstube::mastermind
