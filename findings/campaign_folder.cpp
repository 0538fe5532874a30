#include "findings/campaign_folder.h"

#include "formats/files.h"
#include "formats/json.h"
#include "formats/summary_json.h"
#include "reports/pages.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

#include <fcntl.h>
#include <unistd.h>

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
  if (!summary->parts.empty()) return std::move(*summary);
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
  auto recognize =
      [&](const std::set<std::string>& names) -> Expected<std::optional<std::vector<std::string>>> {
    if (names.contains("summary.json")) {
      if (Error error = readSummary(path.str() + "/summary.json").takeError()) return error;
      return std::vector<std::string>{"index.html", "junit.xml"};
    }
    // It was stopped before its first summary.
    if (names.contains(".lock") && names.contains("findings") &&
        std::ranges::includes(std::set<std::string>{".lock", "findings", "seeds"}, names))
      return std::vector<std::string>();
    return std::nullopt;
  };
  Expected<OutputFolder> claimed =
      OutputFolder::claim(path.str(), OutputFolder::Kind::Campaign, recognize);
  if (!claimed) return claimed.takeError();
  CampaignFolder folder(std::move(*claimed));
  int descriptor = -1;
  std::error_code error = sys::fs::create_directories(path + "/findings", true, sys::fs::all_all);
  if (!error)
    error = sys::fs::openFileForWrite(path + "/.lock", descriptor, sys::fs::CD_OpenAlways);
  if (error) return createFileError(path, error);
  folder.lock = std::make_unique<raw_fd_ostream>(descriptor, /*shouldClose=*/true);
  if (sys::fs::tryLockFile(descriptor) == std::errc::no_lock_available)
    return createStringError(path + ": another campaign is using this folder");
  return folder;
}

Error CampaignFolder::save(const Summary& summary) const {
  return writeFile(path() + "/summary.json", printJson(toJson(summary), Layout::Indented));
}

bool CampaignFolder::isInUse(StringRef path) {
  int descriptor = -1;
  if (sys::fs::openFileForRead(path + "/.lock", descriptor)) return false;
  struct flock holder{.l_type = F_WRLCK};
  bool isHeld = fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK;
  close(descriptor);
  return isHeld;
}

Error CampaignFolder::publish(const Summary& summary, std::chrono::seconds patience) {
  reports::FolderState state;
  for (const Finding& finding : summary.findings)
    if (sys::fs::exists(pathOf(finding) + "/index.html")) {
      reports::FolderState::Files& files = state.findings[finding.id];
      files.names = namesIn(pathOf(finding));
      files.caseText = expectedToOptional(
                           readFile(pathOf(finding) + "/" + FindingFiles{finding}.caseFile().str()))
                           .value_or("");
    }
  if (patience.count() > 0) state.deadline = std::chrono::seconds(std::time(nullptr)) + patience;
  constexpr auto policy = OutputFolder::IfUsers::SetAside;
  if (Error error = folder.write("index.html", reports::indexPage(summary, state), policy))
    return error;
  return folder.write("junit.xml", reports::junit(summary), policy);
}

Error CampaignFolder::add(const FindingFiles& files, Shelf shelf) const {
  std::string staging = path() + "/.staging", place = pathOf(files.finding, shelf);
  if (sys::fs::exists(place)) return writeFindingFiles(place, files, shelf);
  std::ignore = sys::fs::remove_directories(staging);
  if (Error error = writeFindingFiles(staging, files, shelf)) {
    std::ignore = sys::fs::remove_directories(staging);
    return error;
  }
  std::ignore = sys::fs::create_directories(sys::path::parent_path(place), true, sys::fs::all_all);
  if (std::error_code failure = sys::fs::rename(staging, place))
    return createFileError(place, failure);
  return Error::success();
}

Error CampaignFolder::addRepeat(Finding& finding, StringRef text) const {
  if (text.empty() || !sys::fs::exists(pathOf(finding))) return Error::success();
  return writeRepeat(pathOf(finding), ++finding.repeats, text);
}

Error CampaignFolder::update(const Finding& finding) const {
  // A user may have deleted a finding that they have dealt with.
  return sys::fs::exists(pathOf(finding)) ? writeFinding(pathOf(finding), finding)
                                          : Error::success();
}

void CampaignFolder::sweep(const Summary& summary) const {
  std::set<std::string> stale = namesIn(path() + "/pending");
  for (const Pending& failure : summary.pending) stale.erase(failure.finding.id);
  for (const std::string& name : stale) removeFindingFiles(path() + "/pending/" + name);
  // Only an empty folder goes.
  std::ignore = rmdir((path() + "/pending").c_str());
}

Error CampaignFolder::addDisagreement(uint64_t kernel, const FindingFiles& files) {
  const Configuration& configuration = files.finding.configuration;
  return folder.write(formatv("emulator-bugs/{0}-{1}.ll", configuration.target.name(), kernel),
                      formatv("; {0}: {1}\n{2}", configuration.name(),
                              StringRef(files.finding.detail).split('\n').first, files.data.text)
                          .str(),
                      OutputFolder::IfUsers::Keep);
}

} // namespace lanediff::findings
