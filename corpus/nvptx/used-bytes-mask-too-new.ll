; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "invalid-code"}, "note": "A widened load gets the pragma used_bytes_mask, which the declared PTX version does not have."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "values": [0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [8 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) noalias readonly %table23.volatile-or-atomic-load, ptr addrspace(1) %in2, ptr addrspace(1) %in1, i64 %in, i64 %in3) local_unnamed_addr #0 {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %load = load atomic i16, ptr addrspace(1) %table23.volatile-or-atomic-load monotonic, align 2
  %gep = getelementptr i32, ptr addrspace(1) %in1, i32 %tid
  %load1 = load i32, ptr addrspace(1) %gep, align 4
  %load2 = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load2 to i1
  br i1 %trunc, label %then6, label %after9

then6:                                            ; preds = %entry
  %zext = zext i32 %load1 to i64
  %gep3 = getelementptr i64, ptr addrspace(3) @shared, i64 %zext
  %cmpxchg = cmpxchg ptr addrspace(3) %gep3, i64 %in, i64 %in3 monotonic monotonic, align 8
  br label %after9

after9:                                           ; preds = %then6, %entry
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

attributes #0 = { "target-cpu"="sm_90" }
