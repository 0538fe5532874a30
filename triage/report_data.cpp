#include "triage/report_data.h"

#include "core/elements.h"
#include "formats/header.h"
#include "formats/ir_reader.h"
#include "judge/reproduction.h"
#include "oracles/comparison.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

constexpr uint64_t mostLanes = 32, lanesBefore = 4, mostInputs = 16;

void nameValues(Function& function) {
  for (BasicBlock& block : function)
    if (block.isEntryBlock() || !block.hasName())
      block.setName(block.isEntryBlock() ? "entry" : "block");
  for (Instruction& instruction : instructions(function)) {
    if (instruction.hasName() || instruction.getType()->isVoidTy()) continue;
    StringRef name = instruction.getOpcodeName();
    if (launchQueryOf(&instruction) == LaunchQuery::ThreadId)
      name = "tid";
    else if (auto* call = dyn_cast<IntrinsicInst>(&instruction))
      name = Intrinsic::getBaseName(call->getIntrinsicID()).split('.').second;
    instruction.setName(isa<GetElementPtrInst>(instruction) ? "gep" : name);
  }
}

/// An `expect` states every bit, so it is left out where that would claim more than LangRef does,
/// except for the buffer that shows the failure.
void addExpects(Launch& launch, const Observation& seen) {
  constexpr uint64_t mostBytes = 1 << 16;
  const reference::Expectation& expectation = seen.prepared->reference.expectation;
  for (auto [position, argument, wanted] : enumerate(launch.args, expectation.buffers)) {
    auto* buffer = std::get_if<Buffer>(&argument);
    bool isWrong = position == seen.focus.argument, isWritten = false, isSpecified = true;
    if (!buffer || (buffer->size() > mostBytes && !isWrong)) continue;
    for (uint64_t at = 0; at < wanted.contents.bytes().size(); ++at) {
      isWritten |= wanted.history.writer(at).has_value();
      isSpecified &= !(wanted.contents.shade(at).unknown | wanted.contents.shade(at).poison);
    }
    if (!isWrong && !(isWritten && isSpecified)) continue;
    buffer->expect = wanted.contents.bytes();
    if (compareExpects(expectation, seen.prepared->kernel(), launch)) buffer->expect.reset();
  }
}

std::string textFor(const CompilerOptions& compiler, const Launch& launch, const std::string& ir) {
  return printHeader(launch) + expectedToOptional(compilerInput(compiler, ir)).value_or(ir);
}

std::string hex(uint64_t bits, unsigned size) { return "0x" + utohexstr(bits, true, 2 * size); }

std::string nameOf(const llvm::Argument& parameter) {
  return "%" + (parameter.hasName() ? parameter.getName().str() : utostr(parameter.getArgNo()));
}

std::string describe(const Argument& argument) {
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

std::vector<Lane> lanesOf(const Observation& seen) {
  const PreparedCase& prepared = *seen.prepared;
  std::optional<Mismatch> first = compare(prepared.reference.expectation, seen.execution.buffers,
                                          prepared.kernel(), prepared.launch)
                                      .mismatch;
  const auto& buffer = std::get<Buffer>(prepared.launch.args[first->argument]);
  const reference::Expectation::Buffer& wanted =
      prepared.reference.expectation.buffers[first->argument];
  unsigned size = sizeOf(buffer.type);
  std::vector<Lane> lanes;
  for (uint64_t index = first->element - std::min(first->element, lanesBefore);
       index < buffer.count && lanes.size() < mostLanes; ++index) {
    uint64_t open = 0;
    for (unsigned part = 0; part < size; ++part) {
      const reference::Shade& shade = wanted.contents.shade(index * size + part);
      open |= uint64_t(shade.unknown | shade.poison) << 8 * part;
    }
    uint64_t expected = elementAt(wanted.contents.bytes(), index, size);
    uint64_t actual = elementAt(seen.execution.buffers[first->argument], index, size);
    std::string digits = hex(expected, size);
    for (unsigned digit = 0; digit < 2 * size; ++digit)
      if (open >> 4 * digit & 0xf) digits.rbegin()[digit] = '?';
    std::optional<uint32_t> writer = wanted.history.writer(index * size);
    lanes.push_back({formatv("{0}[{1}]", nameOf(*prepared.kernel().getArg(first->argument)), index),
                     writer ? prepared.dispatch.describeThread(*writer) : "", digits,
                     hex(actual, size), index == first->element || ((expected ^ actual) & ~open)});
  }
  return lanes;
}

} // namespace

std::string caseText(const PreparedCase& prepared, const CompilerOptions& compiler) {
  return textFor(compiler, prepared.launch, prepared.ir);
}

std::string presentedText(const Observation& seen, const CompilerOptions& compiler) {
  Case testCase(*seen.prepared->module, seen.prepared->launch);
  testCase.module->setModuleIdentifier("");
  testCase.module->setSourceFileName("");
  for (Function& function : *testCase.module) nameValues(function);
  if (seen.isDefined()) addExpects(testCase.launch, seen);
  return textFor(compiler, testCase.launch, printModule(*testCase.module));
}

ReportData reportDataOf(const Observation& seen, const Configuration& configuration,
                        const CompilerOptions& compiler, std::string text, StringRef file) {
  Reproduction reproduction = reproductionOf(*seen.prepared, configuration, compiler,
                                             seen.judgement.verdict, seen.code, file);
  ReportData data{.text = std::move(text),
                  .upstreamCommand = reproduction.upstreamCommand,
                  .checkCommand = reproduction.checkCommand,
                  .listing = reproduction.listing,
                  .log = seen.judgement.log};
  if (seen.judgement.verdict == Verdict::WrongCode)
    for (const auto& [parameter, argument] :
         zip(seen.prepared->kernel().args(), seen.prepared->launch.args))
      data.inputs.push_back(nameOf(parameter) + " = " + describe(argument));
  if (seen.focus.argument) data.lanes = lanesOf(seen);
  return data;
}

Finding findingOf(const Result& judgement, const Configuration& configuration,
                  const CompilerOptions& compiler) {
  return {.verdict = judgement.verdict,
          .configuration = configuration,
          .detail = judgement.detail,
          .executor = judgement.executor,
          .device = judgement.device,
          .blame = judgement.blame,
          .llvm = compiler.llvmVersion(),
          .evidence = judgement.verdict != Verdict::WrongCode ? Evidence::Compiler
                      : judgement.device.empty()              ? Evidence::Emulated
                                                              : Evidence::Hardware,
          .signature = signatureOf(symptomOf(judgement), configuration.target),
          .count = 1};
}

} // namespace lanediff::triage
