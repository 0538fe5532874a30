// The decoded reads and writes of compiled kernels.
#include "tests/executors/generated.h"
#include "tests/executors/ptx/audit.h"

namespace lanediff::ptx {
namespace {

TEST(Decoding, GeneratedKernelsTouchOnlyWhatIsListed) {
  test::forEachGenerated("sm_90", 200, [](llvm::StringRef code, const Dispatch& dispatch) {
    emulateAudited(code, dispatch, {.maxSteps = 20'000});
  });
}

} // namespace
} // namespace lanediff::ptx
