// Resident llc and opt against spawned ones.
#include "compilers/compiler.h"
#include "compilers/retarget.h"
#include "compilers/toolchain.h"
#include "core/case.h"
#include "formats/files.h"
#include "formats/ir_reader.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

using namespace llvm;

namespace lanediff::test {
namespace {

using process::Start;

std::string corpusKernel(const std::string& name, const Target& target) {
  LLVMContext context;
  std::unique_ptr<Module> module = unwrap(
      parseModule(unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/" + name + ".ll")), name, context));
  return printModule(*unwrap(retarget(*kernelsOf(*module).front(), target)));
}

class ResidentLlvm : public testing::TestWithParam<const char*> {};

TEST_P(ResidentLlvm, GivesTheSameBytesWhateverCameBefore) {
  if (!sys::fs::exists(GetParam() + Twine("/llc"))) GTEST_SKIP() << GetParam() << " has no llc";
  Toolchain llvm = unwrap(toolchainAt(GetParam()));
  Compiler compiler;
  unsigned resident = 0;
  for (const Target& target : compilableBy(llvm, Target::defaults()))
    for (const char* name : {"nvptx/fptoui-to-i1", "nvptx/double-compare-ignores-flush"})
      for (const Configuration& configuration :
           {Configuration{target, CodeGenOptLevel::Default, "default<O2>",
                          llvm.with({"-opt-bisect-limit=0"})},
            {target, CodeGenOptLevel::Default, "default<O2>", llvm},
            {target, CodeGenOptLevel::None, "none", llvm}}) {
        std::string ir = corpusKernel(name, target);
        Compilation kept = unwrap(compiler.compile(ir, configuration));
        Compilation alone =
            unwrap(compiler.compile(ir, configuration, std::nullopt, std::nullopt, Start::Spawned));
        ASSERT_EQ(endingOf(kept), Ending::Finished) << detailOf(kept);
        EXPECT_EQ(kept.code.bytes, alone.code.bytes) << name << " " << configuration.name();
        EXPECT_EQ(kept.optionalPasses, alone.optionalPasses);
        EXPECT_EQ(alone.start, Start::Spawned);
        resident += kept.start == Start::Resident;
      }
  EXPECT_GE(resident, 5U);
}

INSTANTIATE_TEST_SUITE_P(Installed, ResidentLlvm,
                         testing::Values(LANEDIFF_LLVM_BINDIR, "/usr/lib/llvm-16/bin",
                                         "/usr/lib/llvm-19/bin"));

} // namespace
} // namespace lanediff::test
