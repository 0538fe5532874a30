// JSON that lanediff wrote, and that anything may have happened to since.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <nlohmann/json.hpp>

namespace lanediff {

/// Any number in the result can be converted to any integer type. Throws a std::exception on bad
/// syntax, deep nesting, and a fraction that is negative or enormous.
nlohmann::json parseStoredJson(llvm::StringRef text);

} // namespace lanediff
