// What becomes of a kernel in one configuration.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <array>

namespace lanediff {

enum class Verdict { Pass, WrongCode, InvalidCode, Crash, CompileTimeout, Undefined, Unsupported };

inline constexpr std::array allVerdicts{
    Verdict::Pass,           Verdict::WrongCode, Verdict::InvalidCode, Verdict::Crash,
    Verdict::CompileTimeout, Verdict::Undefined, Verdict::Unsupported};

inline llvm::StringRef nameOf(Verdict verdict) {
  constexpr std::array names{"pass",      "wrong-code", "invalid-code", "crash", "compile-timeout",
                             "undefined", "unsupported"};
  return names[size_t(verdict)];
}

inline bool isFinding(Verdict verdict) {
  return verdict >= Verdict::WrongCode && verdict <= Verdict::CompileTimeout;
}

} // namespace lanediff
