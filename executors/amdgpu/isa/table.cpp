#include "executors/amdgpu/isa/table.h"

#include "executors/amdgpu/counting.h"
#include "executors/amdgpu/isa/vector_unit.h"

namespace lanediff::amdgpu {

const Table& Table::get() {
  static const Table table = [] {
    Table all;
    for (auto add :
         {addScalarInstructions, addControlInstructions, addWaitInstructions, addModeInstructions,
          addScalarLoads, addIntegerInstructions, addBitInstructions, addCompareInstructions,
          addFloatInstructions, addDivisionInstructions, addConversionInstructions,
          addDotInstructions, addLaneInstructions, addTransferInstructions, addAtomicInstructions,
          addMatrixInstructions, addNarrowFloatInstructions})
      add(all);
    return all;
  }();
  return table;
}

void Table::add(const llvm::Twine& names, const Binder& binder) { insert(names, binder); }
void Table::add(const llvm::Twine& names, const VectorOp& op) { insert(names, op); }

void Table::insert(const llvm::Twine& names, const Entry& entry) {
  std::string list = names.str();
  for (llvm::StringRef name : llvm::split(list, ' '))
    if (!entries.try_emplace(name, entry).second)
      llvm::reportFatalInternalError("two entries for " + name);
}

std::map<llvm::StringRef, const VectorOp*> Table::operations() const {
  std::map<llvm::StringRef, const VectorOp*> all;
  for (const auto& entry : entries) all[entry.first()] = std::get_if<VectorOp>(&entry.second);
  return all;
}

const Table::Entry& Table::find(llvm::StringRef mnemonic) const {
  auto found = entries.find(mnemonic);
  if (found == entries.end()) unsupported("the instruction " + mnemonic);
  return found->second;
}

Instruction Table::bind(llvm::StringRef text, llvm::ArrayRef<u8> encoding, const Kernel& kernel,
                        decoded::Effects& effects) const {
  auto [first, second] = halvesOf(text);
  Statement statement(first, encoding, kernel, effects);
  Action action;
  if (second.empty()) {
    action = bindSingle(statement);
  } else {
    Statement partner(second, encoding, kernel, effects);
    action = bindDual(statement, partner);
    partner.finish();
  }
  statement.finish();
  countAccesses(effects, kernel.family());
  return {.run = std::move(action),
          .size = unsigned(encoding.size()),
          .countsOnVectorMemory = effects.countsOn(Counter::VectorMemory),
          .countsOnVectorStore = effects.countsOn(Counter::VectorStore),
          .countsOnLgkm = effects.countsOn(Counter::Lgkm),
          .text = text.str(),
          .memory = std::move(statement.memory)};
}

Action Table::bindSingle(Statement& statement) const {
  const Entry& entry = find(statement.mnemonic);
  if (const auto* binder = std::get_if<Binder>(&entry)) return (*binder)(statement);
  return issueTogether(bindVector(std::get<VectorOp>(entry), statement));
}

Action Table::bindDual(Statement& first, Statement& second) const {
  Slots slots;
  for (Statement* half : {&first, &second}) {
    llvm::StringRef name = half->mnemonic;
    requireForm(name.consume_front("v_dual_"));
    const auto* op = std::get_if<VectorOp>(&find(("v_" + name).str()));
    requireForm(op != nullptr);
    slots.append(bindVector(*op, *half));
  }
  return issueTogether(std::move(slots));
}

} // namespace lanediff::amdgpu
