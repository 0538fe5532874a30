// lanediff regress: holds the cases of a corpus against their recorded verdicts.
#include "cli/case_files.h"
#include "cli/results.h"
#include "formats/files.h"
#include "formats/json.h"
#include "formats/record.h"

#include <llvm/Support/Format.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

enum class Change { Passes, StillFails, StillUnjudged, Fixed, Broken, FailsOtherwise, Unjudged };

StringRef nameOf(Change change) {
  constexpr std::array names{"passing",      "still failing",     "still not judged", "newly fixed",
                             "newly broken", "fails differently", "not judged"};
  return names[size_t(change)];
}

Change changeOf(Verdict recorded, Verdict now) {
  if (now == recorded)
    return now == Verdict::Pass ? Change::Passes
           : isFinding(now)     ? Change::StillFails
                                : Change::StillUnjudged;
  if (now == Verdict::Pass) return Change::Fixed;
  if (!isFinding(now)) return Change::Unjudged;
  return isFinding(recorded) ? Change::FailsOtherwise : Change::Broken;
}

class Regress : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"--update", "", "Record the verdicts of the LLVM under test in the cases", &update},
         {"--json", "", "Print one JSON object per case", &json}},
        "DIR", "A corpus, or single cases");
  }

private:
  /// --target, --opt and --passes choose among the cases that have a record, and say how to
  /// compile those that have none.
  bool isChosen(const Configuration& recorded) const {
    auto admits = [](const auto& list, const auto& item) {
      return list.empty() || is_contained(list, item);
    };
    return admits(given.targets, recorded.target) && admits(given.opts, recorded.opt) &&
           admits(given.passes, recorded.passes);
  }

  static Expected<std::optional<Record>> recordOf(const std::string& file, std::string& text) {
    if (Error error = readFile(file).moveInto(text)) return error;
    return recordIn(text, file);
  }

  Error start() override {
    given = config;
    for (const std::string& folder : std::exchange(files, {})) {
      Expected<std::set<std::string>> found = filesUnder(folder, ".ll");
      if (!found) return found.takeError();
      // A bad record is reported when its file's turn comes.
      copy_if(*found, std::back_inserter(files), [&](const std::string& file) {
        std::optional<Record> peeked =
            expectedToOptional(recordOf(file, text)).value_or(std::nullopt);
        return !peeked || isChosen(peeked->configuration);
      });
    }
    return files.empty() ? createStringError("there is no case to check") : Error::success();
  }

  Error enter(const std::string& file) override {
    if (Error error = recordOf(file, text).moveInto(record)) return error;
    config.targets = record ? std::vector{record->configuration.target} : given.targets;
    config.opts = record ? std::vector{record->configuration.opt} : given.opts;
    config.passes = record ? std::vector{record->configuration.passes} : given.passes;
    return Error::success();
  }

  Expected<ExitStatus> visit(Judge& usual, const Item& item) override {
    std::optional<Judge> special;
    if (record && !record->mllvm.empty()) {
      JudgeOptions options = usual.options;
      append_range(options.compiler.flags, record->mllvm);
      special.emplace(options);
    }
    Expected<Result> judgement =
        (special ? *special : usual).judge(item.prepared, item.configuration);
    if (!judgement) return judgement.takeError();

    unsigned major = config.judge.compiler.llvmMajor();
    bool isRecorded = record && record->verdicts.contains(major);
    Verdict expected = isRecorded ? record->verdicts[major] : Verdict::Pass;
    bool needsPtxas = expected == Verdict::InvalidCode && judgement->verdict == Verdict::Pass &&
                      item.configuration.target.backend == Backend::NVPTX && !usual.options.ptxas;
    if (needsPtxas)
      *judgement = {Verdict::Unsupported, "only ptxas can tell whether this is fixed"};
    Change change = changeOf(expected, judgement->verdict);
    ++counts[change];
    print(item, *judgement, change, isRecorded ? std::optional(expected) : std::nullopt);

    if (update && record && !needsPtxas) {
      record->verdicts[major] = judgement->verdict;
      if (Error error = writeFile(item.file, withRecord(text, *record))) return error;
      return ExitStatus::Success;
    }
    return change <= Change::StillUnjudged ? ExitStatus::Success
           : change == Change::Unjudged    ? ExitStatus::Unjudged
                                           : ExitStatus::Finding;
  }

  void print(const Item& item, const Result& judgement, Change change,
             std::optional<Verdict> recorded) const {
    if (json) {
      nlohmann::json line = resultJson(item.file, item.function, item.prepared.target, judgement);
      line.update(item.configuration);
      line.update({{"recorded", recorded}, {"change", nameOf(change).str()}});
      outs() << printJson(line, Layout::OneLine);
    } else {
      outs() << left_justify(nameOf(change), 18) << item.name() << whereItRan(judgement.device)
             << ": " << lanediff::nameOf(judgement.verdict);
      if (change > Change::StillUnjudged)
        outs() << (recorded ? " (recorded: " + lanediff::nameOf(*recorded).str() + ")"
                            : " (no record for this LLVM, so a pass is expected)")
               << (judgement.detail.empty() ? "" : ": " + judgement.detail);
      outs() << '\n';
    }
    outs().flush();
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (json || counts.empty()) return worst;
    outs() << "LLVM " << config.judge.compiler.llvmVersion() << ": ";
    interleaveComma(counts, outs(), [](const auto& entry) {
      outs() << entry.second << ' ' << nameOf(entry.first);
    });
    outs() << '\n';
    return worst;
  }

  bool update = false, json = false;
  Config given;
  /// Of the present file.
  std::string text;
  std::optional<Record> record;
  std::map<Change, unsigned> counts;
};

} // namespace

std::unique_ptr<Command> regressCommand() { return std::make_unique<Regress>(); }

} // namespace lanediff::cli
