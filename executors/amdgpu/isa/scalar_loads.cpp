// Scalar memory (CDNA3 8, RDNA4 8), and the clocks that are read in the same way.
#include "executors/amdgpu/counting.h"
#include "executors/amdgpu/isa/access.h"

namespace lanediff::amdgpu {
namespace {

struct Shape {
  const char* names;
  unsigned size;
  bool isSigned = false;
};

constexpr Shape shapes[] = {
    {"u8", 1},
    {"i8", 1, true},
    {"u16", 2},
    {"i16", 2, true},
    {"dword b32", 4},
    {"dwordx2 b64", 8},
    {"b96", 12},
    {"dwordx4 b128", 16},
    {"dwordx8 b256", 32},
    {"dwordx16 b512", 64},
};

/// Only the first `size` bytes come from memory.
void loadScalars(Wave& wave, const Operand& to, const Shape& shape, u64 address, u64 size) {
  std::array<u32, 16> dwords{};
  if (size > 0) {
    llvm::MutableArrayRef bytes(reinterpret_cast<u8*>(dwords.data()), size);
    auto [region, offset] = wave.device.memory.locate(address);
    // The first read checks the bounds of the whole, and the others spoil what has been written.
    readWidened(region, offset, bytes);
    bool isStale = false;
    for (u64 at = 0; at < size && offset + at < region.size(); at += 4)
      isStale |=
          region.readStale(offset + at, bytes.drop_front(at).take_front(4), wave.device.garbage);
    if (isStale && emulation::wantsStaleReads(wave.device.execution))
      wave.noteStale({.cause = StaleRead::Cause::ScalarCache, .region = region.name()});
  }
  if (shape.isSigned) dwords[0] = llvm::SignExtend32(dwords[0], 8 * shape.size);
  wave.issueScalarLoad(to.index, llvm::ArrayRef(dwords).take_front(to.count));
}

Operand bindResult(Statement& statement, unsigned count) {
  Operand to = statement.scalars(Use::Write, count);
  statement.effects.countOn(scalarCounterOf(statement.kernel.family()));
  requireForm(to.kind == Operand::Kind::Scalar);
  return to;
}

Action bindLoad(const Shape& shape, Segment segment, Statement& statement) {
  auto operands = std::make_shared<MemoryOperands>(MemoryOperands{segment, shape.size});
  operands->result = bindResult(statement, llvm::divideCeil(shape.size, 4));
  operands->resource = statement.scalars(Use::Read, segment == Segment::Buffer ? 4 : 2);
  operands->scalar = statement.scalarSource(Type::B32);
  operands->offset = statement.number("offset").value_or(0);
  if (statement.flag("scale_offset")) operands->scale = shape.size;
  bindReach(statement);
  statement.effects.accesses.push_back(
      {decoded::Access::Kind::Load, decoded::Space::Constant, shape.size});
  statement.memory = operands;
  return [&shape, operands](Wave& wave) {
    auto [address, size] = scalarRangeOf(*operands, wave);
    loadScalars(wave, operands->result, shape, address, size);
  };
}

/// The time is garbage.
Action bindClock(Statement& statement) {
  return [to = bindResult(statement, 2)](Wave& wave) {
    u64 time = wave.device.garbage.next();
    wave.issueScalarLoad(to.index, {u32(time), u32(time >> 32)});
  };
}

} // namespace

std::pair<u64, u64> scalarRangeOf(const MemoryOperands& operands, Wave& wave) {
  // The low bits of every part of the address are ignored (CDNA3 8.2.1.1, CDNA5 8.1.1).
  u64 step = std::min(operands.size, 4U), aligned = -step;
  u64 offset =
      (wave.read(operands.scalar) * operands.scale & aligned) + (operands.offset & aligned);
  if (operands.segment != Segment::Buffer)
    return {(wave.read(operands.resource) & aligned) + offset, operands.size};
  Resource resource = resourceIn(wave, operands.resource);
  u64 left = resource.scalarLimit() - std::min(offset, resource.scalarLimit());
  return {(resource.base & aligned) + offset,
          std::min<u64>(operands.size, llvm::alignTo(left, step))};
}

void addScalarLoads(Table& table) {
  for (const Shape& shape : shapes)
    for (auto [prefix, segment] :
         {std::pair("s_load_", Segment::Global), {"s_buffer_load_", Segment::Buffer}})
      table.add(withPrefix(prefix, shape.names), [&shape, segment](Statement& statement) {
        return bindLoad(shape, segment, statement);
      });
  table.add("s_memtime s_memrealtime", bindClock);
  table.add("s_sendmsg_rtn_b64", [](Statement& statement) {
    requireForm(statement.text("sendmsg") == "MSG_RTN_GET_REALTIME");
    return bindClock(statement);
  });
  table.add("s_get_shader_cycles_u64", [](Statement& statement) -> Action {
    return [to = statement.scalars(Use::Write, 2)](Wave& wave) {
      wave.write(to, wave.device.garbage.next());
    };
  });
}

} // namespace lanediff::amdgpu
