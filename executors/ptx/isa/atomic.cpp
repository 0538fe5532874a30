// atom and red (PTX ISA 9.7.13.5 and 9.7.13.6).
#include "executors/ptx/isa/access.h"
#include "executors/ptx/isa/reductions.h"

namespace lanediff::ptx {
namespace {

using Q = const Qualifiers&;

template <unsigned Values> void decodeReduction(Decoder& decoder) {
  decodeAddress(decoder, AccessKind::Update);
  for (unsigned i = 0; i < Values; ++i)
    decoder.sources(decoder.qualifiers.type, decoder.qualifiers.vector);
  skipCachePolicy(decoder);
  decoder.instruction.effect = Effect::Atomic;
}

template <unsigned Values> void decodeAtomic(Decoder& decoder) {
  decoder.results(decoder.qualifiers.type, decoder.qualifiers.vector);
  decodeReduction<Values>(decoder);
}

/// Gives each lane in turn, in a seeded order, the old contents to turn into the new.
template <class Update> void readModifyWrite(Step& step, Update update) {
  Access access(step);
  ResultElements results(step, access.size);
  unsigned scramble = step.warp.grid.garbage.below(warpSize);
  for (unsigned turn = 0; turn < warpSize; ++turn) {
    unsigned lane = turn ^ scramble;
    if (!hasLane(step.mask, lane)) continue;
    Location at = access.locate(lane);
    Space space = access.space(lane);
    if (space != Space::Global && space != Space::Shared)
      fault(Fault::Rule::WrongAddressSpace, "an atomic outside global and shared memory");
    Data old;
    at.region.read(at.offset, old.first(access.size));
    if (Causality* model = access.causality(lane))
      model->readModifyWrite(
          access.operation(lane), at, old.first(access.size), [&](llvm::MutableArrayRef<u8> bytes) {
            Data given;
            llvm::copy(bytes, given.first(access.size).begin());
            llvm::copy(update(lane, space, given).first(access.size), bytes.begin());
          });
    Data next = update(lane, space, old);
    // One that has missed a store and changes nothing does not undo it.
    if (next.first(access.size) != old.first(access.size) || !access.causality(lane))
      at.region.update(at.offset, next.first(access.size));
    results.unpack(lane, old);
  }
}

void combineInMemory(Step& step) {
  Qualifiers q = step.qualifiers;
  Operation operation = step.instruction.opcode->form->operation;
  unsigned size = accessSize(q);
  SourceElements values(step, 1, q.vector, size);
  readModifyWrite(step, [&](unsigned lane, Space space, const Data& old) {
    // Single precision flushes subnormals in global memory, and only there.
    q.ftz = q.type == Type{Type::Kind::Float, 32} && space == Space::Global;
    Data value = values.pack(lane), next;
    for (unsigned offset = 0; offset < size; offset += q.type.bytes())
      next.set(offset, applyToElements(q, operation, old.get(offset), value.get(offset)));
    return next;
  });
}

void exchange(Step& step) {
  SourceElements value(step, 1, step.instruction.results.size(), accessSize(step.qualifiers));
  readModifyWrite(step, [&](unsigned lane, Space, const Data&) { return value.pack(lane); });
}

void compareAndSwap(Step& step) {
  size_t parts = step.instruction.results.size();
  unsigned size = accessSize(step.qualifiers);
  SourceElements expected(step, 1, parts, size), value(step, 1 + parts, parts, size);
  readModifyWrite(step, [&](unsigned lane, Space, Data old) {
    return old.first(size) == expected.pack(lane).first(size) ? value.pack(lane) : old;
  });
}

} // namespace

void addAtomicInstructions(InstructionTable& table) {
  const std::string atom = "atom {relaxed|acquire|release|acq_rel} {Scope} {global|Shared} ";
  const std::string red = "red {relaxed|release} {Scope} {global|Shared} ";
  auto add = [&](const char* syntax, Operation operation) {
    table.add(atom + syntax + " {L2::cache_hint}", {decodeAtomic<1>, combineInMemory, operation});
    table.add(red + syntax + " {L2::cache_hint}", {decodeReduction<1>, combineInMemory, operation});
  };
  table.add("atom {relaxed|acquire|release|acq_rel} {Scope} local cas|exch|add b16|b32|b64|u32|u64",
            {[](Decoder&) { invalidCode("an atomic on local memory"); }, nullptr});
  add("and b32|b64", bitwiseAnd);
  add("or b32|b64", bitwiseOr);
  add("xor b32|b64", bitwiseXor);
  add("add u32|s32|u64", integerAdd);
  add("min u32|s32|u64|s64", integerMin);
  add("max u32|s32|u64|s64", integerMax);
  add("inc u32", [](Q, u64 r, u64 s, u64) { return r >= s ? 0 : r + 1; });
  add("dec u32", [](Q, u64 r, u64 s, u64) { return r == 0 || r > s ? s : r - 1; });
  add("add {v2|v4} f32", floatAdd);
  add("add f64", floatAdd);
  add("add noftz {v2|v4|v8} Half|BFloat", floatAdd);
  add("min noftz v2|v4|v8 Half|BFloat", floatMin);
  add("max noftz v2|v4|v8 Half|BFloat", floatMax);
  table.add(atom + "exch {L2::cache_hint} b32|b64|b128", {decodeAtomic<1>, exchange});
  table.add(atom + "cas b16|b32|b64|b128", {decodeAtomic<2>, compareAndSwap});
}

} // namespace lanediff::ptx
