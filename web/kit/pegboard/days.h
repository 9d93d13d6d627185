// How the lobby and the panels word anything daily.
#pragma once

#include <string>

#include "core/base/days.h"
#include "web/kit/pegboard/phrases.h"
#include "web/text/locale.h"

namespace tippstube {

// `result` says more about a finished day than its state does, such as "4/10".
inline std::string word_day(const Locale& say, const DayStanding& standing, const std::string& result = {}) {
  const std::string streak = standing.streak > 0 ? say(text::streak_is, {standing.streak}) : "";
  return joined({result.empty() ? say(text::day_states[static_cast<int>(standing.today)]) : result,
                 standing.is_yesterday_open ? say(text::yesterday_open) : streak},
                " · ");
}

}  // namespace tippstube
