#pragma once

#include "web/shell/saving/store.h"

namespace tippstube {

// A place's state, kept in a section of its own. `State` has:
//   static constexpr int version;       static constexpr Phrase merging;
//   void describe(Archive&);            void merge(const State& other);
//   std::vector<ui::Figure> summary(const Locale&) const;
template <class State>
class Saved : public Section {
 public:
  // `on_change` runs after every change from now on, be it a commit, an import or another tab's move.
  Saved(Store& store, std::string_view name, const Phrase& heading, State fresh, ui::Action on_change = {})
      : Section(name, heading), store_(store), fresh_{fresh}, kept_{std::move(fresh)} {
    store.attach(*this);
    on_change_ = std::move(on_change);
  }

  const State& operator*() const { return kept_.state; }
  const State* operator->() const { return &kept_.state; }

  // An accepted move: saved before anything shows it.
  void change(const std::function<void(State&)>& move) {
    State next = kept_.state;
    move(next);
    kept_.state = std::move(next);
    store_.commit(*this);
    if (on_change_) on_change_();
  }

  // What a job has found out. It is no move, so messages stay and nobody is told.
  void amend(const std::function<void(State&)>& addition) {
    addition(kept_.state);
    store_.write(*this);
  }

  std::string text() const override { return write(kept_); }
  std::string fresh_text() const override { return write(fresh_); }

  Result<std::string, SaveRefusal> tidied(const std::string& json) const override {
    Kept kept = fresh_;
    if (const auto refusal = read(json, kept)) return *refusal;
    const std::string written = write(kept);
    // Defaults for missing keys may not go together with the values that are there.
    if (const auto refusal = written == json ? std::nullopt : read(written, kept)) return *refusal;
    return written;
  }

  void load(const std::string& json) override {
    kept_ = parsed(json);
    if (on_change_) on_change_();
  }

  std::string merged_with(const std::string& json) const override {
    Kept both = kept_;
    const Kept other = parsed(json);
    both.state.merge(other.state);
    both.unknown.insert(both.unknown.begin(), other.unknown.begin(), other.unknown.end());
    return write(both);
  }

  std::vector<ui::Figure> summary(const Locale& say, const std::string& json) const override {
    return parsed(json).state.summary(say);
  }
  const Phrase& merging() const override { return State::merging; }

 private:
  struct Kept {
    State state;
    Query unknown{};
  };

  static std::optional<SaveRefusal> read(const std::string& json, Kept& kept) {
    return read_section(
        json, State::version, [&](Archive& archive) { kept.state.describe(archive); }, kept.unknown);
  }

  static std::string write(Kept kept) {
    return write_section(
        State::version, [&](Archive& archive) { kept.state.describe(archive); }, kept.unknown);
  }

  // A newer version's text may be read only in part, and half a state is worse than a fresh one.
  Kept parsed(const std::string& json) const {
    Kept kept = fresh_;
    return !read(json, kept) || !read(write(kept), kept) ? kept : fresh_;
  }

  Store& store_;
  const Kept fresh_;
  Kept kept_;
  ui::Action on_change_;
};

}  // namespace tippstube
