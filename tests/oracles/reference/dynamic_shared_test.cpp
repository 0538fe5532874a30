// `extern __shared__` arrays, whose size is the launch's.
#include "tests/oracles/reference/harness.h"

namespace lanediff::reference {
namespace {

using testing::HasSubstr;

const std::string arrays = "@bytes = external addrspace(3) global [0 x i8]\n"
                           "@words = external addrspace(3) global [0 x i32], align 16\n"
                           "@fixed = addrspace(3) global [20000 x i8] undef\n";

std::string withShared(const std::string& body, std::optional<uint32_t> shared) {
  Interpreted run(Snippet{body + "\nstore i32 %r, ptr %out", arrays});
  Launch launch = *run.source.launch;
  launch.shared = shared;
  run.result = interpret(run.kernel, orThrow(bind(launch, run.kernel)));
  return run.shown(0, 4);
}

TEST(DynamicShared, AllArraysAreOneObjectOfTheLaunchsSize) {
  const std::string aliasing =
      "store i32 7, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @bytes, i32 8)\n"
      "%r = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @words, i32 2)";
  EXPECT_EQ(withShared(aliasing, std::nullopt), "00000007");
  EXPECT_EQ(withShared(aliasing, 12), "00000007");
  EXPECT_THAT(withShared(aliasing, 11), HasSubstr("out of bounds (the size is 11)"));
  EXPECT_THAT(withShared(aliasing, 0), HasSubstr("out of bounds"));
  EXPECT_EQ(withShared("%r = load i32, ptr addrspace(3) @words", 4), "????????");
}

TEST(DynamicShared, HasTheLargestAlignmentThatTheKernelReaches) {
  const std::string address = "%r = ptrtoint ptr addrspace(3) @bytes to i32";
  EXPECT_EQ(withShared(address, 4), "????????");
  EXPECT_EQ(withShared(address + "\nstore i8 0, ptr addrspace(3) @words", 4), "???????0");
}

TEST(DynamicShared, ItsDefaultSizeLeavesRoomForTheOtherVariables) {
  const std::string size = "%r = call i32 @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()";
  const std::string dynamic = "\nstore i8 0, ptr addrspace(3) @bytes";
  EXPECT_EQ(withShared(size, std::nullopt), "00000000");
  EXPECT_EQ(withShared(size, 0x40), "00000040");
  EXPECT_EQ(withShared(size + dynamic, std::nullopt), "00008000");
  EXPECT_EQ(withShared(size + dynamic + "\nstore i8 0, ptr addrspace(3) @fixed", std::nullopt),
            "00007000");
}

} // namespace
} // namespace lanediff::reference
