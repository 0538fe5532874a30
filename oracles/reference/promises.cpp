#include "oracles/reference/promises.h"

#include <llvm/IR/Constants.h>

#include <cmath>

using namespace llvm;

namespace lanediff::reference {

void Promises::add(AttributeSet attributes) {
  if (!attributes.hasAttributes()) return;
  if (attributes.hasAttribute(Attribute::Range))
    ranges.push_back({attributes.getAttribute(Attribute::Range).getRange()});
  excluded |= attributes.getNoFPClass();
  nonNull |= attributes.hasAttribute(Attribute::NonNull);
  noUndef |= attributes.hasAttribute(Attribute::NoUndef);
  dereferenceable = std::max(dereferenceable, attributes.getDereferenceableBytes());
  if (attributes.getAlignment() && !attributes.hasAttribute(Attribute::ByVal))
    alignment = attributes.getAlignment();
}

Promises::Promises(const Instruction& instruction) {
  // A defined callee checks its own attributes as it returns.
  if (const auto* call = dyn_cast<CallInst>(&instruction)) add(call->getRetAttributes());
  if (!instruction.hasMetadataOtherThanDebugLoc()) return;

  auto number = [](const MDNode* node, unsigned index) {
    return mdconst::extract<ConstantInt>(node->getOperand(index))->getValue();
  };
  if (const MDNode* node = instruction.getMetadata(LLVMContext::MD_range)) {
    std::vector<ConstantRange>& parts = ranges.emplace_back();
    for (unsigned index = 0; index < node->getNumOperands(); index += 2)
      parts.emplace_back(number(node, index), number(node, index + 1));
  }
  if (const MDNode* node = instruction.getMetadata(LLVMContext::MD_align))
    alignment = Align(number(node, 0).getZExtValue());
  if (const MDNode* node = instruction.getMetadata(LLVMContext::MD_dereferenceable))
    dereferenceable = number(node, 0).getZExtValue();
  nonNull |= instruction.hasMetadata(LLVMContext::MD_nonnull);
  noUndef |= instruction.hasMetadata(LLVMContext::MD_noundef);
}

std::optional<bool> Promises::holdsFor(Machine& machine, Type* scalar, ArrayRef<Cell> limbs) const {
  const Cell& cell = limbs.front();
  if (std::optional<FloatFormat> format = FloatFormat::of(scalar)) {
    Numbers numbers;
    if (!machine.allowedFloats.list(cell, *format, numbers)) return std::nullopt;
    FPClassTest possible = fcNone;
    for (const Number& number : numbers) possible |= classOf(number, *format);
    if (!(possible & excluded)) return true;
    return possible & ~excluded ? std::nullopt : std::optional(false);
  }

  if (scalar->isPointerTy()) {
    uint64_t low = alignment.valueOrOne().value() - 1;
    if (cell.bits & ~cell.unknown & low) return false;
    if (cell.unknown & low) return std::nullopt;
    if (!nonNull || cell.isAddress() || (cell.bits & ~cell.unknown)) return true;
    return cell.unknown ? std::nullopt : std::optional(false);
  }

  SmallVector<uint64_t, 2> words;
  for (const Cell& limb : limbs) {
    if (limb.unknown) return std::nullopt;
    words.push_back(limb.bits);
  }
  APInt value(scalar->getIntegerBitWidth(), words);
  return all_of(ranges, [&](const std::vector<ConstantRange>& parts) {
    return any_of(parts, [&](const ConstantRange& part) { return part.contains(value); });
  });
}

void Promises::checkDefined(Machine& machine, const Cell& cell, Thread thread) const {
  if (cell.poison && cell.kind != Kind::Serial) decisive(cell, "a noundef value is", thread);
  if (dereferenceable == 0) return;
  if (!cell.isAddress()) {
    decisive(cell, "a dereferenceable pointer is", thread);
    undefined("a dereferenceable pointer points to no object", thread);
  }
  const Object& object = machine.memory.objectOf(cell);
  if (!object.external && (cell.bits > object.size || dereferenceable > object.size - cell.bits))
    undefined("a pointer is not dereferenceable for " + Twine(dereferenceable) + " bytes", thread);
}

void Promises::enforce(Decoder& decoder, Slot slot, Type* type) const {
  if (decoder.machine.memory.isAMDGPU && isBufferPointer(type)) return;
  if (!ranges.empty() || excluded != fcNone || nonNull || alignment) {
    if (type->isAggregateType()) unsupported("nofpclass on an aggregate");
    const Layout& layout = decoder.machine.layoutOf(type);
    unsigned limbs = limbsOf(decoder.widthOf(type));
    FlagTally* tally = decoder.machine.tallyFor(decoder.instruction());
    decoder.emit([=, *this, &layout](Frame& frame) {
      SmallVector<Cell, 2> cells(limbs);
      for (uint32_t first = 0; first < slot.size; first += limbs)
        for (Thread thread : frame.active) {
          frame.read(slot.slice(first, limbs), thread, cells);
          std::optional<bool> holds = holdsFor(frame.machine, type->getScalarType(), cells);
          tally->evaluated += holds.has_value();
          tally->failed += holds == false;
          if (holds == true) continue;
          Loss loss = 0;
          for (const Cell& cell : cells) loss = firstOf(loss, cell.loss);
          if (std::optional<FloatFormat> format = FloatFormat::of(type))
            loss = frame.machine.allowedFloats.lossDespiteListing(cells.front(), *format);
          for (unsigned limb = 0; limb < limbs; ++limb)
            frame.out(slot, first + limb)[thread] =
                holds ? Cell{.bits = cells[limb].bits, .poison = true}
                      : Cell::perhapsPoison(layout.fields[limb].width, loss);
        }
    });
  }

  if (noUndef || dereferenceable != 0)
    decoder.emit([=, *this](Frame& frame) {
      for (uint32_t index = 0; index < slot.size; ++index)
        for (Thread thread : frame.active)
          checkDefined(frame.machine, frame.in(slot, index)[thread], thread);
    });
}

} // namespace lanediff::reference
