// The rules of device memory: bounds, widening, stale reads and the placement of buffers.
#include "executors/emulation/global_memory.h"
#include "executors/emulation/trap.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

namespace lanediff::emulation {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Ne;

/// The message of the fault that the access causes, or nothing.
template <class Access> std::string faultOf(Access access) {
  try {
    access();
  } catch (const Trap& trap) {
    return test::detailOf(Execution{trap.failure});
  }
  return "";
}

TEST(Region, ReadsOverrunOnlyInsideAnAlignedBlockWithAValidByte) {
  struct Row {
    uint64_t offset, count;
    bool legal;
  };
  Random garbage(1);
  Region region("r", 6, garbage);
  for (Row row : {Row{2, 4, true}, Row{4, 4, true}, Row{0, 16, true}, Row{0, 12, true},
                  Row{3, 4, false}, Row{6, 2, false}, Row{8, 4, false}, Row{-4ULL, 4, false}}) {
    Bytes out(row.count);
    EXPECT_EQ(faultOf([&] { region.read(row.offset, out); }).empty(), row.legal) << row.offset;
  }
}

TEST(Region, OnlyAnAtomicThatKeepsTheExcessMayOverrun) {
  Random garbage(1);
  Region region("r", 3, garbage);
  Bytes word(4);
  region.read(0, word);
  EXPECT_THAT(faultOf([&] { region.write(0, word); }), HasSubstr("out-of-bounds write"));
  word[2] ^= 1;
  region.update(0, word);
  EXPECT_EQ(region.bytes()[2], word[2]);
  word[3] ^= 1;
  EXPECT_THAT(faultOf([&] { region.update(0, word); }), HasSubstr("out-of-bounds atomic"));
}

TEST(Region, ProtectedBytesCannotBeWritten) {
  Random garbage(1);
  Region region("r", 8, garbage);
  region.protect(4);
  EXPECT_EQ(faultOf([&] { region.write(4, {1}); }), "");
  EXPECT_THAT(faultOf([&] { region.write(3, {1}); }), HasSubstr("read-only"));
}

TEST(GlobalMemory, StaleReadsSpoilExactlyTheWrittenBytes) {
  Dispatch dispatch{.args = {{Passing::Buffer, {1, 2, 3, 4}}, {Passing::Value, {9}}}};
  GlobalMemory first(dispatch, 1), second(dispatch, 1);
  Random garbage(1);
  uint64_t address = 0;
  first.writeParameter(0, {reinterpret_cast<uint8_t*>(&address), sizeof address});
  Bytes out(4);
  EXPECT_FALSE(first.locate(address).region.readStale(0, out, garbage));
  EXPECT_FALSE(first.writtenAfterStaleRead());
  first.locate(address).region.update(0, {1, 7, 3, 4});
  EXPECT_TRUE(first.writtenAfterStaleRead());
  EXPECT_THAT(first.takeBuffers(), ElementsAre(Bytes{1, 7, 3, 4}, Bytes{}));

  second.inheritWrites(first);
  EXPECT_TRUE(second.locate(address).region.readStale(0, out, garbage));
  EXPECT_THAT(out, ElementsAre(1, Ne(2), 3, 4));
}

TEST(GlobalMemory, MostRegionsCrossA4GiBBoundary) {
  Dispatch dispatch;
  GlobalMemory memory(dispatch, 1);
  Random garbage(1);
  int crossing = 0;
  for (int i = 0; i < 100; ++i) {
    uint64_t address = memory.map({"r", 512, garbage});
    EXPECT_EQ(address % 256, 0U);
    EXPECT_EQ(memory.locate(address + 511).offset, 511U);
    crossing += address >> 32 != (address + 511) >> 32;
  }
  EXPECT_GT(crossing, 50);
  EXPECT_THAT(faultOf([&] { memory.locate(0); }), HasSubstr("unmapped"));
}

} // namespace
} // namespace lanediff::emulation
