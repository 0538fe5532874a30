// Typed requests and replies for workers: any type that converts to and from JSON.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <nlohmann/json.hpp>

namespace lanediff::process {

/// Strings may hold any bytes.
std::string encode(const nlohmann::json& message);
nlohmann::json decode(llvm::StringRef bytes);

} // namespace lanediff::process
