// An LLVM other than the linked one: a folder with llc and opt in it.
#pragma once

#include "core/target.h"

#include <llvm/Config/llvm-config.h>

#include <set>

namespace lanediff {

struct Installation {
  /// Absolute.
  std::string bindir;
  unsigned major = 0;
  /// "19.1.7", or "23.0.0git".
  std::string version;
  bool hasAssertions = false;
  /// Of both backends.
  std::set<std::string> processors;
  unsigned newestPtx = 0;
  /// Whether its objects are linked by its own ld.lld.
  bool hasLinker = false;

  /// Asks its llc. An error says why the folder cannot serve.
  static llvm::Expected<Installation> at(llvm::StringRef bindir);
  /// Those in Debian's and Fedora's folders and on PATH, one for each version, oldest first.
  static std::vector<Installation> findAll();

  std::string tool(llvm::StringRef name) const { return bindir + "/" + name.str(); }
  /// Than the linked LLVM, whose text it may misread, and which cannot read its text.
  bool isNewer() const { return major > LLVM_VERSION_MAJOR; }
  /// For -mtriple. A newer LLVM is asked.
  std::string tripleFor(const Target& target) const;
  /// Says why it cannot be tested on the target.
  llvm::Error checkTarget(const Target& target) const;
};

} // namespace lanediff
