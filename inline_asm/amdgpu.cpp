// AMDGPU statements of plain ALU instructions and waits, by the pseudocode of the CDNA3 manual.
#include "inline_asm/body.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

using In = ArrayRef<Value*>;
using Formula = std::function<Value*(Body&, In)>;

struct Entry {
  /// Matches a mnemonic without its encoding's suffix.
  Regex names;
  unsigned sources;
  Formula formula;
};

Formula binary(Instruction::BinaryOps opcode) {
  return [=](Body& b, In in) {
    if (!Instruction::isShift(opcode)) return b.CreateBinOp(opcode, in[0], in[1]);
    return b.CreateBinOp(opcode, in[0],
                         b.CreateAnd(in[1], in[0]->getType()->getIntegerBitWidth() - 1));
  };
}

Formula intrinsic(Intrinsic::ID id) {
  return [=](Body& b, In in) { return b.CreateIntrinsic(in[0]->getType(), id, in); };
}

Formula reversed(const Formula& formula) {
  return [=](Body& b, In in) { return formula(b, {in[1], in[0]}); };
}

/// The second takes the first one's result, and the third source.
Formula then(Instruction::BinaryOps first, Instruction::BinaryOps second) {
  return [=](Body& b, In in) { return binary(second)(b, {binary(first)(b, in), in[2]}); };
}

Formula highProduct(bool isSigned) {
  return [=](Body& b, In in) {
    Value* left = b.CreateIntCast(in[0], b.getInt64Ty(), isSigned);
    Value* product = b.CreateMul(left, b.CreateIntCast(in[1], b.getInt64Ty(), isSigned));
    return b.CreateTrunc(b.CreateLShr(product, 32), b.getInt32Ty());
  };
}

std::vector<Entry> makeTable() {
  using enum Instruction::BinaryOps;
  using namespace Intrinsic;
  std::vector<Entry> table;
  auto add = [&](StringRef names, unsigned sources, Formula formula) {
    table.push_back({Regex(("^(" + names + ")$").str()), sources, std::move(formula)});
  };
  add("[sv]_mov_b(32|64)|v_accvgpr_(read|write|mov)_b32", 1, [](Body&, In in) { return in[0]; });
  add("[sv]_not_b(32|64)", 1, [](Body& b, In in) { return b.CreateNot(in[0]); });
  add("[sv]_and_b(32|64)", 2, binary(And));
  add("[sv]_or_b(32|64)", 2, binary(Or));
  add("[sv]_xor_b(32|64)", 2, binary(Xor));
  add("v_add(_nc)?_[iu]32|s_add(_co)?_[iu]32|v_pk_add_[iu]16", 2, binary(Add));
  add("v_sub(_nc)?_[iu]32|s_sub(_co)?_[iu]32|v_pk_sub_[iu]16", 2, binary(Sub));
  add("v_subrev(_nc)?_u32", 2, reversed(binary(Sub)));
  add("v_mul_lo_u32|s_mul_i32|v_pk_mul_lo_u16", 2, binary(Mul));
  add("[sv]_mul_hi_u32", 2, highProduct(/*isSigned=*/false));
  add("[sv]_mul_hi_i32", 2, highProduct(/*isSigned=*/true));
  add("v_mul_u32_u24", 2, intrinsic(amdgcn_mul_u24));
  add("v_mul_i32_i24", 2, intrinsic(amdgcn_mul_i24));
  add("v_mad_u32_u24", 3, [](Body& b, In in) {
    return b.CreateAdd(intrinsic(amdgcn_mul_u24)(b, in.take_front(2)), in[2]);
  });
  for (auto [name, opcode] : {std::pair("lshl", Shl), {"lshr", LShr}, {"ashr", AShr}}) {
    add(std::string("s_") + name + "_[bi](32|64)", 2, binary(opcode));
    add(std::string("v_") + name + "rev_[bi](32|64)", 2, reversed(binary(opcode)));
  }
  add("[sv]_min_u32", 2, intrinsic(umin));
  add("[sv]_min_i32", 2, intrinsic(smin));
  add("[sv]_max_u32", 2, intrinsic(umax));
  add("[sv]_max_i32", 2, intrinsic(smax));
  add("v_add3_u32", 3, then(Add, Add));
  add("v_lshl_add_u32", 3, then(Shl, Add));
  add("v_add_lshl_u32", 3, then(Add, Shl));
  add("v_lshl_or_b32", 3, then(Shl, Or));
  add("v_and_or_b32", 3, then(And, Or));
  add("v_or3_b32", 3, then(Or, Or));
  add("v_xor3_b32", 3, then(Xor, Xor));
  add("v_xad_u32", 3, then(Xor, Add));
  add("v_bfe_u32", 3, intrinsic(amdgcn_ubfe));
  add("v_bfe_i32", 3, intrinsic(amdgcn_sbfe));
  add("v_bfi_b32", 3, [](Body& b, In in) {
    return b.CreateXor(b.CreateAnd(b.CreateXor(in[1], in[2]), in[0]), in[2]);
  });
  add("v_alignbit_b32", 3, intrinsic(fshr));
  add("v_alignbyte_b32", 3, intrinsic(amdgcn_alignbyte));
  add("v_perm_b32", 3, intrinsic(amdgcn_perm));
  add("v_bfrev_b32|s_brev_b(32|64)", 1, intrinsic(bitreverse));
  add("v_bcnt_u32_b32", 2,
      [](Body& b, In in) { return b.CreateAdd(b.CreateUnaryIntrinsic(ctpop, in[0]), in[1]); });
  add("v_readfirstlane_b32", 1, intrinsic(amdgcn_readfirstlane));

  add("v(_pk)?_add_f(16|32|64)", 2, binary(FAdd));
  add("v_sub_f(16|32)", 2, binary(FSub));
  add("v_subrev_f(16|32)", 2, reversed(binary(FSub)));
  add("v(_pk)?_mul_f(16|32|64)", 2, binary(FMul));
  add("v(_pk)?_fma_f(16|32|64)|v_fmac_f(32|64)", 3, intrinsic(Intrinsic::fma));
  add("v(_pk)?_min(_num)?_f(16|32|64)", 2, intrinsic(Intrinsic::minnum));
  add("v(_pk)?_max(_num)?_f(16|32|64)", 2, intrinsic(Intrinsic::maxnum));
  for (auto [name, id] :
       std::initializer_list<std::pair<const char*, ID>>{{"floor", Intrinsic::floor},
                                                         {"ceil", Intrinsic::ceil},
                                                         {"trunc", Intrinsic::trunc},
                                                         {"rndne", Intrinsic::roundeven},
                                                         {"fract", amdgcn_fract},
                                                         {"rcp", amdgcn_rcp},
                                                         {"rsq", amdgcn_rsq},
                                                         {"sqrt", amdgcn_sqrt},
                                                         {"exp", amdgcn_exp2},
                                                         {"log", amdgcn_log},
                                                         {"sin", amdgcn_sin},
                                                         {"cos", amdgcn_cos}})
    add(std::string("v_") + name + "_f(16|32|64)", 1, intrinsic(id));
  add("v_cvt_f32_i32", 1, [](Body& b, In in) { return b.CreateSIToFP(in[0], b.getFloatTy()); });
  add("v_cvt_f32_u32", 1, [](Body& b, In in) { return b.CreateUIToFP(in[0], b.getFloatTy()); });
  add("v_cvt_f32_f(16|64)", 1,
      [](Body& b, In in) { return b.CreateFPCast(in[0], b.getFloatTy()); });
  add("v_cvt_f16_f32", 1, [](Body& b, In in) { return b.CreateFPTrunc(in[0], b.getHalfTy()); });
  add("v_cvt_f64_f32", 1, [](Body& b, In in) { return b.CreateFPExt(in[0], b.getDoubleTy()); });
  add("v_cvt_i32_f(32|64)", 1,
      [](Body& b, In in) { return b.CreateIntrinsic(b.getInt32Ty(), fptosi_sat, in); });
  add("v_cvt_u32_f(32|64)", 1,
      [](Body& b, In in) { return b.CreateIntrinsic(b.getInt32Ty(), fptoui_sat, in); });
  return table;
}

class Translator {
public:
  explicit Translator(Body& body) : b(body) {}

  void translate(StringRef line) {
    static const std::vector<Entry> table = makeTable();
    static const Regex waits(
        "^(s_wait.*|[sv]_nop|s_sleep|s_setprio|s_delay_alu|s_clause|s_sched.*)$");
    auto [mnemonic, rest] = getToken(line);
    if (mnemonic.empty() || waits.match(mnemonic)) return;
    if (!mnemonic.consume_back("_e32")) mnemonic.consume_back("_e64");
    auto entry = find_if(table, [&](const Entry& one) { return one.names.match(mnemonic); });
    SmallVector<StringRef> operands;
    for (StringRef operand : split(rest, ',')) operands.push_back(operand.trim());
    if (mnemonic.contains("fmac")) operands.push_back(operands.front());
    if (entry == table.end() || operands.size() != entry->sources + 1) unsupported(line);
    if (mnemonic.starts_with("s_") && !Regex("mov|mul|brev").match(mnemonic) && !b.clobbers("scc"))
      unsupported(mnemonic + " without a clobber of scc");

    SmallVector<Value*, 3> sources;
    for (StringRef operand : drop_begin(operands))
      sources.push_back(read(operand, typeOf(mnemonic)));
    const Body::Operand* result = b.operandNamed(operands.front());
    if (!result || !result->isOutput) unsupported("the result " + operands.front());
    b.write(result->place, entry->formula(b, sources));
    hasClobbered |= !result->isEarlyClobber && !result->isTied;
  }

private:
  /// Of its sources.
  Type* typeOf(StringRef mnemonic) {
    StringRef name = mnemonic.rsplit('_').second;
    unsigned width = name.ends_with("64") ? 64 : name.ends_with("16") ? 16 : 32;
    Type* type = !name.starts_with("f") ? b.getIntNTy(width)
                 : width == 16          ? b.getHalfTy()
                 : width == 32          ? b.getFloatTy()
                                        : b.getDoubleTy();
    return mnemonic.contains("_pk_") ? FixedVectorType::get(type, 2) : type;
  }

  Value* read(StringRef text, Type* type) {
    if (int64_t number = 0; !type->isVectorTy() && !type->isDoubleTy() && to_integer(text, number))
      return b.as(b.getInt64(number), type);
    if (double number = 0; !type->isVectorTy() && text.contains('.') && to_float(text, number))
      return b.as(ConstantFP::get(type->isIntegerTy(64) ? b.getDoubleTy()
                                  : type->isIntegerTy() ? b.getFloatTy()
                                                        : type,
                                  number),
                  type);
    if (type->isFPOrFPVectorTy() && text.consume_front("-")) return b.CreateFNeg(read(text, type));
    if (type->isFloatingPointTy() && text.consume_front("|") && text.consume_back("|"))
      return b.CreateUnaryIntrinsic(Intrinsic::fabs, read(text, type));

    const Body::Operand* operand = b.operandNamed(text);
    if (!operand) unsupported("the operand " + text);
    if (hasClobbered && !operand->isOutput && !operand->isTied)
      unsupported("an input that is read after an output without an early clobber is written");
    Value* value = b.read(operand->place);
    // A scalar register has one value for the wave.
    if (operand->kind == 's' && !operand->isOutput && value->getType()->getIntegerBitWidth() <= 64)
      value = b.CreateIntrinsic(value->getType(), Intrinsic::amdgcn_readfirstlane, {value});
    return b.as(value, type);
  }

  Body& b;
  bool hasClobbered = false;
};

} // namespace

void translateAmdgpu(Body& body) {
  // Its instructions follow the wave's mode.
  for (StringRef name : {"denormal-fp-math", "denormal-fp-math-f32", "target-cpu"})
    if (Attribute attribute = body.statement.getFunction()->getFnAttribute(name);
        attribute.isValid())
      body.function.addFnAttr(attribute);
  std::string text = body.text();
  Translator translator(body);
  for (StringRef line : split(text, '\n'))
    translator.translate(line.split(';').first.split("//").first.trim());
}

} // namespace lanediff::inline_asm
