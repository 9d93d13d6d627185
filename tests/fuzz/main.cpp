#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!tippstube::readers_hold({reinterpret_cast<const char*>(data), size})) std::abort();
  return 0;
}
