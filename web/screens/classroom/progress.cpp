#include "web/screens/classroom/progress.h"

#include <algorithm>

#include "core/typed_text.h"
#include "web/screens/classroom/question.h"
#include "web/text/classroom.h"

namespace tippstube::classroom {
namespace {

using namespace lessons;

constexpr int quoted_length = 16;
constexpr int most_steps = 99;  // each view keeps the step within its own
constexpr std::array<std::string_view, 3> part_names{"pupil", "alone", "projector"};

std::string listed(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text.append(text.empty() ? "" : "-").append(std::to_string(number));
  return text;
}

std::optional<std::vector<int>> read_list(std::string_view text, int least, int most) {
  std::vector<int> numbers;
  for (const std::string_view part : split(text, '-')) {
    const std::int64_t number = digits_value(part).value_or(-1);
    if (number < least || number > most) return std::nullopt;
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

class Reader {
 public:
  Reader(const Locale& say, const Query& link) : say_(say), link_(link) {}

  // Keeps the list's length, unless it is empty.
  void take(const std::string& name, std::vector<int>& numbers, int least, int most) {
    const auto text = find_value(link_, name);
    if (!text) return;
    const auto read = read_list(*text, least, most);
    if (!read || (!numbers.empty() && read->size() != numbers.size())) return leave_out(name, *text);
    numbers = *read;
  }

  void take(const std::string& name, int& number, int least, int most) {
    std::vector<int> one{number};
    take(name, one, least, most);
    number = one.front();
  }

  void leave_out(const std::string& name, const std::string& text) {
    const std::string quoted = excerpt(text, quoted_length);
    std::string words = say_(text::part_left_out, {name, quoted});
    if (name == "seat") words = say_(text::bad_seat, {quoted, max_seats});
    if (name == "lesson") words = say_(text::bad_lesson, {quoted, lesson_count});
    complaint = joined({complaint, words}, " ");
  }

  void take_all(Progress& progress) {
    if (progress.part == Part::pupil) take("seat", progress.seat, 1, max_seats);
    take("step", progress.step, 0, most_steps);
    take("guesses", progress.guesses, 0, guess_count);
    take("trials", progress.trials, 0, most_trials);
    take("payout", progress.top_payout, 0, highest_payout);
    take("seats", progress.seats, 1, max_seats);
    take("absent", progress.absent, 1, max_seats);
    take("hands", progress.hands, 0, max_seats);
    if (progress.present().empty()) leave_out("absent", listed(std::exchange(progress.absent, {})));
    const std::string fake = find_value(link_, "fake").value_or("");
    if (std::ssize(fake) > faked_spins || fake.find_first_not_of("oe") != std::string::npos)
      return leave_out("fake", fake);
    for (const char spin : fake) progress.fake.push_back(spin == 'o');
  }

  std::string complaint;

 private:
  const Locale& say_;
  const Query& link_;
};

}  // namespace

Progress::Progress(ClassCode class_code, Part as)
    : code(std::move(class_code)),
      part(as),
      seat(as == Part::alone ? 1 : 0),
      guesses(topics().size()),
      trials(topics().size()),
      hands(topics().size() * guess_count) {}

std::vector<int> Progress::present() const {
  std::vector<int> numbers;
  for (int number = 1; number <= seats; ++number) {
    if (std::ranges::find(absent, number) == absent.end()) numbers.push_back(number);
  }
  return numbers;
}

Query parts_of(const Progress& progress) {
  const Progress fresh(progress.code, progress.part);
  Query parts{{"class", progress.code.text}};
  const auto add = [&](const char* name, const std::vector<int>& numbers, const std::vector<int>& usual) {
    if (numbers != usual) parts.push_back({name, listed(numbers)});
  };
  if (progress.part != Part::pupil)
    parts.push_back({"as", std::string(part_names[static_cast<int>(progress.part)])});
  add("seat", {progress.seat}, {fresh.seat});
  add("step", {progress.step}, {fresh.step});
  add("guesses", progress.guesses, fresh.guesses);
  add("trials", progress.trials, fresh.trials);
  add("payout", {progress.top_payout}, {fresh.top_payout});
  add("seats", {progress.seats}, {fresh.seats});
  add("absent", progress.absent, fresh.absent);
  add("hands", progress.hands, fresh.hands);
  std::string fake;
  for (const bool is_odd : progress.fake) fake += is_odd ? 'o' : 'e';
  if (!fake.empty()) parts.push_back({"fake", fake});
  return parts;
}

LinkedProgress read_progress(const Locale& say, const Query& link, std::uint64_t entropy) {
  Reader reader(say, link);
  const auto typed = find_value(link, "class");
  const std::string as = find_value(link, "as").value_or(typed ? "pupil" : "alone");
  const auto part = named<Part>(part_names, as);
  if (!part) reader.leave_out("as", as);
  int lesson = 0;
  if (!typed) reader.take("lesson", lesson, 1, lesson_count);
  if (!typed && lesson == 0) return {.complaint = reader.complaint};
  const auto code = typed ? read_code(*typed) : fresh_code(lesson, entropy);
  if (!code) return {.complaint = word_refusal(say, code.refusal(), typed.value_or(""))};
  Progress progress(*code, part.value_or(Part::pupil));
  reader.take_all(progress);
  return {progress, reader.complaint};
}

std::string word_refusal(const Locale& say, CodeRefusal refusal, const std::string& typed) {
  return say(text::code_refusals[static_cast<int>(refusal)], {excerpt(typed, quoted_length)});
}

}  // namespace tippstube::classroom
