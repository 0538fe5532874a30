// `mma`, `wmma`, `ldmatrix`, `stmatrix` and `movmatrix` (PTX ISA 9.7.14.4 and 9.7.14.5).
#include "executors/emulation/matrix_product.h"
#include "executors/ptx/machine/block.h"
#include "executors/ptx/machine/step.h"
#include "executors/ptx/syntax/decoder.h"

namespace lanediff::ptx {
namespace {

using emulation::LaneBits;
using matrix::Fragment;
using matrix::Name;

constexpr Type word = Type::bits(32);

Name nameOf(const Instruction& instruction) { return *Name::ofPtx(instruction.opcode->mnemonic); }

Type registerOf(const Fragment& fragment) { return Type::bits(std::max(fragment.itemBits, 32U)); }
unsigned registersOf(const Fragment& fragment) {
  return fragment.bits() / registerOf(fragment).width();
}

const matrix::Product& productOf(const Instruction& instruction) {
  static llvm::StringMap<matrix::Product> products;
  const Opcode& opcode = *instruction.opcode;
  auto [entry, isNew] = products.try_emplace(opcode.mnemonic);
  if (isNew)
    entry->second = opcode.name() == "mma" ? matrix::mma(nameOf(instruction))
                                           : matrix::opaqueWmma(nameOf(instruction), 0);
  return entry->second;
}

void requireWholeWarp(const Meeting& meeting) {
  if (meeting.mask != allLanes || !meeting.converged)
    fault(Fault::Rule::BarrierMisuse, "not all threads of the warp execute the same instruction");
}

/// Takes its rows from the front of `rows`.
LaneBits take(llvm::ArrayRef<Row>& rows, const Fragment& fragment) {
  LaneBits bits(warpSize, fragment.bits());
  unsigned width = registerOf(fragment).width();
  for (unsigned index = 0; index < registersOf(fragment); ++index) {
    const Row& row = rows.consume_front();
    for (unsigned lane = 0; lane < warpSize; ++lane)
      bits.setField(lane, index * width, width, row[lane]);
  }
  return bits;
}

void give(Meeting& meeting, const LaneBits& bits, const Fragment& fragment) {
  unsigned width = registerOf(fragment).width();
  for (unsigned index = 0; index < registersOf(fragment); ++index)
    for (unsigned lane = 0; lane < warpSize; ++lane)
      meeting.results[index][lane] = bits.field(lane, index * width, width);
}

void decodeProduct(Decoder& decoder) {
  const matrix::Product& product = productOf(decoder.instruction);
  if (product.a.bits() < 32 || product.b.bits() < 32) unsupported("unsupported shape");
  decoder.results(registerOf(product.d), registersOf(product.d));
  for (const Fragment* fragment : {&product.a, &product.b, &product.c})
    decoder.sources(registerOf(*fragment), registersOf(*fragment));
  decoder.instruction.effect = Effect::Control;
}

bool multiply(Meeting& meeting) {
  requireWholeWarp(meeting);
  const matrix::Product& product = productOf(meeting.instruction);
  llvm::ArrayRef<Row> rows(meeting.sources);
  LaneBits a = take(rows, product.a), b = take(rows, product.b), c = take(rows, product.c);
  LaneBits d(warpSize, product.d.bits());
  emulation::multiply(product, a, b, c, d);
  give(meeting, d, product.d);
  return true;
}

u64 addressIn(const Meeting& meeting, unsigned lane) {
  return meeting.sources[0][lane] & llvm::maxUIntN(meeting.instruction.sources[0].width);
}

/// A load, unless there is something to store.
u64 transfer(Meeting& meeting, unsigned lane, u64 address, unsigned size,
             std::optional<u64> stored = std::nullopt) {
  Warp& warp = meeting.warp;
  warp.blamed = lane;
  Space named = meeting.qualifiers.space,
        space = named == Space::Generic ? spaceOf(address) : named;
  Location at = warp.locate(named, address, lane);
  u64 value = stored.value_or(0);
  llvm::MutableArrayRef bytes(reinterpret_cast<u8*>(&value), size);
  Causality* model = warp.grid.causality && (space == Space::Global || space == Space::Shared)
                         ? &*warp.grid.causality
                         : nullptr;
  Causality::Operation operation{warp.threadInGrid(lane), meeting.instruction};
  if (stored) {
    if (model) model->store(operation, at, size);
    at.region.write(at.offset, bytes);
  } else {
    at.region.read(at.offset, bytes);
    if (model) model->load(operation, at, bytes);
  }
  return value;
}

void requireAligned(u64 address, unsigned alignment) {
  if (address % alignment)
    fault(Fault::Rule::Misaligned, "a row of a matrix is not aligned to " + llvm::Twine(alignment));
}

Fragment movedBy(const Name& name) { return matrix::opaqueFragment(name, *name.moved, 0); }

/// The sources are the address, what is stored, and the stride.
template <AccessKind Kind> void decodeFragmentTransfer(Decoder& decoder) {
  Name name = nameOf(decoder.instruction);
  Fragment fragment = movedBy(name);
  if (fragment.bits() < 32) unsupported("unsupported shape");
  if (Kind == AccessKind::Load) decoder.results(registerOf(fragment), registersOf(fragment));
  decoder.address(1);
  if (Kind == AccessKind::Store) decoder.sources(registerOf(fragment), registersOf(fragment));
  if (decoder.remaining() > 0)
    decoder.source(word);
  else
    decoder.instruction.sources.push_back({.value = leadingSizeOf(name)});
  decoder.noteAccess(Kind, fragment.bits() / 8, decoder.qualifiers.space);
  decoder.instruction.effect = Effect::Control;
}

template <AccessKind Kind> bool transferFragment(Meeting& meeting) {
  requireWholeWarp(meeting);
  Name name = nameOf(meeting.instruction);
  Fragment fragment = movedBy(name);
  auto rows = llvm::ArrayRef(meeting.sources).drop_front();
  LaneBits bits =
      Kind == AccessKind::Store ? take(rows, fragment) : LaneBits(warpSize, fragment.bits());
  unsigned width = fragment.itemBits, size = llvm::divideCeil(width, 8);
  for (unsigned lane = 0; lane < warpSize; ++lane) {
    if (addressIn(meeting, lane) != addressIn(meeting, 0) || u32(rows[0][lane] ^ rows[0][0]))
      fault(Fault::Rule::BadOperand, "an address or a stride that differs within the warp");
    for (unsigned item = 0; item < fragment.items; ++item) {
      u64 bit = distanceOf(name, fragment.elementAt(lane, item), u32(rows[0][0])) * width;
      u64 address = addressIn(meeting, 0) + bit / 8;
      if (Kind == AccessKind::Store)
        transfer(meeting, lane, address, size, bits.field(lane, item * width, width));
      else
        bits.setField(lane, item * width, width, transfer(meeting, lane, address, size) >> bit % 8);
    }
  }
  if (Kind == AccessKind::Load) give(meeting, bits, fragment);
  return true;
}

unsigned tilesOf(const Instruction& instruction) {
  llvm::StringRef mnemonic = instruction.opcode->mnemonic;
  return mnemonic.contains(".x4") ? 4 : mnemonic.contains(".x2") ? 2 : 1;
}

template <AccessKind Kind> void decodeTileTransfer(Decoder& decoder) {
  unsigned tiles = tilesOf(decoder.instruction);
  if (Kind == AccessKind::Load) decoder.results(word, tiles);
  decoder.address(16);
  if (Kind == AccessKind::Store) decoder.sources(word, tiles);
  decoder.noteAccess(Kind, 4 * tiles, decoder.qualifiers.space);
  decoder.instruction.effect = Effect::Control;
}

/// Eight lanes give the addresses of a tile's rows, and four lanes hold each row.
template <AccessKind Kind> bool transferTiles(Meeting& meeting) {
  requireWholeWarp(meeting);
  bool transposes = meeting.instruction.opcode->mnemonic.contains(".trans");
  for (unsigned tile = 0; tile < tilesOf(meeting.instruction); ++tile)
    for (unsigned lane = 0; lane < warpSize; ++lane) {
      u64 loaded = 0;
      for (unsigned half = 0; half < 2; ++half) {
        unsigned row = lane / 4, column = lane % 4 * 2 + half;
        if (transposes) std::swap(row, column);
        u64 start = addressIn(meeting, tile * 8 + row);
        requireAligned(start, 16);
        std::optional<u64> stored;
        if (Kind == AccessKind::Store) stored = u16(meeting.sources[1 + tile][lane] >> 16 * half);
        loaded |= transfer(meeting, lane, start + 2 * column, 2, stored) << 16 * half;
      }
      if (Kind == AccessKind::Load) meeting.results[tile][lane] = loaded;
    }
  return true;
}

void decodeTransposition(Decoder& decoder) {
  decoder.result(word);
  decoder.source(word);
  decoder.instruction.effect = Effect::Control;
}

bool transpose(Meeting& meeting) {
  requireWholeWarp(meeting);
  for (unsigned lane = 0; lane < warpSize; ++lane) {
    auto from = [&](unsigned row) -> u64 {
      return u16(meeting.sources[0][row * 4 + lane / 8] >> lane / 4 % 2 * 16);
    };
    meeting.results[0][lane] = from(lane % 4 * 2) | from(lane % 4 * 2 + 1) << 16;
  }
  return true;
}

} // namespace

void addMatrixInstructions(InstructionTable& table) {
  using enum AccessKind;
  auto add = [&](const llvm::Twine& syntax, void (*decode)(Decoder&), bool (*meet)(Meeting&)) {
    table.add((syntax + " sync {aligned}").str(), {decode, waitForWarp, nullptr, meet});
  };
  const std::string sum = " f32|f16|f64|s32", orders = " row|col row|col {satfinite} {rn}",
                    factor = " tf32|f16|bf16|f64|e4m3|e5m2|e3m2|e2m3|e2m1|s8|u8|s4|u4|b1",
                    types = sum + factor + factor + sum + " {xor|and} {popc}",
                    tiles = " m16n16k16|m8n32k16|m32n8k16|m16n16k8|m8n8k4|m8n8k32|m8n8k128";
  add("mma m16n8k16|m16n8k4|m16n8k8|m16n8k32|m16n8k64|m16n8k128|m16n8k256|m8n8k4|m8n8k16|m8n8k32|"
      "m8n8k128 {kind::f8f6f4}" +
          orders + types,
      decodeProduct, multiply);
  add("wmma mma" + tiles + orders + " f32|f16 f32|f16", decodeProduct, multiply);
  add("wmma mma" + tiles + orders + types, decodeProduct, multiply);
  add("wmma load a|b|c row|col {global|Shared}" + tiles + factor + "|f32|s32",
      decodeFragmentTransfer<Load>, transferFragment<Load>);
  add("wmma store d row|col {global|Shared}" + tiles + sum, decodeFragmentTransfer<Store>,
      transferFragment<Store>);
  add("ldmatrix m8n8 x1|x2|x4 {trans} {Shared} b16", decodeTileTransfer<Load>, transferTiles<Load>);
  add("stmatrix m8n8 x1|x2|x4 {trans} {Shared} b16", decodeTileTransfer<Store>,
      transferTiles<Store>);
  add("movmatrix m8n8 trans b16", decodeTransposition, transpose);
}

} // namespace lanediff::ptx
