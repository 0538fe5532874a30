#include "generators/wrappers/call.h"

#include "core/random.h"
#include "generators/wrappers/edge_values.h"

#include <llvm/Support/AMDGPUAddrSpace.h>

using namespace llvm;

namespace lanediff::wrappers {
namespace {

// NVPTX numbers these five address spaces alike.
using AMDGPUAS::CONSTANT_ADDRESS, AMDGPUAS::FLAT_ADDRESS, AMDGPUAS::GLOBAL_ADDRESS,
    AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS;

/// Bytes behind a pointer, unless its attributes ask for more. Shared and private memory is scarce.
constexpr uint64_t ample = 1024, scant = 64, most = 1 << 14;
constexpr uint64_t mostLeaves = 256, mostShared = 5;

uint64_t partsOf(Type* aggregate) {
  return aggregate->isArrayTy() ? aggregate->getArrayNumElements()
                                : aggregate->getStructNumElements();
}

Type* partOf(Type* aggregate, unsigned index) {
  return aggregate->getContainedType(aggregate->isArrayTy() ? 0 : index);
}

/// Stops some way past the limit.
void addLeaves(Type* type, SmallVectorImpl<Type*>& leaves) {
  if (!type->isAggregateType()) return leaves.push_back(type);
  for (unsigned index = 0; index < std::min(partsOf(type), mostLeaves + 1); ++index)
    if (leaves.size() <= mostLeaves) addLeaves(partOf(type, index), leaves);
}

uint64_t demandOf(const llvm::Argument& parameter) {
  if (!parameter.getType()->isPointerTy()) return 0;
  Type* pointee = parameter.getPointeeInMemoryValueType();
  return std::max<uint64_t>(
      {parameter.getDereferenceableBytes(), parameter.getDereferenceableOrNullBytes(),
       pointee ? parameter.getParent()->getDataLayout().getTypeAllocSize(pointee).getFixedValue()
               : 0});
}

class Caller {
public:
  Caller(Harness& harness, Function& function)
      : harness(harness), b(harness.b), function(function) {}

  void emit() {
    SmallVector<Value*> args;
    for (const llvm::Argument& parameter : function.args()) {
      current = &parameter;
      args.push_back(valueOf(parameter.getType(), parameter.hasName()
                                                      ? parameter.getName().str()
                                                      : formatv("arg{0}", parameter.getArgNo())));
    }
    CallInst* call = b.CreateCall(&function, args);
    call->setCallingConv(function.getCallingConv());
    call->setAttributes(function.getAttributes().removeFnAttributes(b.getContext()));
    call->addFnAttr(Attribute::NoInline);
    for (const Copy& copy : copies) move(copy.home, copy.away, copy.size);
    harness.output(call, "result");
  }

private:
  struct Copy {
    Value *home, *away;
    uint64_t size;
  };

  Value* valueOf(Type* type, const std::string& name) {
    if (type->isPointerTy()) return b.CreateAddrSpaceCast(pointee(type, name), type);
    if (!type->isAggregateType()) {
      Column column = edgeValues(type, numbers++);
      // It is passed in a scalar register, so all lanes must agree.
      if (current->hasInRegAttr())
        column = [=, row = 2 + numbers](unsigned, unsigned lane) { return column(row, lane); };
      return harness.input(type, name, column);
    }
    Value* whole = PoisonValue::get(type);
    for (unsigned index = 0; index < partsOf(type); ++index)
      whole = b.CreateInsertValue(
          whole, valueOf(partOf(type, index), formatv("{0}.{1}", name, index)), index);
    return whole;
  }

  Value* pointee(Type* pointer, const std::string& name) {
    unsigned space = pointer->getPointerAddressSpace();
    bool isOnStack = space == PRIVATE_ADDRESS || current->hasByValAttr();
    uint64_t usual = isOnStack || space == LOCAL_ADDRESS ? scant : ample;
    uint64_t size = alignTo(std::max(usual, demandOf(*current)), usual);
    if (space == CONSTANT_ADDRESS || current->hasInRegAttr()) return table(size, space, name);
    Value* home = harness.memory(size, name);
    if (usual == ample) return home;

    Value* away = nullptr;
    if (isOnStack) {
      AllocaInst* slot = b.CreateAlloca(ArrayType::get(b.getInt8Ty(), size));
      slot->setAlignment(Align(scant));
      away = slot;
    } else {
      away = harness.sharedMemory(size)(harness.row);
    }
    move(away, home, size);
    copies.push_back({home, away, size});
    return away;
  }

  /// The same for all rows.
  Value* table(uint64_t size, unsigned space, const std::string& name) {
    Bytes bytes(size);
    Random(current->getArgNo()).fill(bytes);
    Constant* contents = ConstantDataArray::get(b.getContext(), bytes);
    bool isConstant = space == CONSTANT_ADDRESS;
    auto* variable = new GlobalVariable(*function.getParent(), contents->getType(), isConstant,
                                        GlobalValue::InternalLinkage, contents, name + ".table",
                                        nullptr, GlobalValue::NotThreadLocal,
                                        isConstant ? CONSTANT_ADDRESS : GLOBAL_ADDRESS);
    variable->setAlignment(Align(bufferAlignment));
    return variable;
  }

  void move(Value* to, Value* from, uint64_t size) {
    b.CreateMemCpy(to, Align(4), from, Align(4), size);
  }

  Harness& harness;
  IRBuilder<>& b;
  Function& function;
  const llvm::Argument* current = nullptr;
  unsigned numbers = 0;
  std::vector<Copy> copies;
};

} // namespace

std::string obstacleToCalling(const Function& function) {
  if (!is_contained({CallingConv::C, CallingConv::Fast, CallingConv::Cold, CallingConv::PTX_Device,
                     CallingConv::AMDGPU_Gfx},
                    function.getCallingConv()))
    return "a kernel cannot call a function with its calling convention";
  SmallVector<Type*> leaves;
  for (const llvm::Argument& parameter : function.args()) {
    addLeaves(parameter.getType(), leaves);
    if (demandOf(parameter) > most) return formatv("a parameter points to over {0} bytes", most);
    if (parameter.hasInRegAttr() && parameter.getType()->isPointerTy() &&
        is_contained({LOCAL_ADDRESS, PRIVATE_ADDRESS},
                     parameter.getType()->getPointerAddressSpace()))
      return "no uniform pointer to shared or private memory can be passed";
  }
  if (!function.getReturnType()->isVoidTy()) addLeaves(function.getReturnType(), leaves);
  if (leaves.size() > mostLeaves) return formatv("it passes over {0} values", mostLeaves);

  uint64_t shared = 0;
  for (Type* leaf : leaves) {
    unsigned space = leaf->isPointerTy() ? leaf->getPointerAddressSpace() : UINT_MAX;
    if (space == LOCAL_ADDRESS && ++shared > mostShared)
      return "its pointers need more shared memory than a block has";
    if (!Harness::isNumeric(leaf) && !is_contained({FLAT_ADDRESS, GLOBAL_ADDRESS, LOCAL_ADDRESS,
                                                    CONSTANT_ADDRESS, PRIVATE_ADDRESS},
                                                   space)) {
      std::string text = "no value can be passed for the type ";
      raw_string_ostream(text) << *leaf;
      return text;
    }
  }
  return "";
}

void emitCall(Harness& harness, Function& function) { Caller(harness, function).emit(); }

} // namespace lanediff::wrappers
