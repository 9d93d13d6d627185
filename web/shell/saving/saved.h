#pragma once

#include <utility>

#include "web/shell/saving/store.h"

namespace tippstube {

// How a section is spoken of, in a warning and in the question before an import.
template <class State>
struct SectionWords {
  Phrase title;
  Phrase merging;
  std::vector<ui::Figure> (*summary)(const State&, const Locale&) = nullptr;
};

// The section that holds a `State`; see Versioned.
template <class State>
class SectionOf : public Section {
 public:
  SectionOf(const SectionWords<State>& words, const State& fresh)
      : Section(State::section, words.title, words.merging),
        kept{fresh},
        fresh_{fresh},
        summary_(words.summary) {}

  std::string text() const override { return kept.text(); }
  std::string fresh_text() const override { return fresh_.text(); }

  Result<std::string, SaveRefusal> tidied(const std::string& json) const override {
    Versioned<State> read = fresh_;
    if (const auto refusal = read.read(json)) return *refusal;
    const std::string written = read.text();
    // Defaults for missing keys may not go together with the values that are there.
    if (const auto refusal = written == json ? std::nullopt : read.read(written)) return *refusal;
    return written;
  }

  void load(const std::string& json) override {
    kept = parsed(json);
    tell_watchers();
  }

  std::string merged_with(const std::string& json) const override {
    Versioned<State> both = kept;
    const Versioned<State> other = parsed(json);
    both.state.merge(other.state);
    both.unknown.insert(both.unknown.begin(), other.unknown.begin(), other.unknown.end());
    return both.text();
  }

  std::vector<ui::Figure> summary(const Locale& say, const std::string& json) const override {
    return summary_ != nullptr ? summary_(parsed(json).state, say) : std::vector<ui::Figure>{};
  }

  Versioned<State> kept;

 private:
  // A newer version's text may be read only in part, and half a state is worse than a fresh one.
  Versioned<State> parsed(const std::string& json) const {
    Versioned<State> read = fresh_;
    return !read.read(json) || !read.read(read.text()) ? read : fresh_;
  }

  const Versioned<State> fresh_;
  decltype(SectionWords<State>::summary) summary_;
};

// A place's hold on saved state. Places that hold the same `State` share its section.
template <class State>
class Saved {
 public:
  // `on_change` runs after every change from now on, be it a commit, an import or another tab's move.
  // `fresh` is only asked by the first to hold it.
  Saved(
      Store& store, const SectionWords<State>& words, ui::Action on_change = {},
      const std::function<State()>& fresh = [] { return State{}; })
      : store_(store), section_(open(store, words, fresh)) {
    if (on_change) section_.watchers.push_back(std::move(on_change));
  }

  const State& operator*() const { return section_.kept.state; }
  const State* operator->() const { return &section_.kept.state; }

  // An accepted move: saved before anything shows it.
  void change(const std::function<void(State&)>& move) {
    State next = section_.kept.state;
    move(next);
    section_.kept.state = std::move(next);
    store_.commit(section_);
    section_.tell_watchers();
  }

  // What a job has found out. It is no move, so messages stay and nobody is told.
  void amend(const std::function<void(State&)>& addition) {
    addition(section_.kept.state);
    store_.write(section_);
  }

 private:
  static SectionOf<State>& open(Store& store, const SectionWords<State>& words,
                                const std::function<State()>& fresh) {
    Section* section = store.find(State::section);
    if (section == nullptr) section = &store.add(std::make_unique<SectionOf<State>>(words, fresh()));
    return static_cast<SectionOf<State>&>(*section);
  }

  Store& store_;
  SectionOf<State>& section_;
};

}  // namespace tippstube
