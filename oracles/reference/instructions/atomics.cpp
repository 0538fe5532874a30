// Atomic accesses and fences.
//
// While blocks run in turn, orderings play no part. They can order plain accesses only for a thread
// that branches on a contended value, and then threads are interleaved.

#include "oracles/reference/instructions/atomics.h"

#include "oracles/reference/deviations.h"
#include "oracles/reference/instructions/families.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/MemoryModelRelaxationAnnotations.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Form = Update::Form;

/// Without clusters, each block is one.
Scope within(Scope scope, const Machine& machine) {
  return scope == Scope::Cluster && !machine.dispatch.cluster ? Scope::Block : scope;
}

Order orderOf(const Decoder& decoder, AtomicOrdering ordering) {
  const Instruction& atomic = decoder.instruction();
  return {
      ordering, within(scopeOf(atomic), decoder.machine),
      atomic.getContext().getSyncScopeName(*getAtomicSyncScopeID(&atomic))->ends_with("one-as")};
}

/// CUDA code reads the place plainly before such a loop. LangRef makes a read that races `undef`,
/// which the `cmpxchg` then finds out.
bool isFirstGuess(const Value& value, const Value* pointer, unsigned depth = 0) {
  return depth < 4 && any_of(
                          value.users(),
                          [&](const User* user) {
                            if (const auto* swap = dyn_cast<AtomicCmpXchgInst>(user))
                              return swap->getCompareOperand() == &value &&
                                     swap->getPointerOperand() == pointer;
                            return isa<PHINode, BitCastInst, FreezeInst>(user) &&
                                   isFirstGuess(*user, pointer, depth + 1);
                          });
}

AtomicOrder::Use useOf(const Instruction& value, const Function& kernel) {
  using enum AtomicOrder::Use;
  if (value.use_empty()) return None;
  auto isOutput = [&](const User* user) {
    if (const auto* member = dyn_cast<ExtractValueInst>(user))
      return member->getIndices().front() == 0 && useOf(*member, kernel) != Operand;
    const auto* store = dyn_cast<StoreInst>(user);
    return store && store->getFunction() == &kernel && store->getPointerOperand() != &value &&
           isa<llvm::Argument>(getUnderlyingObject(store->getPointerOperand()));
  };
  return all_of(value.users(), isOutput) ? Output : Operand;
}

void decodeReadModifyWrite(Decoder& decoder) {
  const auto& atomic = decoder.instruction<AtomicRMWInst>();
  Update update{.form = Form::ReadModifyWrite, .operation = atomic.getOperation()};
  if (atomic.isFloatingPointOperation()) {
    update.format = FloatFormat::of(atomic.getType());

    update.mayFlushSubnormals =
        denormalModeOf(*atomic.getFunction(), atomic.getType()) != DenormalMode::getIEEE() ||
        atomic.hasMetadata("amdgpu.ignore.denormal.mode");
  }
  emitAtomic(decoder, {update,
                       atomic.getType(),
                       atomic.getAlign(),
                       0,
                       decoder.operand(1),
                       {},
                       orderOf(decoder, atomic.getOrdering())});
}

void decodeCompareExchange(Decoder& decoder) {
  const auto& atomic = decoder.instruction<AtomicCmpXchgInst>();
  Update update{.form = atomic.isWeak() ? Form::WeakCompareExchange : Form::CompareExchange};
  emitAtomic(decoder, {update, decoder.typeOf(1), atomic.getAlign(), 0, decoder.operand(2),
                       decoder.operand(1), orderOf(decoder, atomic.getSuccessOrdering()),
                       atomic.getFailureOrdering()});
}

void decodeScopedIntrinsic(Decoder& decoder) {
  AtomicAccess atomic{.type = decoder.type(),
                      .alignment = decoder.machine.dataLayout.getABITypeAlign(decoder.type()),
                      .pointer = 0,
                      .operand = decoder.operand(decoder.operandCount() - 1),
                      .order = {.scope = decoder.nameHas("cta") ? Scope::Block : Scope::Device},
                      .isPtxInstruction = true};
  if (decoder.nameHas("cas")) {
    atomic.update.form = Form::CompareExchange;
    atomic.expected = decoder.operand(1);
  } else {
    static const StringMap<AtomicRMWInst::BinOp> operations{
        {"exch", AtomicRMWInst::Xchg},   {"add", AtomicRMWInst::Add},
        {"and", AtomicRMWInst::And},     {"or", AtomicRMWInst::Or},
        {"xor", AtomicRMWInst::Xor},     {"min", AtomicRMWInst::Min},
        {"max", AtomicRMWInst::Max},     {"inc", AtomicRMWInst::UIncWrap},
        {"dec", AtomicRMWInst::UDecWrap}};
    std::optional<FloatFormat> format = FloatFormat::of(decoder.type());
    atomic.update = {.form = Form::ReadModifyWrite,
                     .operation = format ? AtomicRMWInst::FAdd : operations.at(decoder.namePart(1)),
                     .format = format};
  }
  emitAtomic(decoder, atomic);
}

void decodeFence(Decoder& decoder) {
  Order order = orderOf(decoder, decoder.instruction<FenceInst>().getOrdering());
  // AMDGPUUsage, "Fence and Address Spaces".
  MMRAMetadata annotations(decoder.instruction());
  auto names = [&](StringRef space) {
    return annotations.hasTag("amdgpu-synchronize-as", space) ||
           annotations.hasTag("amdgpu-as", space);
  };
  if (names("global") != names("local")) order.only = names("local") ? Side::Shared : Side::Global;
  emitFence(decoder, order);
}

void decodeMemoryBarrier(Decoder& decoder) {
  Scope scope = decoder.nameHas("cta")       ? Scope::Block
                : decoder.nameHas("cluster") ? Scope::Cluster
                                             : Scope::Device;
  emitFence(decoder, {AtomicOrdering::SequentiallyConsistent, within(scope, decoder.machine)});
}

} // namespace

/// The elements of a vector, and the halves of a 128-bit exchange, count as separate locations.
void emitAtomic(Decoder& decoder, AtomicAccess atomic) {
  const Layout& layout = decoder.machine.layoutOf(atomic.type);
  Update& shared = atomic.update;
  bool compares = atomic.expected.has_value();
  decoder.machine.hasAtomics = true;
  if (layout.hasWideScalars && shared.format) unsupported("arithmetic on an atomic of 128 bits");
  if (!decoder.machine.interleaving && layout.hasWideScalars &&
      (compares || shared.operation != AtomicRMWInst::Xchg))
    needsOtherWay("an atomic of more than 64 bits that does not just load, store or exchange");
  if (layout.size > 16 || decoder.widthOf(atomic.type) % 8 != 0 || atomic.alignment < layout.size)
    unsupported("an atomic that is under-aligned, or of an unusual size");

  shared.width = layout.fields.front().width;
  uint8_t size = shared.width / 8;
  Access access{shared.form == Form::Load ? Access::Effect::Read : Access::Effect::Write, size,
                atomic.order.scope};
  unsigned space = decoder.typeOf(atomic.pointer)->getPointerAddressSpace();
  uint32_t cells = layout.fields.size();
  atomic.flushesInGlobal =
      shared.format == FloatFormat(FloatFormat::Float) &&
      is_contained({AtomicRMWInst::FAdd, AtomicRMWInst::FSub}, shared.operation) &&
      deviates(decoder.machine.kernel, Deviation::GlobalFloatAddFlushes);

  if (atomic.isPtxInstruction)
    decoder.emit([pointer = decoder.operand(atomic.pointer)](Frame& frame) {
      for (Thread thread : frame.active)
        if (Cell address = frame.in(pointer)[thread];
            !address.isPoison() && frame.machine.memory.objectOf(address).space == Private)
          undefined("an atomic of NVVM on private memory", thread);
    });
  if (decoder.machine.interleaving) return emitOrderedAtomic(decoder, atomic);

  AtomicOrder::Use use = useOf(decoder.instruction(), decoder.machine.kernel);
  Loss ifSeveral =
      shared.format ? decoder.machine.losses.here("an atomic with several allowed results") : 0;

  decoder.emit(
      [=, pointer = decoder.operand(atomic.pointer), result = decoder.result()](Frame& frame) {
        Machine& machine = frame.machine;
        machine.atomicOrder.beginInstruction();
        for (uint32_t index = 0; index < cells; ++index) {
          Request request{access, size, commonAlignment(atomic.alignment, index * size), space};
          for (Thread thread : frame.active) {
            Update update = atomic.update;
            if (atomic.operand) update.operand = frame.in(*atomic.operand, index)[thread];
            if (compares) update.expected = frame.in(*atomic.expected)[thread];
            Cell address = frame.in(pointer)[thread];
            address.bits += index * size;
            Place place = machine.memory.access(address, request, thread);

            update.mayFlushSubnormals |=
                atomic.flushesInGlobal && machine.memory.objectOf(address).space == Global;
            Cell old = place.storage.read(place.offset, size);
            auto [returned, left] =
                place.contended
                    ? machine.atomicOrder.enter({*place.contended, update, old, use, ifSeveral},
                                                machine.allowedFloats, machine.losses,
                                                machine.hindsight)
                    : AtomicOrder::Values{old,
                                          update.applyListing(old, ifSeveral, machine.allowedFloats,
                                                              machine.losses)};
            machine.hasOpenAtomics |= place.contended || update.form == Form::WeakCompareExchange;
            if (access.writes() || place.contended) place.storage.write(place.offset, size, left);
            if (result.size != 0) frame.out(result, index)[thread] = returned;
            if (compares && result.size > 1)
              frame.out(result, 1)[thread] = update.succeeds(returned);
          }
        }
      });
  if (use == AtomicOrder::Use::Operand) emitPoll(decoder, decoder.result());
}

Scope scopeOf(const Instruction& atomic) {
  StringRef name = atomic.getContext().getSyncScopeName(*getAtomicSyncScopeID(&atomic)).value();
  StringRef base = name;
  base.consume_back("one-as");
  base.consume_back("-");
  std::optional<Scope> scope = StringSwitch<std::optional<Scope>>(base)
                                   .Case("singlethread", Scope::SingleThread)
                                   .Case("wavefront", Scope::Wave)
                                   .Cases({"block", "workgroup"}, Scope::Block)
                                   .Case("cluster", Scope::Cluster)
                                   .Cases({"device", "agent", ""}, Scope::Device)
                                   .Default(std::nullopt);
  if (!scope) unsupported("the scope \"" + name + "\"");
  return *scope;
}

bool isAtomicLoad(const Decoder& decoder) {
  const auto& load = decoder.instruction<LoadInst>();
  return load.isAtomic() ||
         (decoder.machine.interleaving && isFirstGuess(load, load.getPointerOperand()) &&
          load.getAlign() >= decoder.machine.dataLayout.getTypeStoreSize(load.getType()));
}

void decodeAtomicLoad(Decoder& decoder) {
  const auto& load = decoder.instruction<LoadInst>();
  emitAtomic(decoder, {.type = decoder.type(),
                       .alignment = load.getAlign(),
                       .pointer = 0,
                       .order = load.isAtomic() ? orderOf(decoder, load.getOrdering())
                                                : Order{AtomicOrdering::Unordered}});
}

void decodeAtomicStore(Decoder& decoder) {
  const auto& store = decoder.instruction<StoreInst>();
  emitAtomic(decoder, {{Form::ReadModifyWrite},
                       decoder.typeOf(0),
                       store.getAlign(),
                       1,
                       decoder.operand(0),
                       {},
                       orderOf(decoder, store.getOrdering())});
}

void addAtomicInstructions(InstructionTable& table) {
  table.add(Instruction::AtomicRMW, decodeReadModifyWrite);
  table.add(Instruction::AtomicCmpXchg, decodeCompareExchange);
  table.add(Instruction::Fence, decodeFence);
  table.addNamed("membar.*|fence.sc.cluster", decodeMemoryBarrier);
  table.addNamed("fence.proxy.alias", [](Decoder&) {});
  table.addNamed("atomic.[a-z]+.gen.*", decodeScopedIntrinsic);
}

} // namespace lanediff::reference
