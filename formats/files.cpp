#include "formats/files.h"

#include "core/limits.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff {

Expected<std::string> readFile(StringRef path) {
  Expected<sys::fs::file_t> file = sys::fs::openNativeFileForRead(path);
  if (!file) return createFileError(path, file.takeError());
  scope_exit close([&] { std::ignore = sys::fs::closeFile(*file); });

  std::string contents;
  std::array<char, 1 << 16> chunk;
  while (contents.size() <= limits::fileBytes) {
    Expected<size_t> count = sys::fs::readNativeFile(*file, chunk);
    if (!count) return createFileError(path, count.takeError());
    if (*count == 0) return contents;
    contents.append(chunk.data(), *count);
  }
  return createStringError(formatv("{0}: the file is past the limit of {1} MiB", path,
                                   limits::fileBytes / limits::mebibyte));
}

Error writeFile(const Twine& path, StringRef contents) {
  std::string target = path.str();
  if (StringRef folder = sys::path::parent_path(target); !folder.empty())
    if (std::error_code error = sys::fs::create_directories(folder))
      return createFileError(folder, error);

  std::string partial = target + ".partial";
  std::error_code error;
  raw_fd_ostream out(partial, error);
  if (error) return createFileError(target, error);
  out << contents;
  out.close();
  error = out.has_error() ? out.error() : sys::fs::rename(partial, target);
  out.clear_error();
  if (!error) return Error::success();
  std::ignore = sys::fs::remove(partial);
  return createFileError(target, error);
}

std::set<std::string> namesIn(const Twine& folder) {
  std::set<std::string> names;
  std::error_code error;
  for (sys::fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    names.insert(sys::path::filename(entry->path()).str());
  return names;
}

Expected<std::set<std::string>> filesUnder(const std::string& path, StringRef ending) {
  if (sys::fs::is_regular_file(path)) return std::set{path};
  std::set<std::string> files;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error))
    if (StringRef(entry->path()).ends_with(ending)) files.insert(entry->path());
  if (error) return createFileError(path, error);
  return files;
}

Expected<StringRef> asText(StringRef contents, StringRef path) {
  if (hasUTF16ByteOrderMark({contents.data(), contents.size()}))
    return errorAt(path, 1, "the file is UTF-16; save it as UTF-8");
  contents.consume_front("\xef\xbb\xbf");
  return contents;
}

Error errorAt(StringRef path, unsigned line, const Twine& message) {
  return createStringError(path + ":" + Twine(line) + ": " + message);
}

} // namespace lanediff
