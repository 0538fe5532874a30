// Tells whether a value in a trace is wrong already, or only differs in form from the IR's.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::triage {

/// Where the wrong value lies in its buffer.
uint64_t offsetOf(const WrongValue& wrong, const Launch& launch);

class DepartureTest {
public:
  DepartureTest(const PreparedCase& prepared, const WrongValue& wrong);

  /// What the reference has in place of `value`, if the kernel gives the very same wrong output
  /// once `source`, or a part of it, has that value.
  std::optional<llvm::APInt> expectedInsteadOf(const llvm::APInt& value,
                                               const llvm::Instruction& source);

private:
  bool explains(const llvm::APInt& value, unsigned shift, size_t position);

  const PreparedCase& prepared;
  const WrongValue& wrong;
  const Case original;
  const ValueTable values;
  uint64_t runsLeft;
};

} // namespace lanediff::triage
