#include "tests/executors/amdgpu/programs.h"

#include "compilers/compiler.h"
#include "compilers/linker.h"
#include "core/processor.h"
#include "tests/support/failures.h"

#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/SourceMgr.h>

namespace lanediff::amdgpu::testing {
namespace {

constexpr const char* frame = R"(
.amdgcn_target "amdgcn-amd-amdhsa--{0}"
.amdhsa_code_object_version 5
.text
.p2align 8
k:
  v_mov_b32 v8, v0
  s_mov_b32 s12, {4}
  s_load_dwordx2 s[10:11], s[0:1], 0
  {5}
{1}
  s_endpgm
.size k, . - k
.type k, @function
.protected k
.globl k
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 1024
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_next_free_vgpr {6}
  .amdhsa_next_free_sgpr 24
  {2}
  {3}
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .args:
      - .offset: 0
        .size: 8
        .value_kind: global_buffer
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 16
    .max_flat_workgroup_size: 1024
    .wavefront_size: 64
    .sgpr_count: 24
    .vgpr_count: 24
.end_amdgpu_metadata
)";

const Family& familyOf(const std::string& processor) {
  return Processor::named(test::targetNamed(processor).processor)->family;
}

unsigned lanesOf(const std::string& processor) { return test::targetNamed(processor).waveSize(); }

std::string assembleObject(const std::string& text, const Target& own) {
  initializeBackends();
  llvm::Triple triple("amdgcn-amd-amdhsa");
  std::string error;
  const llvm::Target& target = *llvm::TargetRegistry::lookupTarget(triple, error);
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text), {});

  llvm::MCTargetOptions options;
  std::unique_ptr<llvm::MCRegisterInfo> registers(target.createMCRegInfo(triple));
  std::unique_ptr<llvm::MCAsmInfo> info(target.createMCAsmInfo(*registers, triple, options));
  std::unique_ptr<llvm::MCSubtargetInfo> cpu(
      target.createMCSubtargetInfo(triple, own.processor, own.isWave64 ? "+wavefrontsize64" : ""));
  std::unique_ptr<llvm::MCInstrInfo> instructions(target.createMCInstrInfo());
  llvm::MCContext context(triple, info.get(), registers.get(), cpu.get(), &sources);
  std::unique_ptr<llvm::MCObjectFileInfo> fileInfo(target.createMCObjectFileInfo(context, true));
  context.setObjectFileInfo(fileInfo.get());

  llvm::SmallString<0> object;
  llvm::raw_svector_ostream out(object);
  std::unique_ptr<llvm::MCAsmBackend> backend(target.createMCAsmBackend(*cpu, *registers, options));
  auto writer = backend->createObjectWriter(out);
  std::unique_ptr<llvm::MCStreamer> streamer(target.createMCObjectStreamer(
      triple, context, std::move(backend), std::move(writer),
      std::unique_ptr<llvm::MCCodeEmitter>(target.createMCCodeEmitter(*instructions, context)),
      *cpu));
  std::unique_ptr<llvm::MCAsmParser> parser(createMCAsmParser(sources, context, *streamer, *info));
  std::unique_ptr<llvm::MCTargetAsmParser> targetParser(
      target.createMCAsmParser(*cpu, *parser, *instructions, options));
  parser->setTargetParser(*targetParser);
  EXPECT_FALSE(parser->Run(/*NoInitialTextSection=*/false)) << "the program does not assemble";
  return object.str().str();
}

std::string valueOf(llvm::Expected<std::string> result) {
  if (result) return std::move(*result);
  ADD_FAILURE() << toString(result.takeError());
  return "";
}

} // namespace

std::string waitForLoads(const std::string& processor) {
  return familyOf(processor).counters.countsScalarsApart
             ? "\n s_wait_loadcnt_dscnt 0\n s_wait_kmcnt 0\n"
             : "\n s_waitcnt vmcnt(0) lgkmcnt(0)\n";
}

std::string assemble(const Source& source) {
  Target target = test::targetNamed(source.processor);
  const Family& family = familyOf(source.processor);
  std::string layout;
  if (family.scratch != Family::Scratch::ByKernel) layout = ".amdhsa_enable_private_segment 1\n";
  if (family.waveSize == 32)
    layout += llvm::formatv(".amdhsa_wavefront_size32 {0}", int(!target.isWave64));
  if (family.accumulators == Family::Accumulators::Shared)
    layout += llvm::formatv(".amdhsa_accum_offset {0}", std::max(16U, source.vectorRegisters / 2));
  std::string text =
      llvm::formatv(frame, target.processor, source.body, layout, source.directives,
                    family.hasIdsInTemporaries ? "ttmp9" : "s2",
                    family.counters.countsScalarsApart ? "s_wait_kmcnt 0" : "s_waitcnt lgkmcnt(0)",
                    source.vectorRegisters);
  return valueOf(linkCodeObject(assembleObject(text, target)));
}

std::string compile(llvm::StringRef ir, llvm::StringRef target, unsigned level) {
  llvm::Triple triple("amdgcn-amd-amdhsa");
  std::string module = llvm::formatv("target datalayout = \"{0}\"\ntarget triple = \"{1}\"\n{2}",
                                     triple.computeDataLayout(), triple.str(), ir);
  Compilation compilation = llvm::cantFail(Compiler().compile(
      module, {.target = cantFail(Target::parse(target)), .opt = llvm::CodeGenOptLevel(level)}));
  EXPECT_EQ(test::detailOf(compilation), "");
  return compilation.code.bytes;
}

Execution run(const Source& source, const std::vector<uint32_t>& buffer, uint32_t threads,
              const RunOptions& options) {
  RunOptions own = options;
  own.checksHazards = source.checksHazards;
  return emulateAudited(assemble(source),
                        {.kernel = "k", .block = {threads}, .args = {bufferOf(buffer)}}, own);
}

std::vector<uint64_t> evaluate(const Example& example, const std::string& processor) {
  std::string body;
  for (auto [i, value] : llvm::enumerate(std::array{example.a, example.b, example.c, untouched}))
    body += llvm::formatv("s_mov_b32 s{0}, {2:x}\n s_mov_b32 s{1}, {3:x}\n"
                          "v_mov_b32 v{0}, s{0}\n v_mov_b32 v{1}, s{1}\n",
                          2 * i, 2 * i + 1, uint32_t(value), value >> 32);
  uint32_t lanes = lanesOf(processor);
  body += example.code + waitForLoads(processor) +
          (lanes == 32 ? "s_mov_b32 exec_lo, -1\n" : "s_mov_b64 exec, -1\n") +
          "v_lshlrev_b32 v8, 3, v8\n global_store_dwordx2 v8, v[6:7], s[10:11]";
  Source source{body, processor, ".amdhsa_float_denorm_mode_32 3"};
  return contentsOf<uint64_t>(run(source, std::vector<uint32_t>(2 * lanes), lanes));
}

void checkExamples(const std::string& processor, llvm::ArrayRef<Example> examples) {
  for (const Example& example : examples) {
    SCOPED_TRACE(example.code);
    std::vector<uint64_t> lanes = evaluate(example, processor);
    if (lanes.empty()) continue;
    uint64_t actual = lanes.back();
    if (example.expected >> 32 == 0 && actual >> 32 == untouched >> 32) actual = uint32_t(actual);
    EXPECT_EQ(llvm::utohexstr(actual), llvm::utohexstr(example.expected));
  }
}

} // namespace lanediff::amdgpu::testing
