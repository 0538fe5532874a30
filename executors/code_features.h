// What is new about emitted code, in terms that need no instrumented compiler.
#pragma once

#include "core/target.h"

namespace lanediff {

/// Hashes of each instruction's opcode with its modifiers and kinds of operand, and of each pair
/// of opcodes where one reads what the other wrote. Sorted, and without repeats.
std::vector<uint32_t> featuresOf(const Code& code);

/// The same, from assembly text.
std::vector<uint32_t> featuresOf(llvm::StringRef listing);

} // namespace lanediff
