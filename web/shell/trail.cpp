#include "web/shell/trail.h"

#include "core/base/typed_text.h"

namespace tippstube {

std::string Trail::text(const std::string& address) const {
  std::string lines;
  for (const Stop& stop : stops) {
    lines += query_text({{"place", stop.place},
                         {"page", stop.page},
                         {"link", query_text(stop.link)},
                         {"address", stop.address}});
    lines += '\n';
  }
  for (std::size_t panel = 0; panel < panels; ++panel) lines += query_text({{"address", address}}) + "\n";
  return lines;
}

Trail Trail::read(std::string_view text) {
  Trail trail;
  for (const std::string_view line : split(text, '\n')) {
    const Query parts = read_query(line);
    const auto part = [&](std::string_view name) { return find_value(parts, name).value_or(""); };
    if (find_value(parts, "place")) {
      trail.stops.push_back({part("place"), part("page"), read_query(part("link")), part("address")});
    } else if (!line.empty()) {
      ++trail.panels;
    }
  }
  return trail;
}

}  // namespace tippstube
