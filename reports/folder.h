// A campaign's output folder, which is its only database.
#pragma once

#include "reports/summary.h"

#include <llvm/Support/raw_ostream.h>

#include <optional>

namespace lanediff::reports {

/// The files of a finding besides finding.json.
struct Evidence {
  std::string original;
  /// Saved only if there is one.
  std::string log;
};

class Folder {
public:
  /// Creates it if need be, and holds it against other campaigns until destroyed.
  static llvm::Expected<Folder> open(llvm::StringRef path);

  /// Absent if no campaign has run here.
  llvm::Expected<std::optional<Summary>> load() const;
  llvm::Error save(const Summary& summary) const;

  /// The finding's folder appears whole or not at all.
  llvm::Error add(const Finding& finding, const Evidence& evidence) const;
  llvm::Error update(const Finding& finding) const;

  /// Saves a case on which only the emulator fails. That is a bug of ours, and no finding.
  llvm::Error addDisagreement(uint64_t kernel, const Configuration& configuration,
                              llvm::StringRef detail, llvm::StringRef original) const;

  std::string pathOf(const Finding& finding) const { return root + "/findings/" + finding.id; }

private:
  Folder() = default;

  std::string root;
  std::unique_ptr<llvm::raw_fd_ostream> lock;
};

} // namespace lanediff::reports
