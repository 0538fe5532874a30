// Holds the buffers that came back against what the reference allows.
#pragma once

#include "core/launch.h"
#include "oracles/reference/expectation.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/IR/Function.h>

#include <optional>
#include <set>

namespace lanediff {

/// Each by its argument and its place there.
using Elements = std::set<std::pair<unsigned, uint64_t>>;

struct Comparison {
  /// The first one, if any.
  std::optional<WrongValue> mismatch;
  /// Those that differ, as far as comparing went.
  Elements wrong;
  uint64_t writtenBits = 0;
  /// Of the written bits, those held to a value, to a bound or to the serial-order rule.
  uint64_t comparedBits = 0;
  /// Set if any of the others is not one that LangRef leaves open.
  std::optional<Unsupported> lostTrack;
};

/// `buffers` has one entry per argument. They are also held to the launch's `expect`s, whose bits
/// count as compared. The `excused` elements may hold anything.
Comparison compare(const reference::Expectation& expectation, llvm::ArrayRef<Bytes> buffers,
                   const llvm::Function& kernel, const Launch& launch,
                   const Elements& excused = {});

/// The first place where an `expect` in the launch contradicts the reference.
std::optional<WrongValue> compareExpects(const reference::Expectation& expectation,
                                         const llvm::Function& kernel, const Launch& launch);

/// For `WrongValue::buffer`.
std::string bufferName(const llvm::Function& kernel, unsigned argument);

} // namespace lanediff
