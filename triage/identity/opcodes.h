// What emitted code computes, whatever its types and whichever unit runs it.
#pragma once

#include <set>
#include <string>

namespace lanediff::triage {

/// Both `v_add_u32` and `add.s64` give "add". What only moves data or waits is left out.
std::set<std::string> operationsIn(const std::set<std::string>& opcodes);

/// Those of them that are more than plain arithmetic, and so stand for a pattern that was matched.
std::set<std::string> specialOpcodesIn(const std::set<std::string>& opcodes);

} // namespace lanediff::triage
