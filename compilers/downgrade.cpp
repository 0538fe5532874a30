#include "compilers/downgrade.h"

#include "compilers/older_intrinsics.h"
#include "formats/ir_reader.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/AttributeMask.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace lanediff {
namespace {

/// Each with the release that brought it.
constexpr std::pair<Attribute::AttrKind, unsigned> attributesSince[] = {
    {Attribute::NoFPClass, 17},
    {Attribute::DeadOnUnwind, 18},
    {Attribute::Writable, 18},
    {Attribute::Initializes, 19},
    {Attribute::Range, 19},
    {Attribute::NoDivergenceSource, 20},
    {Attribute::NoExt, 20},
    {Attribute::DeadOnReturn, 21},
    {Attribute::NoCreateUndefOrPoison, 22},
};
constexpr unsigned capturesSince = 21;

AttributeSet downgrade(LLVMContext& context, AttributeSet attributes, unsigned major) {
  AttrBuilder kept(context, attributes);
  for (auto [kind, since] : attributesSince)
    if (major < since) kept.removeAttribute(kind);
  if (major < capturesSince && capturesAnything(attributes.getCaptureInfo()))
    kept.removeAttribute(Attribute::Captures);
  if (attributes.hasAttribute(Attribute::Memory)) {
    // Locations that came later are printed unless they are like all other memory.
    MemoryEffects effects = attributes.getMemoryEffects();
    ModRefInfo rest = effects.getWithoutLoc(IRMemLocation::ArgMem)
                          .getWithoutLoc(IRMemLocation::InaccessibleMem)
                          .getModRef();
    MemoryEffects widened(rest);
    for (IRMemLocation location : {IRMemLocation::ArgMem, IRMemLocation::InaccessibleMem})
      widened = widened.getWithModRef(location, effects.getModRef(location));
    kept.addMemoryAttr(widened);
  }
  return AttributeSet::get(context, kept);
}

template <class FunctionOrCall> void downgradeAttributes(FunctionOrCall& holder, unsigned major) {
  LLVMContext& context = holder.getContext();
  AttributeList list = holder.getAttributes();
  SmallVector<AttributeSet> parameters;
  for (unsigned index = 0; index < holder.arg_size(); ++index)
    parameters.push_back(downgrade(context, list.getParamAttrs(index), major));
  holder.setAttributes(AttributeList::get(context, downgrade(context, list.getFnAttrs(), major),
                                          downgrade(context, list.getRetAttrs(), major),
                                          parameters));
}

/// The release from which the instruction can have flags.
unsigned flagsSince(const Instruction& instruction) {
  switch (instruction.getOpcode()) {
  case Instruction::Or:
  case Instruction::ZExt: return 18;
  case Instruction::Trunc:
  case Instruction::UIToFP: return 19;
  case Instruction::ICmp:
  case Instruction::FPExt:
  case Instruction::FPTrunc: return 20;
  default: return 0;
  }
}

void downgradeFlags(Instruction& instruction, unsigned major) {
  if (major >= flagsSince(instruction)) return;
  instruction.dropPoisonGeneratingFlags();
  if (isa<FPMathOperator>(instruction)) instruction.copyFastMathFlags(FastMathFlags());
}

/// The printer has no other way to write these, so they are changed in its output.
std::string respell(StringRef text, unsigned major) {
  std::string out;
  // Of the last vector type seen, which is always a splat's own.
  unsigned lanes = 0;
  while (!text.empty()) {
    size_t length = 1;
    if (text.front() == '"') {
      length = text.find('"', 1) + 1;
    } else if (StringRef rest = text.drop_front(); text.front() == '<') {
      if (unsigned count = 0; !rest.consumeInteger(10, count) && rest.starts_with(" x "))
        lanes = count;
    } else if (major < 18 && text.consume_front(" splat (")) {
      auto [element, after] = text.split(')');
      out += " <" + join(SmallVector<StringRef>(lanes, element), ", ") + ">";
      text = after;
      continue;
    } else if (major < capturesSince && text.consume_front(" captures(none)")) {
      out += " nocapture";
      continue;
    } else if (major < 19 && text.consume_front("getelementptr ")) {
      // Constant expressions have these flags too.
      out += text.consume_front("inbounds ") ? "getelementptr inbounds " : "getelementptr ";
      text.consume_front("nusw ");
      text.consume_front("nuw ");
      continue;
    }
    out += text.take_front(length);
    text = text.substr(length);
  }
  return out;
}

} // namespace

Expected<std::string> downgrade(StringRef ir, const Installation& llvm) {
  if (llvm.major >= LLVM_VERSION_MAJOR && hasSeenAllIntrinsics(ir, llvm)) return ir.str();
  LLVMContext context;
  Expected<std::unique_ptr<Module>> parsed = parseModule(ir, "kernel.ll", context);
  if (!parsed) return parsed.takeError();
  Module& module = **parsed;
  module.setModuleIdentifier("lanediff");
  if (Error error = adaptIntrinsics(module, llvm)) return error;
  // A newer version brings the layout up to date when it reads bitcode.
  if (llvm.major >= LLVM_VERSION_MAJOR) return ir.str();

  // The tools fill in their own layout, but opt only from 18, before which we test NVPTX alone.
  module.setDataLayout(llvm.major < 18 ? "e-i64:64-i128:128-v16:16-v32:32-n16:32:64" : "");
  StripDebugInfo(module);
  for (Function& function : module) {
    // Each version gives its intrinsics their attributes as it reads.
    if (function.isIntrinsic()) function.setAttributes({});
    downgradeAttributes(function, llvm.major);
    for (Instruction& instruction : instructions(function)) {
      downgradeFlags(instruction, llvm.major);
      if (auto* call = dyn_cast<CallBase>(&instruction)) downgradeAttributes(*call, llvm.major);
    }
  }
  return respell(printModule(module), llvm.major);
}

Expected<std::string> inputFor(const Installation& llvm, StringRef ir) {
  Expected<std::string> text = downgrade(ir, llvm);
  if (!text || !llvm.isNewer()) return text;
  LLVMContext context;
  Expected<std::unique_ptr<Module>> module = parseModule(*text, "kernel.ll", context);
  if (!module) return module.takeError();
  std::string bitcode;
  raw_string_ostream out(bitcode);
  // As llvm-as does. Code generation can depend on that order.
  WriteBitcodeToFile(**module, out, /*ShouldPreserveUseListOrder=*/true);
  return bitcode;
}

} // namespace lanediff
