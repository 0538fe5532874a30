#include "reports/folder.h"

#include "kernel/files.h"
#include "kernel/json.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MemoryBuffer.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

Error writeFinding(const std::string& folder, const Finding& finding) {
  nlohmann::json json = toJson(finding);
  json["format"] = campaignFormat;
  return writeFile(folder + "/finding.json", printJson(json, Layout::Indented));
}

} // namespace

Expected<Folder> Folder::open(StringRef path) {
  Folder folder;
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

Expected<std::optional<Summary>> Folder::load() const {
  std::string path = root + "/summary.json";
  if (!sys::fs::exists(path)) return std::nullopt;
  ErrorOr<std::unique_ptr<MemoryBuffer>> text = MemoryBuffer::getFile(path);
  if (!text) return createFileError(path, text.getError());
  Expected<Summary> summary = parseSummary((*text)->getBuffer());
  if (!summary) return createFileError(path, summary.takeError());
  return std::move(*summary);
}

Error Folder::save(const Summary& summary) const {
  return writeFile(root + "/summary.json", printJson(toJson(summary), Layout::Indented));
}

Error Folder::add(const Finding& finding, const Evidence& evidence) const {
  // A campaign that was killed after saving this, and before its summary, finds it again.
  if (sys::fs::exists(pathOf(finding))) return update(finding);

  std::string staging = root + "/.staging";
  std::ignore = sys::fs::remove_directories(staging);
  if (Error error = writeFile(staging + "/original.ll", evidence.original)) return error;
  if (!evidence.log.empty())
    if (Error error = writeFile(staging + "/log.txt", evidence.log)) return error;
  if (Error error = writeFinding(staging, finding)) return error;
  if (std::error_code error = sys::fs::rename(staging, pathOf(finding)))
    return createFileError(pathOf(finding), error);
  return Error::success();
}

Error Folder::addDisagreement(uint64_t kernel, const Configuration& configuration, StringRef detail,
                              StringRef original) const {
  return writeFile(
      formatv("{0}/emulator-bugs/{1}-{2}.ll", root, configuration.target.name(), kernel),
      formatv("; {0}: {1}\n{2}", configuration.name(), detail.split('\n').first, original).str());
}

Error Folder::update(const Finding& finding) const {
  return writeFinding(pathOf(finding), finding);
}

} // namespace lanediff::reports
