// The MODE register, and the few other hardware registers that kernels use (CDNA3 5.8).
#include "executors/amdgpu/isa/table.h"

namespace lanediff::amdgpu {
namespace {

/// An erratum that only LLVM tells of: whichever field of MODE an immediate is written to, its bits
/// 19 to 12 become the MSBs. LLVM sets them in this way on purpose.
constexpr llvm::StringLiteral setregSetsMsbs = "setreg-vgpr-msb-fixup";

/// The bits of MODE that a `hwreg(...)` operand selects (CDNA3 5.8).
struct ModeField {
  unsigned offset, size;

  static ModeField bind(Use use, Statement& statement) {
    constexpr unsigned modeId = 1;
    u16 field = statement.encodedField("hwreg");
    if ((field & 63) != modeId) unsupported("hardware registers other than MODE");
    ModeField selected{(field >> 6) & 31U, (field >> 11) + 1U};
    statement.note(use, File::Mode, selected.mask());
    return selected;
  }

  u32 mask() const { return llvm::maskTrailingOnes<u32>(size) << offset; }

  void write(Wave& wave, u32 value) const {
    // CDNA5 3.4.3: the MSBs, prefetching, and how accesses are replayed.
    constexpr u32 ofWideOperands = 0xff << Mode::msbShift | 3 << 24;
    u32 modelled = 0xff | Mode::dx10ClampBit | Mode::ieeeBit | Mode::indexingBit |
                   (wave.device.kernel.family().hasWideOperands ? ofWideOperands : 0);
    wave.mode.bits = (wave.mode.bits & ~mask()) | (value << offset & mask());
    if (wave.mode.bits & ~modelled) unsupported("float exceptions, FP16_OVFL and debug modes");
  }
};

void addModeSetter(Table& table, const llvm::Twine& name, ModeField field) {
  table.add(name, [=](Statement& statement) -> Action {
    statement.note(Use::Write, File::Mode, field.mask());
    return [=, value = statement.immediate()](Wave& wave) { field.write(wave, value); };
  });
}

void writeM0(Wave& wave, u32 mask, u32 value) {
  wave.write(Operand::scalar(m0, 1), (wave.readScalar(m0) & ~mask) | (value & mask));
}

} // namespace

void addModeInstructions(Table& table) {
  table.add("s_getreg_b32", [](Statement& statement) -> Action {
    llvm::StringRef name = statement.text("hwreg").value_or("");
    // The id of the cluster, which is zero outside one (CDNA5 3.5.3.1).
    if (name == "HW_REG_IB_STS2, 6, 4")
      return [to = statement.scalars(Use::Write, 1)](Wave& wave) { wave.write(to, 0); };
    if (name.starts_with("HW_REG_SHADER_CYCLES"))
      return [to = statement.scalars(Use::Write, 1)](Wave& wave) {
        wave.write(to, wave.device.garbage.below(1 << 20));
      };
    return [to = statement.scalars(Use::Write, 1), field = ModeField::bind(Use::Read, statement)](
               Wave& wave) { wave.write(to, (wave.mode.bits & field.mask()) >> field.offset); };
  });
  table.add("s_setreg_b32 s_setreg_imm32_b32", [](Statement& statement) -> Action {
    if (llvm::StringRef name = statement.text("hwreg").value_or("");
        name == "HW_REG_FLAT_SCR_LO" || name == "HW_REG_FLAT_SCR_HI")
      return [shift = name.ends_with("HI") ? 32 : 0,
              from = statement.scalarSource(Type::B32)](Wave& wave) {
        wave.flatScratchRegister &= ~(u64{wholeRegister} << shift);
        wave.flatScratchRegister |= u64{u32(wave.read(from))} << shift;
      };
    bool setsMsbs = statement.mnemonic == "s_setreg_imm32_b32" &&
                    statement.kernel.target().hasFeature(setregSetsMsbs);
    if (setsMsbs) statement.note(Use::Write, File::Mode, 0xff << Mode::msbShift);
    return [setsMsbs, field = ModeField::bind(Use::Write, statement),
            from = statement.scalarSource(Type::B32)](Wave& wave) {
      field.write(wave, wave.read(from));
      if (setsMsbs) ModeField{Mode::msbShift, 8}.write(wave, wave.read(from) >> Mode::msbShift);
    };
  });
  addModeSetter(table, "s_round_mode", {Mode::roundShift, 4});
  addModeSetter(table, "s_denorm_mode", {Mode::denormShift, 4});
  table.add("s_set_vgpr_msb", [](Statement& statement) -> Action {
    statement.note(Use::Write, File::Mode, 0xff << Mode::msbShift);
    // The destination's bits come last here, and first in MODE.
    return [msbs = std::rotl(u8(statement.immediate()), 2)](Wave& wave) {
      ModeField{Mode::msbShift, 8}.write(wave, msbs);
    };
  });

  // CDNA3 6.6: M0[7:0] is the index, and M0[15:12] says which operands it is added to.
  constexpr u32 indexBits = 0xff, operandBits = 0xf000;
  table.add("s_set_gpr_idx_on", [](Statement& statement) -> Action {
    u32 operands = statement.encodedField("gpr_idx") >> 8;
    statement.note(Use::Write, File::M0, indexBits | operandBits);
    statement.note(Use::Write, File::Mode, Mode::indexingBit);
    return [operands, index = statement.scalarSource(Type::B32)](Wave& wave) {
      writeM0(wave, indexBits | operandBits, u8(wave.read(index)) | operands << 12);
      wave.mode.bits |= Mode::indexingBit;
    };
  });
  table.add("s_set_gpr_idx_idx", [](Statement& statement) -> Action {
    statement.note(Use::Write, File::M0, indexBits);
    return [index = statement.scalarSource(Type::B32)](Wave& wave) {
      writeM0(wave, indexBits, wave.read(index));
    };
  });
  table.add("s_set_gpr_idx_mode", [](Statement& statement) -> Action {
    u32 operands = statement.encodedField("gpr_idx");
    statement.note(Use::Write, File::M0, operandBits);
    return [=](Wave& wave) { writeM0(wave, operandBits, operands << 12); };
  });
  table.add("s_set_gpr_idx_off", [](Statement& statement) -> Action {
    statement.note(Use::Write, File::Mode, Mode::indexingBit);
    return [](Wave& wave) { wave.mode.bits &= ~Mode::indexingBit; };
  });
}

} // namespace lanediff::amdgpu
