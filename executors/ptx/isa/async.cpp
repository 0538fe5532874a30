// cp.async and mbarrier (PTX ISA 9.7.9.25.3 and 9.7.13.15).
#include "executors/ptx/isa/access.h"
#include "executors/ptx/isa/scalar.h"
#include "executors/ptx/machine/block.h"

namespace lanediff::ptx {
namespace {

constexpr Type word = Type::bits(32), doubleWord = Type::bits(64);

/// The sources become the two addresses, the size, the source's size and whether to ignore it.
void decodeCopy(Decoder& decoder) {
  auto& sources = decoder.instruction.sources;
  decoder.address(1, Space::Shared);
  decoder.address(1, Space::Global);
  decoder.source(word);
  Operand size = sources.back();
  if (size.kind != Operand::Kind::Constant || !llvm::is_contained({4U, 8U, 16U}, size.value))
    invalidCode("cp.async copies 4, 8 or 16 bytes");
  decoder.noteAccess(AccessKind::Store, size.value, Space::Shared);
  decoder.noteAccess(AccessKind::Load, size.value, Space::Global);
  if (decoder.remaining() > decoder.qualifiers.cacheHint && !decoder.atPredicate())
    decoder.source(word);
  else
    sources.push_back(size);
  if (decoder.atPredicate())
    decoder.source(Type::predicate());
  else
    sources.emplace_back();
  skipCachePolicy(decoder);
  decoder.instruction.effect = Effect::Store;
}

void beginCopy(Step& step) {
  auto size = u32(step.instruction.sources[2].value);
  Access to(step, 0, Space::Shared, size), from(step, 1, Space::Global, size);
  const Row &sourceSizes = step.source(3), &ignored = step.source(4);
  for (unsigned lane : step.lanes()) {
    AsyncCopies::Copy copy{
        to.locate(lane), {}, size, ignored[lane] & 1 ? 0 : u32(sourceSizes[lane])};
    if (copy.sourceSize > size)
      fault(Fault::Rule::BadOperand, "cp.async reads more bytes than it writes");
    if (copy.sourceSize != 0) copy.from.emplace(from.locate(lane));
    step.warp.block.copies.begin(step.warp.threadInBlock(lane), copy, step.warp.grid.garbage);
  }
}

void commitGroups(Step& step) {
  for (unsigned lane : step.lanes()) step.warp.block.copies.commit(step.warp.threadInBlock(lane));
}

void waitForGroups(Step& step) {
  const auto& sources = step.instruction.sources;
  if (sources.empty()) commitGroups(step);
  for (unsigned lane : step.lanes())
    step.warp.block.copies.wait(step.warp.threadInBlock(lane),
                                sources.empty() ? 0 : u32(step.source(0)[lane]));
}

/// Calls `visit(lane, address in shared memory)` for the mbarrier of each lane.
template <class Visit> void forEachObject(Step& step, Visit visit) {
  Access access(step);
  for (unsigned lane : step.lanes()) {
    Location at = access.locate(lane);
    if (access.space(lane) != Space::Shared)
      fault(Fault::Rule::WrongAddressSpace, "an mbarrier outside shared memory");
    // The object is opaque.
    Data garbage;
    garbage.set(0, step.warp.grid.garbage.next());
    at.region.write(at.offset, garbage.first(access.size));
    visit(lane, u32(access.address(lane)));
  }
}

template <class Visit> void forEachValid(Step& step, Visit visit) {
  forEachObject(step, [&](unsigned lane, u32 address) {
    auto found = step.warp.block.mbarriers.find(address);
    if (found == step.warp.block.mbarriers.end())
      fault(Fault::Rule::BarrierMisuse, "use of an mbarrier that is not initialised");
    visit(lane, found->second);
  });
}

void decodeObject(Decoder& decoder) {
  decodeAddress(decoder, AccessKind::Update);
  decoder.instruction.effect = Effect::Store;
}

void decodeObjectAndCount(Decoder& decoder) {
  decodeObject(decoder);
  decoder.source(word);
}

void initialize(Step& step) {
  const Row& counts = step.source(1);
  forEachObject(step, [&](unsigned lane, u32 address) {
    u32 count = counts[lane];
    if (count == 0) fault(Fault::Rule::BarrierMisuse, "an mbarrier's count is out of range");
    (step.warp.block.mbarriers[address] = {count, count}).settle();
  });
}

void invalidate(Step& step) {
  forEachObject(step, [&](unsigned, u32 address) {
    if (!step.warp.block.mbarriers.erase(address))
      fault(Fault::Rule::BarrierMisuse, "use of an mbarrier that is not initialised");
  });
}

template <int Sign> void addTransactions(Step& step) {
  const Row& counts = step.source(1);
  forEachValid(step, [&](unsigned lane, Mbarrier& barrier) {
    barrier.transactions += Sign * s64{u32(counts[lane])};
    barrier.settle();
  });
}

void decodeArrive(Decoder& decoder) {
  decoder.result(doubleWord);
  decodeObject(decoder);
  if (decoder.remaining() > 0)
    decoder.source(word);
  else
    decoder.instruction.sources.push_back({.value = 1});
}

enum class Arrival { Plain, NoComplete, ExpectingTransactions };

/// The state is the phase, and above it the pending count.
template <bool Drops, Arrival Kind> void arrive(Step& step) {
  const Row& counts = step.source(1);
  forEachValid(step, [&](unsigned lane, Mbarrier& barrier) {
    u32 count = counts[lane], phase = barrier.phase;
    step.result()[lane] = u64(barrier.pending) << 32 | phase;
    if (Kind == Arrival::ExpectingTransactions) barrier.transactions += std::exchange(count, 1);
    if (Drops) barrier.expected -= count;
    barrier.pending -= count;
    barrier.settle();
    if (Kind == Arrival::NoComplete && barrier.phase != phase)
      fault(Fault::Rule::BarrierMisuse, "a noComplete arrival completes the phase");
  });
}

template <bool Drops> void addArrivals(InstructionTable& table, const std::string& name) {
  const std::string syntax = "mbarrier " + name + " {release|relaxed} {cta|cluster} {Shared} b64";
  table.add(syntax, {decodeArrive, arrive<Drops, Arrival::Plain>});
  table.add(syntax + " noComplete", {decodeArrive, arrive<Drops, Arrival::NoComplete>});
  table.add(syntax + " expect_tx", {decodeArrive, arrive<Drops, Arrival::ExpectingTransactions>});
}

template <int Increment> void arriveAfterCopies(Step& step) {
  forEachValid(step, [&](unsigned lane, Mbarrier& barrier) {
    u32 thread = step.warp.threadInBlock(lane);
    barrier.pending += Increment;
    if (barrier.late.size() >= 1 << 20)
      fault(Fault::Rule::BarrierMisuse, "an mbarrier's count is out of range");
    barrier.late.push_back({thread, step.warp.block.copies.begun(thread)});
  });
}

template <unsigned StateBits> void decodeTest(Decoder& decoder) {
  decoder.result(Type::predicate());
  decodeAddress(decoder, AccessKind::Load);
  decoder.source(Type::bits(StateBits));
  if (decoder.remaining() > 0) decoder.source(word);
  decoder.instruction.effect = Effect::Poll;
}

/// Only the current and the last phase may be tested, so a state's parity is all that matters.
void test(Step& step) {
  const Row& states = step.source(1);
  forEachValid(step, [&](unsigned lane, Mbarrier& barrier) {
    for (auto [thread, copies] : std::exchange(barrier.late, {})) {
      step.warp.block.copies.complete(thread, copies);
      --barrier.pending;
      barrier.settle();
    }
    step.result()[lane] = (states[lane] ^ barrier.phase) & 1;
  });
}

} // namespace

void addAsyncInstructions(InstructionTable& table) {
  table.add("cp async ca|cg shared|shared::cta global {L2::cache_hint} {L2::64B|L2::128B|L2::256B}",
            {decodeCopy, beginCopy});
  table.add("cp async commit_group", {decodeNothing, commitGroups});
  table.add("cp async wait_group", {decodeWord, waitForGroups});
  table.add("cp async wait_all", {decodeNothing, waitForGroups});
  table.add("cp async mbarrier arrive {Shared} b64", {decodeObject, arriveAfterCopies<1>});
  table.add("cp async mbarrier arrive noinc {Shared} b64", {decodeObject, arriveAfterCopies<0>});

  table.add("mbarrier init {Shared} b64", {decodeObjectAndCount, initialize});
  table.add("mbarrier inval {Shared} b64", {decodeObject, invalidate});
  const std::string object = " {cta|cluster} {Shared} b64";
  table.add("mbarrier expect_tx {relaxed}" + object, {decodeObjectAndCount, addTransactions<1>});
  table.add("mbarrier complete_tx {relaxed}" + object, {decodeObjectAndCount, addTransactions<-1>});
  addArrivals<false>(table, "arrive");
  addArrivals<true>(table, "arrive_drop");
  const std::string wait = "mbarrier test_wait|try_wait {acquire|relaxed}" + object;
  table.add(wait, {decodeTest<64>, test});
  table.add(wait + " parity", {decodeTest<32>, test});
  scalar(table, "mbarrier pending_count b64", [](u64 state) { return u32(state >> 32); });
}

} // namespace lanediff::ptx
