#include "web/kit/handout/paper.h"

#include "web/kit/handout/phrases.h"
#include "web/kit/handout/sketch.h"
#include "web/shell/router.h"

namespace tippstube::handout {
namespace {

using namespace ui;

constexpr float page_width = 680;  // A4 within its margins, in CSS pixels

// Empty for what has no element of its own.
std::string tag_of(Role role) {
  switch (role) {
    case Role::text:
      return "p";
    case Role::title:
      return "h1";
    case Role::heading:
      return "h2";
    case Role::table:
      return "table";
    case Role::row:
      return "tr";
    case Role::column_header:
    case Role::row_header:
      return "th";
    case Role::cell:
      return "td";
    default:
      return "";
  }
}

class Writer {
 public:
  explicit Writer(const Sketch& sketch) : sketch_(sketch) {}

  std::string children_of(int parent) const {
    std::string html;
    const std::vector<Node>& nodes = sketch_.scene.nodes();
    for (int index = parent + 1; index < std::ssize(nodes) && nodes[index].twin.parent >= parent; ++index) {
      if (nodes[index].twin.parent == parent) html += element(index, nodes[index].twin);
    }
    return html;
  }

 private:
  std::string element(int index, const Twin& twin) const {
    if (twin.role == Role::figure || twin.role == Role::image) {
      const std::string tag = twin.rect.width < page_width / 3 ? "aside" : "figure";
      return "<" + tag + ">" + svg_of(sketch_, twin.rect.inset(-space::tight, -space::hair), twin.name) +
             "</" + tag + ">\n";
    }
    const std::string tag = tag_of(twin.role);
    const bool is_container = twin.role >= Role::dialog;
    if (tag.empty()) return is_container ? children_of(index) : "";
    return "<" + tag + (twin.role == Role::column_header ? " scope=\"col\">" : ">") +
           (is_container ? children_of(index) : escaped(twin.name)) + "</" + tag + ">\n";
  }

  const Sketch& sketch_;
};

std::string html_of(const Services& services, const std::string& title, const Content& content) {
  const Sketch page = sketch(services, page_width, {.is_paper = true}, content);
  const std::string heading =
      page.scene.first(Role::title) == nullptr ? "<h1>" + escaped(title) + "</h1>\n" : "";
  return heading + Writer(page).children_of(-1);
}

}  // namespace

std::string what_is_shown(const Services& services) {
  const auto open = services.dialogs.top();
  const Content content = open ? open->panel.body : services.router.screen().on_paper();
  if (!content) return {};
  return html_of(services, services.locale(open ? open->panel.title : services.router.place().title),
                 content);
}

Button print_button(const Services& services) {
  return {"print", services.voice.say(text::print),
          [&services] { services.platform.print(what_is_shown(services)); }};
}

Panel printable(const Services& services, const Phrase& title, const Content& content) {
  const auto footer = [&services] {
    Button print = print_button(services);
    print.look = Look::accent;
    return std::vector{print};
  };
  return {.title = title, .body = content, .footer = footer, .size = Panel::Size::large};
}

}  // namespace tippstube::handout
