#include "executors/gpu/batch.h"

#include "formats/result_json.h"

using Json = nlohmann::json;

namespace lanediff::gpu {
namespace {

Json sizesOf(Dim3 size) { return {size.x, size.y, size.z}; }
Dim3 sizesIn(const Json& size) { return {size[0], size[1], size[2]}; }

Json messageOf(const Dispatch& dispatch) {
  Json args = Json::array();
  for (const Parameter& arg : dispatch.args) args.push_back({arg.passing, Json::binary(arg.bytes)});
  return {{"kernel", dispatch.kernel},
          {"grid", sizesOf(dispatch.grid)},
          {"block", sizesOf(dispatch.block)},
          {"cluster", dispatch.cluster ? sizesOf(*dispatch.cluster) : Json()},
          {"shared", dispatch.sharedBytes},
          {"args", std::move(args)}};
}

Dispatch dispatchIn(const Json& message) {
  Dispatch dispatch{.kernel = message["kernel"],
                    .grid = sizesIn(message["grid"]),
                    .block = sizesIn(message["block"]),
                    .sharedBytes = message["shared"]};
  if (!message["cluster"].is_null()) dispatch.cluster = sizesIn(message["cluster"]);
  for (const Json& arg : message["args"]) dispatch.args.push_back({arg[0], arg[1].get_binary()});
  return dispatch;
}

} // namespace

Json toMessage(const Batch& batch) {
  Json modules = Json::array();
  for (const Module& module : batch.modules) {
    Json launches = Json::array();
    for (const Dispatch& dispatch : module.launches) launches.push_back(messageOf(dispatch));
    modules.push_back({{"image", module.image}, {"launches", std::move(launches)}});
  }
  return {{"modules", std::move(modules)}, {"stressed", batch.isStressed},
          {"stack", batch.stackBytes},     {"jit", batch.jit},
          {"load", batch.loadLimit},       {"launch", batch.launchLimit}};
}

Batch batchIn(const Json& message) {
  Batch batch{{},
              message["stressed"],
              message["stack"],
              message["jit"],
              message["load"],
              message["launch"]};
  for (const Json& entry : message["modules"]) {
    Module& module = batch.modules.emplace_back(Module{entry["image"]});
    for (const Json& launch : entry["launches"]) module.launches.push_back(dispatchIn(launch));
  }
  return batch;
}

Json toMessage(const BatchResult& result) {
  if (const auto* failure = std::get_if<Failure>(&result)) return {{"failure", toJson(*failure)}};
  Json executions = Json::array();
  for (const Execution& execution : std::get<std::vector<Execution>>(result)) {
    Json buffers = Json::array();
    for (const Bytes& bytes : execution.buffers) buffers.push_back(Json::binary(bytes));
    executions.push_back({{"failure", toJson(execution.failure)}, {"buffers", std::move(buffers)}});
  }
  return {{"executions", std::move(executions)}};
}

BatchResult resultIn(const Json& message) {
  if (message.contains("failure")) return *failureFrom(message["failure"]);
  std::vector<Execution> executions;
  for (const Json& entry : message["executions"]) {
    Execution& execution = executions.emplace_back(Execution{failureFrom(entry["failure"])});
    for (const Json& bytes : entry["buffers"]) execution.buffers.push_back(bytes.get_binary());
  }
  return executions;
}

} // namespace lanediff::gpu
