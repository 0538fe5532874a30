#include "triage/identity/step.h"

#include "formats/ir_reader.h"
#include "triage/identity/opcodes.h"
#include "triage/identity/shape.h"
#include "triage/locate/trace.h"

#include <llvm/ADT/SetOperations.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

std::set<std::string> operationsOf(StringRef ir, const Launch& launch) {
  LLVMContext context;
  std::unique_ptr<Module> module = cantFail(parseModule(ir, "", context));
  return shapeOf({*module, launch}).parts;
}

/// What only gives a pass the occasion is still there after it.
std::set<std::string> rewrittenBy(const Location& location, const Launch& launch) {
  std::set<std::string> before = operationsOf(location.before, launch);
  std::set<std::string> gone = set_difference(before, operationsOf(location.after, launch));
  return gone.empty() ? before : gone;
}

/// Whether it is part of many patterns, so that the instruction selected tells more than it does.
bool isCommon(StringRef operation) {
  return is_contained({"add", "sub", "mul", "shift", "logic", "icmp", "fcmp", "select", "fadd",
                       "fmul", "minnum/maxnum", "minimumnum/maximumnum"},
                      operation);
}

std::set<std::string> patternsAmong(ArrayRef<std::string> instructions, bool hasSelect) {
  std::set<std::string> patterns;
  for (StringRef instruction : instructions)
    if (std::optional<std::string> pattern = patternOf(instruction, hasSelect))
      patterns.insert(*pattern);
  return patterns;
}

std::set<std::string> encodingsAmong(ArrayRef<std::string> instructions) {
  std::set<std::string> encodings;
  for (StringRef instruction : instructions)
    if (std::optional<std::string> encoding = encodingOf(instruction)) encodings.insert(*encoding);
  return encodings;
}

/// If the value first departs at an instruction that a pattern selects.
std::optional<Step> departureStep(Judge& judge, const Observation& failure, Step step) {
  Trace trace = traceOf(judge, failure);
  const Trace::Step* departure = trace.departure();
  if (!departure || !departure->ir) return std::nullopt;
  std::optional<std::string> pattern = patternOf(departure->instruction, /*hasSelect=*/false);
  if (!pattern) return std::nullopt;
  step.instructions = {*pattern};
  step.operations = {familyOf(*departure->ir)};
  return step;
}

unsigned foldableIn(StringRef ir) {
  LLVMContext context;
  std::unique_ptr<Module> module = cantFail(parseModule(ir, "", context));
  unsigned count = 0;
  for (const Function& function : *module)
    count += count_if(instructions(function), [](const Instruction& instruction) {
      const auto* call = dyn_cast<IntrinsicInst>(&instruction);
      auto operands = call ? call->args() : instruction.operands();
      return (call || isa<BinaryOperator, UnaryOperator, CastInst, CmpInst>(instruction)) &&
             !operands.empty() && all_of(operands, IsaPred<ConstantData, ConstantVector>);
    });
  return count;
}

} // namespace

std::vector<Step> stepsOf(Judge& judge, const Observation& failure, const Location& location,
                          const Signature& signature) {
  if (location.badCode && !location.badCode->opcode.empty())
    return {{.instructions = {location.badCode->opcode}, .needs = {location.badCode->complaint}}};
  Shape shape = shapeOf(failure.toCase());
  Step step{shape.parts};
  if (signature.verdict != Verdict::WrongCode) {
    // The type legaliser fails on a type, whatever is done with it.
    if (failure.symptom().isOfTypes && shape.types.contains("vectors") && shape.isArithmetic)
      step.operations = {"arithmetic on vectors"};
    return {step};
  }

  // Where an atomic goes does not depend on what it does there.
  if (const auto* fault = failureAs<Fault>(failure.result.failure);
      fault && fault->rule == Fault::Rule::WrongAddressSpace &&
      std::erase_if(step.operations, [](StringRef operation) {
        return operation.starts_with("atomicrmw") || operation == "cmpxchg";
      }) > 0)
    step.operations.insert("atomic");

  step.needs = shape.types;
  // Only AMDGPU's own passes have to split them.
  if (shape.isWide && signature.backend == Backend::AMDGPU &&
      (location.before.empty() || !isSharedPass(location.stage->pass)))
    step.needs.insert("wide integers");
  if (signature.isApproximate) step.needs.insert("an approximation");
  for (const std::string& flagged : signature.flagged) step.needs.insert("flags on " + flagged);
  if (!location.before.empty()) step.operations = rewrittenBy(location, failure.prepared->launch);
  if (foldsConstants(location)) return {{step.operations}};

  std::vector<std::string> instructions = instructionsBehind(judge, failure);
  std::set<std::string> patterns = patternsAmong(instructions, shape.parts.contains("select"));
  std::vector<Step> steps{step};
  if (location.before.empty() && all_of(shape.parts, isCommon))
    steps.front().instructions = patterns;
  if (!patterns.empty())
    if (std::optional<Step> departure = departureStep(judge, failure, step);
        departure && *departure != steps.front())
      steps.push_back(std::move(*departure));
  // Any operation can take an operand in such an encoding.
  if (location.stage && location.stage->kind == Stage::Kind::Bisected)
    if (std::set<std::string> encodings = encodingsAmong(instructions); !encodings.empty())
      steps.push_back({.instructions = std::move(encodings)});
  return steps;
}

Step spillStepOf(const Observation& failure) {
  bool hasLoop = any_of(*failure.prepared->module, [](const Function& function) {
    SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> backEdges;
    if (!function.isDeclaration()) FindFunctionBackedges(function, backEdges);
    // An atomic may become a loop.
    return !backEdges.empty() || any_of(instructions(function), IsaPred<AtomicRMWInst>);
  });
  Step step{{hasLoop ? "loop" : "no loop"}};
  if (failure.configuration.opt == CodeGenOptLevel::None)
    step.needs = {"the fast register allocator"};
  return step;
}

bool foldsConstants(const Location& location) {
  return !location.before.empty() && foldableIn(location.before) > 0 &&
         foldableIn(location.after) == 0;
}

} // namespace lanediff::triage
