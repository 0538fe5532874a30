#include "tests/executors/ptx/audit.h"

#include "executors/ptx/decoding.h"
#include "executors/ptx/machine/step.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

namespace lanediff::ptx {
namespace {

std::set<u32> placesOf(llvm::ArrayRef<decoded::Registers> list) {
  std::set<u32> places;
  for (const decoded::Registers& registers : list) {
    if (registers.file == decoded::File::Virtual) places.insert(registers.first);
    if (registers.file == decoded::File::Carry) places.insert(Carry);
  }
  return places;
}

class Auditor {
public:
  void operator()(Step& step) {
    decoded::Effects effects = effectsOf(step.instruction, step.frame.function);
    std::set<u32> reads = placesOf(effects.reads), writes = placesOf(effects.writes);
    reads.insert({ParamBase, LocalBase, EntryStack});
    std::vector<Row>& registers = step.frame.registers;
    while (noise.size() < registers.size())
      random.fill({reinterpret_cast<u8*>(noise.emplace_back().data()), sizeof(Row)});

    saved = registers;
    std::copy_n(noise.begin(), registers.size(), registers.begin());
    for (u32 place : reads) registers[place] = saved[place];
    expected = registers;
    step.execute();

    // A register that is said to be written keeps its noise if it was not.
    writes.insert(Sink);
    for (u32 place : writes)
      for (unsigned lane : step.lanes())
        saved[place][lane] = expected[place][lane] = registers[place][lane];
    if (std::memcmp(registers.data(), expected.data(), registers.size() * sizeof(Row)) != 0)
      complaints.insert(step.instruction.text.str());
    registers = saved;
  }

  /// The instructions that wrote what they should not.
  std::set<std::string> complaints;

private:
  Random random{1};
  std::vector<Row> noise, saved, expected;
};

} // namespace

Execution emulateAudited(llvm::StringRef text, const Dispatch& dispatch,
                         const RunOptions& options) {
  Execution plain = emulate(text, dispatch, options);
  if (plain.failure) return plain;
  Auditor auditor;
  Execution audited = emulate(text, dispatch, options, auditor);
  EXPECT_THAT(auditor.complaints, testing::IsEmpty());
  EXPECT_EQ(test::detailOf(audited), "");
  EXPECT_TRUE(audited.buffers == plain.buffers)
      << "a read is not listed, or a listed write is not made";
  return plain;
}

} // namespace lanediff::ptx
