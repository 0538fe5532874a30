<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="2">
<testsuite name="lanediff" tests="3" failures="2" errors="0" skipped="0" time="6.3">
<testcase classname="lanediff" name="campaign"><system-out>22 kernels, 44 runs, 42 passed</system-out></testcase>
<testcase classname="lanediff.amdgpu" name="amdgpu-wrong-code-280cfd8116"><failure type="wrong-code" message="[AMDGPU] Wrong code for sdiv (emitted: fma, rcp, trunc)">gfx942 -O3: %out[0], written by thread 0: expected 0x00000040, got 0xffffffc0
See findings/amdgpu-wrong-code-280cfd8116/report.md</failure></testcase>
<testcase classname="lanediff.nvptx" name="nvptx-crash-f206253077"><failure type="crash" message="[NVPTX] Crash for fptoi float to wide integer: unsupported library call operation">sm_90 -O1: LLVM ERROR: unsupported library call operation (in pass &#39;NVPTX DAG-&gt;DAG Pattern Instruction Selection&#39;)
See findings/nvptx-crash-f206253077/report.md</failure></testcase>
</testsuite>
</testsuites>
