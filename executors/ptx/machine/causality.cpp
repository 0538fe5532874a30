#include "executors/ptx/machine/causality.h"

namespace lanediff::ptx {
namespace {

const Qualifiers& qualifiersOf(Causality::Operation operation) {
  return operation.instruction.opcode->qualifiers;
}

Scope scopeOf(Causality::Operation operation) {
  const Qualifiers& qualifiers = qualifiersOf(operation);
  return qualifiers.isVolatile ? Scope::Sys : qualifiers.scope;
}

/// One bit for each byte.
u64 differences(llvm::ArrayRef<u8> one, llvm::ArrayRef<u8> other) {
  u64 mask = 0;
  for (auto [index, byte] : llvm::enumerate(one)) mask |= u64(byte != other[index]) << index;
  return mask;
}

} // namespace

bool Causality::canFollow(const Program& program, const Dispatch& dispatch) {
  constexpr u64 mostThreads = 1 << 14;
  return dispatch.grid.volume() * dispatch.block.volume() <= mostThreads &&
         llvm::none_of(program.opcodes, [](const auto& entry) {
           return llvm::is_contained({"cp", "mbarrier", "discard"}, entry.second.name());
         });
}

Causality::Causality(const Dispatch& dispatch, Execution& notes)
    : dispatch(dispatch), notes(notes), threads(dispatch.grid.volume() * dispatch.block.volume()) {}

bool Causality::areMorallyStrong(Scope one, u64 block, Scope other, u64 otherBlock) const {
  Scope narrower = std::min(one, other);
  return narrower >= Scope::Gpu || block == otherBlock ||
         (narrower == Scope::Cluster &&
          dispatch.membershipOf(block).index() == dispatch.membershipOf(otherBlock).index());
}

bool Causality::isMorallyStrong(const Store& store, Operation operation) const {
  return store.scope && areMorallyStrong(*store.scope, blockOf(store.moment.thread),
                                         scopeOf(operation), blockOf(operation.thread));
}

bool Causality::isOrdered(const Store& store, u32 thread) const {
  auto precedes = [&](Moment moment) {
    return moment.thread == thread || threads[thread].known[moment.thread] >= moment.time;
  };
  return precedes(store.moment) || store.isSeenByAll || llvm::any_of(store.observers, precedes);
}

void Causality::add(Releases& to, const Releases& more) {
  for (const Release& release : more) {
    auto* same = llvm::find_if(to, [&](const Release& other) {
      return other.scope == release.scope && other.block == release.block;
    });
    if (same == to.end())
      to.push_back(release);
    else
      same->clock.join(release.clock);
  }
}

Causality::Release Causality::release(u32 thread, Scope scope) {
  Release release{scope, blockOf(thread)};
  arrive(thread, release.clock);
  return release;
}

void Causality::acquire(u32 thread, Scope scope, const Releases& releases) {
  for (const Release& release : releases)
    if (areMorallyStrong(release.scope, release.block, scope, blockOf(thread)))
      leave(thread, release.clock);
}

void Causality::arrive(u32 thread, VectorClock& barrier) {
  barrier.join(threads[thread].known);
  barrier.set(thread, threads[thread].time++);
}

void Causality::arriveRelaxed(u32 thread, VectorClock& barrier) {
  for (const Release& release : threads[thread].fenced) barrier.join(release.clock);
}

void Causality::fence(u32 thread, Scope scope, bool acquires, bool releases, bool isSequential) {
  if (acquires) acquire(thread, scope, threads[thread].observed);
  if (isSequential) acquire(thread, scope, sequentialFences);
  if (!releases) return;
  Releases own{release(thread, scope)};
  add(threads[thread].fenced, own);
  if (isSequential) add(sequentialFences, own);
}

void Causality::observe(Store& store, Operation read, Location at) {
  constexpr size_t mostObservers = 4;
  Thread& reader = threads[read.thread];
  if (!isOrdered(store, read.thread)) {
    store.isSeenByAll = store.observers.size() == mostObservers;
    store.observers.push_back({read.thread, reader.time});
  }
  // `red` reads nothing that could be acquired (8.8).
  if (store.releases.empty() || read.instruction.opcode->name() == "red") return;
  add(reader.observed, store.releases);
  add(reader.observedAt[{&at.region, at.offset}], store.releases);
}

StaleRead Causality::missOf(const Store& store, Operation read, bool isStrong) const {
  bool isOfScope = isStrong && store.scope && !isMorallyStrong(store, read);
  return {isOfScope ? StaleRead::Cause::ScopeTooNarrow : StaleRead::Cause::NotOrdered,
          read.instruction.position(), store.instruction->position()};
}

void Causality::load(Operation load, Location at, llvm::MutableArrayRef<u8> bytes) {
  const Qualifiers& q = qualifiersOf(load);
  u64 lastAsked = q.strong ? polls.ask(load.thread, at, ++now) : 0;
  auto view = log.rewind(at, bytes, [&](const Store& store) {
    // CUDA code counts on a volatile load being as new as it can be.
    return isOrdered(store, load.thread) ||
           (q.strong && (q.isVolatile || store.number < lastAsked) && isMorallyStrong(store, load));
  });
  if (view.hidden && emulation::wantsStaleReads(notes)) {
    if (q.strong) polls.noteMiss(load.thread, at, missOf(*view.hidden, load, /*isStrong=*/true));
    // A compare-and-swap loop starts with a guess.
    else if (!view.hidden->instruction->opcode->mnemonic.contains(".cas"))
      emulation::recordStaleRead(notes, missOf(*view.hidden, load, /*isStrong=*/false));
  }
  if (q.strong && view.seen && isMorallyStrong(*view.seen, load)) observe(*view.seen, load, at);
  if (q.acquires)
    acquire(load.thread, q.scope, threads[load.thread].observedAt.lookup({&at.region, at.offset}));
}

std::shared_ptr<Causality::Store> Causality::write(Operation operation, Location at, unsigned size,
                                                   bool isStrong) {
  Thread& writer = threads[operation.thread];
  auto store = std::make_shared<Store>(
      Store{++now, {operation.thread, writer.time}, &operation.instruction});
  log.record(at, size, store);
  if (!isStrong) return store;
  store->scope = scopeOf(operation);
  Place place{&at.region, at.offset};
  if (qualifiersOf(operation).releases)
    add(writer.releasedAt[place], {release(operation.thread, *store->scope)});
  store->releases = writer.fenced;
  add(store->releases, writer.releasedAt.lookup(place));
  return store;
}

void Causality::store(Operation store, Location at, unsigned size) {
  write(store, at, size, qualifiersOf(store).strong);
}

void Causality::readModifyWrite(Operation atomic, Location at, llvm::MutableArrayRef<u8> bytes,
                                llvm::function_ref<void(llvm::MutableArrayRef<u8>)> update) {
  using Value = llvm::SmallVector<u8, 32>;
  auto changesFrom = [&](llvm::ArrayRef<u8> old) {
    Value next(old);
    update(next);
    return differences(old, next);
  };
  // It is atomic only with those that are morally strong with it (8.10.3). Narrow atomics are
  // lowered to ones on their word, so only a store that it would undo counts as missed.
  Value old(bytes);
  auto view = log.rewind(at, old, [&](const Store& store) {
    return !store.scope || isOrdered(store, atomic.thread) || isMorallyStrong(store, atomic);
  });
  u64 changed = changesFrom(old);
  // A compare-and-swap that fails on the old value is judged by what it would do to the new one.
  u64 touched = changed || !view.hidden ? changed : changesFrom(bytes);
  if (view.hidden && (touched == 0 || (touched & view.hidden->changed))) {
    llvm::copy(old, bytes.begin());
    emulation::recordStaleRead(notes, missOf(*view.hidden, atomic, /*isStrong=*/true));
  } else if (view.hidden) {
    changed = changesFrom(bytes);
  }

  Releases continued;
  if (view.seen && isMorallyStrong(*view.seen, atomic)) {
    observe(*view.seen, atomic, at);
    continued = view.seen->releases;
  }
  if (qualifiersOf(atomic).acquires)
    acquire(atomic.thread, scopeOf(atomic),
            threads[atomic.thread].observedAt.lookup({&at.region, at.offset}));
  if (changed == 0 && !qualifiersOf(atomic).releases && threads[atomic.thread].fenced.empty())
    return;
  std::shared_ptr<Store> store = write(atomic, at, bytes.size(), /*isStrong=*/true);
  store->changed = changed;
  add(store->releases, continued);
}

} // namespace lanediff::ptx
