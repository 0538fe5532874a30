#include "formats/files.h"

#include "core/limits.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

#include <filesystem>
#include <unistd.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr StringLiteral partialPrefix = ".lanediff-partial-";

/// Where the links lead, even if nothing is there yet. Those to open descriptors, which are all
/// in /proc, are not followed.
std::filesystem::path destinationOf(StringRef path) {
  namespace fs = std::filesystem;
  constexpr unsigned mostLinks = 40;
  std::error_code error;
  fs::path end = fs::absolute(path.str(), error);
  for (unsigned links = 0; links < mostLinks; ++links) {
    if (fs::path folder = fs::weakly_canonical(end.parent_path(), error); !error)
      end = folder / end.filename();
    if (end.native().starts_with("/proc/") || !fs::is_symlink(end, error)) break;
    end = end.parent_path() / fs::read_symlink(end, error);
  }
  return end;
}

std::error_code writeAndClose(int descriptor, StringRef contents) {
  raw_fd_ostream out(descriptor, /*shouldClose=*/true);
  out << contents;
  out.close();
  std::error_code error = out.error();
  out.clear_error();
  return error;
}

std::error_code writeStream(const std::string& path, StringRef contents) {
  // Opened anew, a file that the shell has redirected to would get a position of its own.
  outs().flush();
  for (int own : {STDOUT_FILENO, STDERR_FILENO})
    if (isOpenAs(path, own)) return writeAndClose(dup(own), contents);
  int descriptor = -1;
  std::error_code error =
      sys::fs::openFileForWrite(path, descriptor, sys::fs::CD_OpenExisting, sys::fs::OF_Append);
  return error ? error : writeAndClose(descriptor, contents);
}

std::error_code replaceFile(const std::filesystem::path& path, StringRef contents) {
  sys::fs::file_status old;
  std::error_code error = sys::fs::status(path.native(), old);
  bool exists = !error;
  if (exists) error = sys::fs::access(path.native(), sys::fs::AccessMode::Write);
  if (error == std::errc::no_such_file_or_directory)
    error = sys::fs::create_directories(path.parent_path().native(), true, sys::fs::all_all);
  if (error) return error;

  std::string partial = path.parent_path() / formatv("{0}{1}", partialPrefix, getpid()).str();
  partial += "-" + utohexstr(sys::Process::GetRandomNumber());
  int descriptor = -1;
  error = sys::fs::openFileForWrite(partial, descriptor, sys::fs::CD_CreateNew);
  if (error) return error;
  if (exists) {
    std::ignore = sys::fs::changeFileOwnership(descriptor, old.getUser(), old.getGroup());
    std::ignore = sys::fs::setPermissions(descriptor, old.permissions());
  }
  error = writeAndClose(descriptor, contents);
  if (!error) error = sys::fs::rename(partial, path.native());
  if (error) std::ignore = sys::fs::remove(partial);
  return error;
}

} // namespace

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
  std::string name = path.str();
  if (std::error_code error =
          isStream(name) ? writeStream(name, contents) : replaceFile(destinationOf(name), contents))
    return createFileError(name, error);
  return Error::success();
}

bool isStream(StringRef path) {
  sys::fs::file_status status;
  return !sys::fs::status(path, status) &&
         (sys::fs::is_other(status) || destinationOf(path).native().starts_with("/proc/"));
}

bool isOpenAs(StringRef path, int descriptor) {
  sys::fs::file_status named, open;
  return !sys::fs::status(path, named) && !sys::fs::status(descriptor, open) &&
         sys::fs::equivalent(named, open);
}

bool isSameFile(StringRef one, StringRef other) {
  if (isStream(one) && isStream(other)) return false;
  return sys::fs::equivalent(one, other) || destinationOf(one) == destinationOf(other);
}

bool isInside(StringRef path, StringRef folder) {
  return destinationOf(path).native().starts_with(
      destinationOf(folder.str() + "/.").parent_path().native() + "/");
}

std::set<std::string> namesIn(const Twine& folder) {
  std::set<std::string> names;
  std::error_code error;
  for (sys::fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if (StringRef name = sys::path::filename(entry->path()); !name.starts_with(partialPrefix))
      names.emplace(name);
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
