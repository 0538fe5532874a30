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
    Expected<Result> result = judge.judge(*item.prepared, item.configuration);
    if (!result) return result.takeError();
    std::string detail = reports::describe(*result, item.argumentsByThread);
    bool isInferred = item.launch == LaunchOrigin::Inferred;
    if (isInferred && result->verdict() == Verdict::Undefined)
      detail += "\nThe launch was inferred. Put this header in the file and edit it:\n" +
                StringRef(printHeader(item.prepared->launch)).rtrim().str();

    if (json) {
      nlohmann::json line = resultJson(item, *result);
      line["detail"] = detail;
      if (std::string log = reports::logOf(result->failure); !log.empty()) line["log"] = log;
      outs() << printJson(line, Layout::OneLine);
      outs().flush();
    } else {
      printResult(outs(), result->verdict(),
                  item.name() + whereItRan(result->device) +
                      (isInferred ? " (inferred launch)" : ""),
                  detail);
    }
    return statusOf(result->verdict());
  }

  bool json = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() { return std::make_unique<Check>(); }

} // namespace lanediff::cli
