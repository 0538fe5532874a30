#include "executors/decoding.h"

#include "executors/amdgpu/decoding.h"
#include "executors/ptx/decoding.h"
#include "formats/code_file.h"

namespace lanediff {

decoded::Functions decode(const Code& code) {
  if (code.backend == Backend::NVPTX) return ptx::decode(code.bytes);
  llvm::Expected<Target> target = targetOf(code);
  if (!target) return RejectedCode{Tool::Emulator, toString(target.takeError())};
  return amdgpu::decode(code.bytes, *target);
}

} // namespace lanediff
