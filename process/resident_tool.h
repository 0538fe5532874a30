// Runs a program many times, and pays for its start-up once.
#pragma once

#include "process/tool.h"

namespace lanediff::process {

/// As `runTool`, with the program resident while it ends well. Its first run is a plain spawn, and
/// so is the one after a failure, since failures come in rows. A death is always that of a plain
/// spawn, unless the caller's patience ran out. A program that cannot be kept, such as a script, is
/// always spawned, as are all under LANEDIFF_NO_RESIDENT.
ToolRun runResidentTool(llvm::ArrayRef<std::string> command, llvm::StringRef input,
                        const Limits& limits);

} // namespace lanediff::process
