// What is new about emitted code, in terms that need no instrumented compiler. Code that cannot be
// read has nothing.
#pragma once

#include "core/target.h"

#include <set>

namespace lanediff {

/// Stored features count only under the same number, so it rises whenever their hashes change.
inline constexpr unsigned featureScheme = 3;

/// Hashes of each instruction's opcode with its modifiers and kinds of operand, and of each pair
/// of opcodes where one reads what the other wrote. Sorted, and without repeats.
std::vector<uint32_t> featuresOf(const Code& code);

/// Of all instructions, executed or not.
std::set<std::string> opcodesIn(const Code& code);

} // namespace lanediff
