// Instructions that move data between lanes, or between two registers at once.
#include "executors/amdgpu/isa/table.h"

namespace lanediff::amdgpu {
namespace {

LaneMask only(unsigned lane) { return u64{1} << lane; }

/// These three ignore EXEC, which is how the compiler spills scalar registers.
void addLaneAccess(Table& table) {
  table.add("v_readfirstlane_b32", [](Statement& statement) -> Action {
    Operand to = statement.scalars(Use::Write, 1), from = statement.vectors(Use::Read, 1);
    statement.note(Use::Read, File::Exec);
    return [=](Wave& wave) {
      unsigned lane = wave.execMask() ? llvm::countr_zero(wave.execMask()) : 0;
      wave.write(to, wave.readVector(from.index, only(lane))[lane]);
    };
  });
  table.add("v_readlane_b32", [](Statement& statement) -> Action {
    Operand to = statement.scalars(Use::Write, 1), from = statement.vectors(Use::Read, 1);
    return [=, select = statement.scalarSource(Type::B32)](Wave& wave) {
      unsigned lane = wave.read(select) % wave.size;
      wave.write(to, wave.readVector(from.index, only(lane))[lane]);
    };
  });
  table.add("v_writelane_b32", [](Statement& statement) -> Action {
    Operand to = statement.vectors(Use::Update, 1), from = statement.scalarSource(Type::B32);
    return [=, select = statement.scalarSource(Type::B32)](Wave& wave) {
      Lanes values;
      values.fill(wave.read(from));
      wave.writeVector(to.index, values, only(wave.read(select) % wave.size));
    };
  });
}

/// Each active lane takes the value of the lane that `sourceOf` names, or zero if that is inactive.
template <class F> Lanes gather(Wave& wave, const Operand& from, F sourceOf) {
  LaneMask active = wave.execMask();
  const Lanes& values = wave.readVector(from.index, active);
  Lanes gathered{};
  forEachLane(active, [&](unsigned lane) {
    unsigned source = sourceOf(lane) % wave.size;
    if (bitOf(active, source)) gathered[lane] = values[source];
  });
  return gathered;
}

/// The LDS permutes use no memory, but their results arrive as a load's would.
Operand bindLdsResult(Statement& statement) {
  statement.note(Use::Read, File::Exec);
  statement.effects.countOn(Counter::Lgkm);
  return statement.vectors(Use::Write, 1);
}

void returnThroughLds(Wave& wave, const Operand& to, const Lanes& values) {
  wave.issue(Queue::Lds, {.result = {to.index, wholeRegister, wave.execMask(), {values}}});
}

/// DS_SWIZZLE_B32, within a group of 32 lanes.
unsigned swizzled(u16 pattern, unsigned lane) {
  unsigned mask = pattern & 31, middle = (pattern >> 5) & 31;
  if (pattern >= 0xe000)
    return (llvm::reverseBits<u32>(lane) >> 27 >> llvm::popcount(mask)) | (lane & mask);
  if (pattern >= 0xc000)
    return (lane & mask) | ((bitOf(pattern, 10) ? lane - middle : lane + middle) & ~mask & 31);
  if (pattern >= 0x8000) return (lane & ~3) | ((pattern >> 2 * (lane % 4)) & 3);
  return ((lane & mask) | middle) ^ (pattern >> 10);
}

/// The lane that a byte address names.
unsigned laneAt(const Wave& wave, unsigned own, u32 address) {
  unsigned group = wave.device.kernel.family().permutesInHalves ? 32 : wave.size;
  return own - own % group + address / 4 % group;
}

void addLdsPermutes(Table& table) {
  table.add("ds_bpermute_b32", [](Statement& statement) -> Action {
    Operand to = bindLdsResult(statement);
    Operand address = statement.vectors(Use::Read, 1), from = statement.vectors(Use::Read, 1);
    return [=, offset = u32(statement.number("offset").value_or(0))](Wave& wave) {
      const Lanes& addresses = wave.readVector(address.index, wave.execMask());
      returnThroughLds(wave, to, gather(wave, from, [&](unsigned lane) {
                         return laneAt(wave, lane, addresses[lane] + offset);
                       }));
    };
  });
  table.add("ds_permute_b32", [](Statement& statement) -> Action {
    Operand to = bindLdsResult(statement);
    Operand address = statement.vectors(Use::Read, 1), from = statement.vectors(Use::Read, 1);
    return [=, offset = u32(statement.number("offset").value_or(0))](Wave& wave) {
      const Lanes& addresses = wave.readVector(address.index, wave.execMask());
      const Lanes& values = wave.readVector(from.index, wave.execMask());
      Lanes scattered{};
      forEachLane(wave.execMask(), [&](unsigned lane) {
        scattered[laneAt(wave, lane, addresses[lane] + offset)] = values[lane];
      });
      returnThroughLds(wave, to, scattered);
    };
  });
  table.add("ds_swizzle_b32", [](Statement& statement) -> Action {
    Operand to = bindLdsResult(statement), from = statement.vectors(Use::Read, 1);
    return [=, pattern = statement.encodedField("offset")](Wave& wave) {
      returnThroughLds(wave, to, gather(wave, from, [&](unsigned lane) {
                         return (lane & 32) | swizzled(pattern, lane % 32);
                       }));
    };
  });
}

/// V_PERMLANE16_B32 reads from a lane's own row of 16, and V_PERMLANEX16_B32 from the other.
void addRowPermute(Table& table, const llvm::Twine& name, unsigned rowFlip) {
  table.add(name, [=](Statement& statement) -> Action {
    Operand to = statement.vectors(Use::Update, 1), from = statement.vectors(Use::Read, 1);
    statement.note(Use::Read, File::Exec);
    Operand low = statement.scalarSource(Type::B32), high = statement.scalarSource(Type::B32);
    // Here `op_sel` holds DPP's two controls.
    NumberList controls = statement.list("op_sel");
    controls.resize(2);
    return [=, fetchesInactive = controls[0], writesWithoutSource = controls[1]](Wave& wave) {
      u64 selects = u32(wave.read(low));
      selects |= wave.read(high) << 32;
      LaneMask active = wave.execMask(), written = 0;
      const Lanes& values = wave.readVector(from.index, active);
      Lanes permuted{};
      forEachLane(active, [&](unsigned lane) {
        unsigned source = ((lane & ~15) ^ rowFlip) | ((selects >> 4 * (lane % 16)) & 15);
        bool isValid = fetchesInactive || bitOf(active, source);
        if (isValid) permuted[lane] = values[source];
        if (isValid || writesWithoutSource) written |= only(lane);
      });
      wave.writeVector(to.index, permuted, written);
    };
  });
}

/// Swaps the odd groups of lanes of the first register with the even groups of the second.
void addGroupSwap(Table& table, const llvm::Twine& name, unsigned groupSize) {
  table.add(name, [=](Statement& statement) -> Action {
    Operand first = statement.vectors(Use::Update, 1), second = statement.vectors(Use::Update, 1);
    statement.note(Use::Read, File::Exec);
    return [=](Wave& wave) {
      if (wave.execMask() != wave.allLanes()) unsupported("a lane swap with inactive lanes");
      Lanes a = wave.readVector(first.index, wave.allLanes());
      Lanes b = wave.readVector(second.index, wave.allLanes());
      LaneMask odd = 0;
      for (unsigned lane = 0; lane < wave.size; ++lane) {
        if (!(lane & groupSize)) continue;
        std::swap(a[lane], b[lane - groupSize]);
        odd |= only(lane);
      }
      wave.writeVector(first.index, a, odd);
      wave.writeVector(second.index, b, odd >> groupSize);
    };
  });
}

void addSwap(Table& table, const llvm::Twine& name, u32 bits) {
  table.add(name, [=](Statement& statement) -> Action {
    Operand first = statement.operand(Type::B32), second = statement.operand(Type::B32);
    requireForm(first.kind == Operand::Kind::Vector && second.kind == Operand::Kind::Vector);
    auto bitsOf = [bits](const Operand& operand) { return operand.isHighHalf ? highHalf : bits; };
    for (const Operand& operand : {first, second})
      statement.note(Use::Update, operand, bitsOf(operand));
    statement.note(Use::Read, File::Exec);
    return [=](Wave& wave) {
      auto moved = [&](const Operand& from) {
        Lanes values = wave.readVector(from.index, wave.execMask(), bitsOf(from));
        if (first.isHighHalf != second.isHighHalf)
          for (u32& value : values) value = std::rotl(value, 16);
        return values;
      };
      Lanes a = moved(first), b = moved(second);
      wave.writeVector(first.index, b, wave.execMask(), bitsOf(first));
      wave.writeVector(second.index, a, wave.execMask(), bitsOf(second));
    };
  });
}

Lanes dwordOf(Wave& wave, const Operand& pair, bool high) {
  if (pair.kind == Operand::Kind::Vector)
    return wave.readVector(pair.index + high, wave.execMask());
  Lanes values;
  values.fill(wave.read(pair) >> (high ? 32 : 0));
  return values;
}

/// Takes one dword from each source.
Action bindPackedMove(Statement& statement) {
  Operand to = statement.vectors(Use::Write, 2);
  statement.note(Use::Read, File::Exec);
  std::array sources{statement.operand(Type::B32), statement.operand(Type::B32)};
  NumberList selects = statement.list("op_sel");
  selects.resize(2);
  statement.list("op_sel_hi");
  for (auto [source, high] : llvm::zip(sources, selects)) {
    requireForm(!source.hasModifiers() &&
                (source.count == 2 ||
                 (source.kind == Operand::Kind::Constant && (!high || source.constant == 0))));
    Operand dword = source;
    dword.index += high;
    dword.count = 1;
    statement.note(Use::Read, dword);
  }
  return [=](Wave& wave) {
    Lanes low = dwordOf(wave, sources[0], selects[0]), high = dwordOf(wave, sources[1], selects[1]);
    wave.writeVector(to.index, low, wave.execMask());
    wave.writeVector(to.index + 1, high, wave.execMask());
  };
}

} // namespace

void addLaneInstructions(Table& table) {
  addLaneAccess(table);
  addLdsPermutes(table);
  addRowPermute(table, "v_permlane16_b32", 0);
  addRowPermute(table, "v_permlanex16_b32", 16);
  // It reads inactive lanes too, and does nothing in a wave of 32.
  table.add("v_permlane64_b32", [](Statement& statement) -> Action {
    Operand to = statement.vectors(Use::Update, 1), from = statement.vectors(Use::Read, 1);
    statement.note(Use::Read, File::Exec);
    return [=](Wave& wave) {
      if (wave.size == 32) return;
      Lanes swapped = wave.readVector(from.index, std::rotl(wave.execMask(), 32));
      std::ranges::rotate(swapped, swapped.begin() + 32);
      wave.writeVector(to.index, swapped, wave.execMask());
    };
  });
  addGroupSwap(table, "v_permlane16_swap_b32", 16);
  addGroupSwap(table, "v_permlane32_swap_b32", 32);
  addSwap(table, "v_swap_b32", wholeRegister);
  addSwap(table, "v_swap_b16", lowHalf);
  table.add("v_pk_mov_b32", bindPackedMove);
}

} // namespace lanediff::amdgpu
