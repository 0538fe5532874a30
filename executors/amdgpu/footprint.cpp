#include "executors/amdgpu/footprint.h"

#include "executors/amdgpu/isa/access.h"

namespace lanediff::amdgpu {
namespace {

using decoded::Indexing;
using AccessKind = decoded::Access::Kind;

i64 numberOf(const Syntax& syntax, llvm::StringRef name) {
  for (const Syntax::Modifier& modifier : syntax.modifiers)
    if (modifier.name == name) return parseInteger(modifier.value);
  return 0;
}

/// Of an operand that has been bound.
Places placesOf(const Operand& operand) {
  if (operand.kind != Operand::Kind::Vector && operand.kind != Operand::Kind::Scalar) return {};
  unsigned first = operand.index + (operand.kind == Operand::Kind::Vector ? firstVectorPlace : 0);
  return llvm::to_vector<8>(llvm::seq(first, first + operand.count));
}

std::vector<Transfer> scalarTransfers(const MemoryOperands& operands, const Places& address,
                                      Wave& wave, unsigned lane) {
  auto [start, size] = scalarRangeOf(operands, wave);
  std::vector<Transfer> transfers;
  for (auto [i, result] : llvm::enumerate(placesOf(operands.result)))
    if (4 * i < size) {
      auto [region, offset] = wave.device.memory.locate(start);
      transfers.push_back(
          {lane, {region, offset + 4 * i}, std::min(operands.size, 4U), address, {}, {result}});
    }
  return transfers;
}

} // namespace

Places placesOf(llvm::ArrayRef<decoded::Registers> list, Wave& wave) {
  unsigned accumulators = firstVectorPlace + wave.device.kernel.firstAccumulator();
  const std::array<unsigned, 8> starts{0,  firstVectorPlace, accumulators, vcc, exec,
                                       m0, sccPlace,         modePlace};
  u32 index = wave.scalarFile()[m0];
  Places places;
  for (const decoded::Registers& registers : list) {
    u64 first = starts[unsigned(registers.file)] + registers.first;
    if (registers.indexing == Indexing::M0)
      first += index;
    else if (registers.indexing != Indexing::None && wave.mode.isIndexing() &&
             bitOf(index, 12 + unsigned(registers.indexing) - unsigned(Indexing::Source0)))
      first += u8(index);
    for (u64 place = first; place < first + registers.count; ++place)
      if (place < firstVectorPlace + wave.vectorFile().size() && !llvm::is_contained(places, place))
        places.push_back(place);
  }
  return places;
}

Places placesOf(llvm::StringRef operand, Wave& wave) {
  std::optional<decoded::Registers> registers = registersOf(parseOperand(operand));
  return registers ? placesOf(*registers, wave) : Places{};
}

u32 valueAt(unsigned place, unsigned lane, Wave& wave) {
  if (place >= firstVectorPlace) return wave.vectorFile()[place - firstVectorPlace][lane];
  if (place < sccPlace) return wave.scalarFile()[place];
  return place == sccPlace ? wave.scc : wave.mode.bits;
}

llvm::SmallVector<Part, 2> partsOf(const decoded::Instruction& instruction, Wave& wave,
                                   bool movesLanes) {
  auto [first, second] = halvesOf(instruction.position.instruction);
  llvm::SmallVector<Part, 2> all;
  if (second.empty()) {
    Part& part = all.emplace_back(Part{placesOf(instruction.effects.reads, wave),
                                       placesOf(instruction.effects.writes, wave)});
    if (!movesLanes) return all;
    // An address of LDS, or a carry out, stands before the source that is moved.
    Syntax syntax(first);
    bool isThird = syntax.mnemonic.contains("permute") || syntax.mnemonic.contains("_co_");
    llvm::StringRef moved = syntax.operands[isThird ? 2 : 1];
    part.moved = placesOf(moved, wave);
    if (llvm::count(llvm::drop_begin(syntax.operands), moved) == 1)
      for (unsigned place : part.moved) llvm::erase(part.reads, place);
    return all;
  }
  for (llvm::StringRef half : {first, second}) {
    Syntax syntax(half);
    Part& part = all.emplace_back(Part{.writes = placesOf(syntax.operands[0], wave)});
    for (llvm::StringRef operand : llvm::drop_begin(syntax.operands))
      part.reads.append(placesOf(operand, wave));
    if (syntax.mnemonic.contains("cndmask")) part.reads.push_back(vcc);
    if (syntax.mnemonic.contains("fmac") || syntax.mnemonic.contains("acc"))
      part.reads.append(part.writes);
  }
  return all;
}

std::vector<Transfer> transfersOf(const decoded::Instruction& instruction, Wave& wave,
                                  unsigned scalarLane) {
  const decoded::Effects& effects = instruction.effects;
  auto [kind, space, size] = effects.accesses.front();
  Syntax syntax(instruction.position.instruction);
  const MemoryOperands& operands = *wave.current->memory;
  Places results = placesOf(operands.result), address, data;
  for (const Operand& part : {operands.vector, operands.scalar, operands.resource})
    address.append(placesOf(part));
  for (const Operand& part : operands.data) data.append(placesOf(part));
  if (space == decoded::Space::Constant)
    return scalarTransfers(operands, address, wave, scalarLane);
  // What goes straight into LDS is not followed.
  if (kind == AccessKind::Load && results.empty()) return {};

  bool isWide = syntax.mnemonic.contains("st64") || syntax.mnemonic.contains("stride64");
  std::vector<Transfer> transfers;
  Access access(wave, operands);
  for (size_t part = 0; part < effects.accesses.size(); ++part) {
    u32 extra = numberOf(syntax, part ? "offset1" : "offset0") * size * (isWide ? 64 : 1);
    access.forEachPlace(extra, [&](unsigned lane, const Place& place) {
      if (kind == AccessKind::Update && place.limit >= size)
        return transfers.push_back(
            {lane, {place.region, place.offset}, size, address, data, results});
      for (unsigned dwords = llvm::divideCeil(size, 4), i = 0; i < dwords; ++i) {
        if (kind == AccessKind::Update || 4 * i >= place.limit) break;
        Transfer transfer{lane, {place.region, place.offset + 4 * i}, std::min(size, 4U), address};
        if (kind == AccessKind::Load)
          transfer.results = {results[part * dwords + i]};
        else
          transfer.data = {data[part * dwords + i]};
        transfers.push_back(std::move(transfer));
      }
    });
  }
  return transfers;
}

} // namespace lanediff::amdgpu
