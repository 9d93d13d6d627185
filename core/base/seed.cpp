#include "core/base/seed.h"

#include "core/base/chance.h"
#include "core/base/unicode.h"

namespace tippstube {

bool is_valid_seed(std::string_view seed) {
  return !seed.empty() && decode_utf8(seed).size() <= max_seed_length;
}

std::string fresh_seed(std::uint64_t entropy) {
  constexpr std::string_view characters = "bcdfghjkmnpqrstvwxz23456789";
  Generator generator(entropy);
  std::string seed(5, ' ');
  for (char& character : seed) character = characters[generator.below(characters.size())];
  return seed;
}

}  // namespace tippstube
