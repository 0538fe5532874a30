// The stream of choices that a kernel is a function of.
#pragma once

#include "kernel/random.h"

#include <initializer_list>

namespace lanediff::generators {

template <class T> struct Weighted {
  T value;
  unsigned weight;
};

class Choices {
public:
  Choices(uint64_t seed, uint64_t index) : random(seed, index) {}

  /// In [0, bound).
  unsigned below(unsigned bound) { return random.below(bound); }
  /// In [low, high].
  unsigned between(unsigned low, unsigned high) { return low + below(high - low + 1); }
  bool chance(unsigned percent) { return below(100) < percent; }

  template <class T> T oneOf(std::initializer_list<T> options) { return among(options); }
  template <class Range> auto among(const Range& options) {
    return *(std::begin(options) + below(std::size(options)));
  }

  template <class T> T weighted(llvm::ArrayRef<Weighted<T>> options) {
    unsigned total = 0;
    for (const Weighted<T>& option : options) total += option.weight;
    const Weighted<T>* chosen = options.begin();
    for (unsigned rest = below(total); rest >= chosen->weight; ++chosen) rest -= chosen->weight;
    return chosen->value;
  }

  /// A source for bulk data, at the cost of one choice.
  Random fork() { return Random(random.next()); }

private:
  Random random;
};

} // namespace lanediff::generators
