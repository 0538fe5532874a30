// Floating-point arithmetic (PTX ISA 9.7.3 and 9.7.4).
#include "inline_asm/ptx/statement.h"

#include <llvm/IR/MDBuilder.h>

using namespace llvm;

namespace lanediff::inline_asm {

Value* flushed(Statement& s, Value* value) {
  if (!s.has("ftz")) return value;
  Body& b = s.b;
  Type *type = value->getType(),
       *bits = type->getWithNewType(b.getIntNTy(type->getScalarSizeInBits()));
  Value* sign =
      b.CreateAnd(b.CreateBitCast(value, bits), APInt::getSignMask(type->getScalarSizeInBits()));
  Value* isSubnormal = b.createIsFPClass(value, fcSubnormal);
  return b.CreateSelect(isSubnormal, b.CreateBitCast(sign, type), value);
}

Value* clamped(Statement& s, Value* value) {
  Body& b = s.b;
  Constant* zero = ConstantFP::getZero(value->getType());
  // The manual does not say whether -0 counts as negative, and `maxnum` takes either zero.
  if (s.has("sat"))
    return b.CreateMinimumNum(b.CreateMaxNum(b.CreateMinimumNum(value, value), zero),
                              ConstantFP::get(value->getType(), 1));
  if (!s.has("relu")) return value;
  Value* isNaN = b.CreateFCmpUNO(value, value);
  Value* someNaN = b.CreateFAdd(value, zero);
  return b.CreateSelect(isNaN, someNaN, b.CreateMaxNum(value, zero));
}

namespace {

using Operands = ArrayRef<Value*>;
using Formula = std::function<Value*(Body&, Operands)>;

SmallVector<Value*, 3> sourcesOf(Statement& s, unsigned count) {
  if (s.count() != count + 1) s.refuse();
  SmallVector<Value*, 3> sources;
  for (unsigned index = 1; index <= count; ++index) sources.push_back(s.in(index));
  return sources;
}

Value* withFlushing(Statement& s, unsigned count, const Formula& formula) {
  SmallVector<Value*, 3> sources = sourcesOf(s, count);
  for (Value*& source : sources) source = flushed(s, source);
  return flushed(s, formula(s.b, sources));
}

std::string suffixOf(Statement& s) {
  return std::string(s.has("ftz") ? ".ftz" : "") + (s.type().width() == 64 ? ".d" : ".f");
}

/// Single and double precision have an intrinsic for each rounding, and the rest only round to
/// nearest. Without a rounding, ptxas may fuse.
void rounded(Statement& s, StringRef intrinsic, unsigned count, const Formula& nearest) {
  StringRef rounding = s.which({"rn", "rz", "rm", "rp"});
  bool isScalar = s.type().elementBits >= 32 && s.type().elements == 1;
  if (isScalar && !rounding.empty()) {
    SmallVector<Value*, 3> sources = sourcesOf(s, count);
    if (s.name == "sub") sources[1] = s.b.CreateFNeg(sources[1]);
    return s.out(clamped(s, s.call(intrinsic + "." + rounding + suffixOf(s), sources)));
  }
  if (!rounding.empty() && rounding != "rn") s.refuse();
  s.out(clamped(s, withFlushing(s, count, [&](Body& b, Operands in) {
                  Value* result = nearest(b, in);
                  if (auto* instruction = dyn_cast<Instruction>(result))
                    instruction->setHasAllowContract(rounding.empty());
                  return result;
                })));
}

Formula binary(Instruction::BinaryOps opcode) {
  return [=](Body& b, Operands in) { return b.CreateBinOp(opcode, in[0], in[1]); };
}

Formula generic(Intrinsic::ID id) {
  return [=](Body& b, Operands in) { return b.CreateIntrinsic(in[0]->getType(), id, in); };
}

Formula within(float ulps, const Formula& formula) {
  return [=](Body& b, Operands in) {
    Value* result = formula(b, in);
    if (auto* instruction = dyn_cast<Instruction>(result))
      instruction->setMetadata(LLVMContext::MD_fpmath,
                               MDBuilder(b.getContext()).createFPMath(ulps));
    return result;
  };
}

Value* reciprocal(Body& b, Operands in) {
  return b.CreateFDiv(ConstantFP::get(in[0]->getType(), 1), in[0]);
}

void approximate(Statement& s, unsigned count = 1) {
  StringRef kind = s.which({"approx", "full"});
  if (kind.empty() || s.type().elements != 1 || s.type().width() < 32) s.refuse();
  if (s.name == "rcp" && !s.has("ftz")) return s.out(withFlushing(s, 1, within(1, reciprocal)));
  std::string name = (s.name + "." + kind + suffixOf(s)).str();
  s.out(s.call(kind == "full" ? name.substr(0, name.size() - 2) : name, sourcesOf(s, count)));
}

void extreme(Statement& s) {
  bool isLeast = s.name == "min";
  Intrinsic::ID id = s.has("NaN") ? isLeast ? Intrinsic::minimum : Intrinsic::maximum
                     : isLeast    ? Intrinsic::minimumnum
                                  : Intrinsic::maximumnum;
  s.out(withFlushing(s, 2, generic(id)));
}

} // namespace

void addFloats(Translations& table) {
  using S = Statement&;
  table.addFloat("add", [](S s) { rounded(s, "add", 2, binary(Instruction::FAdd)); });
  table.addFloat("sub", [](S s) { rounded(s, "add", 2, binary(Instruction::FSub)); });
  table.addFloat("mul", [](S s) { rounded(s, "mul", 2, binary(Instruction::FMul)); });
  table.addFloat("fma mad", [](S s) { rounded(s, "fma", 3, generic(Intrinsic::fma)); });
  table.addFloat("div", [](S s) {
    s.has("approx") || s.has("full") ? approximate(s, 2)
                                     : rounded(s, "div", 2, binary(Instruction::FDiv));
  });
  table.addFloat("rcp",
                 [](S s) { s.has("approx") ? approximate(s) : rounded(s, "rcp", 1, reciprocal); });
  table.addFloat("sqrt", [](S s) {
    s.has("approx") ? approximate(s) : rounded(s, "sqrt", 1, generic(Intrinsic::sqrt));
  });
  table.addFloat("rsqrt sin cos lg2", [](S s) { approximate(s); });
  table.addFloat("ex2", [](S s) {
    if (!s.has("approx")) s.refuse();
    const char* intrinsic = s.has("ftz") ? "ex2.approx.ftz" : "ex2.approx";
    Type* type = s.irType(s.type());
    s.out(s.call(intrinsic, sourcesOf(s, 1), type));
  });
  // The manual's relative error of 2^-11, and its absolute ones for 16 bits at the size of 1/4.
  table.addFloat("tanh", [](S s) {
    if (!s.has("approx")) s.refuse();
    s.out(withFlushing(s, 1,
                       within(s.type().elementBits == 32 ? 0x1p13 : 4, generic(Intrinsic::tanh))));
  });
  table.addFloat("min max", extreme);
  table.addFloat("abs", [](S s) { s.out(withFlushing(s, 1, generic(Intrinsic::fabs))); });
  table.addFloat("neg", [](S s) {
    s.out(withFlushing(s, 1, [](Body& b, Operands in) { return b.CreateFNeg(in[0]); }));
  });
  table.addFloat("copysign", [](S s) {
    s.out(withFlushing(s, 2, [](Body& b, Operands in) { return b.CreateCopySign(in[1], in[0]); }));
  });
}

} // namespace lanediff::inline_asm
