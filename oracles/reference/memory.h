// The objects that pointers can point into, and the rules that every access must follow.
#pragma once

#include "core/dispatch.h"
#include "oracles/reference/history.h"
#include "oracles/reference/losses.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Function.h>

#include <deque>
#include <map>
#include <set>

namespace lanediff::reference {

/// NVPTX and AMDGPU number these alike.
enum Space : uint8_t {
  Generic = 0,
  Global = 1,
  Shared = 3,
  Constant = 4,
  Private = 5,
  SharedCluster = 7
};

using ObjectId = uint32_t;

struct Object {
  /// The argument, global or alloca, for messages.
  const llvm::Value* origin = nullptr;
  /// A private object holds a copy of `size` bytes for each thread of the block.
  Space space = Global;
  uint64_t size = 0;
  llvm::Align alignment;
  bool readOnly = false;
  /// A kernel's `noalias` argument.
  bool exclusive = false;
  /// Declared, but defined elsewhere.
  bool external = false;
  /// For what `mapa` gives: the shared object that this stands for, and whose copy of it.
  struct Remote {
    ObjectId object;
    uint64_t block;
  };
  std::optional<Remote> remote;
  /// Its function has returned.
  bool freed = false;
  /// Per thread, for a private object: whether it is outside its lifetime markers.
  std::vector<bool> dormant;
  Storage storage;
  History history;

  /// The size that would have kept pointers in bounds, as far as any size would.
  uint64_t wantedSize = 0;

  void noteOverrun(uint64_t end) {
    if (end <= INT32_MAX) wantedSize = std::max(wantedSize, end);
  }
  bool isAlive(Thread thread) const { return !freed && (dormant.empty() || !dormant[thread]); }

  /// Set by `Memory`: the object itself, unless this is a view of another.
  ObjectId root = 0, parent = 0;
  bool written = false, readUntracked = false;
  /// The `noalias` views of this object whose functions are running.
  std::vector<ObjectId> exclusiveViews;
  /// In such a view: how each thread has used each byte.
  llvm::DenseMap<std::pair<Thread, uint64_t>, uint8_t> uses = decltype(uses)();
};

/// A byte of an object, and when atomics compete for it: during one epoch, or `wholeLaunch`.
struct Location {
  static constexpr uint32_t wholeLaunch = 0;

  ObjectId object;
  uint64_t offset;
  uint32_t epoch;

  auto operator<=>(const Location&) const = default;
};

/// What a run found out too late to act on. The launch is run again until this stops growing.
struct Hindsight {
  std::set<Location> contended;
  /// Large buffers that are both read and written. Reads of other large ones are not recorded.
  std::set<ObjectId> readAndWritten;
  /// Contended locations that were given up on only after an operation had returned a value.
  std::map<Location, Losses::Site> lost;
  /// Contended locations that keep their value in any order.
  std::set<Location> unchanging;

  size_t size() const {
    return contended.size() + readAndWritten.size() + lost.size() + unchanging.size();
  }
};

/// One instruction's use of memory.
struct Request {
  Access access;
  uint64_t size = 0;
  llvm::Align alignment;
  unsigned space = Generic;
  bool isVolatile = false;
  /// Made by what holds the bytes.
  bool ignoresHolds = false;
};

/// Why bytes may not be used for a while. Those of a source may still be read.
enum class Hold : uint8_t { CopySource, CopyDestination, Mbarrier };

/// Where a checked access lands.
struct Place {
  Storage& storage;
  uint64_t offset;
  /// Set for an atomic access that competes with other threads'.
  std::optional<Location> contended;
};

class RaceDetector;

class Memory {
public:
  Memory(const llvm::Function& kernel, const Dispatch& dispatch, Hindsight& hindsight);

  /// Gives the object a history if it needs one. Without storage, it gets uninitialised bytes.
  ObjectId add(Object object);
  /// The provenance of pointers based on a `readonly` or `noalias` parameter that gets `pointer`.
  ObjectId addView(const Cell& pointer, const llvm::Argument& parameter);
  /// Ends an alloca or a view.
  void free(ObjectId id);

  Cell addressOf(ObjectId id, unsigned space) const;
  /// Whether the bits of `address` mean the same place when taken for a pointer to `space`.
  bool isValidIn(const Cell& address, unsigned space);
  unsigned pointerWidth(unsigned space) const { return dataLayout.getPointerSizeInBits(space); }
  /// The object behind any views.
  Object& objectOf(const Cell& pointer) { return *objects[objects[pointer.tag]->root]; }
  Object& operator[](ObjectId id) { return *objects[id]; }
  size_t size() const { return objects.size(); }

  /// Traps unless the access is defined.
  Place access(const Cell& pointer, const Request& request, Thread thread);

  /// Gives the block fresh shared memory.
  void beginBlock(uint32_t firstThread);
  /// Where threads are interleaved, each block has a copy of the shared objects while it runs.
  void switchTo(uint64_t block) { now.firstThreadOfBlock = block * dispatch.block.volume(); }
  void endBlock(uint64_t block) { endedBlocks.insert(block); }
  /// The block that a pointer into shared memory is for, and the same place in another's.
  uint64_t blockOf(const Cell& pointer);
  Cell inBlock(const Cell& pointer, uint64_t block, unsigned space);
  bool isOwn(const Cell& pointer) { return blockOf(pointer) == currentBlock(); }

  /// A barrier that orders all of the block's accesses.
  void synchronize() { now.phase = ++now.epoch; }
  /// A barrier for `size` threads, of which `first` is a multiple.
  void synchronizeGroup(Thread first, unsigned size);
  /// Changes at each barrier of the whole block.
  uint32_t phase() const { return now.phase; }
  /// Changes at each access that is not atomic, to memory that threads share.
  uint64_t plainAccesses() const { return plainAccessCount; }
  /// Until they are released, or the block ends, using the bytes against the hold is undefined.
  void hold(const Cell& pointer, uint64_t size, Hold reason);
  void release(const Cell& pointer, uint64_t size);
  /// Synchronisation that orders some accesses, in ways not followed here. From now on, what looks
  /// like a race may not be one.
  void synchronizeLoosely(const char* how) { looseSynchronization = how; }

  unsigned waveSize() const { return now.waveSize; }

  const bool isAMDGPU;
  Allowance allowance;
  bool ignoresRaces = false;
  /// CUDA's headers give generic addresses to `ld.global`, which are the same for global memory.
  bool hasAssembly = false;
  /// Set where threads are interleaved.
  RaceDetector* races = nullptr;
  /// Whether global memory has been read after a barrier, and had been written.
  bool communicates = false;

private:
  uint64_t currentBlock() const { return now.firstThreadOfBlock / dispatch.block.volume(); }
  Place accessInterleaved(const Cell& pointer, const Request& request, Thread thread);
  void checkPointer(const Cell& pointer, const Request& request, Thread thread);
  void checkViews(const Cell& pointer, const Request& request, Thread thread);
  void checkHolds(const Cell& pointer, const Request& request, Thread thread);
  bool needsRecord(Object& object, const Access& access);
  void checkCollision(const Object& object, uint64_t offset, const Access& access,
                      const Collision& earlier, Thread thread) const;
  void allocate(Object& object);
  Storage& poisonOf(uint64_t size);

  const llvm::DataLayout& dataLayout;
  const Dispatch& dispatch;
  Hindsight& hindsight;
  /// Behind pointers, so that references stay valid.
  std::vector<std::unique_ptr<Object>> objects;
  std::vector<ObjectId> shared;
  /// By shared object and block.
  std::map<std::pair<ObjectId, uint64_t>, Storage> sharedCopies;
  std::map<std::pair<ObjectId, uint64_t>, ObjectId> remotes;
  std::set<uint64_t> endedBlocks;
  /// Freed allocas, oldest first. Their ids are reused only late, so that dangling pointers show.
  std::deque<ObjectId> freedAllocas;
  /// What loads find in an alloca outside its lifetime.
  Storage poison;
  Moment now;
  /// One per 32 threads of the largest block.
  std::array<Moment::Group, 32> groups;
  uint64_t plainAccessCount = 0;
  struct Holds {
    Hold reason;
    uint32_t count;
  };
  llvm::DenseMap<std::pair<ObjectId, uint64_t>, Holds> held;
  const char* looseSynchronization = nullptr;
  bool hasVolatiles = false;
};

/// As the IR names it.
std::string nameOf(const Object& object);

} // namespace lanediff::reference
