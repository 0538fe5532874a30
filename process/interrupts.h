// What signals mean to lanediff's own process.
#pragma once

namespace lanediff::process {

/// SIGINT and SIGTERM become a request to stop soon.
void catchInterrupts();
bool isInterrupted();

/// A fault ends this process with a message and that exit status, and a write past the limit on
/// a file's size fails instead of ending it.
void catchFatalSignals(int status);
/// Undoes that in a child, whose death is for its parent to explain.
void restoreFatalSignals();

} // namespace lanediff::process
