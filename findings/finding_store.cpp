#include "findings/finding_store.h"

#include "findings/new_finding.h"
#include "reports/text/finding.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

constexpr size_t mostSamples = 8;
/// Of the unreduced failures that look alike, so many are findings of their own.
constexpr size_t mostInGroup = 8;

} // namespace

void FindingStore::learn(Known bugs) {
  known = std::move(bugs);
  for (Finding& finding : summary.findings) {
    known.mark(finding);
    changed.insert(finding.id);
  }
  for (Pending& failure : summary.pending) known.mark(failure.finding);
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
  finding.files.insert(failure.files.begin(), failure.files.end());
  if (finding.kernels.size() < mostSamples) append_range(finding.kernels, failure.kernels);
  if (finding.analysis && finding.signature.traces.size() < mostSamples)
    finding.signature.traces.insert(failure.signature.traces.begin(),
                                    failure.signature.traces.end());
  changed.insert(finding.id);
  if (summary.settings.triage) listener.repeated(features);
}

Error FindingStore::file(FindingFiles files, ArrayRef<std::string> features, bool isCutShort) {
  Finding& failure = files.finding;
  if (Finding* finding = findingFor(failure.signature)) {
    repeat(*finding, failure, features);
    return Error::success();
  }
  // A generated kernel has one configuration for each target, and a file may have several.
  const Configuration& how = failure.configuration;
  failure.id = idFor(failure, formatv("{0} {1} {2}", failure.seed, failure.kernels.front(),
                                      summary.settings.isOfFiles ? how.name() : how.target.name())
                                  .str());
  if (!summary.settings.triage) return addUnreduced(std::move(files));

  known.mark(failure);
  if (Error error = folder.add(files, Shelf::Pending)) return error;
  summary.pending.push_back({std::move(failure), features.vec(), isCutShort});
  hasUnlisted = true;
  return Error::success();
}

Error FindingStore::addUnreduced(FindingFiles files) {
  Finding& failure = files.finding;
  const Signature& signature = failure.signature;
  if (signature.isTelling || !signature.traces.empty()) {
    failure.id = idFor(failure, reports::describe(signature) + join(signature.traces, ""));
    return add(std::move(files), {});
  }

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
  known.mark(finding);
  if (Error error = folder.add(files)) return error;
  summary.findings.push_back(finding);
  hasUnlisted |= summary.settings.triage;
  if (finding.known) listener.repeated(features);
  listener.found(finding, folder.pathOf(finding));
  return Error::success();
}

std::optional<FindingFiles> FindingStore::takePending(function_ref<bool(const Finding&)> isWanted) {
  for (auto next = summary.pending.begin(); next != summary.pending.end();) {
    const Finding& failure = next->finding;
    if (inFlight.contains(failure.id) || !isWanted(failure)) {
      ++next;
    } else if (Finding* finding = findingFor(failure.signature)) {
      repeat(*finding, failure, next->features);
      next = summary.pending.erase(next);
    } else if (std::optional<FindingFiles> files =
                   expectedToOptional(readFindingFiles(folder.pathOf(failure, Shelf::Pending)))) {
      inFlight.insert(failure.id);
      return files;
    } else { // The user has deleted it.
      next = summary.pending.erase(next);
    }
  }
  return std::nullopt;
}

Error FindingStore::resolve(const std::string& id, Triaged triaged) {
  auto entry = find_if(summary.pending, [&](const Pending& one) { return one.finding.id == id; });
  auto [failure, features, isCutShort] = std::move(*entry);
  summary.pending.erase(entry);
  inFlight.erase(id);

  if (isCutShort && triaged.verdict && triaged.verdict != failure.verdict) {
    --summary.verdicts[failure.verdict];
    ++summary.verdicts[*triaged.verdict];
    if (!isFinding(*triaged.verdict)) return Error::success();
  }
  if (Finding* finding = findingFor(triaged.signature.value_or(failure.signature))) {
    repeat(*finding, failure, features);
    return Error::success();
  }
  if (!triaged.files) {
    Expected<FindingFiles> saved = readFindingFiles(folder.pathOf(failure, Shelf::Pending));
    return saved ? addUnreduced(std::move(*saved)) : saved.takeError();
  }
  Finding& reduced = triaged.files->finding;
  reduced.seed = failure.seed;
  reduced.kernels = failure.kernels;
  reduced.files = failure.files;
  reduced.count = failure.count;
  return add(std::move(*triaged.files), features);
}

std::vector<Signature> FindingStore::signaturesOf(Verdict verdict) const {
  std::vector<Signature> signatures;
  for (const Finding& finding : summary.findings)
    if (finding.analysis && finding.verdict == verdict) signatures.push_back(finding.signature);
  return signatures;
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

} // namespace lanediff::findings
