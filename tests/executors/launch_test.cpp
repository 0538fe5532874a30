// Launches through the CUDA and HIP drivers, on the stand-ins for the vendors' libraries.
#include "compilers/compiler.h"
#include "executors/drivers.h"
#include "executors/gpu/arena.h"

#include <gmock/gmock.h>
#include <llvm/Support/Endian.h>

namespace lanediff::test {
namespace {

/// Passes a number through the last word of `bytes` of dynamic shared memory. Prints what became of
/// it.
[[noreturn]] void launchWith(const char* processor, uint32_t bytes) {
  Target target = cantFail(Target::parse(processor));
  bool isCuda = target.backend == Backend::NVPTX;
  llvm::Triple triple = tripleOf(target.backend);
  std::string ir = llvm::formatv(R"(target datalayout = "{0}" target triple = "{1}"
    @dynamic = external addrspace(3) global [0 x i32], align 4
    define {2} void @k(ptr addrspace(1) %out) "amdgpu-no-hostcall-ptr" {{
      %slot = getelementptr i8, ptr addrspace(3) @dynamic, i32 {3}
      store volatile i32 7, ptr addrspace(3) %slot
      %back = load volatile i32, ptr addrspace(3) %slot
      store i32 %back, ptr addrspace(1) %out
      ret void
    })",
                                 triple.computeDataLayout(), triple.str(),
                                 isCuda ? "ptx_kernel" : "amdgpu_kernel", bytes - 4);
  Code code = cantFail(Compiler().compile(ir, {target})).code;
  try {
    std::unique_ptr<gpu::Driver> driver =
        openDriver(isCuda ? ExecutorKind::Cuda : ExecutorKind::Hip);
    driver->select(0);
    Dispatch dispatch{.kernel = "k", .args = {{Passing::Buffer, Bytes(4)}}, .sharedBytes = bytes};
    gpu::Kernel kernel = driver->load({code.bytes, {dispatch}}, gpu::Jit::Default).at(0);
    Execution execution = gpu::Arena(*driver).run(gpu::Arena::Launch{kernel, dispatch}).at(0);
    llvm::errs() << "got " << llvm::support::endian::read32le(execution.buffers.at(0).data());
  } catch (const gpu::DriverError& error) {
    llvm::errs() << (error.culprit == gpu::Culprit::Resources ? "too much: " : "") << error.what();
  }
  _Exit(0);
}

TEST(Drivers, PassDynamicSharedMemoryAsFarAsTheCardHasIt) {
  // This style starts the program afresh, so the loader sees the path.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  setenv("LD_LIBRARY_PATH", LANEDIFF_BINARY_DIR "/tests/stand-ins", /*overwrite=*/1);
  setenv("STAND_IN", R"({"cuda": {"processors": ["sm_90"]}, "hip": {"processors": ["gfx942"]}})",
         /*overwrite=*/1);
  unsetenv("CUDA_VISIBLE_DEVICES");
  unsetenv("ROCR_VISIBLE_DEVICES");
  testing::ExitedWithCode ends(0);
  EXPECT_EXIT(launchWith("sm_90", 64), ends, "got 7");
  EXPECT_EXIT(launchWith("sm_90", 100 << 10), ends, "got 7");
  EXPECT_EXIT(launchWith("sm_90", 228 << 10), ends, "too much: cuFuncSetAttribute");
  EXPECT_EXIT(launchWith("gfx942", 64 << 10), ends, "got 7");
  EXPECT_EXIT(launchWith("gfx942", 65 << 10), ends, "too much: hipModuleLaunchKernel");
}

} // namespace
} // namespace lanediff::test
