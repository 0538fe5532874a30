// Masked loads and stores, gathers and scatters. Lanes that are off are not accessed.

#include "oracles/reference/instructions/families.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Effect = Access::Effect;

/// The pointer is followed by the mask. Lanes take their turns from the first to the last.
void emitMasked(Decoder& decoder, Effect effect, unsigned pointerOperand, Slot data, Type* type) {
  Type* element = type->getScalarType();
  if (decoder.widthOf(element) != decoder.machine.dataLayout.getTypeAllocSizeInBits(element))
    unsupported("a masked access to elements that are not whole bytes");
  const Layout& layout = decoder.machine.layoutOf(element);
  Align alignment = decoder.instruction<CallInst>().getParamAlign(pointerOperand).valueOrOne();
  unsigned space = decoder.typeOf(pointerOperand)->getPointerAddressSpace();
  bool isContiguous = !decoder.typeOf(pointerOperand)->isVectorTy();
  Slot pointers = decoder.operand(pointerOperand), mask = decoder.operand(pointerOperand + 1);
  decoder.emit([=, &layout](Frame& frame) {
    SmallVector<Cell, 2> cells(layout.fields.size());
    for (uint32_t lane = 0; lane < mask.size; ++lane) {
      uint64_t offset = isContiguous ? lane * layout.size : 0;
      Request request{{effect}, layout.size, commonAlignment(alignment, offset), space};
      Slot own = data.slice(lane * cells.size(), cells.size());
      for (Thread thread : frame.active) {
        if (!decisive(frame.in(mask, lane)[thread], "an access masked by", thread)) continue;
        Cell pointer = frame.in(pointers, isContiguous ? 0 : lane)[thread];
        pointer.bits += offset;
        Place place = frame.machine.memory.access(pointer, request, thread);
        if (request.access.writes()) {
          frame.read(own, thread, cells);
          place.storage.store(place.offset, layout, cells);
        } else {
          place.storage.load(place.offset, layout, cells);
          frame.write(own, thread, cells);
        }
      }
    }
  });
}

} // namespace

void addMaskedAccesses(InstructionTable& table) {
  for (Intrinsic::ID id : {Intrinsic::masked_load, Intrinsic::masked_gather})
    table.add(id, [](Decoder& decoder) {
      decoder.emitCopy(decoder.result(), decoder.operand(2));
      emitMasked(decoder, Effect::Read, 0, decoder.result(), decoder.type());
    });
  for (Intrinsic::ID id : {Intrinsic::masked_store, Intrinsic::masked_scatter})
    table.add(id, [](Decoder& decoder) {
      emitMasked(decoder, Effect::Write, 1, decoder.operand(0), decoder.typeOf(0));
    });
}

} // namespace lanediff::reference
