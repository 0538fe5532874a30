// Campaigns that are over in a moment, and fail in a way that the test chooses.
#pragma once

#include "formats/files.h"
#include "tests/support/wrapped_llvm.h"

namespace lanediff::test {

/// For `wrappedLlvm`: an llc that crashes on every kernel, with one message.
inline const std::string crashingLlc = "echo 'LLVM ERROR: planted' >&2; exit 1";

/// A small NVPTX campaign with one job, in the sandbox's folder of that name.
inline std::vector<std::string> fuzzCommand(const Sandbox& box, const std::string& folder,
                                            std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {lanediffPath, "fuzz", "--out", box.path(folder), "--jobs", "1", "--target", "sm_90",
                "--profile", "widths", "--passes", "none", "--no-ptxas", "--executor", "emulator"});
  return flags;
}

/// Returns the folder of its one finding.
inline std::string crashingCampaign(Sandbox& box, const std::string& folder, unsigned seed = 1) {
  box.run(fuzzCommand(box, folder,
                      {"--seed", std::to_string(seed), "--count", "1", "--no-triage", "--llvm",
                       wrappedLlvm(box, crashingLlc)}));
  return folder + "/findings/" +
         box.readJson(folder + "/summary.json")["findings"].at(0)["id"].get<std::string>();
}

/// A place where a script waits for the test, so that the test depends on no timing.
class Gate {
public:
  explicit Gate(Sandbox& box) : box(box) {
    box.run({"mkfifo", box.path("reached"), box.path("open")});
  }

  /// The shell command that waits.
  std::string command() const {
    return "{ echo $$ >'" + box.path("reached") + "'; read line <'" + box.path("open") + "'; }";
  }
  /// Until a script is there. Returns its process id.
  int await() const { return std::stoi(box.read("reached")); }
  void open() const { box.write("open", ""); }

private:
  Sandbox& box;
};

/// A shell test that holds from the script's Nth run on.
inline std::string fromRun(const Sandbox& box, unsigned number) {
  return llvm::formatv("{{ echo >>'{0}'; [ $(wc -l <'{0}') -ge {1} ]; }", box.write("runs", ""),
                       number);
}

} // namespace lanediff::test
