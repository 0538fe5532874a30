// The names of LLVM's passes, and what a log says of the one that did something.
#pragma once

#include "core/target.h"

namespace lanediff {

/// The name that opt and llc take for a pass that a log calls so, or else that name itself.
std::string passNameOf(llvm::StringRef logged);

/// Whether it belongs to neither backend.
bool isSharedPass(llvm::StringRef name);

/// The pass with which code generation leaves the IR, and the one that chooses its instructions.
std::string translationPassOf(const Target& target);
std::string selectionPassOf(const Target& target);
std::string printerPassOf(const Target& target);

inline constexpr const char* listPassesOption = "-debug-pass=Executions";

/// From a log of -debug-pass=Executions: the pass that ran at the first error, or else at the end.
std::string passRunningIn(llvm::StringRef log);

struct BadMachineCode {
  /// The one that left it.
  std::string pass;
  /// The verifier's first complaint, and the opcode that it is about, if any.
  std::string complaint, opcode;
};

/// From a log of -verify-machineinstrs.
std::optional<BadMachineCode> badMachineCodeIn(llvm::StringRef log, const Target& target);

} // namespace lanediff
