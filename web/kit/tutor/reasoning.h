// A step of Mastermind reasoning, as a patient friend would say it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/mastermind/reasoning/objection.h"
#include "core/mastermind/reasoning/step.h"
#include "web/text/locale.h"

namespace tippstube::text {

struct Paragraph {
  std::string text;
  int depth = 0;  // the suppositions that it stands under
};

struct Explanation {
  std::string title;
  std::string look;                    // where to look; it names no colour of the result
  std::vector<Paragraph> deduction{};  // one, or for a supposition one more for each link and for the end

  std::string whole_deduction() const;
};

Explanation explanation_of(const Locale& say, mastermind::Shape shape,
                           std::span<const mastermind::Turn> turns, const mastermind::Step& step);

// What a course calls it.
std::string technique_name(const Locale& say, mastermind::Rule rule);

// "If this were the code, row 1 would show three black pins."
std::string objection_text(const Locale& say, const mastermind::Objection& objection);

}  // namespace tippstube::text
