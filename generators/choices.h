// The stream of choices that a kernel is a function of.
#pragma once

#include "core/random.h"

#include <initializer_list>
#include <vector>

namespace lanediff::generators {

template <class T> struct Weighted {
  T value;
  unsigned weight;
};

/// Choices written out, in sections: one for the kernel as a whole, then one for each strand.
using Genome = std::vector<std::vector<uint8_t>>;

class Choices {
public:
  Choices(uint64_t seed, uint64_t index) : random(seed, index) {}
  /// Any bytes will do. Past the end of a section, choices follow from a hash of it.
  explicit Choices(const Genome& genome);

  /// False if there is a genome, and it has no further section.
  bool nextSection();
  bool followsGenome() const { return given != nullptr; }
  /// The choices so far. They give the same kernel again.
  Genome takeRecord() && { return std::move(record); }

  /// In [0, bound).
  unsigned below(unsigned bound) { return steered(bound, random.below(bound)); }
  /// `preferred`, unless the genome says otherwise.
  unsigned steered(unsigned bound, unsigned preferred);
  /// For working out a preference. The genome does not hold it.
  unsigned whim(unsigned bound) { return random.below(bound); }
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
  Random fork() { return Random(exchange(sizeof(uint64_t), random.next())); }

private:
  /// Reads that many bytes, or else takes `otherwise`, and records them.
  uint64_t exchange(unsigned size, uint64_t otherwise);

  Random random;
  const Genome* given = nullptr;
  llvm::ArrayRef<uint8_t> unread;
  Genome record = Genome(1);
};

} // namespace lanediff::generators
