// Who has accessed each byte of an object, and which of those accesses collide with a new one.
#pragma once

#include "oracles/reference/storage.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <bitset>

namespace lanediff::reference {

/// The threads that an atomic is atomic for, from the narrowest.
enum class Scope : uint8_t { SingleThread, Wave, Block, Cluster, Device };

struct Access {
  enum class Effect : uint8_t { Read, InvariantRead, Write };

  Effect effect = Effect::Read;
  /// In bytes; 0 if the access is not atomic.
  uint8_t atomicSize = 0;
  Scope scope = Scope::SingleThread;

  bool writes() const { return effect == Effect::Write; }
  bool operator==(const Access&) const = default;
};

/// When an access happens. Blocks run one after another, and each block and each barrier begins a
/// new epoch. Accesses are ordered if they are one thread's, or if a barrier of both lies between.
struct Moment {
  uint32_t epoch = 0;
  /// The epoch that the whole block's last barrier began.
  uint32_t phase = 0;
  /// The last barrier of the aligned group of lanes that the thread is in.
  struct Group {
    uint32_t epoch = 0, size = 0;
  } group;
  uint32_t firstEpochOfBlock = 0;
  /// Through the whole launch.
  uint32_t firstThreadOfBlock = 0;
  uint32_t waveSize = 32;
};

/// An earlier access that is not ordered before the new one, where one of the two writes; or any
/// earlier access, where one writes and the other takes the bytes to be invariant.
struct Collision {
  Access access;
  /// Through the whole launch.
  uint32_t thread;
  /// The narrowest scope that holds both threads.
  Scope distance;
};

class History {
public:
  History() = default;
  History(uint64_t size, Allowance& allowance);

  void record(uint64_t offset, uint64_t size, Access access, Thread thread, const Moment& now,
              llvm::function_ref<void(const Collision&)> onCollision);
  /// Frees the records, and returns what they took to the allowance.
  void release();

  /// The bytes of the page at `offset` that were written.
  std::bitset<pageSize> written(uint64_t offset) const;
  /// The largest size, up to 8 bytes, of which every write is a multiple and to which it is
  /// aligned.
  unsigned writeGranule() const;
  /// A thread, counted through the whole launch, that wrote the byte last.
  std::optional<uint32_t> writer(uint64_t offset) const;
  /// One that read it. Reads of what nothing can write, or of a large input, go unrecorded.
  std::optional<uint32_t> reader(uint64_t offset) const;

private:
  /// Enough of the threads that made one kind of access to find the farthest from any other.
  struct Visitors {
    /// 0 if there were none.
    uint32_t epoch = 0;
    /// Through the whole launch.
    uint32_t first : 21 = 0;
    /// Within the block; the same thread as `first` if that was the only one.
    uint32_t second : 11 = 0;

    std::optional<Collision> collide(Access access, Thread thread, const Moment& now) const;
    void add(Access access, Thread thread, const Moment& now);
    /// Whether a barrier has ordered all of them, which are of the same block, before the thread.
    bool precede(Access access, Thread thread, const Moment& now) const;
  };

  /// One kind of access to one page, in granules as large as the accesses so far allow.
  struct Track {
    Access access;
    uint8_t granuleShift;
    std::vector<Visitors> granules;
  };

  using Page = std::vector<Track>;

  Track& trackFor(Page& page, Access access, unsigned granuleShift);

  std::vector<Page> pages;
  Allowance* allowance = nullptr;
  uint64_t taken = 0;
};

} // namespace lanediff::reference
