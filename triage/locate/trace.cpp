#include "triage/locate/trace.h"

#include "core/elements.h"
#include "executors/slicing.h"
#include "formats/ir_reader.h"
#include "triage/locate/trace_departure.h"

#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

std::vector<const Instruction*> instructionsOf(const Module& module) {
  std::vector<const Instruction*> all;
  for (const Function& function : module)
    append_range(all, make_pointer_range(instructions(function)));
  return all;
}

/// Puts the nth instruction of the module on line n, counting from 1.
void numberLines(Module& module) {
  StripDebugInfo(module);
  DIBuilder builder(module);
  DIFile* file = builder.createFile("kernel.ll", "/");
  builder.createCompileUnit(dwarf::DW_LANG_C, file, "lanediff", /*isOptimized=*/true, "", 0, "",
                            DICompileUnit::LineTablesOnly);
  DISubroutineType* type = builder.createSubroutineType(builder.getOrCreateTypeArray({}));
  unsigned line = 0;
  for (Function& function : module) {
    if (function.isDeclaration()) continue;
    // A prologue gets the function's line, and must not pass for its first instruction.
    constexpr unsigned noLine = 1 << 30;
    function.setSubprogram(builder.createFunction(file, function.getName(), "", file, noLine, type,
                                                  noLine, DINode::FlagZero,
                                                  DISubprogram::SPFlagDefinition));
    for (Instruction& instruction : instructions(function))
      instruction.setDebugLoc(
          DILocation::get(module.getContext(), ++line, 1, function.getSubprogram()));
  }
  builder.finalize();
  module.setModuleFlag(Module::Warning, "Debug Info Version", uint32_t(DEBUG_METADATA_VERSION));
}

/// For each site of the code, the line that `numberLines` gives its IR. Empty if that is not known.
std::vector<unsigned> linesOf(Judge& judge, const Observation& seen) {
  PreparedCase annotated{.module = CloneModule(*seen.prepared->module),
                         .target = seen.prepared->target};
  numberLines(*annotated.module);
  annotated.ir = printModule(*annotated.module);
  // With nothing to compare with, the judge only compiles.
  annotated.reference.failure = Unsupported{};
  // Otherwise an instruction without a line would pass for part of the one before it.
  Configuration configuration = seen.configuration;
  configuration.compiler.options.emplace_back("-use-unknown-locations=Enable");
  Artifacts artifacts;
  consumeError(judge.judge(annotated, configuration, {.skipsPtxas = true, .artifacts = &artifacts})
                   .takeError());
  if (!artifacts.code) return {};
  return sourceLines(*seen.artifacts.code, *artifacts.code);
}

std::string textOf(const Instruction& instruction, ModuleSlotTracker& slots) {
  constexpr size_t longest = 200;
  std::string text;
  raw_string_ostream out(text);
  instruction.print(out, slots);
  StringRef line = StringRef(text).split('\n').first.trim();
  return line.take_front(longest).str() + (line.size() > longest ? "..." : "");
}

APInt numberIn(const Bytes& bytes) {
  APInt number(8 * bytes.size(), 0);
  LoadIntFromMemory(number, bytes.data(), bytes.size());
  return number;
}

std::string hex(const APInt& number) {
  std::string digits = toString(number, 16, /*Signed=*/false, /*formatAsCLiteral=*/false, false);
  return "0x" + std::string(alignTo(number.getBitWidth(), 8) / 4 - digits.size(), '0') + digits;
}

/// `sources` has the IR instruction of each step, or null.
void markDeparture(Trace& trace, const Slice& slice, ArrayRef<const Instruction*> sources,
                   DepartureTest test) {
  for (auto [index, step] : enumerate(trace.steps)) {
    // Only the last step for an IR instruction stands for its result. A constant has the line of
    // any one of its users.
    if (!sources[index] || step.otherThread || step.result.empty() ||
        slice.steps[index].isConstant ||
        is_contained(sources.drop_front(index + 1), sources[index]))
      continue;
    if (std::optional<APInt> expected =
            test.expectedInsteadOf(numberIn(slice.steps[index].value), *sources[index])) {
      step.expected = hex(*expected);
      return;
    }
  }
}

uint64_t writerOf(const WrongValue& wrong) { return wrong.writer ? wrong.writer->index : 0; }

std::optional<Slice> sliceOf(Judge& judge, const Observation& seen) {
  const auto* wrong = failureAs<WrongValue>(seen.result.failure);
  if (!wrong || !seen.artifacts.code) return {};
  const PreparedCase& prepared = *seen.prepared;
  Watched watched{wrong->argument, offsetOf(*wrong, prepared.launch), wrong->size,
                  writerOf(*wrong)};
  Slice found = slice(*seen.artifacts.code, prepared.target, prepared.dispatch,
                      {.maxSteps = judge.options.stepsAllowedFor(prepared)}, watched);
  // A card may have given a value that the emulator does not.
  if (found.execution.failure ||
      elementAt(ArrayRef(found.execution.buffers[watched.argument]).drop_front(watched.offset), 0,
                watched.size) != wrong->actual)
    return {};
  return found;
}

} // namespace

std::vector<std::string> instructionsBehind(Judge& judge, const Observation& seen) {
  std::vector<std::string> texts;
  if (std::optional<Slice> found = sliceOf(judge, seen))
    for (Slice::Step& step : found->steps) texts.push_back(std::move(step.instruction));
  return texts;
}

Trace traceOf(Judge& judge, const Observation& seen, StringRef shownAs) {
  std::optional<Slice> sliced = sliceOf(judge, seen);
  if (!sliced) return {};
  const Slice& found = *sliced;
  const PreparedCase& prepared = *seen.prepared;
  const auto* wrong = failureAs<WrongValue>(seen.result.failure);
  std::vector<const Instruction*> own = instructionsOf(*prepared.module), quoted = own, sources;
  LLVMContext context;
  std::unique_ptr<Module> shown =
      expectedToOptional(parseModule(shownAs, "", context)).value_or(nullptr);
  if (shown && instructionsOf(*shown).size() == own.size()) quoted = instructionsOf(*shown);
  ModuleSlotTracker slots(quoted.front()->getModule());
  std::vector<unsigned> lines = linesOf(judge, seen);

  Trace trace{.isCut = found.isCut};
  for (const Slice::Step& step : found.steps) {
    size_t line = lines.empty() ? 0 : lines[step.site];
    bool hasSource = line > 0 && line <= own.size();
    sources.push_back(hasSource ? own[line - 1] : nullptr);
    trace.steps.push_back({{step.instruction, step.value.empty() ? "" : hex(numberIn(step.value)),
                            hasSource ? textOf(*quoted[line - 1], slots) : ""}});
    trace.steps.back().ir = sources.back();
    trace.steps.back().site = step.site;
    if (step.thread != writerOf(*wrong))
      trace.steps.back().otherThread = prepared.dispatch.thread(step.thread);
  }
  markDeparture(trace, found, sources, {prepared, *wrong});
  return trace;
}

} // namespace lanediff::triage
