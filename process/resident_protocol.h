// What lanediff and the library that keeps a tool resident say to each other. The library can use
// nothing but the C library.
#pragma once

#include <array>
#include <sys/resource.h>
#include <sys/time.h>

namespace lanediff::process::resident {

/// In the tool, a socket that keeps messages apart. Each answer is a process id: first the resident
/// process's own, and then that of the run which a request started.
constexpr int socketDescriptor = 3;
/// In the tool, the file from which the library is loaded.
constexpr int libraryDescriptor = 4;

struct Request {
  /// Zero for none.
  itimerval cpuDeadline;
  rlimit memory;
  int wordCount;
  /// Each ends in a NUL. A message stops after the last.
  std::array<char, 16 << 10> words;
};

} // namespace lanediff::process::resident
