// A folder that lanediff writes to, and that knows which of its files are still as lanediff left
// them.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace lanediff {

/// Its file `.lanediff` names the kind of folder, and lists a hash of each version of each file
/// that was written. A file that matches none of its own is the user's.
class OutputFolder {
public:
  enum class Kind { Campaign, Finding, Seeds, Kernels };

  /// Asked about a folder that has files but no list. Absent refuses it. Otherwise it may be
  /// written to, and the files that are named are lanediff's.
  using Recognizer = llvm::function_ref<llvm::Expected<std::optional<std::vector<std::string>>>(
      const std::set<std::string>& names)>;

  /// The one way to come by a folder for output. It is created if need be. One that is neither
  /// empty nor lanediff's is refused, and left as it is.
  static llvm::Expected<OutputFolder> claim(const std::string& path, Kind kind,
                                            Recognizer recognize = nullptr);

  /// What becomes of a file of that name that is the user's.
  enum class IfUsers {
    /// Nothing is written.
    Keep,
    /// It is copied first, as index.html to index.edited.html. For what must never be out of date.
    SetAside,
    Refuse,
  };

  llvm::Error write(const std::string& name, llvm::StringRef contents, IfUsers policy);

  /// Whether there is anything in it but lanediff's unchanged files, and those named.
  bool hasUsersFiles(const std::set<std::string>& besides) const;

  /// Deletes lanediff's unchanged files, and the folder if that leaves nothing.
  void clear();

  const std::string& path() const { return root; }

private:
  explicit OutputFolder(std::string root) : root(std::move(root)) {}

  std::string pathOf(llvm::StringRef name) const { return root + "/" + name.str(); }
  /// Absent if it cannot be read.
  std::optional<uint64_t> hashOf(const std::string& name) const;
  bool isOurs(const std::string& name) const;
  llvm::Error list(const std::string& name, uint64_t hash);
  llvm::Error append(const llvm::Twine& text) const;

  std::string root;
  std::set<std::pair<std::string, uint64_t>> written;
};

} // namespace lanediff
