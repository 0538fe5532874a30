// Generated features, on a value's way into an instruction or out of it.
#include "compilers/retarget.h"
#include "core/binding.h"
#include "formats/ir_reader.h"
#include "generators/feature.h"
#include "generators/flags.h"
#include "generators/mutation/mutation.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

constexpr StringLiteral pieceName = "lanediff.piece";

/// The same type in another context.
Type* counterpartOf(Type* type, LLVMContext& context) {
  Type* element = isFloating(type) ? Type::getFloatingPointTy(context, formatOf(type))
                                   : Type::getIntNTy(context, widthOf(type));
  return type->isVectorTy() ? FixedVectorType::get(element, lanesOf(type)) : element;
}

/// A kernel of one thread that changes what its first parameter points to, by one feature.
Case generatePiece(Site& site, Type* given) {
  Frame frame(Geometry{});
  Support support = site.support;
  Builder b(frame, site.choose, support);
  for (const Profile* profile : site.recipe.profiles)
    if (is_contained({"widths", "floats"}, profile->name) || !site.recipe.features.empty())
      for (Family family : profile->families)
        for (const Feature& feature : family)
          if (site.recipe.allows(feature)) b.repertoire.push_back(&feature);
  append_range(b.swarm, seq<unsigned>(b.repertoire.size()));

  Type* type = counterpartOf(given, b.getContext());
  uint64_t size = frame.module().getDataLayout().getTypeAllocSize(type);
  Value* cell =
      frame.addBuffer("cell", "", {ElementType::I8, size}, Space::Generic, Promise::Nothing);
  b.beginStrand();
  b.nested([&] {
    Value* loaded = b.CreateLoad(type, cell);
    b.CreateStore(b.applyAnyTo(loaded), cell);
  });
  b.endKernel();
  Case piece = std::move(frame).finish();
  dropFailingFlags(piece);
  return piece;
}

/// What the launch gives a parameter, as a constant, or as a variable that no compiler can fold.
Constant* valueOf(const llvm::Argument& parameter, const Parameter& given, Module& module) {
  Constant* bytes = ConstantDataArray::get(module.getContext(), ArrayRef(given.bytes));
  if (!parameter.getType()->isPointerTy())
    return ConstantFoldLoadFromConst(bytes, parameter.getType(), module.getDataLayout());
  auto* variable = new GlobalVariable(module, bytes->getType(), /*isConstant=*/false,
                                      GlobalValue::InternalLinkage, bytes, "given", nullptr,
                                      GlobalValue::NotThreadLocal, unsigned(Space::Global),
                                      /*isExternallyInitialized=*/true);
  variable->setAlignment(Align(bufferAlignment));
  return ConstantExpr::getPointerBitCastOrAddrSpaceCast(variable, parameter.getType());
}

/// Null if the piece does not suit the module.
Value* throughFeature(Site& site, Value* value) {
  Case piece = generatePiece(site, value->getType());
  Module& module = site.module();
  auto ported =
      expectedToOptional(retarget(piece.kernel(), Target::defaultFor(*backendOf(module))));
  std::optional<Dispatch> dispatch = expectedToOptional(bind(piece.launch, piece.kernel()));
  if (!ported || !dispatch) return nullptr;
  (*ported)->getFunction(piece.launch.kernel)->setName(pieceName);
  if (Linker::linkModules(module,
                          cantFail(parseModule(printModule(**ported), "", module.getContext()))))
    return nullptr;

  Function* function = module.getFunction(pieceName);
  function->setAttributes({});
  function->setCallingConv(CallingConv::C);
  BasicBlock& entry = site.place.getFunction()->getEntryBlock();
  AllocaInst* cell =
      IRBuilder<>(&entry, entry.begin()).CreateAlloca(value->getType(), /*AddrSpace=*/0U);
  SmallVector<Value*> arguments{cell};
  for (auto [parameter, given] : drop_begin(zip(function->args(), dispatch->args)))
    arguments.push_back(valueOf(parameter, given, module));
  // One thread's inputs serve all, and its other outputs would race.
  for (BasicBlock& block : *function)
    for (Instruction& one : make_early_inc_range(block))
      if (auto* call = dyn_cast<IntrinsicInst>(&one);
          call && call->arg_empty() && call->getType()->isIntegerTy(32))
        one.replaceAllUsesWith(site.getInt32(0));
      else if (isa<StoreInst>(one) && one.getOperand(1) != function->getArg(0) &&
               isa<llvm::Argument>(getUnderlyingObject(one.getOperand(1))))
        one.eraseFromParent();

  if (is_contained(arguments, nullptr)) return nullptr;
  site.CreateStore(value, cell);
  CallInst* call = site.CreateCall(function, arguments);
  WeakTrackingVH result = site.CreateLoad(value->getType(), cell);
  InlineFunctionInfo info;
  if (!InlineFunction(*call, info).isSuccess()) return nullptr;
  function->eraseFromParent();
  DominatorTree dominators(*entry.getParent());
  PromoteMemToReg(cell, dominators);
  return result;
}

constexpr Mutation mutations[] = {
    {"feature-before", 4,
     [](const Instruction& one) { return hasFreeOperand(one) && !isa<PHINode>(one); },
     [](Site& site) {
       Use& operand = site.anyOperand();
       if (Value* changed = throughFeature(site, operand)) operand.set(changed);
     }},
    {"feature-after", 4, hasNumericResult,
     [](Site& site) {
       auto uses = to_vector(make_pointer_range(site.place.uses()));
       site.moveBehind(&site.place);
       if (Value* changed = throughFeature(site, &site.place))
         for (Use* use : uses) use->set(changed);
     }},
};

} // namespace

extern constinit const ArrayRef<Mutation> spliceMutations = mutations;

} // namespace lanediff::generators
