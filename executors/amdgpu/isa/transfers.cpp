// Loads and stores. HSA runs in unaligned access mode, so a vector access may have any alignment.
#include "executors/amdgpu/isa/access.h"

namespace lanediff::amdgpu {
namespace {

enum class Extension { Zero, Sign };

/// How much moves, and which part of a register it comes from or goes to.
struct Shape {
  unsigned size;
  Extension extension = Extension::Zero;
  u32 bits = wholeRegister;

  unsigned dwords() const { return llvm::divideCeil(size, 4); }
  unsigned shift() const { return bits == highHalf ? 16 : 0; }
};

/// A shape's mnemonics, without their prefix: CDNA's and RDNA's for memory, and the same for LDS.
struct Spelling {
  const char* memory;
  const char* lds;
  Shape shape;
};

constexpr Extension zero = Extension::Zero, sign = Extension::Sign;

constexpr std::array<Spelling, 14> loads{{
    {"load_ubyte load_u8", "read_u8 load_u8", {1}},
    {"load_sbyte load_i8", "read_i8 load_i8", {1, sign}},
    {"load_ushort load_u16", "read_u16 load_u16", {2}},
    {"load_sshort load_i16", "read_i16 load_i16", {2, sign}},
    {"load_dword load_b32", "read_b32 load_b32", {4}},
    {"load_dwordx2 load_b64", "read_b64 load_b64", {8}},
    {"load_dwordx3 load_b96", "read_b96 load_b96", {12}},
    {"load_dwordx4 load_b128", "read_b128 load_b128", {16}},
    {"load_ubyte_d16 load_d16_u8", "read_u8_d16 load_u8_d16", {1, zero, lowHalf}},
    {"load_sbyte_d16 load_d16_i8", "read_i8_d16 load_i8_d16", {1, sign, lowHalf}},
    {"load_short_d16 load_d16_b16", "read_u16_d16 load_u16_d16", {2, zero, lowHalf}},
    {"load_ubyte_d16_hi load_d16_hi_u8", "read_u8_d16_hi load_u8_d16_hi", {1, zero, highHalf}},
    {"load_sbyte_d16_hi load_d16_hi_i8", "read_i8_d16_hi load_i8_d16_hi", {1, sign, highHalf}},
    {"load_short_d16_hi load_d16_hi_b16", "read_u16_d16_hi load_u16_d16_hi", {2, zero, highHalf}},
}};

constexpr std::array<Spelling, 8> stores{{
    {"store_byte store_b8", "write_b8 store_b8", {1, zero, lowHalf}},
    {"store_short store_b16", "write_b16 store_b16", {2, zero, lowHalf}},
    {"store_dword store_b32", "write_b32 store_b32", {4}},
    {"store_dwordx2 store_b64", "write_b64 store_b64", {8}},
    {"store_dwordx3 store_b96", "write_b96 store_b96", {12}},
    {"store_dwordx4 store_b128", "write_b128 store_b128", {16}},
    {"store_byte_d16_hi store_d16_hi_b8", "write_b8_d16_hi store_b8_d16_hi", {1, zero, highHalf}},
    {"store_short_d16_hi store_d16_hi_b16",
     "write_b16_d16_hi store_b16_d16_hi",
     {2, zero, highHalf}},
}};

llvm::MutableArrayRef<u8> bytesOf(llvm::MutableArrayRef<u32> dwords, unsigned size) {
  return {reinterpret_cast<u8*>(dwords.data()), size};
}

/// The offsets of an instruction's elements: one, or with a stride, the two of a `read2` or
/// `write2`.
using Offsets = llvm::SmallVector<u32, 2>;

Offsets bindOffsets(Statement& statement, unsigned stride) {
  if (stride == 0) return {0};
  return {u32(stride * statement.number("offset0").value_or(0)),
          u32(stride * statement.number("offset1").value_or(0))};
}

/// CDNA4 9.1.9 and 10.4: each lane fills a whole dword, or four.
Action bindLoadToLds(Segment segment, Shape shape, Statement& statement) {
  auto operands =
      MemoryOperands::bind({segment, decoded::Access::Kind::Load, shape.size}, statement);
  statement.note(Use::Read, File::M0);
  statement.effects.accesses.push_back(
      {decoded::Access::Kind::Store, decoded::Space::Shared, 4 * shape.dwords()});
  statement.effects.countOn(Counter::VectorMemory);
  return [=](Wave& wave) {
    constexpr u32 addressBits = 0x3ffff;
    Access access(wave, *operands);
    u32 start = (wave.readScalar(m0) & addressBits) + operands->offset;
    access.forEachPlace(0, [&](unsigned lane, const Place& place) {
      std::array<u32, 4> dwords{};
      access.read(place, bytesOf(dwords, shape.size));
      if (shape.extension == sign) dwords[0] = llvm::SignExtend32(dwords[0], 8 * shape.size);
      access.deliverToLds(start + lane * 4 * std::bit_ceil(shape.dwords()),
                          bytesOf(dwords, 4 * shape.dwords()));
    });
    access.finish();
  };
}

Binder load(Segment segment, Shape shape, unsigned stride = 0) {
  return [=](Statement& statement) -> Action {
    if (statement.flag("lds") || statement.mnemonic.contains("_load_lds_"))
      return bindLoadToLds(segment, shape, statement);
    Offsets offsets = bindOffsets(statement, stride);
    u32 written = statement.kernel.mayUseEcc ? wholeRegister : shape.bits;
    auto operands = MemoryOperands::bind({.segment = segment,
                                          .kind = decoded::Access::Kind::Load,
                                          .size = shape.size,
                                          .resultDwords = unsigned(shape.dwords() * offsets.size()),
                                          .bits = written,
                                          .addresses = unsigned(offsets.size())},
                                         statement);

    return [=](Wave& wave) {
      Access access(wave, *operands);
      const Operand& to = operands->result;
      VectorResult result{
          .firstRegister = to.index, .bits = written, .dwords = std::vector<Lanes>(to.count)};
      Lanes* element = result.dwords.data();
      for (u32 offset : offsets) {
        access.forEachPlace(offset, [&](unsigned lane, const Place& place) {
          std::array<u32, 4> dwords{};
          access.read(place, bytesOf(dwords, shape.size));
          if (shape.extension == sign) dwords[0] = llvm::SignExtend32(dwords[0], 8 * shape.size);
          dwords[0] = dwords[0] << shape.shift() & shape.bits;
          for (unsigned i = 0; i < shape.dwords(); ++i) element[i][lane] = dwords[i];
        });
        element += shape.dwords();
      }
      access.finish(std::move(result));
    };
  };
}

Binder store(Segment segment, Shape shape, unsigned stride = 0) {
  return [=](Statement& statement) -> Action {
    Offsets offsets = bindOffsets(statement, stride);
    // Two equal offsets store only the first element (CDNA3 11.3.1).
    if (stride && offsets[0] == offsets[1]) offsets.pop_back();
    auto operands = MemoryOperands::bind({.segment = segment,
                                          .kind = decoded::Access::Kind::Store,
                                          .size = shape.size,
                                          .dataDwords = shape.dwords(),
                                          .dataOperands = stride ? 2U : 1U,
                                          .bits = shape.bits,
                                          .addresses = unsigned(offsets.size())},
                                         statement);

    return [=](Wave& wave) {
      Access access(wave, *operands);
      for (auto [offset, registers] : llvm::zip(offsets, operands->data)) {
        LaneData data(wave, registers, shape.bits);
        access.forEachPlace(offset, [&](unsigned lane, const Place& place) {
          std::array<u32, 4> dwords = data.of(lane);
          dwords[0] >>= shape.shift();
          access.write(place, bytesOf(dwords, shape.size));
        });
      }
      access.finish();
    };
  };
}

void addTwoAddressForms(Table& table, unsigned size) {
  std::string type = "_b" + std::to_string(8 * size);
  table.add("ds_read2" + type + " ds_load_2addr" + type, load(Segment::Lds, {size}, size));
  table.add("ds_write2" + type + " ds_store_2addr" + type, store(Segment::Lds, {size}, size));
  table.add("ds_read2st64" + type + " ds_load_2addr_stride64" + type,
            load(Segment::Lds, {size}, 64 * size));
  table.add("ds_write2st64" + type + " ds_store_2addr_stride64" + type,
            store(Segment::Lds, {size}, 64 * size));
}

} // namespace

void addTransferInstructions(Table& table) {
  for (Segment segment :
       {Segment::Global, Segment::Flat, Segment::Scratch, Segment::Lds, Segment::Buffer}) {
    auto names = [&](const Spelling& spelling) {
      return withPrefix(prefixOf(segment),
                        segment == Segment::Lds ? spelling.lds : spelling.memory);
    };
    for (const Spelling& spelling : loads)
      table.add(names(spelling), load(segment, spelling.shape));
    for (const Spelling& spelling : stores)
      table.add(names(spelling), store(segment, spelling.shape));
  }
  addTwoAddressForms(table, 4);
  addTwoAddressForms(table, 8);
  for (const Spelling& spelling : llvm::ArrayRef(loads).take_front(8))
    table.add("global_load_lds" + llvm::StringRef(spelling.memory).split(' ').first.substr(4),
              load(Segment::Global, spelling.shape));
}

} // namespace lanediff::amdgpu
