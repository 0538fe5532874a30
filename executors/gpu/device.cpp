#include "executors/gpu/device.h"

#include "core/ptx_version.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::gpu {

bool Device::canRun(const Target& target) const {
  if (driver == ExecutorKind::Hip) return target.processor == processor;
  if (target.backend != Backend::NVPTX || newestPtx() < oldestPtxFor(target)) return false;
  // PTX runs on later cards too, unless it is specific to an architecture or a family.
  unsigned own = Target{Backend::NVPTX, processor}.sm();
  if (target.processor.ends_with('a')) return own == target.sm();
  return own >= target.sm() && (!target.processor.ends_with('f') || own / 10 == target.sm() / 10);
}

std::optional<Target> Device::bestTarget() const {
  if (driver == ExecutorKind::Hip) return expectedToOptional(Target::parse(processor));
  for (unsigned sm = Target{Backend::NVPTX, processor}.sm(); sm > 0; --sm)
    if (std::optional<Target> target =
            expectedToOptional(Target::parse("sm_" + std::to_string(sm)));
        target && canRun(*target))
      return target;
  return std::nullopt;
}

std::optional<unsigned> Device::newestPtx() const {
  if (driver == ExecutorKind::Cuda) return newestPtxOf(driverVersion);
  return std::nullopt;
}

std::optional<unsigned> Device::codeObjectVersion() const {
  // Version 6 came with ROCm 6.3. Older ones lay the hidden arguments out differently.
  if (driver == ExecutorKind::Hip && driverVersion < 6030) return 5;
  return std::nullopt;
}

std::string Device::describe() const {
  return formatv("{0} ({1}, {2} {3}.{4})", name, processor, nameOf(driver), driverVersion / 1000,
                 driverVersion % 1000 / 10);
}

Error Device::unusable(const Twine& cause) const {
  return createStringError(formatv("{0} device {1}, {2}, cannot be used: {3}", nameOf(driver),
                                   ordinal, name, cause.str()));
}

} // namespace lanediff::gpu
