// Failures and results as JSON, for messages between processes.
#pragma once

#include "formats/json.h"

/// The number of the alternative, and its value.
template <class... Kinds> struct nlohmann::adl_serializer<std::variant<Kinds...>> {
  static void to_json(json& pair, const std::variant<Kinds...>& value) {
    std::visit([&](const auto& kind) { pair = json::array({value.index(), kind}); }, value);
  }
  static void from_json(const json& pair, std::variant<Kinds...>& value) {
    size_t index = 0;
    ((pair.at(0) == index++ ? void(value = pair.at(1).get<Kinds>()) : void()), ...);
  }
};

namespace lanediff {

nlohmann::json toJson(const std::optional<Failure>& failure);
std::optional<Failure> failureFrom(const nlohmann::json& json);

void to_json(nlohmann::json& json, const Result& result);
void from_json(const nlohmann::json& json, Result& result);

} // namespace lanediff
