; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "pass"}, "note": "Atomics of two clusters on the halves of one word do not wait for each other."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [2], "block": [1, 1, 33],
; LANEDIFF:  "args": [{"type": "i32", "count": 66, "expect": [148, 148, 148, 148, 148, 148, 148,
; LANEDIFF:            148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148,
; LANEDIFF:            148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148,
; LANEDIFF:            148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148,
; LANEDIFF:            148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148, 148]},
; LANEDIFF:           {"type": "i16", "count": 66, "expect": [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
; LANEDIFF:            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
; LANEDIFF:            1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
; LANEDIFF:            1, 1, 1, 1]},
; LANEDIFF:           {"type": "i16", "count": 1, "values": ["0x4000"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %cells13.atomic-load-store, ptr addrspace(1) %cells21.atomicrmw, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %nvvm.read.ptx.sreg.ctaid.x = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul = mul i32 %nvvm.read.ptx.sreg.ctaid.x, 33
  %id = add i32 %mul, %tid
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %gep = getelementptr i32, ptr %cells13.atomic-load-store, i32 %id
  %addrspacecast = addrspacecast ptr %gep to ptr addrspace(1)
  %atomic-load-store = load atomic i8, ptr addrspace(1) %addrspacecast monotonic, align 1
  store i8 -108, ptr addrspace(1) %addrspacecast, align 1
  %gep1 = getelementptr i16, ptr addrspace(1) %cells21.atomicrmw, i32 %id
  %load = load i16, ptr addrspace(1) %in, align 2
  %atomicrmw = atomicrmw uinc_wrap ptr addrspace(1) %gep1, i16 %load syncscope("cluster") monotonic, align 2
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.z()

declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()

declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)

attributes #0 = { "target-cpu"="sm_121f" }
