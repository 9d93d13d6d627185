// Prints the export of ten years of daily play.
#include "tests/support/years.h"

#include <cstdio>

int main() {  // NOLINT(bugprone-exception-escape): only a lack of memory throws
  std::fputs(tippstube::Driver("#home", tippstube::after_days_of_play(3650)).export_file().c_str(), stdout);
}
