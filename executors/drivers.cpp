#include "executors/drivers.h"

#include "executors/cuda/driver.h"
#include "executors/hip/driver.h"
#include "kernel/json.h"
#include "process/message.h"
#include "process/worker.h"

namespace lanediff {
namespace gpu {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Device, driver, ordinal, name, processor, driverVersion)
} // namespace gpu
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DriverReport, driver, devices, problem, isBroken)

namespace {

DriverReport ask(ExecutorKind driver) {
  try {
    std::vector<gpu::Device> devices = openDriver(driver)->devices();
    return {driver, devices, devices.empty() ? "the driver shows no device" : ""};
  } catch (const gpu::DriverError& error) {
    return {driver, {}, error.what(), error.culprit != gpu::Culprit::Absence};
  }
}

} // namespace

DriverReport survey(Backend backend) {
  ExecutorKind driver = backend == Backend::NVPTX ? ExecutorKind::Cuda : ExecutorKind::Hip;
  process::Worker worker([=](llvm::StringRef) { return process::encode(ask(driver)); }, {});
  process::Reply reply = worker.call("", driverStartLimit);
  if (const auto* death = std::get_if<process::Death>(&reply.outcome))
    return {driver, {}, "the driver died while starting: " + death->describeWithLog(), true};
  return process::decode(std::get<std::string>(reply.outcome));
}

std::unique_ptr<gpu::Driver> openDriver(ExecutorKind driver) {
  return driver == ExecutorKind::Cuda ? cuda::openDriver() : hip::openDriver();
}

} // namespace lanediff
