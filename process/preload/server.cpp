// Loaded into a tool by LD_PRELOAD. It stops the tool before `main`, when its libraries are loaded
// and its constructors have run, and runs `main` from there once for each request.
//
// A run is a process, with its own descriptors, signals, limits and exit status. Unlike a forked
// one it shares our page tables, whose filling would cost as much as a small kernel. So it starts
// by putting all memory back as it was.
#include "process/preload/memory_image.h"
#include "process/resident_protocol.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lanediff::process::resident {
namespace {

using Main = int(int, char**, char**);
Main* toolMain = nullptr;

struct Run {
  MemoryImage image;
  Request request;
};

void announce() {
  pid_t self = getpid();
  send(socketDescriptor, &self, sizeof self, MSG_NOSIGNAL);
}

/// What `main` leaves to do at exit comes before this, and taking LLVM's tables apart after it.
void exitEarly(int status, void*) {
  fflush(nullptr);
  _exit(status);
}

int runMain(void* argument) {
  auto& [image, request] = *static_cast<Run*>(argument);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  announce();
  close(socketDescriptor);
  image.restore();
  setrlimit(RLIMIT_DATA, &request.memory);
  setitimer(ITIMER_PROF, &request.cpuDeadline, nullptr);

  auto** words = static_cast<char**>(calloc(request.wordCount + 1, sizeof(char*)));
  char* word = request.words.data();
  for (int index = 0; index < request.wordCount; ++index, word += strlen(word) + 1)
    words[index] = word;
  on_exit(exitEarly, nullptr);
  exit(toolMain(request.wordCount, words, environ));
}

int serve(int, char**, char**) {
  // The programs that the tool starts are not to be kept.
  unsetenv("LD_PRELOAD");
  close(libraryDescriptor);
  Run run;
  if (!run.image.take()) _exit(1);

  constexpr size_t guardSize = 1 << 20, stackSize = 8 << 20;
  void* space = mmap(nullptr, guardSize + stackSize, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (space == MAP_FAILED || mprotect(space, guardSize, PROT_NONE) != 0) _exit(1);
  char* stack = static_cast<char*>(space) + guardSize;
  announce();

  // From here on the C library's state is whatever a run left, so there are only system calls.
  // CLONE_PARENT makes the run a child of lanediff, which waits for it as for any other.
  while (recv(socketDescriptor, &run.request, sizeof run.request, 0) > 0 &&
         clone(runMain, stack + stackSize, CLONE_VM | CLONE_VFORK | CLONE_PARENT | SIGCHLD, &run) >
             0)
    madvise(stack, stackSize, MADV_DONTNEED);
  _exit(0);
}

} // namespace

/// A run that dies is done again by a plain spawn, and naming its frames costs as much as a kernel.
[[gnu::visibility("default")]] int shortBacktrace(void** frames, int room) asm("backtrace");

int shortBacktrace(void** frames, int room) {
  if (room < 1) return 0;
  frames[0] = reinterpret_cast<void*>(&shortBacktrace);
  return 1;
}

using Start = int(Main*, int, char**, void*, void*, void*, void*);

[[gnu::visibility("default")]] Start startProgram asm("__libc_start_main");

int startProgram(Main* main, int count, char** words, void* init, void* fini, void* loaderFini,
                 void* stackEnd) {
  toolMain = main;
  auto* next = reinterpret_cast<Start*>(dlsym(RTLD_NEXT, "__libc_start_main"));
  return next(serve, count, words, init, fini, loaderFini, stackEnd);
}

} // namespace lanediff::process::resident
