// A chance experiment in stages, at each of which at most one branch leads on. The caller words the labels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/fraction.h"

namespace tippstube {

struct Branch {
  std::string label{};
  Fraction chance{};
  double value = 0;        // of a path that ends here
  bool is_marked = false;  // such a path belongs to the event in question
};

// The chances of a fork's branches have one denominator.
struct Fork {
  std::string stage{};
  std::vector<Branch> ends{};
  std::optional<Branch> onward{};  // to the next fork
};

using Tree = std::vector<Fork>;

struct Path {
  std::vector<Fraction> factors{};
  const Branch* end = nullptr;

  double chance() const;
};

// In the order of the forks and their ends.
std::vector<Path> paths_of(const Tree& tree);

// The path's chance over the denominator that all paths share. Nothing if that is too long to read.
std::optional<Fraction> exact_chance(const Tree& tree, const Path& path);

// Paths with one value, taken together.
struct Share {
  double value = 0;
  double chance = 0;
  std::optional<Fraction> exact{};
};

// By rising value.
std::vector<Share> distribution_of(const Tree& tree);
// The marked paths. Its value means nothing.
Share marked_share(const Tree& tree);
double mean_of(const Tree& tree);

}  // namespace tippstube
