; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 0, "same_as": "duplicate-edge-in-irreducible-loop", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           255,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %in4, ptr addrspace(1) %out, i32 %in1, i32 %in2, i32 %in3) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in, align 1
  %trunc = trunc i8 %load to i1
  br i1 %trunc, label %node1, label %node2

node1:                                            ; preds = %node2, %entry
  %phi = phi i32 [ %in3, %node2 ], [ %in2, %entry ]
  store i32 %phi, ptr addrspace(1) %out, align 4
  %load1 = load i8, ptr addrspace(1) %in4, align 1
  %trunc2 = trunc i8 %load1 to i1
  br i1 %trunc2, label %node2, label %node2

node2:                                            ; preds = %node1, %node1, %entry
  %phi3 = phi i32 [ %phi, %node1 ], [ %phi, %node1 ], [ %in1, %entry ]
  %trunc4 = trunc i32 %phi3 to i1
  br i1 %trunc4, label %node1, label %node6

node6:                                            ; preds = %node2
  ret void
}

attributes #0 = { "target-cpu"="gfx90a" }
