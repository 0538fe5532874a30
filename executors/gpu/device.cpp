#include "executors/gpu/device.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::gpu {
namespace {

struct Generation {
  unsigned sm;
  int driverVersion;
};

/// LLVM writes the oldest PTX version that has the processor. This is the CUDA release that came
/// with that version (PTX ISA, "Release Notes").
constexpr Generation generations[] = {
    {50, 6000},  {52, 6050},   {53, 7000},   {60, 8000},   {61, 8000},   {62, 8000},   {70, 9000},
    {72, 9010},  {75, 10000},  {80, 11000},  {86, 11010},  {87, 11040},  {88, 13000},  {89, 11080},
    {90, 11080}, {100, 12070}, {101, 12070}, {103, 12090}, {110, 13000}, {120, 12080}, {121, 12090},
};

int driverNeededFor(const Target& target) {
  const auto* generation =
      find_if(generations, [&](const Generation& known) { return known.sm == target.sm(); });
  int needed = generation == std::end(generations) ? 0 : generation->driverVersion;
  if (target.processor.ends_with('a')) return std::max(needed, 12000);
  return target.processor.ends_with('f') ? std::max(needed, 12090) : needed;
}

} // namespace

bool Device::canRun(const Target& target) const {
  if (driver == ExecutorKind::Hip) return target.processor == processor;
  if (target.backend != Backend::NVPTX || driverVersion < driverNeededFor(target)) return false;
  // PTX runs on later cards too, unless it is specific to an architecture or a family.
  unsigned own = Target{Backend::NVPTX, processor}.sm();
  if (target.processor.ends_with('a')) return own == target.sm();
  return own >= target.sm() && (!target.processor.ends_with('f') || own / 10 == target.sm() / 10);
}

std::optional<Target> Device::bestTarget() const {
  if (driver == ExecutorKind::Hip) return expectedToOptional(Target::parse(processor));
  for (const Generation& generation : reverse(generations))
    if (Target target{Backend::NVPTX, "sm_" + std::to_string(generation.sm)}; canRun(target))
      return target;
  return std::nullopt;
}

std::optional<unsigned> Device::codeObjectVersion() const {
  // Version 6 came with ROCm 6.3.
  if (driver == ExecutorKind::Hip && driverVersion < 6030) return 5;
  return std::nullopt;
}

std::string Device::describe() const {
  return formatv("{0} ({1}, {2} {3})", name, processor, nameOf(driver),
                 printDriverVersion(driverVersion));
}

std::string printDriverVersion(int version) {
  return formatv("{0}.{1}", version / 1000, version % 1000 / 10);
}

} // namespace lanediff::gpu
