// The decoded reads and writes of compiled kernels, against execution and against LLVM's tables.
#include "core/processor.h"
#include "executors/amdgpu/decoding.h"
#include "executors/amdgpu/disassembler.h"
#include "tests/executors/amdgpu/audit.h"
#include "tests/executors/effects.h"
#include "tests/executors/generated.h"

namespace lanediff::amdgpu::testing {
namespace {

using decoded::File;

/// LLVM knows no bits, and names all of VCC. It also has EXEC, MODE and M0 read wherever that is
/// convenient, so those are left out.
std::vector<std::string> wholeRegisters(llvm::ArrayRef<decoded::Registers> list) {
  std::vector<decoded::Registers> whole;
  for (const decoded::Registers& registers : list) {
    if (registers.file == File::Vcc)
      whole.push_back({File::Vcc});
    else if (!llvm::is_contained({File::Exec, File::Mode, File::M0}, registers.file))
      whole.push_back({registers.file, registers.first, registers.count});
  }
  std::string words = test::wordsFor(whole);
  llvm::SmallVector<llvm::StringRef> each;
  llvm::SplitString(words, each);
  return {each.begin(), each.end()};
}

void compareWithLlvm(llvm::StringRef code, const Target& target, std::set<std::string>& seen) {
  std::vector<FunctionBytes> sources = cantFail(functionsIn(code));
  decoded::Functions functions = decode(code, target);
  for (auto [source, function] : llvm::zip_equal(sources, std::get<0>(functions))) {
    for (const decoded::Instruction& instruction : function.instructions) {
      if (!instruction.isModelled || !seen.insert(instruction.opcode).second) continue;
      const decoded::Effects& ours = instruction.effects;
      decoded::Effects theirs = describedByLlvm(
          target, source.bytes.drop_front(*instruction.position.offset - source.address));
      const std::string& text = instruction.position.instruction;
      // For LLVM it writes all of its operand, of which only the first half changes.
      if (instruction.mnemonic.starts_with("buffer_atomic_cmpswap")) continue;
      EXPECT_EQ(wholeRegisters(ours.writes), wholeRegisters(theirs.writes)) << text;
      // These change one bit of their destination, which LLVM's tables do not have them read.
      if (instruction.mnemonic.starts_with("s_bitset")) continue;
      // For LLVM, a write to half a register reads it, and so does a use of half a pair.
      EXPECT_THAT(wholeRegisters(ours.reads), ::testing::IsSubsetOf(wholeRegisters(theirs.reads)))
          << text;
    }
  }
}

TEST(AmdgpuDecoding, GeneratedKernelsTouchOnlyWhatIsListed) {
  for (const std::string& processor : oneOfEachFamily()) {
    std::set<std::string> seen;
    test::forEachGenerated(processor, 40, [&](llvm::StringRef code, const Dispatch& dispatch) {
      emulateAudited(code, dispatch, {.maxSteps = 10'000});
      compareWithLlvm(code, cantFail(Target::parse(processor)), seen);
    });
  }
}

} // namespace
} // namespace lanediff::amdgpu::testing
