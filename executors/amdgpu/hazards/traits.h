// An instruction as the manuals' tables of hazards see it.
#pragma once

#include "executors/amdgpu/syntax.h"

#include <llvm/ADT/BitmaskEnum.h>

namespace lanediff::amdgpu::hazards {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// The classes that an instruction is of.
enum class Class : u64 {
  None = 0,
  Any = 1,
  Salu = 1 << 1,
  ScalarMemory = 1 << 2,
  VectorMemory = 1 << 3,
  Lds = 1 << 4,
  /// Dot and matrix products too.
  Valu = 1 << 5,
  VectorNop = 1 << 6,
  Transcendental = 1 << 7,
  Dot = 1 << 8,
  Dpp = 1 << 9,
  /// `v_readlane`, `v_readfirstlane` and `v_writelane`.
  SingleLane = 1 << 10,
  PermuteLanes = 1 << 11,
  DivFmas = 1 << 12,
  /// SDWA or `op_sel` moves its result within the register.
  ShiftsResult = 1 << 13,
  /// MFMA on the XDL pipeline, on singles, and on doubles.
  Xdl = 1 << 14,
  Sgemm = 1 << 15,
  Dgemm = 1 << 16,
  Wmma = 1 << 17,
  AccumulatorRead = 1 << 18,
  AccumulatorWrite = 1 << 19,
  SetRegister = 1 << 20,
  GetRegister = 1 << 21,
  SetMsbs = 1 << 22,
  /// It reads M0 earlier than the scalar ALU can deliver it.
  NeedsM0Early = 1 << 23,
  /// More than 64 bits for each lane, without and with a buffer's offset in a register.
  WideStore = 1 << 24,
  WideStoreWithOffset = 1 << 25,
  /// A load into a register that it reads.
  OverwritesSource = 1 << 26,
  UsesScalarOrLiteral = 1 << 27,
  /// Waits until a dependency counter is zero.
  AwaitsVaVdst = 1 << 28,
  AwaitsVaSdst = 1 << 29,
  AwaitsVaVcc = 1 << 30,
  AwaitsSaSdst = u64{1} << 31,
  ReturnsNothing = u64{1} << 32,
  /// A jump or a wait.
  Control = u64{1} << 33,
  LLVM_MARK_AS_BITMASK_ENUM(Control),
};

/// What an instruction does with registers.
enum class Role : u8 {
  Writes,
  Reads,
  ReadsOrWrites,
  /// Its printed sources, but for a carry in.
  Sources,
  FirstSource,
  LaneSelect,
  /// A carry in, or what `v_cndmask` selects by.
  LaneMask,
  /// VCC or EXEC, read as VCCZ or EXECZ.
  ZeroFlag,
  /// A and B of a product, and C.
  Factors,
  Addend,
  StoredData,
  /// Of `s_getreg` and `s_setreg`, as a special register.
  HardwareRegister,
  /// No register matters.
  Nothing,
};

using RegisterList = llvm::SmallVector<decoded::Registers, 2>;

struct Traits {
  Class classes = Class::Any;
  std::string mnemonic;
  /// How many wait states it is.
  unsigned states = 1;
  /// Of a matrix product: 2, 4, 8 or 16.
  unsigned passes = 0;
  std::array<RegisterList, size_t(Role::Nothing)> registers;
  /// By their place in the table: the rules in which it can come first, and second.
  unsigned __int128 opens = 0, closes = 0;
  /// The most wait states, and the most vector instructions, that those it opens ask for.
  unsigned longestWait = 0, longestVectorWait = 0;

  bool is(Class some) const { return any(classes & some); }
  const RegisterList& in(Role role) const { return registers[size_t(role)]; }
  RegisterList& in(Role role) { return registers[size_t(role)]; }
};

bool overlap(const decoded::Registers& a, const decoded::Registers& b);

} // namespace lanediff::amdgpu::hazards

namespace lanediff::amdgpu {

struct Instruction;
struct Kernel;

namespace hazards {

/// All but the rules that it takes part in.
Traits classify(const Instruction& instruction, llvm::ArrayRef<u8> encoding,
                const decoded::Effects& effects, const Kernel& kernel);

} // namespace hazards
} // namespace lanediff::amdgpu
