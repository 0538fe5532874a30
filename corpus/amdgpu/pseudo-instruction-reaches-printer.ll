; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "The lowering of llvm.trap for gfx11 leaves a later pseudo-instruction unexpanded.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/174774"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "values": ["0x28715fcf"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in7) local_unnamed_addr #0 {
entry:
  %block = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %zext = zext i32 %block to i64
  br i1 false, label %leave1, label %stay2

leave1:                                           ; preds = %entry
  tail call void @llvm.trap()
  unreachable

stay2:                                            ; preds = %entry
  %gep = getelementptr i32, ptr addrspace(1) %in7, i64 %zext
  %load = load i32, ptr addrspace(1) %gep, align 4
  %broadcast.splatinsert10 = insertelement <4 x i32> poison, i32 %load, i64 0
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %stay2
  %.fr = freeze <4 x i32> %broadcast.splatinsert10
  %trunc = trunc <4 x i32> %.fr to <4 x i1>
  %bitcast = bitcast <4 x i1> %trunc to i4
  %icmp = icmp ne i4 %bitcast, 0
  br i1 %icmp, label %vector.early.exit, label %vector.body

vector.early.exit:                                ; preds = %vector.body
  ret void
}

declare void @llvm.trap()

declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx1100" }
