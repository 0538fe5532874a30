#include "formats/json.h"

#include <stdexcept>

namespace lanediff {

void to_json(nlohmann::json& json, const Target& target) { json = target.name(); }

void from_json(const nlohmann::json& json, Target& target) {
  if (llvm::Error error = Target::parse(json.get<std::string>()).moveInto(target))
    throw std::invalid_argument(toString(std::move(error)));
}

void to_json(nlohmann::json& json, const Configuration& configuration) {
  const Toolchain& compiler = configuration.compiler;
  json = {{"target", configuration.target},
          {"opt", configuration.opt},
          {"passes", configuration.passes},
          {"llvm", compiler.version}};
  if (!compiler.isLinked()) json["bindir"] = compiler.bindir;
  if (!compiler.options.empty()) json["mllvm"] = compiler.options;
}

void from_json(const nlohmann::json& json, Configuration& configuration) {
  configuration = {json.at("target"),
                   json.at("opt"),
                   json.at("passes"),
                   {json.value("bindir", ""), json.value("llvm", ""),
                    json.value("mllvm", std::vector<std::string>())}};
}

void to_json(nlohmann::json& json, const Upstream& upstream) {
  json = {{"status", upstream.status}};
  if (!upstream.url.empty()) json["url"] = upstream.url;
}

void from_json(const nlohmann::json& json, Upstream& upstream) {
  upstream = {json.at("status"), json.value("url", "")};
  if (upstream.status == Upstream::Status::NotFound ? !upstream.url.empty()
                                                    : !isWebAddress(upstream.url))
    throw std::invalid_argument("an https \"url\" goes with each status but \"not-found\"");
}

void to_json(nlohmann::json& json, const CorpusBug& bug) {
  json = {{"name", bug.name}, {"note", bug.note}, {"upstream", bug.upstream}};
}

void from_json(const nlohmann::json& json, CorpusBug& bug) {
  bug = {json.at("name"), json.at("note"), json.at("upstream").get<std::optional<Upstream>>()};
}

std::string printJson(const nlohmann::json& json, Layout layout) {
  return json.dump(layout == Layout::OneLine ? -1 : 2, ' ', /*ensure_ascii=*/false,
                   nlohmann::json::error_handler_t::replace) +
         '\n';
}

} // namespace lanediff
