#pragma once

#include <utility>
#include <variant>

namespace tippstube {

// What a move or a reader gives back: a value, or a typed reason why there is none.
template <class Value, class Refusal>
class [[nodiscard]] Result {
 public:
  Result(Value value) : held_(std::in_place_index<0>, std::move(value)) {}
  Result(Refusal refusal) : held_(std::in_place_index<1>, std::move(refusal)) {}

  explicit operator bool() const { return held_.index() == 0; }
  const Value& operator*() const { return std::get<0>(held_); }
  const Value* operator->() const { return &std::get<0>(held_); }
  const Refusal& refusal() const { return std::get<1>(held_); }

 private:
  std::variant<Value, Refusal> held_;
};

}  // namespace tippstube
