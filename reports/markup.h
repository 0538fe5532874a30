// Fills in the templates of HTML and XML pages.
#pragma once

#include <llvm/Support/JSON.h>

namespace lanediff::reports {

/// Any bytes as a string that HTML and XML can hold: valid UTF-8 with no control characters.
llvm::json::Value printable(const llvm::Twine& text);

struct Span {
  llvm::StringRef text;
  bool isCode = false;
};

/// Of a title or a summary. Code is what stands between two single backticks on one line.
std::vector<Span> spansOf(llvm::StringRef text);
/// The same, for the partial `{{> spans}}`.
llvm::json::Array spansFor(llvm::StringRef text);

// The files of these names beside this one.
std::string_view pageStyle();
std::string_view indexScript();
std::string_view findingScript();

/// By Mustache's rules, so every value is escaped. `{{> head}}` is the style that the pages share.
std::string render(llvm::StringRef page, llvm::json::Object values);

} // namespace lanediff::reports
