#include "reports/text/finding.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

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

StringRef statusOf(const Finding& finding) {
  return finding.fixed ? "fixed" : finding.known ? "known" : "new";
}

std::string describe(const CorpusBug& bug) {
  constexpr std::array openings{"This is already reported", "A similar bug is already reported",
                                "LLVM's developers have declined such a bug",
                                "No report of this was found in LLVM's tracker"};
  return bug.upstream ? openings[size_t(bug.upstream->status)] : "";
}

std::vector<std::string> caveatsOf(const Finding& finding) {
  std::vector<std::string> caveats;
  if (finding.breaksOnlyRule)
    caveats.emplace_back("Only a rule is broken: no value was seen to be wrong, and a GPU or its "
                         "driver may happen to let the code pass.");
  if (finding.isEveryday == false && finding.analysis)
    caveats.emplace_back("The case has types or constructs that front ends do not emit.");
  if (finding.signature.isApproximate)
    caveats.emplace_back("It goes away when an approximate instruction errs the other way, within "
                         "its documented bound, so a given GPU may need other inputs to show it.");
  return caveats;
}

} // namespace lanediff::reports
