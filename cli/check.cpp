// lanediff check: judges the kernels of the given files.
#include "cli/case_files.h"
#include "cli/results.h"
#include "formats/header.h"
#include "formats/json.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

class Check : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"--json", "", "Print one JSON object per kernel and configuration", &json},
         config.executors.crossCheckFlag()});
  }

private:
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    Expected<Result> judgement = judge.judge(item.prepared, item.configuration);
    if (!judgement) return judgement.takeError();
    if (item.isLaunchInferred && judgement->verdict == Verdict::Undefined)
      judgement->detail += "\nThe launch was inferred. Put this header in the file and edit it:\n" +
                           StringRef(printHeader(item.prepared.launch)).rtrim().str();
    if (item.wrapped)
      if (std::string inputs = item.wrapped->inputsBehind(judgement->detail); !inputs.empty())
        judgement->detail += "; for " + inputs;
    if (json) {
      nlohmann::json line = resultJson(item.file, item.function, item.prepared.target, *judgement);
      line.update(item.configuration);
      if (!judgement->log.empty()) line["log"] = judgement->log;
      outs() << printJson(line, Layout::OneLine);
      outs().flush();
    } else {
      printResult(outs(), judgement->verdict, item.name() + whereItRan(judgement->device),
                  judgement->detail);
    }
    return statusOf(judgement->verdict);
  }

  bool json = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() { return std::make_unique<Check>(); }

} // namespace lanediff::cli
