// Decoded functions, and the state of the launch that runs them.
#pragma once

#include "oracles/reference/interpreter.h"
#include "oracles/reference/mbarriers.h"
#include "oracles/reference/type_tags.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/FunctionExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Allocator.h>

#include <map>

namespace lanediff::reference {

class Frame;
class Machine;
struct Interleaving;

/// Where a value's cells are: in registers, which hold one cell per thread, or among the constants.
struct Slot {
  const Cell* constants = nullptr;
  uint32_t first = 0;
  uint32_t size = 0;

  Slot slice(uint32_t from, uint32_t count) const { return {constants, first + from, count}; }
};

/// One cell of a slot, across the threads.
struct Row {
  const Cell* cells;
  /// 0 for a constant, which all threads share.
  Thread threadMask;

  const Cell& operator[](Thread thread) const { return cells[thread & threadMask]; }
};

/// Threads that run together, in ascending order.
using Threads = llvm::ArrayRef<Thread>;

/// Whether there are some, and none is missing between them.
inline bool isDense(Threads threads) {
  return !threads.empty() && threads.back() - threads.front() + size_t{1} == threads.size();
}

/// Does an instruction's work, or a part of it, for all of a frame's active threads.
using Action = llvm::unique_function<void(Frame&) const>;

struct Routine {
  struct Step {
    Action action;
    const llvm::Instruction* instruction;
  };

  struct Block {
    std::vector<Step> steps;
    /// What a thread is charged against the step budget.
    uint64_t cost = 0;
  };

  /// Threads that wait at an earlier block run first, which makes them reconverge.
  std::vector<Block> blocks;
  std::vector<Slot> parameters;
  Slot result;
  /// Of a variadic function: the address of its further arguments.
  Slot variadic;
  uint32_t registers = 0;
  bool irreducible = false;
};

/// One call of a routine, by some of a block's threads.
class Frame {
public:
  Frame(Machine& machine, const Routine& routine, Threads threads);
  /// For a scheduler, which runs its blocks. It need not end before the frames made after it.
  Frame(Machine& machine, const Routine& routine);
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame();

  /// Until all of the threads have returned. Then frees what the call allocated.
  void run();
  void enqueue(uint32_t block, Threads threads);
  /// Hands over what has been enqueued.
  void dequeueAll(llvm::function_ref<void(uint32_t block, Threads)> take);

  Row in(const Slot& slot, uint32_t index = 0) const {
    if (slot.constants) return {slot.constants + slot.first + index, 0};
    return {out(slot, index), ~Thread{0}};
  }
  Cell* out(const Slot& slot, uint32_t index = 0) const {
    return registers + size_t{slot.first + index} * stride;
  }

  void read(const Slot& slot, Thread thread, llvm::MutableArrayRef<Cell> cells) const;
  void write(const Slot& slot, Thread thread, llvm::ArrayRef<Cell> cells) const;
  void copy(const Slot& to, const Frame& source, const Slot& from, Threads threads) const;

  /// Gives every active thread the one-cell result `compute(thread)`.
  template <class Compute> void produce(const Slot& result, Compute compute) const {
    Cell* cells = out(result);
    for (Thread thread : active) cells[thread] = compute(thread);
  }

  Machine& machine;
  const Routine& routine;
  Threads active;
  /// Allocas, `byval` copies and views.
  std::vector<ObjectId> owned;

private:
  size_t stride;
  std::vector<Cell> ownRegisters;
  Cell* registers;
  std::vector<std::vector<Thread>> waiting;
  /// A heap of the blocks at which threads wait.
  std::vector<uint32_t> ready;
};

class Machine {
public:
  Machine(const llvm::Function& kernel, const Dispatch& dispatch, const Options& options,
          Hindsight& hindsight);

  /// Forgets what the block before `block` left behind.
  void beginBlock();
  /// Decodes a function the first time that it is asked for.
  const Routine& routineFor(const llvm::Function& function);
  /// For functions that spell out what an intrinsic or a statement of inline assembly does.
  llvm::Module& expansions();
  const Layout& layoutOf(llvm::Type* type);
  /// Where to count the failures of an instruction's flags.
  FlagTally* tallyFor(const llvm::Instruction& user) { return &tallies[&user]; }
  /// For an instruction whose registers may hold a matrix in any order: which to take.
  unsigned opaqueLayout() {
    usesOpaqueLayout = true;
    return layoutVariant;
  }
  /// Counts work against the step budget.
  void charge(uint64_t cost);
  /// The instruction in flight has read this from a place that another thread may be about to
  /// write. That thread cannot run before this one ends, so a long wait is a trap.
  void notePoll(const Cell& value);

  const llvm::Function& kernel;
  const llvm::DataLayout& dataLayout;
  const Dispatch& dispatch;
  const unsigned threadsPerBlock;
  Hindsight& hindsight;
  Memory memory;
  AllowedFloats allowedFloats;
  AtomicOrder atomicOrder;
  TypeTags typeTags;

  /// Null while blocks run one after another.
  Interleaving* interleaving = nullptr;
  /// Whether an atomic has been decoded, and whether one has returned what is not specified.
  bool hasAtomics = false, hasOpenAtomics = false;

  bool usesOpaqueLayout = false;
  unsigned layoutVariant = 0;

  AsyncCopies copies;
  Mbarriers mbarriers;
  /// The block's threads that have ended without returning.
  llvm::DenseSet<Thread> exited;
  uint64_t block = 0;
  uint64_t steps = 0, sharedSteps = 0;
  /// What `malloc` has handed out.
  uint64_t heapBytes = 0;
  /// The one being decoded or run.
  const llvm::Instruction* instruction = nullptr;
  Losses losses{instruction};
  std::map<const llvm::Instruction*, FlagTally> tallies;

  llvm::BumpPtrAllocator constantPool;
  llvm::DenseMap<const llvm::Constant*, Slot> constants;
  llvm::DenseMap<const llvm::GlobalValue*, ObjectId> globals;
  /// The objects that intrinsics such as `llvm.amdgcn.dispatch.ptr` point to.
  llvm::DenseMap<llvm::Intrinsic::ID, ObjectId> records;
  /// By each function of `expansions`, the call that it stands for.
  llvm::DenseMap<const llvm::Function*, const llvm::CallInst*> expandedCalls;
  /// Globals whose initialisers have yet to be stored.
  std::vector<const llvm::GlobalVariable*> pendingGlobals;

private:
  friend class Frame;

  struct RegisterFile {
    std::unique_ptr<Cell, decltype(&std::free)> cells{nullptr, &std::free};
    size_t size = 0;
  };

  Cell* pushRegisters(size_t count);

  uint64_t maxSteps;
  struct Poll {
    Cell value;
    unsigned repeats = 0;
  };
  llvm::DenseMap<const llvm::Instruction*, Poll> polls;
  /// One per call depth, kept from call to call.
  std::vector<RegisterFile> registerFiles;
  size_t depth = 0;
  std::unique_ptr<llvm::Module> expansionModule;
  std::map<const llvm::Function*, Routine> routines;
  llvm::DenseMap<llvm::Type*, std::unique_ptr<Layout>> layouts;
};

} // namespace lanediff::reference
