// The launch as text: a JSON object, alone in a file or spread over a case's comment lines.
#pragma once

#include "core/launch.h"
#include "formats/located_json.h"

namespace lanediff {

inline constexpr unsigned launchFormat = 1;

/// The JSON in a case's `; LANEDIFF:` lines, each on the line where it stood.
std::optional<std::string> extractHeader(llvm::StringRef caseText);

llvm::Expected<Launch> parseLaunch(const LocatedJson& json);

/// Points an error from `bind` at the part of the launch that it is about.
llvm::Error locate(llvm::Error bindError, const LocatedJson& json);

/// The `; LANEDIFF:` lines.
std::string printHeader(const Launch& launch);

/// An element as a header shows it: a small integer, or else a hex string.
nlohmann::json elementToJson(ElementType type, uint64_t bits);

} // namespace lanediff
