#include "compilers/older_intrinsics.h"

#include "process/resident_tool.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace lanediff {
namespace {

/// What had another name and the same signature.
constexpr std::pair<StringLiteral, StringLiteral> formerNames[] = {
    {"llvm.nvvm.barrier.cta.sync.aligned.all", "llvm.nvvm.bar.sync"},
    {"llvm.nvvm.barrier.cta.sync.aligned.count", "llvm.nvvm.barrier"},
    {"llvm.nvvm.barrier.cta.sync.all", "llvm.nvvm.barrier.sync"},
    {"llvm.nvvm.barrier.cta.sync.count", "llvm.nvvm.barrier.sync.cnt"},
    {"llvm.nvvm.ex2.approx.f32", "llvm.nvvm.ex2.approx.f"},
    {"llvm.nvvm.ex2.approx.ftz.f32", "llvm.nvvm.ex2.approx.ftz.f"},
    {"llvm.nvvm.ex2.approx.v2f16", "llvm.nvvm.ex2.approx.f16x2"},
    {"llvm.nvvm.fabs.bf16", "llvm.nvvm.abs.bf16"},
    {"llvm.nvvm.fabs.f32", "llvm.nvvm.fabs.f"},
    {"llvm.nvvm.fabs.ftz.f32", "llvm.nvvm.fabs.ftz.f"},
    {"llvm.nvvm.fabs.v2bf16", "llvm.nvvm.abs.bf16x2"},
};

CallInst* callNamed(IRBuilder<>& b, StringRef name, Type* result, ArrayRef<Value*> args) {
  SmallVector<Type*> types(map_range(args, std::mem_fn(&Value::getType)));
  return b.CreateCall(b.GetInsertBlock()->getModule()->getOrInsertFunction(
                          name, FunctionType::get(result, types, /*isVarArg=*/false)),
                      args);
}

/// Emits the call in its former shape and returns that, or else returns null.
Value* emitFormerCall(CallInst& call) {
  IRBuilder<> b(&call);
  StringRef name = call.getCalledFunction()->getName();
  SmallVector<Value*> args(call.args());
  bool onBarrierZero = !args.empty() && match(args.front(), PatternMatch::m_Zero());
  if (name == "llvm.nvvm.barrier.cta.sync.aligned.all" && onBarrierZero)
    return callNamed(b, "llvm.nvvm.barrier0", call.getType(), {});
  if (StringRef operation = name; operation.consume_front("llvm.nvvm.barrier.cta.red.") &&
                                  operation.consume_back(".aligned.all") && onBarrierZero)
    return b.CreateTrunc(callNamed(b, "llvm.nvvm.barrier0." + operation.str(), b.getInt32Ty(),
                                   {b.CreateZExt(args[1], b.getInt32Ty())}),
                         call.getType());
  for (auto [current, former] : formerNames)
    if (name == current) return callNamed(b, former, call.getType(), args);
  return nullptr;
}

void replaceCalls(Function& intrinsic, function_ref<Value*(CallInst&)> emit) {
  for (User* user : make_early_inc_range(intrinsic.users()))
    if (auto* call = dyn_cast<CallInst>(user))
      if (Value* replacement = emit(*call)) {
        if (!call->getType()->isVoidTy()) call->replaceAllUsesWith(replacement);
        call->eraseFromParent();
      }
  if (intrinsic.use_empty()) intrinsic.eraseFromParent();
}

/// Before 22 a lifetime marker took the size, with -1 for the whole object.
void addSizeToMarkers(Function& marker) {
  std::string name = marker.getName().str();
  marker.setName("");
  replaceCalls(marker, [&](CallInst& call) {
    IRBuilder<> b(&call);
    return callNamed(b, name, call.getType(), {b.getInt64(-1), call.getArgOperand(0)});
  });
}

/// Intrinsics, under names that the linked LLVM may not know.
SmallVector<Function*> intrinsicsIn(Module& module) {
  return SmallVector<Function*>(
      make_pointer_range(make_filter_range(module, std::mem_fn(&Function::isIntrinsic))));
}

/// By name, whether the version has the intrinsic.
StringMap<bool>& answersOf(const Installation& llvm) {
  static std::map<std::string, StringMap<bool>> byFolder;
  return byFolder[llvm.bindir];
}

/// The reader gives attributes to the declaration of an intrinsic that it knows.
Expected<SmallVector<Function*>> unknownIntrinsics(Module& module, const Installation& llvm) {
  StringMap<bool>& isKnown = answersOf(llvm);
  std::string declarations;
  SmallVector<Function*> asked, unknown;
  for (Function* intrinsic : intrinsicsIn(module)) {
    intrinsic->setAttributes({});
    if (isKnown.contains(intrinsic->getName())) continue;
    asked.push_back(intrinsic);
    raw_string_ostream(declarations) << *intrinsic;
  }
  if (!asked.empty()) {
    process::ToolRun run =
        process::runResidentTool({llvm.tool("opt"), "-S", "-disable-verify"}, declarations,
                                 {.cpuTime = process::Seconds(20)});
    if (run.death)
      return createStringError(formatv("LLVM {0} cannot read the kernel's intrinsics: {1}",
                                       llvm.version, run.death->describeWithLog()));
    for (Function* intrinsic : asked) {
      std::string start = "@" + intrinsic->getName().str() + "(";
      StringRef rest = StringRef(run.output).split(start).second.split('\n').first;
      // One that is gone was upgraded by a newer version, or mistaken for another by an older.
      isKnown[intrinsic->getName()] =
          rest.empty() ? llvm.major >= LLVM_VERSION_MAJOR : rest.contains('#');
    }
  }
  for (Function* intrinsic : intrinsicsIn(module))
    if (!isKnown[intrinsic->getName()]) unknown.push_back(intrinsic);
  return unknown;
}

} // namespace

bool hasSeenAllIntrinsics(StringRef ir, const Installation& llvm) {
  const StringMap<bool>& isKnown = answersOf(llvm);
  return all_of(drop_begin(split(ir, '@')), [&](StringRef rest) {
    return !rest.starts_with("llvm.") || isKnown.lookup(rest.split('(').first);
  });
}

Error adaptIntrinsics(Module& module, const Installation& llvm) {
  for (Function* intrinsic : intrinsicsIn(module))
    if (intrinsic->use_empty())
      intrinsic->eraseFromParent();
    else if (llvm.major < 22 && intrinsic->getName().starts_with("llvm.lifetime."))
      addSizeToMarkers(*intrinsic);

  Expected<SmallVector<Function*>> unknown = unknownIntrinsics(module, llvm);
  if (!unknown) return unknown.takeError();
  for (Function* intrinsic : *unknown) replaceCalls(*intrinsic, emitFormerCall);
  if (Error error = unknownIntrinsics(module, llvm).moveInto(*unknown)) return error;
  if (unknown->empty()) return Error::success();
  return createStringError(
      formatv("LLVM {0} lacks the intrinsic {1}", llvm.version, unknown->front()->getName()));
}

} // namespace lanediff
