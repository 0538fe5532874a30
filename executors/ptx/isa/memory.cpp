// Loads, stores, cache hints and the stack (PTX ISA 9.7.9.8 to 9.7.9.18, and 9.7.17).
#include "executors/ptx/isa/access.h"
#include "executors/ptx/isa/scalar.h"
#include "executors/ptx/machine/block.h"

namespace lanediff::ptx {
namespace {

void decodeLoad(Decoder& decoder) {
  const Qualifiers& q = decoder.qualifiers;
  decoder.results(q.type, q.vector, Fit::OrWider);
  decodeAddress(decoder, AccessKind::Load);
  skipCachePolicy(decoder);
  if (q.strong) decoder.instruction.effect = Effect::Poll;
}

template <class Read> void loadWith(Step& step, bool isCoherent, Read read) {
  Access access(step);
  ResultElements results(step, access.size);
  Data data;
  for (unsigned lane : step.lanes()) {
    Location at = access.locate(lane);
    read(at, data.first(access.size));
    if (Causality* model = isCoherent ? access.causality(lane) : nullptr)
      model->load(access.operation(lane), at, data.first(access.size));
    results.unpack(lane, data);
  }
}

void load(Step& step) {
  const AsyncCopies& copies = step.warp.block.copies;
  loadWith(step, /*isCoherent=*/true, [&](Location at, llvm::MutableArrayRef<u8> out) {
    at.region.read(at.offset, out);
    if (copies.isPending(at, out.size()))
      step.warp.grid.noteStaleRead(step.instruction, at.region, StaleRead::Cause::AsyncCopyPending);
  });
}

void loadNonCoherent(Step& step) {
  Grid& grid = step.warp.grid;
  const Region* stale = nullptr;
  loadWith(step, /*isCoherent=*/false, [&](Location at, llvm::MutableArrayRef<u8> out) {
    if (at.region.readStale(at.offset, out, grid.garbage)) stale = &at.region;
  });
  if (stale) grid.noteStaleRead(step.instruction, *stale, StaleRead::Cause::ReadOnlyCache);
}

void loadUniform(Step& step) {
  Access access(step);
  u64 first = access.address(*step.lanes());
  if (lanesWhere(step.mask, [&](unsigned lane) { return access.address(lane) != first; }))
    fault(Fault::Rule::BadOperand, "ldu with an address that differs within the warp");
  loadNonCoherent(step);
}

void decodeStore(Decoder& decoder) {
  const Qualifiers& q = decoder.qualifiers;
  decodeAddress(decoder, AccessKind::Store);
  decoder.sources(q.type, q.vector, Fit::OrWider);
  skipCachePolicy(decoder);
  if (q.space != Space::Local && q.space != Space::Param)
    decoder.instruction.effect = Effect::Store;
}

void store(Step& step) {
  Access access(step);
  SourceElements sources(step, 1, step.instruction.sources.size() - 1, access.size);
  for (unsigned lane : step.lanes()) {
    Location at = access.locate(lane);
    if (Causality* model = access.causality(lane))
      model->store(access.operation(lane), at, access.size);
    at.region.write(at.offset, sources.pack(lane).first(access.size));
  }
}

void decodeAlloca(Decoder& decoder) {
  decodeUniform<1>(decoder);
  if (decoder.remaining() > 0)
    decoder.source(Type::bits(32));
  else
    decoder.instruction.sources.push_back({.value = 8});
}

void allocate(Step& step) {
  const Row &size = step.source(0), &alignment = step.source(1);
  for (unsigned lane : step.lanes()) {
    Segment& stack = step.warp.stackOf(lane);
    step.result()[lane] = stack.push("an alloca", step.qualifiers.type.element(size[lane]),
                                     u32(alignment[lane]), step.warp.grid.garbage);
    step.warp.grid.noteStackUse(step.frame.savedBytes + stack.bytesInUse());
  }
}

void saveStack(Step& step) {
  for (unsigned lane : step.lanes()) step.result()[lane] = step.warp.stackOf(lane).top();
}

void restoreStack(Step& step) {
  const Row& marks = step.source(0);
  for (unsigned lane : step.lanes()) {
    Segment& stack = step.warp.stackOf(lane);
    u64 mark = step.qualifiers.type.element(marks[lane]);
    step.warp.blamed = lane;
    if (mark < step.frame.registers[LocalBase][lane] || mark > stack.top())
      fault(Fault::Rule::BadOperand, "stackrestore of an address that stacksave did not give");
    stack.popTo(mark);
  }
}

void decodePrefetch(Decoder& decoder) { decoder.address(1); }

/// An address, and the size of the range there.
void decodeRange(Decoder& decoder) {
  decoder.address(1);
  decoder.source(Type::bits(32));
}

constexpr unsigned line = 128;

void decodeDiscard(Decoder& decoder) {
  decodeRange(decoder);
  decoder.noteAccess(AccessKind::Store, line, decoder.qualifiers.space);
}

void discard(Step& step) {
  Access access(step, 0, step.qualifiers.space, line);
  for (unsigned lane : step.lanes()) {
    std::array<u8, line> garbage;
    step.warp.grid.garbage.fill(garbage);
    Location at = access.locate(lane);
    at.region.write(at.offset, garbage);
  }
}

/// A policy is opaque, and only ever a hint, so what it is made from does not matter.
void decodePolicy(Decoder& decoder) {
  decoder.result(Type::bits(64));
  decoder.skipRest();
}

void createPolicy(Step& step) {
  for (unsigned lane : step.lanes()) step.result()[lane] = step.warp.grid.garbage.next();
}

} // namespace

void addMemoryInstructions(InstructionTable& table) {
  // Cache operators and hints are no part of the memory model (PTX ISA 9.7.9.1).
  const std::string data = " {v2|v4|v8} b8|Bits|b128|Integer|f32|f64";
  const std::string eviction =
      " {L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|L1::no_allocate}"
      " {L2::evict_normal|L2::evict_first|L2::evict_last} {L2::cache_hint}";
  const std::string stored = eviction + data, loaded = " {L2::64B|L2::128B|L2::256B}" + stored;

  table.add("ld {weak|volatile} {const|global|local|Shared|param|param::entry|param::func}"
            " {ca|cg|cs|lu|cv}" +
                loaded,
            {decodeLoad, load});
  table.add("ld {mmio} relaxed|acquire Scope {global|Shared}" + loaded, {decodeLoad, load});
  table.add("ld global nc {ca|cg|cs}" + loaded, {decodeLoad, loadNonCoherent});
  table.add("ldu {global}" + data, {decodeLoad, loadUniform});
  table.add("st {weak|volatile} {global|local|Shared|param|param::func} {wb|cg|cs|wt}" + stored,
            {decodeStore, store});
  table.add("st {mmio} relaxed|release Scope {global|Shared}" + stored, {decodeStore, store});
  for (const char* syntax :
       {"prefetch {global|local} L1|L2|L2::evict_last|L2::evict_normal", "prefetchu L1"})
    table.add(syntax, {decodePrefetch, [](Step&) {}});

  table.add("applypriority {global} L2::evict_normal", {decodeRange, [](Step&) {}});
  table.add("discard {global} L2", {decodeDiscard, discard});
  table.add("createpolicy range|fractional {global} "
            "L2::evict_last|L2::evict_normal|L2::evict_first|L2::evict_unchanged "
            "{L2::evict_first|L2::evict_unchanged} b64",
            {decodePolicy, createPolicy});
  table.add("createpolicy cvt L2 b64", {decodePolicy, createPolicy});

  table.add("alloca u32|u64", {decodeAlloca, allocate});
  table.add("stacksave u32|u64", {decodeUniform<0>, saveStack});
  table.add("stackrestore u32|u64",
            {[](Decoder& d) { d.source(d.qualifiers.type); }, restoreStack});
}

} // namespace lanediff::ptx
