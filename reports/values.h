// The inputs and outputs of a failing case, with their types.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::reports {

/// Two that are to be compared, as a person would write them: "-0.0", "255" or "0x80000000".
std::pair<std::string, std::string> briefValues(ElementType type, uint64_t one, uint64_t other);
/// "float -0.0 (0x80000000)".
std::string describeValue(ElementType type, uint64_t bits);

/// The type of the values of that size in a buffer, by how the kernel loads and stores them.
ElementType typeIn(const PreparedCase& prepared, unsigned argument, unsigned size);

/// What the value should have been: "i8 3", or "float 1.0 (0x3f800000) within 2.0 ULPs".
std::string describeExpected(const WrongValue& wrong, ElementType type);

/// A line for each parameter, or for each run of the elements that matter in its buffer.
std::vector<std::string> inputsOf(const triage::Observation& seen);

/// The elements round the first wrong one.
std::vector<Lane> lanesOf(const triage::Observation& seen, const WrongValue& first);

} // namespace lanediff::reports
