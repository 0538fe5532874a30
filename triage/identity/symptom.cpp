#include "triage/identity/symptom.h"

#include "compilers/backtrace.h"
#include "core/generalize.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// What follows the operation in these messages of LLVM's is the rest of the kernel.
std::string withoutOperands(StringRef message) {
  static const Regex failures[] = {
      Regex("^(.*Cannot select: )[^=]*= ([A-Za-z0-9_:]+)"),
      Regex("^(.*no libcall )(available)"),
      Regex("^(.*(unable to legalize|cannot select|unable to map)[^:]*: )"
            "([^=]*= )?([a-z]+ )*([A-Z][A-Z_0-9]+)"),
      Regex("^(.*Unsupported expression in static initializer: )([a-z]+)"),
      // A diagnostic begins with the function and its type.
      Regex("^(error: ).*: in function .*\\): (.*)"),
  };
  SmallVector<StringRef> parts;
  for (const Regex& failure : failures)
    if (failure.match(message, &parts)) return (parts[1] + parts.back()).str();
  return message.split(" (in function: ").first.split(" in function '").first.str();
}

std::string generalize(StringRef message) {
  return withoutNumbers(withoutTypes(withoutOperands(message.split('\n').first)));
}

bool hasAny(StringRef message, std::initializer_list<StringRef> parts) {
  return any_of(parts, [&](StringRef part) { return message.contains(part); });
}

Detector detectorOf(StringRef message) {
  if (message.contains("LLVM ERROR: Broken ")) return Detector::IrVerifier;
  return hasAny(message, {"Bad machine code", "Illegal instruction detected"})
             ? Detector::MachineVerifier
             : Detector::Other;
}

bool isAboutLibrary(StringRef message) {
  return hasAny(message, {"library call", "libcall", "Undefined external symbol", "ISD::CALL"});
}

/// Whether many bugs of LLVM's end in this message.
bool isVague(StringRef message) {
  // The lowering of many an operation leaves one of these nodes.
  static const Regex helper(
      "Cannot select: (load|store|[a-z]+_extend|truncate|bitcast|v?select|setcc|BUILD_VECTOR)$");
  return message.empty() || helper.match(generalize(message)) || isAboutLibrary(message) ||
         detectorOf(message) == Detector::MachineVerifier ||
         hasAny(message, {"Do not know how to", "out of memory", "syntax error",
                          "illegal VGPR to SGPR copy"});
}

StringRef nameOf(Fault::Rule rule) {
  switch (rule) {
  case Fault::Rule::OutOfBounds: return "out-of-bounds access";
  case Fault::Rule::Misaligned: return "misaligned access";
  case Fault::Rule::UnmappedAddress: return "access to an unmapped address";
  case Fault::Rule::ReadOnlyMemory: return "write to read-only memory";
  case Fault::Rule::WrongAddressSpace: return "access in the wrong address space";
  case Fault::Rule::UnallocatedRegister: return "use of an unallocated register";
  case Fault::Rule::BadOperand: return "operand out of range";
  case Fault::Rule::BadJump: return "jump to no instruction";
  case Fault::Rule::BadCall: return "bad call";
  case Fault::Rule::BarrierMisuse: return "misuse of a barrier";
  case Fault::Rule::Deadlock: return "deadlock";
  case Fault::Rule::Trap: return "trap";
  case Fault::Rule::Hazard: return "hazard";
  case Fault::Rule::DriverError: return "error on the GPU";
  }
  llvm_unreachable("unknown rule");
}

Symptom causeOf(const Fault& fault) {
  if (fault.rule != Fault::Rule::Hazard) return {.cause = nameOf(fault.rule).str()};
  return {.cause = "hazard: " + fault.hazard, .isTelling = true, .isOfTarget = true};
}

Symptom causeOf(const Hang&) { return {.cause = "endless loop"}; }

Symptom causeOf(const WeakOrdering& weak) {
  return {.cause = weak.rule, .isTelling = true, .isOfTarget = true};
}

/// The addresses of a crash that comes from a damaged heap change with the kernel.
std::string placeOf(const CompilerDeath& death) {
  for (const std::string& function : functionsIn(death.log))
    if (!function.empty()) return function;
  return join(death.frames, " ");
}

Symptom causeOf(const CompilerDeath& death) {
  // What a driver printed before it died is seldom about the code.
  StringRef message = death.tool == Tool::Driver ? "" : StringRef(death.message);
  return {.cause = generalize(message.empty() ? death.termination.name() : message.str()),
          .isTelling = !isVague(message),
          .isByPtxas = death.tool == Tool::Ptxas,
          .isOfTarget = isAboutLibrary(message) || message.contains("Cannot select"),
          .isOfTypes = message.contains("Do not know how to"),
          .detector = detectorOf(message),
          .runningPass = generalize(death.pass),
          .trace = message.empty() ? placeOf(death) : ""};
}

Symptom causeOf(const RejectedCode& rejected) {
  return {.cause = generalize(rejected.message),
          .isTelling = !isVague(rejected.message),
          .isByPtxas = rejected.tool == Tool::Ptxas,
          .isOfTarget = true};
}

Symptom causeOf(const auto&) { return {}; }

bool isBareAtom(StringRef mnemonic) {
  return mnemonic.starts_with("atom.") &&
         none_of(std::array{".relaxed", ".acquire", ".release", ".acq_rel"},
                 [&](StringRef ordering) { return mnemonic.contains(ordering); });
}

/// Whether the stale value then is wrong, faults or is waited for in vain depends on the kernel.
Symptom causeOf(const StaleRead& read, const std::set<std::string>& opcodes) {
  using enum StaleRead::Cause;
  if (read.cause == NotOrdered && any_of(opcodes, isBareAtom))
    return {.cause = "a load misses a store, in code with an atom that has no ordering",
            .isTelling = true};
  if (read.cause == WriteBackNotAwaited)
    return {.cause = "a load misses a store whose write-back is not waited for", .isTelling = true};
  return {.cause = "a load misses a store"};
}

} // namespace

Symptom symptomOf(const Result& result) {
  Symptom symptom;
  if (result.failure)
    symptom = std::visit([](const auto& kind) { return causeOf(kind); }, *result.failure);
  if (auto read = find_if(result.staleReads, std::mem_fn(&StaleRead::isOfOrdering));
      read != result.staleReads.end()) {
    symptom = causeOf(*read, result.opcodes);
    symptom.isOfTarget = symptom.isOfOrdering = true;
  }
  symptom.verdict = result.verdict();
  symptom.blame = result.blame;
  return symptom;
}

Signature signatureOf(const Symptom& symptom, const Target& target) {
  Signature signature{target.backend, target.selector,     symptom.verdict,   symptom.blame,
                      symptom.cause,  symptom.runningPass, symptom.isByPtxas, symptom.isTelling};
  if (!symptom.trace.empty()) signature.traces = {symptom.trace};
  return signature;
}

} // namespace lanediff::triage
