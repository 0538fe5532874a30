// A campaign's summary.json, and what its other JSON files share with it.
#pragma once

#include "core/summary.h"
#include "formats/finding_json.h"

namespace lanediff {

inline constexpr unsigned campaignFormat = 1;

nlohmann::json toJson(const Settings& settings);
nlohmann::json toJson(const Summary& summary);
llvm::Expected<Summary> parseSummary(llvm::StringRef text);

/// Gives a stored object to `read`, after checking its format. Whatever that throws is an error.
llvm::Error parseStored(llvm::StringRef text, llvm::function_ref<void(const nlohmann::json&)> read);

llvm::Error readStored(const std::string& path,
                       llvm::function_ref<void(const nlohmann::json&)> read);

/// The object, with the format's number added.
std::string printStored(nlohmann::json object);

} // namespace lanediff
