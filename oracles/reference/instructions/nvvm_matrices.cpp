// `mma`, `wmma`, `ldmatrix` and `stmatrix`, by PTX ISA 9.7.14.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/matrix_product.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Effect = Access::Effect;
using matrix::Fragment;

matrix::Name nameOf(const Decoder& decoder) {
  std::optional<matrix::Name> name = matrix::Name::ofPtx(
      Intrinsic::getBaseName(decoder.instruction<IntrinsicInst>().getIntrinsicID()));
  if (!name || decoder.nameHas("rz") || decoder.nameHas("rm") || decoder.nameHas("rp"))
    unsupported("a matrix product that is sparse, scaled, or not rounded to nearest");
  return *name;
}

unsigned registersOf(const Fragment& fragment) {
  return fragment.bits() / std::max(fragment.itemBits, 32U);
}

void decodeProduct(Decoder& decoder) {
  matrix::Product product =
      decoder.nameHas("wmma") ? matrix::opaqueWmma(nameOf(decoder), decoder.machine.opaqueLayout())
                              : matrix::mma(nameOf(decoder));
  unsigned a = registersOf(product.a), b = registersOf(product.b);
  emitProduct(decoder, product,
              {Packed::ofOperands(decoder, 0, a), Packed::ofOperands(decoder, a, b),
               Packed::ofOperands(decoder, a + b, decoder.operandCount() - a - b)});
}

/// Between memory and a field of a lane's registers. A field of less than a byte is only loaded.
void transfer(const Wave& wave, unsigned lane, Cell pointer, uint64_t bit, Request request,
              const Packed& registers, unsigned offset, unsigned width) {
  Thread thread = wave.base + lane;
  pointer.bits += bit / 8;
  request.size = divideCeil(width, 8);
  Place place = wave.frame.machine.memory.access(pointer, request, thread);
  if (request.access.writes())
    return place.storage.write(place.offset, request.size,
                               registers.field(wave.frame, thread, offset, width));
  Cell value = place.storage.read(place.offset, request.size);
  value.bits >>= bit % 8;
  value.unknown >>= bit % 8;
  registers.setField(wave.frame, thread, offset, width, value);
}

void requireAligned(const Wave& wave, const Cell& pointer, uint64_t stride, Align alignment) {
  if (pointer.isAddress() && (wave.frame.machine.memory.objectOf(pointer).alignment < alignment ||
                              !isAligned(alignment, pointer.bits | stride)))
    undefined("a row of a matrix is not aligned to " + Twine(alignment.value()), wave.base);
}

void decodeFragmentTransfer(Decoder& decoder) {
  matrix::Name name = nameOf(decoder);
  Fragment fragment = matrix::opaqueFragment(name, *name.moved, decoder.machine.opaqueLayout());
  bool stores = decoder.nameHas("store");
  Packed registers =
      stores ? Packed::ofOperands(decoder, 1, registersOf(fragment)) : Packed::ofResult(decoder);
  std::optional<Slot> strides;
  if (decoder.nameHas("stride")) strides = decoder.operand(decoder.operandCount() - 1);
  Request request{.access = {stores ? Effect::Write : Effect::Read},
                  .space = decoder.typeOf(0)->getPointerAddressSpace()};
  emitPerWave(decoder, [=, pointers = decoder.operand(0)](const Wave& wave) {
    requireWholeWave(wave);
    std::optional<uint64_t> stride = strides ? wave.uniform(*strides) : leadingSizeOf(name);
    const Cell& start = wave.at(pointers, 0);
    if (!stride || *stride < leadingSizeOf(name) ||
        any_of(
            wave.threads, [&](Thread thread) { return wave.frame.in(pointers)[thread] != start; }))
      undefined("a matrix whose stride is too small, or that differs within the warp", wave.base);
    // The manual's default strides are aligned to less than it asks for, and CUDA's guide to 16.
    unsigned width = fragment.itemBits;
    requireAligned(wave, start, strides ? *stride * width / 8 : 0, Align(8));
    for (unsigned lane = 0; lane < wave.size; ++lane) {
      if (!stores) registers.leaveOpen(wave.frame, wave.base + lane);
      for (unsigned item = 0; item < fragment.items; ++item)
        transfer(wave, lane, start,
                 distanceOf(name, fragment.elementAt(lane, item), *stride) * width, request,
                 registers, item * width, width);
    }
  });
}

/// Lane 8t + r has the address of row r of tile t. Its elements go to lanes 4r to 4r + 3, by twos.
void decodeTileTransfer(Decoder& decoder) {
  bool stores = decoder.nameHas("stmatrix"), transposes = decoder.nameHas("trans");
  Packed registers = stores ? Packed::ofOperands(decoder, 1, decoder.operandCount() - 1)
                            : Packed::ofResult(decoder);
  Request request{.access = {stores ? Effect::Write : Effect::Read},
                  .space = decoder.typeOf(0)->getPointerAddressSpace()};
  emitPerWave(decoder, [=, pointers = decoder.operand(0)](const Wave& wave) {
    requireWholeWave(wave);
    if (!stores)
      for (Thread thread : wave.threads) registers.leaveOpen(wave.frame, thread);
    for (unsigned giver = 0; giver < registers.bits() / 4; ++giver) {
      const Cell& start = wave.at(pointers, giver);
      requireAligned(wave, start, 0, Align(16));
      if (start.isAddress() && wave.frame.machine.memory.objectOf(start).space != Shared)
        undefined("a tile outside shared memory", wave.base + giver);
      for (unsigned column = 0; column < 8; ++column) {
        unsigned element = transposes ? column * 8 + giver % 8 : giver % 8 * 8 + column;
        transfer(wave, element / 2, start, uint64_t{column} * 16, request, registers,
                 giver / 8 * 32 + element % 2 * 16, 16);
      }
    }
  });
}

} // namespace

void addNVVMMatrixIntrinsics(InstructionTable& table) {
  table.addNamed("mma\\..*|wmma\\.[a-z0-9]+\\.mma\\..*", decodeProduct);
  table.addNamed("wmma\\.[a-z0-9]+\\.(load|store)\\..*", decodeFragmentTransfer);
  table.addNamed("(ld|st)matrix.sync.aligned.m8n8\\..*", decodeTileTransfer);
}

} // namespace lanediff::reference
