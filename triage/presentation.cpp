#include "triage/presentation.h"

#include "formats/header.h"
#include "formats/ir_reader.h"
#include "formats/record.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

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

/// An `expect` binds every bit, so it is left out where that would claim more than LangRef does.
void addExpects(Launch& launch, const Observation& seen) {
  constexpr uint64_t mostBytes = 1 << 16;
  for (auto [position, argument, wanted] :
       enumerate(launch.args, seen.prepared->reference.expectation.buffers)) {
    auto* buffer = std::get_if<Buffer>(&argument);
    bool isWrong = position == seen.focus().argument;
    if (!buffer || buffer->expect || (buffer->size() > mostBytes && !isWrong)) continue;
    bool isWritten = any_of(seq<uint64_t>(wanted.contents.bytes().size()),
                            [&](uint64_t at) { return wanted.history.writer(at).has_value(); });
    if ((isWritten || isWrong) && reference::isFullySpecified(wanted))
      buffer->expect = wanted.contents.bytes();
  }
}

std::string irFor(const Toolchain& compiler, const std::string& ir) {
  return expectedToOptional(compilerInput(compiler, ir)).value_or(ir);
}

Record recordOf(const Observation& seen) {
  return {seen.configuration, {{seen.configuration.compiler.major(), seen.result.verdict()}}};
}

} // namespace

std::string caseText(const PreparedCase& prepared, const Toolchain& compiler) {
  return printHeader(prepared.launch) + irFor(compiler, prepared.ir);
}

std::string recordedText(const Observation& seen) {
  return withRecord(caseText(*seen.prepared, seen.configuration.compiler), recordOf(seen));
}

std::string presentedIr(const PreparedCase& prepared, const Toolchain& compiler) {
  std::unique_ptr<Module> module = CloneModule(*prepared.module);
  for (Function& function : *module) {
    nameValues(function);
    if (function.isIntrinsic()) function.setAttributes({});
  }
  // opt takes the layout from the triple as of this release.
  constexpr unsigned infersLayout = 18;
  std::string ir = irFor(compiler, printModule(*module)), text;
  for (StringRef line : split(ir, '\n'))
    if (!line.starts_with("; ") && !line.starts_with("source_filename") &&
        !(line.starts_with("target datalayout") && compiler.major() >= infersLayout))
      text += line.str() + '\n';
  return StringRef(text).trim().str() + '\n';
}

std::string presentedText(const Observation& seen, ArrayRef<Retrial> elsewhere, bool isReduced) {
  Launch launch = seen.prepared->launch;
  if (seen.isDefined()) addExpects(launch, seen);
  Record record = recordOf(seen);
  record.isReduced = isReduced;
  for (const auto& [configuration, verdict] : elsewhere)
    record.verdicts.emplace(configuration.compiler.major(), verdict);
  return withRecord(printHeader(launch) + presentedIr(*seen.prepared, seen.configuration.compiler),
                    record);
}

} // namespace lanediff::triage
