// Atomic accesses and fences.
//
// Orderings play no part. They can order plain accesses only for a thread that branches on a
// contended value, and that is unsupported.

#include "oracles/reference/deviations.h"
#include "oracles/reference/instructions/families.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Analysis/ValueTracking.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Form = Update::Form;

struct AtomicAccess {
  Update update;
  Type* type;
  Align alignment;
  unsigned pointer;
  std::optional<Slot> operand, expected;
  /// For an intrinsic, which has no `syncscope`.
  std::optional<Scope> scope;
};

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

/// The elements of a vector, and the halves of a 128-bit exchange, count as separate locations.
void emitAtomic(Decoder& decoder, AtomicAccess atomic) {
  const Layout& layout = decoder.machine.layoutOf(atomic.type);
  Update& shared = atomic.update;
  bool compares = atomic.expected.has_value();
  if (layout.hasWideScalars && (compares || shared.operation != AtomicRMWInst::Xchg))
    unsupported("an atomic of more than 64 bits that does not just load, store or exchange");
  if (layout.size > 16 || decoder.widthOf(atomic.type) % 8 != 0 || atomic.alignment < layout.size)
    unsupported("an atomic that is under-aligned, or of an unusual size");

  shared.width = layout.fields.front().width;
  uint8_t size = shared.width / 8;
  Access access{shared.form == Form::Load ? Access::Effect::Read : Access::Effect::Write, size,
                atomic.scope ? *atomic.scope : scopeOf(decoder.instruction())};
  unsigned space = decoder.typeOf(atomic.pointer)->getPointerAddressSpace();
  uint32_t cells = layout.fields.size();
  bool flushesInGlobal =
      shared.format == FloatFormat(FloatFormat::Float) &&
      is_contained({AtomicRMWInst::FAdd, AtomicRMWInst::FSub}, shared.operation) &&
      deviates(decoder.machine.kernel, Deviation::GlobalFloatAddFlushes);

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
                flushesInGlobal && machine.memory.objectOf(address).space == Global;
            Cell old = place.storage.read(place.offset, size);
            auto [returned, left] =
                place.contended
                    ? machine.atomicOrder.enter({*place.contended, update, old, use, ifSeveral},
                                                machine.losses, machine.hindsight)
                    : AtomicOrder::Values{old,
                                          update.applyListing(old, ifSeveral, machine.allowedFloats,
                                                              machine.losses)};
            if (access.writes() || place.contended) place.storage.write(place.offset, size, left);
            if (result.size != 0) frame.out(result, index)[thread] = returned;
            if (compares && result.size > 1)
              frame.out(result, 1)[thread] = update.succeeds(returned);
          }
        }
      });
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
  emitAtomic(decoder, {update, atomic.getType(), atomic.getAlign(), 0, decoder.operand(1), {}});
}

void decodeCompareExchange(Decoder& decoder) {
  const auto& atomic = decoder.instruction<AtomicCmpXchgInst>();
  Update update{.form = atomic.isWeak() ? Form::WeakCompareExchange : Form::CompareExchange};
  emitAtomic(decoder, {update, decoder.typeOf(1), atomic.getAlign(), 0, decoder.operand(2),
                       decoder.operand(1)});
}

void decodeScopedIntrinsic(Decoder& decoder) {
  AtomicAccess atomic{.type = decoder.type(),
                      .alignment = decoder.machine.dataLayout.getABITypeAlign(decoder.type()),
                      .pointer = 0,
                      .operand = decoder.operand(decoder.operandCount() - 1),
                      .scope = decoder.nameHas("cta") ? Scope::Block : Scope::Device};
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

} // namespace

Scope scopeOf(const Instruction& atomic) {
  StringRef name = atomic.getContext().getSyncScopeName(*getAtomicSyncScopeID(&atomic)).value();
  StringRef base = name;
  base.consume_back("one-as");
  base.consume_back("-");
  // A launch without clusters has one block in each.
  std::optional<Scope> scope = StringSwitch<std::optional<Scope>>(base)
                                   .Case("singlethread", Scope::SingleThread)
                                   .Case("wavefront", Scope::Wave)
                                   .Cases({"block", "workgroup", "cluster"}, Scope::Block)
                                   .Cases({"device", "agent", ""}, Scope::Device)
                                   .Default(std::nullopt);
  if (!scope) unsupported("the scope \"" + name + "\"");
  return *scope;
}

void decodeAtomicLoad(Decoder& decoder) {
  emitAtomic(decoder, {{}, decoder.type(), decoder.instruction<LoadInst>().getAlign(), 0, {}, {}});
}

void decodeAtomicStore(Decoder& decoder) {
  Align alignment = decoder.instruction<StoreInst>().getAlign();
  emitAtomic(decoder,
             {{Form::ReadModifyWrite}, decoder.typeOf(0), alignment, 1, decoder.operand(0), {}});
}

void addAtomicInstructions(InstructionTable& table) {
  table.add(Instruction::AtomicRMW, decodeReadModifyWrite);
  table.add(Instruction::AtomicCmpXchg, decodeCompareExchange);
  table.add(Instruction::Fence, [](Decoder& decoder) { scopeOf(decoder.instruction()); });
  table.addNamed("membar.*|fence.sc.cluster|fence.proxy.alias", [](Decoder&) {});
  table.addNamed("atomic.[a-z]+.gen.*", decodeScopedIntrinsic);
}

} // namespace lanediff::reference
