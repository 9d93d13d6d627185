#include "core/base/tree.h"

#include <algorithm>

namespace tippstube {
namespace {

constexpr std::int64_t longest_denominator = 10'000'000;

std::optional<std::int64_t> common_denominator(const Tree& tree) {
  std::int64_t product = 1;
  for (const Fork& fork : tree) {
    const std::int64_t own = fork.ends.front().chance.denominator;
    if (product > longest_denominator / own) return std::nullopt;
    product *= own;
  }
  return product;
}

void add(Share& share, const Tree& tree, const Path& path) {
  share.chance += path.chance();
  if (const auto exact = exact_chance(tree, path))
    share.exact = {share.exact.value_or(Fraction{}).numerator + exact->numerator, exact->denominator};
}

}  // namespace

double Path::chance() const {
  double product = 1;
  for (const Fraction factor : factors) product *= factor.value();
  return product;
}

std::vector<Path> paths_of(const Tree& tree) {
  std::vector<Path> paths;
  std::vector<Fraction> so_far;
  for (const Fork& fork : tree) {
    for (const Branch& end : fork.ends) paths.emplace_back(Path{so_far, &end}).factors.push_back(end.chance);
    if (fork.onward) so_far.push_back(fork.onward->chance);
  }
  return paths;
}

std::optional<Fraction> exact_chance(const Tree& tree, const Path& path) {
  const auto denominator = common_denominator(tree);
  if (!denominator) return std::nullopt;
  std::int64_t numerator = *denominator;
  for (const Fraction factor : path.factors) numerator = numerator / factor.denominator * factor.numerator;
  return Fraction{numerator, *denominator};
}

std::vector<Share> distribution_of(const Tree& tree) {
  std::vector<Share> shares;
  for (const Path& path : paths_of(tree)) {
    auto share = std::ranges::lower_bound(shares, path.end->value, {}, &Share::value);
    if (share == shares.end() || share->value != path.end->value)
      share = shares.insert(share, {path.end->value});
    add(*share, tree, path);
  }
  return shares;
}

Share marked_share(const Tree& tree) {
  Share share;
  for (const Path& path : paths_of(tree)) {
    if (path.end->is_marked) add(share, tree, path);
  }
  return share;
}

double mean_of(const Tree& tree) {
  double mean = 0;
  for (const Path& path : paths_of(tree)) mean += path.chance() * path.end->value;
  return mean;
}

}  // namespace tippstube
