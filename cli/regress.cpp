// lanediff regress: holds the cases of a corpus against their recorded verdicts.
#include "cli/case_files.h"
#include "cli/parsers.h"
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
         {"--json", "", "Print one JSON object per case", &json},
         {"--skip-status", "N",
          "Exit with N if the flags choose no case, or only ptxas could judge them",
          number(skipStatus, 0, 255)}},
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

  /// A bad record is reported when its file's turn comes.
  bool isChosen(const std::string& file) const {
    std::string text = expectedToOptional(readFile(file)).value_or("");
    std::optional<Record> peeked = expectedToOptional(recordIn(text, file)).value_or(std::nullopt);
    return !peeked || isChosen(peeked->configuration);
  }

  Error start() override {
    given = config;
    bool hasCases = false;
    for (const std::string& folder : std::exchange(files, {})) {
      Expected<std::set<std::string>> found = filesUnder(folder, ".ll");
      if (!found) return found.takeError();
      hasCases |= !found->empty();
      copy_if(*found, std::back_inserter(files),
              [&](const std::string& file) { return isChosen(file); });
    }
    if (!files.empty() || (hasCases && skipStatus)) return Error::success();
    return createStringError(hasCases ? "there is no case to check: the flags choose none"
                                      : "there is no case to check");
  }

  void enter(const CaseFile& input) override {
    record = input.record;
    config.targets = record ? std::vector{record->configuration.target} : given.targets;
    config.opts = record ? std::vector{record->configuration.opt} : given.opts;
    config.passes = record ? std::vector<std::string>() : given.passes;
  }

  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    Artifacts artifacts;
    Expected<Result> result =
        judge.judge(*item.prepared, item.configuration, {.artifacts = &artifacts});
    if (!result) return result.takeError();

    unsigned major = config.compiler.major();
    std::optional<Verdict> recorded;
    if (record && record->verdicts.contains(major)) recorded = record->verdicts[major];
    std::optional<CardRun> card = cardRunOf(judge, item, *result, artifacts);
    // The record is of the code, whatever one card makes of it.
    if (result->agreement == Agreement::OnlyEmulatorFails && recorded && isFinding(*recorded)) {
      result = judge.run(*item.prepared, *artifacts.code, {.cardUse = CardUse::Never});
      if (!result) return result.takeError();
    }
    if (recorded == Verdict::InvalidCode && !result->failure &&
        item.configuration.target.backend == Backend::NVPTX &&
        !judge.hasPtxasFor(*artifacts.code)) {
      result->failure = Unsupported{Unsupported::Reason::NeedsPtxas};
      ++needingPtxas;
    }
    Change change = changeOf(recorded.value_or(Verdict::Pass), result->verdict());
    ++counts[change];
    if (!isFinding(result->verdict())) card.reset();
    if (card) ++confirmations[card->confirms];
    print(item, *result, change, recorded, card);
    if (update && record && card && !is_contained(record->cards, *card))
      updates[item.file].card = card;

    // That a case cannot be judged today does not undo what was seen of it.
    const auto* unsupported = failureAs<Unsupported>(result->failure);
    bool isNews =
        change != Change::Unjudged ||
        (!recorded && !(unsupported && unsupported->reason == Unsupported::Reason::Killed));
    if (update && record && isNews) {
      if (recorded != result->verdict()) updates[item.file].verdict = result->verdict();
      return ExitStatus::Success;
    }
    return change <= Change::StillUnjudged ? ExitStatus::Success
           : change == Change::Unjudged    ? ExitStatus::Unjudged
                                           : ExitStatus::Finding;
  }

  /// Absent unless a card gave a verdict on the code.
  std::optional<CardRun> cardRunOf(const Judge& judge, const Item& item, const Result& result,
                                   const Artifacts& artifacts) const {
    if (!artifacts.onCard || failureAs<Unsupported>(artifacts.onCard->failure)) return std::nullopt;
    const gpu::Device& device = *judge.options.executors.deviceFor(item.configuration.target);
    return CardRun{device.describe(), device.isHardware, config.compiler.major(),
                   !result.device.empty() && isFinding(result.verdict())};
  }

  /// Not before every case has had its turn, so that a compiler that breaks changes none.
  Error writeUpdates() const {
    for (const auto& [file, news] : updates) {
      Expected<std::string> text = readFile(file);
      if (!text) return text.takeError();
      Expected<std::optional<Record>> present = recordIn(*text, file);
      if (!present) return present.takeError();
      if (!*present) continue;
      if (news.verdict) (*present)->verdicts[config.compiler.major()] = *news.verdict;
      if (const std::optional<CardRun>& card = news.card) {
        erase_if((*present)->cards, [&](const CardRun& old) {
          return old.device == card->device && old.llvm == card->llvm;
        });
        (*present)->cards.push_back(*card);
      }
      if (Error error = writeFile(file, withRecord(*text, **present))) return error;
    }
    return Error::success();
  }

  void print(const Item& item, const Result& result, Change change, std::optional<Verdict> recorded,
             const std::optional<CardRun>& card) const {
    if (json) {
      nlohmann::json line = resultJson(item, result);
      line.update({{"recorded", recorded},
                   {"change", nameOf(change).str()},
                   {"confirmed", card ? std::optional(card->confirms) : std::nullopt}});
      outs() << printJson(line, Layout::OneLine);
    } else {
      outs() << left_justify(nameOf(change), 18) << item.name() << whereItRan(result.device) << ": "
             << lanediff::nameOf(result.verdict());
      if (change > Change::StillUnjudged)
        outs() << (recorded ? " (recorded: " + lanediff::nameOf(*recorded).str() + ")"
                            : " (no record for this LLVM, so a pass is expected)")
               << (result.failure ? ": " + reports::describe(result) : "");
      if (card)
        outs() << (card->confirms ? " [confirmed by " : " [not confirmed by ")
               << (card->isHardware ? "hardware]" : "a driver without hardware]");
      outs() << '\n';
    }
    outs().flush();
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (Error error = writeUpdates()) return error;
    if (skipStatus && worst != ExitStatus::BadInput &&
        needingPtxas == sum_of(make_second_range(counts)))
      worst = ExitStatus(*skipStatus);
    if (json || counts.empty()) return worst;
    outs() << "LLVM " << config.compiler.version << ": ";
    interleaveComma(counts, outs(), [](const auto& entry) {
      outs() << entry.second << ' ' << nameOf(entry.first);
    });
    outs() << '\n';
    if (!confirmations.empty())
      outs() << formatv("The card confirms {0} of the {1} failing cases that it ran.\n",
                        confirmations[true], confirmations[true] + confirmations[false]);
    return worst;
  }

  bool update = false, json = false;
  Config given;
  std::optional<uint64_t> skipStatus;
  unsigned needingPtxas = 0;
  struct News {
    std::optional<Verdict> verdict;
    std::optional<CardRun> card;
  };
  std::map<std::string, News> updates;
  std::map<bool, unsigned> confirmations;
  /// Of the present file.
  std::optional<Record> record;
  std::map<Change, unsigned> counts;
};

} // namespace

std::unique_ptr<Command> regressCommand() { return std::make_unique<Regress>(); }

} // namespace lanediff::cli
