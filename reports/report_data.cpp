#include "reports/report_data.h"

#include "compilers/backtrace.h"
#include "compilers/commands.h"
#include "compilers/snapshots.h"
#include "executors/decoding.h"
#include "executors/listing.h"
#include "process/tool.h"
#include "reports/program.h"
#include "reports/text/failure.h"
#include "reports/text/trace.h"
#include "reports/values.h"
#include "triage/presentation.h"

using namespace llvm;

namespace lanediff::reports {
namespace {

std::string checkCommandFor(const Configuration& configuration, StringRef file) {
  std::vector<std::string> words{"lanediff", "check", file.str()};
  append_values(words, "--target", configuration.target.name(), "--opt",
                itostr(int(configuration.opt)));
  if (configuration.passes != noPasses) append_values(words, "--passes", configuration.passes);
  if (!configuration.compiler.isLinked())
    append_values(words, "--llvm", configuration.compiler.bindir);
  for (const std::string& option : configuration.compiler.options)
    words.push_back("--mllvm=" + option);
  return process::quoteForShell(words);
}

/// For a stage that leaves wrong IR: the command that prints that IR.
std::string commandShowing(const Stage& stage, const triage::Observation& seen, StringRef file) {
  Configuration configuration = seen.configuration;
  if (stage.kind == Stage::Kind::MiddleEnd) {
    configuration.compiler =
        configuration.compiler.with({"-print-before=" + stage.pass, "-print-after=" + stage.pass});
    return upstreamOptCommand(configuration, seen.prepared->ir, file);
  }
  std::vector<std::string> options = readableIrOptions(configuration.target);
  options.push_back("-stop-after=" + stage.pass +
                    (stage.instance > 0 ? "," + utostr(stage.instance) : ""));
  configuration.compiler = configuration.compiler.with(std::move(options));
  return upstreamCommand(configuration, seen.prepared->ir, file);
}

std::set<unsigned> faultLinesOf(const Result& result, StringRef listing) {
  std::set<unsigned> lines;
  Failure failure = *result.failure;
  if (const Position* position = positionOf(failure)) lines.insert(lineIn(listing, *position));
  for (const StaleRead& read : result.staleReads)
    lines.insert({lineIn(listing, read.position), lineIn(listing, read.source)});
  lines.erase(0);
  return lines;
}

ReportData dataOf(const triage::Observation& seen, std::string text, StringRef file) {
  const auto& [prepared, configuration, result, artifacts, baseline] = seen;
  ReportData data{.text = std::move(text),
                  .upstreamCommand =
                      failingCommand(configuration, prepared->ir, file, *result.failure),
                  .checkCommand = checkCommandFor(configuration, file),
                  .listing = artifacts.code ? listingOf(*artifacts.code) : "",
                  .log = withLlvmFramesOnly(logOf(result.failure))};
  if (baseline) {
    data.checkCommand +=
        " " + process::quoteForShell({"--baseline", baseline->configuration.compiler.bindir});
    if (baseline->code) data.baselineListing = listingOf(*baseline->code);
  }
  if (result.verdict() == Verdict::WrongCode) data.inputs = inputsOf(seen);
  if (const auto* wrong = failureAs<WrongValue>(result.failure)) data.lanes = lanesOf(seen, *wrong);
  data.faultLines = faultLinesOf(result, data.listing);
  return data;
}

void numberSteps(triage::Trace& trace, const Code& code, const ReportData& data) {
  std::vector<Position> sites;
  decoded::Functions decoded = decode(code);
  if (const auto* functions = std::get_if<std::vector<decoded::Function>>(&decoded))
    for (const decoded::Function& function : *functions)
      for (const decoded::Instruction& instruction : function.instructions)
        sites.push_back(instruction.position);
  StringRef text = data.text;
  for (triage::Trace::Step& step : trace.steps) {
    if (step.site < sites.size()) step.line = lineIn(data.listing, sites[step.site]);
    if (size_t at = text.find("\n  " + StringRef(step.source).rtrim('.').str());
        step.ir && at != StringRef::npos)
      step.sourceLine = 2 + text.take_front(at).count('\n');
  }
}

} // namespace

ReportData reportDataOf(const triage::Observation& unreduced) {
  ReportData data = dataOf(unreduced, triage::recordedText(unreduced), "original.ll");
  if (unreduced.result.verdict() == Verdict::WrongCode) data.program = programFor(unreduced);
  return data;
}

ReportData reportDataOf(const triage::Diagnosis& diagnosis) {
  constexpr StringLiteral file = "reduced.ll";
  const triage::Observation& reduced = *diagnosis.reduced;
  ReportData data = dataOf(
      reduced, triage::presentedText(reduced, diagnosis.analysis->elsewhere, diagnosis.isReduced),
      file);
  if (const std::optional<Stage>& stage = diagnosis.analysis->stage;
      stage && stage->leavesWrongIr())
    data.upstreamCommand += "\n" + commandShowing(*stage, reduced, file);
  if (!diagnosis.symbolizedLog.empty()) data.log = withLlvmFramesOnly(diagnosis.symbolizedLog);
  triage::Trace trace = diagnosis.trace;
  if (!trace.steps.empty()) numberSteps(trace, *reduced.artifacts.code, data);
  data.trace = stepsOf(trace);
  if (diagnosis.portable) data.program = programFor(*diagnosis.portable);
  return data;
}

std::vector<TraceStep> stepsOf(const triage::Trace& trace) {
  std::vector<TraceStep> steps;
  if (trace.isCut) steps.push_back(noticeOfCut());
  for (const triage::Trace::Step& step : trace.steps) {
    steps.push_back(step);
    if (step.otherThread) steps.back().instruction = inThread(step.instruction, *step.otherThread);
  }
  return steps;
}

} // namespace lanediff::reports
