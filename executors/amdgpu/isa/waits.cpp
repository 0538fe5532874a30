// Waits for the counters, and the instructions that act on caches (CDNA3 4.4, RDNA4 5.7).
#include "executors/amdgpu/isa/access.h"

namespace lanediff::amdgpu {
namespace {

constexpr u32 countBits = 63;

/// Does the waits that have been noted.
Action waiting(const Statement& statement) {
  return [waits = statement.effects.waits](Wave& wave) {
    for (decoded::Wait wait : waits) wave.waitFor(wait);
  };
}

void noteWaitForAll(Statement& statement) {
  statement.effects.waits = {
      {Counter::VectorMemory}, {Counter::VectorStore}, {Counter::Lgkm}, {Counter::Scalar}};
}

/// A count that comes from a register is not known until it runs, so it is not among the effects.
void addWait(Table& table, const llvm::Twine& names, Counter counter) {
  table.add(names, [=](Statement& statement) -> Action {
    Operand base = statement.operandsLeft() > 1 ? statement.scalars(Use::Read, 1) : Operand{};
    u32 count = statement.immediate();
    if (base.kind != Operand::Kind::Null)
      return
          [=](Wave& wave) { wave.waitFor({counter, (u32(wave.read(base)) + count) & countBits}); };
    statement.effects.waits.push_back({counter, count & countBits});
    return waiting(statement);
  });
}

void addWaitWithLds(Table& table, const llvm::Twine& name, Counter counter) {
  table.add(name, [=](Statement& statement) -> Action {
    u32 counts = statement.immediate();
    statement.effects.waits = {{counter, counts >> 8 & countBits},
                               {Counter::Lgkm, counts & countBits}};
    return waiting(statement);
  });
}

void addWaits(Table& table) {
  table.add("s_waitcnt", [](Statement& statement) -> Action {
    statement.number("expcnt");
    for (auto [name, counter] :
         {std::pair("vmcnt", Counter::VectorMemory), {"lgkmcnt", Counter::Lgkm}})
      if (std::optional<i64> count = statement.number(name))
        statement.effects.waits.push_back({counter, u32(*count)});
    return waiting(statement);
  });
  addWait(table, "s_waitcnt_vmcnt s_wait_loadcnt", Counter::VectorMemory);
  addWait(table, "s_waitcnt_vscnt s_wait_storecnt", Counter::VectorStore);
  addWait(table, "s_waitcnt_lgkmcnt s_wait_dscnt", Counter::Lgkm);
  addWait(table, "s_wait_kmcnt", Counter::Scalar);
  addWaitWithLds(table, "s_wait_loadcnt_dscnt", Counter::VectorMemory);
  addWaitWithLds(table, "s_wait_storecnt_dscnt", Counter::VectorStore);
  // Nothing that runs here counts on these, and no access is ever replayed.
  table.add("s_waitcnt_expcnt s_wait_expcnt s_wait_samplecnt s_wait_bvhcnt s_wait_xcnt",
            [](Statement& statement) -> Action {
              statement.ignoreRest();
              return [](Wave&) {};
            });
  table.add("s_wait_idle", [](Statement& statement) -> Action {
    noteWaitForAll(statement);
    return waiting(statement);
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
}

/// `counter` is absent where the instruction is not counted.
void addCacheControl(Table& table, const llvm::Twine& names, std::optional<Counter> counter,
                     Completion (*run)(Caches&, Wave&, Reach)) {
  table.add(names, [=](Statement& statement) -> Action {
    if (counter) statement.effects.countOn(*counter);
    return [=, reach = bindReach(statement)](Wave& wave) {
      std::optional<Caches>& caches = wave.device.caches;
      Completion completion = caches ? run(*caches, wave, reach) : Completion{};
      if (counter)
        wave.issue(counter == Counter::VectorStore ? Queue::VectorStore : Queue::VectorMemory,
                   {.completion = std::move(completion)});
    };
  });
}

template <Caches::Level Level> Completion invalidate(Caches& caches, Wave& wave, Reach) {
  caches.invalidate(wave, Level);
  return {};
}

/// Of the caches that lie below its scope, from the outside in.
Completion invalidateByScope(Caches& caches, Wave& wave, Reach reach) {
  if (reach == Reach::Agent) caches.invalidate(wave, Caches::Level::Group);
  if (reach != Reach::Wave) caches.invalidate(wave, Caches::Level::Gl0);
  return {};
}

Completion writeBack(Caches& caches, Wave& wave, Reach reach) {
  return reach == Reach::Agent ? caches.writeBack(wave) : Completion{};
}

void addCacheControls(Table& table) {
  using enum Caches::Level;
  addCacheControl(table, "buffer_gl0_inv", std::nullopt, invalidate<Gl0>);
  addCacheControl(table, "buffer_gl1_inv", std::nullopt, invalidate<Group>);
  addCacheControl(table, "buffer_wbinvl1 buffer_wbinvl1_vol", Counter::VectorMemory,
                  invalidate<Group>);
  // Without `sc1`, `buffer_invl2` concerns only other agents.
  addCacheControl(table, "buffer_inv buffer_invl2 global_inv", Counter::VectorMemory,
                  invalidateByScope);
  addCacheControl(table, "buffer_wbl2", Counter::VectorMemory, writeBack);
  addCacheControl(table, "global_wb", Counter::VectorStore, writeBack);
}

} // namespace

void addWaitInstructions(Table& table) {
  addWaits(table);
  addCacheControls(table);
}

} // namespace lanediff::amdgpu
