// What emitted code computes, whatever its types and whichever unit runs it.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <set>
#include <string>

namespace lanediff::triage {

/// Both `v_add_u32` and `add.s64` give "add". What only moves data or waits is left out.
std::set<std::string> operationsIn(const std::set<std::string>& opcodes);

/// Those of them that are more than plain arithmetic, and so stand for a pattern that was matched.
std::set<std::string> specialOpcodesIn(const std::set<std::string>& opcodes);

/// What an instruction is more than plain arithmetic for: its operation. In a
/// kernel with a select, a minimum or an absolute value counts too.
std::optional<std::string> patternOf(llvm::StringRef instruction, bool hasSelect);

/// The unusual way in which an AMDGPU instruction takes an operand, if it does.
std::optional<std::string> encodingOf(llvm::StringRef instruction);

} // namespace lanediff::triage
