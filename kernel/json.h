// The shared words as JSON, for stored files and for messages to workers.
#pragma once

#include "kernel/configuration.h"
#include "kernel/judgement.h"

#include <nlohmann/json.hpp>

/// Durations are numbers of seconds.
template <> struct nlohmann::adl_serializer<std::chrono::duration<double>> {
  static void to_json(json& value, std::chrono::duration<double> time) { value = time.count(); }
  static void from_json(const json& value, std::chrono::duration<double>& time) {
    time = std::chrono::duration<double>(value.get<double>());
  }
};

namespace lanediff {

// Reading throws a std::exception on a name that is not known.
void to_json(nlohmann::json& json, Verdict verdict);
void from_json(const nlohmann::json& json, Verdict& verdict);
void to_json(nlohmann::json& json, const Target& target);
void from_json(const nlohmann::json& json, Target& target);
void to_json(nlohmann::json& json, ExecutorKind kind);
void from_json(const nlohmann::json& json, ExecutorKind& kind);
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Configuration, target, opt, passes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Costs, generate, reference, compile, execute, triage)

enum class Layout { OneLine, Indented };

/// Ends in a newline. Bytes that are not UTF-8, as a file name may hold, are replaced.
std::string printJson(const nlohmann::json& json, Layout layout);

} // namespace lanediff
