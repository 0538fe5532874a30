#include "executors/gpu/device_worker.h"

#include "executors/gpu/arena.h"
#include "formats/result_json.h"
#include "process/message.h"
#include "reports/text/failure.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

using Cause = process::Death::Cause;

/// Each is a request of its own, so that a death or a deadline tells which of them it was.
enum class Step { Start, Load, Launch };

Json launchRequest(const Dispatch& dispatch) {
  Json args = Json::array();
  for (const Parameter& arg : dispatch.args) args.push_back({arg.passing, Json::binary(arg.bytes)});
  auto sizes = [](Dim3 size) { return Json{size.x, size.y, size.z}; };
  return {{"step", Step::Launch},
          {"grid", sizes(dispatch.grid)},
          {"block", sizes(dispatch.block)},
          {"shared", dispatch.sharedBytes},
          {"args", args}};
}

Dispatch dispatchIn(const Json& request) {
  auto sizes = [](const Json& size) { return Dim3{size[0], size[1], size[2]}; };
  Dispatch dispatch{.grid = sizes(request["grid"]),
                    .block = sizes(request["block"]),
                    .sharedBytes = request["shared"]};
  for (const Json& arg : request["args"]) dispatch.args.push_back({arg[0], arg[1].get_binary()});
  return dispatch;
}

/// The worker's side.
class Server {
public:
  Server(gpu::Device device, gpu::DriverOpener open) : device(std::move(device)), open(open) {}

  Json serve(const Json& request) {
    try {
      return perform(request);
    } catch (const gpu::DriverError& error) {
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
    if (step == Step::Load) driver->load(request["code"], request["kernel"], request["jit"]);
    if (step != Step::Launch) return Json::object();

    Execution execution = arena->run(dispatchIn(request));
    if (execution.failure) return {{"failure", toJson(execution.failure)}};
    Json buffers = Json::array();
    for (Bytes& bytes : execution.buffers) buffers.push_back(Json::binary(std::move(bytes)));
    return {{"buffers", buffers}};
  }

  gpu::Device device;
  gpu::DriverOpener open;
  std::unique_ptr<gpu::Driver> driver;
  std::optional<gpu::Arena> arena;
};

/// Absent if it is no fault of the code's.
std::optional<Failure> failureFor(gpu::Culprit culprit, Step step, const std::string& message) {
  switch (culprit) {
  case gpu::Culprit::Kernel:
    if (step == Step::Launch) return Fault{Fault::Rule::DriverError, message};
    [[fallthrough]]; // Nothing has run yet, so this is how the driver's compiler gave up.
  case gpu::Culprit::Code: return RejectedCode{Tool::Driver, message};
  case gpu::Culprit::Resources: return Unsupported{Unsupported::Reason::Gpu, message};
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

DeviceWorker::DeviceWorker(gpu::Device device, gpu::DriverOpener open, Canary canary,
                           process::Seconds timeLimit)
    : device(std::move(device)), canary(std::move(canary)), timeLimit(timeLimit),
      worker(
          [server = std::make_shared<Server>(this->device, open)](StringRef request) {
            return process::encode(server->serve(process::decode(request)));
          },
          {}) {}

Error DeviceWorker::broken(const Twine& cause) {
  worker.stop();
  isTrusted = false;
  return createStringError(formatv("{0} device {1}, {2}, cannot be used: {3}",
                                   nameOf(device.driver), device.ordinal, device.name,
                                   cause.str()));
}

Expected<Execution> DeviceWorker::attempt(const Code& code, const Dispatch& dispatch,
                                          gpu::Jit jit) {
  std::vector<Json> requests{
      {{"step", Step::Load}, {"code", code.bytes}, {"kernel", dispatch.kernel}, {"jit", jit}},
      launchRequest(dispatch)};
  if (!worker.isRunning()) requests.insert(requests.begin(), Json{{"step", Step::Start}});

  Execution run;
  for (const Json& request : requests) {
    Step step = request["step"];
    worker.send(process::encode(request));
    process::Reply reply = worker.receive(step == Step::Start ? gpu::driverStartLimit : timeLimit);
    cpuTime += reply.cpuTime;
    if (const auto* death = std::get_if<process::Death>(&reply.outcome)) {
      if (step == Step::Start)
        return broken("the driver died while starting: " + death->describeWithLog());
      return Execution{failureAfter(*death, step, timeLimit)};
    }
    Json answer = process::decode(std::get<std::string>(reply.outcome));
    if (answer.contains("culprit")) {
      std::string detail = answer["detail"];
      std::optional<Failure> failure = failureFor(answer["culprit"], step, detail);
      if (!failure || step == Step::Start) return broken(detail);
      return Execution{failure};
    }
    if (answer.contains("failure")) return Execution{failureFrom(answer["failure"])};
    if (step == Step::Launch)
      for (const Json& bytes : answer["buffers"]) run.buffers.push_back(bytes.get_binary());
  }
  return run;
}

Error DeviceWorker::checkHealth() {
  Expected<Execution> run = attempt(canary.code, canary.dispatch, gpu::Jit::Default);
  if (!run) return run.takeError();
  if (run->failure)
    return broken("a known-good kernel failed: " + reports::describe(*run->failure));
  if (run->buffers != canary.result) return broken("a known-good kernel gave a wrong result");
  isTrusted = true;
  return Error::success();
}

Expected<Execution> DeviceWorker::run(const Code& code, const Dispatch& dispatch, gpu::Jit jit) {
  if (!isTrusted)
    if (Error error = checkHealth()) return error;
  Expected<Execution> run = attempt(code, dispatch, jit);
  if (!run || !run->failure) return run;
  // Many errors last until the process ends.
  worker.stop();
  if (Error error = checkHealth()) return error;
  return run;
}

} // namespace lanediff
