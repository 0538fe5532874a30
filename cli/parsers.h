// Parsers for the values of flags. Each stores into the variable that it is given.
#pragma once

#include "cli/command.h"
#include "core/configuration.h"

#include <llvm/Support/CodeGen.h>

#include <chrono>

namespace lanediff::cli {

template <class T> void addOnce(std::vector<T>& list, const T& item) {
  if (!llvm::is_contained(list, item)) list.push_back(item);
}

Parser text(std::string& into);
Parser texts(std::vector<std::string>& into);
/// In decimal, or in hex after 0x.
llvm::Expected<uint64_t> parseNumber(llvm::StringRef word, uint64_t least, uint64_t most);
/// "90", "90s", "10m", "1.5h" or "1h30m".
llvm::Expected<std::chrono::duration<double>> parseTime(llvm::StringRef word);

template <class T> Parser number(T& into, uint64_t least = 0, uint64_t most = UINT64_MAX) {
  return [&into, least, most](llvm::StringRef word) {
    return parseNumber(word, least, most).moveInto(into);
  };
}

template <class T> Parser timeSpan(T& into) {
  return [&into](llvm::StringRef word) { return parseTime(word).moveInto(into); };
}

/// A folder with llc and opt. The options stay.
Parser installation(Toolchain& into);

// Repeats are dropped.
Parser targets(std::vector<Target>& into);
Parser levels(std::vector<llvm::CodeGenOptLevel>& into);
/// Sorted, since their order does not matter.
Parser profiles(std::vector<std::string>& into);

} // namespace lanediff::cli
