// JSON that users typed, so that a complaint about any part of it can name the line.
#pragma once

#include <llvm/ADT/Twine.h>
#include <llvm/Support/Error.h>
#include <nlohmann/json.hpp>

namespace lanediff {

class LocatedJson {
public:
  using Pointer = nlohmann::json::json_pointer;

  /// Refuses bad syntax, a repeated key, and nesting past `limits::headerDepth`.
  static llvm::Expected<LocatedJson> parse(std::string text, llvm::StringRef path);

  const nlohmann::json& root() const { return document; }
  llvm::Error errorAt(const Pointer& where, const llvm::Twine& message) const;

private:
  LocatedJson() = default;

  std::string text, path;
  nlohmann::json document;
};

} // namespace lanediff
