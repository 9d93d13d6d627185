// The commands of tippstube-calc. Each gives its line of name=value pairs, or says what is wrong with the
// call.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/result.h"

namespace tippstube::calc {

struct BadCall {
  std::string message;
};

using Arguments = std::span<const std::string_view>;  // those after the command's name
using Answer = Result<std::string, BadCall>;

std::string quoted(std::string_view text);
Result<int, BadCall> read_number(const std::string& name, std::string_view text, int least, int most);

Answer solve(Arguments arguments);
Answer explain(Arguments arguments);  // a line for each step
Answer puzzle(Arguments arguments);
Answer reasoning(Arguments arguments);
Answer reach(Arguments arguments);
Answer simulate(Arguments arguments);
Answer tickets(Arguments arguments);
Answer signature(Arguments arguments);

}  // namespace tippstube::calc
