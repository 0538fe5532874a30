#include "oracles/reference/constants.h"

#include "core/binding.h"
#include "core/reach.h"
#include "oracles/reference/decoder.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/GlobalAlias.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

void flatten(Machine& machine, const llvm::Constant& constant, SmallVectorImpl<Cell>& cells);

/// All `extern __shared__` arrays begin at the start of the launch's dynamic shared memory.
ObjectId addDynamicShared(Machine& machine, const GlobalObject& first) {
  ObjectId id =
      machine.memory.add({.origin = &first, .space = Shared, .size = machine.dispatch.sharedBytes});
  Align& alignment = machine.memory[id].alignment;
  for (const GlobalValue* global : reachableFrom(machine.kernel))
    if (isDynamicShared(*global)) {
      machine.globals[global] = id;
      alignment = std::max(alignment,
                           machine.dataLayout.getValueOrABITypeAlignment(
                               cast<GlobalVariable>(global)->getAlign(), global->getValueType()));
    }
  return id;
}

ObjectId objectFor(Machine& machine, const GlobalObject& global) {
  if (auto found = machine.globals.find(&global); found != machine.globals.end())
    return found->second;
  if (isDynamicShared(global)) return addDynamicShared(machine, global);
  Object object{.origin = &global, .readOnly = true};
  if (const auto* variable = dyn_cast<GlobalVariable>(&global)) {
    unsigned space = variable->getAddressSpace();
    if (!is_contained({Generic, Global, Shared, Space::Constant}, space))
      unsupported("a global in address space " + Twine(space));
    object.space = space == Generic ? Global : Space(space);
    object.readOnly = variable->isConstant() || space == Space::Constant;
    object.external = !variable->hasInitializer();
    if (!object.external) {
      Type* type = variable->getValueType();
      object.size = machine.dataLayout.getTypeAllocSize(type);
      object.alignment = machine.dataLayout.getValueOrABITypeAlignment(variable->getAlign(), type);
      // Neither target can initialise shared memory.
      if (space != Shared) machine.pendingGlobals.push_back(variable);
    }
  }
  return machine.globals[&global] = machine.memory.add(std::move(object));
}

/// Runs the instruction that the expression stands for, on one thread.
void flattenExpression(Machine& machine, const ConstantExpr& expression,
                       SmallVectorImpl<Cell>& cells) {
  std::unique_ptr<Instruction, ValueDeleter> instruction(expression.getAsInstruction());
  Routine routine;
  Decoder(machine, routine).decodeAlone(*instruction);
  const Thread thread = 0;
  Frame frame(machine, routine, thread);
  for (const Routine::Step& step : routine.blocks.front().steps) step.action(frame);
  for (uint32_t index = 0; index < routine.result.size; ++index)
    cells.push_back(frame.in(routine.result, index)[thread]);
  machine.tallies.erase(instruction.get());
}

uint64_t membersOf(const Type* type) {
  if (type->isStructTy()) return type->getStructNumElements();
  return type->isArrayTy() ? type->getArrayNumElements() : elementsOf(type);
}

void flatten(Machine& machine, const llvm::Constant& constant, SmallVectorImpl<Cell>& cells) {
  Type* type = constant.getType();
  const Layout& layout = machine.layoutOf(type);
  auto addBits = [&](const APInt& bits) {
    for (unsigned limb = 0; limb < bits.getNumWords(); ++limb)
      cells.push_back({.bits = bits.getRawData()[limb]});
  };

  if (constant.isNullValue() || layout.fields.empty()) {
    cells.append(layout.fields.size(), Cell());
  } else if (isa<PoisonValue>(constant)) {
    cells.append(layout.fields.size(), Cell::poisoned());
  } else if (isa<UndefValue>(constant)) {
    for (const Layout::Field& field : layout.fields)
      cells.push_back(Cell::unspecified(field.width));
  } else if (const auto* expression = dyn_cast<ConstantExpr>(&constant)) {
    flattenExpression(machine, *expression, cells);
  } else if (type->isAggregateType() || type->isVectorTy()) {
    for (unsigned index = 0; index < membersOf(type); ++index)
      flatten(machine, *constant.getAggregateElement(index), cells);
  } else if (const auto* integer = dyn_cast<ConstantInt>(&constant)) {
    addBits(integer->getValue());
  } else if (const auto* real = dyn_cast<ConstantFP>(&constant)) {
    addBits(real->getValueAPF().bitcastToAPInt());
  } else if (isa<GlobalVariable, Function>(constant)) {
    const auto& global = cast<GlobalObject>(constant);
    cells.push_back(machine.memory.addressOf(objectFor(machine, global), global.getAddressSpace()));
  } else {
    unsupported(formatv("the constant {0}", constant));
  }
}

/// Whether every bit of the type's allocation belongs to a scalar of whole bytes.
bool isDense(Type* type, const DataLayout& dataLayout) {
  if (dataLayout.getTypeSizeInBits(type).isZero()) return true;
  if (type->isArrayTy()) return isDense(type->getArrayElementType(), dataLayout);
  if (auto* structure = dyn_cast<StructType>(type))
    return !dataLayout.getStructLayout(structure)->hasPadding() &&
           all_of(structure->elements(), [&](Type* member) { return isDense(member, dataLayout); });
  return dataLayout.getTypeSizeInBits(type) == dataLayout.getTypeAllocSizeInBits(type);
}

/// The bytes start out as zeros.
void initialize(Machine& machine, Storage& storage, uint64_t offset,
                const llvm::Constant& constant) {
  const DataLayout& dataLayout = machine.dataLayout;
  Type* type = constant.getType();
  uint64_t size = dataLayout.getTypeAllocSize(type);
  if (size == 0 || (constant.isNullValue() && isDense(type, dataLayout))) return;
  if (isa<UndefValue>(constant) && !isa<PoisonValue>(constant)) {
    storage.forget(offset, size);
    return;
  }

  uint64_t end = 0;
  if (const auto* data = dyn_cast<ConstantDataArray>(&constant)) {
    for (uint8_t byte : data->getRawDataValues()) storage.write(offset + end++, 1, {.bits = byte});
  } else if (type->isAggregateType()) {
    auto* structure = dyn_cast<StructType>(type);
    for (unsigned index = 0; index < membersOf(type); ++index) {
      const llvm::Constant& member = *constant.getAggregateElement(index);
      uint64_t start =
          structure ? dataLayout.getStructLayout(structure)->getElementOffset(index) : end;
      storage.forget(offset + end, start - end);
      initialize(machine, storage, offset + start, member);
      end = start + dataLayout.getTypeAllocSize(member.getType());
    }
  } else {
    SmallVector<Cell> cells;
    flatten(machine, constant, cells);
    storage.store(offset, machine.layoutOf(type), cells);
    end = machine.layoutOf(type).size;
  }
  storage.forget(offset + end, size - end);
}

/// Initialisers may refer to each other in cycles and long chains, hence the list.
void initializePendingGlobals(Machine& machine) {
  std::vector<const GlobalVariable*>& pending = machine.pendingGlobals;
  for (size_t next = 0; next < pending.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
    Object& object = machine.memory[machine.globals[pending[next]]];
    object.storage = Storage(Bytes(object.size), machine.memory.allowance);
    initialize(machine, object.storage, 0, *pending[next]->getInitializer());
  }
  pending.clear();
}

} // namespace

Slot evaluate(Machine& machine, const llvm::Constant& constant) {
  if (auto found = machine.constants.find(&constant); found != machine.constants.end())
    return found->second;
  bool outermost = machine.pendingGlobals.empty();
  SmallVector<Cell> cells;
  flatten(machine, constant, cells);
  machine.memory.allowance.take(cells.size_in_bytes());
  Slot slot{.constants = ArrayRef(cells).copy(machine.constantPool).data(),
            .size = uint32_t(cells.size())};
  machine.constants[&constant] = slot;
  if (outermost) initializePendingGlobals(machine);
  return slot;
}

} // namespace lanediff::reference
