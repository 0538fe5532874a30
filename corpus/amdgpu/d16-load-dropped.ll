; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "note": "With true16, a 16-bit value that passes through a 32-bit register is lost, and its load is removed as dead.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/225175"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 4, "expect": ["0x0", "0x0", "0x0", "0xbfeb"]},
; LANEDIFF:           {"type": "f16", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "f16", "count": 1, "values": ["0xbfeb"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared1 = internal addrspace(3) global [32 x i8] undef, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out12.float-lanes, ptr addrspace(1) %in1, ptr addrspace(1) %in2, float %in, ptr addrspace(1) %in3) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr <4 x half>, ptr addrspace(1) %in1, i32 %tid
  %load = load <4 x half>, ptr addrspace(1) %gep, align 8
  %load1 = load half, ptr addrspace(1) %in3, align 2
  %insertelement = insertelement <4 x half> %load, half %load1, i64 3
  %load2 = load i8, ptr addrspace(1) %in2, align 1
  %trunc = trunc i8 %load2 to i1
  br i1 %trunc, label %then, label %after

then:                                             ; preds = %entry
  store float %in, ptr addrspace(3) @shared1, align 4
  br label %after

after:                                            ; preds = %then, %entry
  store <4 x half> %insertelement, ptr addrspace(1) %out12.float-lanes, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { "target-cpu"="gfx1100" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
