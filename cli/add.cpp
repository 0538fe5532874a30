// lanediff add: puts a finding, or a case, into a corpus.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "compilers/toolchain.h"
#include "findings/finding_files.h"
#include "formats/files.h"
#include "formats/record.h"
#include "reports/text/result.h"
#include "triage/identity/symptom.h"
#include "triage/presentation.h"

#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Add : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"--corpus", "DIR", "The corpus (corpus)", text(corpus)},
         {"--name", "NAME", "For the file, without .ll (the finding's or the file's)", text(name)},
         {"--same-as", "NAME", "It is one more witness of that case's bug", text(sameAs)},
         {"--note", "TEXT", "A sentence on what is wrong (the finding's title)", text(note)},
         {"--upstream", "URL", "Its report in LLVM's tracker, or none if a search found none",
          link(Upstream::Status::Reported)},
         {"--similar", "URL", "A report of a similar bug", link(Upstream::Status::Similar)},
         {"--declined", "URL", "Where such a bug was declined", link(Upstream::Status::Declined)}},
        "FINDING", "A finding's folder, or an IR file");
  }

private:
  Parser link(Upstream::Status status) {
    return [this, status](StringRef url) -> Error {
      if (upstream) return createStringError("a case has one link to the tracker");
      bool isNone = url == "none" && status == Upstream::Status::Reported;
      if (!isNone && !isWebAddress(url))
        return createStringError("'" + url + "' is no https address");
      upstream = isNone ? Upstream{Upstream::Status::NotFound} : Upstream{status, url.str()};
      return Error::success();
    };
  }

  Error start() override {
    if (files.size() > 1) return createStringError("add takes one finding");
    if (StringRef(name).contains('/')) return createStringError("--name: it cannot hold a /");
    if (!sameAs.empty())
      if (Error error = findBug()) return error;
    std::string& file = files.front();
    if (!sys::fs::is_directory(file)) {
      if (name.empty()) name = sys::path::stem(file);
      return Error::success();
    }
    Expected<FindingFiles> saved = findings::readFindingFiles(file);
    if (!saved) return saved.takeError();
    const Finding& finding = saved->finding;
    file += "/" + saved->caseFile().str();
    if (name.empty()) name = finding.id;
    if (note.empty() && sameAs.empty()) note = finding.title;
    if (!upstream && sameAs.empty() && finding.corpusBug) upstream = finding.corpusBug->upstream;
    if (config.targets.empty()) config.targets = {finding.configuration.target};
    if (config.opts.empty()) config.opts = {finding.configuration.opt};
    if (config.passes.empty()) config.passes = {finding.configuration.passes};
    return Error::success();
  }

  /// Witnesses name the bug's first case, and by default are numbered after it.
  Error findBug() {
    Expected<std::set<std::string>> cases = filesUnder(corpus, ".ll");
    if (!cases) return cases.takeError();
    auto named = [&](StringRef stem) {
      return find_if(*cases, [&](StringRef file) { return sys::path::stem(file) == stem; });
    };
    StringRef wanted = sys::path::filename(sameAs);
    wanted.consume_back(".ll");
    auto first = named(wanted);
    if (first == cases->end())
      return createStringError("--same-as: " + corpus + " has no case " + wanted);
    Expected<std::string> text = readFile(*first);
    if (!text) return text.takeError();
    Expected<std::optional<Record>> own = recordIn(*text, *first);
    if (!own) return own.takeError();
    sameAs = *own && !(*own)->sameAs.empty() ? (*own)->sameAs : wanted.str();
    for (unsigned number = 2; name.empty(); ++number)
      if (std::string next = formatv("{0}-{1}", sameAs, number); named(next) == cases->end())
        name = next;
    return Error::success();
  }

  /// Keeps the last configuration that fails, or the last of all if none does.
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    Expected<Result> result = judge.judge(*item.prepared, item.configuration);
    if (!result) return result.takeError();
    if (fails && !isFinding(result->verdict())) return ExitStatus::Success;
    fails = isFinding(result->verdict());
    if (!fails && result->verdict() != Verdict::Pass) {
      obstacle = nameOf(result->verdict()).str() + ": " + reports::describe(*result);
      return ExitStatus::Success;
    }

    Configuration configuration = item.configuration;
    record = {configuration, {{configuration.compiler.major(), result->verdict()}}};
    // Enough for a small case, and soon used up.
    constexpr uint64_t mostMebibytes = 256;
    if (triage::symptomOf(*result).cause == triage::outOfMemory)
      record->compileMemory =
          std::min(mostMebibytes, judge.options.compiler.memoryBytes / limits::mebibyte);
    if (Error error = readFile(item.file).moveInto(contents)) return error;
    if (item.launch != LaunchOrigin::Header) contents = triage::caseText(*item.prepared, {});
    for (const Toolchain& compiler : toolchainsBesides(item.configuration.compiler)) {
      configuration.compiler = compiler;
      // One that is installed and broken is not the one under test.
      if (std::optional<Result> other =
              expectedToOptional(judge.judge(*item.prepared, configuration)))
        record->verdicts.emplace(compiler.major(), other->verdict());
    }
    return ExitStatus::Success;
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (worst != ExitStatus::Success) return worst;
    if (!record) return createStringError(files.front() + " cannot be judged: " + obstacle);
    if (!sameAs.empty() && !fails)
      return createStringError(files.front() + " does not fail, so it is no witness of " + sameAs);
    record->sameAs = sameAs;
    record->note = note;
    record->upstream = upstream;
    if (std::optional<Record> own =
            expectedToOptional(recordIn(contents, "")).value_or(std::nullopt)) {
      record->isReduced =
          own->isReduced && own->configuration.name() == record->configuration.name();
      if (note.empty()) record->note = own->note;
      if (!upstream) record->upstream = own->upstream;
    }
    std::string path =
        formatv("{0}/{1}/{2}.ll", corpus, nameOf(record->configuration.target.backend), name);
    if (sys::fs::exists(path))
      return createStringError(path + " is there already; give another --name");

    std::string text = withRecord(withoutRecord(cantFail(asText(contents, ""))), *record);
    if (Error error = writeFile(path, text)) return error;
    outs() << "Added " << path << ", " << record->configuration.name() << ": ";
    interleaveComma(record->verdicts, outs(), [](const auto& entry) {
      outs() << nameOf(entry.second) << " on LLVM " << entry.first;
    });
    outs() << '\n';
    return ExitStatus::Success;
  }

  std::string corpus = "corpus", name, note, sameAs;
  std::string contents, obstacle;
  std::optional<Upstream> upstream;
  std::optional<Record> record;
  bool fails = false;
};

} // namespace

std::unique_ptr<Command> addCommand() { return std::make_unique<Add>(); }

} // namespace lanediff::cli
