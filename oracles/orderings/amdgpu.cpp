// By AMDGPUUsage's tables of code sequences for GFX942 and for GFX10-GFX11. LLVM leaves out a wait
// when nothing is outstanding, so the question is whether one lies on every path from each access.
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

bool isMarked(const Line& line) { return line.has("glc") || line.has("sc0") || line.has("sc1"); }

using Bits = SmallVector<StringRef, 2>;

bool hasAll(const Line& line, const Bits& bits) {
  return all_of(bits, [&](StringRef bit) { return line.has(bit); });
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
  constexpr std::array spellings{"s_waitcnt vmcnt(0)", "s_waitcnt_vscnt 0x0",
                                 "s_waitcnt lgkmcnt(0)"};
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

  bool hasScopeBits() const { return family.caches == Family::Caches::ScopeBits; }

  /// For loads, stores and cache instructions. Both bits together are the widest scope.
  Bits scopeBits() const {
    if (scope == Scope::System) return {"sc0", "sc1"};
    return {leavesTheBlock() ? "sc1" : "sc0"};
  }

  std::optional<Weakness> cacheBits() const {
    if (atomic.isFence() || line.space == Space::Shared) return std::nullopt;
    Bits bits;
    if (!hasScopeBits()) {
      if (line.access == Access::Load) bits = {"glc"};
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
    // Where the waves of a workgroup share one cache, it keeps their accesses in order.
    if (hasScopeBits() && !leavesTheBlock()) erase(counters, Counter::VectorMemory);
    return counters;
  }

  SmallVector<Step, 3> invalidations() const {
    StringRef cause = "an acquire does not invalidate the caches";
    if (hasScopeBits() && !leavesTheBlock()) return {};
    if (hasScopeBits()) return {cacheStep(cause, "buffer_inv", scopeBits())};
    if (!leavesTheBlock()) return {cacheStep(cause, "buffer_gl0_inv")};
    return {cacheStep(cause, "buffer_gl1_inv"), cacheStep(cause, "buffer_gl0_inv")};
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
      if (atomic.releases() && hasScopeBits() && leavesTheBlock() &&
          earlier.access == Access::Store && earlier.space != Space::Shared)
        sequences.push_back(
            {cacheStep("a release does not write back the L2 cache", "buffer_wbl2", scopeBits()),
             waitStep("a release does not wait for its write-back", Counter::VectorMemory)});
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
  if (family.caches == Family::Caches::Levels
          ? !(kernel->descriptor.compute_pgm_rsrc1 & amdhsa::COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE)
          : kernel->descriptor.compute_pgm_rsrc3 & amdhsa::COMPUTE_PGM_RSRC3_GFX90A_TG_SPLIT)
    unsupported("the CU and TgSplit execution modes");

  Listing listing(amdgpu::decode(file, kernel->processor.name), name);
  for (const Line* line : listing.linesOf(atomic, isMarked))
    if (std::optional<Weakness> weakness = Check(listing, atomic, *line, family).weakness())
      return weakness;
  return std::nullopt;
}

} // namespace lanediff::orderings
