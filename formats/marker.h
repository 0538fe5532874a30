// The comment lines in a case that are meant for lanediff.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace lanediff {

/// The JSON on a line such as `; LANEDIFF-RECORD: {`, given the words of its marker. As people
/// type or paste it, the marker may be in any case, with any spaces, and lack its colon; it then
/// counts only if JSON follows, so that a remark on lanediff stays a remark.
std::optional<std::string> afterMarker(llvm::StringRef line, llvm::ArrayRef<llvm::StringRef> words);

} // namespace lanediff
