// A save is made of sections, each a JSON object with a version of its own. docs/save-format.md has the keys.
#pragma once

#include "core/base/result.h"
#include "core/save/archive.h"

namespace tippstube {

// Each one's name and JSON text.
using Sections = Query;

inline constexpr int save_version = 3;  // of the file around them
inline constexpr std::size_t max_sections = 64;

struct SaveFile {
  int version = save_version;  // as it was found; its sections have been migrated
  Sections sections{};

  // A section's refusal, with its path counted from the top of the file.
  SaveRefusal locate(const std::string& section, SaveRefusal refusal) const;
};

// Takes the UTF-8 text of a file of any version. What is in a section is not looked at.
Result<SaveFile, SaveRefusal> read_save_file(std::string_view text);
std::string write_save_file(Sections sections, bool indented);

// Lower-case letters, digits and hyphens, so that it can be part of a file's name.
bool is_section_name(std::string_view name);

using Describe = std::function<void(Archive&)>;

struct Reading {
  std::optional<SaveRefusal> refusal{};
  std::vector<SaveRefusal> bad_records{};  // which were left out

  bool is_newer() const { return refusal && refusal->cause == SaveRefusal::Cause::newer_version; }
  bool is_flawless() const { return !refusal && bad_records.empty(); }
};

// A missing key keeps its default. The keys that `describe` doesn't ask for go to `unknown`, so that a later
// release's additions outlast a visit from this one. A newer version is read as far as can be, and refused.
Reading read_section(const Parts& parts, int version, const Describe& describe, Query& unknown);
std::string write_section(int version, const Describe& describe, Query unknown = {});

// The whole section, unchecked. Nothing if its head is no JSON object.
std::optional<std::string> whole_section(const Parts& parts);

// The one way to describe saved state. `State` is a plain struct with:
//   static constexpr std::string_view section;    static constexpr int version;
//   void describe(Archive&);                      void merge(const State& other);
// and, if it holds a PlayId, void share(const std::string& fresh_id).
template <class State>
struct Versioned {
  State state{};
  Query unknown{};

  Reading read(const Parts& parts) {
    return read_section(
        parts, State::version, [this](Archive& archive) { state.describe(archive); }, unknown);
  }

  std::string text() const {
    return written([](Archive&) {});
  }
  std::string head() const {
    return written([](Archive& archive) { archive.keep_records_apart(nullptr, nullptr); });
  }

  Parts parts(const StoredPages& known = {}) const {
    Parts all;
    all.head = written([&](Archive& archive) { archive.keep_records_apart(&all.pages, &known); });
    return all;
  }

 private:
  std::string written(const Describe& prepare) const {
    State copy = state;
    const Describe describe = [&](Archive& archive) {
      prepare(archive);
      copy.describe(archive);
    };
    return write_section(State::version, describe, unknown);
  }
};

}  // namespace tippstube
