#include "formats/output_folder.h"

#include "formats/files.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr StringLiteral listName = ".lanediff";

StringRef nameOf(OutputFolder::Kind kind) {
  constexpr std::array names{"campaign", "finding", "seeds", "kernels"};
  return names[size_t(kind)];
}

/// A link that leads nowhere counts.
bool isThere(const Twine& path) {
  sys::fs::file_status status;
  return !sys::fs::status(path, status, /*follow=*/false);
}

} // namespace

Expected<OutputFolder> OutputFolder::claim(const std::string& path, Kind kind,
                                           Recognizer recognize) {
  if (std::error_code error = sys::fs::create_directories(path, true, sys::fs::all_all))
    return createFileError(path, error);
  std::error_code unreadable;
  if (sys::fs::directory_iterator probe(path, unreadable); unreadable)
    return createFileError(path, unreadable);

  OutputFolder folder(path);
  std::set<std::string> names = namesIn(path);
  names.erase(listName.str());
  // Read after the names, since another process may be claiming the same folder.
  std::string list = expectedToOptional(readFile(folder.pathOf(listName))).value_or("");
  auto [heading, entries] = StringRef(list).split('\n');
  if (!list.empty() && heading.rtrim() != nameOf(kind))
    return createStringError(path + ": it holds other output of lanediff's (" + heading.rtrim() +
                             "); name a new or an empty folder");
  for (StringRef line : split(entries, '\n'))
    if (uint64_t hash = 0; !line.consumeInteger(16, hash))
      folder.written.emplace(line.trim(), hash);
  if (!list.empty()) return folder;

  std::optional<std::vector<std::string>> ours;
  if (names.empty())
    ours.emplace();
  else if (recognize)
    if (Error error = recognize(names).moveInto(ours)) return error;
  if (!ours)
    return createStringError(path + ": the folder is not lanediff's, and has files such as '" +
                             *names.rbegin() + "'; name a new or an empty one");
  if (Error error = folder.append(nameOf(kind))) return error;
  for (const std::string& name : *ours)
    if (std::optional<uint64_t> hash = folder.hashOf(name))
      if (Error error = folder.list(name, *hash)) return error;
  return folder;
}

std::optional<uint64_t> OutputFolder::hashOf(const std::string& name) const {
  if (!sys::fs::is_regular_file(pathOf(name))) return std::nullopt;
  std::optional<std::string> contents = expectedToOptional(readFile(pathOf(name)));
  return contents ? std::optional(xxh3_64bits(*contents)) : std::nullopt;
}

bool OutputFolder::isOurs(const std::string& name) const {
  std::optional<uint64_t> hash = hashOf(name);
  return hash && written.contains({name, *hash});
}

Error OutputFolder::append(const Twine& text) const {
  std::error_code error;
  raw_fd_ostream out(pathOf(listName), error, sys::fs::OF_Append);
  if (!error) {
    out << text << '\n';
    out.close();
    error = out.error();
    out.clear_error();
  }
  return error ? createFileError(pathOf(listName), error) : Error::success();
}

Error OutputFolder::list(const std::string& name, uint64_t hash) {
  if (!written.emplace(name, hash).second) return Error::success();
  return append(formatv("{0:x-16} {1}", hash, name));
}

Error OutputFolder::write(const std::string& name, StringRef contents, IfUsers policy) {
  std::string path = pathOf(name);
  uint64_t hash = xxh3_64bits(contents);
  std::optional<uint64_t> present = hashOf(name);
  if (present == hash) return list(name, hash);

  if (sys::fs::exists(path) && !isStream(path) &&
      !(present && written.contains({name, *present}))) {
    if (policy == IfUsers::Keep) return Error::success();
    if (policy == IfUsers::Refuse)
      return createStringError(path + ": lanediff did not write it, or it has been changed since; "
                                      "move it away, or name another folder");
    std::string aside;
    for (unsigned number = 1; aside.empty() || isThere(aside); ++number)
      aside = formatv("{0}.edited{1}{2}", pathOf(sys::path::stem(name)),
                      number == 1 ? "" : utostr(number), sys::path::extension(name));
    if (std::error_code error = sys::fs::copy_file(path, aside))
      return createFileError(aside, error);
  }
  // In this order, a kill between the two leaves the file lanediff's.
  if (Error error = list(name, hash)) return error;
  return writeFile(path, contents);
}

bool OutputFolder::hasUsersFiles(const std::set<std::string>& besides) const {
  return any_of(namesIn(root), [&](const std::string& name) {
    return name != listName && !besides.contains(name) && !isOurs(name);
  });
}

void OutputFolder::clear() {
  for (const std::string& name : namesIn(root))
    if (isOurs(name)) std::ignore = sys::fs::remove(pathOf(name));
  written.clear();
  std::ignore = sys::fs::remove(pathOf(listName));
  if (!sys::fs::is_symlink_file(root)) std::ignore = sys::fs::remove(root);
}

} // namespace lanediff
