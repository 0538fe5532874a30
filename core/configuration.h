// One way to compile a kernel.
#pragma once

#include "core/target.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/CodeGen.h>

namespace lanediff {

inline constexpr llvm::StringLiteral noPasses = "none";

/// Which LLVM compiles, and with what further options. By default, the linked one.
struct Toolchain {
  /// The folder of its llc and opt. Empty for the linked LLVM.
  std::string bindir;
  /// "22.1.8", or "23.0.0git".
  std::string version = LLVM_VERSION_STRING;
  /// For opt and llc, such as -verify-machineinstrs.
  std::vector<std::string> options;

  bool isLinked() const { return bindir.empty(); }
  unsigned major() const { return std::strtoul(version.c_str(), nullptr, 10); }

  /// With a case's own options in front, so that these have the last word.
  Toolchain with(std::vector<std::string> recorded) const {
    std::erase_if(recorded,
                  [&](const std::string& option) { return llvm::is_contained(options, option); });
    llvm::append_range(recorded, options);
    return {bindir, version, std::move(recorded)};
  }

  auto operator<=>(const Toolchain&) const = default;
};

struct Configuration {
  Target target;
  llvm::CodeGenOptLevel opt = llvm::CodeGenOptLevel::Default;
  /// The middle-end pipeline, as opt's -passes takes it.
  std::string passes{noPasses};
  Toolchain compiler;

  /// "sm_90 -O2", or "sm_90 -O2 default<O2>".
  std::string name() const {
    return target.name() + " -O" + std::to_string(int(opt)) +
           (passes == noPasses ? "" : " " + passes);
  }
};

} // namespace lanediff
