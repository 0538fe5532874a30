#include "generators/features/atomic_style.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum AtomicOrdering;

AtomicOrdering orderedOrMonotonic(Builder& b, std::initializer_list<AtomicOrdering> orderings) {
  AtomicOrdering chosen = b.choose.oneOf(orderings);
  return b.supports(Capability::OrderedAtomics) ? chosen : Monotonic;
}

} // namespace

SyncScope::ID anyScope(Builder& b, Scope narrowest) {
  // A kernel has many atomics, and one scope that a backend cannot compile hides all the others.
  if (narrowest == Scope::Thread && b.choose.chance(90)) narrowest = Scope::Block;
  auto scope = Scope(b.choose.between(unsigned(narrowest), unsigned(Scope::System)));
  if (scope == Scope::Cluster && !b.supports(Capability::ClusterScope)) scope = Scope::Device;
  if (!b.supports(Capability::ScopedAtomics)) scope = Scope::System;
  constexpr std::array names{"singlethread", "block", "cluster", "device", ""};
  return b.getContext().getOrInsertSyncScopeID(names[size_t(scope)]);
}

AtomicOrdering updateOrdering(Builder& b) {
  return orderedOrMonotonic(
      b, {Monotonic, Monotonic, Acquire, Release, AcquireRelease, SequentiallyConsistent});
}

AtomicOrdering failureOrdering(Builder& b) {
  return orderedOrMonotonic(b, {Monotonic, Acquire, SequentiallyConsistent});
}

AtomicOrdering loadOrdering(Builder& b) {
  return orderedOrMonotonic(b, {Unordered, Monotonic, Acquire, SequentiallyConsistent});
}

AtomicOrdering storeOrdering(Builder& b) {
  return orderedOrMonotonic(b, {Unordered, Monotonic, Release, SequentiallyConsistent});
}

AtomicOrdering fenceOrdering(Builder& b) {
  return b.choose.oneOf({Acquire, Release, AcquireRelease, SequentiallyConsistent});
}

} // namespace lanediff::generators
