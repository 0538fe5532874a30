#include "process/preload/memory_image.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace lanediff::process::resident {
namespace {

constexpr size_t mostBytes = size_t{64} << 20;

/// The folder has a link for itself, its parent and each thread.
bool hasOneThread() {
  struct stat tasks{};
  return stat("/proc/self/task", &tasks) == 0 && tasks.st_nlink == 3;
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives addresses as numbers.
char* at(uintptr_t address) { return reinterpret_cast<char*>(address); }

} // namespace

bool MemoryImage::findRegions() {
  FILE* maps = fopen("/proc/self/maps", "re");
  if (!maps) return false;
  std::array<char, 8192> line;
  while (regionCount < regions.size() && fgets(line.data(), line.size(), maps)) {
    char* rest = line.data();
    char* start = at(strtoul(rest, &rest, 16));
    char* end = at(strtoul(rest + 1, &rest, 16));
    bool isStack = start <= line.data() && line.data() < end;
    if (rest[2] == 'w' && rest[4] == 'p' && !isStack)
      regions[regionCount++] = {start, size_t(end - start), size_t(end - start)};
  }
  fclose(maps);
  return regionCount < regions.size();
}

bool MemoryImage::take() {
  if (!hasOneThread() || !findRegions()) return false;
  size_t total = 0;
  for (const Region& region : std::span(regions.data(), regionCount)) total += region.size;
  if (total > mostBytes) return false;
  void* space = mmap(nullptr, total, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (space == MAP_FAILED) return false;

  heapEnd = at(syscall(SYS_brk, 0));
  char* next = copy = static_cast<char*>(space);
  for (Region& region : std::span(regions.data(), regionCount)) {
    while (region.copied > 0 && region.start[region.copied - 1] == 0) --region.copied;
    next = static_cast<char*>(mempcpy(next, region.start, region.copied));
  }
  // A stray write of one run must not reach the next.
  return mprotect(space, total, PROT_READ) == 0;
}

void MemoryImage::restore() const {
  syscall(SYS_brk, heapEnd);
  const char* next = copy;
  for (const Region& region : std::span(regions.data(), regionCount)) {
    memcpy(region.start, next, region.copied);
    memset(region.start + region.copied, 0, region.size - region.copied);
    next += region.copied;
  }
}

} // namespace lanediff::process::resident
