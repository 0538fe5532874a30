// Reads the operands and modifiers of VOP1, VOP2, VOPC, VOP3, VOP3P and SDWA statements.
#include "executors/amdgpu/isa/vector_unit.h"

#include <llvm/ADT/StringSwitch.h>

namespace lanediff::amdgpu {
namespace {

using decoded::File;
using Form = VectorOp::Form;
using Kind = Operand::Kind;
using Rest = Destination::Rest;

u32 signBitOf(Type type) { return widthOf(type) == 16 ? 1U << 15 : 1U << 31; }
unsigned dwordsOf(Type type) { return widthOf(type) == 64 ? 2 : 1; }

bool isSet(const NumberList& list, unsigned index, bool byDefault = false) {
  return index < list.size() ? list[index] : byDefault;
}

Field sdwaField(std::optional<llvm::StringRef> name) {
  llvm::StringRef text = name.value_or("DWORD");
  if (text == "DWORD") return {};
  unsigned width = text.consume_front("BYTE_") ? 8 : text.consume_front("WORD_") ? 16 : 0;
  unsigned index = 0;
  requireForm(width && !text.getAsInteger(10, index) && index < 32 / width);
  return {index * width, width};
}

/// Reads one statement. Lists such as `op_sel` have an item for each source, in the printed order.
class VectorBinder {
public:
  VectorBinder(const VectorOp& op, Statement& statement)
      : op(op), statement(statement), slot{.op = &op}, opSel(statement.list("op_sel")) {}

  Slots bind() {
    bindControls();
    if (op.form == Form::Packed) return bindPacked();
    bindDestination();
    if (op.carries) slot.carry = statement.scalars(Use::Write, statement.maskDwords());
    if (op.form == Form::Plain)
      bindPlainSources();
    else
      bindMixedSources();
    if (statement.suffix == "_sdwa") bindSdwa();
    if (statement.suffix.ends_with("_dpp")) slot.dpp = Dpp::bind(statement);
    return {slot};
  }

private:
  void bindControls() {
    slot.clamp = statement.flag("clamp");
    requireForm(!slot.clamp || op.saturates || op.traits.takesClamp ||
                op.result == Type::PairBF16 || isFloat(op.result) || op.result == Type::PairF16);
    if (std::optional<i64> factor = statement.number("mul")) slot.scale = llvm::Log2_64(*factor);
    if (statement.flag("div")) slot.scale = -1;
    requireForm(slot.scale == 0 || isFloat(op.result));

    slot.immediate = op.traits.immediate;
    if (llvm::StringRef name = op.traits.immediateFrom; name.starts_with("neg")) {
      for (auto [i, bit] : llvm::enumerate(statement.list(name))) slot.immediate |= bit << i;
    } else if (!name.empty()) {
      slot.immediate = statement.number(name).value_or(0);
    }
  }

  unsigned printedSources() const { return op.sourceCount - op.accumulates; }

  Operand vectorDestination(unsigned dwords) {
    Operand operand = statement.operand(Type::B32);
    requireForm(operand.kind == Kind::Vector && operand.count == dwords);
    return operand;
  }

  void bindDestination() {
    Destination& destination = slot.destination;
    bool isMixedHalf = op.form == Form::MixedLow || op.form == Form::MixedHigh;
    destination.type = isMixedHalf ? op.traits.narrow : op.result;
    if (op.isScalar) {
      if (op.result == Type::Mask)
        statement.note(Use::Write, File::Scc);
      else
        destination.operand = statement.scalars(Use::Write, 1);
      return;
    }
    if (op.result == Type::Mask) {
      if (!op.writesExec || statement.kernel.family().cmpxHasDestination)
        destination.operand = statement.scalars(Use::Write, statement.maskDwords());
      return;
    }

    destination.operand = vectorDestination(dwordsOf(op.result));
    bool high = destination.operand.isHighHalf || op.form == Form::MixedHigh ||
                (opSel.size() > printedSources() && opSel.back());
    if (widthOf(destination.type) != 16) return requireForm(!high);
    bool clears = statement.kernel.family().clearsHighHalf &&
                  (op.traits.otherHalf == Traits::OtherHalf::Cleared || !statement.suffix.empty());
    destination.field = Field::half(high);
    destination.rest = clears && !high ? Rest::Cleared : Rest::Kept;
  }

  Source readSource(Type type, unsigned dwords) {
    Source source{statement.operand(type), type};
    const Operand& operand = source.operand;
    bool isRegister = operand.kind == Kind::Vector || operand.kind == Kind::Scalar;
    requireForm(!isRegister || operand.count == dwords);
    requireForm(!operand.signExtended || statement.suffix == "_sdwa");
    requireForm(!isPair(type) || !operand.hasModifiers());
    if (operand.absolute) source.cleared = signBitOf(type);
    if (operand.negated) source.flipped = signBitOf(type);
    return source;
  }

  void bindPlainSources() {
    for (unsigned i = 0; i < printedSources(); ++i) {
      Source& source = slot.sources[i];
      Type type = op.sources[i];
      if (type == Type::LaneId) {
        source.type = type;
      } else if (type == Type::Mask) {
        source = {statement.operandsLeft() ? statement.scalarSource(type)
                                           : Operand::scalar(vcc, statement.maskDwords()),
                  type};
      } else {
        source = readSource(type, dwordsOf(type));
        bool high = source.operand.isHighHalf || isSet(opSel, i) || op.traits.readsHighHalf;
        if (widthOf(type) == 16)
          source.field = Field::half(high);
        else
          requireForm(!high || isPair(type));
      }
    }
    if (op.accumulates)
      slot.sources[printedSources()] = {slot.destination.operand, op.result,
                                        slot.destination.field};
    if (isPair(op.sources[0])) bindPairs();
  }

  /// A dot product's two pairs and its addend.
  void bindPairs() {
    NumberList opSelHi = statement.list("op_sel_hi");
    NumberList negLo = statement.list("neg_lo"), negHi = statement.list("neg_hi");
    requireForm(op.sources[0] != Type::PairB16 || (negLo.empty() && negHi.empty()));
    for (unsigned i = 0; i < 2; ++i) {
      Source& source = slot.sources[i];
      source.low = Field::half(isSet(opSel, i));
      source.high = Field::half(isSet(opSelHi, i, true));
      source.flipped = isSet(negLo, i) << 15 | u32{isSet(negHi, i)} << 31;
    }
    requireForm(isSet(negLo, 2) || !isSet(negHi, 2));
    if (isSet(negLo, 2)) slot.sources[2].flipped = signBitOf(op.sources[2]);
  }

  /// RDNA3 7.5, "OPSEL for MIX instructions".
  void bindMixedSources() {
    NumberList isHalf = statement.list("op_sel_hi");
    for (unsigned i = 0; i < op.sourceCount; ++i) {
      slot.sources[i] = readSource(isSet(isHalf, i) ? op.traits.narrow : Type::F32, 1);
      if (isSet(isHalf, i)) slot.sources[i].field = Field::half(isSet(opSel, i));
    }
  }

  void bindSdwa() {
    for (auto [source, name] : llvm::zip(slot.sources, std::array{"src0_sel", "src1_sel"}))
      if (std::optional<llvm::StringRef> select = statement.text(name))
        source.field = sdwaField(select);
    slot.destination.field = sdwaField(statement.text("dst_sel"));
    std::optional<Rest> rest =
        llvm::StringSwitch<std::optional<Rest>>(statement.text("dst_unused").value_or("UNUSED_PAD"))
            .Case("UNUSED_PAD", Rest::Cleared)
            .Case("UNUSED_SEXT", Rest::SignExtended)
            .Case("UNUSED_PRESERVE", Rest::Kept)
            .Default(std::nullopt);
    requireForm(rest.has_value());
    slot.destination.rest = *rest;
  }

  /// Narrows a packed source to one of its two elements.
  void selectElement(Source& source, bool high) const {
    Operand& operand = source.operand;
    if (widthOf(source.type) == 16) {
      source.field = Field::half(high);
    } else if (operand.kind != Kind::Vector && statement.kernel.family().hasWideOperands) {
      operand.count = 1; // CDNA5 7.7.1.
    } else if (operand.kind == Kind::Vector || operand.kind == Kind::Scalar) {
      operand.index += high;
      operand.count = 1;
    } else {
      // The manual does not say what the second dword of a constant holds.
      requireForm(!high || (operand.kind == Kind::Constant && operand.constant == 0));
    }
  }

  Slots bindPacked() {
    unsigned dwords = widthOf(op.result) / 16;
    slot.destination = {vectorDestination(dwords), op.result, {}, Rest::Kept};
    for (unsigned i = 0; i < printedSources(); ++i)
      slot.sources[i] = readSource(op.sources[i], dwords);
    if (op.accumulates) slot.sources[printedSources()] = {slot.destination.operand, op.result};

    Slots slots;
    for (bool high : {false, true}) {
      Slot& element = slots.emplace_back(slot);
      NumberList selects = high ? statement.list("op_sel_hi") : opSel;
      NumberList negations = statement.list(high ? "neg_hi" : "neg_lo");
      requireForm(negations.empty() || isFloat(op.result));
      for (unsigned i = 0; i < op.sourceCount; ++i) {
        selectElement(element.sources[i], isSet(selects, i, high));
        if (isSet(negations, i)) element.sources[i].flipped ^= signBitOf(op.sources[i]);
      }
      if (dwords == 1)
        element.destination.field = Field::half(high);
      else
        element.destination.operand.index += high;
    }
    return slots;
  }

  const VectorOp& op;
  Statement& statement;
  Slot slot;
  NumberList opSel;
};

/// `position` is that of the operand's bit in M0[15:12].
decoded::Indexing indexingOf(const Slot& slot, const Operand& operand, unsigned position,
                             const Family& family) {
  using decoded::Indexing;
  if (operand.kind != Kind::Vector) return Indexing::None;
  if (bitOf(slot.op->traits.relative, position)) return Indexing::M0;
  return family.hasIndexingMode ? Indexing(unsigned(Indexing::Source0) + position) : Indexing::None;
}

bool dependsOnMode(Type type) {
  return isFloat(type) || type == Type::PairF16 || type == Type::PairBF16;
}

void noteEffects(const Slot& slot, Statement& statement) {
  const VectorOp& op = *slot.op;
  const Family& family = statement.kernel.family();
  bool readsMode = dependsOnMode(op.result);
  for (unsigned i = 0; i < op.sourceCount; ++i) {
    const Source& source = slot.sources[i];
    readsMode |= dependsOnMode(source.type);
    statement.note(Use::Read, source.operand, source.field.mask(),
                   indexingOf(slot, source.operand, i, family));
  }
  if (!op.isScalar) statement.note(Use::Read, File::Exec);
  if (readsMode) statement.note(Use::Read, File::Mode, ~Mode::indexingBit);
  if (op.traits.relative) statement.note(Use::Read, File::M0);
  if (op.writesExec) statement.note(Use::Write, File::Exec);
  if (op.result == Type::Mask || op.isScalar) return;

  const Destination& destination = slot.destination;
  Operand written = destination.operand;
  written.count = dwordsOf(destination.type);
  statement.note(slot.dpp ? Use::Update : Use::Write, written,
                 destination.rest == Rest::Kept ? destination.field.mask() : wholeRegister,
                 indexingOf(slot, written, destinationPosition, family));
}

} // namespace

Slots bindVector(const VectorOp& op, Statement& statement) {
  Slots slots = VectorBinder(op, statement).bind();
  for (const Slot& slot : slots) noteEffects(slot, statement);
  return slots;
}

} // namespace lanediff::amdgpu
