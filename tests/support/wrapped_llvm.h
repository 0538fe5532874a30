// A folder for --llvm whose llc misbehaves on purpose.
#pragma once

#include "tests/support/sandbox.h"

namespace lanediff::test {

/// Writes a shell script, and returns its path.
inline std::string writeScript(const Sandbox& box, llvm::StringRef name, const std::string& body) {
  std::string path = box.write(name, "#!/bin/sh\n" + body + "\n");
  std::ignore = llvm::sys::fs::setPermissions(path, llvm::sys::fs::owner_all);
  return path;
}

/// Its llc answers questions as the real one does. Given a kernel it runs the shell command, in
/// which `real` is the real llc with its arguments.
inline std::string wrappedLlvm(const Sandbox& box, const std::string& command) {
  writeScript(box, "llvm/opt", "exec " + llvmTool("opt") + " \"$@\"");
  writeScript(box, "llvm/llc",
              "case \"$*\" in *--version* | *-mcpu=help*) exec " + llvmTool("llc") +
                  " \"$@\";; esac\nwords=\"$*\"\nreal() { " + llvmTool("llc") + " $words; }\n" +
                  command);
  return box.path("llvm");
}

} // namespace lanediff::test
