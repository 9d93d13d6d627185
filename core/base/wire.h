// Carries a job's request and reply between two builds of the same release, as text.
// A struct takes part through `template <class Wire> void carry(Wire& wire, Struct& value)`,
// which calls wire(member, member, ...). The same function serves both directions.
#pragma once

#include <bit>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace tippstube {

template <bool Reads>
class BasicWire {
 public:
  explicit BasicWire(std::string_view message = {}) : unread_(message) {}

  template <class... Values>
  void operator()(Values&... values) {
    (pass(values), ...);
  }

  const std::string& message() const { return written_; }

 private:
  template <class Value>
  void pass(Value& value) {
    if constexpr (std::is_same_v<Value, double>) {
      value = std::bit_cast<double>(word(std::bit_cast<std::int64_t>(value)));
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      value = static_cast<Value>(word(static_cast<std::int64_t>(value)));
    } else if constexpr (requires { value.data(); }) {  // a vector, string or array
      if constexpr (requires { value.resize(0); })
        value.resize(word(static_cast<std::int64_t>(value.size())));
      for (auto& item : value) pass(item);
    } else {
      carry(*this, value);
    }
  }

  std::int64_t word(std::int64_t value) {
    if constexpr (Reads) {
      const char* end = std::from_chars(unread_.data(), unread_.data() + unread_.size(), value).ptr;
      unread_.remove_prefix(std::min<std::size_t>(end - unread_.data() + 1, unread_.size()));
    } else {
      written_ += std::to_string(value) + ' ';
    }
    return value;
  }

  std::string_view unread_;
  std::string written_;
};

template <class... Values>
std::string to_wire(Values... values) {
  BasicWire<false> wire;
  wire(values...);
  return wire.message();
}

// A job is a struct with a `static constexpr kind`, a type `Reply`, and a `carry` for both.
template <class Job>
std::string job_request(const Job& job) {
  return to_wire(Job::kind, job);
}

template <class Value>
Value from_wire(std::string_view message) {
  Value value{};
  BasicWire<true> wire(message);
  wire(value);
  return value;
}

}  // namespace tippstube
