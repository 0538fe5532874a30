// The --executor flag, and the search for GPUs that follows from it.
#pragma once

#include "cli/command.h"
#include "executors/drivers.h"
#include "judge/executor_choice.h"

namespace lanediff::cli {

class Executors {
public:
  enum class Choice { Auto, Emulator, Gpu };

  /// The command's own flags, followed by these.
  std::vector<Flag> after(std::vector<Flag> own);

  Flag crossCheckFlag();

  /// Asks the drivers of these backends, unless told to emulate. The methods below rely on it.
  ExecutorOptions find(llvm::ArrayRef<Backend> backends);

  /// With --executor gpu, an error for a target that no card can run.
  llvm::Error check(llvm::ArrayRef<Target> targets) const;
  /// An error, in the name of `asker`, unless a card can run one of the targets.
  llvm::Error requireAny(llvm::ArrayRef<Target> targets, llvm::StringRef asker) const;

  /// The usual targets and those of the cards; with --executor gpu, only the latter.
  std::vector<Target> cardTargets() const;
  /// `usual`, but with --executor gpu what the cards can run in its place.
  std::vector<Target> insteadOf(const std::vector<Target>& usual) const;

  Choice choice = Choice::Auto;

private:
  ExecutorOptions options;
  bool needsAnyCard = false;
  std::vector<DriverReport> reports;
};

} // namespace lanediff::cli
