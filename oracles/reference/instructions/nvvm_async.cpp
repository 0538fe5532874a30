// NVVM's `mbarrier` and `cp.async` intrinsics.
#include "oracles/reference/instructions/families.h"

#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Makes a thread's use of the mbarrier that operand 0 points to.
auto usesOf(Decoder& decoder) {
  return [pointer = decoder.operand(0),
          space = decoder.typeOf(0)->getPointerAddressSpace()](Frame& frame, Thread thread) {
    return Mbarriers::Use{frame.machine.memory, frame.in(pointer)[thread], space, thread};
  };
}

void emitPerThread(Decoder& decoder, std::function<void(Frame&, Thread)> action) {
  decoder.emit([action = std::move(action)](Frame& frame) {
    for (Thread thread : frame.active) action(frame, thread);
  });
}

/// The last operand if there are `operands`, else the constant `otherwise`.
Slot lastOr(Decoder& decoder, unsigned operands, uint32_t otherwise) {
  if (decoder.operandCount() == operands) return decoder.operand(operands - 1);
  return decoder.slotOf(
      ConstantInt::get(Type::getInt32Ty(decoder.type()->getContext()), otherwise));
}

/// Whether `block` only leads back to the test, by a way that leaves no trace.
bool leadsBack(const BasicBlock* block, const Instruction& test) {
  using namespace PatternMatch;
  const BasicBlock* start = test.getParent();
  auto leavesTrace = [&](const Instruction& at) {
    return isa<PHINode>(at) || (&at != &test && at.mayWriteToMemory() &&
                                !match(&at, m_Intrinsic<Intrinsic::nvvm_nanosleep>()));
  };
  for (SmallPtrSet<const BasicBlock*, 4> seen; block && seen.insert(block).second;
       block = block->getUniqueSuccessor()) {
    if (any_of(*block, leavesTrace)) return false;
    if (block == start) return true;
  }
  return false;
}

/// Whether the test is repeated until it succeeds. In a statement of assembly, either the text
/// loops, or its caller does by what it returns.
bool isSpin(const Instruction& test, const Machine& machine) {
  using namespace PatternMatch;
  const auto* branch = dyn_cast<BranchInst>(test.getParent()->getTerminator());
  if (branch && branch->isConditional())
    return (branch->getCondition() == &test && leadsBack(branch->getSuccessor(1), test)) ||
           (match(branch->getCondition(), m_Not(m_Specific(&test))) &&
            leadsBack(branch->getSuccessor(0), test));
  const CallInst* statement = machine.expandedCalls.lookup(test.getFunction());
  branch = statement ? dyn_cast<BranchInst>(statement->getParent()->getTerminator()) : nullptr;
  return branch && branch->isConditional() &&
         match(branch->getCondition(), m_ICmp(m_Specific(statement), m_ConstantInt())) &&
         any_of(branch->successors(),
                [&](const BasicBlock* next) { return leadsBack(next, *statement); });
}

void decodeTest(Decoder& decoder) {
  decoder.emit([use = usesOf(decoder), states = decoder.operand(1), result = decoder.result(),
                spins = isSpin(decoder.instruction(), decoder.machine)](Frame& frame) {
    Machine& machine = frame.machine;
    bool ordersBlock = spins && frame.active.size() == machine.threadsPerBlock;
    frame.produce(result, [&](Thread thread) {
      const Cell& state = frame.in(states)[thread];
      if (!spins) return machine.mbarriers.test(use(frame, thread), state);
      ordersBlock &= machine.mbarriers.await(use(frame, thread), state, machine.copies,
                                             machine.threadsPerBlock);
      return Cell{1};
    });
    if (ordersBlock)
      machine.memory.synchronize();
    else
      machine.memory.synchronizeLoosely("an mbarrier");
  });
}

void decodeArrive(Decoder& decoder) {
  Mbarriers::Arrival form{.drops = decoder.nameHas("drop"),
                          .mustNotComplete = decoder.nameHas("noComplete")};
  emitPerThread(decoder, [=, use = usesOf(decoder), counts = lastOr(decoder, 2, 1),
                          result = decoder.result()](Frame& frame, Thread thread) {
    Mbarriers::Arrival arrival = form;
    arrival.count = decisive(frame.in(counts)[thread], "an arrival count of", thread);
    frame.out(result)[thread] = frame.machine.mbarriers.arrive(use(frame, thread), arrival);
  });
}

void decodeCopy(Decoder& decoder) {
  uint32_t size = decoder.nameHas("4") ? 4 : decoder.nameHas("8") ? 8 : 16;
  emitPerThread(decoder, [=, to = decoder.operand(0), from = decoder.operand(1),
                          sizes = lastOr(decoder, 3, size)](Frame& frame, Thread thread) {
    frame.machine.copies.begin(frame.machine.memory, thread,
                               {frame.in(to)[thread], frame.in(from)[thread], size,
                                decisive(frame.in(sizes)[thread], "a source size of", thread)});
  });
}

void addMbarriers(InstructionTable& table) {
  auto add = [&](StringRef name, InstructionTable::Entry entry) {
    table.addNamed(name + "(.shared)?", std::move(entry));
  };
  add("mbarrier.init", [](Decoder& decoder) {
    emitPerThread(decoder, [use = usesOf(decoder), counts = decoder.operand(1)](Frame& frame,
                                                                                Thread thread) {
      frame.machine.mbarriers.initialize(
          use(frame, thread), decisive(frame.in(counts)[thread], "an arrival count of", thread));
    });
  });
  add("mbarrier.inval", [](Decoder& decoder) {
    emitPerThread(decoder, [use = usesOf(decoder)](Frame& frame, Thread thread) {
      frame.machine.mbarriers.invalidate(use(frame, thread));
    });
  });
  add("mbarrier.arrive(.drop)?(.noComplete)?", decodeArrive);
  add("mbarrier.test.wait", decodeTest);
  add("mbarrier.pending.count", [](Decoder& decoder) {
    emitPerThread(decoder, [states = decoder.operand(0), result = decoder.result()](Frame& frame,
                                                                                    Thread thread) {
      frame.out(result)[thread] = frame.machine.mbarriers.pendingCount(
          frame.machine.memory, frame.in(states)[thread], thread);
    });
  });
  add("cp.async.mbarrier.arrive(.noinc)?", [](Decoder& decoder) {
    emitPerThread(decoder, [use = usesOf(decoder),
                            counts = decoder.nameHas("noinc")](Frame& frame, Thread thread) {
      frame.machine.mbarriers.arriveAfterCopies(use(frame, thread),
                                                frame.machine.copies.begun(thread), counts ? 1 : 0);
    });
  });
}

} // namespace

void addNVVMAsyncIntrinsics(InstructionTable& table) {
  addMbarriers(table);
  table.addNamed("cp.async.c[ag].shared.global.*", decodeCopy);
  table.addNamed("cp.async.commit.group", [](Decoder& decoder) {
    emitPerThread(decoder,
                  [](Frame& frame, Thread thread) { frame.machine.copies.commit(thread); });
  });
  table.addNamed("cp.async.wait.(all|group)", [](Decoder& decoder) {
    bool isAll = decoder.nameHas("all");
    emitPerThread(decoder,
                  [=, leaving = isAll ? 0 : decoder.immediate(0)](Frame& frame, Thread thread) {
                    if (isAll) frame.machine.copies.commit(thread);
                    frame.machine.copies.wait(frame.machine.memory, thread, leaving);
                  });
  });
}

} // namespace lanediff::reference
