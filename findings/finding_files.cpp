#include "findings/finding_files.h"

#include "formats/files.h"
#include "formats/output_folder.h"
#include "formats/summary_json.h"
#include "reports/markdown.h"
#include "reports/pages.h"

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::findings {
namespace {

using enum OutputFolder::IfUsers;

/// They are the campaign's data, and are read before they are written.
const std::set<std::string> dataFiles{"finding.json", "exhibit.json"};

/// Of a folder without a list of its files, those that can be shown to be as lanediff wrote them.
/// The report quotes the case, so it vouches for both.
std::vector<std::string> unchangedFilesIn(const std::string& folder,
                                          const std::set<std::string>& names) {
  std::optional<FindingFiles> files = expectedToOptional(readFindingFiles(folder));
  if (!files) return {};
  bool isPending = !names.contains("report.md") && !names.contains("index.html");
  if (isPending ||
      expectedToOptional(readFile(folder + "/report.md")) == reports::bugReport(*files))
    return {"index.html", "report.md", files->caseFile().str()};
  return {"index.html"};
}

Expected<OutputFolder> claim(const std::string& folder) {
  return OutputFolder::claim(folder, OutputFolder::Kind::Finding,
                             [&](const std::set<std::string>& names) {
                               return std::optional(unchangedFilesIn(folder, names));
                             });
}

std::optional<OutputFolder> claimIfFinding(const std::string& folder) {
  if (errorToBool(readFinding(folder).takeError())) return std::nullopt;
  return expectedToOptional(claim(folder));
}

Error writePages(OutputFolder& folder, const FindingFiles& files) {
  if (Error error = folder.write("report.md", reports::bugReport(files), Keep)) return error;
  return folder.write("index.html", reports::findingPage(files), Keep);
}

} // namespace

Error writeFinding(const std::string& folder, const Finding& finding) {
  return writeFile(folder + "/finding.json", printStored(finding));
}

Error writeFindingFiles(const std::string& path, const FindingFiles& files, Shelf shelf) {
  Expected<OutputFolder> folder = claim(path);
  if (!folder) return folder.takeError();
  if (Error error = folder->write(files.caseFile().str(), files.data.text, Keep)) return error;
  if (files.finding.analysis)
    if (Error error = folder->write("original.ll", files.original, Keep)) return error;
  for (auto [index, text] : enumerate(files.repeats))
    if (Error error = folder->write(FindingFiles::repeatFile(index + 1), text, Keep)) return error;
  if (!files.data.program.empty())
    if (Error error = folder->write(FindingFiles::programFile, files.data.program, Keep))
      return error;
  if (!files.data.test.empty())
    if (Error error = folder->write(FindingFiles::testFile, files.data.test, Keep)) return error;
  Json data = files.data;
  data.erase("text");
  data.erase("program");
  data.erase("test");
  if (Error error = writeFile(path + "/exhibit.json", printStored(std::move(data)))) return error;
  if (Error error = writeFinding(path, files.finding)) return error;
  return shelf == Shelf::Findings ? writePages(*folder, files) : Error::success();
}

Error writePages(const std::string& path, const FindingFiles& files) {
  Expected<OutputFolder> folder = claim(path);
  return folder ? writePages(*folder, files) : folder.takeError();
}

Error writeRepeat(const std::string& path, unsigned number, StringRef text) {
  Expected<OutputFolder> folder = claim(path);
  return folder ? folder->write(FindingFiles::repeatFile(number), text, Keep) : folder.takeError();
}

Expected<Finding> readFinding(const std::string& folder) {
  Finding finding;
  if (Error error = readStored(folder + "/finding.json", [&](const Json& json) { finding = json; }))
    return error;
  return finding;
}

Expected<FindingFiles> readFindingFiles(const std::string& folder) {
  FindingFiles files;
  if (Error error = readFinding(folder).moveInto(files.finding)) return error;
  if (Error error =
          readStored(folder + "/exhibit.json", [&](const Json& json) { files.data = json; }))
    return error;
  if (Error error = readFile(folder + "/" + files.caseFile().str()).moveInto(files.data.text))
    return error;
  if (files.finding.analysis)
    if (Error error = readFile(folder + "/original.ll").moveInto(files.original)) return error;
  auto readIfThere = [&](const char* name) {
    return expectedToOptional(readFile(folder + "/" + name)).value_or("");
  };
  files.data.program = readIfThere(FindingFiles::programFile);
  files.data.test = readIfThere(FindingFiles::testFile);
  for (unsigned number = 1; number <= FindingFiles::mostRepeats; ++number)
    if (std::optional<std::string> text = expectedToOptional(
            readFile(formatv("{0}/{1}", folder, FindingFiles::repeatFile(number)).str())))
      files.repeats.push_back(std::move(*text));
  return files;
}

bool isAnnotated(const std::string& path) {
  std::optional<OutputFolder> folder = claimIfFinding(path);
  return folder && folder->hasUsersFiles(dataFiles);
}

void removeFindingFiles(const std::string& path) {
  std::optional<OutputFolder> folder = claimIfFinding(path);
  if (!folder) return;
  for (const std::string& name : dataFiles) std::ignore = sys::fs::remove(Twine(path) + "/" + name);
  folder->clear();
}

} // namespace lanediff::findings
