// The name=value pairs of an address.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tippstube {

struct Parameter {
  std::string name;
  std::string value;
  bool operator==(const Parameter&) const = default;
};

using Query = std::vector<Parameter>;

// Undoes percent-encoding, and reads + as a space. A broken escape stays as it is.
std::string percent_decoded(std::string_view text);

// "a=1&b=2", without the question mark.
Query read_query(std::string_view text);
std::string query_text(const Query& query);

// The last one wins.
std::optional<std::string> find_value(const Query& query, std::string_view name);

}  // namespace tippstube
