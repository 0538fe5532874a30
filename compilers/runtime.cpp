#include "compilers/runtime.h"

#include "formats/ir_reader.h"

using namespace llvm;

namespace lanediff {
namespace {

// AMDGPUUsage, "Code Object V5 Metadata": block counts are i32s at 0, block sizes i16s at 12.
constexpr StringLiteral queries = R"(
target triple = "amdgcn-amd-amdhsa"

define internal i64 @along(i32 %axis, i32 %x, i32 %y, i32 %z, i32 %beyond) alwaysinline {
  %isX = icmp eq i32 %axis, 0
  %isY = icmp eq i32 %axis, 1
  %isZ = icmp eq i32 %axis, 2
  %fromZ = select i1 %isZ, i32 %z, i32 %beyond
  %fromY = select i1 %isY, i32 %y, i32 %fromZ
  %value = select i1 %isX, i32 %x, i32 %fromY
  %wide = zext i32 %value to i64
  ret i64 %wide
}

define i64 @__ockl_get_local_id(i32 %axis) alwaysinline {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  %id = call i64 @along(i32 %axis, i32 %x, i32 %y, i32 %z, i32 0)
  ret i64 %id
}

define i64 @__ockl_get_group_id(i32 %axis) alwaysinline {
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %id = call i64 @along(i32 %axis, i32 %x, i32 %y, i32 %z, i32 0)
  ret i64 %id
}

define i64 @__ockl_get_local_size(i32 %axis) alwaysinline {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %hidden, i64 12
  %narrow = load <3 x i16>, ptr addrspace(4) %at, align 4
  %sizes = zext <3 x i16> %narrow to <3 x i32>
  %size = call i64 @element(<3 x i32> %sizes, i32 %axis)
  ret i64 %size
}

define i64 @__ockl_get_num_groups(i32 %axis) alwaysinline {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %counts = load <3 x i32>, ptr addrspace(4) %hidden, align 4
  %count = call i64 @element(<3 x i32> %counts, i32 %axis)
  ret i64 %count
}

define internal i64 @element(<3 x i32> %sizes, i32 %axis) alwaysinline {
  %x = extractelement <3 x i32> %sizes, i32 0
  %y = extractelement <3 x i32> %sizes, i32 1
  %z = extractelement <3 x i32> %sizes, i32 2
  %size = call i64 @along(i32 %axis, i32 %x, i32 %y, i32 %z, i32 1)
  ret i64 %size
}

define i64 @__ockl_get_global_size(i32 %axis) alwaysinline {
  %count = call i64 @__ockl_get_num_groups(i32 %axis)
  %size = call i64 @__ockl_get_local_size(i32 %axis)
  %all = mul i64 %count, %size
  ret i64 %all
}

define i64 @__ockl_get_global_id(i32 %axis) alwaysinline {
  %group = call i64 @__ockl_get_group_id(i32 %axis)
  %size = call i64 @__ockl_get_local_size(i32 %axis)
  %local = call i64 @__ockl_get_local_id(i32 %axis)
  %start = mul i64 %group, %size
  %id = add i64 %start, %local
  ret i64 %id
}

define i64 @__ockl_get_global_offset(i32 %axis) alwaysinline {
  ret i64 0
}

define i32 @__ockl_lane_u32() alwaysinline {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  ret i32 %lane
}

; ROCm's own need a host that answers. These print nothing, and never give memory back.
define i64 @__ockl_printf_begin(i64) noinline {
  ret i64 0
}

define i64 @__ockl_fprintf_stderr_begin() noinline {
  ret i64 0
}

define i64 @__ockl_printf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32) noinline {
  ret i64 0
}

define i64 @__ockl_printf_append_string_n(i64, ptr, i64, i32) noinline {
  ret i64 0
}

define i64 @__ockl_fprintf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32) noinline {
  ret i64 0
}

define i64 @__ockl_fprintf_append_string_n(i64, ptr, i64, i32) noinline {
  ret i64 0
}

@heap = internal addrspace(1) global [4194304 x i8] undef, align 16
@heap.used = internal addrspace(1) global i64 0

define i64 @__ockl_dm_alloc(i64 %size) noinline {
  %padded = add i64 %size, 15
  %aligned = and i64 %padded, -16
  %offset = atomicrmw add ptr addrspace(1) @heap.used, i64 %aligned monotonic
  %start = getelementptr i8, ptr addrspace(1) @heap, i64 %offset
  %address = ptrtoint ptr addrspace(1) %start to i64
  ret i64 %address
}

define void @__ockl_dm_dealloc(i64) noinline {
  ret void
})";

} // namespace

const Library& launchQueries() {
  static const Library library = [] {
    LLVMContext context;
    return Library("the launch queries", *cantFail(parseModule(queries, "", context)),
                   Library::Shims::AreOnlyCalled);
  }();
  return library;
}

void declineRuntimeServices(Module& module) {
  if (!module.getTargetTriple().isAMDGCN() || any_of(module, [](const Function& function) {
        return function.getName().starts_with("__ockl_hostcall") ||
               function.getName().starts_with("__ockl_dm_");
      }))
    return;
  for (Function& function : module)
    if (!function.isDeclaration())
      for (StringRef attribute :
           {"amdgpu-no-hostcall-ptr", "amdgpu-no-heap-ptr", "amdgpu-no-default-queue",
            "amdgpu-no-completion-action", "amdgpu-no-multigrid-sync-arg"})
        function.addFnAttr(attribute);
}

void setCodeObjectVersion(Module& module, unsigned version) {
  if (module.getTargetTriple().isAMDGCN())
    module.setModuleFlag(Module::Error, "amdhsa_code_object_version", 100 * version);
}

} // namespace lanediff
