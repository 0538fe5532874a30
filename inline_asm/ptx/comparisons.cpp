// Comparisons and selections (PTX ISA 9.7.6 and 9.7.7).
#include "inline_asm/ptx/statement.h"

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

using Kind = ptx::Type::Kind;
using enum CmpInst::Predicate;

struct Relation {
  StringLiteral name;
  CmpInst::Predicate ofFloats, ofSigned = BAD_ICMP_PREDICATE;
};

constexpr Relation relations[] = {
    {"eq", FCMP_OEQ, ICMP_EQ},  {"ne", FCMP_ONE, ICMP_NE},  {"lt", FCMP_OLT, ICMP_SLT},
    {"le", FCMP_OLE, ICMP_SLE}, {"gt", FCMP_OGT, ICMP_SGT}, {"ge", FCMP_OGE, ICMP_SGE},
    {"lo", FCMP_OLT, ICMP_ULT}, {"ls", FCMP_OLE, ICMP_ULE}, {"hi", FCMP_OGT, ICMP_UGT},
    {"hs", FCMP_OGE, ICMP_UGE}, {"equ", FCMP_UEQ},          {"neu", FCMP_UNE},
    {"ltu", FCMP_ULT},          {"leu", FCMP_ULE},          {"gtu", FCMP_UGT},
    {"geu", FCMP_UGE},          {"num", FCMP_ORD},          {"nan", FCMP_UNO}};

Value* compare(Statement& s, ptx::Type type) {
  const Relation* relation =
      find_if(relations, [&](const Relation& one) { return s.has(one.name); });
  if (relation == std::end(relations)) s.refuse();
  Value *a = s.in(1, type), *b = s.in(2, type);
  if (a->getType()->isFPOrFPVectorTy()) {
    a = flushed(s, a);
    return s.b.CreateFCmp(relation->ofFloats, a, flushed(s, b));
  }
  if (relation->ofSigned == BAD_ICMP_PREDICATE) s.refuse();
  return s.b.CreateICmp(type.kind == Kind::Signed
                            ? relation->ofSigned
                            : ICmpInst::getUnsignedPredicate(relation->ofSigned),
                        a, b);
}

/// With the predicate that follows the sources, if there is one.
Value* combined(Statement& s, Value* holds) {
  StringRef operation = s.which({"and", "or", "xor"});
  if (operation.empty()) return holds;
  Value* other = s.predicate(3);
  if (auto* vector = dyn_cast<FixedVectorType>(holds->getType()))
    other = s.b.CreateVectorSplat(vector->getNumElements(), other);
  return s.b.CreateBinOp(operation == "and"  ? Instruction::And
                         : operation == "or" ? Instruction::Or
                                             : Instruction::Xor,
                         holds, other);
}

void setPredicate(Statement& s) {
  Value* holds = compare(s, s.type());
  bool isPacked = holds->getType()->isVectorTy();
  Value* first = combined(s, isPacked ? s.b.CreateExtractElement(holds, uint64_t{0}) : holds);
  if (s.elements(0) == 2)
    s.out(combined(s, isPacked ? s.b.CreateExtractElement(holds, 1) : s.b.CreateNot(holds)), 1);
  s.out(first);
}

void set(Statement& s) {
  Value* holds = combined(s, compare(s, s.type(1)));
  Type* type = s.irType(s.type());
  if (holds->getType()->isVectorTy() && !type->isVectorTy())
    type = holds->getType()->getWithNewType(s.b.getInt16Ty());
  if (holds->getType()->isVectorTy() != type->isVectorTy()) s.refuse();
  s.out(s.b.CreateSelect(
      holds, type->isFPOrFPVectorTy() ? ConstantFP::get(type, 1) : Constant::getAllOnesValue(type),
      Constant::getNullValue(type)));
}

void selectBy(Statement& s, Value* condition) {
  Value *a = s.in(1), *b = s.in(2);
  s.out(s.b.CreateSelect(condition, a, b));
}

void testClass(Statement& s) {
  // Zeros count as normal.
  for (auto [name, classes] : {std::pair("finite", fcFinite),
                               {"infinite", fcInf},
                               {"number", ~fcNan},
                               {"notanumber", fcNan},
                               {"normal", fcNormal | fcZero},
                               {"subnormal", fcSubnormal}})
    if (s.has(name)) return s.out(s.b.createIsFPClass(s.in(1), classes));
  s.refuse();
}

} // namespace

void addComparisons(Translations& table) {
  table.add("setp", setPredicate);
  table.add("set", set);
  table.addFloat("testp", testClass);
  table.add("selp", [](Statement& s) { selectBy(s, s.predicate(3)); });
  table.add("slct", [](Statement& s) {
    Value *c = s.in(3, s.type(1)), *zero = Constant::getNullValue(c->getType());
    selectBy(s, c->getType()->isIntegerTy() ? s.b.CreateICmpSGE(c, zero)
                                            : s.b.CreateFCmpOGE(flushed(s, c), zero));
  });
}

} // namespace lanediff::inline_asm
