; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/216269"}, "note": "A scalar load's address is split into a base and an offset whose low two bits the hardware ignores."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4, "expect": ["0x52c9ff", 257,
; LANEDIFF:            "0xfffffffffffdffc0", 0]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@table = internal addrspace(4) constant [292 x i8] c"\FF\C9R\01\01\00\C0\FF\FD\8A\D7i\CD$b.\0E\00\00\00\01 \00\00\00\80\FF\FF\FF\FF\FF\FF\01\802\8E6\A1\89\96*\E6\D1*\0C\00\00\00\00\00\00\80\01\00\00\00\F8\FF\FF\FF_!0p\04\00\00\00\00\00\00\80\FF\FF\FF\00\85\91\CD\FF2\90\98\1F\00\80\16\BF\00\00\00\80\CA5j\B5\B8\E7h\9C\FF\FF\FF\7FB\E3\8Ds\05\FC\8E\D3\ED\09F0\00\00\00\FE\1E\80\12\80\FC\FF\FF\FF\80B\104\16`r\82\FF:\A9\ED\00\E0\FF\FF\00\00\00\804\F3\FF\FF\01\00\04\00\FF\FF\01\00\00\00\00\00Y\0A\10\156\97\02\DA\B4\C4\00\00\E1\FF\FF\FF\08\00\00\00\01\00\00\80^N\09\DE\13]\0D\C9\C0\FF?\00Q\00\00\00\B5\840\8F\EE\22\FF\88\00\F0\FF\FF\F9\FF\FF\FF\7F\00\00\00\11\00\00\00\89\F0\C6\95\13\00\00\00\FF\FF\FF\7F\8A\CC}\00\FF\FF\FF\FF\00\00\00\80}\AD>\A2\01\00\00\00\00\00\00\80\01\FC\FF\FF\22\AB\8C7\00\00\00\80*@c\80\88d\077\00\00\00\00\94\7F]#", align 4

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %gep = getelementptr [12 x i8], ptr addrspace(4) @table, i64 %in
  %load = load <3 x i24>, ptr addrspace(4) %gep, align 4
  %cached-neighbours2 = sext <3 x i24> %load to <3 x i64>
  store <3 x i64> %cached-neighbours2, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
