// What each executed instruction took from which earlier one, and the slice that this gives.
#pragma once

#include "executors/emulation/global_memory.h"
#include "executors/emulation/sites.h"
#include "executors/emulation/slice.h"

#include <deque>
#include <unordered_map>

namespace lanediff::emulation {

/// An event, by its number in the run. 0 stands for what no instruction wrote.
struct Origin {
  uint64_t number : 63 = 0;
  /// Whether its value is plain arithmetic on the launch's ids and pointers.
  uint64_t isRoutine : 1 = true;

  explicit operator bool() const { return number != 0; }
};

/// One instruction in one lane, or one element of it.
struct Event {
  /// Null for one that only joins its inputs.
  const Site* site = nullptr;
  /// Equal for the lanes and elements of one instruction as it is issued.
  uint64_t issue = 0;
  uint64_t thread = 0;
  llvm::SmallVector<Origin, 3> inputs;
  llvm::SmallVector<Origin, 2> address;
  /// The decisions that made it run.
  std::array<Origin, 2> control;
  llvm::SmallVector<uint8_t, 8> value;
  /// Whether it read what the launch gave it to compute with.
  bool readsInput = false;
  /// Whether it only fetches or moves the address of a buffer.
  bool holdsPointer = false;

  void take(Origin input);
  void append(uint64_t bits, unsigned size);
};

/// The branches that a thread or a wave has taken, and whose ways have not joined yet.
class Decisions {
public:
  Origin innermost() const { return open.empty() ? Origin{} : open.back().origin; }
  /// `depth` counts calls.
  void reach(const Site& site, size_t depth);
  void decide(Origin origin, const Site* join, size_t depth);

private:
  struct Decision {
    Origin origin;
    const Site* join;
    size_t depth;
  };

  std::vector<Decision> open;
};

/// Keeps only the latest events, so its memory is bounded.
class Dataflow {
public:
  Dataflow(const Dispatch& dispatch, const GlobalMemory& memory, const Watched& watched);

  /// In a large launch, only the watched thread's block is.
  bool isFollowed(uint64_t block, unsigned warp, unsigned warpSize) const;

  /// Makes the bytes' last writers inputs of the event.
  void load(Event& event, Location at, unsigned size) const;
  Origin add(Event event);
  /// Makes an event the last writer of the bytes, which it leaves holding `value`.
  void store(Origin origin, Location at, llvm::ArrayRef<uint8_t> value);
  /// For bytes that move with no instruction to show for it.
  void copy(Location from, Location to, unsigned size);
  /// A value that is still there because a decision went round the code that would replace it.
  Origin keep(Origin value, Origin decision);
  /// It is where the slice starts if the watched thread never comes to its store.
  void noteDecision(Origin origin) { noteCandidate(lastDecision, origin); }
  /// For results that arrive late. Null once it is forgotten.
  Event* find(Origin origin);

  /// It does not touch the emulator's memory, which may be gone.
  Slice finish();

  const Watched watched;

private:
  struct Written {
    Origin origin;
    uint8_t byte = 0;
  };

  bool isPointer(llvm::ArrayRef<uint8_t> word) const;
  bool isWritten() const;
  void noteCandidate(Origin& candidate, Origin origin);
  bool isRegisterCopy(const Event& event);
  void slice();
  /// Nearest first.
  std::vector<uint64_t> ancestors();

  const Dispatch& dispatch;
  /// By the host's address, which stays the same when a Region moves.
  std::unordered_map<const uint8_t*, Written> writers;
  std::vector<const Region*> buffers;
  std::vector<uint64_t> pointers;
  const Region* watchedBuffer = nullptr;
  std::deque<Event> events;
  uint64_t forgotten = 0;
  bool hasValueArguments = false, hasForgottenWriters = false;

  /// The last writer of each watched byte.
  std::vector<Origin> roots;
  /// The watched thread's last store elsewhere in that buffer, and its last decision.
  Origin strayStore, lastDecision;
  /// When those first changed since `result` was made, or 0.
  uint64_t changedAt = 0;
  Slice result;
};

} // namespace lanediff::emulation
