#include "findings/campaign_folder.h"

#include "formats/files.h"
#include "formats/json.h"
#include "formats/summary_json.h"
#include "reports/pages.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff::findings {

Expected<Summary> readSummary(const std::string& file) {
  Expected<std::string> text = readFile(file);
  if (!text) return text.takeError();
  Expected<Summary> summary = parseSummary(*text);
  if (!summary) return createFileError(file, summary.takeError());
  return summary;
}

Expected<std::optional<Summary>> readCampaign(StringRef folder) {
  if (!sys::fs::exists(folder + "/summary.json")) return std::nullopt;
  Expected<Summary> summary = readSummary(folder.str() + "/summary.json");
  if (!summary) return summary.takeError();
  std::set<std::string> unlisted = namesIn(folder + "/findings");
  for (const Finding& finding : summary->findings) unlisted.erase(finding.id);
  for (const std::string& name : unlisted)
    if (std::optional<Finding> finding =
            expectedToOptional(readFinding(folder.str() + "/findings/" + name));
        finding && finding->id == name) {
      // The summary has not counted its kernel either.
      finding->count = 0;
      finding->kernels.clear();
      summary->findings.push_back(std::move(*finding));
    }
  return std::move(*summary);
}

Expected<CampaignFolder> CampaignFolder::open(StringRef path) {
  CampaignFolder folder;
  folder.root = path;
  int descriptor = -1;
  std::error_code error = sys::fs::create_directories(path + "/findings");
  if (!error) error = sys::fs::openFileForWrite(path + "/.lock", descriptor);
  if (error) return createFileError(path, error);
  folder.lock = std::make_unique<raw_fd_ostream>(descriptor, /*shouldClose=*/true);
  if (sys::fs::tryLockFile(descriptor) == std::errc::no_lock_available)
    return createStringError(path + ": another campaign is using this folder");
  return folder;
}

Error CampaignFolder::save(const Summary& summary) const {
  return writeFile(root + "/summary.json", printJson(toJson(summary), Layout::Indented));
}

Error CampaignFolder::publish(const Summary& summary) const {
  if (Error error = writeFile(root + "/index.html", reports::indexPage(summary))) return error;
  return writeFile(root + "/junit.xml", reports::junit(summary));
}

Error CampaignFolder::add(const FindingFiles& files, Shelf shelf) const {
  std::string staging = root + "/.staging", place = pathOf(files.finding, shelf);
  std::ignore = sys::fs::remove_directories(staging);
  Error error = writeData(staging, files);
  if (!error && shelf == Shelf::Findings) error = writePages(staging, files);
  if (error) {
    std::ignore = sys::fs::remove_directories(staging);
    return error;
  }
  std::ignore = sys::fs::create_directories(sys::path::parent_path(place));
  std::ignore = sys::fs::remove_directories(place);
  if (std::error_code failure = sys::fs::rename(staging, place))
    return createFileError(place, failure);
  return Error::success();
}

Error CampaignFolder::update(const Finding& finding) const {
  // A user may have deleted a finding that they have dealt with.
  return sys::fs::exists(pathOf(finding)) ? writeFinding(pathOf(finding), finding)
                                          : Error::success();
}

void CampaignFolder::sweep(const Summary& summary) const {
  std::set<std::string> stale = namesIn(root + "/pending");
  for (const Pending& failure : summary.pending) stale.erase(failure.finding.id);
  for (const std::string& name : stale)
    std::ignore = sys::fs::remove_directories(root + "/pending/" + name);
  if (summary.pending.empty()) std::ignore = sys::fs::remove(root + "/pending");
}

Error CampaignFolder::addDisagreement(uint64_t kernel, const Configuration& configuration,
                                      StringRef detail, StringRef original) const {
  return writeFile(
      formatv("{0}/emulator-bugs/{1}-{2}.ll", root, configuration.target.name(), kernel),
      formatv("; {0}: {1}\n{2}", configuration.name(), detail.split('\n').first, original).str());
}

} // namespace lanediff::findings
