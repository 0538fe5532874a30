; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 2, "same_as": "gisel-divergent-phi-in-sgpr", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [2],
; LANEDIFF:  "args": [{"type": "f64", "count": 8, "expect": ["0xc80fefffffffffff",
; LANEDIFF:            "0xc8509b7abd92ebfa", "0x73f15f7ab19573f", "0x480a90b100000000",
; LANEDIFF:            "0x47efefffffffffff", "0x47efefffffffffff", "0x47efefffffffffff",
; LANEDIFF:            "0x47efefffffffffff"]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 1]},
; LANEDIFF:           {"type": "f64", "count": 8, "values": ["0x0", "0x0", "0x0", "0x0", "0x0",
; LANEDIFF:            "0x0", "0x0", "0x0"]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 1]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in4, ptr addrspace(1) %in2, ptr addrspace(1) %in1) #0 {
entry:
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %gep = getelementptr i8, ptr addrspace(1) %in2, i32 %tid
  %load = load i8, ptr addrspace(1) %gep, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node, label %node3

node:                                             ; preds = %entry
  %phi = phi <4 x double> [ splat (double 0x47EFEFFFFFFFFFFF), %entry ]
  %fadd = fadd <4 x double> %phi, splat (double 0xC037DBD586EAF152)
  %gep1 = getelementptr i8, ptr addrspace(1) %in, i32 %tid
  %load2 = load i8, ptr addrspace(1) %gep1, align 1
  %trunc3 = trunc i8 %load2 to i1
  br i1 %trunc3, label %node6, label %node5

node3:                                            ; preds = %entry
  %phi4 = phi <4 x double> [ splat (double 0x47EFEFFFFFFFFFFF), %entry ]
  %fmul = fmul <4 x double> %phi4, <double -4.000000e+00, double 0xC050A3CCA3E4DE6A, double 0x7C9629C146, double 0x400A9E0000000001>
  %gep5 = getelementptr i8, ptr addrspace(1) %in1, i32 %tid
  %load6 = load i8, ptr addrspace(1) %gep5, align 1
  %trunc7 = trunc i8 %load6 to i1
  br i1 %trunc7, label %node5, label %node6

node5:                                            ; preds = %node3, %node
  %gep8 = getelementptr <4 x double>, ptr addrspace(1) %in4, i32 %tid
  %load9 = load <4 x double>, ptr addrspace(1) %gep8, align 32
  br label %node6

node6:                                            ; preds = %node5, %node3, %node
  %irreducible-graph = phi <4 x double> [ %fadd, %node ], [ %fmul, %node3 ], [ %load9, %node5 ]
  %gep10 = getelementptr <4 x double>, ptr addrspace(1) %out, i32 %tid
  store <4 x double> %irreducible-graph, ptr addrspace(1) %gep10, align 32
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
