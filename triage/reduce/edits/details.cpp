// Edits that keep every instruction, and take away what qualifies it.
#include "triage/reduce/edits.h"

#include <llvm/ADT/TypeSwitch.h>
#include <llvm/IR/DebugInfo.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Without these, a parameter would be passed otherwise, the code would be for another processor,
/// or a constrained operation would break a rule of LangRef's that the verifier does not check.
bool isStructural(Attribute attribute) {
  return attribute.isTypeAttribute() || attribute.hasAttribute("target-cpu") ||
         attribute.hasAttribute(Attribute::ImmArg) || attribute.hasAttribute(Attribute::StrictFP);
}

template <class Holder> void dropAttributes(Edits& edits, Holder& holder) {
  for (unsigned index : holder.getAttributes().indexes())
    for (Attribute attribute : holder.getAttributes().getAttributes(index))
      if (!isStructural(attribute))
        edits.emplace_back([&holder, index, attribute] {
          if (attribute.isStringAttribute())
            holder.removeAttributeAtIndex(index, attribute.getKindAsString());
          else
            holder.removeAttributeAtIndex(index, attribute.getKindAsEnum());
        });
}

void dropQualifiers(Edits& edits, Instruction& instruction) {
  if (instruction.getRawSubclassOptionalData())
    edits.emplace_back([&] { instruction.clearSubclassOptionalData(); });
  if (instruction.hasMetadataOtherThanDebugLoc())
    edits.emplace_back([&] { instruction.dropUnknownNonDebugMetadata(); });
  if (auto* call = dyn_cast<CallBase>(&instruction)) dropAttributes(edits, *call);
  if (instruction.isVolatile())
    TypeSwitch<Instruction*>(&instruction)
        .Case<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(
            [&](auto* access) { edits.emplace_back([=] { access->setVolatile(false); }); });
}

void setOrdering(Instruction& instruction, AtomicOrdering ordering) {
  TypeSwitch<Instruction*>(&instruction)
      .Case<LoadInst, StoreInst, AtomicRMWInst, FenceInst>(
          [&](auto* access) { access->setOrdering(ordering); })
      .Case([&](AtomicCmpXchgInst* exchange) {
        exchange->setSuccessOrdering(ordering);
        exchange->setFailureOrdering(AtomicOrdering::Monotonic);
      });
}

} // namespace

Edits dropDetails(Candidate& candidate) {
  Module& module = candidate.module();
  Edits edits;
  if (!module.debug_compile_units().empty()) edits.emplace_back([&] { StripDebugInfo(module); });
  for (NamedMDNode& node : module.named_metadata())
    if (node.getName() != "llvm.dbg.cu") edits.emplace_back([&] { node.eraseFromParent(); });
  for (Function& function : module) {
    if (!function.isDeclaration()) dropAttributes(edits, function);
    if (function.hasMetadata() && !function.getSubprogram())
      edits.emplace_back([&] { function.clearMetadata(); });
  }
  for (Instruction* instruction : candidate.instructions()) dropQualifiers(edits, *instruction);
  return edits;
}

Edits weakenAtomics(Candidate& candidate) {
  using enum AtomicOrdering;
  Edits edits;
  for (Instruction* instruction : candidate.instructions()) {
    if (!instruction->isAtomic()) continue;
    if (getAtomicSyncScopeID(instruction) != SyncScope::System)
      edits.emplace_back([=] { setAtomicSyncScopeID(instruction, SyncScope::System); });
    if (isa<LoadInst, StoreInst>(instruction))
      edits.emplace_back([=] {
        setAtomicSyncScopeID(instruction, SyncScope::System);
        setOrdering(*instruction, NotAtomic);
      });
    for (AtomicOrdering weaker : {Monotonic, Acquire, Release})
      if (isStrongerThan(orderingOf(*instruction), weaker))
        edits.emplace_back([=] { setOrdering(*instruction, weaker); });
  }
  return edits;
}

} // namespace lanediff::triage
