#include "executors/amdgpu/hazards/checker.h"

#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/hazards/dual_issue.h"
#include "executors/amdgpu/hazards/rules.h"
#include "executors/amdgpu/instruction.h"
#include "executors/emulation/trap.h"

#include <llvm/Support/FormatVariadic.h>

namespace lanediff::amdgpu::hazards {
namespace {

using Condition = Rule::Condition;
using decoded::File;
using RuleMask = unsigned __int128;

template <class F> void forEachRule(RuleMask mask, F visit) {
  for (unsigned base : {0, 64})
    forEachLane(u64(mask >> base),
                [&](unsigned bit) { visit(rules()[base + bit], RuleMask{1} << (base + bit)); });
}

RuleMask rulesWhere(bool (*holds)(const Rule&)) {
  RuleMask mask = 0;
  for (auto [index, rule] : llvm::enumerate(rules())) mask |= RuleMask{holds(rule)} << index;
  return mask;
}

bool takesPart(const Traits& traits, const Rule::Side& side, const Rule& rule) {
  return side.matches(traits) &&
         (side.role == Role::Nothing ||
          llvm::any_of(traits.in(side.role), [&](const decoded::Registers& registers) {
            return rule.files.contains(registers.file);
          }));
}

bool isAboutReplay(const Rule& rule) {
  return llvm::is_contained({Condition::Replayable, Condition::OverwroteStoreSource},
                            rule.condition);
}

bool appliesTo(const Rule& rule, const Kernel& kernel) {
  return rule.isas.contains(kernel.family().isa) && (!isAboutReplay(rule) || kernel.mayReplay) &&
         (rule.condition != Condition::WasLaneMask || kernel.waveSize() == 64);
}

bool anyOverlap(llvm::ArrayRef<decoded::Registers> some,
                llvm::ArrayRef<decoded::Registers> others) {
  for (const decoded::Registers& one : some)
    for (const decoded::Registers& other : others)
      if (overlap(one, other)) return true;
  return false;
}

bool isCallOrReturn(const Traits& traits) {
  return llvm::is_contained({"s_swappc_b64", "s_setpc_b64"}, traits.mnemonic);
}

bool isChained(const Traits& first, const Traits& second) {
  return first.passes == second.passes && first.in(Role::Writes) == second.in(Role::Addend);
}

/// Calls `visit` with the number of each pair of SGPRs, VCC being one.
template <class F> void forEachPair(const RegisterList& list, F visit) {
  for (const decoded::Registers& registers : list) {
    if (registers.file == File::Vcc) visit(vcc / 2);
    if (registers.file != File::Scalar) continue;
    for (unsigned i = 0; i < registers.count; ++i) visit((registers.first + i) / 2);
  }
}

} // namespace

Traits traitsOf(const Instruction& instruction, llvm::ArrayRef<u8> encoding,
                const decoded::Effects& effects, const Kernel& kernel) {
  checkDualIssue(instruction.text, kernel);
  Traits traits = classify(instruction, encoding, effects, kernel);
  for (auto [index, rule] : llvm::enumerate(rules())) {
    if (!appliesTo(rule, kernel)) continue;
    if (takesPart(traits, rule.second, rule)) traits.closes |= RuleMask{1} << index;
    if (!takesPart(traits, rule.first, rule)) continue;
    traits.opens |= RuleMask{1} << index;
    unsigned& longest =
        rule.unit == Rule::Unit::WaitStates ? traits.longestWait : traits.longestVectorWait;
    longest = std::max(longest, rule.wait.after(traits));
  }
  return traits;
}

bool Checker::shareRegister(const Recent& first, const Rule& rule, const Traits& second) {
  if (rule.first.role == Role::Nothing || rule.second.role == Role::Nothing) return true;
  auto isReplaced = [&](const decoded::Registers& one) {
    return rule.first.role == Role::Writes && anyOverlap(first.replaced, {one});
  };
  for (const decoded::Registers& a : first.instruction->traits->in(rule.first.role))
    for (const decoded::Registers& b : second.in(rule.second.role)) {
      if (!rule.files.contains(a.file) || !overlap(a, b)) continue;
      for (u32 at = std::max(a.first, b.first); at < std::min(a.first + a.count, b.first + b.count);
           ++at)
        if (!isReplaced({a.file, at})) return true;
    }
  return false;
}

void Checker::check(const Recent& first, const Rule& rule, const Traits& second) {
  const Traits& traits = *first.instruction->traits;
  bool isInStates = rule.unit == Rule::Unit::WaitStates;
  unsigned needed = rule.wait.after(traits);
  unsigned given = isInStates ? first.states : first.vectorInstructions;
  if (given >= needed || !shareRegister(first, rule, second)) return;
  if ((rule.condition == Condition::Chained && !isChained(traits, second)) ||
      (rule.condition == Condition::NotChained && isChained(traits, second)) ||
      (rule.condition == Condition::OtherOpcode && traits.mnemonic == second.mnemonic) ||
      (rule.condition == Condition::FewTranscendentals && first.transcendentals > 1))
    return;

  bool isAwaited =
      llvm::is_contained({Condition::PairWasRead, Condition::WasLaneMask}, rule.condition);
  std::string lack = isAwaited ? "no wait for the dependency counter"
                               : llvm::formatv("{0} of {1} {2}", given, needed,
                                               isInStates ? "wait states" : "vector instructions")
                                     .str();
  if (isAboutReplay(rule)) lack = "nothing that ends the clause";
  throw emulation::Trap{Fault{
      .rule = Fault::Rule::Hazard,
      .what = llvm::formatv("hazard {0} ({1}): {2} after `{3}` at {4:x}", rule.name, rule.source,
                            lack, first.instruction->text, first.instruction->offset),
      .hazard = rule.name.str()}};
}

RuleMask Checker::opened(const Traits& traits) const {
  static const RuleMask ofPairs =
      rulesWhere([](const Rule& rule) { return rule.condition == Condition::PairWasRead; });
  static const RuleMask ofMasks =
      rulesWhere([](const Rule& rule) { return rule.condition == Condition::WasLaneMask; });
  static const RuleMask ofStores = rulesWhere(
      [](const Rule& rule) { return rule.condition == Condition::OverwroteStoreSource; });
  if (!(traits.opens & (ofPairs | ofMasks | ofStores))) return traits.opens;
  bool wasRead = false, wasMask = false;
  bool wasStored = anyOverlap(storeSources, traits.in(Role::Writes));
  forEachPair(traits.in(Role::Writes), [&](unsigned pair) {
    wasRead |= pairsRead[pair];
    if (laneMask) forEachPair(*laneMask, [&](unsigned other) { wasMask |= other == pair; });
  });
  return traits.opens & ~(wasRead ? 0 : ofPairs) & ~(wasMask ? 0 : ofMasks) &
         ~(wasStored ? 0 : ofStores);
}

void Checker::remember(const Traits& traits) {
  if (!traits.is(Class::VectorMemory))
    storeSources.clear();
  else if (traits.is(Class::ReturnsNothing))
    llvm::append_range(storeSources, traits.in(Role::Reads));
  if (traits.is(Class::AwaitsSaSdst | Class::ScalarMemory) || isCallOrReturn(traits))
    laneMask = nullptr;
  if (!traits.is(Class::UsesScalarOrLiteral)) return;
  laneMask = &traits.in(Role::LaneMask);
  forEachPair(traits.in(Role::Reads), [&](unsigned pair) { pairsRead.set(pair); });
}

void Checker::issue(const Instruction& instruction) {
  static const RuleMask endable =
      rulesWhere([](const Rule& rule) { return rule.endedBy != Class::None; });
  const Traits& traits = *instruction.traits;
  for (Recent& first : recent) {
    forEachRule(first.rules & traits.closes,
                [&](const Rule& rule, RuleMask) { check(first, rule, traits); });
    forEachRule(first.rules & endable, [&](const Rule& rule, RuleMask own) {
      if (traits.is(rule.endedBy)) first.rules &= ~own;
    });
    for (const decoded::Registers& written : traits.in(Role::Writes))
      if (anyOverlap(first.instruction->traits->in(Role::Writes), {written}))
        first.replaced.push_back(written);
    first.states += traits.states;
    first.vectorInstructions += traits.is(Class::Valu);
    first.transcendentals += traits.is(Class::Transcendental);
  }
  llvm::erase_if(recent, [](const Recent& first) {
    const Traits& own = *first.instruction->traits;
    return !first.rules ||
           (first.states >= own.longestWait && first.vectorInstructions >= own.longestVectorWait);
  });
  // A vector instruction that reads a pair and writes it has read it first.
  remember(traits);
  if (RuleMask rules = opened(traits)) recent.push_back({&instruction, rules});
}

} // namespace lanediff::amdgpu::hazards
