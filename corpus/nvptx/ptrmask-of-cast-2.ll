; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 3, "passes": "function(infer-address-spaces)", "same_as": "ptrmask-of-cast", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [8 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %ptrmask = call ptr @llvm.ptrmask.p0.i64(ptr %addrspacecast, i64 -4)
  %gep = getelementptr i32, ptr %ptrmask, i32 %in
  %masked-pointer1 = load i32, ptr %gep, align 4
  store i32 %masked-pointer1, ptr addrspace(1) %out, align 4
  ret void
}

declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

attributes #0 = { "target-cpu"="sm_70" }
