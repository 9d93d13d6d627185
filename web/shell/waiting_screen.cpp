#include "web/shell/waiting_screen.h"

#include <algorithm>

#include "web/shell/extras.h"
#include "web/shell/router.h"
#include "web/text/common.h"

namespace tippstube {
namespace {

using namespace ui;

constexpr float message_width = 420;

class WaitingScreen : public Screen {
 public:
  WaitingScreen(const Services& services, const Place& place) : services_(services), place_(place) {}

  Box lay_out(Ui& ui, const Stage& stage) override {
    const Box again = primary_key(ui.say(text::load_again), [this] { set_shown(true); });
    return column(space::usual,
                  {spacer(), stage.banner, services_.extras.are_awaited() ? Box() : again, spacer()})
        .wide(grow(0, message_width));
  }

  std::string describe() const override { return services_.voice.say(text::loading); }

  void set_shown(bool is_shown) override {
    if (is_shown) services_.extras.when_here([] {});
  }

  void follow(const Query& link) override {
    const auto is_there = [&](std::string_view name) { return find_value(link, name).has_value(); };
    if (std::ranges::none_of(place_.address_names, is_there)) return;
    if (&services_.router.screen() == this) {
      link_ = link;
    } else {
      services_.extras.when_here(
          [&router = services_.router, id = place_.id, link] { router.screen_of(id).follow(link); });
    }
  }

  Query address_parts(bool is_shown) const override { return is_shown ? link_ : Query{}; }

 private:
  const Services& services_;
  const Place& place_;
  Query link_;
};

}  // namespace

std::unique_ptr<Screen> waiting_screen(const Services& services, const Place& place) {
  return std::make_unique<WaitingScreen>(services, place);
}

}  // namespace tippstube
