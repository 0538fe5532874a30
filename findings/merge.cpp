#include "findings/merge.h"

#include "findings/campaign_folder.h"
#include "findings/catalog.h"
#include "findings/history.h"
#include "findings/new_finding.h"
#include "findings/totals.h"
#include "formats/files.h"
#include "formats/json.h"
#include "formats/summary_json.h"

#include <llvm/Support/FileSystem.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

/// A campaign, and the folder that has its findings' files.
struct Part {
  Summary summary;
  std::string folder;
};

/// By their keys.
using Parts = std::map<std::string, Part>;

std::string partFile(const std::string& folder, const std::string& key) {
  return folder + "/parts/" + key + ".json";
}

void include(Parts& parts, Part part) {
  std::string key = keyOf(part.summary);
  auto progress = [](const Part& of) {
    return std::tuple(of.summary.kernels, of.summary.findings.size(), of.summary.totalCpu,
                      of.summary.state != CampaignState::Running);
  };
  if (!parts.contains(key) || progress(parts.at(key)) < progress(part))
    parts[key] = std::move(part);
}

/// Whether the folder holds a campaign or a merged report.
Expected<bool> gather(Parts& parts, const std::string& folder) {
  Expected<std::optional<Summary>> summary = readCampaign(folder);
  if (!summary) return summary.takeError();
  if (!*summary) {
    for (const char* shelf : {"/findings/", "/pending/"})
      for (const std::string& name : namesIn(folder + shelf))
        if (sys::fs::exists(Twine(folder) + shelf + name + "/finding.json"))
          return createStringError(folder + ": it has findings but no summary.json, so it cannot "
                                            "be merged; restore that, or leave the folder out");
    return false;
  }
  if ((*summary)->state == CampaignState::Running && !CampaignFolder::isInUse(folder))
    (*summary)->state = CampaignState::Died;
  if ((*summary)->parts.empty()) include(parts, {**summary, folder});
  for (const std::string& key : (*summary)->parts) {
    Expected<Summary> part = readSummary(partFile(folder, key));
    if (!part) return part.takeError();
    include(parts, {std::move(*part), folder});
  }
  return true;
}

Expected<Parts> gatherAll(ArrayRef<std::string> inputs, const std::string& output,
                          std::vector<std::string>& warnings) {
  Parts parts;
  for (const std::string& input : inputs) {
    Expected<bool> isFound = gather(parts, input);
    if (!isFound) return isFound.takeError();
    if (*isFound) continue;
    if (!sys::fs::is_directory(input))
      return createStringError(input + ": there is no such folder");
    for (const std::string& name : namesIn(input)) {
      std::string inner = (input + "/" + Twine(name)).str();
      if (sys::fs::equivalent(inner, output)) continue;
      Expected<bool> isInner = gather(parts, inner);
      if (!isInner) return isInner.takeError();
      *isFound |= *isInner;
    }
    if (!*isFound) warnings.push_back(input + " holds no campaign: it has no summary.json");
  }
  if (parts.empty()) return createStringError(join(warnings, "\n"));
  return parts;
}

struct Joined {
  Finding finding;
  /// Absent if no campaign has them any more.
  std::optional<FindingFiles> files;
  std::vector<History::Occurrence> occurrences;

  /// A finding also names the earlier one that its campaign took it for, by that one's case.
  bool isSameBugAs(const Finding& other) const {
    return isSameBug(finding.identities, other.identities) ||
           any_of(occurrences, [&](const History::Occurrence& own) {
             return own.finding->id == other.id || own.finding->id == other.knownAs ||
                    own.finding->knownAs == other.id;
           });
  }
};

void join(Joined& joined, const Finding& other, const std::string& folder) {
  Finding& finding = joined.finding;
  finding.count += std::max<uint64_t>(other.count, 1);
  if (!finding.knownAs) finding.knownAs = other.knownAs;
  if (!finding.corpusBug) finding.corpusBug = other.corpusBug;
  finding.files.insert(other.files.begin(), other.files.end());
  finding.backends.insert(other.backends.begin(), other.backends.end());
  for (const Identity& identity : other.identities)
    if (!is_contained(finding.identities, identity)) finding.identities.push_back(identity);
  if (!joined.files || joined.files->repeats.size() >= FindingFiles::mostRepeats) return;
  if (std::optional<FindingFiles> files = expectedToOptional(readFindingFiles(folder));
      files && files->data.text != joined.files->data.text &&
      !is_contained(joined.files->repeats, files->data.text))
    joined.files->repeats.push_back(files->data.text);
}

/// One for each bug: the case that the user has worked on in `output`, or else the smallest,
/// everyday ones first.
std::vector<Joined> joinFindings(const Parts& parts, const std::string& output,
                                 std::vector<std::string>& warnings) {
  struct Occurrence : History::Occurrence {
    std::string folder;
    bool isLost, isAnnotated;
  };
  std::vector<Occurrence> occurrences;
  for (const Part& part : make_second_range(parts))
    for (const Finding& finding : part.summary.findings) {
      std::string folder = part.folder + "/findings/" + finding.id;
      auto holdsIt = [&](const std::string& place) {
        std::optional<Finding> saved = expectedToOptional(readFinding(place));
        return saved && saved->detail == finding.detail;
      };
      // In a merged report, another campaign's case may stand for this one.
      std::string merged = output + "/findings/" + finding.id;
      bool isMerged = holdsIt(merged), isThere = holdsIt(folder);
      occurrences.push_back({{&part.summary, &finding},
                             isMerged && !isThere ? merged : folder,
                             !isThere && !isMerged,
                             isMerged && isAnnotated(merged)});
    }
  std::ranges::sort(occurrences, {}, [](const Occurrence& of) {
    const Finding& finding = *of.finding;
    return std::tuple(!of.isAnnotated, of.isLost, !finding.analysis, weightOf(finding).first,
                      finding.analysis ? finding.analysis->instructions : UINT_MAX,
                      StringRef(finding.id), finding.seed, finding.kernels);
  });

  std::vector<Joined> joined;
  for (const Occurrence& occurrence : occurrences) {
    const Finding& finding = *occurrence.finding;
    auto same = find_if(joined, [&](const Joined& other) { return other.isSameBugAs(finding); });
    if (same != joined.end()) {
      same->occurrences.push_back(occurrence);
      join(*same, finding, occurrence.folder);
      continue;
    }
    Joined& added = joined.emplace_back(Joined{finding, {}, {occurrence}});
    added.finding.count = std::max<uint64_t>(finding.count, 1);
    if (Error error = readFindingFiles(occurrence.folder).moveInto(added.files))
      warnings.push_back("no page for " + finding.id + ": " + toString(std::move(error)));
  }
  sort(joined,
       [](const Joined& one, const Joined& other) { return one.finding.id < other.finding.id; });
  return joined;
}

Expected<Merged> republish(CampaignFolder& folder, Merged merged) {
  for (const Finding& finding : merged.summary.findings) {
    Expected<FindingFiles> files = readFindingFiles(folder.pathOf(finding));
    if (!files)
      merged.warnings.push_back("no page for " + finding.id + ": " + toString(files.takeError()));
    else if (Error error = writePages(folder.pathOf(finding), *files))
      return error;
  }
  if (Error error = folder.publish(merged.summary)) return error;
  return merged;
}

} // namespace

Expected<Merged> merge(ArrayRef<std::string> inputs, const std::string& output) {
  Merged merged;
  Expected<Parts> parts = gatherAll(inputs, output, merged.warnings);
  if (!parts) return parts.takeError();
  merged.lacksInput = !merged.warnings.empty();
  Expected<CampaignFolder> folder = CampaignFolder::open(output);
  if (!folder) return folder.takeError();
  Expected<std::optional<Summary>> earlier = readCampaign(output);
  if (!earlier) return earlier.takeError();
  if (*earlier && (*earlier)->parts.empty()) {
    if (parts->size() == 1 && sys::fs::equivalent(parts->begin()->second.folder, output))
      return republish(
          *folder, {std::move(parts->begin()->second.summary), merged.warnings, merged.lacksInput});
    return createStringError(output + ": it holds a campaign; merge into another folder");
  }

  std::vector<const Summary*> summaries;
  for (const Part& part : make_second_range(*parts)) summaries.push_back(&part.summary);
  Summary& summary = merged.summary = totalOf(summaries);
  History history(summaries);
  for (const Summary* campaign : summaries) {
    if (!summary.breakdown && !history.isPast(*campaign)) summary.breakdown = campaign->breakdown;
    if (!history.isPast(*campaign)) summary.state = std::max(summary.state, campaign->state);
    for (const Pending& failure : campaign->pending)
      summary.pending.emplace_back(failure).finding.known |= history.isPast(*campaign);
  }
  for (auto& [finding, files, occurrences] : joinFindings(*parts, output, merged.warnings)) {
    history.date(finding, occurrences);
    finding.repeats = files ? files->repeats.size() : 0;
    if (!finding.corpusBug) finding.corpusBug = bugOf(finding, shippedCatalog());
    makeTitleUnique(finding, summary.findings);
    summary.findings.push_back(finding);
    if (!files) continue;
    files->finding = finding;
    if (Error error = folder->add(*files)) return error;
  }
  summary.timeline = timelineOf(summaries, summary);
  for (const auto& [key, part] : *parts) {
    summary.parts.push_back(key);
    if (Error error =
            writeFile(partFile(output, key), printJson(toJson(part.summary), Layout::OneLine)))
      return error;
  }
  if (Error error = folder->save(summary)) return error;

  for (const Finding& old : earlier->value_or(Summary{}).findings)
    if (!is_contained(map_range(summary.findings, std::mem_fn(&Finding::id)), old.id))
      removeFindingFiles(folder->pathOf(old));
  for (const std::string& key : earlier->value_or(Summary{}).parts)
    if (!parts->contains(key)) std::ignore = sys::fs::remove(partFile(output, key));
  if (Error error = folder->publish(summary)) return error;
  return merged;
}

} // namespace lanediff::findings
