#include "findings/known.h"

#include "findings/campaign_folder.h"
#include "formats/files.h"
#include "formats/record.h"

#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

/// Without a configuration, it takes the file's record, or else the campaign's targets.
Error addCase(Known& known, std::string name, const std::string& path, const Settings& settings,
              std::optional<Configuration> configuration) {
  Expected<std::string> text = readFile(path);
  if (!text) return text.takeError();
  Expected<std::optional<Record>> record = recordIn(*text, path);
  if (!record) return record.takeError();
  if (*record) configuration = (*record)->configuration;

  if (*record && !(*record)->sameAs.empty()) name = (*record)->sameAs;
  auto add = [&](const Configuration& chosen) {
    if (is_contained(map_range(settings.targets, std::mem_fn(&Target::backend)),
                     chosen.target.backend))
      known.cases.push_back({name, *text, chosen});
  };
  if (configuration) {
    add(*configuration);
    return Error::success();
  }
  for (const Target& target : settings.targets)
    for (CodeGenOptLevel opt : {CodeGenOptLevel::None, CodeGenOptLevel::Default})
      add({target, opt});
  return Error::success();
}

Error addCampaign(Known& known, const std::string& folder, const Summary& summary,
                  const Settings& settings) {
  for (const Finding& finding : summary.findings) {
    std::string name = finding.knownAs.value_or(finding.id);
    known.ids.emplace(finding.id, name);
    known.bugs.push_back({name, finding.signature});
    std::string original = folder + "/findings/" + finding.id + "/original.ll";
    if (settings.triage && !finding.analysis && !finding.signature.isTelling &&
        sys::fs::exists(original))
      if (Error error = addCase(known, name, original, settings, finding.configuration))
        return error;
  }
  return Error::success();
}

} // namespace

void Known::mark(Finding& finding) const {
  // Workers learn cases in any order, so of several the first by name counts.
  finding.knownAs.reset();
  for (const KnownBug& bug : bugs)
    if (isSameBug(finding.signature, bug.signature) &&
        (!finding.knownAs || bug.name < *finding.knownAs))
      finding.knownAs = bug.name;
  if (auto same = ids.find(finding.id); same != ids.end() && !finding.knownAs)
    finding.knownAs = same->second;
  finding.known = finding.knownAs.has_value();
}

Expected<Known> readKnown(ArrayRef<std::string> folders, const Settings& settings,
                          const Toolchain& compiler) {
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
      if (Error error = addCampaign(known, parent, **summary, settings)) return error;
      campaigns.push_back(parent + "/");
    }

    Expected<std::set<std::string>> cases = filesUnder(folder, ".ll");
    if (!cases) return cases.takeError();
    for (const std::string& file : *cases)
      if (none_of(campaigns,
                  [&](const std::string& campaign) { return file.starts_with(campaign); }))
        if (Error error = addCase(known, sys::path::stem(file).str(), file, settings, std::nullopt))
          return error;
  }
  for (KnownCase& one : known.cases)
    one.configuration.compiler = compiler.with(one.configuration.compiler.options);
  return known;
}

} // namespace lanediff::findings
