// Edits that do the same computation in other types.
#include "triage/reduce/edits.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Either keeps some lanes of every vector, or changes one element type.
struct Retyping {
  unsigned firstLane = 0, lanes = 0;
  Type *from = nullptr, *to = nullptr;

  Type* operator()(Type* type) const {
    if (!isNumeric(type)) return type;
    if (type->getScalarType() == from) return type->getWithNewType(to);
    if (lanes == 0 || !type->isVectorTy() || lanesOf(type) < firstLane + lanes) return type;
    return lanes == 1 ? type->getScalarType() : FixedVectorType::get(type->getScalarType(), lanes);
  }

  /// Edge values stay edge values.
  APInt operator()(const APInt& value) const {
    unsigned old = from->getScalarSizeInBits(), width = to->getScalarSizeInBits();
    if (from->isFloatingPointTy()) {
      APFloat number(from->getFltSemantics(), value);
      bool isInexact = false;
      number.convert(to->getFltSemantics(), APFloat::rmNearestTiesToEven, &isInexact);
      return number.bitcastToAPInt();
    }
    if (value.isMinSignedValue()) return APInt::getSignedMinValue(width);
    if (value.isMaxSignedValue()) return APInt::getSignedMaxValue(width);
    if (value == old || value == old - 1) return {width, value.getZExtValue() + width - old};
    return value.sextOrTrunc(width);
  }

  Rows operator()(const Rows& rows, Type* type) const {
    Rows result;
    for (const auto& [position, value] : enumerate(rows))
      if (from)
        result.push_back((*this)(value));
      else if (position % lanesOf(type) - firstLane < lanes)
        result.push_back(value);
    return result;
  }
};

class Retyper {
public:
  Retyper(Candidate& candidate, Retyping retyped)
      : candidate(candidate), retyped(retyped), builder(candidate.module().getContext()) {}

  void run() {
    std::vector<Instruction*> ordered;
    for (BasicBlock* block : ReversePostOrderTraversal(&candidate.kernel()))
      append_range(ordered, make_pointer_range(*block));
    for (Instruction* instruction : ordered) {
      builder.SetInsertPoint(instruction);
      if (Value* delivered = candidate.io.deliveredBy(*instruction)) {
        if (!changes(delivered)) continue;
        candidate.output(get(delivered));
        candidate.remove(instruction);
      } else if (!candidate.io.contains(instruction) &&
                 (changes(instruction) || isa<ExtractValueInst>(instruction) ||
                  any_of(instruction->operand_values(),
                         [&](Value* value) { return changes(value); }))) {
        if (Value* fresh = rebuild(*instruction)) copies[instruction] = fresh;
      }
    }
    for (Instruction* instruction : ordered)
      if (Value* fresh = copies.lookup(instruction); fresh && !candidate.io.contains(instruction)) {
        builder.SetInsertPoint(Candidate::after(instruction));
        instruction->replaceAllUsesWith(adapt(fresh, instruction->getType()));
      }
  }

private:
  bool changes(Value* value) const { return retyped(value->getType()) != value->getType(); }

  Value* adapt(Value* value, Type* type) {
    if (value->getType() == type) return value;
    if (retyped.from)
      return type->isFPOrFPVectorTy() ? builder.CreateFPCast(value, type)
                                      : builder.CreateSExtOrTrunc(value, type);
    if (!type->isVectorTy()) return builder.CreateExtractElement(value, retyped.firstLane);
    if (!value->getType()->isVectorTy()) return builder.CreateVectorSplat(lanesOf(type), value);
    bool shortens = lanesOf(type) < lanesOf(value->getType());
    SmallVector<int> mask;
    for (unsigned lane = 0; lane < lanesOf(type); ++lane)
      mask.push_back(shortens ? retyped.firstLane + lane : lane % retyped.lanes);
    return builder.CreateShuffleVector(value, mask);
  }

  Value* get(Value* value) {
    if (Value* copy = copies.lookup(value)) return copy;
    if (!changes(value)) return value;
    Type* type = retyped(value->getType());
    if (auto* number = dyn_cast<ConstantInt>(value); number && retyped.from)
      return ConstantInt::get(type, retyped(number->getValue()));
    const Rows* rows = candidate.recorded(value);
    if (!rows || !(isa<llvm::Argument>(value) || candidate.io.isInput(value)))
      return adapt(value, type);
    Source source = isa<llvm::Argument>(value) ? Source::Uniform : Source::Divergent;
    IRBuilder<> early(isa<llvm::Argument>(value) ? &candidate.kernel().getEntryBlock().front()
                                                 : &*Candidate::after(value));
    if (auto* load =
            dyn_cast<LoadInst>(isa<TruncInst>(value) ? cast<User>(value)->getOperand(0) : value);
        load && isa<llvm::Argument>(load->getPointerOperand()))
      source = Source::Uniform;
    return copies[value] = candidate.input(early, type, retyped(*rows, value->getType()), source);
  }

  /// Null for what does not work lane by lane.
  Value* rebuild(Instruction& instruction) {
    Type* type = retyped(instruction.getType());
    if (auto* call = dyn_cast<IntrinsicInst>(&instruction)) {
      if (!isTriviallyVectorizable(call->getIntrinsicID()) || !isNumeric(type)) return nullptr;
      SmallVector<Value*> arguments;
      for (Value* argument : call->args()) arguments.push_back(get(argument));
      return matches(call->getIntrinsicID(), type, arguments)
                 ? builder.CreateIntrinsic(type, call->getIntrinsicID(), arguments)
                 : nullptr;
    }
    if (auto* extract = dyn_cast<ExtractValueInst>(&instruction)) return rebuildOverflow(*extract);
    if (auto* cast = dyn_cast<CastInst>(&instruction)) {
      Value* operand = get(cast->getOperand(0));
      if (CastInst::castIsValid(cast->getOpcode(), operand, type))
        return builder.CreateCast(cast->getOpcode(), operand, type);
      return operand->getType() == type ? operand : nullptr;
    }
    if (!isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, FreezeInst>(instruction))
      return nullptr;
    Instruction* copy = instruction.clone();
    for (Use& operand : copy->operands()) operand = get(operand);
    copy->mutateType(type);
    return builder.Insert(copy);
  }

  Value* rebuildOverflow(ExtractValueInst& extract) {
    auto* call = dyn_cast<WithOverflowInst>(extract.getAggregateOperand());
    if (!call || !changes(call->getLHS())) return nullptr;
    Value*& pair = pairs[call];
    if (!pair) {
      IRBuilder<>::InsertPointGuard guard(builder);
      builder.SetInsertPoint(call);
      Value *left = get(call->getLHS()), *right = get(call->getRHS());
      pair = builder.CreateBinaryIntrinsic(call->getIntrinsicID(), left, right);
    }
    return builder.CreateExtractValue(pair, extract.getIndices());
  }

  static bool matches(Intrinsic::ID id, Type* result, ArrayRef<Value*> arguments) {
    SmallVector<Type*> types, overloaded;
    for (Value* argument : arguments) types.push_back(argument->getType());
    return Intrinsic::getIntrinsicSignature(id, FunctionType::get(result, types, false),
                                            overloaded);
  }

  Candidate& candidate;
  Retyping retyped;
  IRBuilder<> builder;
  DenseMap<Value*, Value*> copies, pairs;
};

SetVector<Type*> typesIn(const Candidate& candidate) {
  SetVector<Type*> types;
  for (Instruction& instruction : instructions(candidate.kernel()))
    if (!candidate.io.contains(&instruction)) {
      types.insert(instruction.getType());
      for (Value* operand : instruction.operand_values()) types.insert(operand->getType());
    }
  types.remove_if(std::not_fn(isNumeric));
  return types;
}

} // namespace

Edits dropLanes(Candidate& candidate) {
  unsigned most = 1;
  for (Type* type : typesIn(candidate)) most = std::max(most, std::min(lanesOf(type), 32U));
  Edits edits;
  for (unsigned lanes : {1, 2, 4})
    for (unsigned first = 0; lanes < most && first + lanes <= most; first += lanes)
      edits.emplace_back([&, first, lanes] { Retyper(candidate, {first, lanes}).run(); });
  return edits;
}

Edits usualElements(Candidate& candidate) {
  LLVMContext& context = candidate.module().getContext();
  SetVector<Type*> elements;
  for (Type* type : typesIn(candidate)) elements.insert(type->getScalarType());
  Edits edits;
  for (Type* from : elements) {
    if (from->isIntegerTy(1) || from->getScalarSizeInBits() == 32) continue;
    SmallSetVector<Type*, 4> usual;
    if (from->isFloatingPointTy())
      usual.insert_range(std::array{Type::getFloatTy(context), Type::getHalfTy(context)});
    else
      usual.insert_range(std::array<Type*, 4>{Type::getInt32Ty(context), Type::getInt64Ty(context),
                                              Type::getInt16Ty(context), storageFor(from)});
    for (Type* to : usual)
      if (to != from)
        edits.emplace_back([&, from, to] { Retyper(candidate, {0, 0, from, to}).run(); });
  }
  return edits;
}

} // namespace lanediff::triage
