// Arithmetic and conversions that round to nearest, and libdevice functions that LLVM has too.
#include "compilers/retargeting/lowerings.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::retargeting {

Value* flushed(Site& site, Value* value) {
  Type* type = value->getType();
  if (!site.has("ftz") || !type->isFPOrFPVectorTy()) return value;
  return site.CreateSelect(site.createIsFPClass(value, fcSubnormal),
                           site.CreateCopySign(ConstantFP::getZero(type), value), value);
}

namespace {

using Operands = ArrayRef<Value*>;
using Formula = std::function<Value*(Site&, Operands)>;

/// Applies `.ftz` to the operands and the result.
Lowering arithmetic(Formula formula) {
  return [formula = std::move(formula)](Site& site) {
    SmallVector<Value*, 3> operands;
    for (Value* argument : site.call.args()) operands.push_back(flushed(site, argument));
    return flushed(site, formula(site, operands));
  };
}

Formula intrinsic(Intrinsic::ID id) {
  return [=](Site& site, Operands in) { return site.CreateIntrinsic(site.type(), id, in); };
}

Formula binary(Instruction::BinaryOps opcode) {
  return [=](Site& site, Operands in) { return site.CreateBinOp(opcode, in[0], in[1]); };
}

Value* reciprocal(Site& site, Value* value) {
  return site.CreateFDiv(ConstantFP::get(site.type(), 1), value);
}

Value* reciprocalRoot(Site& site, Operands in) {
  return reciprocal(site, site.CreateUnaryIntrinsic(Intrinsic::sqrt, in[0]));
}

Value* extreme(Site& site, Operands in) {
  Intrinsic::ID id = site.has("fmin") ? Intrinsic::minimumnum : Intrinsic::maximumnum;
  if (site.has("nan")) id = site.has("fmin") ? Intrinsic::minimum : Intrinsic::maximum;
  if (!site.has("xorsign")) return site.CreateBinaryIntrinsic(id, in[0], in[1]);
  Type* bits = site.type()->getWithNewType(site.getIntNTy(site.type()->getScalarSizeInBits()));
  Value *first = site.CreateBitCast(in[0], bits), *second = site.CreateBitCast(in[1], bits);
  Value* sign = site.CreateXor(first, second);
  Value* a = site.CreateUnaryIntrinsic(Intrinsic::fabs, in[0]);
  Value* b = site.CreateUnaryIntrinsic(Intrinsic::fabs, in[1]);
  Value* magnitude = site.CreateBinaryIntrinsic(id, a, b);
  return site.CreateCopySign(magnitude, site.CreateBitCast(sign, site.type()));
}

/// PTX clamps, and gives a NaN the top bit alone unless both types are 32 bits wide.
Value* toInteger(Site& site, Operands in) {
  auto rounding = StringSwitch<Intrinsic::ID>(site.part(1))
                      .Case("rn", Intrinsic::roundeven)
                      .Case("rm", Intrinsic::floor)
                      .Case("rp", Intrinsic::ceil)
                      .Default(Intrinsic::trunc);
  Value* clamped = site.CreateIntrinsic(
      site.type(), site.part(0).contains('u') ? Intrinsic::fptoui_sat : Intrinsic::fptosi_sat,
      {site.CreateUnaryIntrinsic(rounding, in[0])});
  unsigned width = site.type()->getIntegerBitWidth();
  if (width == 32 && in[0]->getType()->isFloatTy()) return clamped;
  return site.CreateSelect(site.CreateFCmpUNO(in[0], in[0]), site.getInt(APInt::getSignMask(width)),
                           clamped);
}

Value* highProduct(Site& site, Operands in) {
  unsigned width = site.type()->getIntegerBitWidth();
  bool isSigned = !site.part(1).starts_with("u");
  Value* a = site.CreateIntCast(in[0], site.getIntNTy(2 * width), isSigned);
  Value* b = site.CreateIntCast(in[1], a->getType(), isSigned);
  return site.CreateTrunc(site.CreateLShr(site.CreateMul(a, b), width), site.type());
}

Value* packed(Site& site, Type* type, Value* low, Value* high) {
  Value* pair = site.CreateInsertElement(type, low, uint64_t{0});
  return site.CreateInsertElement(pair, high, 1);
}

/// A selector's top bit spreads its byte's sign (PTX ISA 9.7.9.7).
Value* permute(Site& site, Operands in) {
  Value* bytes = packed(site, FixedVectorType::get(site.getInt32Ty(), 2), in[0], in[1]);
  bytes = site.CreateBitCast(bytes, FixedVectorType::get(site.getInt8Ty(), 8));
  Value* result = PoisonValue::get(FixedVectorType::get(site.getInt8Ty(), 4));
  for (uint64_t index = 0; index < 4; ++index) {
    Value* selector = site.CreateLShr(in[2], 4 * index);
    Value* byte = site.CreateExtractElement(bytes, site.CreateAnd(selector, 7));
    Value* spreads = site.CreateIsNotNull(site.CreateAnd(selector, 8));
    result = site.CreateInsertElement(
        result, site.CreateSelect(spreads, site.CreateAShr(byte, 7), byte), index);
  }
  return site.CreateBitCast(result, site.type());
}

/// As 1 - 2 / (exp(2x) + 1), which is good enough for an approximation.
Value* hyperbolicTangent(Site& site, Operands in) {
  Type* wide = site.type()->getWithNewType(site.getFloatTy());
  Value *x = site.CreateFPCast(in[0], wide), *one = ConstantFP::get(wide, 1);
  Value* sum =
      site.CreateFAdd(site.CreateUnaryIntrinsic(Intrinsic::exp, site.CreateFAdd(x, x)), one);
  return site.CreateFPCast(site.CreateFSub(one, site.CreateFDiv(ConstantFP::get(wide, 2), sum)),
                           site.type());
}

Formula inSinglePrecision(Intrinsic::ID id) {
  return [=](Site& site, Operands in) {
    Value* wide = site.CreateFPExt(in[0], site.type()->getWithNewType(site.getFloatTy()));
    return site.CreateFPTrunc(site.CreateUnaryIntrinsic(id, wide), site.type());
  };
}

/// Whether a function that merely has a libdevice name also has its type.
bool takesItsResultType(const Site& site, unsigned arity) {
  return site.type()->isFloatingPointTy() && site.call.arg_size() == arity &&
         all_of(site.call.args(), [&](const Value* arg) { return arg->getType() == site.type(); });
}

void addLibrary(Lowerings& table) {
  auto add = [&](StringRef name, unsigned arity, const Formula& formula) {
    table.add("__nv_" + name, [=](Site& site) {
      return takesItsResultType(site, arity) ? arithmetic(formula)(site) : nullptr;
    });
  };
  // Only for these does AMDGPU's own expansion aim at full accuracy.
  add("expf", 1, intrinsic(Intrinsic::exp));
  add("exp2f", 1, intrinsic(Intrinsic::exp2));
  add("exp10f", 1, intrinsic(Intrinsic::exp10));
  add("logf", 1, intrinsic(Intrinsic::log));
  add("log2f", 1, intrinsic(Intrinsic::log2));
  add("log10f", 1, intrinsic(Intrinsic::log10));
  add("sqrtf?", 1, intrinsic(Intrinsic::sqrt));
  add("roundf?", 1, intrinsic(Intrinsic::round));
  add("rsqrtf?", 1, reciprocalRoot);
  add("fmodf?", 2, binary(Instruction::FRem));
}

} // namespace

void addMathLowerings(Lowerings& table) {
  auto add = [&](StringRef name, Formula formula) {
    table.add(name, arithmetic(std::move(formula)));
  };
  auto addNearest = [&](StringRef name, Formula formula) {
    table.add(name + ".rn(.ftz)?.(f|d|b?f16(x2)?)", arithmetic(std::move(formula)));
  };
  addNearest("add", binary(Instruction::FAdd));
  addNearest("mul", binary(Instruction::FMul));
  addNearest("div", binary(Instruction::FDiv));
  addNearest("fma", intrinsic(Intrinsic::fma));
  addNearest("sqrt", intrinsic(Intrinsic::sqrt));
  addNearest("rcp", [](Site& site, Operands in) { return reciprocal(site, in[0]); });
  // The rounded result is within the error of an approximation.
  add("sqrt(.approx)?(.ftz)?.f", intrinsic(Intrinsic::sqrt));
  add("div.(approx|full).*", binary(Instruction::FDiv));
  add("rcp.approx.*", [](Site& site, Operands in) { return reciprocal(site, in[0]); });
  add("rsqrt.approx.*", reciprocalRoot);
  add("ex2.approx.*", inSinglePrecision(Intrinsic::exp2));
  add("sin.approx.*", intrinsic(Intrinsic::sin));
  add("cos.approx.*", intrinsic(Intrinsic::cos));
  add("llvm.tanh.*", hyperbolicTangent);
  add("saturate.*", [](Site& site, Operands in) {
    return site.CreateMinimumNum(site.CreateMaximumNum(in[0], ConstantFP::getZero(site.type())),
                                 ConstantFP::get(site.type(), 1));
  });
  add("prmt", permute);
  add("bmsk.*", [](Site& site, Operands in) {
    auto limited = [&](Value* amount) {
      return site.CreateZExt(
          site.has("wrap") ? site.CreateAnd(amount, 31)
                           : site.CreateBinaryIntrinsic(Intrinsic::umin, amount, site.getInt32(32)),
          site.getInt64Ty());
    };
    Value* ones =
        site.CreateSub(site.CreateShl(site.getInt64(1), limited(in[1])), site.getInt64(1));
    return site.CreateTrunc(site.CreateShl(ones, limited(in[0])), site.type());
  });
  add("lg2.approx(.ftz)?.f", intrinsic(Intrinsic::log2));

  add("f(min|max)\\..*", extreme);
  add("fabs.*", intrinsic(Intrinsic::fabs));
  add("neg.*", [](Site& site, Operands in) { return site.CreateFNeg(in[0]); });
  add("floor.*", intrinsic(Intrinsic::floor));
  add("ceil.*", intrinsic(Intrinsic::ceil));
  add("trunc.*", intrinsic(Intrinsic::trunc));
  add("round.*", intrinsic(Intrinsic::roundeven));

  add("[fd]2u?(i|ll).r.*", toInteger);
  add("(i|ll)2[fd].rn",
      [](Site& site, Operands in) { return site.CreateSIToFP(in[0], site.type()); });
  add("u(i|ll)2[fd].rn",
      [](Site& site, Operands in) { return site.CreateUIToFP(in[0], site.type()); });
  add("(d2f|f2b?f16).rn(.ftz)?",
      [](Site& site, Operands in) { return site.CreateFPTrunc(in[0], site.type()); });
  add("ff2b?f16x2.rn", [](Site& site, Operands in) {
    Type* floats = FixedVectorType::get(site.getFloatTy(), 2);
    return site.CreateFPTrunc(packed(site, floats, in[1], in[0]), site.type());
  });
  add("lohi.i2d", [](Site& site, Operands in) {
    Type* words = FixedVectorType::get(site.getInt32Ty(), 2);
    return site.CreateBitCast(packed(site, words, in[0], in[1]), site.type());
  });
  add("d2i.(lo|hi)", [](Site& site, Operands in) {
    Value* words = site.CreateBitCast(in[0], FixedVectorType::get(site.getInt32Ty(), 2));
    return site.CreateExtractElement(words, site.has("hi") ? 1 : uint64_t{0});
  });

  add("mulhi.*", highProduct);
  add("mul24.i", intrinsic(Intrinsic::amdgcn_mul_i24));
  add("mul24.ui", intrinsic(Intrinsic::amdgcn_mul_u24));
  addLibrary(table);
}

} // namespace lanediff::retargeting
