#include "executors/ptx/syntax/register_packing.h"

namespace lanediff::ptx {
namespace {

constexpr u32 none = UINT32_MAX;

struct Lifetime {
  /// The block of its first mention, and the position of its last.
  u32 block = none, end = 0;
  bool temporary = false;
  u32 place = none;
};

enum class Mention { Read, GuardedWrite, Write };

/// Visits reads before writes.
template <class Visit> void forEachRegister(Instruction& instruction, u32 first, Visit visit) {
  auto consider = [&](Operand& operand, Mention mention) {
    if (operand.namesRegister() && operand.index >= first) visit(operand, mention);
  };
  if (instruction.guard) consider(*instruction.guard, Mention::Read);
  for (Operand& source : instruction.sources) consider(source, Mention::Read);
  for (Operand& result : instruction.results)
    consider(result, instruction.guard ? Mention::GuardedWrite : Mention::Write);
}

} // namespace

void packRegisters(Function& function, u32 firstMovable) {
  std::vector<Lifetime> lifetimes(function.registerCount);
  u32 block = 0, position = 0;
  for (Instruction& instruction : function.code) {
    forEachRegister(instruction, firstMovable, [&](const Operand& operand, Mention mention) {
      Lifetime& lifetime = lifetimes[operand.index];
      if (lifetime.block == none)
        lifetime = {.block = block, .temporary = mention == Mention::Write};
      lifetime.temporary &= lifetime.block == block;
      lifetime.end = position;
    });
    block += instruction.endsBlock;
    ++position;
  }

  function.registerCount = firstMovable;
  llvm::SmallVector<u32> vacant, released;
  position = 0;
  for (Instruction& instruction : function.code) {
    forEachRegister(instruction, firstMovable, [&](Operand& operand, Mention) {
      Lifetime& lifetime = lifetimes[operand.index];
      if (lifetime.place == none)
        lifetime.place = lifetime.temporary && !vacant.empty() ? vacant.pop_back_val()
                                                               : function.registerCount++;
      operand.index = lifetime.place;
      if (lifetime.end == position && std::exchange(lifetime.temporary, false))
        released.push_back(lifetime.place);
    });
    vacant.append(released);
    released.clear();
    ++position;
  }
}

} // namespace lanediff::ptx
