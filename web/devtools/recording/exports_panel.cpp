#include "web/devtools/recording/exports_panel.h"

#include <filesystem>

#include "web/shell/saving/phrases.h"

namespace tippstube {

Panel exports_panel(const event::Exports& exports,
                    const std::function<void(const std::string& path)>& choose) {
  constexpr int longest_name = 44;
  std::vector<ui::Button> files;
  for (const std::string& name : exports.names) {
    const std::string path = (std::filesystem::path(exports.folder) / name).string();
    files.push_back(
        {"file-" + std::to_string(files.size()), excerpt(name, longest_name), std::bind_front(choose, path)});
  }
  const ui::Content body = [files, folder = exports.folder](ui::Flow& flow) {
    flow.paragraph(flow.ui.say(files.empty() ? text::no_exports_in : text::exports_in, {folder}));
    for (const ui::Button& file : files) flow.buttons({file});
    flow.note(flow.ui.say(text::drop_a_file));
  };
  return {.title = text::import_save, .body = body, .first_focus = files.empty() ? "" : files.front().id};
}

}  // namespace tippstube
