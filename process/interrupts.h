// SIGINT and SIGTERM as a request to stop soon.
#pragma once

namespace lanediff::process {

void catchInterrupts();
bool isInterrupted();

} // namespace lanediff::process
