// The one rule for what a save has only one of at a time, such as the free game or a goal run.
// It gets an id when it may reach another device, since only then can it meet a copy of itself.
#pragma once

#include <string>

#include "core/save/records.h"

namespace tippstube {

// How far it has got.
struct Headway {
  enum class Stage { none, idle, under_way, over };

  Stage stage = Stage::none;
  std::int64_t steps = 0;
  std::string moves{};  // a later state's begin with these

  bool is_under_way() const { return stage == Stage::under_way; }
  bool leads_to(const Headway& later) const { return later.steps >= steps && later.moves.starts_with(moves); }
};

class PlayId {
 public:
  enum class Pick { own, other, neither };

  // Empty while no other device can have it.
  const std::string& text() const { return id_; }

  // Before the save is exported.
  void share(const Headway& own, const std::string& fresh_id);
  // Before another takes its place.
  void end(const Headway& own);
  // Formats 1 and 2 have no ids, so these are made from how it began.
  void adopt_earlier(const Headway& own, const std::string& beginning);

  // What is over anywhere is over everywhere. Of two copies the further one stays, and of two others the own
  // one, unless only the other is under way.
  Pick merge(const Headway& own, const PlayId& other, const Headway& others);
  // Whether it is under way, and neither goes on nor is over in the later save.
  bool is_lost(const Headway& own, const PlayId& later, const Headway& laters) const;

  void describe(Archive& archive, const char* id_key, const char* ended_key);

 private:
  struct Ended {
    std::string id{};

    static std::string page_of(const std::string& id) { return page_by_hash(id).substr(0, 1); }
    void describe(Archive& archive, const char* key);
    void merge(const Ended& /*other*/) {}
    bool operator==(const Ended&) const = default;
  };

  bool has_ended(const std::string& id) const { return ended_.find(id) != nullptr; }
  Pick pick(const Headway& own, const PlayId& other, const Headway& others) const;

  std::string id_;
  Records<Ended> ended_;
};

// Neither leaves a value as it is by default.
template <class Value>
void take(PlayId::Pick pick, Value& own, const Value& other) {
  if (pick != PlayId::Pick::own) own = pick == PlayId::Pick::other ? other : Value{};
}

}  // namespace tippstube
