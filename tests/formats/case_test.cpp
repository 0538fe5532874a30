#include "core/binding.h"
#include "core/inferred_launch.h"
#include "core/random.h"
#include "formats/case_file.h"
#include "formats/header.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/Bitcode/BitcodeWriter.h>

using namespace llvm;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

namespace lanediff::test {
namespace {

std::string withHeader(StringRef json, StringRef parameters = "ptr %a") {
  std::string text;
  for (StringRef line : split(json, '\n')) text += "; LANEDIFF: " + line.str() + "\n";
  return text + "define ptx_kernel void @k(" + parameters.str() + ") {\n  ret void\n}\n";
}

Dispatch dispatchOf(StringRef text) {
  CaseFile input = caseOf(text);
  return unwrap(bind(*input.launch, *input.module->getFunction("k")));
}

Bytes bytesOf(const std::string& argument, StringRef parameter = "ptr %a") {
  return dispatchOf(withHeader(R"({"args": [)" + argument + "]}", parameter)).args[0].bytes;
}

TEST(Header, FillsBuffers) {
  EXPECT_THAT(bytesOf(R"({"type": "i16", "values": [1, -2, "0x8000"]})"),
              ElementsAre(1, 0, 0xfe, 0xff, 0, 0x80));
  EXPECT_THAT(bytesOf(R"({"type": "i8", "values": [255, 2], "count": 5})"),
              ElementsAre(255, 2, 255, 2, 255));
  EXPECT_THAT(bytesOf(R"({"type": "i8", "expect": [4, 5]})"), ElementsAre(0, 0));
  EXPECT_THAT(bytesOf(R"({"type": "f16", "values": [1, -2.5, "0x7e00"]})"),
              ElementsAre(0, 0x3c, 0, 0xc1, 0, 0x7e));
  EXPECT_THAT(bytesOf(R"({"type": "bf16", "values": [-0.0]})"), ElementsAre(0, 0x80));
  EXPECT_THAT(bytesOf(R"({"type": "f32", "values": [0.1]})"), ElementsAre(0xcd, 0xcc, 0xcc, 0x3d));
}

TEST(Header, SeededBuffersAreSplitMix64) {
  // The generator's published first output for seed 0 is 0xe220a8397b1dcdaf.
  EXPECT_THAT(bytesOf(R"({"type": "i32", "count": 2, "seed": 0})"),
              ElementsAre(0xaf, 0xcd, 0x1d, 0x7b, 0x39, 0xa8, 0x20, 0xe2));
}

TEST(Header, SeededFloatsAreModerate) {
  Bytes bytes = bytesOf(R"({"type": "f32", "count": 500, "seed": 1})");
  for (float value : ArrayRef(reinterpret_cast<const float*>(bytes.data()), 500)) {
    EXPECT_GE(std::abs(value), 1.0F / 16);
    EXPECT_LT(std::abs(value), 16.0F);
  }
}

TEST(Header, PassesValuesAsTheyLieInMemory) {
  EXPECT_THAT(bytesOf("-2", "i16 %a"), ElementsAre(0xfe, 0xff));
  EXPECT_THAT(bytesOf("-2", "i4 %a"), ElementsAre(0x0e));
  EXPECT_THAT(bytesOf(R"("0x3f800000")", "float %a"), ElementsAre(0, 0, 0x80, 0x3f));
  EXPECT_THAT(bytesOf("[1, -1, 3]", "<3 x i8> %a"), ElementsAre(1, 0xff, 3, 0));
  EXPECT_THAT(bytesOf("[1, 2]", "<2 x i4> %a"), ElementsAre(0x21));
  EXPECT_EQ(bytesOf(R"("0x80000000000000000000000000000001")", "i128 %a").back(), 0x80);
}

TEST(Header, NamesTheLineAndTheCause) {
  struct Row {
    const char *json, *line, *cause, *parameters = "ptr %a";
  };
  for (const Row& row : std::initializer_list<Row>{
           {"{\"grid\": [1],\n\"block\" [4]}", "2", "malformed launch"},
           {"{\"grid\": [1],\n\"args\": [", "2", "unexpected end"},
           {"[1]", "1", "must be a JSON object"},
           {"{\n\n\"blocks\": [4]}", "3", "unknown key \"blocks\""},
           {"{\"args\": [{\"type\": \"i8\",\n\"value\": [1]}]}", "2", "unknown key \"value\""},
           {"{\"grid\": [1],\n\"grid\": [2]}", "2", "given twice"},
           {R"({"format": 2, "future": 1})", "1", "format 2 is newer"},
           {"{\"grid\": [1],\n\"args\": []}", "2", "takes 1 argument, but the launch gives 0"},
           {R"({"kernel": "other"})", "1", "no kernel 'other'; the file has k"},
           {R"({"grid": [0]})", "1", "positive integer"},
           {R"({"grid": [1, 1, 1, 1]})", "1", "one to three"},
           {R"({"grid": [1025], "block": [1024]})", "1", "limit of 2^20"},
           {R"({"grid": [4294967296, 4294967296]})", "1", "limit of 2^20"},
           {R"({"block": [1025]})", "1", "limit of 1024"},
           {R"({"args": [{"type": "i64", "count": 33554433}]})", "1", "limit of 256 MiB"},
           {R"({"args": [{"type": "i64", "count": 2305843009213693952}]})", "1",
            "limit of 256 MiB"},
           {R"({"args": [[[[[[[[1]]]]]]]]})", "1", "limit of 8 deep"},
           {R"({"args": [{"type": "u8", "count": 1}]})", "1", "unknown type"},
           {R"({"args": [{"type": "i8"}]})", "1", "needs \"count\""},
           {"{\"args\": [{\"type\": \"i8\", \"values\": [1,\n256\n]}]}", "2",
            "256 does not fit i8"},
           {R"({"args": [{"type": "i8", "values": [1.5]}]})", "1", "integer or a hex string"},
           {R"({"args": [{"type": "f16", "values": [1e6]}]})", "1", "does not fit f16"},
           {R"({"args": [{"type": "i8", "values": [1, 2], "count": 1}]})", "1", "2 values"},
           {R"({"args": [{"type": "i8", "values": [1], "seed": 1}]})", "1", "not both"},
           {R"({"args": [{"type": "i8", "count": 2, "expect": [1]}]})", "1", "has 1 elements"},
           {"{\"args\": [\n7]}", "2", "(ptr %a): it takes a buffer"},
           {R"({"args": [16]})", "1", "16 does not fit 4 bits", "i4 %a"},
           {R"({"args": [[1]]})", "1", "array of 2", "<2 x i8> %a"},
           {R"({"args": [{"type": "i8", "count": 1}]})", "1", "takes an integer", "i32 %a"},
       }) {
    std::string error = errorOf(parseCase(withHeader(row.json, row.parameters), "f.ll"));
    EXPECT_THAT(error, StartsWith(std::string("f.ll:") + row.line + ": ")) << row.json;
    EXPECT_THAT(error, HasSubstr(row.cause));
  }
}

TEST(Header, ReadsBackWhatItPrints) {
  Random random(1);
  for (unsigned round = 0; round < 100; ++round) {
    Buffer buffer{ElementType(random.below(8)), 1 + random.below(60)};
    buffer.values.resize(buffer.size());
    random.fill(buffer.values);
    buffer.expect = buffer.values;
    Launch launch{
        "a \"k\"",
        {1 + random.below(4), 1, 2},
        {1 + random.below(64)},
        {buffer, Immediate{Immediate::Shape::Vector, {APInt(65, random.next()), -APInt(65, 3)}}}};
    std::string header = printHeader(launch);
    Launch again = unwrap(parseLaunch(unwrap(LocatedJson::parse(*extractHeader(header), "f"))));
    EXPECT_EQ(again.kernel, launch.kernel);
    EXPECT_EQ(again.grid, launch.grid);
    EXPECT_EQ(std::get<Buffer>(again.args[0]).values, buffer.values);
    EXPECT_EQ(printHeader(again), header);
  }
}

TEST(CaseFile, ReadsFilesAsEditorsSaveThem) {
  std::string clean = withHeader("{\"block\": [4],\n\"args\": [7]}", "i8 %a");
  for (const std::string& text : {join(split(clean, '\n'), "\r\n"), "\xef\xbb\xbf" + clean,
                                  "\n  ;" + clean.substr(2), StringRef(clean).rtrim().str()}) {
    Dispatch dispatch = dispatchOf(text);
    EXPECT_EQ(dispatch.block.x, 4U);
    EXPECT_THAT(dispatch.args[0].bytes, ElementsAre(7));
  }
  EXPECT_THAT(errorOf(parseCase(StringRef("\xff\xfe;\0", 4), "f.ll")), HasSubstr("UTF-16"));
}

TEST(CaseFile, ReadsOldSyntaxAndBitcode) {
  CaseFile old = caseOf(R"(
    define void @old(float* %p) { %v = load float, float* %p  ret void }
    define void @plain() { ret void }
    !nvvm.annotations = !{!0}
    !0 = !{void (float*)* @old, !"kernel", i32 1})");
  ASSERT_EQ(kernelsOf(*old.module).size(), 1U);
  std::string bitcode;
  raw_string_ostream out(bitcode);
  WriteBitcodeToFile(*old.module, out);
  EXPECT_EQ(kernelsOf(*caseOf(bitcode).module).front()->getName(), "old");
  EXPECT_THAT(errorOf(parseCase(bitcode.substr(0, 40), "f.bc")), HasSubstr("invalid bitcode"));
}

TEST(CaseFile, RefusesBadIR) {
  auto error = [](StringRef text) { return errorOf(parseCase(text, "f.ll")); };
  EXPECT_THAT(error("\ndefine ptx_kernel void @k() {\n  frob\n}"),
              StartsWith("f.ll:3: invalid IR"));
  EXPECT_THAT(error("define ptx_kernel void @k() {\n  %a = add i8 1, 1\n  %b = add i8 %c, 1\n"
                    "  %c = add i8 %a, 1\n  ret void\n}"),
              StartsWith("f.ll:4: invalid IR: Instruction does not dominate"));
  EXPECT_THAT(error(""), HasSubstr("nothing to check"));
  EXPECT_THAT(error("\ntarget triple = \"x86_64-linux\""), StartsWith("f.ll:2: the triple"));
}

TEST(InferredLaunch, HasThreadsOnlyWhereIdsAreRead) {
  CaseFile input = caseOf(R"(
    define ptx_kernel void @one(ptr %p, i32 %n, float %f) { ret void }
    define i32 @id() { %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()  ret i32 %t }
    define ptx_kernel void @many() { %t = call i32 @id()  ret void }
    define ptx_kernel void @bounded() "nvvm.maxntid"="8" { %t = call i32 @id()  ret void })");
  auto dispatch = [&](StringRef name) {
    const Function& kernel = *input.module->getFunction(name);
    return unwrap(bind(inferLaunch(kernel), kernel));
  };
  Dispatch one = dispatch("one");
  EXPECT_EQ(one.grid.volume() * one.block.volume(), 1U);
  EXPECT_EQ(one.args[0].bytes.size(), 4096U);
  EXPECT_THAT(one.args[1].bytes, ElementsAre(3, 0, 0, 0));
  EXPECT_THAT(one.args[2].bytes, ElementsAre(0, 0, 0xa0, 0x40));
  EXPECT_EQ(dispatch("many").block.x, 64U);
  EXPECT_EQ(dispatch("many").grid.x, 1U);
  EXPECT_EQ(dispatch("bounded").block.x, 8U);
}

TEST(Target, KnowsOnlyRealProcessors) {
  EXPECT_EQ(targetNamed("sm_90a").sm(), 90U);
  EXPECT_EQ(targetNamed("gfx950+gisel").name(), "gfx950+gisel");
  for (StringRef name : {"sm_91", "gfx1", "", "sm_90+gisel", "x86"})
    EXPECT_THAT(errorOf(Target::parse(name)), HasSubstr("unknown target"));
}

} // namespace
} // namespace lanediff::test
