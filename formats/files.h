// Whole files in and out, with errors that name the path.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/ADT/Twine.h>
#include <llvm/Support/Error.h>

#include <set>
#include <string>

namespace lanediff {

/// Refuses a file past `limits::fileBytes`. Pipes work too.
llvm::Expected<std::string> readFile(llvm::StringRef path);

/// The one way to write a file. A regular file appears by rename, whole or not at all, behind any
/// symbolic links and with the mode that it had. Missing folders are created. A stream is written
/// to.
llvm::Error writeFile(const llvm::Twine& path, llvm::StringRef contents);

/// Whether it is a device, a pipe or an open descriptor, where a second write adds to the first.
bool isStream(llvm::StringRef path);

/// Whether it is the file that this process has open under that descriptor.
bool isOpenAs(llvm::StringRef path, int descriptor);

/// Whether writing to one would replace the other. Neither has to exist.
bool isSameFile(llvm::StringRef one, llvm::StringRef other);

/// Whether the path lies in that folder, or in one below it.
bool isInside(llvm::StringRef path, llvm::StringRef folder);

/// The names in a folder, but for what an interrupted `writeFile` left. None if it cannot be read.
std::set<std::string> namesIn(const llvm::Twine& folder);

/// The files with that ending in a folder and those below it, in order, or the file itself.
llvm::Expected<std::set<std::string>> filesUnder(const std::string& path, llvm::StringRef ending);

/// `contents` without a UTF-8 byte order mark. UTF-16 is an error that says so.
llvm::Expected<llvm::StringRef> asText(llvm::StringRef contents, llvm::StringRef path);

/// "path:line: message".
llvm::Error errorAt(llvm::StringRef path, unsigned line, const llvm::Twine& message);

} // namespace lanediff
