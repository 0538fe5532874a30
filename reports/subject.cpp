#include "reports/subject.h"

#include "compilers/passes.h"
#include "triage/identity/shape.h"
#include "triage/kernel_io.h"
#include "triage/locate/stage.h"

#include <llvm/IR/CycleInfo.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

/// How much a part of the kernel says about the bug.
enum class Weight { InputOrOutput, Repacking, Common, Particular, Layout };

struct Part {
  Weight weight;
  /// "sdiv exact" and "i32". A type that the part before it has is left out.
  std::string operation, type;
  /// Null for a parameter and an initializer, whose `operation` is prose.
  const Instruction* instruction = nullptr;
  unsigned bonus = 0;
};

std::string textOf(const Type* type) {
  constexpr size_t longest = 44;
  std::string text;
  raw_string_ostream out(text);
  if (const auto* named = dyn_cast<StructType>(type); named && !named->isOpaque())
    type = StructType::get(type->getContext(), named->elements(), named->isPacked());
  type->print(out, /*IsForDebug=*/false, /*NoDetails=*/true);
  return text.size() <= longest ? text : StringRef(text).take_front(longest).rtrim().str() + "...";
}

std::string flagsOf(const Instruction& instruction) {
  std::string text;
  raw_string_ostream out(text);
  if (isa<FPMathOperator>(instruction)) out << instruction.getFastMathFlags();
  if (isa<OverflowingBinaryOperator, TruncInst>(instruction))
    out << (instruction.hasNoUnsignedWrap() ? " nuw" : "")
        << (instruction.hasNoSignedWrap() ? " nsw" : "");
  if (isa<PossiblyExactOperator>(instruction) && instruction.isExact()) out << " exact";
  if (const auto* bits = dyn_cast<PossiblyDisjointInst>(&instruction); bits && bits->isDisjoint())
    out << " disjoint";
  if (const auto* element = dyn_cast<GetElementPtrInst>(&instruction))
    out << (element->isInBounds() ? " inbounds" : "")
        << (element->hasNoUnsignedWrap() ? " nuw" : "");
  return text;
}

std::string placeOf(const Value* pointer) {
  unsigned space = pointer->getType()->getPointerAddressSpace();
  return space <= 1 ? "" : formatv(" addrspace({0})", space).str();
}

Part partOfAccess(const Instruction& access) {
  const Type* type = getLoadStoreType(&access);
  bool isPlain = !access.isAtomic() && !access.isVolatile() && triage::isNumeric(type) &&
                 type == triage::storageFor(const_cast<Type*>(type));
  Part part{isPlain ? Weight::Repacking : Weight::Particular,
            formatv("{0}{1}{2}", access.getOpcodeName(), access.isAtomic() ? " atomic" : "",
                    access.isVolatile() ? " volatile" : ""),
            textOf(type) + placeOf(getLoadStorePointerOperand(&access))};
  if (access.isAtomic()) part.type += std::string(" ") + toIRString(triage::orderingOf(access));
  if (Align alignment = getLoadStoreAlignment(&access);
      alignment < access.getDataLayout().getABITypeAlign(const_cast<Type*>(type)))
    part.type += formatv(", align {0}", alignment.value());
  return part;
}

Part partOfCall(const CallBase& call) {
  if (call.isInlineAsm()) return {Weight::Particular, "asm", textOf(call.getType())};
  if (!call.getIntrinsicID()) {
    SmallVector<std::string> types;
    for (const Use& argument : call.args()) {
      const Type* copied = call.getParamByValType(argument.getOperandNo());
      std::string type = copied ? "byval(" + textOf(copied) + ")" : textOf(argument->getType());
      // Of many, it is the unusual ones that matter.
      constexpr size_t few = 3;
      if (call.arg_size() <= few || (!triage::isPlainParameter(argument->getType()) &&
                                     !is_contained(types, type) && types.size() < few - 1))
        types.push_back(type);
    }
    if (types.size() < call.arg_size()) types.emplace_back("...");
    return {Weight::Particular, "call", textOf(call.getType()) + " (" + join(types, ", ") + ")"};
  }
  Part part{call.isLifetimeStartOrEnd()         ? Weight::InputOrOutput
            : isa<MemCpyInst, MemSetInst>(call) ? Weight::Repacking
                                                : Weight::Particular,
            Intrinsic::getBaseName(call.getIntrinsicID()).str() + flagsOf(call)};
  if (!Intrinsic::isOverloaded(call.getIntrinsicID())) return part;
  const Type *result = call.getType(),
             *operand = call.arg_empty() ? result : call.getArgOperand(0)->getType();
  bool isGeneric = !call.getCalledFunction()->isTargetIntrinsic();
  if (call.arg_size() == 2 && call.getArgOperand(1)->getType()->isVectorTy() &&
      !result->isVectorTy())
    operand = call.getArgOperand(1)->getType();
  if (isGeneric && operand->isFPOrFPVectorTy() && result->isIntOrIntVectorTy() &&
      call.arg_size() == 1)
    part.type = textOf(operand) + " to " + textOf(result);
  else if (triage::isNumeric(operand) && (isGeneric || !triage::isNumeric(result)))
    part.type = textOf(operand);
  else if (triage::isNumeric(result))
    part.type = textOf(result);
  return part;
}

Part partOf(const Instruction& instruction) {
  if (const auto* call = dyn_cast<CallBase>(&instruction)) return partOfCall(*call);
  if (isa<LoadInst, StoreInst>(instruction)) return partOfAccess(instruction);
  Part part{Weight::Particular, instruction.getOpcodeName() + flagsOf(instruction),
            instruction.getType()->isVoidTy() ? "" : textOf(instruction.getType())};
  if (const auto* update = dyn_cast<AtomicRMWInst>(&instruction)) {
    part.operation += " " + AtomicRMWInst::getOperationName(update->getOperation()).str();
    part.type += placeOf(update->getPointerOperand());
  } else if (const auto* exchange = dyn_cast<AtomicCmpXchgInst>(&instruction)) {
    part.type =
        textOf(exchange->getNewValOperand()->getType()) + placeOf(exchange->getPointerOperand());
  } else if (const auto* fence = dyn_cast<FenceInst>(&instruction)) {
    part.type = toIRString(fence->getOrdering());
  } else if (const auto* slot = dyn_cast<AllocaInst>(&instruction)) {
    part.type = textOf(slot->getAllocatedType());
    if (slot->isStaticAlloca()) part.weight = Weight::Repacking;
  } else if (const auto* comparison = dyn_cast<CmpInst>(&instruction)) {
    part = {Weight::Common,
            part.operation + " " + CmpInst::getPredicateName(comparison->getPredicate()).str(),
            textOf(comparison->getOperand(0)->getType())};
  } else if (isa<CastInst>(instruction)) {
    part.type = textOf(instruction.getOperand(0)->getType()) + " to " + part.type;
    if (isa<TruncInst, ZExtInst, SExtInst, BitCastInst, AddrSpaceCastInst>(instruction))
      part.weight = Weight::Repacking;
  } else if (isa<GetElementPtrInst>(instruction)) {
    part = {instruction.hasPoisonGeneratingFlags() ? Weight::Common : Weight::Repacking,
            part.operation};
  } else if (isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst, FreezeInst>(
                 instruction)) {
    part = {Weight::Repacking, part.operation, textOf(instruction.getOperand(0)->getType())};
  } else if (isa<SelectInst, UnaryOperator>(instruction) ||
             (instruction.isBinaryOp() && !instruction.isIntDivRem() &&
              !instruction.isFPDivRem())) {
    part.weight = Weight::Common;
  }
  return part;
}

std::vector<Part> partsOf(const Function& kernel, bool isOfPrinter) {
  std::vector<Part> parts;
  for (const GlobalVariable& variable : kernel.getParent()->globals())
    if (variable.hasInitializer() && !isa<UndefValue>(variable.getInitializer()))
      parts.push_back({isOfPrinter ? Weight::Layout : Weight::Repacking, "an initializer of type",
                       textOf(variable.getValueType())});
  for (const llvm::Argument& parameter : kernel.args())
    if (const Type* pointee = parameter.getPointeeInMemoryValueType(); !triage::isPlain(parameter))
      parts.push_back({Weight::Layout, "a kernel parameter of type",
                       pointee ? "byval(" + textOf(pointee) + ")" : textOf(parameter.getType())});
  triage::KernelIO io(kernel);
  for (const Function& function : *kernel.getParent())
    for (const Instruction& instruction : instructions(function)) {
      if (instruction.isTerminator() || io.isIndex(&instruction) ||
          isa<PHINode, ExtractValueInst, InsertValueInst>(instruction) ||
          (io.contains(&instruction) && !isa<LoadInst, StoreInst>(instruction)))
        continue;
      Part& part = parts.emplace_back(partOf(instruction));
      part.instruction = &instruction;
      if (io.contains(&instruction) || (isOfPrinter && isa<LoadInst, AllocaInst>(instruction)))
        part.weight = Weight::InputOrOutput;
    }
  return parts;
}

/// The last comes first, as in "a sum of a product".
SmallVector<Part, 0> mostTelling(std::vector<Part> parts) {
  constexpr size_t mostParts = 3, mostLetters = 72;
  std::ranges::reverse(parts);
  auto ranked = to_vector(make_pointer_range(parts));
  std::ranges::sort(ranked, {}, [](const Part* part) {
    return std::pair(-int(part->weight) - int(part->bonus), part);
  });
  SmallVector<const Part*> chosen;
  size_t letters = 0;
  for (const Part* part : ranked) {
    bool isFiller = part->weight == Weight::InputOrOutput
                        ? !chosen.empty() && chosen.front()->weight != Weight::InputOrOutput
                        : part->weight == Weight::Repacking && chosen.size() > 1;
    if (isFiller ||
        any_of(chosen, [&](const Part* one) { return one->operation == part->operation; }))
      continue;
    letters += part->operation.size() + part->type.size();
    if (!chosen.empty() && (letters > mostLetters || chosen.size() == mostParts)) break;
    chosen.push_back(part);
  }
  sort(chosen);
  return to_vector_of<Part, 0>(make_pointee_range(chosen));
}

bool dependsOn(const Instruction* user, const Instruction* source) {
  SetVector<const Value*> sources;
  sources.insert(user);
  for (size_t next = 0; next < sources.size(); ++next)
    if (const auto* instruction = dyn_cast<Instruction>(sources[next]))
      sources.insert_range(instruction->operand_values());
  return sources.contains(source);
}

std::string phraseOf(ArrayRef<Part> parts) {
  std::string text;
  const Part* before = nullptr;
  for (const Part& part : parts) {
    if (before)
      text += before->instruction && part.instruction &&
                      dependsOn(before->instruction, part.instruction)
                  ? " of "
                  : " with ";
    bool isTyped = !part.type.empty() && (!before || before->type != part.type);
    text += part.instruction ? "`" + part.operation + (isTyped ? " " + part.type : "") + "`"
                             : part.operation + " `" + part.type + "`";
    before = &part;
  }
  return text;
}

std::string settingOf(const Function& kernel) {
  bool hasBranch = false, hasLoop = false, isIrreducible = false;
  for (const Function& function : *kernel.getParent()) {
    if (function.isDeclaration()) continue;
    CycleInfo cycles;
    cycles.compute(const_cast<Function&>(function));
    for (const BasicBlock& block : function) {
      const Cycle* cycle = cycles.getCycle(&block);
      hasBranch |= block.getTerminator()->getNumSuccessors() > 1;
      hasLoop |= cycle != nullptr;
      isIrreducible |= cycle && !cycle->isReducible();
    }
  }
  return isIrreducible ? "an irreducible loop"
         : hasLoop     ? "a loop"
         : hasBranch   ? "branching code"
                       : "";
}

/// What carries a value past the branches, if anything does: a narrow or odd one by preference.
std::string phiIn(const Function& kernel) {
  const Type* type = nullptr;
  for (const Instruction& instruction : instructions(kernel))
    if (isa<PHINode>(instruction) && (!type || type->isIntegerTy(32))) type = instruction.getType();
  return type ? "`phi " + textOf(type) + "` in " : "";
}

} // namespace

std::string subjectOf(const triage::Diagnosis& diagnosis) {
  const Function& kernel = diagnosis.reduced->prepared->kernel();
  const std::optional<Stage>& stage = diagnosis.analysis->stage;
  std::string pass = stage ? stage->pass : "", setting = settingOf(kernel);
  std::vector<Part> parts =
      partsOf(kernel, pass == printerPassOf(diagnosis.reduced->configuration.target));
  const triage::Trace::Step* departure = diagnosis.trace.departure();
  bool isRewritten = stage && stage->leavesWrongIr() && !diagnosis.identities.empty();
  for (Part& part : parts)
    if (part.instruction &&
        (part.weight > Weight::Repacking || isa<GetElementPtrInst>(part.instruction)))
      part.bonus = (departure && departure->ir == part.instruction ? 2 : 0) +
                   (isRewritten && diagnosis.identities.front().step.operations.contains(
                                       triage::familyOf(*part.instruction)));
  SmallVector<Part, 0> chosen = mostTelling(std::move(parts));

  std::string text = phraseOf(chosen);
  if (pass == triage::sgprSpillPass)
    text = "the spill of an SGPR to a VGPR lane";
  else if (!setting.empty() && all_of(chosen, [](const Part& part) {
             // Plain arithmetic is there to steer the branches.
             return part.weight <= Weight::Common && part.bonus == 0;
           }))
    return phiIn(kernel) + setting;
  if (text.empty()) text = "an empty kernel";
  if (!setting.empty()) text += " in " + setting;
  if (kernel.getDenormalMode(APFloat::IEEEsingle()) != DenormalMode::getIEEE())
    text += " with denormals flushed";
  return text;
}

} // namespace lanediff::reports
