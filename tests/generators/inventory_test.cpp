#include "generators/inventory.h"

#include <gmock/gmock.h>

namespace lanediff::test {
namespace {

using generators::Construct;
using generators::InventoryEntry;

TEST(Inventory, EachEntryOfLlvmsListsIsGeneratedOrHasAReason) {
  std::vector<InventoryEntry> entries = generators::takeInventory();
  std::set<Construct::Kind> kinds;
  std::set<std::string> generated;
  for (const InventoryEntry& entry : entries) {
    EXPECT_NE(entry.isGenerated, !entry.reason.empty())
        << nameOf(entry.kind).str() << ' ' << entry.name;
    if (!entry.isGenerated) continue;
    kinds.insert(entry.kind);
    generated.insert(entry.name);
  }
  EXPECT_EQ(kinds.size(), size_t(Construct::Kind::BackendAttribute) + 1);
  // A broad reason must not excuse the loss of these.
  EXPECT_THAT(generated,
              testing::IsSupersetOf({"llvm.vp.add", "llvm.nvvm.barrier.cta.sync.aligned.all",
                                     "llvm.amdgcn.cvt.pkrtz", "llvm.amdgcn.permlane16", "llvm.sin",
                                     "llvm.experimental.constrained.fadd"}));
}

TEST(Inventory, HasNoReasonForWhatItDoesNotKnow) {
  for (const char* name : {"llvm.brand.new", "llvm.nvvm.brand.new", "llvm.amdgcn.brand.new"})
    EXPECT_EQ(generators::reasonToOmit({Construct::Kind::Intrinsic, name}), "");
}

} // namespace
} // namespace lanediff::test
