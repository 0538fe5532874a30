#include "triage/reduce/candidate.h"

#include "core/elements.h"
#include "core/reach.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

constexpr unsigned globalSpace = 1;

Align alignmentOf(Type* type) { return Align(std::min(strideOf(type), bufferAlignment)); }

ElementType elementFor(Type* type) {
  for (ElementType element :
       {ElementType::F16, ElementType::BF16, ElementType::F32, ElementType::F64})
    if (type->isFPOrFPVectorTy() &&
        &type->getScalarType()->getFltSemantics() == semanticsOf(element))
      return element;
  return integerElement(storageFor(type)->getScalarSizeInBits() / 8);
}

/// Dead cycles through phis go too.
void removeDeadCode(Function& function, ArrayRef<WeakVH> spared) {
  EliminateUnreachableBlocks(function, nullptr, /*KeepOneInputPHIs=*/true);

  SetVector<Value*> live;
  for (Instruction& instruction : instructions(function))
    if (!wouldInstructionBeTriviallyDead(&instruction) || is_contained(spared, &instruction))
      live.insert(&instruction);
  for (size_t next = 0; next < live.size(); ++next)
    if (auto* user = dyn_cast<Instruction>(live[next])) live.insert_range(user->operand_values());
  for (Instruction& instruction : make_early_inc_range(instructions(function)))
    if (!live.contains(&instruction)) {
      instruction.replaceAllUsesWith(PoisonValue::get(instruction.getType()));
      instruction.eraseFromParent();
    }
}

void removeUnreached(Function& kernel) {
  SetVector<const GlobalValue*> reached = reachableFrom(kernel);
  std::vector<GlobalValue*> unreached;
  for (GlobalValue& global : kernel.getParent()->global_values())
    if (!reached.contains(&global)) unreached.push_back(&global);
  for (GlobalValue* global : unreached) {
    global->replaceAllUsesWith(PoisonValue::get(global->getType()));
    global->eraseFromParent();
  }
}

/// Moves the body into a function that has just these parameters.
void setParameters(Function& old, ArrayRef<Value*> parameters) {
  SmallVector<Type*> types;
  SmallVector<AttributeSet> attributes;
  for (Value* parameter : parameters) {
    types.push_back(parameter->getType());
    auto* argument = cast<llvm::Argument>(parameter);
    attributes.push_back(argument->getParent() ? argument->getAttributes() : AttributeSet());
  }
  Function* fresh =
      Function::Create(FunctionType::get(old.getReturnType(), types, false), old.getLinkage());
  old.getParent()->getFunctionList().insert(old.getIterator(), fresh);
  fresh->copyAttributesFrom(&old);
  fresh->copyMetadata(&old, 0);
  fresh->setAttributes(
      AttributeList::get(old.getContext(), old.getAttributes().getFnAttrs(), {}, attributes));
  fresh->takeName(&old);
  fresh->splice(fresh->begin(), &old);
  for (auto [parameter, argument] : zip(parameters, fresh->args())) {
    argument.setName(parameter->getName());
    parameter->replaceAllUsesWith(&argument);
  }
  old.replaceAllUsesWith(fresh);
  old.eraseFromParent();
}

} // namespace

Launch withoutExpects(Launch launch) {
  for (Argument& argument : launch.args)
    if (auto* buffer = std::get_if<Buffer>(&argument)) buffer->expect.reset();
  return launch;
}

Candidate::Candidate(const Case& base, const ValueTable& valueTable, Focus focus)
    : testCase(base.clone()), io(kernel()), focus(focus), valueTable(valueTable) {
  launch() = withoutExpects(std::move(launch()));
  for (llvm::Argument& parameter : kernel().args())
    positions.try_emplace(&parameter, positions.size());
  for (Instruction& instruction : llvm::instructions(kernel()))
    positions.try_emplace(&instruction, positions.size());
  for (Instruction* instruction : instructions())
    if (isInstructionTriviallyDead(instruction)) deadBefore.emplace_back(instruction);
}

std::vector<Instruction*> Candidate::instructions() const {
  std::vector<Instruction*> all;
  append_range(all, make_pointer_range(llvm::instructions(kernel())));
  for (Function& function : module())
    if (&function != &kernel()) append_range(all, make_pointer_range(llvm::instructions(function)));
  return all;
}

const Rows* Candidate::recorded(const Value* value) const {
  auto position = positions.find(value);
  return position == positions.end() || !isNumeric(value->getType())
             ? nullptr
             : valueTable.at(position->second);
}

Value* Candidate::addParameter(Type* type, StringRef name, Argument argument) {
  launch().args.push_back(std::move(argument));
  return added.emplace_back(new llvm::Argument(type, name)).get();
}

Value* Candidate::addBuffer(StringRef name, Type* type, uint64_t rows, Bytes contents) {
  ElementType element = elementFor(type);
  return addParameter(
      PointerType::get(type->getContext(), globalSpace), name,
      Buffer{element, rows * strideOf(type) / sizeOf(element), std::move(contents)});
}

Value* Candidate::slot(IRBuilder<>& builder, Value* buffer, Type* type) {
  return builder.CreateGEP(storageFor(type), buffer, threadIndex());
}

Value* Candidate::input(IRBuilder<>& builder, Type* type, const Rows& rows, Source source) {
  unsigned lanes = lanesOf(type), width = type->getScalarSizeInBits();
  ArrayRef<APInt> values = rows;
  if (source != Source::Divergent) values = values.slice(focus.thread.value_or(0) * lanes, lanes);
  if (source == Source::Parameter)
    return addParameter(type, "in", Immediate{.lanes = {values.front().zext(width + 1)}});
  if (source == Source::Constant) {
    SmallVector<Constant*> constants;
    for (const APInt& value : values)
      constants.push_back(ConstantExpr::getBitCast(builder.getInt(value), type->getScalarType()));
    return type->isVectorTy() ? ConstantVector::get(constants) : constants.front();
  }

  Type* stored = storageFor(type);
  Bytes bytes;
  for (const auto& [position, value] : enumerate(values)) {
    appendElement(bytes, value.zext(stored->getScalarSizeInBits()));
    if ((position + 1) % lanes == 0) bytes.resize(alignTo(bytes.size(), strideOf(type)));
  }
  Value* pointer = addBuffer("in", type, values.size() / lanes, std::move(bytes));
  if (source == Source::Divergent) pointer = slot(builder, pointer, type);
  Value* loaded = builder.CreateAlignedLoad(stored, pointer, alignmentOf(type));
  return stored == type ? loaded : builder.CreateTrunc(loaded, type);
}

BasicBlock::iterator Candidate::after(Value* value) {
  if (auto* instruction = dyn_cast<Instruction>(value))
    return *instruction->getInsertionPointAfterDef();
  return cast<llvm::Argument>(value)->getParent()->getEntryBlock().getTerminator()->getIterator();
}

void Candidate::output(Value* value) {
  Type* type = value->getType();
  Value* pointer = addBuffer("out", type, threads(), {});
  auto* instruction = dyn_cast<Instruction>(value);
  IRBuilder<> builder(instruction ? &*after(value) : kernel().getEntryBlock().getTerminator());
  if (threads() > 1) pointer = slot(builder, pointer, type);
  builder.CreateAlignedStore(storageFor(type) == type ? value
                                                      : builder.CreateZExt(value, storageFor(type)),
                             pointer, alignmentOf(type));
}

Value* Candidate::threadIndex() {
  using namespace Intrinsic;
  if (index) return index;
  struct Axis {
    uint32_t size;
    ID nvvm, amdgcn;
  };
  const Dim3 block = launch().block, grid = launch().grid;
  IRBuilder<> builder(&kernel().getEntryBlock().front());
  uint32_t stride = 1;
  for (Axis axis : {Axis{block.x, nvvm_read_ptx_sreg_tid_x, amdgcn_workitem_id_x},
                    Axis{block.y, nvvm_read_ptx_sreg_tid_y, amdgcn_workitem_id_y},
                    Axis{block.z, nvvm_read_ptx_sreg_tid_z, amdgcn_workitem_id_z},
                    Axis{grid.x, nvvm_read_ptx_sreg_ctaid_x, amdgcn_workgroup_id_x},
                    Axis{grid.y, nvvm_read_ptx_sreg_ctaid_y, amdgcn_workgroup_id_y},
                    Axis{grid.z, nvvm_read_ptx_sreg_ctaid_z, amdgcn_workgroup_id_z}}) {
    if (index && axis.size == 1) continue;
    Value* id = builder.CreateIntrinsic(
        backendOf(module()) == Backend::NVPTX ? axis.nvvm : axis.amdgcn, {});
    for (User* other : make_early_inc_range(cast<CallInst>(id)->getCalledFunction()->users()))
      if (auto* call = cast<CallInst>(other); call != id && call->getFunction() == &kernel())
        twins.emplace_back(call, id);
    index = index ? builder.CreateAdd(index, builder.CreateMul(id, builder.getInt32(stride))) : id;
    stride *= axis.size;
  }
  return index;
}

Case Candidate::finish() && {
  for (const auto& [old, fresh] : twins)
    if (old) old->replaceAllUsesWith(fresh);
  for (Value* value : doomed)
    if (auto* instruction = cast_or_null<Instruction>(value)) {
      if (!instruction->use_empty())
        instruction->replaceAllUsesWith(Constant::getNullValue(instruction->getType()));
      instruction->eraseFromParent();
    }
  for (Function& function : module())
    if (!function.isDeclaration()) removeDeadCode(function, deadBefore);

  std::vector<Value*> parameters, used;
  append_range(parameters, make_pointer_range(kernel().args()));
  for (const unique_value& parameter : added) parameters.push_back(parameter.get());
  for (auto [parameter, argument] : zip(parameters, std::exchange(launch().args, {})))
    // A compiler can fail on a parameter that nothing uses, unless it is a plain one.
    if (!parameter->use_empty() ||
        !(isPlain(*cast<llvm::Argument>(parameter)) || dropped.contains(parameter))) {
      used.push_back(parameter);
      launch().args.push_back(std::move(argument));
    }
  if (!added.empty() || used != parameters) setParameters(kernel(), used);
  removeUnreached(kernel());
  return std::move(testCase);
}

} // namespace lanediff::triage
