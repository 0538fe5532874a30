#include "triage/identity/shape.h"

#include "triage/identity/unusual_types.h"
#include "triage/kernel_io.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/CycleInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Odd integers are widened before they are converted.
std::string convertedKindOf(Type* type) {
  type = type->getScalarType();
  return kindOf(type->isIntegerTy(1) ? type : storageFor(type));
}

StringRef familyNamed(StringRef operation) {
  return StringSwitch<StringRef>(operation)
      .Cases({"and", "or", "xor"}, "logic")
      .Cases({"lshr", "ashr", "shl"}, "shift")
      .Case("urem", "udiv")
      .Case("srem", "sdiv")
      .Case("fshr", "fshl")
      .Case("fsub", "fadd")
      .Case("fmuladd", "fma")
      .Cases({"smin", "smax"}, "smin/smax")
      .Cases({"umin", "umax"}, "umin/umax")
      .Cases({"minnum", "maxnum"}, "minnum/maxnum")
      .Cases({"minimum", "maximum"}, "minimum/maximum")
      .Cases({"minimumnum", "maximumnum"}, "minimumnum/maximumnum")
      .Cases({"sitofp", "uitofp"}, "itofp")
      .Cases({"fptosi", "fptoui"}, "fptoi")
      .Cases({"fptosi.sat", "fptoui.sat"}, "fptoi.sat")
      .Cases({"lround", "llround", "lrint", "llrint"}, "lround")
      .Cases({"sdiv.fix", "udiv.fix", "sdiv.fix.sat", "udiv.fix.sat"}, "div.fix")
      .Cases({"smul.fix", "umul.fix", "smul.fix.sat", "umul.fix.sat"}, "mul.fix")
      .StartsWith("experimental.constrained.", "constrained")
      .StartsWith("experimental.vector.histogram.", "histogram")
      .StartsWith("amdgcn.wave.reduce.", "amdgcn.wave.reduce")
      .Cases({"switch", "br"}, "branch")
      .Default(operation);
}

class Shaper {
public:
  explicit Shaper(const Case& testCase) : io(testCase.kernel()) {
    for (const llvm::Argument& parameter : testCase.kernel().args())
      if (!isPlain(parameter))
        major.insert(parameter.hasPointeeInMemoryValueAttr()
                         ? "byval parameter"
                         : kindOf(parameter.getType()) + " parameter");
    if (testCase.kernel().getDenormalMode(APFloat::IEEEsingle()) != DenormalMode::getIEEE())
      major.insert("flushing mode");
    for (const GlobalVariable& variable : testCase.module->globals())
      if (variable.hasInitializer() && !isa<UndefValue>(variable.getInitializer()))
        minor.insert("initializer");
    for (const Function& function : *testCase.module)
      for (const Instruction& instruction : instructions(function)) add(instruction);
    if (major.contains("branch")) describeControlFlow(*testCase.module);
    // Simple arithmetic is there to make the index.
    if (major.contains("getelementptr"))
      for (const char* indexing : {"add", "sub", "mul", "shift", "logic"}) major.erase(indexing);
  }

  Shape shape() const {
    Shape shape{!major.empty() ? major : !minor.empty() ? minor : accesses, isArithmetic};
    if (!isArithmetic) return shape;
    shape.isWide = isWide;
    shape.types = types;
    return shape;
  }

private:
  /// Where branches are needed, simple arithmetic is there to steer them.
  void describeControlFlow(Module& module) {
    for (const char* steering : {"branch", "icmp", "select", "add", "sub", "mul", "shift", "logic"})
      major.erase(steering);
    bool hasLoop = false, isIrreducible = false, carriesValue = false;
    for (Function& function : module) {
      if (function.isDeclaration()) continue;
      CycleInfo cycles;
      cycles.compute(function);
      for (const BasicBlock& block : function)
        if (const Cycle* cycle = cycles.getCycle(&block)) {
          hasLoop = true;
          isIrreducible |= !cycle->isReducible();
          carriesValue |= isa<PHINode>(block.front());
        }
    }
    major.insert(isIrreducible  ? "irreducible loop"
                 : carriesValue ? "loop"
                 : hasLoop      ? "waiting loop"
                                : "branch");
  }
  /// Whether it only says which of an input's bits count.
  bool isNarrowing(const Value* value) const {
    using namespace PatternMatch;
    const auto* instruction = dyn_cast<Instruction>(value);
    if (!instruction || io.contains(instruction)) return true;
    const Value* source = nullptr;
    return isa<TruncInst, ZExtInst, SExtInst, BitCastInst, FreezeInst, ExtractElementInst,
               InsertElementInst, ShuffleVectorInst>(value) ||
           match(value, m_c_And(m_Value(), m_LowBitMask())) ||
           (match(value, m_Shr(m_Value(source), m_Constant())) && isNarrowing(source));
  }

  void addAccess(const Instruction& access) {
    std::string name = access.getOpcodeName();
    if (const auto* update = dyn_cast<AtomicRMWInst>(&access))
      name += " " + AtomicRMWInst::getOperationName(update->getOperation()).str();
    else if (isa<LoadInst, StoreInst>(access) && access.isAtomic())
      name = "atomic " + name;
    else if (isa<LoadInst, StoreInst>(access) && getLoadStoreType(&access)->isAggregateType())
      name = "aggregate " + name;
    (name == "load" || name == "store" ? minor : major).insert(name);
  }

  void addCall(const CallBase& call) {
    if (const auto* checked = dyn_cast<WithOverflowInst>(&call)) {
      major.insert({Instruction::getOpcodeName(checked->getBinaryOp()), "icmp"});
    } else if (isa<MemCpyInst, MemSetInst, LifetimeIntrinsic>(call)) {
      minor.insert(Intrinsic::getBaseName(call.getIntrinsicID()).split('.').second.str());
    } else if (call.getIntrinsicID()) {
      major.insert(familyOf(call));
    } else {
      major.insert("call");
    }
  }

  void addType(const Type* type) {
    isWide |= type->isIntOrIntVectorTy() && type->getScalarSizeInBits() > 32;
    if (type->isVectorTy()) types.insert("vectors");
    if (type->getScalarType()->is16bitFPTy()) types.insert(kindOf(type->getScalarType()));
  }

  void add(const Instruction& instruction) {
    using namespace PatternMatch;
    std::string name = instruction.getOpcodeName();
    if (!io.contains(&instruction) &&
        (instruction.isTerminator() || instruction.getType()->isPointerTy() ||
         instruction.mayReadOrWriteMemory()))
      isArithmetic = false;
    if (!io.contains(&instruction)) addType(instruction.getType());
    if (io.contains(&instruction)) {
      if (isa<LoadInst, StoreInst>(instruction) && !io.isIndex(&instruction))
        accesses.insert(name + " of " + kindOf(getLoadStoreType(&instruction)));
    } else if (isNarrowing(&instruction) ||
               isa<ExtractValueInst, InsertValueInst, AddrSpaceCastInst, AllocaInst, PHINode,
                   ReturnInst, UnreachableInst>(instruction)) {
      minor.insert(name);
    } else if (const auto* call = dyn_cast<CallBase>(&instruction)) {
      addCall(*call);
    } else if (instruction.mayReadOrWriteMemory()) {
      addAccess(instruction);
    } else if (const auto* element = dyn_cast<GetElementPtrInst>(&instruction)) {
      (element->hasAllConstantIndices() ? minor : major).insert(name);
    } else if (isa<CastInst>(instruction)) {
      major.insert(isa<PtrToIntInst, IntToPtrInst>(instruction)
                       ? name
                       : familyOf(instruction) + " " +
                             convertedKindOf(instruction.getOperand(0)->getType()) + " to " +
                             convertedKindOf(instruction.getType()));
    } else if (match(&instruction, m_Sub(m_Value(), m_Constant()))) {
      major.insert("add");
    } else if (!instruction.isTerminator() || instruction.getNumSuccessors() > 1) {
      major.insert(familyOf(instruction));
    }
  }

  KernelIO io;
  std::set<std::string> major, minor, accesses, types;
  bool isArithmetic = true, isWide = false;
};

} // namespace

std::string familyOf(const Instruction& instruction) {
  const auto* call = dyn_cast<IntrinsicInst>(&instruction);
  return familyNamed(call ? Intrinsic::getBaseName(call->getIntrinsicID()).split('.').second
                          : instruction.getOpcodeName())
      .str();
}

Shape shapeOf(const Case& testCase) {
  if (std::optional<std::string> unusual = unusualTypeIn(testCase.kernel()))
    return {{*unusual}, false};
  return Shaper(testCase).shape();
}

} // namespace lanediff::triage
