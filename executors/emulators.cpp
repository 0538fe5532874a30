#include "executors/emulators.h"

#include "executors/amdgpu/emulator.h"
#include "executors/ptx/emulator.h"

namespace lanediff {

Execution emulate(const Code& code, const Dispatch& dispatch, const RunOptions& options) {
  return code.backend == Backend::NVPTX ? ptx::emulate(code.bytes, dispatch, options)
                                        : amdgpu::emulate(code.bytes, dispatch, options);
}

Signatures signaturesIn(const Code& code) {
  return code.backend == Backend::NVPTX ? ptx::signatures(code.bytes)
                                        : amdgpu::signatures(code.bytes);
}

} // namespace lanediff
