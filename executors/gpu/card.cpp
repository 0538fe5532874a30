#include "executors/gpu/card.h"

#include "process/message.h"

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::gpu {
namespace {

/// It outlives the driver's worker, and so can tell every caller what became of that.
struct Supervisor {
  Device device;
  DriverOpener open;
  Card::CanaryMaker makeCanary;
  std::shared_ptr<DeviceWorker> worker;

  std::string operator()(StringRef request) {
    Expected<Json> answer = serve(process::decode(request));
    if (!answer) return process::encode({{"error", toString(answer.takeError())}});
    return process::encode(*answer);
  }

  /// A request without a batch is for a check of health.
  Expected<Json> serve(const Json& request) {
    if (!worker) {
      Expected<Canary> canary = makeCanary();
      if (!canary) return canary.takeError();
      worker = std::make_shared<DeviceWorker>(device, open, std::move(*canary));
    }
    if (request.is_null()) {
      if (Error error = worker->checkHealth()) return error;
      return Json::object();
    }
    Expected<BatchResult> result = worker->run(batchIn(request));
    if (!result) return result.takeError();
    return toMessage(*result);
  }
};

} // namespace

Card::Card(Device device, DriverOpener open, CanaryMaker makeCanary)
    : device(std::move(device)), supervisor(Supervisor{this->device, open, std::move(makeCanary)}) {
}

Expected<Json> Card::call(const Json& request) const {
  std::optional<std::string> reply = supervisor.call(process::encode(request));
  if (!reply) return device.unusable("its process has died");
  Json answer = process::decode(*reply);
  if (answer.contains("error")) return createStringError(answer["error"].get<std::string>());
  return answer;
}

Expected<BatchResult> Card::run(const Batch& batch) const {
  Expected<Json> answer = call(toMessage(batch));
  if (!answer) return answer.takeError();
  return resultIn(*answer);
}

Error Card::checkHealth() const { return call({}).takeError(); }

} // namespace lanediff::gpu
