#include "executors/gpu/device_worker.h"

#include "executors/gpu/arena.h"
#include "process/message.h"
#include "reports/text/failure.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::gpu {
namespace {

using Cause = process::Death::Cause;

/// Each is a request of its own, so that a death or a deadline tells which of them it was.
enum class Step { Start, Load, Launch };

/// The worker's side.
class Server {
public:
  Server(Device device, DriverOpener open) : device(std::move(device)), open(open) {}

  Json serve(const Json& request) {
    try {
      return perform(request);
    } catch (const DriverError& error) {
      return {{"culprit", error.culprit}, {"detail", error.what()}};
    }
  }

private:
  Json perform(const Json& request) {
    Step step = request["step"];
    if (!driver) {
      driver = open(device.driver);
      driver->select(device.ordinal);
      arena.emplace(*driver);
    }
    if (step == Step::Load) load(batchIn(request["batch"]));
    if (step != Step::Launch) return Json::object();
    driver->reserveStack(batch.stackBytes);
    return toMessage(batch.isStressed ? arena->run(ArrayRef(launches).drop_back(), &launches.back())
                                      : arena->run(launches));
  }

  void load(Batch next) {
    driver->unloadAll();
    launches.clear();
    batch = std::move(next);
    for (const Module& module : batch.modules)
      for (auto [kernel, dispatch] : zip(driver->load(module, batch.jit), module.launches))
        launches.push_back({kernel, dispatch});
  }

  Device device;
  DriverOpener open;
  std::unique_ptr<Driver> driver;
  std::optional<Arena> arena;
  /// HIP is not told the size of an image, and may go on reading it while it is loaded.
  Batch batch;
  std::vector<Arena::Launch> launches;
};

/// Absent if it is no fault of the code's.
std::optional<Failure> failureFor(Culprit culprit, Step step, const std::string& message) {
  switch (culprit) {
  case Culprit::Kernel:
    if (step == Step::Launch) return Fault{Fault::Rule::DriverError, message};
    [[fallthrough]]; // Nothing has run yet, so this is how the driver's compiler gave up.
  case Culprit::Code: return RejectedCode{Tool::Driver, message};
  case Culprit::Resources: return Unsupported{Unsupported::Reason::Gpu, message};
  default: return std::nullopt;
  }
}

Failure failureAfter(const process::Death& death, Step step, process::Seconds timeLimit) {
  if (death.cause == Cause::Killed)
    return Unsupported{Unsupported::Reason::Killed, "the GPU's worker"};
  if (death.cause == Cause::Deadline)
    return step == Step::Load ? Failure(CompilerHang{Tool::Driver, timeLimit}) : Hang{timeLimit};
  if (step == Step::Launch)
    return Fault{Fault::Rule::DriverError,
                 "the driver died while the kernel ran: " + death.describeWithLog()};
  return CompilerDeath{.tool = Tool::Driver,
                       .message = StringRef(death.log).ltrim().split('\n').first.str(),
                       .termination = death.termination(),
                       .log = death.log};
}

} // namespace

DeviceWorker::DeviceWorker(Device device, DriverOpener open, Canary canary)
    : device(std::move(device)), canary(std::move(canary)),
      worker(
          [server = std::make_shared<Server>(this->device, open)](StringRef request) {
            return process::encode(server->serve(process::decode(request)));
          },
          {}) {}

Error DeviceWorker::broken(const Twine& cause) {
  worker.stop();
  return device.unusable(cause);
}

Expected<BatchResult> DeviceWorker::attempt(const Batch& batch) {
  for (Step step = worker.isRunning() ? Step::Load : Step::Start;; step = Step(int(step) + 1)) {
    Json request{{"step", step}};
    if (step == Step::Load) request["batch"] = toMessage(batch);
    process::Seconds limit = step == Step::Start  ? driverStartLimit
                             : step == Step::Load ? batch.loadLimit
                                                  : batch.launchLimit;
    worker.send(process::encode(request));
    process::Reply reply = worker.receive(limit);
    if (const auto* death = std::get_if<process::Death>(&reply.outcome)) {
      if (step == Step::Start)
        return broken("the driver died while starting: " + death->describeWithLog());
      return failureAfter(*death, step, limit);
    }
    Json answer = process::decode(std::get<std::string>(reply.outcome));
    if (answer.contains("culprit")) {
      std::string detail = answer["detail"];
      std::optional<Failure> failure = failureFor(answer["culprit"], step, detail);
      if (!failure || step == Step::Start) return broken(detail);
      // A kernel's fault lasts until the process ends.
      if (answer["culprit"] == Culprit::Kernel) worker.stop();
      return *failure;
    }
    if (step == Step::Launch) return resultIn(answer);
  }
}

Error DeviceWorker::checkHealth() {
  Expected<BatchResult> result = attempt(canary.batch);
  if (!result) return result.takeError();
  const auto* runs = std::get_if<std::vector<Execution>>(&*result);
  if (std::optional<Failure> failure = runs ? runs->front().failure : std::get<Failure>(*result))
    return broken("a known-good kernel failed: " + reports::describe(*failure));
  if (runs->front().buffers != canary.result)
    return broken("a known-good kernel gave a wrong result");
  return Error::success();
}

Expected<BatchResult> DeviceWorker::run(Batch batch) {
  if (batch.isStressed) batch.modules.push_back(canary.stress);
  if (!worker.isRunning())
    if (Error error = checkHealth()) return error;
  Expected<BatchResult> result = attempt(batch);
  if (result && std::holds_alternative<Failure>(*result))
    if (Error error = checkHealth()) return error;
  return result;
}

} // namespace lanediff::gpu
