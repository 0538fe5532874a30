// libFuzzer's inputs, and the folder that keeps them between nights.
#pragma once

#include "generators/case_source.h"
#include "generators/generator.h"

namespace lanediff::campaign {

struct Seed {
  static constexpr size_t mostBytes = 1 << 14;

  /// Chooses the level and the pipeline.
  uint16_t configuration = 0;
  generators::Genome genome;

  /// The format's number, the configuration, then each section after its size.
  std::string encode() const;
  /// Any bytes will do.
  static Seed decode(llvm::StringRef bytes);
};

/// `inputs/` is libFuzzer's corpus. `features/` has what each input reached, so that a worker can
/// take up the corpus without compiling it again.
class SeedFolder {
public:
  /// Features count only for the same `stamp`, which stands for all that they depend on.
  SeedFolder(std::string path, uint32_t stamp) : path(std::move(path)), stamp(stamp) {}

  /// Refuses a folder that is neither empty nor seeds.
  llvm::Error claim() const;
  std::string inputs() const { return path + "/inputs"; }

  std::optional<std::vector<uint32_t>> featuresOf(llvm::StringRef input) const;
  void remember(llvm::StringRef input, llvm::ArrayRef<uint32_t> features) const;

  struct Minimized {
    size_t before = 0, after = 0, features = 0;
  };
  /// Deletes the inputs whose features the others have too.
  llvm::Expected<Minimized> minimize() const;

private:
  std::string path;
  uint32_t stamp;
};

} // namespace lanediff::campaign
