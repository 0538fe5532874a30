// lanediff check: judges the kernels of the given files.
#include "cli/case_files.h"
#include "cli/git_bisect.h"
#include "cli/results.h"
#include "formats/header.h"
#include "formats/json.h"
#include "reports/report_data.h"
#include "reports/text/trace.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

void addTrace(nlohmann::json& line, const triage::Trace& trace) {
  line["trace_cut"] = trace.isCut;
  nlohmann::json& steps = line["trace"] = nlohmann::json::array();
  for (const triage::Trace::Step& step : trace.steps) {
    steps.push_back({{"instruction", step.instruction}, {"result", step.result}});
    if (!step.source.empty()) steps.back()["source"] = step.source;
    if (step.expected) steps.back()["expected"] = *step.expected;
    if (step.otherThread) steps.back()["thread"] = step.otherThread->index;
  }
}

/// That of the newest LLVM which fails, so that every step of a bisection looks for the same.
std::optional<Verdict> failureIn(const Record& record) {
  for (Verdict verdict : reverse(make_second_range(record.verdicts)))
    if (isFinding(verdict)) return verdict;
  return std::nullopt;
}

class Check : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"--json", "", "Print one JSON object per kernel and configuration", &json},
         {"--trace", "", "Show the emitted instructions that a wrong value came from", &traces},
         {gitBisectFlag, "", "Exit with 0 for a pass, 1 for the recorded failure, and else 125",
          &bisects},
         config.baselineFlag(),
         config.executors.crossCheckFlag()});
  }

private:
  void enter(const CaseFile& input) override {
    sought = bisects && input.record ? failureIn(*input.record) : std::nullopt;
  }

  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    Expected<triage::Observation> observed =
        triage::observe(judge, item.prepared, item.configuration);
    if (!observed) return observed.takeError();
    triage::Observation& seen = *observed;
    if (Error error = triage::askBaseline(judge, seen)) return error;
    const Result* result = &seen.result;
    bool isOld = seen.stands(BaselineRun::Standing::Old);
    triage::Trace trace = traces ? triage::traceOf(judge, seen) : triage::Trace{};
    std::string detail = reports::describe(*result, item.argumentsByThread);
    bool isInferred = item.launch == LaunchOrigin::Inferred;
    std::string header =
        isInferred ? StringRef(printHeader(item.prepared->launch)).rtrim().str() : "";
    if (isInferred && result->verdict() == Verdict::Undefined)
      detail += "\nThe launch was inferred. Put this header in the file and edit it:\n" + header;
    if (isInferred && result->verdict() == Verdict::WrongCode)
      detail += "\nIt fails on this launch, which can go into the file as its header:\n" + header;

    if (json) {
      nlohmann::json line = resultJson(item, *result);
      line["detail"] = detail;
      if (std::string log = reports::logOf(result->failure); !log.empty()) line["log"] = log;
      if (seen.baseline) {
        line["baseline"] = seen.baseline->result.verdict();
        line["old"] = isOld;
      }
      if (isInferred) {
        line["header"] = header;
        line["launches"] = item.launches;
      }
      if (traces) addTrace(line, trace);
      outs() << printJson(line, Layout::OneLine);
      outs().flush();
    } else {
      printResult(outs(), result->verdict(),
                  item.name() + whereItRan(result->device) +
                      (isInferred ? " (inferred launch)" : ""),
                  detail + remarkOn(seen));
      outs() << reports::describeTrace(reports::stepsOf(trace), /*indent=*/4);
      outs().flush();
    }
    // A step of a bisection that fails as the baseline does is not shown to be good.
    if (isOld) return bisects ? ExitStatus::Unjudged : ExitStatus::Success;
    bool isAnotherFailure = sought && isFinding(result->verdict()) && result->verdict() != sought;
    return isAnotherFailure ? ExitStatus::Unjudged : statusOf(result->verdict());
  }

  bool json = false, traces = false, bisects = false;
  /// In the present file. Absent, any finding is the failure.
  std::optional<Verdict> sought;
};

} // namespace

std::unique_ptr<Command> checkCommand() { return std::make_unique<Check>(); }

} // namespace lanediff::cli
