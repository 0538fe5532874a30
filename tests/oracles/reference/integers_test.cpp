// Expected values are LangRef's examples and rules, or come from LLVM's constant folder.

#include "core/random.h"
#include "tests/oracles/reference/harness.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

TEST(Integers, FailedFlagsGivePoison) {
  expectValues({
      {"add nsw i8 127, 1", "i8", "poison"},
      {"add nuw i8 127, 1", "i8", "80"},
      {"add nuw i8 255, 1", "i8", "poison"},
      {"add nsw i8 -1, 1", "i8", "00"},
      {"sub nuw i8 0, 1", "i8", "poison"},
      {"sub nsw i8 0, -128", "i8", "poison"},
      {"sub nsw i8 -1, -128", "i8", "7f"},
      {"mul nsw i8 -128, -1", "i8", "poison"},
      {"mul nsw i8 -64, 2", "i8", "80"},
      {"mul nuw i64 4294967296, 4294967296", "i64", "poison"},
      {"mul nuw i128 4294967296, 4294967296", "i128", "00000000000000010000000000000000"},
      {"shl i32 1, 32", "i32", "poison"},
      {"shl i128 1, 18446744073709551616", "i128", "poison"},
      {"shl nuw i8 -128, 1", "i8", "poison"},
      {"shl nsw i8 64, 1", "i8", "poison"},
      {"shl nsw i8 -64, 1", "i8", "80"},
      {"lshr exact i8 5, 1", "i8", "poison"},
      {"ashr exact i8 -4, 2", "i8", "ff"},
      {"udiv exact i8 7, 2", "i8", "poison"},
      {"sdiv exact i8 -6, 2", "i8", "fd"},
      {"or disjoint i8 3, 1", "i8", "poison"},
      {"or disjoint i8 2, 1", "i8", "03"},
      {"zext nneg i8 -1 to i16", "i16", "poison"},
      {"trunc nuw i16 256 to i8", "i8", "poison"},
      {"trunc nsw i16 128 to i8", "i8", "poison"},
      {"trunc nsw i16 -128 to i8", "i8", "80"},
      {"icmp samesign ult i8 1, -1", "i1", "poison"},
      {"call i8 @llvm.ctlz.i8(i8 0, i1 true)", "i8", "poison"},
      {"call i8 @llvm.cttz.i8(i8 0, i1 false)", "i8", "08"},
      {"call i8 @llvm.abs.i8(i8 -128, i1 true)", "i8", "poison"},
      {"call i8 @llvm.abs.i8(i8 -128, i1 false)", "i8", "80"},
      {"call i8 @llvm.ushl.sat.i8(i8 1, i8 8)", "i8", "poison"},
      {"load i32, ptr %in, !range !0", "i32", "poison", "!0 = !{i32 2, i32 9}"},
      {"load i32, ptr %in, !range !0", "i32", "00000001", "!0 = !{i32 -5, i32 0, i32 1, i32 2}"},
      {"call range(i8 0, 3) i8 @llvm.ctpop.i8(i8 7)", "i8", "poison"},
  });
}

TEST(Integers, PoisonSpreadsAsLangRefSays) {
  expectValues({
      {"and i8 poison, 0", "i8", "poison"},
      {"udiv i8 poison, 1", "i8", "poison"},
      {"select i1 true, i8 1, i8 poison", "i8", "01"},
      {"select i1 poison, i8 1, i8 1", "i8", "poison"},
      {"%v = add nuw <2 x i8> <i8 -1, i8 1>, splat (i8 1)\n"
       "%r = extractelement <2 x i8> %v, i32 1",
       "i8", "02"},
      {"bitcast <2 x i8> <i8 1, i8 poison> to i16", "i16", "poison"},
      {"%v = bitcast <4 x i8> <i8 1, i8 2, i8 poison, i8 4> to <2 x i16>\n"
       "%r = extractelement <2 x i16> %v, i32 0",
       "i16", "0201"},
      {"%v = bitcast <2 x i64> <i64 1, i64 poison> to i128\n%r = trunc i128 %v to i8", "i8",
       "poison"},
      {"extractelement <2 x i8> zeroinitializer, i32 2", "i8", "poison"},
      {"insertelement <2 x i8> zeroinitializer, i8 1, i32 2", "<2 x i8>", "poison"},
      {"shufflevector <2 x i8> zeroinitializer, <2 x i8> zeroinitializer, <1 x i32> poison",
       "<1 x i8>", "poison"},
      {"call i8 @llvm.vector.reduce.and.v2i8(<2 x i8> <i8 0, i8 poison>)", "i8", "poison"},
      {"store i8 poison, ptr %in\n%r = load i32, ptr %in", "i32", "poison"},
  });
}

TEST(Integers, UnspecifiedBitsAreTracked) {
  expectValues({
      {"freeze i8 poison", "i8", "??"},
      {"freeze i8 5", "i8", "05"},
      {"and i8 undef, 15", "i8", "0?"},
      {"or i8 undef, 15", "i8", "?f"},
      {"xor i8 undef, 15", "i8", "??"},
      {"shl i8 undef, 4", "i8", "?0"},
      {"lshr i8 undef, 4", "i8", "0?"},
      {"ashr i8 undef, 4", "i8", "??"},
      {"zext i8 undef to i16", "i16", "00??"},
      {"sext i8 undef to i16", "i16", "????"},
      {"%u = shl i8 undef, 4\n%r = add i8 %u, 19", "i8", "?3"},
      {"%u = zext i8 undef to i16\n%r = call i16 @llvm.bswap.i16(i16 %u)", "i16", "??00"},
      {"%u = zext i8 undef to i128\n%r = shl i128 %u, 60", "i128",
       "000000000000000??000000000000000"},
      {"bitcast <2 x i8> <i8 1, i8 undef> to i16", "i16", "??01"},
      {"select i1 undef, i8 18, i8 19", "i8", "0x12 or 0x13"},
      {"%u = or i8 undef, 1\n%c = icmp eq i8 %u, 0\n%r = zext i1 %c to i8", "i8", "00"},
      // These may be poison, which no mask removes.
      {"%u = add nsw i8 undef, 1\n%r = and i8 %u, 0", "i8", "??"},
      {"%u = shl i8 1, undef\n%r = and i8 %u, 0", "i8", "??"},
  });
}

TEST(Integers, VectorsAndAggregatesKeepTheirOrder) {
  expectValues({
      {"bitcast <4 x i4> <i4 1, i4 2, i4 3, i4 5> to i16", "i16", "5321"},
      {"%v = bitcast i24 u0xabcdef to <2 x i12>\n%e = extractelement <2 x i12> %v, i32 1\n"
       "%r = zext i12 %e to i16",
       "i16", "0abc"},
      {"%i = load i32, ptr %in\n%r = insertelement <3 x i8> zeroinitializer, i8 7, i32 %i",
       "<3 x i8>", "000700"},
      {"shufflevector <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <3 x i32> <i32 3, i32 0, i32 "
       "2>",
       "<3 x i8>", "030104"},
      {"select <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>",
       "<2 x i8>", "0401"},
      {"insertvalue {i8, [2 x i16]} zeroinitializer, i16 7, 1, 1", "{i8, [2 x i16]}",
       "00070000??00"},
      {"extractvalue {i72, {i8, i8}} {i72 1, {i8, i8} {i8 2, i8 3}}, 1, 1", "i8", "03"},
      {"call i8 @llvm.vector.reduce.smin.v3i8(<3 x i8> <i8 1, i8 -2, i8 3>)", "i8", "fe"},
      {"call i8 @llvm.vector.reduce.mul.v3i8(<3 x i8> <i8 2, i8 3, i8 7>)", "i8", "2a"},
  });
}

APInt edgeValue(Random& random, unsigned width) {
  APInt bit = APInt::getOneBitSet(width, random.below(2) ? width - 1 : random.below(width));
  switch (random.below(6)) {
  case 0: return bit;
  case 1: return bit - 1;
  case 2: return -bit;
  case 3: return APInt(width, random.below(width));
  case 4: return APInt::getAllOnes(width);
  default: return APInt(256, {random.next(), random.next(), random.next()}).trunc(width);
  }
}

TEST(Integers, AgreeWithTheConstantFolder) {
  // {0} is the type, and {1} to {3} are values.
  std::vector<std::string> forms{"call {0} @llvm.ctpop({0} {1})",
                                 "call {0} @llvm.bitreverse({0} {1})",
                                 "call {0} @llvm.ctlz({0} {1}, i1 false)",
                                 "call {0} @llvm.cttz({0} {1}, i1 false)",
                                 "call {0} @llvm.abs({0} {1}, i1 false)",
                                 "call i2 @llvm.scmp({0} {1}, {0} {2})",
                                 "call i72 @llvm.ucmp({0} {1}, {0} {2})",
                                 "sext {0} {1} to i200",
                                 "call {0} @llvm.fshl({0} {1}, {0} {2}, {0} {3})",
                                 "call {0} @llvm.fshr({0} {1}, {0} {2}, {0} {3})"};
  for (std::string name : {"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr",
                           "ashr", "icmp eq", "icmp ule", "icmp ugt", "icmp slt", "icmp sge"})
    forms.push_back(name + " {0} {1}, {2}");
  for (std::string name :
       {"umin", "umax", "smin", "smax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"})
    forms.push_back("call {0} @llvm." + name + "({0} {1}, {0} {2})");
  for (std::string name : {"uadd", "sadd", "usub", "ssub", "umul", "smul"})
    forms.push_back("call {{{0}, i1} @llvm." + name + ".with.overflow({0} {1}, {0} {2})");

  Random random(1);
  unsigned checked = 0;
  for (const std::string& form : forms)
    for (unsigned width : {1, 4, 8, 24, 32, 33, 64, 68, 128})
      for (unsigned round = 0; round < 8; ++round) {
        auto value = [&] { return toString(edgeValue(random, width), 10, /*Signed=*/true); };
        // The folder takes any i1 divisor for 1, though -1 / -1 overflows.
        if (width == 1 && (form.starts_with("sdiv") || form.starts_with("srem"))) continue;
        checked +=
            checkAgainstFolder(formatv(/*Validate=*/false, form.c_str(),
                                       "i" + std::to_string(width), value(), value(), value()));
      }
  EXPECT_GT(checked, 2000U);
}

TEST(Integers, TalliesCountEachFlagOnItsOwn) {
  Interpreted run(Snippet{.body = "%n = trunc i32 %t to i8\n%x = add nuw i8 %n, -3\n"
                                  "%y = sub nuw i8 %x, 1",
                          .threads = 8},
                  {.tallyFlags = true});
  std::map<std::string, std::pair<uint64_t, uint64_t>> tallies;
  for (const auto& [instruction, tally] : run.result.flagTallies)
    tallies[instruction->getName().str()] = {tally.evaluated, tally.failed};
  EXPECT_EQ(tallies["x"], std::pair(8UL, 5UL));
  EXPECT_EQ(tallies["y"], std::pair(8UL, 1UL));
}

} // namespace
} // namespace lanediff::reference
