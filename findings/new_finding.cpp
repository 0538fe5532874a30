#include "findings/new_finding.h"

#include "reports/program.h"
#include "reports/report_data.h"
#include "reports/text/finding.h"
#include "reports/text/result.h"
#include "triage/identity/identify.h"
#include "triage/presentation.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

Finding findingOf(const triage::Observation& seen) {
  const Result& result = seen.result;
  return {.title = reports::titleOf(seen.configuration.target.backend, *result.failure),
          .verdict = result.verdict(),
          .configuration = seen.configuration,
          .detail = reports::describe(result),
          .executor = result.executor,
          .device = result.device,
          .blame = result.blame,
          .evidence = result.verdict() != Verdict::WrongCode ? Evidence::Compiler
                      : result.device.empty()                ? Evidence::Emulated
                                                             : Evidence::Hardware,
          .signature = signatureOf(seen.symptom(), seen.configuration.target),
          .identities = triage::evidentIdentities(seen),
          .backends = {seen.configuration.target.backend},
          .count = 1,
          .baseline = seen.baseline ? std::optional(Retrial{seen.baseline->configuration,
                                                            seen.baseline->result.verdict()})
                                    : std::nullopt};
}

} // namespace

FindingFiles filesOf(const triage::Observation& failure) {
  Finding finding = findingOf(failure);
  finding.group = reports::describe(finding.signature);
  finding.id = idFor(finding, finding.group);
  // Nothing says whether two unreduced kernels with wrong values share a cause. The feature that
  // the wrong buffer is named after is the nearest thing.
  if (const auto* wrong = failureAs<WrongValue>(failure.result.failure))
    finding.group += " " + StringRef(wrong->buffer).split('.').second.str();
  ReportData data = reports::reportDataOf(failure, triage::recordedText(failure), "original.ll");
  if (finding.verdict == Verdict::WrongCode) data.program = reports::programFor(failure);
  return {std::move(finding), std::move(data)};
}

FindingFiles filesOf(const triage::Diagnosis& diagnosis) {
  const triage::Observation& reduced = *diagnosis.reduced;
  const std::vector<Retrial>& elsewhere = diagnosis.analysis->elsewhere;
  Finding finding = findingOf(reduced);
  finding.signature = diagnosis.signature;
  finding.identities = diagnosis.identities;
  finding.backends = diagnosis.backends;
  finding.analysis = diagnosis.analysis;
  if (finding.identities.empty())
    finding.group = formatv("{0} {1} {2}", nameOf(finding.signature.backend),
                            nameOf(finding.verdict), finding.guiltyPass());
  finding.id =
      idFor(finding, finding.identities.empty() ? finding.group
                                                : reports::describe(finding.identities.front()));
  finding.title = reports::titleOf(finding.signature, finding.backends);
  if (finding.evidence == Evidence::Emulated &&
      (reduced.stands(BaselineRun::Standing::Regression) ||
       is_contained(map_range(elsewhere, std::mem_fn(&Retrial::verdict)), Verdict::Pass)))
    finding.evidence = Evidence::Corroborated;
  ReportData data = reports::reportDataOf(
      reduced, triage::presentedText(reduced, elsewhere, diagnosis.isReduced), "reduced.ll");
  if (const std::optional<Stage>& stage = finding.analysis->stage;
      stage && stage->leavesWrongIr()) {
    data.upstreamCommand += "\n" + reports::commandShowing(*stage, reduced, "reduced.ll");
    if (finding.evidence != Evidence::Hardware) finding.evidence = Evidence::Reference;
  }
  data.trace = reports::stepsOf(diagnosis.trace);
  if (diagnosis.portable) data.program = reports::programFor(*diagnosis.portable);
  return {std::move(finding), std::move(data), triage::recordedText(diagnosis.original)};
}

Triaged triagedOf(const triage::Diagnosis& diagnosis) {
  Triaged triaged{diagnosis.original.result.verdict(), diagnosis.signature, diagnosis.identities,
                  diagnosis.backends};
  if (diagnosis.reduced)
    triaged.text = triage::presentedText(*diagnosis.reduced, {}, diagnosis.isReduced);
  triaged.isOld = diagnosis.isOld;
  if (diagnosis.analysis) triaged.files = filesOf(diagnosis);
  return triaged;
}

std::string idFor(const Finding& finding, StringRef key) {
  return formatv("{0}-{1}-{2:x-10}", nameOf(finding.configuration.target.backend),
                 nameOf(finding.verdict), xxh3_64bits(key) >> 24);
}

} // namespace lanediff::findings
