#include "findings/finding_store.h"

#include "reports/text/finding.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

constexpr size_t mostSamples = 8;
/// Of the failures without an identity that look alike, so many are findings of their own.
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

Finding* FindingStore::findingFor(ArrayRef<Identity> identities) {
  auto same = find_if(summary.findings, [&](const Finding& finding) {
    return isSameBug(finding.identities, identities);
  });
  return same == summary.findings.end() ? nullptr : &*same;
}

Error FindingStore::repeat(Finding& finding, const Finding& failure, StringRef text,
                           ArrayRef<std::string> features) {
  // One with no count was saved just before a kill, and this is its own kernel again.
  bool isKept = finding.count > 0 && finding.repeats < FindingFiles::mostRepeats;
  finding.count += failure.count;
  finding.files.insert(failure.files.begin(), failure.files.end());
  finding.backends.insert(failure.backends.begin(), failure.backends.end());
  if (finding.kernels.size() < mostSamples) append_range(finding.kernels, failure.kernels);
  // A crash has other addresses each time that it comes by another way.
  for (const Identity& identity : failure.identities)
    if (!finding.identities.empty() && finding.identities.size() < mostSamples &&
        !findingFor(identity))
      finding.identities.push_back(identity);
  if ((!finding.known && failure.known) || (!finding.corpusBug && failure.corpusBug))
    known.mark(finding);
  changed.insert(finding.id);
  if (summary.settings.triage) listener.repeated(features);
  return isKept ? folder.addRepeat(finding, text) : Error::success();
}

Error FindingStore::file(FindingFiles files, ArrayRef<std::string> features, bool isCutShort) {
  Finding& failure = files.finding;
  if (Finding* finding = findingFor(failure.identities))
    return repeat(*finding, failure, files.data.text, features);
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

void FindingStore::countOld(uint64_t runs, ArrayRef<std::string> features) {
  summary.oldFailures += runs;
  if (summary.settings.triage) listener.repeated(features);
}

Error FindingStore::addUnreduced(FindingFiles files) {
  Finding& failure = files.finding;
  if (failure.identities.empty()) return addToGroup(std::move(files), {});
  failure.id = idFor(failure, reports::describe(failure.identities.front()));
  return add(std::move(files), {});
}

Error FindingStore::addToGroup(FindingFiles files, ArrayRef<std::string> features) {
  // One with no count was saved just before a kill, and its kernel is yet to come again.
  auto alike =
      to_vector(make_pointer_range(make_filter_range(summary.findings, [&](const Finding& other) {
        return other.group == files.finding.group && other.count > 0;
      })));
  if (alike.size() < mostInGroup) return add(std::move(files), features);
  return repeat(*alike.back(), files.finding, files.data.text, features);
}

Error FindingStore::add(FindingFiles files, ArrayRef<std::string> features) {
  Finding& finding = files.finding;
  if (auto same = std::ranges::find(summary.findings, finding.id, &Finding::id);
      same != summary.findings.end())
    return repeat(*same, finding, files.data.text, features);
  known.mark(finding);
  makeTitleUnique(finding, summary.findings);
  if (Error error = folder.add(files)) return error;
  summary.findings.push_back(finding);
  hasUnlisted |= summary.settings.triage;
  if (finding.known)
    listener.repeated(features);
  else if (!finding.identities.empty())
    listener.discovered(features);
  listener.found(finding, folder.pathOf(finding));
  return Error::success();
}

std::optional<FindingFiles> FindingStore::takePending(function_ref<bool(const Finding&)> isWanted) {
  for (auto next = summary.pending.begin(); next != summary.pending.end();) {
    const Finding& failure = next->finding;
    if (inFlight.contains(failure.id) || !isWanted(failure)) {
      ++next;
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
  if (triaged.isOld) {
    countOld(failure.count, features);
    return Error::success();
  }
  failure.backends.insert(triaged.backends.begin(), triaged.backends.end());
  for (const Identity& identity : triaged.identities)
    if (!is_contained(failure.identities, identity)) failure.identities.push_back(identity);
  known.mark(failure);
  if (Finding* finding = findingFor(failure.identities))
    return repeat(*finding, failure, triaged.text, features);
  if (!triaged.files) {
    Expected<FindingFiles> saved = readFindingFiles(folder.pathOf(failure, Shelf::Pending));
    return saved ? addUnreduced(std::move(*saved)) : saved.takeError();
  }
  Finding& reduced = triaged.files->finding;
  reduced.seed = failure.seed;
  reduced.kernels = failure.kernels;
  reduced.files = failure.files;
  reduced.count = failure.count;
  if (!reduced.identities.empty()) return add(std::move(*triaged.files), features);
  reduced.id = failure.id;
  return addToGroup(std::move(*triaged.files), features);
}

std::vector<triage::Seen> FindingStore::seenWith(Verdict verdict) const {
  std::vector<triage::Seen> seen;
  for (const Finding& finding : summary.findings)
    if (!finding.identities.empty() && finding.verdict == verdict)
      seen.push_back({finding.signature.shape, finding.signature.operations, finding.identities});
  return seen;
}

std::vector<triage::Seen> FindingStore::knownWith(Verdict verdict) const {
  std::vector<triage::Seen> seen;
  for (const KnownBug& bug : known.bugs)
    if (!bug.identities.empty() && bug.signature.verdict == verdict)
      seen.push_back({bug.signature.shape, bug.signature.operations, bug.identities});
  return seen;
}

std::vector<KnownCase> FindingStore::unidentified() const {
  std::vector<KnownCase> cases;
  for (const Finding& finding : summary.findings)
    if (finding.identities.empty() &&
        (finding.analysis ? !finding.analysis->isInDoubt : finding.signature.isTelling))
      if (std::optional<KnownCase> saved = caseOf(finding, folder.pathOf(finding)))
        cases.push_back(std::move(*saved));
  return cases;
}

void FindingStore::identify(StringRef id, std::vector<Identity> identities) {
  std::ranges::find(summary.findings, id, &Finding::id)->identities = std::move(identities);
  changed.emplace(id);
}

Error FindingStore::save() {
  for (const Finding& finding : summary.findings)
    if (changed.erase(finding.id)) {
      outdated.insert(finding.id);
      if (Error error = folder.update(finding)) return error;
    }
  if (Error error = folder.save(summary)) return error;
  folder.sweep(summary);
  hasUnlisted = false;
  return Error::success();
}

Error FindingStore::refreshPages() {
  for (const Finding& finding : summary.findings)
    if (outdated.erase(finding.id))
      if (std::optional<FindingFiles> files =
              expectedToOptional(readFindingFiles(folder.pathOf(finding))))
        if (Error error = writePages(folder.pathOf(finding), *files)) return error;
  return Error::success();
}

} // namespace lanediff::findings
