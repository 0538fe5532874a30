#include "generators/inventory.h"

#include "compilers/retarget.h"
#include "core/nvvm_builtins.h"
#include "generators/feature.h"
#include "generators/features/matrix_unit.h"
#include "generators/generator.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using Kind = Construct::Kind;

/// LLVM has no table of these. They are those of NVPTXUsage and AMDGPUUsage.
constexpr StringLiteral backendAttributes =
    "nvvm.blocksareclusters nvvm.cluster_dim nvvm.grid_constant nvvm.maxclusterrank nvvm.maxnreg "
    "nvvm.maxntid nvvm.minctasm nvvm.reqntid amdgpu-32bit-address-high-bits amdgpu-agpr-alloc "
    "amdgpu-cluster-dims amdgpu-color-export amdgpu-depth-export amdgpu-dx10-clamp "
    "amdgpu-dynamic-vgpr-block-size amdgpu-expert-scheduling-mode amdgpu-flat-work-group-size "
    "amdgpu-gds-size amdgpu-git-ptr-high amdgpu-hidden-argument amdgpu-ieee "
    "amdgpu-implicitarg-num-bytes amdgpu-lds-size amdgpu-max-num-workgroups amdgpu-memory-bound "
    "amdgpu-no-cluster-id-x amdgpu-no-cluster-id-y amdgpu-no-cluster-id-z "
    "amdgpu-no-completion-action amdgpu-no-default-queue amdgpu-no-dispatch-id "
    "amdgpu-no-dispatch-ptr amdgpu-no-heap-ptr amdgpu-no-hostcall-ptr amdgpu-no-implicitarg-ptr "
    "amdgpu-no-multigrid-sync-arg amdgpu-no-queue-ptr amdgpu-no-workgroup-id-x "
    "amdgpu-no-workgroup-id-y amdgpu-no-workgroup-id-z amdgpu-no-workitem-id-x "
    "amdgpu-no-workitem-id-y amdgpu-no-workitem-id-z amdgpu-num-sgpr amdgpu-num-vgpr "
    "amdgpu-promote-alloca-to-vector-max-regs amdgpu-promote-alloca-to-vector-vgpr-ratio "
    "amdgpu-sched-strategy amdgpu-sgpr-hazard-boundary-cull amdgpu-sgpr-hazard-mem-wait-cull "
    "amdgpu-sgpr-hazard-mem-wait-cull-threshold amdgpu-sgpr-hazard-wait amdgpu-unroll-threshold "
    "amdgpu-wave-limiter amdgpu-wave-priority-threshold amdgpu-waves-per-eu "
    "uniform-work-group-size";
/// Nor of LangRef's attributes in quotes, and of the backends' metadata.
constexpr StringLiteral stringAttributes =
    "alloc-family alloc-variant-zeroed denormal-fp-math denormal-fp-math-f32 disable-tail-calls "
    "dontcall-error dontcall-warn frame-pointer modular-format no-inline-line-tables "
    "no-jump-tables "
    "no-stack-arg-probe nooutline patchable-function probe-stack stack-probe-size thunk "
    "warn-stack-size";
constexpr StringLiteral backendMetadata =
    "amdgpu.ignore.denormal.mode amdgpu.last.use amdgpu.no.fine.grained.memory "
    "amdgpu.no.remote.memory reqd_work_group_size";
constexpr StringLiteral expressions =
    "add sub xor trunc ptrtoint ptrtoaddr inttoptr bitcast addrspacecast "
    "getelementptr extractelement insertelement shufflevector";

/// Empty for one without a name.
std::string conventionNamed(CallingConv::ID id, Module& scratch) {
  if (id == CallingConv::C) return "ccc";
  Function* function =
      Function::Create(FunctionType::get(Type::getVoidTy(scratch.getContext()), false),
                       Function::ExternalLinkage, "f", scratch);
  function->setCallingConv(id);
  std::string text;
  raw_string_ostream(text) << *function;
  function->eraseFromParent();
  StringRef name = getToken(StringRef(text).split("declare ").second).first;
  return name == "cc" + utostr(id) ? "" : name.str();
}

std::string spaceNamed(Backend backend, unsigned space) {
  return formatv("{0} {1}", nameOf(backend), space);
}

std::set<Construct> allConstructs() {
  std::set<Construct> all;
  auto addWords = [&](Kind kind, StringRef words) {
    for (StringRef word : split(words, ' ')) all.insert({kind, word.str()});
  };
  for (unsigned opcode = 1; opcode < Instruction::OtherOpsEnd; ++opcode)
    if (opcode != Instruction::UserOp1 && opcode != Instruction::UserOp2)
      all.insert({Kind::Instruction, Instruction::getOpcodeName(opcode)});
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; ++id)
    if (StringRef name = Intrinsic::getBaseName(id); !Intrinsic::isTargetIntrinsic(id) ||
                                                     name.starts_with("llvm.nvvm.") ||
                                                     name.starts_with("llvm.amdgcn."))
      all.insert({Kind::Intrinsic, name.str()});
  for (unsigned kind = 1; kind < Attribute::EndAttrKinds; ++kind)
    all.insert({Kind::Attribute, Attribute::getNameFromAttrKind(Attribute::AttrKind(kind)).str()});
  LLVMContext context;
  SmallVector<StringRef> metadata;
  context.getMDKindNames(metadata);
  for (StringRef name : metadata) all.insert({Kind::Metadata, name.str()});
  Module scratch("", context);
  for (CallingConv::ID id = 0; id < CallingConv::MaxID; ++id)
    if (std::string name = conventionNamed(id, scratch); !name.empty())
      all.insert({Kind::CallingConvention, name});
  for (unsigned space : {0, 1, 3, 4, 5, 6, 7, 101})
    all.insert({Kind::AddressSpace, spaceNamed(Backend::NVPTX, space)});
  for (unsigned space = 0; space <= 9; ++space)
    all.insert({Kind::AddressSpace, spaceNamed(Backend::AMDGPU, space)});
  addWords(Kind::Attribute, stringAttributes);
  addWords(Kind::Metadata, backendMetadata);
  addWords(Kind::ConstantExpression, expressions);
  addWords(Kind::BackendAttribute, backendAttributes);
  return all;
}

class Survey {
public:
  void addKernels(const Recipe& recipe, unsigned count) {
    for (unsigned index = 0; index < count; ++index) {
      Generated kernel = generate(recipe, /*seed=*/0, next++);
      const Target& target = kernel.targets[index % kernel.targets.size()];
      // Retargeting costs more than generating, and adds little that is new.
      constexpr unsigned retargetsOneIn = 7;
      if (target.backend == Backend::NVPTX || index % retargetsOneIn != 0)
        add(*kernel.module, target.backend);
      else if (auto module = expectedToOptional(retarget(kernel.kernel(), target)))
        add(**module, target.backend);
    }
  }

  void addIntrinsic(Intrinsic::ID id) {
    seen.insert({Kind::Intrinsic, Intrinsic::getBaseName(id).str()});
  }

  std::set<Construct> seen;

private:
  void add(const Module& module, Backend backend) {
    module.getContext().getMDKindNames(metadata = {});
    for (const GlobalVariable& variable : module.globals())
      if (variable.hasInitializer()) addConstant(*variable.getInitializer());
    for (const Function& function : module) {
      if (function.getIntrinsicID() && !function.use_empty())
        addIntrinsic(function.getIntrinsicID());
      if (function.isDeclaration()) continue;
      add(function.getAttributes());
      addMetadataOf(function);
      if (conventions.insert(function.getCallingConv()).second)
        seen.insert({Kind::CallingConvention, conventionNamed(function.getCallingConv(), scratch)});
      for (const Instruction& instruction : instructions(function)) add(instruction, backend);
    }
  }

  void add(const Instruction& instruction, Backend backend) {
    if (opcodes.insert(instruction.getOpcode()).second)
      seen.insert({Kind::Instruction, instruction.getOpcodeName()});
    if (instruction.hasMetadata()) addMetadataOf(instruction);
    if (instruction.hasDbgRecords()) addIntrinsic(Intrinsic::dbg_value);
    if (const auto* call = dyn_cast<CallBase>(&instruction)) add(call->getAttributes());
    for (const Value* operand : instruction.operand_values()) {
      if (const auto* expression = dyn_cast<ConstantExpr>(operand)) addConstant(*expression);
      if (operand->getType()->isPointerTy() &&
          spaces.insert({backend, operand->getType()->getPointerAddressSpace()}).second)
        seen.insert({Kind::AddressSpace,
                     spaceNamed(backend, operand->getType()->getPointerAddressSpace())});
    }
  }

  void add(AttributeList attributes) {
    for (AttributeSet set : attributes)
      for (Attribute attribute : set) {
        StringRef name = attribute.isStringAttribute()
                             ? attribute.getKindAsString()
                             : Attribute::getNameFromAttrKind(attribute.getKindAsEnum());
        seen.insert({{Kind::Attribute, name.str()}, {Kind::BackendAttribute, name.str()}});
      }
  }

  void addMetadataOf(const auto& holder) {
    SmallVector<std::pair<unsigned, MDNode*>> attached;
    holder.getAllMetadata(attached);
    for (unsigned kind : make_first_range(attached))
      seen.insert({Kind::Metadata, metadata[kind].str()});
  }

  void addConstant(const Constant& constant) {
    if (const auto* expression = dyn_cast<ConstantExpr>(&constant))
      seen.insert({Kind::ConstantExpression, expression->getOpcodeName()});
    if (isa<ConstantExpr, ConstantAggregate>(constant))
      for (const Value* operand : constant.operand_values()) addConstant(*cast<Constant>(operand));
  }

  LLVMContext context;
  Module scratch{"", context};
  SmallVector<StringRef> metadata;
  std::set<unsigned> opcodes, conventions;
  std::set<std::pair<Backend, unsigned>> spaces;
  uint64_t next = 0;
};

std::set<Construct> generatedConstructs() {
  constexpr unsigned kernelsOfAFeature = 14, mixedKernels = 500;
  Survey survey;
  Recipe recipe{.targets = Target::pool(), .onlyChoices = true, .pool = Target::pool()};
  for (const Profile& profile : allProfiles()) recipe.profiles.push_back(&profile);
  survey.addKernels(recipe, mixedKernels);
  for (const Profile& profile : allProfiles())
    for (Family family : profile.families)
      for (const Feature& feature : family) {
        recipe.profiles = {&profile};
        recipe.features = {&feature};
        survey.addKernels(recipe, kernelsOfAFeature);
      }
  // Features draw these from tables, of which no sample of this size has every row.
  for (const nvvm::Builtins& row : nvvm::allBuiltins())
    for (Intrinsic::ID id : row.ids) survey.addIntrinsic(id);
  for (const Target& target : Target::pool())
    for (Intrinsic::ID id : matrixIntrinsicsOf(target)) survey.addIntrinsic(id);
  return std::move(survey.seen);
}

} // namespace

StringRef nameOf(Construct::Kind kind) {
  constexpr std::array names{"instruction",   "intrinsic",           "attribute",
                             "metadata",      "constant-expression", "calling-convention",
                             "address-space", "backend-attribute"};
  return names[size_t(kind)];
}

std::vector<InventoryEntry> takeInventory() {
  std::set<Construct> generated = generatedConstructs();
  std::vector<InventoryEntry> entries;
  for (const Construct& construct : allConstructs()) {
    bool isGenerated = generated.contains(construct);
    entries.push_back({construct, isGenerated, isGenerated ? "" : reasonToOmit(construct)});
  }
  return entries;
}

} // namespace lanediff::generators
