// Threads that wait for each other, by LangRef's "Memory Model for Concurrent Operations".
#include "tests/oracles/reference/harness.h"

namespace lanediff::reference {
namespace {

using test::Ending;
using testing::ContainsRegex;

const std::string places = R"(
  %data = getelementptr i32, ptr %out, i32 1
  %flag = getelementptr i32, ptr %out, i32 2
  %other = getelementptr i32, ptr %out, i32 3
)";

/// Each piece is run by the threads for which `%who` is its index.
std::string byRole(const char* who, std::initializer_list<std::string> roles) {
  std::string cases, code;
  for (auto [index, role] : llvm::enumerate(roles)) {
    cases += llvm::formatv("i32 {0}, label %role{0} ", index);
    code += llvm::formatv("role{0}:\n{1}\nbr label %end\n", index, role);
  }
  return llvm::formatv("{0}switch i32 {1}, label %end [{2}]\n{3}end:", places, who, cases, code);
}

/// Spins until `read` gives something other than zero.
std::string until(const std::string& read, const char* name = "w") {
  return llvm::formatv("br label %{1}\n{1}: %{1}.seen = {0}\n%{1}.up = icmp ne i32 %{1}.seen, 0\n"
                       "br i1 %{1}.up, label %{1}.done, label %{1}\n{1}.done:\n",
                       read, name);
}

std::string raise(const std::string& how, const char* flag = "%flag") {
  return llvm::formatv("store atomic i32 1, ptr {1} {0}, align 4\n", how, flag);
}

std::string await(const std::string& how, const char* flag = "%flag", const char* name = "w") {
  return until(llvm::formatv("load atomic i32, ptr {1} {0}, align 4", how, flag), name);
}

const std::string send = "store i32 42, ptr %data\n";
const std::string receive = "%got = load i32, ptr %data\nstore i32 %got, ptr %out\n";

std::string firstWordOf(const Snippet& snippet) {
  return Interpreted(snippet, {.maxSteps = 1 << 22}).shown(0, 4);
}

struct Message {
  std::string release, acquire;
  /// A regular expression for what arrives.
  const char* result = "^0000002a$";
  Backend backend = Backend::NVPTX;
};

TEST(Synchronization, AMessageBetweenBlocksNeedsAReleaseAndAnAcquireThatReach) {
  const std::string device = R"(syncscope("device") )", block = R"(syncscope("block") )";
  for (const Message& row : std::initializer_list<Message>{
           {raise("release"), await("acquire")},
           {raise(device + "seq_cst"), await("seq_cst")},
           {"fence release\n" + raise("monotonic"), await("monotonic") + "fence acquire\n"},
           {raise("release"), await("monotonic") + "fence acq_rel\n"},
           {"%x = atomicrmw add ptr %flag, i32 1 release\n",
            until("atomicrmw or ptr %flag, i32 0 acquire")},
           {"call void @llvm.nvvm.membar.gl()\nstore volatile i32 1, ptr %flag\n",
            until("load volatile i32, ptr %flag") + "call void @llvm.nvvm.membar.gl()\n"},
           {raise(R"(syncscope("agent-one-as") release)"), await(R"(syncscope("one-as") acquire)"),
            "^0000002a$", Backend::AMDGPU},
           {raise("monotonic"), await("acquire"), "data race at offset 4"},
           {raise("release"), await("monotonic"), "data race at offset 4"},
           {raise("monotonic") + "fence release\n", await("acquire"), "data race"},
           {raise("release"), "fence acquire\n" + await("monotonic"), "data race"},
           {"fence " + block + "release\n" + raise("monotonic"), await("acquire"), "data race"},
           {raise(block + "release"), await("acquire"), "scopes do not include each other"},
       }) {
    // Whichever of them starts first.
    for (const char* who : {"%b", "%mirrored"})
      EXPECT_THAT(firstWordOf({.body = "%mirrored = xor i32 %b, 1" +
                                       byRole(who, {send + row.release, row.acquire + receive}),
                               .blocks = 2,
                               .backend = row.backend}),
                  ContainsRegex(row.result))
          << row.release << row.acquire;
  }
}

TEST(Synchronization, OneAddressSpaceOrdersOnlyItself) {
  auto through = [](const std::string& scope) {
    std::string how = "syncscope(\"" + scope + "\") ";
    return firstWordOf(
        {.body = "%near = addrspacecast ptr addrspace(3) @s to ptr\n"
                 "%party = call i32 @llvm.fshr.i32(i32 %t, i32 %t, i32 6)" +
                 byRole("%party", {"store i32 42, ptr %near\n" + raise(how + "release"),
                                   await(how + "acquire") +
                                       "%got = load i32, ptr %near\nstore i32 %got, ptr %out"}),
         .rest = "@s = addrspace(3) global i32 poison",
         .threads = 65,
         .backend = Backend::AMDGPU});
  };
  EXPECT_EQ(through("workgroup"), "0000002a");
  EXPECT_THAT(through("workgroup-one-as"), ContainsRegex("data race at offset 0 of @s"));
  EXPECT_THAT(through("wavefront"), ContainsRegex("scopes do not include each other"));
}

TEST(Synchronization, OrderGoesThroughAThirdThreadAndAlongAReleaseSequence) {
  auto chain = [](const std::string& middle, const std::string& last) {
    return firstWordOf(
        {.body = byRole("%b", {last + receive, middle, send + raise("release")}), .blocks = 3});
  };
  EXPECT_EQ(chain(await("acquire") + raise("release", "%other"), await("acquire", "%other", "v")),
            "0000002a");
  EXPECT_THAT(
      chain(await("monotonic") + raise("release", "%other"), await("acquire", "%other", "v")),
      ContainsRegex("data race"));

  std::string untilTwo = "br label %v\nv: %n = load atomic i32, ptr %flag monotonic, align 4\n"
                         "%two = icmp eq i32 %n, 2\nbr i1 %two, label %v.done, label %v\n"
                         "v.done: %again = load atomic i32, ptr %flag acquire, align 4\n";
  EXPECT_EQ(chain(await("monotonic") + "%x = atomicrmw add ptr %flag, i32 1 monotonic", untilTwo),
            "0000002a");
  EXPECT_THAT(
      chain(await("monotonic") + "store atomic i32 2, ptr %flag monotonic, align 4", untilTwo),
      ContainsRegex("data race"));
}

TEST(Synchronization, LocksAndSwapLoopsOfEveryWidthCountEachThread) {
  for (const char* type : {"i8", "i16", "i32", "i64", "i128"}) {
    std::string loop = llvm::formatv(R"(br label %retry
      retry: %old = phi {0} [0, %entry], [%found, %retry]
      %new = add {0} %old, 1
      %pair = cmpxchg weak ptr %out, {0} %old, {0} %new monotonic monotonic
      %found = extractvalue {{{0}, i1} %pair, 0
      %won = extractvalue {{{0}, i1} %pair, 1
      br i1 %won, label %done, label %retry
      done:)",
                                     type);
    EXPECT_EQ(firstWordOf({.body = loop, .threads = 40, .blocks = 2}), "00000050") << type;
  }

  std::string locked = places + R"(br label %take
    take: %was = atomicrmw xchg ptr %flag, i32 1 acquire
    %free = icmp eq i32 %was, 0
    br i1 %free, label %inside, label %take
    inside: %count = load i32, ptr %out
    %more = add i32 %count, 1
    store i32 %more, ptr %out
    store atomic i32 0, ptr %flag release, align 4)";
  EXPECT_EQ(firstWordOf({.body = locked, .threads = 5, .blocks = 3}), "0000000f");
  EXPECT_EQ(firstWordOf({.body = locked, .blocks = 3, .backend = Backend::AMDGPU}), "00000003");
  EXPECT_THAT(firstWordOf({.body = locked, .threads = 2, .backend = Backend::AMDGPU}),
              ContainsRegex("lanes of one wave"));
}

std::string counted(const char* kind, unsigned number, unsigned threads) {
  return llvm::formatv("call void @llvm.nvvm.barrier.cta.{0}.count(i32 {1}, i32 {2})\n", kind,
                       number, threads);
}

/// Thread 0 of a warp does `code`.
std::string inLeader(const std::string& code, const char* name) {
  return llvm::formatv("br i1 %leads, label %{1}, label %{1}.end\n{1}: {0}br label %{1}.end\n"
                       "{1}.end:\n",
                       code, name);
}

const std::string warps = "%warp = lshr i32 %t, 5\n%lane = and i32 %t, 31\n"
                          "%leads = icmp eq i32 %lane, 0";

TEST(Synchronization, ABarrierOrdersThoseThatTakePartInIt) {
  auto with = [](const std::string& first, const std::string& second, const std::string& third) {
    return firstWordOf({.body = warps + byRole("%warp", {inLeader(send, "s") + first,
                                                         second + inLeader(receive, "r"), third}),
                        .threads = 96});
  };
  EXPECT_EQ(with(counted("sync", 1, 64), counted("sync", 1, 64), ""), "0000002a");
  EXPECT_EQ(with(counted("arrive", 2, 64), counted("sync", 2, 64), ""), "0000002a");
  EXPECT_EQ(with(counted("arrive", 1, 64), counted("sync", 2, 64),
                 counted("sync", 1, 64) + counted("arrive", 2, 64)),
            "0000002a");
  EXPECT_THAT(with(counted("sync", 1, 64), "", counted("sync", 1, 64)), ContainsRegex("data race"));
  EXPECT_THAT(with(counted("sync", 1, 64), counted("arrive", 1, 64), ""),
              ContainsRegex("data race"));

  auto inWarp = [](unsigned first, unsigned second) {
    auto meet = [](unsigned members) {
      return llvm::formatv("call void @llvm.nvvm.bar.warp.sync(i32 {0})\n", members).str();
    };
    return firstWordOf(
        {.body = byRole("%t", {send + meet(first), meet(second) + receive}), .threads = 32});
  };
  EXPECT_EQ(inWarp(3, 3), "0000002a");
  EXPECT_THAT(inWarp(1, 2), ContainsRegex("data race"));
}

TEST(Synchronization, ADeadlockIsUndefinedAtOnce) {
  for (const Snippet& snippet : std::initializer_list<Snippet>{
           {.body = places + await("acquire"), .threads = 64, .blocks = 2},
           {.body = places + until("load volatile i32, ptr %flag")},
           {.body = byRole("%b", {await("acquire") + raise("release", "%other"),
                                  await("acquire", "%other", "v") + raise("release")}),
            .blocks = 2},
           {.body = warps + byRole("%warp", {counted("sync", 1, 64), counted("sync", 2, 64)}),
            .threads = 64},
       }) {
    Interpreted run(snippet, {.maxSteps = 1 << 20});
    EXPECT_EQ(test::endingOf(run.result), Ending::Undefined) << snippet.body;
    EXPECT_THAT(test::detailOf(run.result), ContainsRegex("^deadlock")) << snippet.body;
  }
}

} // namespace
} // namespace lanediff::reference
