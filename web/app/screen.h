#pragma once

#include <string>

#include "web/app/session.h"

namespace tippstube {

// Where a game goes. The frame around it decides this from the window's form.
struct Stage {
  ui::Rect card;
  ui::Rect controls;
  bool has_side = false;  // the side column is in view
  float banner = 0;       // the height that a message has taken from the card for now
};

// One game's view and controls.
class Screen {
 public:
  virtual ~Screen() = default;

  // Of the controls under the card, given the room for both.
  virtual float controls_height(ui::Rect room) const = 0;
  virtual void draw(ui::Ui& ui, const Stage& stage) = 0;
  virtual void draw_side(ui::Flow& flow) = 0;
  virtual void draw_menu(ui::Flow& flow) = 0;
  virtual ui::Button header_button() = 0;
  virtual Panel help() = 0;
  // Under the title: which variant is being played.
  virtual std::string subtitle() const = 0;

  // Says whether the game uses the key; the browser keeps the others.
  virtual bool key(const Key& key) = 0;
  virtual void paste(const std::string& text) = 0;
  // Brings half-entered input in line with the profile, which another tab or a panel may have changed.
  virtual void follow_profile() {}
  // Another game is about to be shown.
  virtual void leave() {}

  // The position in words.
  virtual std::string describe() const = 0;
  // What every announcement ends with.
  virtual std::string standing_status() const { return {}; }
  virtual std::string text_to_copy() const { return describe(); }
};

}  // namespace tippstube
