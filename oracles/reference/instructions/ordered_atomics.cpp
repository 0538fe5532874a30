// Atomics, fences and volatile accesses of threads that are interleaved.
#include "oracles/reference/instructions/atomics.h"
#include "oracles/reference/interleaving/interleaving.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

using Form = Update::Form;
using Value = AtomicHistory::Value;

uint32_t inLaunch(const Machine& machine, Thread thread) {
  return machine.block * machine.threadsPerBlock + thread;
}

uint64_t hashOf(const Frame& frame, const Slot& slot) {
  uint64_t hash = 0;
  for (Thread thread : frame.active)
    for (uint32_t index = 0; index < slot.size; ++index)
      hash = (hash + thread + 1) * 0x9e3779b97f4a7c15 + frame.in(slot, index)[thread].bits;
  return hash;
}

/// What an integer `atomicrmw` of 128 bits leaves.
Value applyWide(AtomicRMWInst::BinOp operation, const Value& old, const Value& operand) {
  for (const Cell& cell : concat<const Cell>(old, operand))
    if (!cell.isSpecified()) return Value(2, derivedFrom(cell, 64));
  APInt a(128, {old[0].bits, old[1].bits}), b(128, {operand[0].bits, operand[1].bits});
  APInt result = applyInteger(operation, a, b);
  return {{result.extractBitsAsZExtValue(64, 0)}, {result.extractBitsAsZExtValue(64, 64)}};
}

/// One instruction, for one thread after the other.
class OrderedAtomic {
public:
  OrderedAtomic(Decoder& decoder, const AtomicAccess& atomic)
      : atomic(atomic), layout(decoder.machine.layoutOf(atomic.type)),
        pointer(decoder.operand(atomic.pointer)), result(decoder.result()),
        request{{atomic.update.form == Form::Load ? Access::Effect::Read : Access::Effect::Write,
                 uint8_t(layout.size), atomic.order.scope},
                layout.size,
                atomic.alignment,
                decoder.typeOf(atomic.pointer)->getPointerAddressSpace()},
        isStore(isa<StoreInst>(decoder.instruction())), isUsed(!decoder.instruction().use_empty()),
        ifSeveral(atomic.update.format
                      ? decoder.machine.losses.here("an atomic with several allowed results")
                      : 0) {}

  void operator()(Frame& frame) const {
    Interleaving& interleaving = *frame.machine.interleaving;
    bool hasLostToOwnWarp = false;
    for (Thread thread : interleaving.schedule.inOrder(frame.active))
      hasLostToOwnWarp |= perform(frame, thread);
    if (isUsed)
      interleaving.scheduler.poll(hashOf(frame, result), hasLostToOwnWarp);
    else
      interleaving.scheduler.yield();
  }

private:
  /// Whether it has found a lock taken by another lane of its wave.
  bool perform(Frame& frame, Thread thread) const {
    Machine& machine = frame.machine;
    Interleaving& interleaving = *machine.interleaving;
    const Cell& address = frame.in(pointer)[thread];
    Place place = machine.memory.access(address, request, thread);
    const Object& object = machine.memory.objectOf(address);
    AtomicHistory::Site site{place,          unsigned(layout.size),
                             sideOf(object), inLaunch(machine, thread),
                             atomic.order,   machine.instruction};
    Value old(layout.fields.size()), operand = old, expected = old;
    place.storage.load(place.offset, layout, old);
    if (atomic.operand) frame.read(*atomic.operand, thread, operand);
    if (atomic.expected) frame.read(*atomic.expected, thread, expected);

    bool isLoad = atomic.update.form == Form::Load;
    Cell success = atomic.expected ? succeeds(old, expected) : Cell{1};
    AtomicHistory::Reading reading;
    if (!isStore) {
      AtomicHistory::Site asRead = site;
      if (!success.bits) asRead.order.ordering = atomic.failureOrdering;
      reading = interleaving.atomics.read(asRead, isLoad && !atomic.type->isVectorTy() &&
                                                      interleaving.schedule.isContrary());
    }
    bool isLost = reading.isFromRivalLane && (atomic.expected ? !success.bits : old == operand);
    if (isLost && reading.isRepeat && isUsed && !interleaving.scheduler.hasIndependentLanes)
      unsupported("lanes of one wave wait for each other, which need not end", thread);
    if (atomic.update.form == Form::WeakCompareExchange && interleaving.schedule.isContrary() &&
        !reading.isRepeat)
      success = {};

    if (isLoad && !atomic.type->isVectorTy()) old = reading.value;
    if (!isLoad && (success.bits || !success.isSpecified())) {
      Value left = update(machine, old, operand, expected, object.space == Global);
      interleaving.atomics.write(site, !isStore,
                                 [&] { place.storage.store(place.offset, layout, left); });
    }
    if (atomic.expected) old.push_back(success);
    frame.write(result, thread, old);
    return isLost;
  }

  Cell succeeds(const Value& old, const Value& expected) const {
    Cell all{1};
    for (auto [found, wanted] : zip(old, expected)) {
      Cell one = Update{.form = Form::CompareExchange, .expected = wanted}.succeeds(found);
      if (one == Cell{}) return one;
      if (!one.isSpecified()) all = one;
    }
    return all;
  }

  Value update(Machine& machine, const Value& old, const Value& operand, const Value& expected,
               bool isGlobal) const {
    Update one = atomic.update;
    if (layout.hasWideScalars && !atomic.expected && one.operation != AtomicRMWInst::Xchg)
      return applyWide(one.operation, old, operand);
    if (atomic.expected) one.form = Form::CompareExchange;
    one.mayFlushSubnormals |= atomic.flushesInGlobal && isGlobal;
    Value left;
    for (size_t index = 0; index < old.size(); ++index) {
      one.operand = operand[index];
      one.expected = expected[index];
      left.push_back(
          one.applyListing(old[index], ifSeveral, machine.allowedFloats, machine.losses));
    }
    return left;
  }

  AtomicAccess atomic;
  const Layout& layout;
  Slot pointer, result;
  Request request;
  bool isStore, isUsed;
  Loss ifSeveral;
};

} // namespace

void emitOrderedAtomic(Decoder& decoder, const AtomicAccess& atomic) {
  decoder.machine.interleaving->order.hasWaveScope |= atomic.order.scope == Scope::Wave;
  decoder.emit(OrderedAtomic(decoder, atomic));
}

void emitFence(Decoder& decoder, Order order) {
  if (!decoder.machine.interleaving) return;
  decoder.machine.interleaving->order.hasWaveScope |= order.scope == Scope::Wave;
  decoder.emit([order](Frame& frame) {
    for (Thread thread : frame.active)
      frame.machine.interleaving->order.fence(inLaunch(frame.machine, thread), order);
  });
}

void accessVolatile(Frame& frame, const Cell& pointer, const Request& request, Thread thread,
                    function_ref<void(const Place&)> perform) {
  Machine& machine = frame.machine;
  Place place = machine.memory.access(pointer, request, thread);
  const Object& object = machine.memory.objectOf(pointer);
  if (!machine.interleaving || object.space == Private) return perform(place);
  AtomicHistory::Site site{place, unsigned(request.size), sideOf(object), inLaunch(machine, thread),
                           {},    machine.instruction};
  machine.interleaving->scheduler.yield();
  if (request.access.writes())
    return machine.interleaving->atomics.write(site, false, [&] { perform(place); });
  machine.interleaving->atomics.read(site, /*mayBeStale=*/false);
  perform(place);
}

void emitPoll(Decoder& decoder, Slot result) {
  decoder.emit([result](Frame& frame) {
    if (Interleaving* interleaving = frame.machine.interleaving)
      interleaving->scheduler.poll(hashOf(frame, result), /*waitsForOwnWarp=*/false);
    else
      frame.machine.notePoll(frame.in(result)[frame.active.front()]);
  });
}

} // namespace lanediff::reference
