; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "A uniform operand with the constraint s reaches inline assembly in a vector register.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/184910"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           0,
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i32", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

@barrier.tally = internal addrspace(3) global i32 undef

define amdgpu_kernel void @k(i32 %arg5, i32 %arg6, i32 %arg7, ptr addrspace(1) %in1) #0 {
entry:
  %call = call { i32, float } asm sideeffect "s_nop 4\0Av_xor_b32 $0, $2, $3\0As_nop 4\0Av_and_b32 $1, $3, $2\0As_nop 4\0Av_lshlrev_b32 $1, $0, $1\0As_nop 4", "=&v,=v,v,v"(i32 %arg5, i32 -703336795)
  %load = load i32, ptr addrspace(1) %in1, align 4
  %atomicrmw = atomicrmw add ptr addrspace(3) @barrier.tally, i32 %load monotonic, align 4
  %asm-scalars4 = call i32 asm sideeffect "s_nop 4\0As_or_b32 $0, $1, $2\0As_nop 4", "=&s,s,s,~{scc}"(i32 %arg6, i32 %arg7)
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
