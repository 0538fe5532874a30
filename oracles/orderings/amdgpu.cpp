// By AMDGPUUsage's tables of code sequences for each family. LLVM leaves out a wait when nothing is
// outstanding, so the question is whether one lies on every path from each access.
#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/decoding.h"
#include "executors/emulation/trap.h"
#include "oracles/orderings/listing.h"
#include "oracles/orderings/models.h"

using namespace llvm;

namespace lanediff::orderings {
namespace {

using emulation::unsupported;

using decoded::Counter;

using CacheBits = Family::Caches::Bits;
using WriteBack = Family::Caches::WriteBack;

bool isMarked(const Line& line) {
  return line.has("glc") || line.has("sc0") || line.has("sc1") || line.has("scope");
}

using Bits = SmallVector<StringRef, 2>;

/// From the narrowest. One stands for any that is at least as wide.
constexpr std::array<StringRef, 3> scopeFields{"scope:SCOPE_SE", "scope:SCOPE_DEV",
                                               "scope:SCOPE_SYS"};

bool hasAll(const Line& line, const Bits& bits) {
  return all_of(bits, [&](StringRef bit) {
    return line.has(bit) ||
           std::any_of(find(scopeFields, bit), scopeFields.end(),
                       [&](StringRef field) { return line.has("scope", field.split(':').second); });
  });
}

/// An instruction that the tables call for, and the cause to name if it is missing.
struct Step {
  StringRef cause;
  std::string text;
  Test test;
};

Step cacheStep(StringRef cause, StringRef mnemonic, const Bits& bits = {}) {
  return {cause, (mnemonic + (bits.empty() ? "" : " ") + join(bits, " ")).str(),
          [=](const Line& line) { return line.mnemonic == mnemonic && hasAll(line, bits); }};
}

Step waitStep(StringRef cause, Counter counter) {
  constexpr std::array spellings{"a wait for vmcnt or loadcnt", "a wait for vscnt or storecnt",
                                 "a wait for lgkmcnt or dscnt"};
  return {cause, spellings[unsigned(counter)], [=](const Line& line) {
            return is_contained(line.effects.waits, decoded::Wait{counter, 0});
          }};
}

class Check {
public:
  Check(const Listing& listing, const Atomic& atomic, const Line& line, const Family& family)
      : listing(listing), atomic(atomic), line(line), family(family), scope(atomic.scope) {
    if (!atomic.isFence() && line.space == Space::Shared) scope = Scope::Block;
  }

  std::optional<Weakness> weakness() const {
    if (std::optional<Weakness> found = cacheBits()) return found;
    if (std::optional<Weakness> found = before()) return found;
    return after();
  }

private:
  bool leavesTheBlock() const { return scope > Scope::Block; }

  /// Whether all whom it is for share one cache, which keeps their accesses in order.
  bool staysInOneCache() const { return family.caches.isSharedByGroup && !leavesTheBlock(); }

  /// For loads and cache instructions.
  Bits scopeBits() const {
    bool isForSystem = scope == Scope::System;
    switch (family.caches.bits) {
    case CacheBits::Glc: return staysInOneCache() ? Bits{} : Bits{"glc"};
    case CacheBits::GlcAndDlc: return leavesTheBlock() ? Bits{"glc", "dlc"} : Bits{"glc"};
    case CacheBits::Sc0AndSc1:
      return isForSystem ? Bits{"sc0", "sc1"} : Bits{leavesTheBlock() ? "sc1" : "sc0"};
    case CacheBits::Scope:
      if (staysInOneCache()) return {};
      return {scopeFields[(scope > Scope::Cluster) + isForSystem]};
    }
    llvm_unreachable("unknown cache bits");
  }

  std::optional<Weakness> cacheBits() const {
    if (atomic.isFence() || line.space == Space::Shared) return std::nullopt;
    Bits bits;
    if (family.caches.bits != CacheBits::Sc0AndSc1) {
      if (line.access == Access::Load || family.caches.bits == CacheBits::Scope) bits = scopeBits();
    } else if (line.access == Access::Update) {
      if (scope == Scope::System) bits = {"sc1"};
    } else if (leavesTheBlock() || !line.has("sc1")) {
      bits = scopeBits();
    }
    if (hasAll(line, bits)) return std::nullopt;
    return Weakness{"an atomic lacks the cache bits of its scope", join(bits, " "),
                    line.position.instruction};
  }

  /// The counters that must reach zero for an access to be complete, as far as the scope can tell.
  SmallVector<Counter, 2> countersOf(const Line& access) const {
    SmallVector<Counter, 2> counters = access.effects.counters;
    if (staysInOneCache()) erase_if(counters, [](Counter one) { return one != Counter::Lgkm; });
    return counters;
  }

  SmallVector<Step, 3> invalidations() const {
    StringRef cause = "an acquire does not invalidate the caches";
    if (staysInOneCache()) return {};
    if (family.caches.bits == CacheBits::Sc0AndSc1)
      return {cacheStep(cause, "buffer_inv", scopeBits())};
    if (family.caches.bits == CacheBits::Scope)
      return {cacheStep(cause, "global_inv", scopeBits())};
    if (!family.caches.isSharedByGroup)
      return leavesTheBlock() ? SmallVector<Step, 3>{cacheStep(cause, "buffer_gl1_inv"),
                                                     cacheStep(cause, "buffer_gl0_inv")}
                              : SmallVector<Step, 3>{cacheStep(cause, "buffer_gl0_inv")};
    if (!needsWriteBack()) return {cacheStep(cause, "buffer_wbinvl1_vol")};
    return {cacheStep(cause, "buffer_invl2"), cacheStep(cause, "buffer_wbinvl1_vol")};
  }

  bool needsWriteBack() const {
    return family.caches.writeBack == WriteBack::ForAgent
               ? leavesTheBlock()
               : family.caches.writeBack == WriteBack::ForSystem && scope == Scope::System;
  }

  SmallVector<Step, 3> writeBack() const {
    bool isGlobal = family.caches.bits == CacheBits::Scope;
    return {cacheStep("a release does not write back the L2 cache",
                      isGlobal ? "global_wb" : "buffer_wbl2",
                      family.caches.bits == CacheBits::Glc ? Bits{} : scopeBits()),
            waitStep("a release does not wait for its write-back",
                     isGlobal ? Counter::VectorStore : Counter::VectorMemory)};
  }

  std::optional<Weakness> require(const Line& start, ArrayRef<Step> steps,
                                  const Test& isGoal) const {
    std::vector<Test> tests;
    for (const Step& step : steps) tests.push_back(step.test);
    std::optional<size_t> missed = listing.firstMissed(start, tests, isGoal);
    if (!missed) return std::nullopt;
    return Weakness{steps[*missed].cause.str(), steps[*missed].text, line.position.instruction};
  }

  /// From each earlier access to the atomic, or to the load after a fence.
  std::optional<Weakness> before() const {
    if (!atomic.releases() && !atomic.isSequential() && !atomic.isFence()) return std::nullopt;
    bool isShared = !atomic.isFence() && line.space == Space::Shared;
    for (const Line& earlier : listing.lines) {
      if (earlier.access != Access::Load && earlier.access != Access::Store) continue;
      std::vector<SmallVector<Step, 3>> sequences;
      for (Counter counter : countersOf(earlier)) {
        // LDS keeps its own accesses in order.
        if (isShared && counter == Counter::Lgkm) continue;
        sequences.push_back({waitStep("an ordering does not wait for earlier accesses", counter)});
        if (atomic.isFence() && atomic.acquires()) sequences.back().append(invalidations());
      }
      if (atomic.releases() && needsWriteBack() && earlier.access == Access::Store &&
          earlier.space != Space::Shared)
        sequences.push_back(writeBack());
      for (ArrayRef<Step> steps : sequences)
        if (auto found =
                require(earlier, steps, [&](const Line& other) { return &other == &line; }))
          return found;
    }
    return std::nullopt;
  }

  /// From the atomic to each later access.
  std::optional<Weakness> after() const {
    if (!atomic.acquires() || atomic.isFence()) return std::nullopt;
    for (Counter counter : countersOf(line)) {
      SmallVector<Step, 3> steps{waitStep("an acquire does not wait for its own access", counter)};
      if (auto found = require(line, steps, [](const Line& other) {
            return other.access == Access::Load || other.access == Access::Store;
          }))
        return found;
      steps.append(invalidations());
      if (auto found = require(line, steps, [](const Line& other) {
            return other.access == Access::Load && other.space != Space::Shared;
          }))
        return found;
    }
    return std::nullopt;
  }

  const Listing& listing;
  const Atomic& atomic;
  const Line& line;
  const Family& family;
  Scope scope;
};

} // namespace

std::optional<Weakness> checkAmdgpu(StringRef file, StringRef name, const Atomic& atomic) {
  amdgpu::CodeObject object = amdgpu::CodeObject::load(file);
  auto kernel =
      find_if(object.kernels, [&](const amdgpu::Kernel& each) { return each.name == name; });
  if (kernel == object.kernels.end()) unsupported("the code has no kernel '" + name + "'");
  const Family& family = kernel->family();
  if (kernel->sharesCacheInGroup() != family.caches.isSharedByGroup)
    unsupported("the CU and TgSplit execution modes");

  Listing listing(amdgpu::decode(file, kernel->target()), name);
  for (const Line* line : listing.linesOf(atomic, isMarked))
    if (std::optional<Weakness> weakness = Check(listing, atomic, *line, family).weakness())
      return weakness;
  return std::nullopt;
}

} // namespace lanediff::orderings
