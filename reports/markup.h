// Fills in the templates of HTML and XML pages.
#pragma once

#include <llvm/Support/JSON.h>

namespace lanediff::reports {

/// Any bytes as a string that HTML and XML can hold: valid UTF-8 with no control characters.
llvm::json::Value printable(const llvm::Twine& text);

/// By Mustache's rules, so every value is escaped. `{{> head}}` is the style that the pages share.
std::string render(llvm::StringRef page, llvm::json::Object values);

} // namespace lanediff::reports
