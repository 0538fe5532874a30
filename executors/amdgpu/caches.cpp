#include "executors/amdgpu/caches.h"

#include "executors/amdgpu/wave.h"

namespace lanediff::amdgpu {

Caches::Caches(const Kernel& kernel, Execution& execution)
    : execution(execution),
      needsWriteBack(kernel.family().caches.writeBack == Family::Caches::WriteBack::ForAgent),
      hasGl0(!kernel.family().caches.isSharedByGroup),
      isGroupCoherent(kernel.sharesCacheInGroup()) {}

bool Caches::canFollow(const Kernel& kernel) {
  return !kernel.family().caches.isSharedByGroup || kernel.sharesCacheInGroup();
}

bool Caches::sharesCache(const Wave& wave, const Store& store) const {
  return store.group == wave.group.index && (isGroupCoherent || store.wave == wave.index);
}

StaleRead Caches::missOf(const Wave& wave, const Store& store) const {
  using enum StaleRead::Cause;
  // A wait that comes only after the store that the wave has seen is as good as none.
  bool isComplete = store.completed <= wave.caches.known ||
                    (store.completed != never && wave.caches.known < store.number);
  bool wasInvalidatedMeanwhile = store.writtenBack <= wave.group.caches.fresh;
  StaleRead::Cause cause = isComplete && !wasInvalidatedMeanwhile ? NotInvalidated
                           : store.writtenBack != never           ? WriteBackNotAwaited
                           : store.writesThrough                  ? StoreNotAwaited
                                                                  : NotWrittenBack;
  return {cause, wave.current->position(), store.instruction->position()};
}

void Caches::load(Wave& wave, emulation::Location at, llvm::MutableArrayRef<u8> bytes, Reach reach,
                  Completion& completion) {
  bool isForAgent = reach == Reach::Agent, isPolling = reach != Reach::Wave;
  u64 reader = (wave.group.index * maxLanes + wave.index) * maxLanes + *wave.currentLane;
  Time lastAsked = isPolling ? polls.ask(reader, at, now()) : 0;
  auto view = log.rewind(at, bytes, [&](const Store& store) {
    if (sharesCache(wave, store)) return true;
    // A store that nothing waits for arrives all the same, for whoever keeps asking.
    bool isOfGroup = store.group == wave.group.index;
    if (isForAgent || (isPolling && isOfGroup))
      return store.completed != never || (store.writesThrough && store.number < lastAsked);
    return store.completed <= (!hasGl0 || isPolling ? wave.group.caches.fresh
                               : isOfGroup          ? wave.caches.freshInGroup
                                                    : wave.caches.freshOutside);
  });
  if (view.seen) {
    completion.learns = std::max(completion.learns, view.seen->number);
    // What one wave has got from the shared level, the next one gets too.
    if (isPolling && !sharesCache(wave, *view.seen))
      view.seen->completed = std::min(view.seen->completed, view.seen->number);
  }
  if (!view.hidden || !emulation::wantsStaleReads(execution)) return;
  if (isPolling) polls.noteMiss(reader, at, missOf(wave, *view.hidden));
  // A compare-and-swap loop starts with a guess.
  else if (!llvm::StringRef(view.hidden->instruction->text).contains("cmpswap"))
    emulation::recordStaleRead(execution, missOf(wave, *view.hidden));
}

void Caches::loadForUpdate(Wave& wave, emulation::Location at, llvm::MutableArrayRef<u8> bytes,
                           Completion& completion) {
  auto view = log.rewind(at, bytes, [&](const Store& store) {
    return store.writesThrough || store.completed != never || sharesCache(wave, store);
  });
  if (view.seen) {
    completion.learns = std::max(completion.learns, view.seen->number);
    if (view.seen->writesThrough && !sharesCache(wave, *view.seen))
      view.seen->completed = std::min(view.seen->completed, view.seen->number);
  }
  if (view.hidden && emulation::wantsStaleReads(execution))
    emulation::recordStaleRead(execution, missOf(wave, *view.hidden));
}

void Caches::store(Wave& wave, emulation::Location at, unsigned size, bool writesThrough,
                   std::shared_ptr<Store>& own, Completion& completion) {
  if (!own) {
    own = std::make_shared<Store>(
        Store{now(), wave.current, wave.group.index, wave.index, writesThrough || !needsWriteBack});
    Stores& dirty = wave.group.caches.dirty;
    // A cache that writes through keeps in order what several waves send it, so a release need not
    // wait for the stores of the others.
    if (!needsWriteBack)
      std::erase_if(dirty, [&](const std::shared_ptr<Store>& earlier) {
        if (earlier->wave != wave.index)
          earlier->completed = std::min(earlier->completed, clock - 1);
        return earlier->completed != never;
      });
    if (isGroupCoherent) dirty.push_back(own);
    if (own->writesThrough) completion.stores.push_back(own);
  }
  log.record(at, size, own);
}

Completion Caches::writeBack(Wave& wave) {
  if (!needsWriteBack) return {};
  Stores& dirty = wave.group.caches.dirty;
  // Another wave's write-back may not have been waited for yet.
  std::erase_if(dirty, [](const auto& store) { return store->completed != never; });
  for (const std::shared_ptr<Store>& store : dirty)
    store->writtenBack = std::min(store->writtenBack, clock);
  return {dirty};
}

void Caches::invalidate(Wave& wave, Level level) {
  WaveCaches& own = wave.caches;
  Time& shared = wave.group.caches.fresh;
  if (level != Level::Gl0) {
    shared = std::max(shared, own.known);
    return;
  }
  own.freshInGroup = own.known;
  // The GL0 fills again from the GL1, so that has to go first.
  own.freshOutside = std::max(own.freshOutside, std::min(own.known, shared));
}

void Caches::complete(Wave& wave, const Completion& completion) {
  for (const std::shared_ptr<Store>& store : completion.stores)
    if (store->completed == never) store->completed = now();
  wave.caches.known = std::max(wave.caches.known, completion.learns);
}

} // namespace lanediff::amdgpu
