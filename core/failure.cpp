#include "core/failure.h"

#include <llvm/ADT/STLExtras.h>

#include <cstring>

namespace lanediff {

std::string Termination::name() const {
  if (kind == Kind::Exit) return "exit status " + std::to_string(code);
  const char* abbreviation = sigabbrev_np(code);
  return abbreviation ? std::string("SIG") + abbreviation : "signal " + std::to_string(code);
}

Verdict verdictOf(const std::optional<Failure>& failure) {
  if (!failure) return Verdict::Pass;
  return std::visit(llvm::makeVisitor([](const WrongValue&) { return Verdict::WrongCode; },
                                      [](const Fault&) { return Verdict::WrongCode; },
                                      [](const Hang&) { return Verdict::WrongCode; },
                                      [](const WeakOrdering&) { return Verdict::WrongCode; },
                                      [](const CompilerDeath&) { return Verdict::Crash; },
                                      [](const CompilerHang&) { return Verdict::CompileTimeout; },
                                      [](const RejectedCode&) { return Verdict::InvalidCode; },
                                      [](const Undefined&) { return Verdict::Undefined; },
                                      [](const Unsupported&) { return Verdict::Unsupported; }),
                    *failure);
}

Position* positionOf(Failure& failure) {
  return std::visit(
      [](auto& kind) -> Position* {
        if constexpr (requires { kind.position; }) return &kind.position;
        return nullptr;
      },
      failure);
}

std::optional<ThreadId> threadOf(const Failure& failure) {
  if (const auto* wrong = std::get_if<WrongValue>(&failure)) return wrong->writer;
  return std::visit(
      [](const auto& kind) -> std::optional<ThreadId> {
        if constexpr (requires { kind.position; }) return kind.position.thread;
        return std::nullopt;
      },
      failure);
}

} // namespace lanediff
