// What a compiler does round inline assembly: constraints, ties, early clobbers, several results,
// odd types, and values that are uniform or not. The instructions inside are simple.
#include "core/processor.h"
#include "generators/feature.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InlineAsm.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

bool isPtx(const Builder& b) { return b.support.isOnlyFor(Backend::NVPTX); }
bool forAmdgpuKernel(const Builder& b) {
  return !isPtx(b) && b.GetInsertBlock()->getParent() == &b.frame.body();
}

Isa isaOf(const Builder& b) {
  return Processor::named(b.support.targets.front().processor)->family.isa;
}

/// LLVM does not see the hazards of what is inside, so each instruction stands between waits.
std::string guarded(const Builder& b, ArrayRef<std::string> lines) {
  if (isPtx(b) || lines.empty()) return join(lines, "\n");
  Isa isa = isaOf(b);
  std::string guard = isa == Isa::Rdna2                         ? "s_nop 0"
                      : isa == Isa::Rdna3 || isa == Isa::Rdna35 ? "s_waitcnt_depctr 0\nv_nop"
                      : isa == Isa::Rdna4 || isa == Isa::Cdna5  ? "s_wait_alu 0\nv_nop"
                                                                : "s_nop 4";
  return guard + "\n" + join(lines, "\n" + guard + "\n") + "\n" + guard;
}

class Statement {
public:
  explicit Statement(Builder& b) : b(b) {}

  /// Outputs come first. These return how the text names the operand.
  std::string output(const Twine& constraint, Type* type) {
    results.push_back(type);
    return add("=" + constraint);
  }
  std::string input(const Twine& constraint, Value* value) {
    arguments.push_back(value);
    return add(constraint);
  }
  void clobber(const Twine& name) { constraints.push_back(("~{" + name + "}").str()); }

  /// Shows all results but the last, which it returns.
  Value* emit(ArrayRef<std::string> lines, bool hasSideEffects = false) {
    Type* result = results.empty()       ? b.getVoidTy()
                   : results.size() == 1 ? results[0]
                                         : StructType::get(b.getContext(), results);
    auto* type = FunctionType::get(
        result, map_to_vector(arguments, [](Value* one) { return one->getType(); }), false);
    hasSideEffects |= b.choose.chance(40);
    Value* call = b.CreateCall(
        InlineAsm::get(type, guarded(b, lines), join(constraints, ","), hasSideEffects), arguments);
    if (results.size() < 2) return results.empty() ? nullptr : call;
    for (unsigned index = 0; index + 1 < results.size(); ++index)
      if (b.choose.chance(80)) b.output(b.CreateExtractValue(call, index));
    return b.CreateExtractValue(call, results.size() - 1);
  }

private:
  std::string add(const Twine& constraint) {
    constraints.push_back(constraint.str());
    return "$" + utostr(constraints.size() - 1);
  }

  Builder& b;
  SmallVector<Type*> results;
  SmallVector<Value*> arguments;
  SmallVector<std::string> constraints;
};

Type* vectorOf(Type* element, unsigned lanes) { return FixedVectorType::get(element, lanes); }

Type* anyWord(Builder& b) {
  return b.choose.oneOf<Type*>({b.getInt32Ty(), b.getInt32Ty(), b.getFloatTy(),
                                vectorOf(b.getInt16Ty(), 2), vectorOf(b.getHalfTy(), 2)});
}

Type* anyOperandType(Builder& b) {
  switch (b.choose.below(isPtx(b) ? 4 : 5)) {
  case 0:
    return b.choose.oneOf<Type*>({b.getInt16Ty(), b.getHalfTy(), b.getIntNTy(isPtx(b) ? 8 : 16),
                                  isPtx(b) ? b.getInt1Ty() : b.getInt16Ty()});
  case 1:
    return b.choose.oneOf<Type*>(
        {b.getInt64Ty(), b.getDoubleTy(), isPtx(b) ? b.getInt64Ty() : vectorOf(b.getInt16Ty(), 4)});
  case 4: {
    unsigned lanes = b.choose.between(2, 8);
    return vectorOf(b.choose.oneOf<Type*>({b.getInt32Ty(), b.getFloatTy()}), lanes);
  }
  default: return anyWord(b);
  }
}

const char* constraintOf(Builder& b, Type* type) {
  unsigned bits = type->getPrimitiveSizeInBits();
  if (!isPtx(b))
    return bits >= 32 && b.support.targets.front().hasFeature("mai-insts") && b.choose.chance(25)
               ? "a"
               : "v";
  return bits == 1            ? "b"
         : bits <= 16         ? "h"
         : type->isFloatTy()  ? "f"
         : bits == 32         ? "r"
         : type->isDoubleTy() ? "d"
                              : "l";
}

/// Empty, with each input tied to an output of its type.
Value* passThrough(Builder& b) {
  Statement statement(b);
  SmallVector<Type*> types(b.choose.oneOf({1, 1, 2, 3}));
  for (Type*& type : types) {
    type = anyOperandType(b);
    statement.output(constraintOf(b, type), type);
  }
  for (size_t index : reverse(seq(types.size())))
    statement.input(Twine(index), b.operand(types[index]));
  if (!isPtx(b))
    for (unsigned left = b.choose.oneOf({0, 0, 1, 6}); left > 0; --left)
      statement.clobber("v" + Twine(b.choose.below(24)));
  return statement.emit({});
}

std::string wordOperation(Builder& b, StringRef result, StringRef first, StringRef second) {
  if (isPtx(b))
    return formatv("{0} {1}, {2}, {3};",
                   b.choose.oneOf({"xor.b32", "and.b32", "or.b32", "shl.b32"}), result, first,
                   second);
  return formatv(
      "{0} {1}, {2}, {3}",
      b.choose.oneOf({"v_xor_b32", "v_and_b32", "v_max_i32", "v_mul_lo_u32", "v_lshlrev_b32"}),
      result, first, second);
}

/// The first output is written before the inputs are last read.
Value* clobberEarly(Builder& b) {
  Statement statement(b);
  std::string kind = isPtx(b) ? "r" : "v";
  Type* type = isPtx(b) ? b.getInt32Ty() : anyWord(b);
  bool isTied = b.choose.chance(40), isFixed = !isPtx(b) && b.choose.chance(25);
  std::string early = statement.output(
      "&" + (isFixed ? "{v" + utostr(b.choose.below(16)) + "}" : kind), b.getInt32Ty());
  std::string late = statement.output(kind, type);
  Value* left = b.defined(type->isIntegerTy() || isTied ? integersLike(type) : b.getInt32Ty());
  Value* right =
      b.choose.chance(25) && left->getType()->isIntegerTy() ? left : b.operand(b.getInt32Ty());
  std::string first =
      statement.input(isTied ? "1" : kind, isTied ? b.CreateBitCast(left, type) : left);
  std::string second = statement.input(kind, right);
  return statement.emit({wordOperation(b, early, first, second),
                         wordOperation(b, late, second, first),
                         wordOperation(b, late, early, late)});
}

Value* takeImmediate(Builder& b) {
  Statement statement(b);
  const char* kind = isPtx(b) ? "r" : "v";
  std::string result = statement.output(kind, b.getInt32Ty());
  Value* constant = b.constant(b.getInt32Ty());
  std::string number = statement.input(b.choose.oneOf({"n", "i"}), constant);
  std::string other = statement.input(kind, b.value(b.getInt32Ty()));
  return statement.emit({formatv(isPtx(b) ? "xor.b32 {0}, {1}, {2};" : "v_xor_b32 {0}, {1}, {2}",
                                 result, number, other)});
}

Value* computeInScalars(Builder& b) {
  Statement statement(b);
  IntegerType* type = b.getIntNTy(b.choose.oneOf({32, 32, 64}));
  auto uniform = [&] {
    return b.input(type, edgesOf(type),
                   b.choose.oneOf({Spread::Constant, Spread::Parameter, Spread::Parameter}));
  };
  // On RDNA4, a vector instruction that reads a scalar register opens a hazard that no wait closes.
  bool hasVector = widthOf(type) == 32 && b.choose.chance(40) && isaOf(b) != Isa::Rdna4;
  std::string scalar = statement.output("&s", type),
              vector = hasVector ? statement.output("v", type) : "";
  std::string first = statement.input("s", uniform()), second = statement.input("s", uniform());
  std::vector<std::string> lines{formatv("s_{0}_b{1} {2}, {3}, {4}",
                                         b.choose.oneOf({"and", "or", "xor"}), widthOf(type),
                                         scalar, first, second)};
  if (hasVector)
    lines.push_back(
        formatv("v_xor_b32 {0}, {1}, {2}", vector, scalar, statement.input("v", b.value(type))));
  statement.clobber("scc");
  if (b.choose.chance(30)) statement.clobber("s" + Twine(b.choose.between(4, 30)));
  return statement.emit(lines);
}

Value* carryWithin(Builder& b) {
  Statement statement(b);
  Type* word = b.getInt32Ty();
  std::string low = statement.output("r", word), high = statement.output("r", word);
  std::string wide = statement.input("l", b.defined(b.getInt64Ty())),
              other = statement.input("r", b.defined(word));
  const char* operation = b.choose.oneOf({"add", "sub"});
  return statement.emit(
      {"{", ".reg .b32 low, high;", ".reg .pred odd;", formatv("mov.b64 {{low, high}, {0};", wide),
       formatv("{0}.cc.u32 low, low, {1};", operation, other),
       formatv("{0}c.u32 high, high, 0;", operation),
       formatv("setp.{0}.s32 odd, low, {1};", b.choose.oneOf({"lt", "ge", "ne"}), other),
       "@odd not.b32 high, high;", formatv("mov.b32 {0}, low;", low),
       formatv("mov.b32 {0}, high;", high), "}"});
}

/// The compiler must not move its own accesses across one that it cannot see.
Value* accessMemory(Builder& b) {
  Type* word = b.getInt32Ty();
  Value* base = b.buffer("asm", 4 * b.threads(), 4, Promise::Nothing);
  Value* cell = b.inSpace(b.at(base, b.globalId, 4), Space::Generic);
  b.CreateAlignedStore(b.operand(word), cell, Align(4));
  Statement statement(b);
  std::string old = statement.output("r", word), address = statement.input("l", cell);
  std::string value = statement.input("r", b.operand(word));
  statement.clobber("memory");
  Value* before = statement.emit(
      {formatv("ld.b32 {0}, [{1}];", old, address), formatv("st.b32 [{0}], {1};", address, value)},
      /*hasSideEffects=*/true);
  return b.mix(before, b.CreateAlignedLoad(word, cell, Align(4)));
}

constexpr Feature features[] = {
    {"asm-ties", 8, passThrough},
    {"asm-early-clobber", 6, clobberEarly},
    {"asm-immediate", 2, takeImmediate},
    {"asm-scalars", 5, computeInScalars, forAmdgpuKernel},
    {"asm-carry", 3, carryWithin, isPtx},
    {"asm-memory", 3, accessMemory, [](const Builder& b) { return isPtx(b) && b.isOutermost(); }},
};

} // namespace

extern constinit const Family inlineAssemblyFeatures = features;

} // namespace lanediff::generators
