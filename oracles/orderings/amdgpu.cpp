// By AMDGPUUsage's tables of code sequences for GFX942 and for GFX10-GFX11. LLVM leaves out a wait
// when nothing is outstanding, so the question is whether one lies on every path from each access.
#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/disassembler.h"
#include "executors/emulation/trap.h"
#include "oracles/orderings/listing.h"
#include "oracles/orderings/models.h"

#include <llvm/Support/Endian.h>

using namespace llvm;

namespace lanediff::orderings {
namespace {

using emulation::unsupported;

void classify(Line& line) {
  auto [unit, operation] = StringRef(line.words.front()).split('_');
  if (unit != "global" && unit != "flat" && unit != "ds") return;
  if (operation.contains("permute") || operation.starts_with("swizzle")) return;
  line.space = unit == "global" ? Space::Global : unit == "ds" ? Space::Shared : Space::Generic;
  line.isMarked = line.has("glc") || line.has("sc0") || line.has("sc1");
  line.access = operation.starts_with("load") || operation.starts_with("read") ? Access::Load
                : operation.starts_with("store_") || operation.starts_with("write")
                    ? Access::Store
                    : Access::Update;
}

/// What can be reached from the kernel's entry, in the order of its addresses.
Listing readCode(const amdgpu::CodeObject& object, const amdgpu::Kernel& kernel) {
  std::map<uint64_t, Line> lines;
  std::vector<uint64_t> pending{kernel.descriptorOffset +
                                kernel.descriptor.kernel_code_entry_byte_offset};
  while (!pending.empty()) {
    uint64_t address = pending.back();
    pending.pop_back();
    if (lines.contains(address)) continue;
    if (address < object.textStart || address >= object.textEnd)
      unsupported("a branch out of the code");
    std::optional<amdgpu::Disassembly> instruction = amdgpu::disassemble(
        kernel.processor.name, ArrayRef(object.image).slice(address, object.textEnd - address));
    if (!instruction) unsupported("bytes that are no instruction");

    Line& line = lines[address] = {.text = instruction->text};
    SmallVector<StringRef> words;
    SplitString(line.text, words, " \t,");
    for (StringRef word : words) line.words.push_back(word.str());
    classify(line);
    StringRef mnemonic = words.front();
    if (mnemonic.ends_with("pc_b64") && mnemonic != "s_getpc_b64")
      unsupported("a call or an indirect branch");
    uint64_t next = address + instruction->encoding.size();
    if (mnemonic != "s_branch" && mnemonic != "s_endpgm") line.successors.push_back(next);
    if (mnemonic == "s_branch" || mnemonic.starts_with("s_cbranch_"))
      line.successors.push_back(
          next + 4 * int16_t(support::endian::read16le(instruction->encoding.data())));
    append_range(pending, line.successors);
  }

  auto addresses = to_vector(make_first_range(lines));
  Listing listing;
  for (Line& line : make_second_range(lines)) {
    for (size_t& successor : line.successors)
      successor = lower_bound(addresses, successor) - addresses.begin();
    listing.lines.push_back(std::move(line));
  }
  return listing;
}

/// An instruction that the tables call for, and the cause to name if it is missing.
struct Step {
  StringRef cause;
  SmallVector<StringRef, 3> words;
};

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
  SmallVector<StringRef, 3> scopeBits() const {
    if (scope == Scope::System) return {"sc0", "sc1"};
    return {leavesTheBlock() ? "sc1" : "sc0"};
  }

  SmallVector<StringRef, 3> scoped(StringRef mnemonic) const {
    SmallVector<StringRef, 3> words{mnemonic};
    words.append(scopeBits());
    return words;
  }

  std::optional<Weakness> cacheBits() const {
    if (atomic.isFence() || line.space == Space::Shared) return std::nullopt;
    SmallVector<StringRef, 3> bits;
    if (!hasScopeBits()) {
      if (line.access == Access::Load) bits = {"glc"};
    } else if (line.access == Access::Update) {
      if (scope == Scope::System) bits = {"sc1"};
    } else if (leavesTheBlock() || !line.has("sc1")) {
      bits = scopeBits();
    }
    if (all_of(bits, [&](StringRef bit) { return line.has(bit); })) return std::nullopt;
    return Weakness{"an atomic lacks the cache bits of its scope", join(bits, " "), line.text};
  }

  /// The waits after which an access is complete, as far as the scope can tell.
  SmallVector<Step, 2> waitsFor(const Line& access, StringRef cause) const {
    SmallVector<Step, 2> waits;
    if (access.space != Space::Global) waits.push_back({cause, {"s_waitcnt", "lgkmcnt(0)"}});
    // Where the waves of a workgroup share one cache, it keeps their accesses in order.
    if (access.space == Space::Shared || (hasScopeBits() && !leavesTheBlock())) return waits;
    bool returns =
        access.access == Access::Load || (access.access == Access::Update && access.has("glc"));
    if (family.counters.countsStoresApart && !returns)
      waits.push_back({cause, {"s_waitcnt_vscnt", "0x0"}});
    else
      waits.push_back({cause, {"s_waitcnt", "vmcnt(0)"}});
    return waits;
  }

  SmallVector<Step, 3> invalidations() const {
    StringRef cause = "an acquire does not invalidate the caches";
    if (hasScopeBits() && !leavesTheBlock()) return {};
    if (hasScopeBits()) return {{cause, scoped("buffer_inv")}};
    if (!leavesTheBlock()) return {{cause, {"buffer_gl0_inv"}}};
    return {{cause, {"buffer_gl1_inv"}}, {cause, {"buffer_gl0_inv"}}};
  }

  std::optional<Weakness> require(const Line& start, ArrayRef<Step> steps,
                                  const Test& isGoal) const {
    std::vector<Test> tests;
    for (const Step& step : steps)
      tests.emplace_back([&](const Line& other) {
        return all_of(step.words, [&](StringRef word) { return other.has(word); });
      });
    std::optional<size_t> missed = listing.firstMissed(start, tests, isGoal);
    if (!missed) return std::nullopt;
    return Weakness{steps[*missed].cause.str(), join(steps[*missed].words, " "), line.text};
  }

  /// From each earlier access to the atomic, or to the load after a fence.
  std::optional<Weakness> before() const {
    if (!atomic.releases() && !atomic.isSequential() && !atomic.isFence()) return std::nullopt;
    bool isShared = !atomic.isFence() && line.space == Space::Shared;
    for (const Line& earlier : listing.lines) {
      if (earlier.access != Access::Load && earlier.access != Access::Store) continue;
      std::vector<SmallVector<Step, 3>> sequences;
      for (const Step& wait : waitsFor(earlier, "an ordering does not wait for earlier accesses")) {
        // LDS keeps its own accesses in order.
        if (isShared && wait.words.back() == "lgkmcnt(0)") continue;
        sequences.push_back({wait});
        if (atomic.isFence() && atomic.acquires()) sequences.back().append(invalidations());
      }
      if (atomic.releases() && hasScopeBits() && leavesTheBlock() &&
          earlier.access == Access::Store && earlier.space != Space::Shared)
        sequences.push_back(
            {{"a release does not write back the L2 cache", scoped("buffer_wbl2")},
             {"a release does not wait for its write-back", {"s_waitcnt", "vmcnt(0)"}}});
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
    for (const Step& wait : waitsFor(line, "an acquire does not wait for its own access")) {
      SmallVector<Step, 3> steps{wait};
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

  Listing listing = readCode(object, *kernel);
  for (const Line* line : listing.linesOf(atomic))
    if (std::optional<Weakness> weakness = Check(listing, atomic, *line, family).weakness())
      return weakness;
  return std::nullopt;
}

} // namespace lanediff::orderings
