// Settles what a campaign runs, from its flags and from what its folder already holds.
#pragma once

#include "core/summary.h"
#include "generators/case_source.h"
#include "generators/generator.h"

#include <optional>

namespace lanediff::campaign {

/// What the user asked for. What is empty is left to the folder, or to the defaults.
struct Request {
  std::optional<uint64_t> seed;
  std::vector<std::string> profiles;
  std::vector<Target> targets;
  std::vector<llvm::CodeGenOptLevel> opts;
  std::vector<std::string> passes;
  std::optional<Shard> shard;
  bool noTriage = false, guided = false, isOfFiles = false;
  /// The compiler under test is the one that is given now, so these are never left to the folder.
  Toolchain compiler;
  std::optional<Toolchain> baseline;
  bool libdevice = false;
  std::vector<std::string> features;
  std::vector<generators::Original> originals;
};

/// The settings for a new campaign.
Settings withDefaults(const Request& request, std::vector<Target> targets,
                      std::vector<Target> pool = {});

/// Names the first flag that differs from what the campaign was started with.
llvm::Error checkAgreement(const Request& request, const Settings& stored);

/// `folder` is the campaign's, if it mutates users' kernels.
llvm::Expected<generators::Recipe> recipeFor(const Settings& settings, llvm::StringRef folder = "");

/// One for each of the kernel's targets, at the level and with the pipeline that it stands for.
std::vector<Configuration> configurationsFor(const Settings& settings, const Toolchain& compiler,
                                             const SourcedCase& kernel, uint64_t index);

} // namespace lanediff::campaign
