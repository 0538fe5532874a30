// An atomic access, whichever instruction or intrinsic makes it.
#pragma once

#include "oracles/reference/decoder.h"
#include "oracles/reference/interleaving/happens_before.h"

namespace lanediff::reference {

struct AtomicAccess {
  Update update;
  llvm::Type* type;
  llvm::Align alignment;
  unsigned pointer;
  std::optional<Slot> operand, expected;
  Order order;
  /// Of a compare-and-exchange that fails.
  llvm::AtomicOrdering failureOrdering = llvm::AtomicOrdering::Monotonic;
  bool flushesInGlobal = false;
  /// Whether it stands for PTX's `atom`, which is undefined outside global and shared memory.
  bool isPtxInstruction = false;
};

void emitAtomic(Decoder& decoder, AtomicAccess atomic);
/// For threads that are interleaved.
void emitOrderedAtomic(Decoder& decoder, const AtomicAccess& atomic);
void emitFence(Decoder& decoder, Order order);
/// Does what a volatile access does for synchronisation, and `perform`s it.
void accessVolatile(Frame& frame, const Cell& pointer, const Request& request, Thread thread,
                    llvm::function_ref<void(const Place&)> perform);
/// After a load from a place that another thread may write, whose result is in `result`.
void emitPoll(Decoder& decoder, Slot result);

/// Also takes a plain load that gives a compare-and-swap loop its first guess.
bool isAtomicLoad(const Decoder& decoder);
void decodeAtomicLoad(Decoder& decoder);
void decodeAtomicStore(Decoder& decoder);
Scope scopeOf(const llvm::Instruction& atomic);

} // namespace lanediff::reference
