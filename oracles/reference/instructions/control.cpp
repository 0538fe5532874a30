// Branches, phis, calls and assumptions.

#include "inline_asm/translate.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/integer_operation.h"
#include "oracles/reference/interleaving/interleaving.h"
#include "oracles/reference/promises.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// A way out of the block being decoded, which sets the phis at its far end.
class Edge {
public:
  Edge(Decoder& decoder, const BasicBlock* to) {
    const BasicBlock* from = decoder.instruction().getParent();
    destination = decoder.order().destination(from, to);
    SmallVector<Copy> staging;
    for (const PHINode& phi : to->phis()) {
      const Value* incoming = phi.getIncomingValueForBlock(from);
      Slot source = decoder.slotOf(incoming);
      // All phis read before any writes.
      if (const auto* other = dyn_cast<PHINode>(incoming); other && other->getParent() == to) {
        staging.push_back({decoder.temporary(source.size), source});
        source = staging.back().to;
      }
      copies.push_back({decoder.slotOf(&phi), source});
    }
    copies.insert(copies.begin(), staging.begin(), staging.end());
  }

  void take(Frame& frame, Threads threads) const {
    if (threads.empty()) return;
    for (const Copy& copy : copies) frame.copy(copy.to, frame, copy.from, threads);
    frame.enqueue(destination, threads);
  }

private:
  struct Copy {
    Slot to, from;
  };

  uint32_t destination;
  std::vector<Copy> copies;
};

void decodeBranch(Decoder& decoder) {
  const auto& branch = decoder.instruction<BranchInst>();
  Edge first(decoder, branch.getSuccessor(0));
  if (branch.isUnconditional()) {
    decoder.emit([first](Frame& frame) { first.take(frame, frame.active); });
    return;
  }
  decoder.emit([first, second = Edge(decoder, branch.getSuccessor(1)),
                condition = decoder.slotOf(branch.getCondition())](Frame& frame) {
    Row conditions = frame.in(condition);
    uint64_t some = 0, all = 1, doubts = 0;
    for (Thread thread : frame.active) {
      const Cell& cell = conditions[thread];
      some |= cell.bits;
      all &= cell.bits;
      doubts |= cell.unknown | uint64_t{cell.poison};
    }
    if (!doubts && some == all) return (all ? first : second).take(frame, frame.active);

    SmallVector<Thread, 256> taken, notTaken;
    for (Thread thread : frame.active)
      (decisive(conditions[thread], "branch on", thread) ? taken : notTaken).push_back(thread);
    first.take(frame, taken);
    second.take(frame, notTaken);
  });
}

void decodeSwitch(Decoder& decoder) {
  const auto& choice = decoder.instruction<SwitchInst>();
  std::vector<Edge> edges{Edge(decoder, choice.getDefaultDest())};
  DenseMap<const BasicBlock*, unsigned> edgeTo{{choice.getDefaultDest(), 0}};
  DenseMap<APInt, unsigned> edgeFor;
  for (const auto& option : choice.cases()) {
    auto [entry, isNew] = edgeTo.try_emplace(option.getCaseSuccessor(), edges.size());
    if (isNew) edges.emplace_back(decoder, option.getCaseSuccessor());
    edgeFor[option.getCaseValue()->getValue()] = entry->second;
  }

  IntegerSlot condition{decoder.operand(0), decoder.widthOf(decoder.typeOf(0))};
  decoder.emit([=](Frame& frame) {
    SmallMapVector<unsigned, SmallVector<Thread>, 8> groups;
    for (Thread thread : frame.active) {
      for (uint32_t limb = 0; limb < condition.slot.size; ++limb)
        decisive(frame.in(condition.slot, limb)[thread], "switch on", thread);
      groups[edgeFor.lookup(WideValue::read(frame, condition, 0, thread).bits)].push_back(thread);
    }
    for (const auto& [edge, threads] : groups) edges[edge].take(frame, threads);
  });
}

void decodeReturn(Decoder& decoder) {
  if (decoder.operandCount() == 0) return;
  decoder.emitCopy(decoder.routine.result, decoder.operand(0));
  Promises promises(decoder.instruction().getFunction()->getAttributes().getRetAttrs());
  if (promises.any()) promises.enforce(decoder, decoder.routine.result, decoder.typeOf(0));
}

/// Makes a pointer parameter answer for its `readonly` and `noalias`.
void restrictParameter(Frame& frame, const Argument& parameter) {
  Slot slot = frame.routine.parameters[parameter.getArgNo()];
  SmallDenseMap<ObjectId, ObjectId> views;
  frame.produce(slot, [&](Thread thread) {
    Cell pointer = frame.in(slot)[thread];
    if (!pointer.isAddress()) return pointer;
    auto [entry, isNew] = views.try_emplace(pointer.tag);
    if (isNew)
      entry->second = frame.owned.emplace_back(frame.machine.memory.addView(pointer, parameter));
    pointer.tag = entry->second;
    return pointer;
  });
}

void requireBody(const Function& callee) {
  if (callee.isDeclaration()) unsupported("a call to the undefined function " + callee.getName());
}

/// The attribute says what the mode is, and does not set it. On AMDGPU the kernel does.
void requireModeOfWave(const Function& callee, const Machine& machine) {
  if (!machine.memory.isAMDGPU) return;
  for (const fltSemantics* format : {&APFloat::IEEEsingle(), &APFloat::IEEEdouble()})
    if (DenormalMode mode = callee.getDenormalMode(*format);
        mode.isValid() && mode.Input != DenormalMode::Dynamic &&
        mode != machine.kernel.getDenormalMode(*format))
      unsupported("a call to " + callee.getName() + ", whose denormal mode is not its kernel's");
}

/// LangRef wants ABI attributes on both sides. This lets pass what no backend can tell apart: a
/// direct call that leaves them to its callee, and an extension that the receiver does not count
/// on.
bool agreeOnAbi(const CallInst& call, const Function& callee) {
  for (Attribute::AttrKind extension : {Attribute::SExt, Attribute::ZExt})
    if (call.hasRetAttr(extension) && !callee.hasRetAttribute(extension)) return false;
  return all_of(callee.args(), [&](const Argument& parameter) {
    unsigned position = parameter.getArgNo();
    Type* copied = callee.getParamByValType(position);
    if (call.getParamByValType(position) != copied ||
        call.paramHasAttr(position, Attribute::InReg) != parameter.hasInRegAttr() ||
        (parameter.hasSExtAttr() && !call.paramHasAttr(position, Attribute::SExt)) ||
        (parameter.hasZExtAttr() && !call.paramHasAttr(position, Attribute::ZExt)))
      return false;
    const DataLayout& layout = callee.getDataLayout();
    return !copied || layout.getValueOrABITypeAlignment(call.getParamAlign(position), copied) ==
                          layout.getValueOrABITypeAlignment(parameter.getParamAlign(), copied);
  });
}

struct Call {
  const CallInst* instruction;
  SmallVector<Slot> arguments;
  Slot target, result;

  void enter(Frame& caller, const Function& callee, Threads threads) const {
    caller.machine.instruction = instruction;
    requireBody(callee);
    if (callee.getFunctionType() != instruction->getFunctionType() ||
        callee.getCallingConv() != instruction->getCallingConv())
      undefined("a call that does not match the type or calling convention of " + callee.getName(),
                threads.front());
    if (!agreeOnAbi(*instruction, callee))
      undefined("a call that does not match the ABI attributes of " + callee.getName(),
                threads.front());
    run(caller, callee, threads);
  }

  void run(Frame& caller, const Function& callee, Threads threads) const {
    const Routine& routine = caller.machine.routineFor(callee);
    if (Interleaving* interleaving = caller.machine.interleaving)
      return pass(caller, callee, interleaving->scheduler.call(routine, threads, result));
    Frame frame(caller.machine, routine, threads);
    pass(caller, callee, frame);
    frame.run();
    caller.copy(result, frame, routine.result, threads);
  }

  void pass(const Frame& caller, const Function& callee, Frame& frame) const {
    for (auto [parameter, to, from] : zip(callee.args(), frame.routine.parameters, arguments)) {
      frame.copy(to, caller, from, frame.active);
      if (parameter.hasByValAttr())
        copyByValue(frame, parameter);
      else if (parameter.getType()->isPointerTy() &&
               (parameter.onlyReadsMemory() || parameter.hasNoAliasAttr()))
        restrictParameter(frame, parameter);
    }
    if (callee.isVarArg()) passVariadic(*instruction, caller, arguments, frame);
  }

  void operator()(Frame& frame) const {
    SmallMapVector<const Function*, SmallVector<Thread>, 2> groups;
    for (Thread thread : frame.active) {
      const Cell& pointer = frame.in(target)[thread];
      if (!pointer.isAddress()) decisive(pointer, "call through", thread);
      const Value* origin =
          pointer.isAddress() ? frame.machine.memory.objectOf(pointer).origin : nullptr;
      if (!isa_and_present<Function>(origin) || pointer.bits != 0)
        undefined("call through a pointer to no function", thread);
      groups[cast<Function>(origin)].push_back(thread);
    }
    for (const auto& [callee, threads] : groups) enter(frame, *callee, threads);
  }
};

void decodeCall(Decoder& decoder) {
  const auto& instruction = decoder.instruction<CallInst>();
  if (instruction.isInlineAsm()) {
    Expected<Function*> function = inline_asm::translate(instruction, decoder.machine.expansions());
    if (!function) unsupported(toString(function.takeError()));
    decoder.machine.memory.hasAssembly = true;
    return emitExpansion(decoder, **function);
  }
  if (const Function* callee = instruction.getCalledFunction()) {
    requireBody(*callee);
    requireModeOfWave(*callee, decoder.machine);
  }
  Call call{.instruction = &instruction,
            .target = decoder.slotOf(instruction.getCalledOperand()),
            .result = decoder.result()};
  for (unsigned index = 0; index < instruction.arg_size(); ++index)
    call.arguments.push_back(decoder.operand(index));
  decoder.emit(std::move(call));
  applyFastMathFlags(decoder);
}

void decodeAssume(Decoder& decoder) {
  const auto& call = decoder.instruction<CallInst>();
  decoder.emit([condition = decoder.operand(0)](Frame& frame) {
    for (Thread thread : frame.active)
      if (!decisive(frame.in(condition)[thread], "assume of", thread))
        undefined("an assumption does not hold", thread);
  });

  for (unsigned index = 0; index < call.getNumOperandBundles(); ++index) {
    OperandBundleUse bundle = call.getOperandBundleAt(index);
    if (bundle.getTagName() == "ignore") continue;
    AttrBuilder attributes(call.getContext());
    attributes.addAttribute(Attribute::NoUndef);
    const auto* amount =
        bundle.Inputs.size() == 2 ? dyn_cast<ConstantInt>(bundle.Inputs[1]) : nullptr;
    if (bundle.getTagName() == "align" && amount && amount->getValue().isPowerOf2() &&
        amount->getValue().ule(Value::MaximumAlignment))
      attributes.addAlignmentAttr(amount->getZExtValue());
    else if (bundle.getTagName() == "nonnull")
      attributes.addAttribute(Attribute::NonNull);
    else
      unsupported("the assume bundle \"" + bundle.getTagName() + "\"");
    Slot pointer = decoder.temporary(1);
    decoder.emitCopy(pointer, decoder.slotOf(bundle.Inputs[0]));
    Promises(AttributeSet::get(call.getContext(), attributes))
        .enforce(decoder, pointer, bundle.Inputs[0]->getType());
  }
}

} // namespace

void emitExpansion(Decoder& decoder, const Function& expansion) {
  Call call{.instruction = &decoder.instruction<CallInst>(), .result = decoder.result()};
  decoder.machine.expandedCalls[&expansion] = call.instruction;
  for (unsigned index = 0; index < expansion.arg_size(); ++index)
    call.arguments.push_back(decoder.operand(index));
  decoder.emit([call, &expansion](Frame& frame) { call.run(frame, expansion, frame.active); });
}

void addControlInstructions(InstructionTable& table) {
  table.add(Instruction::Br, decodeBranch);
  table.add(Instruction::Switch, decodeSwitch);
  table.add(Instruction::PHI, [](Decoder& decoder) { applyFastMathFlags(decoder); });
  table.add(Instruction::Ret, decodeReturn);
  table.add(Instruction::Call, decodeCall);
  table.add(Instruction::Unreachable, [](Decoder& decoder) {
    decoder.emit([](Frame& frame) { undefined("unreachable is reached", frame.active.front()); });
  });
  table.add(Intrinsic::trap, [](Decoder& decoder) {
    decoder.emit([](Frame& frame) { unsupported("the kernel traps", frame.active.front()); });
  });
  table.add(Intrinsic::assume, decodeAssume);
  for (Intrinsic::ID id :
       std::initializer_list<Intrinsic::ID>{Intrinsic::donothing,
                                            Intrinsic::sideeffect,
                                            Intrinsic::experimental_noalias_scope_decl,
                                            Intrinsic::prefetch,
                                            Intrinsic::stackrestore,
                                            Intrinsic::invariant_end,
                                            Intrinsic::var_annotation,
                                            Intrinsic::fake_use,
                                            Intrinsic::debugtrap,
                                            Intrinsic::pseudoprobe,
                                            Intrinsic::experimental_convergence_entry,
                                            Intrinsic::experimental_convergence_anchor,
                                            Intrinsic::experimental_convergence_loop,
                                            Intrinsic::amdgcn_sched_group_barrier,
                                            Intrinsic::amdgcn_iglp_opt,
                                            Intrinsic::amdgcn_s_nop,
                                            Intrinsic::amdgcn_s_waitcnt,
                                            Intrinsic::amdgcn_s_sleep,
                                            Intrinsic::amdgcn_s_setprio,
                                            Intrinsic::amdgcn_sched_barrier})
    table.add(id, [](Decoder&) {});
  table.addNamed("nanosleep|pm.event.mask|prefetchu?(.global|.local)?.L[12].*", [](Decoder&) {});
  table.addNamed("exit", [](Decoder& decoder) {
    decoder.emit([](Frame& frame) {
      for (Thread thread : frame.active) frame.machine.exited.insert(thread);
    });
  });
}

} // namespace lanediff::reference
