#include "reports/dossier.h"

#include "kernel/files.h"
#include "kernel/json.h"
#include "reports/markdown.h"
#include "reports/pages.h"

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::reports {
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

Error writeData(const std::string& folder, const Dossier& dossier) {
  if (Error error = writeFile(folder + "/" + dossier.caseFile(), dossier.exhibit.text))
    return error;
  if (dossier.finding.analysis)
    if (Error error = writeFile(folder + "/original.ll", dossier.original)) return error;
  Json exhibit = dossier.exhibit;
  exhibit.erase("text");
  if (Error error = writeStored(folder + "/exhibit.json", std::move(exhibit))) return error;
  return writeFinding(folder, dossier.finding);
}

Error writePages(const std::string& folder, const Dossier& dossier) {
  if (Error error = writeFile(folder + "/report.md", bugReport(dossier))) return error;
  return writeFile(folder + "/index.html", findingPage(dossier));
}

Expected<Finding> readFinding(const std::string& folder) {
  Finding finding;
  if (Error error = readStored(folder + "/finding.json", finding)) return error;
  return finding;
}

Expected<Dossier> readDossier(const std::string& folder) {
  Dossier dossier;
  if (Error error = readFinding(folder).moveInto(dossier.finding)) return error;
  if (Error error = readStored(folder + "/exhibit.json", dossier.exhibit)) return error;
  if (Error error =
          readFile(folder + "/" + dossier.caseFile().str()).moveInto(dossier.exhibit.text))
    return error;
  if (dossier.finding.analysis)
    if (Error error = readFile(folder + "/original.ll").moveInto(dossier.original)) return error;
  return dossier;
}

} // namespace lanediff::reports
