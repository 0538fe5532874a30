#include "reports/report_data.h"

#include "compilers/commands.h"
#include "compilers/snapshots.h"
#include "core/elements.h"
#include "executors/listing.h"
#include "process/tool.h"
#include "reports/text/failure.h"
#include "reports/text/trace.h"

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr uint64_t mostLanes = 32, lanesBefore = 4, mostInputs = 16;

std::string hex(uint64_t bits, unsigned size) { return "0x" + utohexstr(bits, true, 2 * size); }

std::string nameOf(const llvm::Argument& parameter) {
  return "%" + (parameter.hasName() ? parameter.getName().str() : utostr(parameter.getArgNo()));
}

std::string contentsOf(const Argument& argument) {
  SmallVector<std::string> values;
  if (const auto* immediate = std::get_if<Immediate>(&argument)) {
    for (const APInt& lane : immediate->lanes)
      values.push_back(toString(lane, 16, lane.isNegative(), /*formatAsCLiteral=*/true, false));
    return join(values, ", ");
  }
  const auto& buffer = std::get<Buffer>(argument);
  if (!buffer.seed && buffer.values.empty())
    return formatv("{0} x {1}: zeros", buffer.count, nameOf(buffer.type));
  Bytes contents = buffer.initialContents();
  for (uint64_t index = 0; index < std::min(buffer.count, mostInputs); ++index)
    values.push_back(hex(elementAt(contents, index, sizeOf(buffer.type)), sizeOf(buffer.type)));
  return formatv("{0} x {1}: {2}{3}", buffer.count, nameOf(buffer.type), join(values, ", "),
                 buffer.count > mostInputs ? ", ..." : "");
}

std::vector<Lane> lanesOf(const triage::Observation& seen, const WrongValue* first) {
  const PreparedCase& prepared = *seen.prepared;
  const auto& buffer = std::get<Buffer>(prepared.launch.args[first->argument]);
  // Without the reference, it is the launch's `expect` that was contradicted.
  const reference::Expectation::Buffer* wanted =
      seen.isDefined() ? &prepared.reference.expectation.buffers[first->argument] : nullptr;
  unsigned size = sizeOf(buffer.type);
  std::vector<Lane> lanes;
  for (uint64_t index = first->element - std::min(first->element, lanesBefore);
       index < buffer.count && lanes.size() < mostLanes; ++index) {
    uint64_t open = 0;
    for (unsigned part = 0; part < size && !buffer.expect; ++part) {
      const reference::Shade& shade = wanted->contents.shade(index * size + part);
      open |= uint64_t(shade.unknown | shade.poison) << 8 * part;
    }
    uint64_t expected =
        elementAt(buffer.expect ? *buffer.expect : wanted->contents.bytes(), index, size);
    uint64_t actual = elementAt(seen.artifacts.execution->buffers[first->argument], index, size);
    std::string digits = hex(expected, size);
    for (unsigned digit = 0; digit < 2 * size; ++digit)
      if (open >> 4 * digit & 0xf) digits.rbegin()[digit] = '?';
    std::optional<uint32_t> writer = wanted ? wanted->history.writer(index * size) : std::nullopt;
    lanes.push_back({formatv("{0}[{1}]", nameOf(*prepared.kernel().getArg(first->argument)), index),
                     writer ? prepared.dispatch.thread(*writer).name() : "", digits,
                     hex(actual, size), index == first->element || ((expected ^ actual) & ~open)});
  }
  return lanes;
}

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

} // namespace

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

ReportData reportDataOf(const triage::Observation& seen, std::string text, StringRef file) {
  const auto& [prepared, configuration, result, artifacts, baseline] = seen;
  bool isWrongCode = result.verdict() == Verdict::WrongCode;
  // Some crashes happen only when an object is written.
  CodeGenFileType output =
      isWrongCode ? CodeGenFileType::AssemblyFile : outputOf(configuration.target.backend);
  ReportData data{.text = std::move(text),
                  .upstreamCommand = upstreamCommand(configuration, prepared->ir, file, output),
                  .checkCommand = checkCommandFor(configuration, file),
                  .listing = artifacts.code ? listingOf(*artifacts.code) : "",
                  .log = logOf(result.failure)};
  if (baseline) {
    data.checkCommand +=
        " " + process::quoteForShell({"--baseline", baseline->configuration.compiler.bindir});
    if (baseline->code) data.baselineListing = listingOf(*baseline->code);
  }
  if (isWrongCode)
    for (const auto& [parameter, argument] : zip(prepared->kernel().args(), prepared->launch.args))
      data.inputs.push_back(nameOf(parameter) + " = " + contentsOf(argument));
  if (const auto* wrong = failureAs<WrongValue>(result.failure)) data.lanes = lanesOf(seen, wrong);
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
