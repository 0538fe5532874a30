#include "oracles/reference/instructions/expansion.h"

#include "oracles/reference/instructions/families.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

Function& declareFor(const IntrinsicInst& call, Module& module) {
  ArrayRef<Type*> parameters =
      call.getFunctionType()->params().take_until([](Type* type) { return type->isMetadataTy(); });
  Function* function =
      Function::Create(FunctionType::get(call.getType(), parameters, /*isVarArg=*/false),
                       GlobalValue::InternalLinkage, "expansion", module);
  for (Attribute attribute : call.getFunction()->getAttributes().getFnAttrs())
    if (attribute.isStringAttribute()) function->addFnAttr(attribute);
  return *function;
}

enum class Overflow { IsUndefined, Saturates };

/// Which way an inexact result is rounded is unspecified.
Value* fixedPoint(Expansion& e, bool divides, bool isSigned, Overflow overflow) {
  unsigned width = e.type()->getScalarSizeInBits(), scale = e.immediate(2), wide = 2 * width + 2;
  Type* type = e.type()->getWithNewBitWidth(wide);
  Value *a = e.CreateIntCast(e.in(0), type, isSigned),
        *b = e.CreateIntCast(e.in(1), type, isSigned);
  Value* dividend = divides ? e.CreateShl(a, scale) : e.CreateMul(a, b);
  Value* divisor = divides ? b : ConstantInt::get(type, APInt::getOneBitSet(wide, scale));
  Value *inner = e.CreateSDiv(dividend, divisor), *rest = e.CreateSRem(dividend, divisor);
  Value* sign = e.CreateOr(e.CreateAShr(e.CreateXor(dividend, divisor), wide - 1), 1);
  Value* isExact = e.CreateIsNull(rest);
  Value* outer = e.CreateSelect(isExact, inner, e.CreateAdd(inner, sign));
  APInt most = (isSigned ? APInt::getSignedMaxValue(width) : APInt::getMaxValue(width)).zext(wide);
  auto narrow = [&](Value* exact) {
    Value* result = e.CreateBinaryIntrinsic(Intrinsic::smin, exact, ConstantInt::get(type, most));
    result = e.CreateBinaryIntrinsic(Intrinsic::smax, result,
                                     ConstantInt::get(type, isSigned ? ~most : APInt(wide, 0)));
    Value* fits = e.CreateICmpEQ(result, exact);
    if (overflow == Overflow::IsUndefined)
      e.CreateAssumption(fits->getType()->isVectorTy() ? e.CreateAndReduce(fits) : fits);
    return e.CreateTrunc(result, e.type());
  };
  Value* first = narrow(inner);
  return e.either(first, narrow(outer));
}

Value* carrylessProduct(Expansion& e) {
  Value* product = llvm::Constant::getNullValue(e.type());
  for (unsigned bit = 0; bit < e.type()->getScalarSizeInBits(); ++bit) {
    Value* factor = e.CreateAnd(e.in(1), APInt::getOneBitSet(e.type()->getScalarSizeInBits(), bit));
    product = e.CreateXor(product, e.CreateMul(e.in(0), factor));
  }
  return product;
}

Value* fillWithPattern(Expansion& e) {
  BasicBlock *entry = e.GetInsertBlock(),
             *loop = BasicBlock::Create(e.getContext(), "", &e.function);
  e.CreateBr(loop);
  e.SetInsertPoint(loop);
  PHINode* index = e.CreatePHI(e.in(2)->getType(), 2);
  index->addIncoming(llvm::Constant::getNullValue(index->getType()), entry);
  BasicBlock *body = BasicBlock::Create(e.getContext(), "", &e.function),
             *done = BasicBlock::Create(e.getContext(), "", &e.function);
  e.CreateCondBr(e.CreateICmpEQ(index, e.in(2)), done, body);
  e.SetInsertPoint(body);
  e.CreateAlignedStore(e.in(1), e.CreateGEP(e.in(1)->getType(), e.in(0), index), Align(1));
  index->addIncoming(e.CreateAdd(index, ConstantInt::get(index->getType(), 1)), body);
  e.CreateBr(loop);
  e.SetInsertPoint(done);
  return nullptr;
}

/// In the default environment, a constrained operation is the plain one.
void addConstrained(InstructionTable& table, Intrinsic::ID id, unsigned opcode,
                    Intrinsic::ID plain) {
  addExpansion(table, id, [=](Expansion& e) -> Value* {
    std::optional<RoundingMode> rounding = cast<ConstrainedFPIntrinsic>(e.call).getRoundingMode();
    if (rounding && rounding != RoundingMode::NearestTiesToEven &&
        rounding != RoundingMode::Dynamic)
      unsupported("a constrained operation in another rounding mode");
    SmallVector<Value*> operands(make_pointer_range(e.function.args()));
    if (plain) return e.CreateIntrinsic(e.type(), plain, operands);
    if (const auto* compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&e.call))
      return e.CreateFCmp(compare->getPredicate(), e.in(0), e.in(1));
    return Instruction::isCast(opcode)
               ? e.CreateCast(Instruction::CastOps(opcode), e.in(0), e.type())
               : e.CreateNAryOp(opcode, operands);
  });
}

} // namespace

Expansion::Expansion(const IntrinsicInst& call, Module& module)
    : IRBuilder(module.getContext()), call(call), function(declareFor(call, module)) {
  SetInsertPoint(BasicBlock::Create(Context, "", &function));
  if (isa<FPMathOperator>(call)) setFastMathFlags(call.getFastMathFlags());
}

void Expansion::when(Value* condition, function_ref<void()> body) {
  BasicBlock *then = BasicBlock::Create(Context, "", &function),
             *after = BasicBlock::Create(Context, "", &function);
  CreateCondBr(condition, then, after);
  SetInsertPoint(then);
  body();
  CreateBr(after);
  SetInsertPoint(after);
}

void addExpansion(InstructionTable& table, Intrinsic::ID id,
                  const std::function<Value*(Expansion&)>& expand) {
  table.add(id, [=](Decoder& decoder) {
    Expansion expansion(decoder.instruction<IntrinsicInst>(), decoder.machine.expansions());
    Value* result = expand(expansion);
    decoder.type()->isVoidTy() ? expansion.CreateRetVoid() : expansion.CreateRet(result);
    emitExpansion(decoder, expansion.function);
  });
}

void addExpandedIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  using E = Expansion&;
  for (auto [plain, saturating, divides, isSigned] :
       {std::tuple(smul_fix, smul_fix_sat, false, true),
        {umul_fix, umul_fix_sat, false, false},
        {sdiv_fix, sdiv_fix_sat, true, true},
        {udiv_fix, udiv_fix_sat, true, false}}) {
    addExpansion(table, plain,
                 [=](E e) { return fixedPoint(e, divides, isSigned, Overflow::IsUndefined); });
    addExpansion(table, saturating,
                 [=](E e) { return fixedPoint(e, divides, isSigned, Overflow::Saturates); });
  }
  addExpansion(table, clmul, carrylessProduct);
  addExpansion(table, experimental_memset_pattern, fillWithPattern);
  addExpansion(table, convert_from_fp16, [](E e) {
    return e.CreateFPExt(e.CreateBitCast(e.in(0), e.getHalfTy()), e.type());
  });
  addExpansion(table, convert_to_fp16, [](E e) {
    return e.CreateBitCast(e.CreateFPTrunc(e.in(0), e.getHalfTy()), e.type());
  });
  addExpansion(table, Intrinsic::sincos, [](E e) {
    Value* sine = e.CreateInsertValue(PoisonValue::get(e.type()),
                                      e.CreateUnaryIntrinsic(Intrinsic::sin, e.in(0)), 0);
    return e.CreateInsertValue(sine, e.CreateUnaryIntrinsic(Intrinsic::cos, e.in(0)), 1);
  });
  addExpansion(table, load_relative, [](E e) {
    return e.CreatePtrAdd(e.in(0), e.CreateLoad(e.getInt32Ty(), e.CreatePtrAdd(e.in(0), e.in(1))));
  });
  addExpansion(table, get_rounding,
               [](E e) { return e.getInt32(unsigned(RoundingMode::NearestTiesToEven)); });
  // How much the compiler finds out is its own affair.
  addExpansion(table, objectsize, [](E e) { return e.CreateFreeze(PoisonValue::get(e.type())); });

#define INSTRUCTION(NAME, ARITY, ROUNDS, ID)                                                       \
  addConstrained(table, ID, Instruction::NAME, not_intrinsic);
#define FUNCTION(NAME, ARITY, ROUNDS, ID) addConstrained(table, ID, 0, Intrinsic::NAME);
#include <llvm/IR/ConstrainedOps.def>
}

} // namespace lanediff::reference
