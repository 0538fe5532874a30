#include "tests/executors/ptx/snippet.h"

#include "tests/support/failures.h"

#include <llvm/Support/Endian.h>

#include <numeric>

namespace lanediff::ptx {

std::string Snippet::text() const {
  return ".version 8.8\n.target sm_100a\n.address_size 64\n" + module + R"(
.visible .entry k(.param .u64 out_, .param .u64 mem_, .param .align 8 .b8 in_[24]) {
  .reg .b16 a16, b16, c16, d16;
  .reg .b32 a, b, c, d, t, x, y;
  .reg .b64 a64, b64, c64, d64, x64, mem;
  .reg .pred p, q, z;
  ld.param.b16 a16, [in_];    ld.param.b32 a, [in_];    ld.param.b64 a64, [in_];
  ld.param.b16 b16, [in_+8];  ld.param.b32 b, [in_+8];  ld.param.b64 b64, [in_+8];
  ld.param.b16 c16, [in_+16]; ld.param.b32 c, [in_+16]; ld.param.b64 c64, [in_+16];
  ld.param.b64 mem, [mem_];
  mov.b16 d16, 0; mov.b32 d, 0; mov.b64 d64, 0; mov.pred p, 0; mov.pred q, 0;
  mov.b32 t, %ctaid.x;
  mov.b32 x, %ntid.z; mov.b32 y, %tid.z; mad.lo.u32 t, t, x, y;
  mov.b32 x, %ntid.y; mov.b32 y, %tid.y; mad.lo.u32 t, t, x, y;
  mov.b32 x, %ntid.x; mov.b32 y, %tid.x; mad.lo.u32 t, t, x, y;
  {
)" + body +
         R"(;
  }
  cvt.u64.u16 x64, d16; or.b64 d64, d64, x64;
  cvt.u64.u32 x64, d;   or.b64 d64, d64, x64;
  @p add.u64 d64, d64, 1;
  @q add.u64 d64, d64, 2;
  ld.param.b64 x64, [out_];
  mad.wide.u32 x64, t, 8, x64;
  st.global.b64 [x64], d64;
}
)";
}

Dispatch Snippet::dispatch() const {
  Bytes memory(64), packed(sizeof inputs);
  std::iota(memory.begin(), memory.end(), 0);
  std::memcpy(packed.data(), inputs.data(), sizeof inputs);
  return {"k",
          grid,
          block,
          {{Passing::Buffer, Bytes(grid.volume() * block.volume() * sizeof(uint64_t))},
           {Passing::Buffer, memory},
           {Passing::Value, packed}},
          sharedBytes};
}

std::vector<uint64_t> Snippet::results() const {
  Execution execution = run();
  std::vector<uint64_t> values(grid.volume() * block.volume());
  EXPECT_EQ(test::endingOf(execution), test::Ending::Finished) << test::detailOf(execution) << "\n"
                                                               << body;
  if (!execution.buffers.empty())
    std::memcpy(values.data(), execution.buffers[0].data(), execution.buffers[0].size());
  return values;
}

uint32_t Snippet::counted() const {
  Execution execution = run();
  EXPECT_EQ(test::endingOf(execution), test::Ending::Finished) << test::detailOf(execution) << "\n"
                                                               << body;
  if (execution.buffers.empty()) return 0;
  return llvm::support::endian::read32le(execution.buffers[1].data()) - 0x03020100;
}

void expectResults(std::initializer_list<Example> examples, const std::string& module) {
  for (const Example& example : examples) {
    uint64_t result = Snippet{example.body, example.inputs, module}.results()[0];
    EXPECT_EQ(result, example.expected) << example.body << " gave 0x" << std::hex << result;
  }
}

void expectEnding(test::Ending ending, std::initializer_list<Refusal> refusals, uint32_t threads) {
  for (const Refusal& refusal : refusals) {
    Execution execution = Snippet{refusal.body, {}, refusal.module, {threads}}.run();
    EXPECT_EQ(test::endingOf(execution), ending) << refusal.body << refusal.module;
    EXPECT_THAT(test::detailOf(execution), testing::HasSubstr(refusal.detail)) << refusal.body;
  }
}

void expectPerThread(const std::string& body, uint32_t threads,
                     llvm::function_ref<uint64_t(uint32_t)> expected, const std::string& module) {
  std::vector<uint64_t> wanted(threads);
  for (uint32_t t = 0; t < threads; ++t) wanted[t] = expected(t);
  EXPECT_EQ((Snippet{body, {}, module, {threads}}.results()), wanted) << body;
}

} // namespace lanediff::ptx
