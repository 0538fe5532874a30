; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "same_as": "atomicrmw-drops-ordering", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [128],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [0, "0x3df5efda3e07e3a4"]},
; LANEDIFF:           {"type": "i64", "count": 130, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "0x3df5efda3e07e3a4"]},
; LANEDIFF:           {"type": "i8", "count": 128, "values": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 128, "values": [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 65, "values": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 1]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [0, "0x3df5efda3e07e3a4"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [8 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) %mail0.message-chain, ptr addrspace(1) %out, ptr addrspace(1) %in2, ptr addrspace(1) %in4, ptr addrspace(1) %in7, ptr addrspace(1) %in) #0 {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %gep = getelementptr [32 x i8], ptr addrspace(1) %mail0.message-chain, i32 %block
  %gep1 = getelementptr i8, ptr addrspace(1) %in2, i32 %tid
  %load = load i8, ptr addrspace(1) %gep1, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %then, label %after

then:                                             ; preds = %entry
  store i64 0, ptr addrspace(3) @shared, align 8
  br label %after

after:                                            ; preds = %then, %entry
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %load2 = load <2 x i64>, ptr addrspace(1) %in, align 16
  %gep3 = getelementptr i8, ptr addrspace(1) %in4, i32 %tid
  %load4 = load i8, ptr addrspace(1) %gep3, align 1
  %trunc5 = trunc i8 %load4 to i1
  br i1 %trunc5, label %then1, label %after2

then1:                                            ; preds = %after
  %gep6 = getelementptr i8, ptr addrspace(1) %in7, i32 %tid
  %load7 = load i8, ptr addrspace(1) %gep6, align 1
  %trunc8 = trunc i8 %load7 to i1
  br i1 %trunc8, label %spin, label %after4

spin:                                             ; preds = %spin, %then1
  %load9 = load atomic i32, ptr addrspace(3) @shared monotonic, align 4
  fence acquire
  %icmp = icmp uge i32 %load9, 1
  br i1 %icmp, label %done, label %spin

done:                                             ; preds = %spin
  %load10 = load <2 x i64>, ptr addrspace(1) %gep, align 16
  %gep11 = getelementptr <2 x i64>, ptr addrspace(1) %out, i32 %tid
  store <2 x i64> %load10, ptr addrspace(1) %gep11, align 16
  br label %after4

after4:                                           ; preds = %done, %then1
  store <2 x i64> %load2, ptr addrspace(1) %gep, align 16
  %atomicrmw = atomicrmw xchg ptr addrspace(3) @shared, i32 1 release, align 4
  br label %after2

after2:                                           ; preds = %after4, %after
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
