; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "GlobalISel cannot select a uniform load of 16 bits from an aggregate.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/176963"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "expect": ["0x0"]}]}
target triple = "amdgcn-amd-amdhsa"

@global = protected local_unnamed_addr addrspace(1) global { { <2 x double>, <4 x i16> }, <2 x i16>, { i17, i64, half } } zeroinitializer, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %load = load { { <2 x double>, <4 x i16> }, <2 x i16>, { i17, i64, half } }, ptr addrspace(1) @global, align 16
  %extractvalue = extractvalue { { <2 x double>, <4 x i16> }, <2 x i16>, { i17, i64, half } } %load, 2, 2
  store half %extractvalue, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1151" }
