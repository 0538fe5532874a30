// The shared words as JSON, for stored files and for messages to workers.
#pragma once

#include "core/campaign_state.h"
#include "core/configuration.h"
#include "core/result.h"
#include "core/upstream.h"

#include <nlohmann/json.hpp>

/// Durations are numbers of seconds.
template <> struct nlohmann::adl_serializer<std::chrono::duration<double>> {
  static void to_json(json& value, std::chrono::duration<double> time) { value = time.count(); }
  static void from_json(const json& value, std::chrono::duration<double>& time) {
    time = std::chrono::duration<double>(value.get<double>());
  }
};

namespace lanediff {

/// The last enumerator of each enum that is written by name.
constexpr Verdict lastOf(Verdict) { return allVerdicts.back(); }
constexpr ExecutorKind lastOf(ExecutorKind) { return ExecutorKind::Hip; }
constexpr Blame lastOf(Blame) { return Blame::Undecided; }
constexpr Backend lastOf(Backend) { return allBackends.back(); }
constexpr Agreement lastOf(Agreement) { return Agreement::Unknown; }
constexpr CampaignState lastOf(CampaignState) { return CampaignState::Died; }
constexpr Upstream::Status lastOf(Upstream::Status) { return Upstream::Status::NotFound; }

/// Reading throws a std::exception on a name that is not known.
void to_json(nlohmann::json& json, const Target& target);
void from_json(const nlohmann::json& json, Target& target);
void to_json(nlohmann::json& json, const Configuration& configuration);
void from_json(const nlohmann::json& json, Configuration& configuration);
void to_json(nlohmann::json& json, const Upstream& upstream);
void from_json(const nlohmann::json& json, Upstream& upstream);
void to_json(nlohmann::json& json, const CorpusBug& bug);
void from_json(const nlohmann::json& json, CorpusBug& bug);
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Costs, generate, reference, compile, execute, triage)

enum class Layout { OneLine, Indented };

/// Ends in a newline. Bytes that are not UTF-8, as a file name may hold, are replaced.
std::string printJson(const nlohmann::json& json, Layout layout);

} // namespace lanediff

template <class Enum>
  requires requires(Enum value) { lanediff::lastOf(value); }
struct nlohmann::adl_serializer<Enum> {
  static void to_json(json& name, Enum value) { name = nameOf(value).str(); }
  static void from_json(const json& name, Enum& value) {
    for (value = Enum{}; nameOf(value) != name.get<std::string>(); value = Enum(int(value) + 1))
      if (value == lastOf(value)) throw std::invalid_argument("unknown name " + name.dump());
  }
};

/// What is absent is null.
template <class T> struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& value, const std::optional<T>& maybe) {
    value = maybe ? json(*maybe) : json();
  }
  static void from_json(const json& value, std::optional<T>& maybe) {
    maybe = value.is_null() ? std::nullopt : std::optional(value.get<T>());
  }
};
