#include "oracles/comparison.h"
#include "tests/oracles/reference/harness.h"
#include "tests/support/failures.h"

#include <cstring>

namespace lanediff {
namespace {

using reference::barrier;
using reference::Interpreted;
using reference::Snippet;
using Words = std::vector<uint32_t>;

/// Compares with buffers that start with the given words, and are otherwise as they were.
Comparison compareWith(const Snippet& snippet, const Words& out, const Words& in = {}) {
  Interpreted run(snippet);
  EXPECT_EQ(test::detailOf(run.result), "");
  std::vector<Bytes> buffers;
  for (auto [argument, words] : llvm::zip(run.source.launch->args, std::array{in, out})) {
    buffers.push_back(std::get<Buffer>(argument).initialContents());
    llvm::copy(llvm::ArrayRef(reinterpret_cast<const uint8_t*>(words.data()), words.size() * 4),
               buffers.back().begin());
  }
  return compare(run.result.expectation, buffers, run.kernel, *run.source.launch);
}

std::string messageOf(const Comparison& comparison) {
  return comparison.mismatch ? reports::describe(*comparison.mismatch) : "";
}

TEST(Comparison, Messages) {
  const Snippet ids{"store i32 %t, ptr %mine", "", 4};
  const Snippet masked{"%x = and i32 undef, 255\nstore i32 %x, ptr %out"};
  const Snippet nan{"%x = fdiv float 0.0, 0.0\nstore float %x, ptr %out"};
  const Snippet zeros{"%x = fadd nsz float 0.0, 0.0\nstore float %x, ptr %out"};
  const Snippet third{"%x = fdiv float 1.0, 3.0, !fpmath !{float 2.5}\nstore float %x, ptr %out"};
  for (const auto& [snippet, out, message] : std::vector<std::tuple<Snippet, Words, std::string>>{
           {ids, {0, 1, 2, 3}, ""},
           {ids, {0, 1, 7, 3}, "%out[2], written by thread 2: expected 0x00000002, got 0x00000007"},
           {ids,
            {0, 0x01010100, 0, 0},
            "%out[1], written by thread 1: expected 0x00000001, got 0x01010100; 2 more elements "
            "differ"},
           {ids,
            {0, 1, 2, 3, 4},
            "%out[4], written by no thread: expected 0x00000000, got 0x00000004"},
           {{"store i32 poison, ptr %out"}, {9}, ""},
           {masked, {0x55}, ""},
           {masked,
            {0x155},
            "%out[0], written by thread 0: expected 0x00000000 under the mask 0xffffff00, got "
            "0x00000155"},
           {nan, {0xffc12345}, ""},
           {nan, {0x7f800000}, "%out[0], written by thread 0: expected a NaN, got 0x7f800000"},
           {zeros, {0x80000000}, ""},
           {zeros, {1}, "%out[0], written by thread 0: expected 0x0 or 0x80000000, got 0x00000001"},
           {third, {0x3eaaaaa9}, ""},
           {third,
            {0x3eaaaaaf},
            "%out[0], written by thread 0: expected 0x3eaaaaab within 3.0 ULPs, got 0x3eaaaaaf"},
       })
    EXPECT_EQ(messageOf(compareWith(snippet, out)), message) << snippet.body;
}

TEST(Comparison, CountsWrittenAndComparedBits) {
  Comparison comparison =
      compareWith({"%x = and i32 undef, 7\nstore i32 %x, ptr %mine", "", 3}, {});
  EXPECT_EQ(comparison.writtenBits, 96U);
  EXPECT_EQ(comparison.comparedBits, 87U);
}

TEST(Comparison, HoldsExpectsAgainstTheReference) {
  Interpreted run(Snippet{"store i32 5, ptr %out"});
  Launch launch = *run.source.launch;
  EXPECT_FALSE(compareExpects(run.result.expectation, run.kernel, launch));
  Bytes& expect = std::get<Buffer>(launch.args[1]).expect.emplace(256);
  EXPECT_EQ(compareExpects(run.result.expectation, run.kernel, launch).value().argument, 1U);
  expect[0] = 5;
  EXPECT_FALSE(compareExpects(run.result.expectation, run.kernel, launch));
}

TEST(Comparison, AnExpectBindsWhereTheReferenceIsLenient) {
  const std::string exp = "%e = call float @llvm.exp(float 0.0)\n";
  for (const std::string& code :
       {std::string("%r = freeze float poison"), exp + "%r = fadd float %e, 0.0",
        exp + "%r = bitcast float %e to float"}) {
    Interpreted run(Snippet{code + "\nstore float %r, ptr %out"});
    Launch launch = *run.source.launch;
    auto& out = std::get<Buffer>(launch.args[1]);
    auto holding = [](uint32_t word) {
      Bytes bytes(256);
      std::memcpy(bytes.data(), &word, 4);
      return bytes;
    };
    auto given = [&](uint32_t word) {
      return compare(run.result.expectation,
                     {std::get<Buffer>(launch.args[0]).initialContents(), holding(word)},
                     run.kernel, launch);
    };
    out.expect = holding(0x3f800000);
    EXPECT_EQ(messageOf(given(0x3f800001)),
              "%out[0], written by thread 0: expected 0x3f800000, got 0x3f800001");
    Comparison right = given(0x3f800000);
    EXPECT_FALSE(right.mismatch || right.lostTrack) << code;
    EXPECT_EQ(right.comparedBits, right.writtenBits);
    EXPECT_FALSE(isFullySpecified(run.result.expectation.buffers[1]));
    if (code.starts_with(exp)) continue;

    out.expect = holding(0x7fc00000);
    EXPECT_TRUE(given(0xffc00001).mismatch);
    out.type = ElementType::F32;
    EXPECT_FALSE(given(0xffc00001).mismatch);
  }
}

/// Three threads apply `operation` to `%in[0]`, which starts at 1. `%v` is 10, 20 or 30.
Snippet contest(const std::string& operation, const char* use = "store i32 %old, ptr %mine") {
  return {"%n = add i32 %t, 1\n%v = mul i32 %n, 10\n" + operation + "\n" + use, "", 3};
}

TEST(SerialOrder, AcceptsExactlyTheOutcomesOfSomeOrder) {
  const std::string add = "%old = atomicrmw add ptr %in, i32 %v monotonic";
  const std::string exchange = "%old = atomicrmw xchg ptr %in, i32 %v monotonic";
  const std::string claim = "%pair = cmpxchg ptr %in, i32 1, i32 %v monotonic monotonic\n"
                            "%old = extractvalue {i32, i1} %pair, 0";
  struct Row {
    Snippet snippet;
    Words returned;
    uint32_t last;
    bool legal;
  };
  for (const Row& outcome : std::vector<Row>{
           {contest(add), {1, 11, 31}, 61, true},
           {contest(add), {51, 31, 1}, 61, true},
           {contest(add), {1, 1, 1}, 61, false},
           {contest(add), {11, 31, 61}, 61, false},
           {contest(add), {1, 11, 31}, 31, false},
           {contest(add, ""), {}, 61, true},
           {contest(add, ""), {}, 60, false},
           {contest(exchange), {30, 1, 20}, 10, true},
           {contest(exchange), {30, 1, 20}, 30, false},
           // Threads 1 and 2 each claim to have come after the other.
           {contest(exchange), {1, 30, 20}, 10, false},
           {contest(exchange, ""), {}, 20, true},
           {contest(exchange, ""), {}, 21, false},
           {contest(claim), {20, 1, 20}, 20, true},
           {contest(claim), {1, 1, 10}, 10, false},
           {contest(add, "%x = xor i32 %old, 1\nstore i32 %x, ptr %mine"), {7, 7, 7}, 61, true},
       }) {
    Comparison comparison = compareWith(outcome.snippet, outcome.returned, {outcome.last});
    EXPECT_EQ(!comparison.mismatch, outcome.legal)
        << outcome.snippet.body << testing::PrintToString(outcome.returned) << outcome.last;
  }
  Comparison comparison = compareWith(contest(exchange), {1, 10, 20}, {30});
  EXPECT_EQ(comparison.comparedBits, 128U);
  EXPECT_THAT(messageOf(compareWith(contest(add), {1, 11, 32}, {61})),
              testing::StartsWith("%out[2], written by thread 2: expected a value that a serial"));
}

TEST(SerialOrder, ALocationThatNothingChangesReturnsItsInitialValue) {
  const Snippet snippet = contest("%unused = atomicrmw umin ptr %in, i32 5 monotonic\n"
                                  "%old = atomicrmw umin ptr %in, i32 %v monotonic");
  EXPECT_EQ(messageOf(compareWith(snippet, {1, 1, 1})), "");
  EXPECT_NE(messageOf(compareWith(snippet, {1, 5, 1})), "");
}

TEST(SerialOrder, ALoadMaySeeALaterThreadsWrite) {
  const Snippet snippet{R"(%seen = load atomic i32, ptr %in monotonic, align 4
  store i32 %seen, ptr %mine
  %second = icmp eq i32 %t, 1
  br i1 %second, label %write, label %done
write:
  store atomic i32 9, ptr %in monotonic, align 4
  br label %done
done:)",
                        "", 2};
  EXPECT_EQ(messageOf(compareWith(snippet, {9, 1}, {9})), "");
  EXPECT_EQ(messageOf(compareWith(snippet, {1, 1}, {9})), "");
  EXPECT_NE(messageOf(compareWith(snippet, {5, 1}, {9})), "");
}

TEST(SerialOrder, SharedMemoryHasOneContestPerBlock) {
  const Snippet snippet{R"(%first = icmp eq i32 %t, 0
  br i1 %first, label %set, label %go
set:
  store i32 7, ptr addrspace(3) @s
  br label %go
go:)" + barrier + R"(%old = atomicrmw xchg ptr addrspace(3) @s, i32 %t syncscope("block") monotonic
  %slot = getelementptr [3 x i32], ptr %mine, i32 %b
  store i32 %old, ptr %slot)" +
                            barrier + R"(br i1 %first, label %copy, label %done
copy:
  %last = load i32, ptr addrspace(3) @s
  %end = getelementptr i32, ptr %slot, i32 2
  store i32 %last, ptr %end
  br label %done
done:)",
                        "@s = addrspace(3) global i32 undef", 2, 2};
  EXPECT_EQ(messageOf(compareWith(snippet, {7, 0, 1, 1, 7, 0})), "");
  EXPECT_NE(messageOf(compareWith(snippet, {7, 0, 1, 1, 7, 1})), "");
}

TEST(SerialOrder, FloatSumsAreExactOrBounded) {
  auto sum = [](const char* term) {
    return Snippet{llvm::formatv("%n = uitofp i32 %t to float\n%v = fmul float %n, {0}\n"
                                 "%old = atomicrmw fadd ptr %out, float %v monotonic",
                                 term),
                   "", 4};
  };
  EXPECT_EQ(messageOf(compareWith(sum("0.5"), {0x40400000})), "");
  EXPECT_NE(messageOf(compareWith(sum("0.5"), {0x40400001})), "");
  EXPECT_EQ(messageOf(compareWith(sum("0x3FB99999A0000000"), {0x3f19999b})), "");
  EXPECT_NE(messageOf(compareWith(sum("0x3FB99999A0000000"), {0x3f199a00})), "");
}

} // namespace
} // namespace lanediff
