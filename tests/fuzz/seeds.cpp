// usage: fuzz-seeds FOLDER. Writes a file of each registered section, and an address with each part of a
// link.
#include <cstdio>

#include "tests/support/samples.h"

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): that ends it with a message too
  using namespace tippstube;
  if (count != 2) {
    std::fputs("usage: fuzz-seeds FOLDER\n", stderr);
    return 2;
  }
  const auto write = [folder = std::string(words[1])](const std::string& name, const std::string& text) {
    std::ofstream(folder + "/seed-" + name, std::ios::binary) << text;
  };
  const Samples samples = collect_samples();
  for (const auto& [name, texts] : samples.sections)
    write(name, write_save_file({{name, std::ranges::max(texts, {}, &std::string::size)}}, false));
  for (const auto& [name, address] : samples.addresses) write(name, address);
}
