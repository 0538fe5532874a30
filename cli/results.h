// One kernel in one configuration, as a line for people or for scripts.
#pragma once

#include "cli/case_files.h"
#include "reports/text/result.h"
#include "triage/reproducer.h"

#include <llvm/Support/raw_ostream.h>
#include <nlohmann/json_fwd.hpp>

namespace lanediff::cli {

/// The fields that `check --json` and `exec --json` share.
nlohmann::json resultJson(llvm::StringRef file, llvm::StringRef kernel, const Target& target,
                          const Result& result);

/// Those of `check` and `regress`.
nlohmann::json resultJson(const Item& item, const Result& result);

/// " [the baseline passes]" and the like, for a failure that was held against one.
std::string remarkOn(const triage::Observation& seen);

/// " on DEVICE", or nothing for an emulator.
inline std::string whereItRan(const std::string& device) {
  return device.empty() ? "" : " on " + device;
}

/// "VERDICT  what: detail", with the verdict in colour on a terminal.
void printResult(llvm::raw_ostream& out, Verdict verdict, const llvm::Twine& what,
                 llvm::StringRef detail);

} // namespace lanediff::cli
