#include "web/shell/echo.h"

#include <algorithm>

#include "web/shell/motion.h"

namespace tippstube {
namespace {

// More would be a speech.
constexpr std::size_t most_texts = 6;

std::vector<std::string> texts_of(const ui::Scene& scene) {
  std::vector<std::string> texts;
  for (const ui::Node& node : scene.nodes()) {
    const ui::Twin& twin = node.twin;
    if (twin.role < ui::Role::dialog)
      texts.push_back(joined({twin.name, twin.role == ui::Role::textbox ? twin.value : ""}, ": "));
  }
  return texts;
}

}  // namespace

Echo::Spoken Echo::spoken(const ui::Scene& scene, const Services& services) const {
  const ui::Node* pressed = scene.find(pressed_id_);
  return {services.voice.status().serial, services.voice.alert().serial, services.dialogs.all().size(),
          pressed != nullptr ? pressed->twin.pressed : std::nullopt};
}

void Echo::listen(const ui::Scene& scene, const Services& services, const std::string& pressed_id) {
  pressed_id_ = pressed_id;
  spoken_before_ = spoken(scene, services);
  texts_before_ = texts_of(scene);
}

void Echo::settle(const ui::Scene& scene, const Services& services) {
  if (!spoken_before_) return;
  message_ = {.serial = message_.serial + 1};
  if (std::exchange(spoken_before_, {}) != spoken(scene, services) || services.motion.is_running()) return;
  std::vector<std::string> news = texts_of(scene);
  std::erase_if(news, [&](const std::string& text) {
    return std::ranges::find(texts_before_, text) != texts_before_.end();
  });
  news.resize(std::min(news.size(), most_texts));
  message_.text = joined(news, "; ");
}

}  // namespace tippstube
