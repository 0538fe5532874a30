#include "reports/text/finding.h"

#include "reports/text/failure.h"

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr size_t longestCause = 120;

std::string openingOf(Backend backend, Verdict verdict) {
  constexpr std::array what{"", "Wrong code", "Invalid code", "Crash", "Compiler hangs", "", ""};
  return formatv("[{0}] {1}", nameOf(backend).upper(), what[size_t(verdict)]);
}

std::string complaintIn(const Signature& signature) {
  if (!signature.isByPtxas) return signature.cause;
  return (signature.verdict == Verdict::Crash ? "ptxas died: " : "ptxas: ") + signature.cause;
}

} // namespace

std::string describe(const Signature& signature) {
  std::string text = formatv("{0}{1} {2}", nameOf(signature.backend),
                             signature.selector == Selector::GlobalISel ? "+gisel" : "",
                             nameOf(signature.verdict));
  if (signature.blame && signature.blame != Blame::Llvm)
    text += " (" + nameOf(*signature.blame).str() + ")";
  if (!signature.cause.empty()) text += ": " + complaintIn(signature);
  if (!signature.runningPass.empty()) text += " (in pass '" + signature.runningPass + "')";
  if (signature.isTelling) return text;
  if (!signature.shape.empty()) text += " {" + join(signature.shape, ", ") + "}";
  if (!signature.specialOpcodes.empty())
    text += " emitting " + join(signature.specialOpcodes, ", ") +
            (signature.isWide ? " for wide integers" : "");
  if (!signature.pass.empty() && !signature.flagged.empty())
    text += " with flags on " + join(signature.flagged, ", ");
  if (!signature.pass.empty()) text += " in " + signature.pass;
  return signature.isApproximate ? text + ", approximate" : text;
}

std::string describe(const Identity& identity) {
  std::string text =
      formatv("{0}{1} {2}", identity.backend ? nameOf(*identity.backend) : "shared",
              identity.selector == Selector::GlobalISel ? "+gisel" : "", nameOf(identity.verdict));
  auto add = [&](StringRef opening, const auto& parts) {
    if (!parts.empty()) text += opening.str() + join(parts, ", ");
  };
  if (identity.blame != Blame::Llvm) text += " (" + nameOf(identity.blame).str() + ")";
  if (!identity.pass.empty()) text += " in " + identity.pass;
  add(" at ", identity.place);
  add(" of ", identity.step.operations);
  add("; emitting ", identity.step.instructions);
  add("; needs ", identity.step.needs);
  return identity.cause.empty() ? text : text + ": " + identity.cause;
}

StringRef describe(Evidence evidence) {
  constexpr std::array texts{
      "seen on lanediff's emulator only, not on hardware",
      "seen on lanediff's emulator, not on hardware; compiled otherwise, the kernel passes there",
      "seen on a GPU", "no code was run; the tools fail by themselves",
      "lanediff's interpreter of the IR shows the fault, so no emulator or GPU is needed"};
  return texts[size_t(evidence)];
}

std::string describe(const Sighting& sighting) {
  return (sighting.date.empty() ? "" : sighting.date + ", ") + "LLVM " + sighting.llvm;
}

std::string describeFirstRelease(const Finding& finding) {
  if (!finding.analysis || finding.analysis->firstFailing.empty()) return "";
  const Analysis& analysis = *finding.analysis;
  return "LLVM " + analysis.firstFailing +
         (analysis.lastWithout.empty() ? ", the oldest installed release that it can be judged on"
                                       : "; the installed release before it, " +
                                             analysis.lastWithout + ", does not fail so");
}

std::string describeIdentity(const Finding& finding) {
  if (!finding.identities.empty()) return describe(finding.identities.front());
  return finding.analysis && finding.analysis->isInDoubt
             ? "in doubt, since reduction did not finish or left a large kernel"
             : "not worked out";
}

std::string describePass(const Finding& finding) {
  if (!finding.analysis) return "not looked for";
  if (const std::optional<Stage>& stage = finding.analysis->stage) {
    constexpr std::array grounds{"the IR is right before it, and wrong after it",
                                 "the IR is right before it, and wrong after it",
                                 "it leaves IR that the verifier rejects",
                                 "it leaves code that -verify-machineinstrs rejects",
                                 "it was running",
                                 "its DAG combiner: the case passes with ",
                                 "the case passes with ",
                                 "by opt-bisect",
                                 "it emits what is wrong",
                                 "no other pass is shown guilty, and the other selector is right",
                                 "by elimination: no other pass is shown guilty"};
    return stage->pass + " (" + grounds[size_t(stage->kind)] + stage->option + ")";
  }
  return finding.signature.pass.empty() ? "none; it fails with every optional pass skipped"
                                        : finding.signature.pass + " (by opt-bisect)";
}

std::string titleOf(const Signature& signature, const std::set<Backend>& backends) {
  std::string text;
  for (Backend backend : backends)
    if (backend != signature.backend) text += formatv("[{0}]", nameOf(backend).upper());
  text += openingOf(signature.backend, signature.verdict);
  if (!signature.shape.empty()) text += " for " + join(signature.shape, ", ");
  if (!signature.specialOpcodes.empty())
    text += " (emitted: " + join(signature.specialOpcodes, ", ") + ")";
  if (signature.selector == Selector::GlobalISel) text += " with GlobalISel";
  if (signature.cause.empty()) return text;
  std::string complaint = complaintIn(signature);
  StringRef cause = complaint;
  cause.consume_front("LLVM ERROR: ");
  return text + ": " + cause.take_front(longestCause).str();
}

std::string titleOf(Backend backend, const Failure& failure) {
  const auto* wrong = std::get_if<WrongValue>(&failure);
  std::string what =
      wrong ? formatv("%{0}[{1}]", wrong->buffer, wrong->element) : describe(failure);
  return openingOf(backend, verdictOf(failure)) + ": " + what.substr(0, longestCause);
}

} // namespace lanediff::reports
