#include "findings/known.h"

#include "findings/campaign_folder.h"
#include "formats/files.h"
#include "formats/record.h"

#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff::findings {
namespace {

/// Without a configuration, it takes the file's record, or else the campaign's targets.
Error addCase(Known& known, const std::string& path, const Settings& settings,
              std::optional<Configuration> configuration) {
  Expected<std::string> text = readFile(path);
  if (!text) return text.takeError();
  Expected<std::optional<Record>> record = recordIn(*text, path);
  if (!record) return record.takeError();
  if (*record) configuration = (*record)->configuration;

  auto add = [&](const Configuration& chosen) {
    if (is_contained(map_range(settings.targets, std::mem_fn(&Target::backend)),
                     chosen.target.backend))
      known.cases.push_back({*text, chosen});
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
    known.ids.insert(finding.id);
    known.signatures.push_back(finding.signature);
    std::string original = folder + "/findings/" + finding.id + "/original.ll";
    if (settings.triage && !finding.analysis && !finding.signature.isTelling &&
        sys::fs::exists(original))
      if (Error error = addCase(known, original, settings, finding.configuration)) return error;
  }
  return Error::success();
}

} // namespace

bool Known::has(const Finding& finding) const {
  return ids.contains(finding.id) || any_of(signatures, [&](const Signature& other) {
           return isSameBug(finding.signature, other);
         });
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
        if (Error error = addCase(known, file, settings, std::nullopt)) return error;
  }
  for (KnownCase& one : known.cases)
    one.configuration.compiler = compiler.with(one.configuration.compiler.options);
  return known;
}

} // namespace lanediff::findings
