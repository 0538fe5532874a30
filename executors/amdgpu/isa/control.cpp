// Branches, calls, barriers and the end of a wave (CDNA3 4 and 12.5, RDNA3 5).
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

  table.add("s_getpc_b64 s_get_pc_i64", [](Statement& statement) -> Action {
    return [link = statement.scalars(Use::Write, 2)](Wave& wave) {
      wave.write(link, returnAddress(wave));
    };
  });
  table.add("s_setpc_b64 s_set_pc_i64", [](Statement& statement) -> Action {
    statement.effects.flow = Flow::Indirect;
    return
        [target = statement.scalars(Use::Read, 2)](Wave& wave) { jump(wave, wave.read(target)); };
  });
  table.add("s_swappc_b64 s_swap_pc_i64", [](Statement& statement) -> Action {
    Operand link = statement.scalars(Use::Write, 2), target = statement.scalars(Use::Read, 2);
    statement.effects.flow = Flow::Call;
    return [=](Wave& wave) {
      u64 address = wave.read(target);
      wave.write(link, returnAddress(wave));
      jump(wave, address);
    };
  });
  table.add("s_add_pc_i64", [](Statement& statement) -> Action {
    statement.effects.flow = Flow::Indirect;
    return [by = statement.scalarSource(Type::I64)](Wave& wave) { wave.pc += wave.read(by); };
  });
  table.add("s_call_b64 s_call_i64", [](Statement& statement) -> Action {
    Operand link = statement.scalars(Use::Write, 2);
    statement.effects.flow = Flow::Call;
    return [link, distance = branchDistance(statement)](Wave& wave) {
      wave.write(link, returnAddress(wave));
      wave.pc += distance;
    };
  });
}

void signalBarrier(Wave& wave) {
  ++wave.signals;
  wave.group.hasNewSignal = true;
  wave.markSharedWritesLate();
  wave.state = Wave::State::Yielding;
}

void waitAtBarrier(Wave& wave) { wave.state = Wave::State::AtBarrier; }

void addBarriers(Table& table) {
  table.add("s_barrier", [](Statement&) -> Action {
    return [](Wave& wave) {
      signalBarrier(wave);
      waitAtBarrier(wave);
    };
  });
  // RDNA4 5.6: -1 is the workgroup's barrier. The printer shows it as signed or not.
  for (auto [name, half] :
       {std::pair("s_barrier_signal", &signalBarrier), {"s_barrier_wait", &waitAtBarrier}})
    table.add(name, [half](Statement& statement) -> Action {
      if (i16(statement.immediate()) != -1) unsupported("named barriers");
      return half;
    });
}

void addEndings(Table& table) {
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

  // These concern timing and the scalar caches' writes, or only the checking of hazards.
  table.add("s_nop v_nop s_sleep s_wakeup s_setprio s_clause s_delay_alu s_waitcnt_depctr "
            "s_wait_alu s_set_inst_prefetch_distance s_inst_prefetch s_version s_icache_inv "
            "s_dcache_wb s_prefetch_inst s_prefetch_inst_pc_rel s_prefetch_data "
            "global_prefetch_b8 flat_prefetch_b8",
            [](Statement& statement) -> Action {
              statement.ignoreRest();
              return [](Wave&) {};
            });
}

} // namespace

void addControlInstructions(Table& table) {
  addJumps(table);
  addBarriers(table);
  addEndings(table);
}

} // namespace lanediff::amdgpu
