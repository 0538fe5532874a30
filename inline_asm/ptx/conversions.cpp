// `cvt` (PTX ISA 9.7.9.21).
#include "inline_asm/ptx/statement.h"

#include <llvm/ADT/StringSwitch.h>

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

using Kind = ptx::Type::Kind;

Value* betweenIntegers(Statement& s, Value* a, IntegerType* to) {
  Body& b = s.b;
  bool fromSigned = s.type(1).kind == Kind::Signed, toSigned = s.type().kind == Kind::Signed;
  if (!s.has("sat")) return b.CreateIntCast(a, to, fromSigned);
  unsigned width = to->getBitWidth(), wide = 128;
  APInt most = (toSigned ? APInt::getSignedMaxValue(width) : APInt::getMaxValue(width)).zext(wide);
  a = b.CreateIntCast(a, b.getIntNTy(wide), fromSigned);
  a = b.CreateBinaryIntrinsic(Intrinsic::smin, a, b.getInt(most));
  a = b.CreateBinaryIntrinsic(Intrinsic::smax, a, b.getInt(toSigned ? ~most : APInt(wide, 0)));
  return b.CreateTrunc(a, to);
}

Value* toIntegral(Statement& s, Value* a) {
  StringRef rounding = s.which({"rni", "rzi", "rmi", "rpi"});
  if (rounding.empty()) return a;
  return s.b.CreateUnaryIntrinsic(StringSwitch<Intrinsic::ID>(rounding)
                                      .Case("rni", Intrinsic::roundeven)
                                      .Case("rmi", Intrinsic::floor)
                                      .Case("rpi", Intrinsic::ceil)
                                      .Default(Intrinsic::trunc),
                                  a);
}

/// It clamps. A NaN gives the top bit alone if either type has 64 bits, and else zero.
Value* toInteger(Statement& s, Value* a, IntegerType* to) {
  Body& b = s.b;
  s.has("sat");
  Value* result = b.CreateIntrinsic(
      to, s.type().kind == Kind::Signed ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat,
      {toIntegral(s, a)});
  if (to->getBitWidth() != 64 && !a->getType()->isDoubleTy()) return result;
  return b.CreateSelect(b.CreateFCmpUNO(a, a), b.getInt(APInt::getSignMask(to->getBitWidth())),
                        result);
}

Value* narrowed(Statement& s, Value* a, Type* to) {
  StringRef rounding = s.which({"rn", "rz", "rm", "rp"});
  if (rounding.empty() || rounding == "rn") return s.b.CreateFPTrunc(a, to);
  StringRef mode = rounding == "rz"   ? "round.towardzero"
                   : rounding == "rm" ? "round.downward"
                                      : "round.upward";
  LLVMContext& context = s.b.getContext();
  return s.b.CreateIntrinsic(to, Intrinsic::fptrunc_round,
                             {a, MetadataAsValue::get(context, MDString::get(context, mode))});
}

/// Two roundings in one direction are as good as one.
Value* fromInteger(Statement& s, Value* a, Type* to) {
  bool isSigned = s.type(1).kind == Kind::Signed;
  StringRef rounding = s.which({"rn", "rz", "rm", "rp"});
  if (rounding == "rn") return isSigned ? s.b.CreateSIToFP(a, to) : s.b.CreateUIToFP(a, to);
  Value* result =
      s.call(Twine(isSigned ? "ll2" : "ull2") + (to->isDoubleTy() ? "d." : "f.") + rounding,
             s.b.CreateIntCast(a, s.b.getInt64Ty(), isSigned));
  return result->getType() == to ? result : narrowed(s, result, to);
}

Value* betweenFloats(Statement& s, Value* a, Type* to) {
  Body& b = s.b;
  if (a->getType() == to) return b.CreateUnaryIntrinsic(Intrinsic::canonicalize, toIntegral(s, a));
  if (to->getScalarSizeInBits() > a->getType()->getScalarSizeInBits()) return b.CreateFPExt(a, to);
  return narrowed(s, a->getType()->is16bitFPTy() ? b.CreateFPExt(a, b.getFloatTy()) : a, to);
}

/// `.ftz` is only for single precision.
Value* flushedSingle(Statement& s, Value* value) {
  return s.has("ftz") && value->getType()->isFloatTy() ? flushed(s, value) : value;
}

/// Those that have an intrinsic named after them: pairs, and floats of fewer than 16 bits.
void convertByName(Statement& s, StringRef to, StringRef from) {
  SmallVector<Value*> sources;
  for (unsigned index = 1; index < s.count(); ++index)
    sources.push_back(s.in(index, s.type(s.typeCount() - 1)));
  std::string source = from == "f32" ? std::string(sources.size(), 'f') : from.str();
  std::string name = source +
                     (to.contains("f16") && from == "f32" ? "2"
                      : to == "tf32"                      ? "2"
                                                          : ".to.") +
                     to.str();
  for (const char* qualifier : {"rn", "rna", "rz", "rp", "relu"})
    if (s.has(qualifier)) name.append(".").append(qualifier);
  // Those that must saturate do not all say so.
  if (s.has("satfinite") && Statement::intrinsic(name + ".satfinite")) name += ".satfinite";
  s.out(s.call(name, sources));
}

void convert(Statement& s) {
  auto [rest, from] = s.mnemonic.rsplit('.');
  StringRef to = rest.rsplit('.').second;
  if (s.has("tf32") || to.ends_with("x2") || from.ends_with("x2") || s.has("satfinite"))
    return convertByName(s, to, from);
  Value* a = flushedSingle(s, s.in(1, s.type(1)));
  Type* type = s.irType(s.type());
  bool fromFloat = a->getType()->isFloatingPointTy();
  if (auto* integer = dyn_cast<IntegerType>(type))
    return s.out(fromFloat ? toInteger(s, a, integer) : betweenIntegers(s, a, integer));
  s.out(clamped(s,
                flushedSingle(s, fromFloat ? betweenFloats(s, a, type) : fromInteger(s, a, type))));
}

} // namespace

void addConversions(Translations& table) { table.add("cvt", convert); }

} // namespace lanediff::inline_asm
