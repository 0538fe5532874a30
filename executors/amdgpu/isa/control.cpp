// Branches, calls, waits, barriers and the MODE register (CDNA3 4 and 12.5, RDNA3 5).
#include "executors/amdgpu/isa/table.h"

namespace lanediff::amdgpu {
namespace {

/// In dwords from the next instruction; the printer shows it unsigned.
i64 branchDistance(Statement& statement) { return 4 * i16(statement.immediate()); }

void addBranch(Table& table, const llvm::Twine& names, std::optional<File> condition,
               bool (*isTaken)(Wave&)) {
  table.add(names, [=](Statement& statement) -> Action {
    if (condition) statement.note(Use::Read, *condition);
    statement.effects.flow = condition ? Flow::Branch : Flow::Jump;
    return [=, distance = branchDistance(statement)](Wave& wave) {
      if (isTaken(wave)) wave.pc += distance;
    };
  });
}

u64 returnAddress(const Wave& wave) { return wave.device.imageAddress + wave.pc; }
void jump(Wave& wave, u64 address) { wave.pc = address - wave.device.imageAddress; }

void addJumps(Table& table) {
  addBranch(table, "s_branch", std::nullopt, [](Wave&) { return true; });
  addBranch(table, "s_cbranch_scc0", File::Scc, [](Wave& wave) { return !wave.scc; });
  addBranch(table, "s_cbranch_scc1", File::Scc, [](Wave& wave) { return wave.scc; });
  addBranch(table, "s_cbranch_vccz", File::Vcc,
            [](Wave& wave) { return wave.read(wave.maskRegister(vcc)) == 0; });
  addBranch(table, "s_cbranch_vccnz", File::Vcc,
            [](Wave& wave) { return wave.read(wave.maskRegister(vcc)) != 0; });
  addBranch(table, "s_cbranch_execz", File::Exec, [](Wave& wave) { return wave.execMask() == 0; });
  addBranch(table, "s_cbranch_execnz", File::Exec, [](Wave& wave) { return wave.execMask() != 0; });

  table.add("s_getpc_b64", [](Statement& statement) -> Action {
    return [link = statement.scalars(Use::Write, 2)](Wave& wave) {
      wave.write(link, returnAddress(wave));
    };
  });
  table.add("s_setpc_b64", [](Statement& statement) -> Action {
    statement.effects.flow = Flow::Indirect;
    return
        [target = statement.scalars(Use::Read, 2)](Wave& wave) { jump(wave, wave.read(target)); };
  });
  table.add("s_swappc_b64", [](Statement& statement) -> Action {
    Operand link = statement.scalars(Use::Write, 2), target = statement.scalars(Use::Read, 2);
    statement.effects.flow = Flow::Call;
    return [=](Wave& wave) {
      u64 address = wave.read(target);
      wave.write(link, returnAddress(wave));
      jump(wave, address);
    };
  });
  table.add("s_call_b64", [](Statement& statement) -> Action {
    Operand link = statement.scalars(Use::Write, 2);
    statement.effects.flow = Flow::Call;
    return [link, distance = branchDistance(statement)](Wave& wave) {
      wave.write(link, returnAddress(wave));
      wave.pc += distance;
    };
  });
}

/// Does the waits that have been noted.
Action waiting(const Statement& statement) {
  return [waits = statement.effects.waits](Wave& wave) {
    for (decoded::Wait wait : waits) wave.waitFor(wait);
  };
}

void noteWaitForAll(Statement& statement) {
  statement.effects.waits = {{Counter::VectorMemory}, {Counter::VectorStore}, {Counter::Lgkm}};
}

/// A count that comes from a register is not known until it runs, so it is not among the effects.
void addWait(Table& table, const llvm::Twine& name, Counter counter) {
  table.add(name, [=](Statement& statement) -> Action {
    Operand base = statement.scalars(Use::Read, 1);
    u32 count = statement.immediate();
    if (base.kind != Operand::Kind::Null)
      return [=](Wave& wave) { wave.waitFor({counter, (u32(wave.read(base)) + count) & 63}); };
    statement.effects.waits.push_back({counter, count & 63});
    return waiting(statement);
  });
}

void addSynchronization(Table& table) {
  table.add("s_waitcnt", [](Statement& statement) -> Action {
    statement.number("expcnt");
    for (auto [name, counter] :
         {std::pair("vmcnt", Counter::VectorMemory), {"lgkmcnt", Counter::Lgkm}})
      if (std::optional<i64> count = statement.number(name))
        statement.effects.waits.push_back({counter, u32(*count)});
    return waiting(statement);
  });
  addWait(table, "s_waitcnt_vmcnt", Counter::VectorMemory);
  addWait(table, "s_waitcnt_vscnt", Counter::VectorStore);
  addWait(table, "s_waitcnt_lgkmcnt", Counter::Lgkm);
  table.add("s_wait_idle", [](Statement& statement) -> Action {
    noteWaitForAll(statement);
    return waiting(statement);
  });
  table.add("s_barrier", [](Statement&) -> Action {
    return [](Wave& wave) {
      wave.state = Wave::State::AtBarrier;
      wave.markSharedWritesLate();
    };
  });
  table.add("s_endpgm", [](Statement& statement) -> Action {
    noteWaitForAll(statement);
    statement.effects.flow = Flow::End;
    return [wait = waiting(statement)](Wave& wave) {
      // Its end is no signal to the other waves, so it guarantees them nothing.
      if (!wave.device.caches) wait(wave);
      wave.state = Wave::State::Ended;
    };
  });
  table.add("s_trap", [](Statement& statement) -> Action {
    // AMDGPUUsage, "Trap Handler ABI": without a debugger, llvm.debugtrap does nothing.
    constexpr i64 debugTrap = 3;
    if (statement.immediate() == debugTrap) return [](Wave&) {};
    statement.effects.flow = Flow::End;
    return [](Wave&) { fault(Fault::Rule::Trap, "trap"); };
  });
  table.add("s_sendmsg", [](Statement& statement) -> Action {
    requireForm(statement.text("sendmsg") == "MSG_DEALLOC_VGPRS");
    return [](Wave&) {};
  });

  // These concern timing, pipeline hazards and the scalar caches' writes, none of which we model.
  table.add("s_nop v_nop s_sleep s_wakeup s_setprio s_clause s_delay_alu s_waitcnt_depctr "
            "s_waitcnt_expcnt s_set_inst_prefetch_distance s_version s_icache_inv "
            "s_dcache_wb",
            [](Statement& statement) -> Action {
              statement.ignoreRest();
              return [](Wave&) {};
            });
}

void addInvalidation(Table& table, const llvm::Twine& name, Caches::Level level) {
  table.add(name, [=](Statement&) -> Action {
    return [=](Wave& wave) {
      if (wave.device.caches) wave.device.caches->invalidate(wave, level);
    };
  });
}

/// Without `sc1` they reach no further than the workgroup, which shares its caches anyway.
void addAgentControl(Table& table, const llvm::Twine& names, Completion (*run)(Caches&, Wave&)) {
  table.add(names, [=](Statement& statement) -> Action {
    bool isForAgent = statement.flag("sc1");
    statement.ignoreRest();
    statement.effects.countOn(Counter::VectorMemory);
    return [=](Wave& wave) {
      std::optional<Caches>& caches = wave.device.caches;
      wave.issue(Queue::VectorMemory,
                 {.completion = caches && isForAgent ? run(*caches, wave) : Completion{}});
    };
  });
}

void addCacheControls(Table& table) {
  addInvalidation(table, "buffer_gl0_inv", Caches::Level::Gl0);
  addInvalidation(table, "buffer_gl1_inv", Caches::Level::Gl1);
  addAgentControl(table, "buffer_wbl2",
                  [](Caches& caches, Wave& wave) { return caches.writeBack(wave); });
  addAgentControl(table, "buffer_inv buffer_invl2 buffer_wbinvl1 buffer_wbinvl1_vol",
                  [](Caches& caches, Wave& wave) {
                    caches.invalidate(wave, Caches::Level::Agent);
                    return Completion{};
                  });
}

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
    constexpr u32 modelled = 0xff | Mode::dx10ClampBit | Mode::ieeeBit | Mode::indexingBit;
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

void addModes(Table& table) {
  table.add("s_getreg_b32", [](Statement& statement) -> Action {
    if (statement.text("hwreg").value_or("").starts_with("HW_REG_SHADER_CYCLES"))
      return [to = statement.scalars(Use::Write, 1)](Wave& wave) {
        wave.write(to, wave.device.garbage.below(1 << 20));
      };
    return [to = statement.scalars(Use::Write, 1), field = ModeField::bind(Use::Read, statement)](
               Wave& wave) { wave.write(to, (wave.mode.bits & field.mask()) >> field.offset); };
  });
  table.add("s_setreg_b32 s_setreg_imm32_b32", [](Statement& statement) -> Action {
    return [field = ModeField::bind(Use::Write, statement),
            from = statement.scalarSource(Type::B32)](Wave& wave) {
      field.write(wave, wave.read(from));
    };
  });
  addModeSetter(table, "s_round_mode", {Mode::roundShift, 4});
  addModeSetter(table, "s_denorm_mode", {Mode::denormShift, 4});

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

} // namespace

void addControlInstructions(Table& table) {
  addJumps(table);
  addSynchronization(table);
  addCacheControls(table);
  addModes(table);
}

} // namespace lanediff::amdgpu
