// lanediff catalog: lists the bugs of a corpus, for people or for matching findings with them.
#include "findings/catalog.h"

#include "cli/case_files.h"
#include "cli/parsers.h"
#include "formats/files.h"
#include "reports/bug_list.h"
#include "triage/driver.h"
#include "triage/everyday.h"

#include <llvm/Support/Path.h>

#include <filesystem>

using namespace llvm;

namespace lanediff::cli {
namespace {

class CatalogCommand : public CaseFilesCommand {
public:
  CatalogCommand() { config.executors.choice = Executors::Choice::Emulator; }

  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"--page", "OUT.md", "Write the list of bugs there", text(page)},
         {"--index", "OUT.json", "Work out their identities, and write those there", text(index)}},
        "DIR", "A corpus, or single cases");
  }

private:
  Error start() override {
    if (page.empty() && index.empty()) return createStringError("give --page, --index or both");
    for (const std::string& folder : std::exchange(files, {})) {
      Expected<std::set<std::string>> found = filesUnder(folder, ".ll");
      if (!found) return found.takeError();
      append_range(files, *found);
    }
    for (const std::string& file : files)
      if (isSameFile(file, page) || isSameFile(file, index))
        return createStringError(file + ": that would replace a case; name another file");
    return files.empty() ? createStringError("there is no case to list") : Error::success();
  }

  void enter(const CaseFile& input) override {
    record = input.record;
    isEntered = true;
  }

  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    if (!record || !item.prepared->module || !std::exchange(isEntered, false))
      return ExitStatus::Success;
    std::string name = record->sameAs.empty() ? sys::path::stem(item.file).str() : record->sameAs;
    Bug& bug = bugs.try_emplace(name, Bug{{.name = name, .witnesses = 0}}).first->second;
    ++bug.listed.witnesses;
    bug.listed.isEveryday |= triage::isEveryday(*item.prepared->module);
    if (record->sameAs.empty()) {
      bug.listed.record = *record;
      bug.listed.path = std::filesystem::proximate(
          item.file, std::filesystem::absolute(page.empty() ? index : page).parent_path());
    }
    if (index.empty()) return ExitStatus::Success;

    Expected<triage::Diagnosis> diagnosis =
        triage::diagnose(judge, {*item.prepared->module, item.prepared->launch}, item.configuration,
                         {.depth = triage::Depth::Identity, .isReduced = record->isReduced});
    if (!diagnosis) return diagnosis.takeError();
    for (const Identity& identity : diagnosis->identities) addOnce(bug.identities, identity);
    return ExitStatus::Success;
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (worst != ExitStatus::Success) return worst;
    std::vector<reports::ListedBug> listed;
    findings::Catalog catalog;
    for (const auto& [name, bug] : bugs) {
      const Record& own = bug.listed.record;
      listed.push_back(bug.listed);
      if (!bug.identities.empty())
        catalog.push_back({{name, own.note, own.upstream}, own.verdicts, bug.identities});
    }
    if (!page.empty())
      if (Error error = writeFile(page, reports::bugList(listed, config.compiler.major())))
        return error;
    if (!index.empty())
      if (Error error = writeFile(index, findings::printCatalog(catalog))) return error;
    return ExitStatus::Success;
  }

  struct Bug {
    reports::ListedBug listed;
    std::vector<Identity> identities;
  };

  std::string page, index;
  std::map<std::string, Bug> bugs;
  /// Of the present file, and whether none of its kernels has been visited yet.
  std::optional<Record> record;
  bool isEntered = false;
};

} // namespace

std::unique_ptr<Command> catalogCommand() { return std::make_unique<CatalogCommand>(); }

} // namespace lanediff::cli
