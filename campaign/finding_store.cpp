#include "campaign/finding_store.h"

#include "campaign/steering.h"
#include "triage/identity/symptom.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::campaign {
namespace {

constexpr size_t mostSamples = 8;
/// Of the unreduced failures that look alike, so many are findings of their own.
constexpr size_t mostInGroup = 8;

/// Nothing says whether two unreduced kernels with wrong values share a cause. The feature that
/// the wrong buffer is named after is the nearest thing.
std::string groupOf(const Finding& failure) {
  StringRef buffer = StringRef(failure.detail).split('[').first;
  return failure.signature.describe() +
         (failure.signature.cause.empty() ? " " + buffer.split('.').second.str() : "");
}

} // namespace

void FindingStore::learn(Known bugs) {
  known = std::move(bugs);
  for (Finding& finding : summary.findings)
    if (bool isKnown = known.has(finding); std::exchange(finding.known, isKnown) != isKnown)
      changed.insert(finding.id);
}

Finding* FindingStore::findingFor(const Signature& signature) {
  auto same = find_if(summary.findings, [&](const Finding& finding) {
    return isSameBug(finding.signature, signature);
  });
  return same == summary.findings.end() ? nullptr : &*same;
}

void FindingStore::repeat(Finding& finding, const Finding& failure,
                          ArrayRef<std::string> features) {
  finding.count += failure.count;
  if (finding.kernels.size() < mostSamples) append_range(finding.kernels, failure.kernels);
  if (finding.analysis && finding.signature.traces.size() < mostSamples)
    finding.signature.traces.insert(failure.signature.traces.begin(),
                                    failure.signature.traces.end());
  changed.insert(finding.id);
  if (summary.settings.triage) blame(summary.features, features);
}

Error FindingStore::file(Finding failure, ReportData data, ArrayRef<std::string> features) {
  if (Finding* finding = findingFor(failure.signature)) {
    repeat(*finding, failure, features);
    return Error::success();
  }
  failure.identifyBy(formatv("{0} {1} {2}", failure.seed, failure.kernels.front(),
                             failure.configuration.target.name())
                         .str());
  if (!summary.settings.triage) return addUnreduced({std::move(failure), std::move(data)});

  failure.known = known.has(failure);
  if (Error error = folder.add({failure, std::move(data)}, findings::Shelf::Pending)) return error;
  summary.pending.push_back({std::move(failure), features.vec()});
  hasUnlisted = true;
  return Error::success();
}

Error FindingStore::addUnreduced(FindingFiles files) {
  Finding& failure = files.finding;
  const Signature& signature = failure.signature;
  if (signature.isTelling || !signature.traces.empty()) {
    failure.identifyBy(signature.describe() + join(signature.traces, ""));
    return add(std::move(files), {});
  }
  failure.group = groupOf(failure);
  // One with no count was saved just before a kill, and its kernel is yet to come again.
  auto alike =
      to_vector(make_pointer_range(make_filter_range(summary.findings, [&](const Finding& other) {
        return other.group == failure.group && other.count > 0;
      })));
  if (alike.size() < mostInGroup) return add(std::move(files), {});
  repeat(*alike.back(), failure, {});
  return Error::success();
}

Error FindingStore::add(FindingFiles files, ArrayRef<std::string> features) {
  Finding& finding = files.finding;
  if (auto same = std::ranges::find(summary.findings, finding.id, &Finding::id);
      same != summary.findings.end()) {
    repeat(*same, finding, features);
    return Error::success();
  }
  finding.known = known.has(finding);
  if (Error error = folder.add(files)) return error;
  summary.findings.push_back(finding);
  hasUnlisted |= summary.settings.triage;
  if (finding.known) blame(summary.features, features);
  announce(finding, folder.pathOf(finding));
  return Error::success();
}

std::optional<Diagnose> FindingStore::nextToDiagnose(process::Seconds budget) {
  for (auto next = summary.pending.begin(); next != summary.pending.end();) {
    const Finding& failure = next->finding;
    if (inFlight.contains(failure.id)) {
      ++next;
    } else if (Finding* finding = findingFor(failure.signature)) {
      repeat(*finding, failure, next->features);
      next = summary.pending.erase(next);
    } else if (std::optional<FindingFiles> files = expectedToOptional(
                   findings::readFindingFiles(folder.pathOf(failure, findings::Shelf::Pending)))) {
      inFlight.insert(failure.id);
      Diagnose order{failure.id, files->data.text,       failure.configuration,
                     {},         triage::Depth::Finding, budget};
      if (failure.verdict == Verdict::CompileTimeout) order.effort = budget;
      for (const Finding& other : summary.findings)
        if (other.analysis && other.verdict == failure.verdict)
          order.seen.push_back(other.signature);
      return order;
    } else { // The user has deleted it.
      next = summary.pending.erase(next);
    }
  }
  return std::nullopt;
}

Error FindingStore::resolve(const Diagnose& order, triage::Diagnosis diagnosis) {
  auto entry =
      find_if(summary.pending, [&](const Pending& one) { return one.finding.id == order.name; });
  auto [failure, features] = std::move(*entry);
  summary.pending.erase(entry);
  inFlight.erase(order.name);

  if (Finding* finding = findingFor(diagnosis.signature.value_or(failure.signature))) {
    repeat(*finding, failure, features);
    return Error::success();
  }
  if (!diagnosis.finding) {
    Expected<FindingFiles> saved =
        findings::readFindingFiles(folder.pathOf(failure, findings::Shelf::Pending));
    return saved ? addUnreduced(std::move(*saved)) : saved.takeError();
  }
  diagnosis.finding->seed = failure.seed;
  diagnosis.finding->kernels = failure.kernels;
  diagnosis.finding->count = failure.count;
  return add(
      {std::move(*diagnosis.finding), std::move(diagnosis.reduced), std::move(diagnosis.original)},
      features);
}

Error FindingStore::save() {
  for (const Finding& finding : summary.findings)
    if (changed.erase(finding.id))
      if (Error error = folder.update(finding)) return error;
  if (Error error = folder.save(summary)) return error;
  folder.sweep(summary);
  hasUnlisted = false;
  return Error::success();
}

} // namespace lanediff::campaign
