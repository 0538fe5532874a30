#include "tests/executors/amdgpu/audit.h"

#include "executors/amdgpu/decoding.h"
#include "executors/amdgpu/wave.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

namespace lanediff::amdgpu::testing {
namespace {

using decoded::File;
using decoded::Flow;
using decoded::Indexing;

/// All of a wave's registers in one numbering: the scalar file, SCC, MODE, then the vector file.
constexpr unsigned sccPlace = scalarFileSize, modePlace = sccPlace + 1, firstVector = modePlace + 1;

/// By place.
using Masks = std::map<unsigned, u32>;

Masks masksOf(llvm::ArrayRef<decoded::Registers> list, Wave& wave, bool isWritten) {
  const Kernel& kernel = wave.device.kernel;
  const std::array<unsigned, 8> starts{
      0, firstVector, firstVector + kernel.firstAccumulator(), vcc, exec, m0, sccPlace, modePlace};
  u32 index = wave.scalarFile()[m0];
  Masks masks;
  for (const decoded::Registers& registers : list) {
    u64 first = registers.first;
    if (registers.indexing == Indexing::M0)
      first += index;
    else if (registers.indexing != Indexing::None && wave.mode.isIndexing() &&
             bitOf(index, 12 + unsigned(registers.indexing) - unsigned(Indexing::Source0)))
      first += u8(index);
    // Out of range, a source is the first register and a destination is none.
    unsigned limit = registers.file == File::Scalar ? generalScalars : kernel.firstAccumulator();
    if (first != registers.first && first + registers.count > limit) {
      if (isWritten) continue;
      first = 0;
    }
    for (unsigned i = 0; i < registers.count; ++i)
      masks[starts[unsigned(registers.file)] + first + i] |= registers.bits;
  }
  return masks;
}

class Auditor {
public:
  Auditor(llvm::StringRef codeObject, const Target& target)
      : functions(std::get<0>(decode(codeObject, target))) {
    for (const decoded::Function& function : functions)
      for (const decoded::Instruction& instruction : function.instructions)
        instructions[*instruction.position.offset] = {&function, &instruction};
    Random(1).fill({reinterpret_cast<u8*>(noise.data()), noise.size() * sizeof(Lanes)});
  }

  void operator()(Wave& wave) {
    auto [function, instruction] = instructions.at(wave.current->offset);
    Masks reads = masksOf(instruction->effects.reads, wave, /*isWritten=*/false);
    Masks writes = masksOf(instruction->effects.writes, wave, /*isWritten=*/true);
    // Noise in the other bits of MODE would be unsupported, or would turn indexing on.
    reads[modePlace] |= ~0x3ffU;
    reads[sccPlace] |= ~1U;
    if (wave.mode.isIndexing()) reads[m0] |= 0xf0ff;

    // A flat instruction's use of FLAT_SCRATCH is not among its effects.
    reads[flatScratch] = reads[flatScratch + 1] = wholeRegister;

    bool ignoresExec = instruction->mnemonic.starts_with("v_mfma") && !reads.contains(exec);
    active = ignoresExec ? wave.allLanes() : wave.execMask();
    u32 scc = wave.scc;
    places.clear();
    for (auto [index, value] : llvm::enumerate(wave.scalarFile()))
      places.push_back({&value, 1, wave.isScalarLate(index)});
    places.push_back({&scc, 1});
    places.push_back({&wave.mode.bits, 1});
    for (auto [index, lanes] : llvm::enumerate(wave.vectorFile()))
      places.push_back({lanes.data(), wave.size, wave.isVectorLate(index)});
    for (auto [place, bits] : reads) places.at(place).read = bits;
    for (auto [place, bits] : writes) places.at(place).written = bits;

    for (size_t place = 0; place < places.size(); ++place) disguise(place);
    wave.scc = scc;
    wave.current->run(wave);
    scc = wave.scc;
    for (size_t place = 0; place < places.size(); ++place)
      if (!restore(place))
        complaints.insert(wave.current->text + " writes place " + std::to_string(place));
    wave.scc = scc;

    Flow flow = instruction->effects.flow;
    bool isListed = llvm::any_of(instruction->successors, [&](uint32_t successor) {
      return function->instructions[successor].position.offset == wave.pc;
    });
    if (wave.state == Wave::State::Ended
            ? flow != Flow::End
            : !isListed && flow != Flow::Call && flow != Flow::Indirect)
      complaints.insert(wave.current->text + " goes elsewhere");
  }

  std::set<std::string> complaints;

private:
  struct Place {
    u32* lanes;
    unsigned count;
    /// A load may deliver to it at any instruction, so it is left alone.
    bool isLate = false;
    u32 read = 0, written = 0;
  };

  void disguise(size_t index) {
    const Place& place = places[index];
    if (place.isLate) return;
    std::memcpy(saved[index].data(), place.lanes, 4 * place.count);
    std::memcpy(place.lanes, noise[index].data(), 4 * place.count);
    for (unsigned lane = 0; (place.read || place.written) && lane < place.count; ++lane)
      place.lanes[lane] = disguised(index, lane);
  }

  u32 disguised(size_t index, unsigned lane) const {
    u32 read = places[index].read;
    return (saved[index][lane] & read) | (noise[index][lane] & ~read);
  }

  /// Bits that are said to be written keep their noise if they were not. Returns whether all others
  /// did.
  bool restore(size_t index) {
    const Place& place = places[index];
    if (place.isLate) return true;
    if (!place.read && !place.written) {
      bool isIntact = std::memcmp(place.lanes, noise[index].data(), 4 * place.count) == 0;
      std::memcpy(place.lanes, saved[index].data(), 4 * place.count);
      return isIntact;
    }
    bool isIntact = true;
    for (unsigned lane = 0; lane < place.count; ++lane) {
      bool isReplaced = index < firstVector || bitOf(active, lane);
      u32 written = isReplaced ? place.written : place.written & place.read;
      isIntact &= ((place.lanes[lane] ^ disguised(index, lane)) & ~written) == 0;
      place.lanes[lane] = (place.lanes[lane] & written) | (saved[index][lane] & ~written);
    }
    return isIntact;
  }

  std::vector<decoded::Function> functions;
  std::map<u64, std::pair<const decoded::Function*, const decoded::Instruction*>> instructions;
  std::vector<Lanes> noise{firstVector + 512}, saved{firstVector + 512};
  std::vector<Place> places;
  LaneMask active = 0;
};

} // namespace

Execution emulateAudited(llvm::StringRef codeObject, const Dispatch& dispatch,
                         const RunOptions& options) {
  Execution plain = emulate(codeObject, dispatch, options);
  // With stale data, a value may be what a register held before a late load.
  if (plain.failure || !plain.staleReads.empty()) return plain;
  Auditor auditor(codeObject, CodeObject::load(codeObject).kernels.front().target());
  Execution audited = emulate(codeObject, dispatch, options, auditor);
  EXPECT_THAT(auditor.complaints, ::testing::IsEmpty());
  EXPECT_EQ(test::detailOf(audited), "");
  EXPECT_TRUE(audited.buffers == plain.buffers)
      << "a read is not listed, or a listed write is not made";
  return plain;
}

} // namespace lanediff::amdgpu::testing
