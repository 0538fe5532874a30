// What each processor's vector caches may hide, by AMDGPUUsage's "Memory Model" for its family.
//
// No line is modelled. Every cache is taken to hold all of memory as it was when it was last
// invalidated, and every workgroup to have caches of its own as far as the hardware allows.
#pragma once

#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/instruction.h"
#include "executors/amdgpu/types.h"
#include "executors/emulation/write_log.h"

namespace lanediff::amdgpu {

/// Counts the events of a launch, from 1.
using Time = u64;
inline constexpr Time never = UINT64_MAX;

/// One instruction's writes to global memory.
struct Store {
  Time number;
  const Instruction* instruction;
  u64 group;
  unsigned wave;
  /// Whether it goes on to the level that all workgroups share without a write-back.
  bool writesThrough;
  /// From when on a wait guarantees that it has got there.
  Time completed = never;
  /// When the first write-back that covers it was issued.
  Time writtenBack = never;
};
using Stores = std::vector<std::shared_ptr<Store>>;

/// What a counted instruction brings about once it has been waited for.
struct Completion {
  Stores stores;
  /// The latest event whose effect it has seen.
  Time learns = 0;
};

/// With whom an access is coherent, by its cache bits.
enum class Reach { Wave, Group, Agent };

struct WaveCaches {
  /// The latest event that the wave is known to come after. An invalidation vouches for no more.
  Time known = 0;
  /// Up to when its own level holds the stores of its workgroup, and those of the others.
  Time freshInGroup = 0, freshOutside = 0;
};

struct GroupCaches {
  Time fresh = 0;
  /// Its stores that may not have reached the level that all workgroups share.
  Stores dirty;
};

class Wave;

class Caches {
public:
  /// That of each CU of a WGP, and that of a whole workgroup.
  enum class Level { Gl0, Group };

  Caches(const Kernel& kernel, Execution& execution);

  /// In TgSplit mode a workgroup spans caches in ways that are not followed here.
  static bool canFollow(const Kernel& kernel);

  /// These three are for one lane, and add to the instruction's `completion`.
  void load(Wave& wave, emulation::Location at, llvm::MutableArrayRef<u8> bytes, Reach reach,
            Completion& completion);
  void loadForUpdate(Wave& wave, emulation::Location at, llvm::MutableArrayRef<u8> bytes,
                     Completion& completion);
  /// Before the bytes are written. `own` is null for the instruction's first lane.
  void store(Wave& wave, emulation::Location at, unsigned size, bool writesThrough,
             std::shared_ptr<Store>& own, Completion& completion);

  Completion writeBack(Wave& wave);
  void invalidate(Wave& wave, Level level);
  void complete(Wave& wave, const Completion& completion);

  /// For what orders a wave after all that has happened: a barrier, or a read of LDS.
  Time now() { return ++clock; }
  void report() const { polls.reportMisses(execution); }

private:
  bool sharesCache(const Wave& wave, const Store& store) const;
  StaleRead missOf(const Wave& wave, const Store& store) const;

  Execution& execution;
  bool needsWriteBack, hasGl0, isGroupCoherent;
  emulation::WriteLog<Store> log;
  emulation::Polls polls;
  Time clock = 0;
};

} // namespace lanediff::amdgpu
