// Findings, as a campaign stores them.
#pragma once

#include "core/finding.h"

#include <nlohmann/json_fwd.hpp>

namespace lanediff {

// Reading throws a std::exception on what it does not understand.
void to_json(nlohmann::json& json, const Signature& signature);
void from_json(const nlohmann::json& json, Signature& signature);
void to_json(nlohmann::json& json, const Identity& identity);
void from_json(const nlohmann::json& json, Identity& identity);
void to_json(nlohmann::json& json, const Finding& finding);
void from_json(const nlohmann::json& json, Finding& finding);
void to_json(nlohmann::json& json, const ReportData& data);
void from_json(const nlohmann::json& json, ReportData& data);

} // namespace lanediff
