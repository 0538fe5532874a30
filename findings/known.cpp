#include "findings/known.h"

#include "findings/campaign_folder.h"
#include "findings/catalog.h"
#include "findings/history.h"
#include "findings/resemblance.h"
#include "formats/files.h"
#include "formats/record.h"
#include "triage/identity/symptom.h"

#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

constexpr size_t mostSimilar = 3;

/// A file without a record is compiled for the campaign's targets.
Error addCase(Known& known, const std::string& path, const Settings& settings) {
  Expected<std::string> text = readFile(path);
  if (!text) return text.takeError();
  std::optional<Record> record;
  if (Error error = recordIn(*text, path).moveInto(record)) return error;
  std::string name =
      record && !record->sameAs.empty() ? record->sameAs : sys::path::stem(path).str();
  // One for the other backend counts too, since its bug may be in code that they share.
  if (record) {
    if (record->sameAs.empty() && (record->upstream || !record->note.empty()))
      known.corpus[name] = {name, record->note, record->upstream};
    if (!isFixedIn(record->verdicts, {.version = settings.llvm}))
      known.cases.push_back({.name = name,
                             .text = *text,
                             .configuration = record->configuration,
                             .isReduced = record->isReduced,
                             .runsAway = record->compileMemory.has_value()});
    return Error::success();
  }
  for (const Target& target : settings.pool.empty() ? settings.targets : Target::defaults())
    for (CodeGenOptLevel opt : {CodeGenOptLevel::None, CodeGenOptLevel::Default})
      known.cases.push_back({name, *text, {target, opt}});
  return Error::success();
}

/// Stored identities hold for another LLVM and another release of ours only in part.
void addCampaign(Known& known, const std::string& folder, const Summary& summary,
                 const Settings& settings) {
  if (summary.parts.empty()) known.campaigns.insert(keyOf(summary));
  known.campaigns.insert(summary.parts.begin(), summary.parts.end());
  for (const Finding& finding : summary.findings) {
    std::string name = finding.knownAs.value_or(finding.id);
    if (!finding.fixed) {
      if (!finding.analysis) known.ids.emplace(finding.id, name);
      known.bugs.push_back({name, finding.signature, finding.identities, finding.id});
    }
    if (std::optional<KnownCase> saved = caseOf(finding, folder + "/findings/" + finding.id)) {
      saved->name = name;
      saved->isFixed = finding.fixed.has_value();
      saved->needsIdentity = !saved->isFixed && (settings.triage || finding.signature.isTelling ||
                                                 !finding.signature.traces.empty());
      known.cases.push_back(std::move(*saved));
    }
  }
}

std::vector<std::string> similarTo(const Finding& finding, ArrayRef<KnownBug> bugs) {
  std::vector<std::pair<double, StringRef>> ranked;
  for (const KnownBug& bug : bugs)
    if (double score =
            resemblance(finding.signature, finding.identities, bug.signature, bug.identities);
        score > 0)
      ranked.emplace_back(-score, bug.name);
  sort(ranked);
  std::vector<std::string> names;
  for (StringRef name : make_second_range(ranked))
    if (names.size() < mostSimilar && !is_contained(names, name)) names.emplace_back(name);
  return names;
}

} // namespace

std::optional<KnownCase> caseOf(const Finding& finding, const std::string& folder) {
  std::optional<std::string> text =
      expectedToOptional(readFile(folder + "/" + FindingFiles{finding}.caseFile().str()));
  if (!text) return std::nullopt;
  std::optional<Record> record = expectedToOptional(recordIn(*text, folder)).value_or(std::nullopt);
  return KnownCase{.name = finding.id,
                   .text = *text,
                   .configuration = record ? record->configuration : finding.configuration,
                   .isReduced = record && record->isReduced,
                   .id = finding.id,
                   .runsAway = finding.signature.cause == triage::outOfMemory};
}

void Known::forget(const std::string& id) {
  ids.erase(id);
  erase_if(bugs, [&](const KnownBug& bug) { return bug.id == id; });
}

void Known::mark(Finding& finding) const {
  // Workers learn cases in any order, so of several the first by name counts.
  finding.knownAs.reset();
  for (const KnownBug& bug : bugs)
    if (isSameBug(finding.identities, bug.identities) &&
        (!finding.knownAs || bug.name < *finding.knownAs))
      finding.knownAs = bug.name;
  if (auto same = ids.find(finding.id); same != ids.end() && !finding.knownAs)
    finding.knownAs = same->second;
  finding.known = finding.knownAs.has_value();
  finding.similar = finding.known ? std::vector<std::string>() : similarTo(finding, bugs);

  // The user's own record counts, unless only the shipped one knows of the tracker.
  finding.corpusBug = bugOf(finding, shippedCatalog());
  if (auto own = corpus.find(finding.knownAs.value_or(""));
      own != corpus.end() &&
      (own->second.upstream || !finding.corpusBug || !finding.corpusBug->upstream))
    finding.corpusBug = own->second;
}

Expected<Known> readKnown(ArrayRef<std::string> folders, const Settings& settings) {
  Known known;
  for (const std::string& folder : folders) {
    Expected<std::set<std::string>> summaries = filesUnder(folder, "/summary.json");
    if (!summaries) return summaries.takeError();
    std::vector<std::string> campaigns;
    for (StringRef file : *summaries) {
      std::string parent = sys::path::parent_path(file).str();
      Expected<std::optional<Summary>> summary = readCampaign(parent);
      if (!summary) return summary.takeError();
      if (!*summary) continue;
      addCampaign(known, parent, **summary, settings);
      campaigns.push_back(parent + "/");
    }

    Expected<std::set<std::string>> cases = filesUnder(folder, ".ll");
    if (!cases) return cases.takeError();
    for (const std::string& file : *cases)
      if (none_of(campaigns,
                  [&](const std::string& campaign) { return file.starts_with(campaign); }))
        if (Error error = addCase(known, file, settings)) return error;
  }
  return known;
}

} // namespace lanediff::findings
