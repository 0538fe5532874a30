#include "findings/finding_files.h"

#include "formats/files.h"
#include "formats/json.h"
#include "formats/summary_json.h"
#include "reports/markdown.h"
#include "reports/pages.h"

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::findings {
namespace {

Error writeStored(const std::string& path, Json json) {
  json["format"] = campaignFormat;
  return writeFile(path, printJson(json, Layout::Indented));
}

template <class T> Error readStored(const std::string& path, T& into) {
  Expected<std::string> text = readFile(path);
  if (!text) return text.takeError();
  if (Error error = parseStored(*text, [&](const Json& json) { into = json; }))
    return createFileError(path, std::move(error));
  return Error::success();
}

} // namespace

Error writeFinding(const std::string& folder, const Finding& finding) {
  return writeStored(folder + "/finding.json", finding);
}

Error writeData(const std::string& folder, const FindingFiles& files) {
  if (Error error = writeFile(folder + "/" + files.caseFile(), files.data.text)) return error;
  if (files.finding.analysis)
    if (Error error = writeFile(folder + "/original.ll", files.original)) return error;
  Json data = files.data;
  data.erase("text");
  if (Error error = writeStored(folder + "/exhibit.json", std::move(data))) return error;
  return writeFinding(folder, files.finding);
}

Error writePages(const std::string& folder, const FindingFiles& files) {
  if (Error error = writeFile(folder + "/report.md", reports::bugReport(files))) return error;
  return writeFile(folder + "/index.html", reports::findingPage(files));
}

Expected<Finding> readFinding(const std::string& folder) {
  Finding finding;
  if (Error error = readStored(folder + "/finding.json", finding)) return error;
  return finding;
}

Expected<FindingFiles> readFindingFiles(const std::string& folder) {
  FindingFiles files;
  if (Error error = readFinding(folder).moveInto(files.finding)) return error;
  if (Error error = readStored(folder + "/exhibit.json", files.data)) return error;
  if (Error error = readFile(folder + "/" + files.caseFile().str()).moveInto(files.data.text))
    return error;
  if (files.finding.analysis)
    if (Error error = readFile(folder + "/original.ll").moveInto(files.original)) return error;
  return files;
}

} // namespace lanediff::findings
