// What reduction makes smaller.
#pragma once

#include "core/case.h"

namespace lanediff::triage {

/// Compared field by field. Every accepted edit lowers it, so reduction ends.
struct Size {
  /// It comes first, so that an everyday witness wins even if it is longer.
  uint64_t exoticParts = 0;
  /// Instructions that are not input or output, and their uses of the launch's ids as data. One
  /// that is constant counts twice, since folding it hides what the backend does. So does each
  /// edge.
  uint64_t operations = 0;
  /// How far their types are from i32 and float.
  uint64_t typeCost = 0;
  uint64_t instructions = 0;
  /// Flags, attributes, metadata, orderings, scopes and globals.
  uint64_t details = 0;
  uint64_t ioTypeCost = 0;
  /// The bytes of global variables, and the elements of their initialisers that are not zero.
  uint64_t tableSize = 0;
  uint64_t threads = 0, arguments = 0, bufferBytes = 0, inputBits = 0;

  auto operator<=>(const Size&) const = default;
};

Size sizeOf(const Case& testCase);

} // namespace lanediff::triage
