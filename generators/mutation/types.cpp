// Computes in another type: one instruction, or all of a function's that use the same.
#include "generators/mutation/mutation.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

/// The type that an instruction works on.
Type* subjectOf(const Instruction& one) {
  return isa<CmpInst, StoreInst>(one) ? one.getOperand(0)->getType() : one.getType();
}

class Retyper {
public:
  /// Either elements change, or the lanes of values with some element.
  Retyper(Site& site, Type* from, Type* to) : site(site), from(from), to(to) {}

  void retype(ArrayRef<Instruction*> instructions) {
    for (Instruction* old : instructions) {
      site.SetInsertPoint(old);
      Instruction* fresh = rebuild(*old);
      if (!fresh) continue;
      fresh->copyIRFlags(old);
      fresh->takeName(old);
      rebuilt.insert({old, fresh});
    }
    for (auto [old, fresh] : rebuilt)
      if (auto* phi = dyn_cast<PHINode>(old))
        for (auto [value, block] : zip(phi->incoming_values(), phi->blocks()))
          cast<PHINode>(fresh)->addIncoming(as(value, fresh->getType()), block);
    for (auto [old, fresh] : rebuilt)
      if (!old->use_empty()) {
        site.moveBehind(fresh);
        old->replaceAllUsesWith(site.convert(fresh, old->getType()));
      }
    for (auto [old, fresh] : rebuilt) old->eraseFromParent();
  }

private:
  Type* mapped(Type* type) const {
    if (lanesOf(from) != lanesOf(to) || from->isVectorTy() != to->isVectorTy())
      return type == from ? to : type;
    return type->getScalarType() == from->getScalarType()
               ? type->getWithNewType(to->getScalarType())
               : type;
  }

  /// Converts each value once, where it is made.
  Value* as(Value* value, Type* type) {
    if (Instruction* fresh = rebuilt.lookup(dyn_cast<Instruction>(value))) value = fresh;
    if (value->getType() == type) return value;
    Value*& converted = conversions[{value, type}];
    if (converted) return converted;
    IRBuilderBase::InsertPointGuard guard(site);
    site.moveBehind(value);
    return converted = folded(site.convert(value, type));
  }

  Value* folded(Value* value) const {
    auto* instruction = dyn_cast<Instruction>(value);
    if (!instruction ||
        !isa<CastInst, ShuffleVectorInst, InsertElementInst, ExtractElementInst>(value))
      return value;
    for (Use& operand : instruction->operands()) operand.set(folded(operand));
    Constant* constant = ConstantFoldInstruction(instruction, site.module().getDataLayout());
    return constant ? constant : value;
  }

  /// Null if the instruction stays as it is.
  Instruction* rebuild(Instruction& old) {
    auto isAffected = [&](const Value* value) {
      return mapped(value->getType()) != value->getType();
    };
    if (!isAffected(&old) && none_of(old.operand_values(), isAffected)) return nullptr;
    Type* type = mapped(old.getType());
    if (isa<PHINode>(old)) return site.CreatePHI(type, old.getNumOperands());
    if (isa<CastInst>(old)) return rebuildCast(cast<CastInst>(old));
    auto* call = dyn_cast<IntrinsicInst>(&old);
    if (call ? call->getCalledFunction()->isTargetIntrinsic() || call->mayReadOrWriteMemory() ||
                   !isNumeric(type)
             : !isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, FreezeInst, LoadInst,
                    StoreInst, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(old) ||
                   old.isAtomic())
      return nullptr;

    SmallVector<Value*> operands;
    for (Use& operand : call ? call->args() : old.operands())
      operands.push_back(isFree(operand) ? as(operand, mapped(operand->getType())) : operand);
    if (call) return rebuildCall(*call, type, operands);
    if (isa<SelectInst>(old) && (operands[0]->getType()->isVectorTy() ||
                                 rebuilt.contains(dyn_cast<Instruction>(old.getOperand(0)))))
      operands[0] = as(old.getOperand(0), integersLike(type, 1));
    if (isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst>(old) &&
        lanesOf(from) != lanesOf(to))
      return nullptr;
    if (isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst>(old) &&
        !operands[0]->getType()->isVectorTy())
      return nullptr;
    Instruction* fresh = old.clone();
    for (auto [index, operand] : enumerate(operands)) fresh->setOperand(index, operand);
    fresh->mutateType(isa<CmpInst>(old) ? CmpInst::makeCmpResultType(operands[0]->getType())
                                        : type);
    fresh->dropUnknownNonDebugMetadata();
    return site.Insert(fresh);
  }

  Instruction* rebuildCast(CastInst& old) {
    if (!isNumeric(old.getSrcTy()) || !isNumeric(old.getDestTy()) || isa<BitCastInst>(old))
      return nullptr;
    Type *source = mapped(old.getSrcTy()), *type = mapped(old.getDestTy());
    if (source == old.getSrcTy())
      source = type->getWithNewType(source->getScalarType());
    else
      type = source->getWithNewType(type->getScalarType());
    if (isFloating(source) == isFloating(type) && widthOf(source) == widthOf(type)) return nullptr;
    bool isSigned = isa<SExtInst, SIToFPInst, FPToSIInst>(old);
    Value* value = as(old.getOperand(0), source);
    return site.Insert(
        CastInst::Create(CastInst::getCastOpcode(value, isSigned, type, isSigned), value, type));
  }

  Instruction* rebuildCall(IntrinsicInst& old, Type* type, ArrayRef<Value*> operands) {
    SmallVector<Type*> overloads;
    auto* signature = FunctionType::get(
        type, map_to_vector(operands, [](Value* one) { return one->getType(); }), false);
    if (!Intrinsic::getIntrinsicSignature(old.getIntrinsicID(), signature, overloads))
      return nullptr;
    return site.CreateIntrinsic(old.getIntrinsicID(), overloads, operands);
  }

  Site& site;
  Type *from, *to;
  MapVector<Instruction*, Instruction*> rebuilt;
  DenseMap<std::pair<Value*, Type*>, Value*> conversions;
};

Type* otherType(Site& site, Type* type) {
  Type* element = type->getScalarType();
  if (site.choose.chance(30)) {
    unsigned lanes = site.choose.oneOf({1, 2, 2, 3, 4, 4, 8, 5});
    return lanes == 1 ? element : FixedVectorType::get(element, lanes);
  }
  if (isFloating(type))
    return type->getWithNewType(site.choose.oneOf(
        {site.getHalfTy(), site.getFloatTy(), site.getDoubleTy(),
         site.support.has(Capability::BFloat) ? site.getBFloatTy() : site.getHalfTy()}));
  return integersLike(type, site.choose.chance(75)
                                ? site.choose.oneOf({1, 8, 8, 16, 16, 24, 32, 32, 48, 64, 64, 128})
                                : site.choose.between(2, 96));
}

bool hasSubject(const Instruction& one) { return isNumeric(subjectOf(one)); }

constexpr Mutation mutations[] = {
    {"other-type", 6, hasSubject,
     [](Site& site) {
       Type *from = subjectOf(site.place), *to = otherType(site, from);
       Retyper(site, from, to).retype(&site.place);
     }},
    {"other-type-throughout", 16, hasSubject,
     [](Site& site) {
       Type *from = subjectOf(site.place), *to = otherType(site, from);
       std::vector<Instruction*> all;
       for (BasicBlock* block : ReversePostOrderTraversal(site.place.getFunction()))
         append_range(all, make_pointer_range(*block));
       Retyper(site, from, to).retype(all);
     }},
};

} // namespace

extern constinit const ArrayRef<Mutation> typeMutations = mutations;

} // namespace lanediff::generators
