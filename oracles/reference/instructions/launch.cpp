// Intrinsics that tell a thread where it is in the launch, and on what it runs.

#include "oracles/reference/instructions/families.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr std::array axes{&Dim3::x, &Dim3::y, &Dim3::z};

void addQuery(InstructionTable& table, Intrinsic::ID id,
              const std::function<uint32_t(const Machine&, Thread)>& query) {
  table.add(id, [=](Decoder& decoder) {
    decoder.emit([=, result = decoder.result()](Frame& frame) {
      frame.produce(result, [&](Thread thread) { return Cell{query(frame.machine, thread)}; });
    });
  });
}

void addCoordinates(InstructionTable& table, std::array<Intrinsic::ID, 3> ids,
                    Dim3 (*point)(const Machine&, Thread)) {
  for (auto [id, axis] : zip(ids, axes))
    addQuery(table, id, [point, axis = axis](const Machine& machine, Thread thread) {
      return point(machine, thread).*axis;
    });
}

Dim3 threadId(const Machine& machine, Thread thread) { return machine.dispatch.block.at(thread); }
Dim3 blockId(const Machine& machine, Thread) { return machine.dispatch.grid.at(machine.block); }

Dim3 gridSize(const Machine& machine, Thread) { return machine.dispatch.grid; }

template <Dim3 Dispatch::Membership::* Part> Dim3 ofCluster(const Machine& machine, Thread) {
  return machine.dispatch.membershipOf(machine.block).*Part;
}

/// An intrinsic that points to constant memory, of which `fill` writes what the launch specifies.
void addRecord(InstructionTable& table, Intrinsic::ID id, uint64_t size, Align alignment,
               void (*fill)(Storage&, const Dispatch&)) {
  table.add(id, [=](Decoder& decoder) {
    Machine& machine = decoder.machine;
    const Function* callee = decoder.instruction<CallInst>().getCalledFunction();
    auto [entry, isNew] = machine.records.try_emplace(id);
    if (isNew) {
      entry->second = machine.memory.add({.origin = callee,
                                          .space = Space::Constant,
                                          .size = size,
                                          .alignment = alignment,
                                          .readOnly = true});
      Storage& storage = machine.memory[entry->second].storage;
      storage.forget(0, size, machine.losses.here("a field that the runtime fills in"));
      fill(storage, machine.dispatch);
    }
    Cell address = machine.memory.addressOf(entry->second, Space::Constant);
    decoder.emit([address, result = decoder.result()](Frame& frame) {
      frame.produce(result, [&](Thread) { return address; });
    });
  });
}

/// AMDGPUUsage, "Code Object V5 Metadata": the hidden arguments.
void fillImplicitArguments(Storage& storage, const Dispatch& dispatch) {
  for (auto [index, axis] : enumerate(axes)) {
    storage.write(index * 4, 4, {dispatch.grid.*axis});
    storage.write(12 + index * 2, 2, {dispatch.block.*axis});
    // No group is partial, and the grid starts at 0.
    storage.write(18 + index * 2, 2, {});
    storage.write(40 + index * 8, 8, {});
  }
}

/// HSA's kernel dispatch packet, whose grid counts threads.
void fillDispatchPacket(Storage& storage, const Dispatch& dispatch) {
  for (auto [index, axis] : enumerate(axes)) {
    storage.write(4 + index * 2, 2, {dispatch.block.*axis});
    storage.write(12 + index * 4, 4, {uint64_t{dispatch.grid.*axis} * dispatch.block.*axis});
  }
}

/// `__nvvm_reflect` asks by name about the processor and the module's flags.
void decodeReflect(Decoder& decoder) {
  const Function& kernel = decoder.machine.kernel;
  StringRef question;
  if (decoder.operandCount() != 1 || !decoder.type()->isIntegerTy(32) ||
      !getConstantStringInfo(decoder.instruction().getOperand(0)->stripPointerCasts(), question))
    unsupported("reflection on something other than a constant string");
  uint64_t answer = 0;
  if (question == "__CUDA_ARCH") {
    StringRef processor = kernel.getFnAttribute("target-cpu").getValueAsString();
    if (!processor.consume_front("sm_") || processor.consumeInteger(10, answer))
      unsupported("reflection on the processor of a kernel that names none");
    answer *= 10;
  } else if (question == "__CUDA_FTZ") {
    const auto* flag = mdconst::dyn_extract_or_null<ConstantInt>(
        kernel.getParent()->getModuleFlag("nvvm-reflect-ftz"));
    answer = flag ? flag->getZExtValue() : 0;
  }
  decoder.emitCopy(decoder.result(), decoder.slotOf(ConstantInt::get(decoder.type(), answer)));
}

void decodeUnspecified(Decoder& decoder) {
  decoder.emitCopy(decoder.result(), decoder.slotOf(UndefValue::get(decoder.type())));
}

void decodeConstant(Decoder& decoder, uint64_t value) {
  decoder.emitCopy(decoder.result(), decoder.slotOf(ConstantInt::get(decoder.type(), value)));
}

void addNVVM(InstructionTable& table) {
  using namespace Intrinsic;
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_tid_x, nvvm_read_ptx_sreg_tid_y, nvvm_read_ptx_sreg_tid_z},
                 threadId);
  addCoordinates(
      table, {nvvm_read_ptx_sreg_ctaid_x, nvvm_read_ptx_sreg_ctaid_y, nvvm_read_ptx_sreg_ctaid_z},
      blockId);
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_ntid_x, nvvm_read_ptx_sreg_ntid_y, nvvm_read_ptx_sreg_ntid_z},
                 [](const Machine& machine, Thread) { return machine.dispatch.block; });
  addCoordinates(
      table,
      {nvvm_read_ptx_sreg_nctaid_x, nvvm_read_ptx_sreg_nctaid_y, nvvm_read_ptx_sreg_nctaid_z},
      gridSize);
  addQuery(table, nvvm_read_ptx_sreg_warpsize, [](const Machine&, Thread) { return 32; });
  addQuery(table, nvvm_read_ptx_sreg_dynamic_smem_size,
           [](const Machine& machine, Thread) { return machine.dispatch.sharedBytes; });
  addQuery(table, nvvm_read_ptx_sreg_laneid,
           [](const Machine&, Thread thread) { return thread % 32; });

  auto laneMask = [&](ID id, uint32_t (*mask)(uint32_t own)) {
    addQuery(table, id, [=](const Machine&, Thread thread) { return mask(1U << thread % 32); });
  };
  laneMask(nvvm_read_ptx_sreg_lanemask_eq, [](uint32_t own) { return own; });
  laneMask(nvvm_read_ptx_sreg_lanemask_lt, [](uint32_t own) { return own - 1; });
  laneMask(nvvm_read_ptx_sreg_lanemask_le, [](uint32_t own) { return own * 2 - 1; });
  laneMask(nvvm_read_ptx_sreg_lanemask_ge, [](uint32_t own) { return -own; });
  laneMask(nvvm_read_ptx_sreg_lanemask_gt, [](uint32_t own) { return -own * 2; });

  using Membership = Dispatch::Membership;
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_clusterid_x, nvvm_read_ptx_sreg_clusterid_y,
                  nvvm_read_ptx_sreg_clusterid_z},
                 ofCluster<&Membership::cluster>);
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_nclusterid_x, nvvm_read_ptx_sreg_nclusterid_y,
                  nvvm_read_ptx_sreg_nclusterid_z},
                 ofCluster<&Membership::clusters>);
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_cluster_ctaid_x, nvvm_read_ptx_sreg_cluster_ctaid_y,
                  nvvm_read_ptx_sreg_cluster_ctaid_z},
                 ofCluster<&Membership::block>);
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_cluster_nctaid_x, nvvm_read_ptx_sreg_cluster_nctaid_y,
                  nvvm_read_ptx_sreg_cluster_nctaid_z},
                 ofCluster<&Membership::sizes>);
  addQuery(table, nvvm_read_ptx_sreg_cluster_ctarank, [](const Machine& machine, Thread) {
    return machine.dispatch.membershipOf(machine.block).rank();
  });
  addQuery(table, nvvm_read_ptx_sreg_cluster_nctarank, [](const Machine& machine, Thread) {
    return machine.dispatch.cluster.value_or(Dim3{}).volume();
  });
  addQuery(table, nvvm_is_explicit_cluster,
           [](const Machine& machine, Thread) { return machine.dispatch.cluster.has_value(); });
  table.addNamed("read.ptx.sreg..*\\.w", [](Decoder& decoder) { decodeConstant(decoder, 0); });
  table.addNamed("read.ptx.sreg.(clock.*|globaltimer.*|pm.|n?smid|n?warpid|gridid|envreg.*)",
                 decodeUnspecified);
  table.addNamed("reflect|__nvvm_reflect", decodeReflect);
}

void addAMDGCN(InstructionTable& table) {
  using namespace Intrinsic;
  addCoordinates(table, {amdgcn_workitem_id_x, amdgcn_workitem_id_y, amdgcn_workitem_id_z},
                 threadId);
  addCoordinates(table, {amdgcn_workgroup_id_x, amdgcn_workgroup_id_y, amdgcn_workgroup_id_z},
                 blockId);
  addQuery(table, amdgcn_wavefrontsize,
           [](const Machine& machine, Thread) { return machine.memory.waveSize(); });
  addRecord(table, amdgcn_implicitarg_ptr, 256, Align(8), fillImplicitArguments);
  addRecord(table, amdgcn_dispatch_ptr, 64, Align(64), fillDispatchPacket);
}

} // namespace

void addLaunchIntrinsics(InstructionTable& table) {
  addNVVM(table);
  addAMDGCN(table);
  for (Intrinsic::ID id : std::initializer_list<Intrinsic::ID>{
           Intrinsic::readcyclecounter, Intrinsic::readsteadycounter, Intrinsic::stacksave,
           Intrinsic::invariant_start, Intrinsic::returnaddress, Intrinsic::frameaddress,
           Intrinsic::is_constant, Intrinsic::allow_runtime_check, Intrinsic::allow_ubsan_check,
           Intrinsic::amdgcn_s_memtime, Intrinsic::amdgcn_s_memrealtime})
    table.add(id, decodeUnspecified);
}

} // namespace lanediff::reference
