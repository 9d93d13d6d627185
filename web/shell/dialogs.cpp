#include "web/shell/dialogs.h"

#include <algorithm>

#include "web/text/common.h"

namespace tippstube {

void Dialogs::open(Panel panel) {
  voice_.drop_refusal();
  const std::string id = "panel-" + std::to_string(panels_.size());
  const std::string opener = input_.focus();
  input_.scroll_to(id + "-body", 0);
  input_.request_focus(panel.first_focus.empty() ? "panel-close" : panel.first_focus);
  panels_.push_back(std::make_shared<OpenPanel>(OpenPanel{std::move(panel), id, ++opened_, opener}));
}

void Dialogs::close() {
  const auto closed = top();
  if (!closed) return;
  input_.request_focus(closed->opener);
  panels_.pop_back();
  if (closed->panel.on_close) closed->panel.on_close();
}

void Dialogs::close_all() {
  while (top()) close();
}

bool Dialogs::close_those_about(bool Panel::* subject) {
  const std::size_t before = panels_.size();
  while (std::ranges::any_of(panels_, [subject](const auto& open) { return open->panel.*subject; })) close();
  return panels_.size() != before;
}

void Dialogs::ask(const Phrase& question, const std::string& explanation, const Phrase& answer,
                  const ui::Action& action) {
  const ui::Action confirm = [this, action] {
    close();
    action();
  };
  const std::vector<ui::Button> answers{{"decline", voice_.say(text::cancel), [this] { close(); }},
                                        {"confirm", voice_.say(answer), confirm, ui::Look::accent}};
  open({.title = question,
        .body = [explanation](ui::Flow& flow) { flow.paragraph(explanation); },
        .footer = [answers] { return std::vector(answers); },
        .first_focus = "decline",
        .is_about_position = true});
}

}  // namespace tippstube
