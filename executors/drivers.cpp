#include "executors/drivers.h"

#include "executors/cuda/driver.h"
#include "executors/hip/driver.h"
#include "formats/json.h"
#include "process/message.h"
#include "process/subprocess.h"

#include <filesystem>

namespace lanediff {
namespace gpu {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Device, driver, ordinal, name, processor, driverVersion,
                                   isHardware)
} // namespace gpu
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DriverReport, driver, devices, problem, isBroken)

namespace {

/// NVIDIA's, AMD's, or the one that WSL has for both.
bool hasDeviceNodeOpen() {
  std::error_code error;
  for (const auto& descriptor : std::filesystem::directory_iterator("/proc/self/fd", error)) {
    std::string path = std::filesystem::read_symlink(descriptor, error);
    if (path.starts_with("/dev/nvidia") || path == "/dev/kfd" || path == "/dev/dxg") return true;
  }
  return false;
}

DriverReport ask(ExecutorKind driver) {
  try {
    std::vector<gpu::Device> devices = openDriver(driver)->devices();
    for (gpu::Device& device : devices) device.isHardware = hasDeviceNodeOpen();
    return {driver, devices, devices.empty() ? "the driver shows no device" : ""};
  } catch (const gpu::DriverError& error) {
    return {driver, {}, error.what(), error.culprit != gpu::Culprit::Absence};
  }
}

} // namespace

DriverReport survey(Backend backend) {
  ExecutorKind driver = backend == Backend::NVPTX ? ExecutorKind::Cuda : ExecutorKind::Hip;
  process::Subprocess worker([=](llvm::StringRef) { return process::encode(ask(driver)); }, {});
  process::Reply reply = worker.call("", gpu::driverStartLimit);
  if (const auto* death = std::get_if<process::Death>(&reply.outcome))
    return {driver, {}, "the driver died while starting: " + death->describeWithLog(), true};
  return process::decode(std::get<std::string>(reply.outcome));
}

std::unique_ptr<gpu::Driver> openDriver(ExecutorKind driver) {
  return driver == ExecutorKind::Cuda ? cuda::openDriver() : hip::openDriver();
}

} // namespace lanediff
