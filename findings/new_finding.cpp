#include "findings/new_finding.h"

#include "reports/headline.h"
#include "reports/lit.h"
#include "reports/report_data.h"
#include "reports/text/finding.h"
#include "reports/text/result.h"
#include "triage/everyday.h"
#include "triage/identity/identify.h"
#include "triage/presentation.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

bool breaksOnlyRule(const Result& result) {
  const auto* fault = failureAs<Fault>(result.failure);
  return failureAs<WeakOrdering>(result.failure) ||
         (fault && result.device.empty() && result.staleReads.empty() &&
          is_contained({Fault::Rule::OutOfBounds, Fault::Rule::Misaligned, Fault::Rule::Hazard,
                        Fault::Rule::ReadOnlyMemory, Fault::Rule::WrongAddressSpace,
                        Fault::Rule::UnallocatedRegister, Fault::Rule::BadOperand,
                        Fault::Rule::BadCall, Fault::Rule::BarrierMisuse},
                       fault->rule));
}

Finding findingOf(const triage::Observation& seen, std::string title) {
  const Result& result = seen.result;
  return {.title = std::move(title),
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
                                    : std::nullopt,
          .isEveryday = triage::isEveryday(*seen.prepared->module),
          .breaksOnlyRule = breaksOnlyRule(result)};
}

} // namespace

FindingFiles filesOf(const triage::Observation& failure) {
  auto [title, summary] = reports::headlineOf(failure);
  Finding finding = findingOf(failure, title);
  finding.group = reports::describe(finding.signature);
  finding.id = idFor(finding, finding.group);
  // Nothing says whether two unreduced kernels with wrong values share a cause. The feature that
  // the wrong buffer is named after is the nearest thing.
  if (const auto* wrong = failureAs<WrongValue>(failure.result.failure))
    finding.group += " " + StringRef(wrong->buffer).split('.').second.str();
  ReportData data = reports::reportDataOf(failure);
  data.summary = summary;
  data.test = reports::litTestOf(failure, title);
  return {std::move(finding), std::move(data)};
}

FindingFiles filesOf(const triage::Diagnosis& diagnosis) {
  const triage::Observation& reduced = *diagnosis.reduced;
  const std::vector<Retrial>& elsewhere = diagnosis.analysis->elsewhere;
  auto [title, summary] = reports::headlineOf(diagnosis);
  Finding finding = findingOf(reduced, title);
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
  if (finding.evidence == Evidence::Emulated &&
      (reduced.stands(BaselineRun::Standing::Regression) ||
       is_contained(map_range(elsewhere, std::mem_fn(&Retrial::verdict)), Verdict::Pass)))
    finding.evidence = Evidence::Corroborated;
  if (const std::optional<Stage>& stage = finding.analysis->stage;
      stage && stage->leavesWrongIr() && finding.evidence != Evidence::Hardware)
    finding.evidence = Evidence::Reference;
  ReportData data = reports::reportDataOf(diagnosis);
  data.summary = summary;
  data.test = reports::litTestOf(diagnosis, title);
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

void makeTitleUnique(Finding& finding, ArrayRef<Finding> others) {
  std::string plain = finding.title;
  for (const std::string& mark : {finding.configuration.name(), finding.id})
    if (is_contained(map_range(others, std::mem_fn(&Finding::title)), finding.title))
      finding.title = formatv("{0} ({1})", plain, mark);
}

std::string idFor(const Finding& finding, StringRef key) {
  return formatv("{0}-{1}-{2:x-10}", nameOf(finding.configuration.target.backend),
                 nameOf(finding.verdict), xxh3_64bits(key) >> 24);
}

} // namespace lanediff::findings
