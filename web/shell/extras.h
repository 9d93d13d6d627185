// What a player doesn't need, which the page loads after its first frame: the code in the namespaces that
// deploy/site/split.mjs names. Their lambdas and virtual functions must not be called before it is there.
#pragma once

#include "web/shell/voice.h"
#include "web/widgets/scene.h"

namespace tippstube {

class Extras {
 public:
  Extras(Platform& platform, Voice& voice)
      : platform_(platform), voice_(voice), are_here_(platform.has_extras()) {}

  bool are_here() const { return are_here_; }
  bool are_awaited() const { return static_cast<bool>(wish_); }

  // Now, or on their arrival, unless the player has turned to something else by then.
  void when_here(const ui::Action& action);
  ui::Action guarded(ui::Action action);
  void forget_wish();

  // `open_places` runs before what was wished for.
  void arrived(const ui::Action& open_places);
  void failed();

 private:
  Platform& platform_;
  Voice& voice_;
  bool are_here_;
  ui::Action wish_;
};

}  // namespace tippstube
