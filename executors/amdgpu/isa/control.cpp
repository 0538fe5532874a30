// Branches, calls, waits, barriers and the MODE register (CDNA3 4 and 12.5, RDNA3 5).
#include "executors/amdgpu/isa/table.h"

namespace lanediff::amdgpu {
namespace {

void addPlain(Table& table, const llvm::Twine& names, void (*action)(Wave&)) {
  table.add(names, [=](Statement&) -> Action { return action; });
}

/// In dwords from the next instruction; the printer shows it unsigned.
i64 branchDistance(Statement& statement) { return 4 * i16(statement.immediate()); }

void addBranch(Table& table, const llvm::Twine& names, bool (*isTaken)(Wave&)) {
  table.add(names, [=](Statement& statement) -> Action {
    return [=, distance = branchDistance(statement)](Wave& wave) {
      if (isTaken(wave)) wave.pc += distance;
    };
  });
}

u64 returnAddress(const Wave& wave) { return wave.device.imageAddress + wave.pc; }
void jump(Wave& wave, u64 address) { wave.pc = address - wave.device.imageAddress; }

void addJumps(Table& table) {
  addBranch(table, "s_branch", [](Wave&) { return true; });
  addBranch(table, "s_cbranch_scc0", [](Wave& wave) { return !wave.scc; });
  addBranch(table, "s_cbranch_scc1", [](Wave& wave) { return wave.scc; });
  addBranch(table, "s_cbranch_vccz",
            [](Wave& wave) { return wave.read(wave.maskRegister(vcc)) == 0; });
  addBranch(table, "s_cbranch_vccnz",
            [](Wave& wave) { return wave.read(wave.maskRegister(vcc)) != 0; });
  addBranch(table, "s_cbranch_execz", [](Wave& wave) { return wave.execMask() == 0; });
  addBranch(table, "s_cbranch_execnz", [](Wave& wave) { return wave.execMask() != 0; });

  table.add("s_getpc_b64", [](Statement& statement) -> Action {
    return [link = statement.scalars(2)](Wave& wave) { wave.write(link, returnAddress(wave)); };
  });
  table.add("s_setpc_b64", [](Statement& statement) -> Action {
    return [target = statement.scalars(2)](Wave& wave) { jump(wave, wave.read(target)); };
  });
  table.add("s_swappc_b64", [](Statement& statement) -> Action {
    Operand link = statement.scalars(2), target = statement.scalars(2);
    return [=](Wave& wave) {
      u64 address = wave.read(target);
      wave.write(link, returnAddress(wave));
      jump(wave, address);
    };
  });
  table.add("s_call_b64", [](Statement& statement) -> Action {
    Operand link = statement.scalars(2);
    return [link, distance = branchDistance(statement)](Wave& wave) {
      wave.write(link, returnAddress(wave));
      wave.pc += distance;
    };
  });
}

void waitForAll(Wave& wave) {
  wave.waitForVectorMemory(0);
  wave.waitForLgkm(0);
}

void addWait(Table& table, const llvm::Twine& name, void (Wave::*wait)(unsigned)) {
  table.add(name, [=](Statement& statement) -> Action {
    Operand base = statement.scalars(1);
    return [=, count = statement.immediate()](Wave& wave) {
      (wave.*wait)((wave.read(base) + count) & 63);
    };
  });
}

void addSynchronization(Table& table) {
  table.add("s_waitcnt", [](Statement& statement) -> Action {
    statement.number("expcnt");
    return [vm = statement.number("vmcnt"), lgkm = statement.number("lgkmcnt")](Wave& wave) {
      if (vm) wave.waitForVectorMemory(*vm);
      if (lgkm) wave.waitForLgkm(*lgkm);
    };
  });
  addWait(table, "s_waitcnt_vmcnt", &Wave::waitForVectorMemory);
  addWait(table, "s_waitcnt_lgkmcnt", &Wave::waitForLgkm);
  addPlain(table, "s_wait_idle", waitForAll);
  addPlain(table, "s_barrier", [](Wave& wave) { wave.arriveAtBarrier(); });
  addPlain(table, "s_endpgm", [](Wave& wave) {
    waitForAll(wave);
    wave.state = Wave::State::Ended;
  });
  table.add("s_trap", [](Statement& statement) -> Action {
    // AMDGPUUsage, "Trap Handler ABI": without a debugger, llvm.debugtrap does nothing.
    constexpr i64 debugTrap = 3;
    return [id = statement.immediate()](Wave&) {
      if (id != debugTrap) fault(Fault::Rule::Trap, "trap");
    };
  });
  table.add("s_sendmsg", [](Statement& statement) -> Action {
    requireForm(statement.text("sendmsg") == "MSG_DEALLOC_VGPRS");
    return [](Wave&) {};
  });

  // These concern timing, pipeline hazards and caches, none of which we model. Vector stores take
  // effect at once, so there is nothing for vscnt to wait for.
  table.add("s_nop v_nop s_sleep s_wakeup s_setprio s_clause s_delay_alu s_waitcnt_depctr "
            "s_waitcnt_vscnt s_waitcnt_expcnt s_set_inst_prefetch_distance s_version s_icache_inv "
            "s_dcache_wb buffer_gl0_inv buffer_gl1_inv",
            [](Statement& statement) -> Action {
              statement.ignoreRest();
              return [](Wave&) {};
            });
  table.add("buffer_wbl2 buffer_inv buffer_invl2 buffer_wbinvl1 buffer_wbinvl1_vol",
            [](Statement& statement) -> Action {
              statement.ignoreRest();
              return [](Wave& wave) { wave.issue(Queue::VectorMemory, {}); };
            });
}

/// The bits of MODE that a `hwreg(...)` operand selects (CDNA3 5.8).
struct ModeField {
  unsigned offset, size;

  static ModeField bind(Statement& statement) {
    constexpr unsigned modeId = 1;
    u16 field = statement.encodedField("hwreg");
    if ((field & 63) != modeId) unsupported("hardware registers other than MODE");
    return {(field >> 6) & 31U, (field >> 11) + 1U};
  }

  u32 mask() const { return llvm::maskTrailingOnes<u32>(size) << offset; }

  void write(Wave& wave, u32 value) const {
    constexpr u32 modelled = 0xff | Mode::dx10ClampBit | Mode::ieeeBit | Mode::indexingBit;
    wave.mode.bits = (wave.mode.bits & ~mask()) | (value << offset & mask());
    if (wave.mode.bits & ~modelled) unsupported("float exceptions, FP16_OVFL and debug modes");
  }
};

void addModeSetter(Table& table, const llvm::Twine& name, ModeField field) {
  table.add(name, [=](Statement& statement) -> Action {
    return [=, value = statement.immediate()](Wave& wave) { field.write(wave, value); };
  });
}

void writeM0(Wave& wave, u32 mask, u32 value) {
  wave.write(Operand::scalar(m0, 1), (wave.readScalar(m0) & ~mask) | (value & mask));
}

void addModes(Table& table) {
  table.add("s_getreg_b32", [](Statement& statement) -> Action {
    if (statement.text("hwreg").value_or("").starts_with("HW_REG_SHADER_CYCLES"))
      return [to = statement.scalars(1)](Wave& wave) {
        wave.write(to, wave.device.garbage.below(1 << 20));
      };
    return [to = statement.scalars(1), field = ModeField::bind(statement)](Wave& wave) {
      wave.write(to, (wave.mode.bits & field.mask()) >> field.offset);
    };
  });
  table.add("s_setreg_b32 s_setreg_imm32_b32", [](Statement& statement) -> Action {
    return [field = ModeField::bind(statement), from = statement.scalarSource(Type::B32)](
               Wave& wave) { field.write(wave, wave.read(from)); };
  });
  addModeSetter(table, "s_round_mode", {Mode::roundShift, 4});
  addModeSetter(table, "s_denorm_mode", {Mode::denormShift, 4});

  // CDNA3 6.6: M0[7:0] is the index, and M0[15:12] says which operands it is added to.
  constexpr u32 indexBits = 0xff, operandBits = 0xf000;
  table.add("s_set_gpr_idx_on", [](Statement& statement) -> Action {
    u32 operands = statement.encodedField("gpr_idx") >> 8;
    return [operands, index = statement.scalarSource(Type::B32)](Wave& wave) {
      writeM0(wave, indexBits | operandBits, u8(wave.read(index)) | operands << 12);
      wave.mode.bits |= Mode::indexingBit;
    };
  });
  table.add("s_set_gpr_idx_idx", [](Statement& statement) -> Action {
    return [index = statement.scalarSource(Type::B32)](Wave& wave) {
      writeM0(wave, indexBits, wave.read(index));
    };
  });
  table.add("s_set_gpr_idx_mode", [](Statement& statement) -> Action {
    u32 operands = statement.encodedField("gpr_idx");
    return [=](Wave& wave) { writeM0(wave, operandBits, operands << 12); };
  });
  addPlain(table, "s_set_gpr_idx_off", [](Wave& wave) { wave.mode.bits &= ~Mode::indexingBit; });
}

} // namespace

void addControlInstructions(Table& table) {
  addJumps(table);
  addSynchronization(table);
  addModes(table);
}

} // namespace lanediff::amdgpu
