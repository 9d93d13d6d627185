#include "web/kit/coach/workings.h"

#include "web/kit/coach/phrases.h"

namespace tippstube::working {

Source of_guess(const std::vector<Answer>& answers, std::optional<std::int64_t> total) {
  return {[answers, total](const Locale& say, int) {
    int codes = 0;
    for (const Answer& answer : answers) codes += answer.codes;
    Fork fork{say(text::answer)};
    for (const Answer& answer : answers)
      fork.ends.push_back(
          {answer.pins, {answer.codes, codes}, answer.solves ? 0.0 : answer.codes, answer.solves});
    std::string remark = say(text::codes_left_on_average);
    if (total)
      remark +=
          " " + say(text::guesses_add_up, {codes, *total, say.decimal(Fraction{*total, codes}.value(), 2)});
    return Working{say(text::split_question, {codes}), {fork},      say(text::event_solved),
                   say(text::codes_left_axis),         Unit::count, remark};
  }};
}

}  // namespace tippstube::working
