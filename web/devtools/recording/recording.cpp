#include "web/devtools/recording/recording.h"

#include <algorithm>

#include "core/base/chance.h"
#include "core/base/typed_text.h"
#include "web/devtools/recording/fields.h"

namespace tippstube {
namespace {

using Words = std::span<const std::string>;
using Complaint = std::optional<std::string>;

template <class Variant>
std::string written(Variant copy) {
  FieldWriter writer;
  std::visit(
      [&](auto& held) {
        writer(held.word);
        held.fields(writer);
      },
      copy);
  return writer.line;
}

bool is_possible(const auto& /*anything*/) { return true; }
bool is_possible(const event::Progress& progress) { return progress.share >= 0 && progress.share <= 1; }

bool is_possible(const fact::Clock& clock) {
  return read_iso_date(clock.date) && clock.minute >= 0 && clock.minute < 24 * 60;
}

bool is_possible(const event::Surroundings& window) {
  constexpr int most_pixels = 32'768;
  constexpr float most_density = 16;
  const auto suits = [](float length, int pixels) {
    return pixels >= 1 && pixels <= most_pixels && pixels <= length * most_density &&
           length <= pixels * most_density;
  };
  return suits(window.is.width, window.is.pixels_across) && suits(window.is.height, window.is.pixels_down);
}

bool is_possible(const event::Start& start) { return is_possible(start.window); }

// Reads the alternative that the first word names.
template <class Variant, std::size_t Index = 0>
Complaint read_into(Variant& variant, Words words) {
  if constexpr (Index == std::variant_size_v<Variant>) {
    return "'" + excerpt(as_word(words.front())) + "' means nothing here";
  } else {
    if (words.front() != std::variant_alternative_t<Index, Variant>::word)
      return read_into<Variant, Index + 1>(variant, words);
    FieldReader reader(words.subspan(1));
    auto& held = variant.template emplace<Index>();
    held.fields(reader);
    if (reader.has_read_all() && is_possible(held)) return std::nullopt;
    return "the values after '" + words.front() + "' are wrong";
  }
}

Complaint read_step(std::vector<Step>& steps, Words words) {
  const auto milliseconds = digits_value(words.front());
  if (!milliseconds || words.size() < 2) return "a time and an event were expected";
  if (!steps.empty() && *milliseconds < steps.back().milliseconds) return "the time goes backwards";
  Step& step = steps.emplace_back(Step{*milliseconds});
  if (auto complaint = read_into(step.event, words.subspan(1))) return complaint;
  if (std::holds_alternative<event::Start>(step.event) == (steps.size() == 1)) return std::nullopt;
  return "the first event, and no other, must be 'start'";
}

Complaint read_line(Recording& recording, std::string_view line) {
  const auto words = read_words(line);
  if (!words) return "a quote is left open, or an escape is broken";
  if (recording.ending) return "there is more after the end";
  if (words->empty()) return "it is empty";
  if (line.starts_with(' ') && !recording.steps.empty())
    return read_into(recording.steps.back().facts.emplace_back(), *words);
  if (words->front() != "end") return read_step(recording.steps, *words);
  FieldReader reader(Words(*words).subspan(1));
  Outcome& ending = recording.ending.emplace();
  reader(ending.save, ending.screen);
  return reader.has_read_all() ? Complaint() : "the values after 'end' are wrong";
}

}  // namespace

std::string words_of(const Event& event) { return written(event); }

std::string line_of(std::int64_t milliseconds, const Event& event) {
  return std::to_string(milliseconds) + " " + words_of(event) + "\n";
}

std::string line_of(const Fact& fact) { return "  " + written(fact) + "\n"; }

std::string line_of(const Outcome& ending) {
  return "end " + std::to_string(ending.save) + " " + std::to_string(ending.screen) + "\n";
}

std::string recording_text(std::span<const Step> steps, const Outcome& ending) {
  std::string text(recording_heading);
  for (const Step& step : steps) {
    text += line_of(step.milliseconds, step.event);
    for (const Fact& fact : step.facts) text += line_of(fact);
  }
  return text + line_of(ending);
}

Result<Recording, std::string> read_recording(std::string_view text) {
  // A report may have come by mail. A carriage return of its own would be escaped.
  std::string plain(text);
  std::erase(plain, '\r');
  if (!plain.starts_with(recording_heading)) {
    const bool has_heading = plain.starts_with(recording_heading.substr(0, recording_heading.find(' ') + 1));
    return std::string(has_heading ? "it is in a format that this release can't read" : "it is no recording");
  }
  const std::vector<std::string_view> lines = split(plain, '\n');
  if (!lines.back().empty()) return "it is cut off in line " + std::to_string(lines.size());
  Recording recording;
  for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
    if (const Complaint complaint = read_line(recording, lines[index]))
      return "line " + std::to_string(index + 1) + ": " + *complaint;
  }
  if (recording.steps.empty()) return std::string("it is cut off before the start");
  return recording;
}

std::uint64_t seal_of(std::string_view request, std::string_view reply) {
  return hash_text(reply, hash_text(request));
}

}  // namespace tippstube
