#include "generators/wrappers/harness.h"

#include "core/case.h"
#include "core/elements.h"
#include "core/random.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/Support/AMDGPUAddrSpace.h>

using namespace llvm;

namespace lanediff::wrappers {
namespace {

unsigned lanesOf(Type* type) {
  auto* vector = dyn_cast<FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

/// Memory holds only whole bytes.
Type* storedAs(Type* type) {
  unsigned width = type->getScalarSizeInBits();
  if (type->isFPOrFPVectorTy()) return type;
  return type->getWithNewBitWidth(width > 64 ? alignTo(width, 64)
                                             : PowerOf2Ceil(std::max(width, 8U)));
}

ElementType elementOf(Type* scalar) {
  for (ElementType type : {ElementType::F16, ElementType::BF16, ElementType::F32, ElementType::F64})
    if (scalar->isFloatingPointTy() && semanticsOf(type) == &scalar->getFltSemantics()) return type;
  return integerElement(scalar->getScalarSizeInBits() / 8);
}

Align alignmentOf(Type* type) { return Align(sizeOf(elementOf(storedAs(type)->getScalarType()))); }

std::string describe(Type* scalar, const APInt& bits) {
  std::string text = "0x" + StringRef(toString(bits, 16, /*Signed=*/false)).lower();
  if (!scalar->isFloatingPointTy()) return text;
  SmallString<32> number;
  APFloat(scalar->getFltSemantics(), bits).toString(number);
  return text + " (" + number.str().str() + ")";
}

Value* threadNumber(IRBuilder<>& b, bool isAmdgcn, Dim3 block, Dim3 grid) {
  using namespace Intrinsic;
  struct Axis {
    uint32_t size;
    ID nvvm, amdgcn;
  };
  Value* number = nullptr;
  for (Axis axis : {Axis{grid.z, nvvm_read_ptx_sreg_ctaid_z, amdgcn_workgroup_id_z},
                    {grid.y, nvvm_read_ptx_sreg_ctaid_y, amdgcn_workgroup_id_y},
                    {grid.x, nvvm_read_ptx_sreg_ctaid_x, amdgcn_workgroup_id_x},
                    {block.z, nvvm_read_ptx_sreg_tid_z, amdgcn_workitem_id_z},
                    {block.y, nvvm_read_ptx_sreg_tid_y, amdgcn_workitem_id_y},
                    {block.x, nvvm_read_ptx_sreg_tid_x, amdgcn_workitem_id_x}}) {
    if (axis.size == 1) continue;
    Value* id = b.CreateIntrinsic(isAmdgcn ? axis.amdgcn : axis.nvvm, {});
    number = number ? b.CreateAdd(b.CreateMul(number, b.getInt32(axis.size)), id) : id;
  }
  return number ? number : b.getInt32(0);
}

} // namespace

Harness::Harness(Module& module, const Twine& name, Dim3 block, Dim3 grid)
    : b(module.getContext()), rows(block.volume() * grid.volume()),
      kernel(Function::Create(FunctionType::get(b.getVoidTy(), /*isVarArg=*/false),
                              GlobalValue::ExternalLinkage, name, module)),
      block(block), grid(grid) {
  bool isAmdgcn = backendOf(module) == Backend::AMDGPU;
  kernel->setCallingConv(isAmdgcn ? CallingConv::AMDGPU_KERNEL : CallingConv::PTX_Kernel);
  b.SetInsertPoint(BasicBlock::Create(b.getContext(), "entry", kernel));
  row = threadNumber(b, isAmdgcn, block, grid);
}

bool Harness::isNumeric(Type* type) {
  Type* scalar = type->getScalarType();
  return !isa<ScalableVectorType>(type) &&
         lanesOf(type) * scalar->getScalarSizeInBits() <= 1 << 15 &&
         (scalar->isIntegerTy() ||
          (scalar->isFloatingPointTy() && scalar->getScalarSizeInBits() <= 64));
}

Harness::Table& Harness::addTable(Type* type, const Twine& name) {
  Type* stored = storedAs(type)->getScalarType();
  return tables.emplace_back(
      Table{.name = name.str(),
            .type = elementOf(stored),
            .rowSize = uint64_t{lanesOf(type)} * stored->getScalarSizeInBits() / 8,
            .address = std::make_unique<llvm::Argument>(b.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS))});
}

Value* Harness::addressIn(const Table& table, Value* index) {
  return b.CreateGEP(ArrayType::get(b.getInt8Ty(), table.rowSize), table.address.get(), index);
}

Value* Harness::cell(Type* type, const Twine& name, const Column& column, Value* otherRow) {
  Table& table = addTable(type, name);
  for (unsigned index = 0; index < rows; ++index) {
    SmallVector<std::string> lanes;
    for (unsigned lane = 0; lane < lanesOf(type); ++lane) {
      APInt bits = column(index, lane);
      appendElement(table.contents, bits.zext(storedAs(type)->getScalarSizeInBits()));
      lanes.push_back(describe(type->getScalarType(), bits));
    }
    table.texts.push_back(type->isVectorTy() ? "<" + join(lanes, ", ") + ">" : lanes.front());
  }
  return addressIn(table, otherRow ? otherRow : row);
}

Value* Harness::input(Type* type, const Twine& name, const Column& column) {
  return b.CreateTrunc(
      b.CreateAlignedLoad(storedAs(type), cell(type, name, column), alignmentOf(type)), type);
}

Value* Harness::memory(uint64_t size, const Twine& name) {
  Table& table = addTable(b.getInt32Ty(), name);
  table.rowSize = size;
  table.contents.resize(size * rows);
  Random(tables.size()).fill(table.contents);
  return addressIn(table, row);
}

std::function<Value*(Value*)> Harness::sharedMemory(uint64_t size) {
  Type* slice = ArrayType::get(b.getInt8Ty(), size);
  Type* all = ArrayType::get(slice, rows);
  auto* variable = new GlobalVariable(
      *kernel->getParent(), all, /*isConstant=*/false, GlobalValue::InternalLinkage,
      UndefValue::get(all), "rows", nullptr, GlobalValue::NotThreadLocal, AMDGPUAS::LOCAL_ADDRESS);
  variable->setAlignment(commonAlignment(Align(bufferAlignment), size));
  return [=, this](Value* index) { return b.CreateGEP(slice, variable, index); };
}

void Harness::output(Value* value, const Twine& name) {
  Type* type = value->getType();
  if (type->isAggregateType()) {
    uint64_t count = type->isArrayTy() ? type->getArrayNumElements() : type->getStructNumElements();
    for (unsigned index = 0; index < count; ++index)
      output(b.CreateExtractValue(value, index), name + "." + Twine(index));
  } else if (isNumeric(type)) {
    Value* stored = b.CreateZExt(value, storedAs(type));
    b.CreateAlignedStore(stored, addressIn(addTable(type, name), row), alignmentOf(type));
  }
}

Function& Harness::finish() {
  b.CreateRetVoid();
  SmallVector<Type*> types(tables.size(), b.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS));
  Function* draft = std::exchange(
      kernel, Function::Create(FunctionType::get(b.getVoidTy(), types, /*isVarArg=*/false),
                               GlobalValue::ExternalLinkage, "", kernel->getParent()));
  kernel->takeName(draft);
  kernel->setCallingConv(draft->getCallingConv());
  kernel->splice(kernel->end(), draft);
  draft->eraseFromParent();
  for (auto [table, parameter] : zip(tables, kernel->args())) {
    parameter.setName(table.name);
    table.address->replaceAllUsesWith(&parameter);
    table.address.reset();
  }
  return *kernel;
}

Launch Harness::launch() const {
  Launch all = launch(to_vector(seq(rows)));
  all.grid = grid;
  all.block = block;
  return all;
}

Launch Harness::launch(ArrayRef<unsigned> chosen) const {
  Launch launch{.kernel = kernel->getName().str(), .block = {uint32_t(chosen.size())}};
  for (const Table& table : tables) {
    Buffer buffer{table.type, chosen.size() * table.rowSize / sizeOf(table.type)};
    if (!table.contents.empty())
      for (unsigned index : chosen)
        append_range(buffer.values,
                     ArrayRef(table.contents).slice(index * table.rowSize, table.rowSize));
    launch.args.emplace_back(std::move(buffer));
  }
  return launch;
}

std::string Harness::inputsOf(unsigned index) const {
  SmallVector<std::string> inputs;
  for (const Table& table : tables)
    if (!table.texts.empty()) inputs.push_back("%" + table.name + " = " + table.texts[index]);
  return join(inputs, ", ");
}

} // namespace lanediff::wrappers
