#include "generators/annotations.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/CaptureTracking.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/MDBuilder.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

auto functionsOf(Case& kernel) {
  return make_filter_range(*kernel.module,
                           [](Function& function) { return !function.isDeclaration(); });
}

std::vector<Instruction*> instructionsOf(Case& kernel) {
  std::vector<Instruction*> all;
  for (Function& function : functionsOf(kernel))
    append_range(all, make_pointer_range(instructions(function)));
  return all;
}

bool isBuffer(const Case& kernel, const llvm::Argument& parameter) {
  return parameter.getParent() == &kernel.kernel() && parameter.getType()->isPointerTy() &&
         !parameter.hasPointeeInMemoryValueAttr();
}

/// Null unless it is a plain access to one of the kernel's buffers.
const llvm::Argument* bufferOf(const Case& kernel, const Instruction& access) {
  const Value* pointer = getLoadStorePointerOperand(&access);
  const auto* parameter =
      pointer ? dyn_cast<llvm::Argument>(getUnderlyingObject(pointer)) : nullptr;
  return parameter && !access.isAtomic() && isBuffer(kernel, *parameter) ? parameter : nullptr;
}

void addParameterPromises(Case& kernel, Choices& choose) {
  LLVMContext& context = kernel.module->getContext();
  for (auto [parameter, argument] : zip(kernel.kernel().args(), kernel.launch.args)) {
    if (!isBuffer(kernel, parameter)) continue;
    uint64_t size = std::get<Buffer>(argument).size();
    for (Attribute promise :
         {Attribute::get(context, Attribute::NonNull), Attribute::get(context, Attribute::NoUndef),
          Attribute::getWithAlignment(context, Align(16)),
          choose.chance(70) ? Attribute::getWithDereferenceableBytes(context, size)
                            : Attribute::getWithDereferenceableOrNullBytes(context, size)})
      if (choose.chance(60)) parameter.addAttr(promise);
    if (choose.chance(60) && !PointerMayBeCaptured(&parameter, /*ReturnCaptures=*/true))
      parameter.addAttr(Attribute::getWithCaptureInfo(context, CaptureInfo::none()));
  }
}

/// From gfx90a on, the first arguments can arrive in scalar registers.
void preloadArguments(Case& kernel, Choices& choose) {
  unsigned count = choose.between(1, 8);
  for (llvm::Argument& parameter : kernel.kernel().args())
    if (parameter.getArgNo() < count && !parameter.hasPointeeInMemoryValueAttr())
      parameter.addAttr(Attribute::InReg);
}

void addFunctionHints(Case& kernel, Choices& choose) {
  using enum Attribute::AttrKind;
  for (Function& function : functionsOf(kernel)) {
    auto goal = choose.oneOf(
        {OptimizeForSize, MinSize, MinSize, Cold, Hot, OptimizeNone, InlineHint, AlwaysInline});
    if (goal == OptimizeNone) function.addFnAttr(NoInline);
    if (goal == MinSize) function.addFnAttr(OptimizeForSize);
    if (goal != AlwaysInline || !function.hasFnAttribute(NoInline)) function.addFnAttr(goal);
    for (auto promise : {NoUnwind, NoFree, MustProgress, NoMerge, NoDuplicate, NoImplicitFloat,
                         NullPointerIsValid})
      if (choose.chance(promise == NoUnwind ? 80 : 15)) function.addFnAttr(promise);
    if (choose.chance(30)) function.addFnAttr("frame-pointer", "all");
    if (choose.chance(15)) function.addFnAttr("disable-tail-calls", "true");
    if (choose.chance(15)) function.addFnAttr("no-jump-tables", "true");
    if (choose.chance(15) && &function != &kernel.kernel())
      function.addFnAttr(Attribute::getWithStackAlignment(function.getContext(), Align(32)));
  }
}

void addRegisterBudget(Case& kernel, Choices& choose) {
  Function& function = kernel.kernel();
  function.addFnAttr("nvvm.maxnreg", utostr(choose.oneOf({32, 64, 128})));
  if (choose.chance(35)) {
    function.addFnAttr("amdgpu-waves-per-eu", choose.oneOf({"1,1", "4,4", "8,8"}));
    return;
  }
  if (choose.chance(70)) function.addFnAttr("amdgpu-num-vgpr", utostr(choose.oneOf({48, 64, 96})));
  if (choose.chance(60)) function.addFnAttr("amdgpu-num-sgpr", utostr(choose.oneOf({56, 64, 80})));
  if (choose.chance(30)) function.addFnAttr("amdgpu-agpr-alloc", choose.oneOf({"0", "8", "32,32"}));
}

void requireBlockSize(Case& kernel, Choices& /*choose*/) {
  Function& function = kernel.kernel();
  const Dim3& block = kernel.launch.block;
  function.removeFnAttr("nvvm.maxntid");
  function.addFnAttr("nvvm.reqntid", formatv("{0},{1},{2}", block.x, block.y, block.z).str());
  function.addFnAttr("amdgpu-flat-work-group-size", formatv("{0},{0}", block.volume()).str());
  SmallVector<Metadata*> sizes;
  for (uint32_t size : {block.x, block.y, block.z})
    sizes.push_back(
        ConstantAsMetadata::get(ConstantInt::get(Type::getInt32Ty(function.getContext()), size)));
  function.setMetadata("reqd_work_group_size", MDNode::get(function.getContext(), sizes));
}

void addTuning(Case& kernel, Choices& choose) {
  Function& function = kernel.kernel();
  const Dim3& grid = kernel.launch.grid;
  auto perhaps = [&](StringRef name, std::initializer_list<std::string> values) {
    if (choose.chance(30)) function.addFnAttr(name, choose.oneOf(values));
  };
  perhaps("amdgpu-sched-strategy", {"max-ilp", "max-memory-clause", "iterative-ilp",
                                    "iterative-minreg", "iterative-maxocc"});
  perhaps("amdgpu-max-num-workgroups", {formatv("{0},{1},{2}", grid.x, grid.y, grid.z)});
  perhaps("amdgpu-promote-alloca-to-vector-max-regs", {"4", "32", "64"});
  perhaps("amdgpu-promote-alloca-to-vector-vgpr-ratio", {"1", "8"});
  perhaps("amdgpu-unroll-threshold", {"0", "1000"});
  perhaps("amdgpu-memory-bound", {"true"});
  perhaps("amdgpu-wave-limiter", {"true"});
  perhaps("amdgpu-wave-priority-threshold", {"1", "20"});
  perhaps("uniform-work-group-size", {"true"});
  if (function.hasFnAttribute("nvvm.maxntid")) perhaps("nvvm.minctasm", {"1", "2"});
}

void addBranchHints(Case& kernel, Choices& choose) {
  LLVMContext& context = kernel.module->getContext();
  MDBuilder metadata(context);
  for (Instruction* instruction : instructionsOf(kernel)) {
    unsigned ways =
        isa<SelectInst>(instruction) && !instruction->getOperand(0)->getType()->isVectorTy() ? 2
        : instruction->isTerminator() ? instruction->getNumSuccessors()
                                      : 0;
    if (ways < 2) continue;
    SmallVector<uint32_t> weights;
    while (weights.size() < ways) weights.push_back(choose.oneOf({1, 1, 50, 2000}));
    if (choose.chance(80))
      instruction->setMetadata(LLVMContext::MD_prof, metadata.createBranchWeights(weights));
    else
      instruction->setMetadata(LLVMContext::MD_unpredictable, metadata.createUnpredictable());
  }
  for (Function& function : functionsOf(kernel)) {
    SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> backEdges;
    FindFunctionBackedges(function, backEdges);
    for (const BasicBlock* latch : make_first_range(backEdges)) {
      StringRef name = choose.oneOf<StringRef>(
          {"llvm.loop.unroll.count", "llvm.loop.interleave.count", "llvm.loop.vectorize.width"});
      Constant* count = ConstantInt::get(Type::getInt32Ty(context), choose.oneOf({1, 2, 4}));
      MDNode* loop = MDNode::getDistinct(
          context, {nullptr, MDNode::get(context, {metadata.createString(name),
                                                   metadata.createConstant(count)})});
      loop->replaceOperandWith(0, loop);
      const_cast<BasicBlock*>(latch)->getTerminator()->setMetadata(LLVMContext::MD_loop, loop);
    }
  }
}

/// The buffers of a launch never overlap, and its inputs hold no poison.
void addAccessHints(Case& kernel, Choices& choose) {
  LLVMContext& context = kernel.module->getContext();
  MDBuilder metadata(context);
  MDNode *domain = metadata.createAnonymousAliasScopeDomain(),
         *root = metadata.createTBAARoot("buffers"), *empty = MDNode::get(context, {});
  std::array scopes{MDNode::get(context, metadata.createAnonymousAliasScope(domain)),
                    MDNode::get(context, metadata.createAnonymousAliasScope(domain))};
  std::array types{metadata.createTBAAScalarTypeNode("even", root),
                   metadata.createTBAAScalarTypeNode("odd", root)};
  MDNode* one =
      MDNode::get(context, metadata.createConstant(ConstantInt::get(Type::getInt32Ty(context), 1)));
  bool hasScopes = choose.chance(50);
  for (Instruction* access : instructionsOf(kernel)) {
    const llvm::Argument* buffer = bufferOf(kernel, *access);
    if (!buffer) continue;
    unsigned half = buffer->getArgNo() % 2;
    if (hasScopes) {
      access->setMetadata(LLVMContext::MD_alias_scope, scopes[half]);
      access->setMetadata(LLVMContext::MD_noalias, scopes[1 - half]);
    } else {
      access->setMetadata(LLVMContext::MD_tbaa,
                          metadata.createTBAAStructTagNode(types[half], types[half], 0));
    }
    if (choose.chance(30)) access->setMetadata(LLVMContext::MD_nontemporal, one);
    if (!isa<LoadInst>(access) || !buffer->onlyReadsMemory()) continue;
    if (choose.chance(50) && access->getType()->getScalarSizeInBits() % 8 == 0 &&
        access->getType()->getScalarSizeInBits() > 0)
      access->setMetadata(LLVMContext::MD_noundef, empty);
    if (choose.chance(20)) access->setMetadata("amdgpu.last.use", empty);
  }
}

/// A line for each instruction, and a variable for some.
void addDebugInfo(Case& kernel, Choices& choose) {
  Module& module = *kernel.module;
  bool hasVariables = choose.chance(65);
  DIBuilder builder(module);
  DIFile* file = builder.createFile("kernel.c", "/");
  builder.createCompileUnit(dwarf::DW_LANG_C, file, "lanediff", /*isOptimized=*/true, "", 0, "",
                            hasVariables ? DICompileUnit::FullDebug
                                         : DICompileUnit::LineTablesOnly);
  unsigned line = 0;
  for (Function& function : functionsOf(kernel)) {
    ++line;
    DISubprogram* scope =
        builder.createFunction(file, function.getName(), "", file, line,
                               builder.createSubroutineType(builder.getOrCreateTypeArray({})), line,
                               DINode::FlagZero, DISubprogram::SPFlagDefinition);
    function.setSubprogram(scope);
    for (Instruction& instruction : instructions(function)) {
      DILocation* location =
          DILocation::get(module.getContext(), line += choose.chance(30), 1, scope);
      instruction.setDebugLoc(location);
      uint64_t bits = instruction.getType()->getPrimitiveSizeInBits();
      if (!hasVariables || bits == 0 || !choose.chance(20)) continue;
      DILocalVariable* variable =
          builder.createAutoVariable(scope, "value" + utostr(line), file, line,
                                     builder.createBasicType("bits", bits, dwarf::DW_ATE_unsigned));
      builder.insertDbgValueIntrinsic(&instruction, variable, builder.createExpression(), location,
                                      *instruction.getInsertionPointAfterDef());
    }
  }
  builder.finalize();
  module.setModuleFlag(Module::Warning, "Debug Info Version", uint32_t(DEBUG_METADATA_VERSION));
}

constexpr Annotation annotations[] = {
    {"parameter-promises", 12, addParameterPromises},
    {"preloaded-arguments", 6, preloadArguments},
    {"function-hints", 10, addFunctionHints},
    {"register-budget", 10, addRegisterBudget, /*limitsRegisters=*/true},
    {"required-block-size", 6, requireBlockSize},
    {"tuning", 8, addTuning},
    {"branch-hints", 10, addBranchHints},
    {"access-hints", 8, addAccessHints},
    {"debug-info", 3, addDebugInfo},
};

} // namespace

ArrayRef<Annotation> allAnnotations() { return annotations; }

} // namespace lanediff::generators
