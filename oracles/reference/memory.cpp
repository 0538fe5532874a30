#include "oracles/reference/memory.h"

#include "core/target.h"
#include "oracles/reference/interleaving/race_detector.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/TargetParser/Triple.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t maxObjects = size_t{1} << 19;
constexpr size_t quarantinedAllocas = size_t{1} << 14;
constexpr uint64_t maxObjectSize = uint64_t{1} << 28;
/// Above this, recording reads that may never meet a write costs more than running twice.
constexpr uint64_t largeObjectSize = uint64_t{1} << 20;

enum Use : uint8_t { ThroughView = 1, ThroughOther = 2, Written = 4 };

std::string describe(const Request& request, const Cell& pointer, unsigned pointerWidth,
                     const Object& object) {
  return formatv("{0} of {1} bytes at offset {2} of {3}",
                 request.access.writes() ? "write" : "read", request.size,
                 SignExtend64(pointer.bits, pointerWidth), nameOf(object));
}

} // namespace

std::string nameOf(const Object& object) {
  std::string name;
  raw_string_ostream stream(name);
  object.origin->printAsOperand(stream, /*PrintType=*/false);
  return name;
}

Memory::Memory(const Function& kernel, const Dispatch& dispatch, Hindsight& hindsight)
    : isAMDGPU(kernel.getParent()->getTargetTriple().isAMDGCN()),
      dataLayout(kernel.getDataLayout()), dispatch(dispatch), hindsight(hindsight),
      now{.waveSize = waveSizeOf(kernel)} {}

void Memory::allocate(Object& object) {
  if (object.size > maxObjectSize) unsupported(nameOf(object) + " is larger than 256 MiB");
  uint64_t copies = object.space == Private ? dispatch.block.volume() : 1;
  if (object.storage.bytes().empty())
    object.storage = Storage::uninitialized(object.size * copies, allowance);
  if (object.space != Private) object.history = History(object.size, allowance);
}

Storage& Memory::poisonOf(uint64_t size) {
  if (poison.bytes().size() < size) {
    poison.release();
    poison = Storage::uninitialized(size, allowance);
    for (uint64_t at = 0; at < size; ++at) poison.write(at, 1, Cell::poisoned());
  }
  return poison;
}

ObjectId Memory::add(Object object) {
  if (object.space == Private && freedAllocas.size() > quarantinedAllocas) {
    ObjectId id = object.root = object.parent = freedAllocas.front();
    freedAllocas.pop_front();
    allocate(*objects[id] = std::move(object));
    return id;
  }
  if (objects.size() == maxObjects) unsupported("more than 2^19 allocations in one launch");
  ObjectId id = object.root = object.parent = objects.size();
  allocate(object);
  if (object.space == Shared) shared.push_back(id);
  objects.push_back(std::make_unique<Object>(std::move(object)));
  return id;
}

ObjectId Memory::addView(const Cell& pointer, const Argument& parameter) {
  ObjectId id = add({.origin = &parameter,
                     .readOnly = parameter.onlyReadsMemory(),
                     .exclusive = parameter.hasNoAliasAttr()});
  Object& view = *objects[id];
  view.parent = pointer.tag;
  view.root = objects[pointer.tag]->root;
  if (view.exclusive) objects[view.root]->exclusiveViews.push_back(id);
  return id;
}

void Memory::free(ObjectId id) {
  Object& object = *objects[id];
  if (object.freed || (object.root == id && object.space != Private)) return;
  object.freed = true;
  if (object.root == id) freedAllocas.push_back(id);
  object.storage.release();
  object.uses.shrink_and_clear();
  erase(objects[object.root]->exclusiveViews, id);
}

Cell Memory::addressOf(ObjectId id, unsigned space) const {
  return {.unknown = lowBits(pointerWidth(space)) & -objects[id]->alignment.value(),
          .tag = id,
          .kind = Kind::Address,
          .space = uint8_t(space)};
}

bool Memory::isValidIn(const Cell& address, unsigned space) {
  // AMDGPUUsage, "Address Spaces": flat, global and constant addresses of global memory are equal.
  auto isFlat = [](unsigned which) { return is_contained({Generic, Global, Constant}, which); };
  bool isGlobal = objectOf(address).space == Global && address.space <= Global && space <= Global;
  return address.space == space || (hasAssembly && isGlobal) ||
         (isAMDGPU && isFlat(address.space) && isFlat(space) && isFlat(objectOf(address).space));
}

void Memory::beginBlock(uint32_t firstThread) {
  synchronize();
  now.firstEpochOfBlock = now.epoch;
  held.clear();
  now.firstThreadOfBlock = firstThread;
  for (ObjectId id : shared) {
    objects[id]->storage.release();
    objects[id]->history.release();
    allocate(*objects[id]);
  }
}

void Memory::synchronizeGroup(Thread first, unsigned size) {
  std::fill_n(&groups[first / 32], size / 32, Moment::Group{++now.epoch, size});
}

void Memory::hold(const Cell& pointer, uint64_t size, Hold reason) {
  for (uint64_t at = pointer.bits; at < pointer.bits + size; ++at)
    ++held.try_emplace({objectOf(pointer).root, at}, Holds{reason, 0}).first->second.count;
}

void Memory::release(const Cell& pointer, uint64_t size) {
  for (uint64_t at = pointer.bits; at < pointer.bits + size; ++at)
    if (std::pair byte(objectOf(pointer).root, at); --held[byte].count == 0) held.erase(byte);
}

void Memory::checkHolds(const Cell& pointer, const Request& request, Thread thread) {
  constexpr std::array what{"the source of a cp.async before its wait",
                            "the destination of a cp.async before its wait", "a valid mbarrier"};
  const Object& object = objectOf(pointer);
  for (uint64_t at = pointer.bits; at < pointer.bits + request.size; ++at) {
    auto found = held.find({object.root, at});
    if (found != held.end() &&
        (found->second.reason != Hold::CopySource || request.access.writes()))
      undefined(Twine("access to ") + what[size_t(found->second.reason)] + ": " +
                    describe(request, pointer, pointerWidth(pointer.space), object),
                thread);
  }
}

void Memory::checkPointer(const Cell& pointer, const Request& request, Thread thread) {
  if (!pointer.isAddress()) {
    uint64_t address = decisive(pointer, "access through", thread);
    // Shared and private memory begin at address 0, and other integers could hit any object.
    if (address < 4096 && request.space != Shared && request.space != Private)
      undefined("access through a null pointer, or one close to null", thread);
    unsupported("access through a pointer that is based on no object", thread);
  }
  if (!isValidIn(pointer, request.space))
    unsupported("access through a pointer that changed address space without a cast", thread);

  const Object& object = objectOf(pointer);
  auto broken = [&](const Twine& rule) {
    undefined(rule + ": " + describe(request, pointer, pointerWidth(pointer.space), object),
              thread);
  };
  if (object.external) unsupported(nameOf(object) + " is not defined in the module", thread);
  if ((request.access.writes() || object.space == Global) && !object.isAlive(thread))
    broken("outside the object's lifetime");
  if (pointer.bits > object.size || request.size > object.size - pointer.bits) {
    objectOf(pointer).noteOverrun(pointer.bits + request.size);
    broken("out of bounds (the size is " + Twine(object.size) + ")");
  }
  // CUB declares its shared storage with 16 and accesses it with 32. No instruction needs more
  // than 16.
  Align needed =
      object.space == Shared ? std::min(request.alignment, Align(16)) : request.alignment;
  if (needed > object.alignment || !isAligned(request.alignment, pointer.bits))
    broken("misaligned for align " + Twine(request.alignment.value()));
  // AMDGPU's constant memory is global memory that does not change.
  bool aliased = isAMDGPU && is_contained({Global, Constant}, object.space) &&
                 (request.space == Global || request.space == Constant);
  if (!isAMDGPU && request.space == SharedCluster) aliased = object.space == Shared;
  if (request.space == Shared && !isOwn(pointer)) broken("another block's shared memory");
  if (request.space != Generic && request.space != object.space && !aliased) {
    if (!is_contained({Global, Shared, Constant, Private}, request.space))
      unsupported("address space " + Twine(request.space), thread);
    broken("the object is not in address space " + Twine(request.space));
  }
  if (request.access.writes() && (object.readOnly || request.space == Constant))
    broken("write to readonly or constant memory");
}

void Memory::checkViews(const Cell& pointer, const Request& request, Thread thread) {
  SmallVector<ObjectId> path;
  for (ObjectId id = pointer.tag; id != objects[id]->root; id = objects[id]->parent) {
    const Object& view = *objects[id];
    if (view.freed) continue;
    if (view.readOnly && request.access.writes())
      undefined("write through the readonly parameter " + nameOf(view), thread);
    path.push_back(id);
  }
  for (ObjectId id : objectOf(pointer).exclusiveViews) {
    Object& view = *objects[id];
    uint8_t use = (is_contained(path, id) ? ThroughView : ThroughOther) |
                  (request.access.writes() ? Written : 0);
    if (view.uses.size() + request.size > (size_t{1} << 22))
      unsupported("more than 4 MiB accessed under a noalias parameter", thread);
    for (uint64_t at = pointer.bits; at < pointer.bits + request.size; ++at)
      if (auto uses = view.uses[{now.firstThreadOfBlock + thread, at}] |= use;
          uses == (ThroughView | ThroughOther | Written))
        undefined("written memory is accessed both through the noalias parameter " + nameOf(view) +
                      " and through another pointer",
                  thread);
  }
}

bool Memory::needsRecord(Object& object, const Access& access) {
  if (object.readOnly || ignoresRaces) return false;
  if (access.writes()) {
    object.written = true;
    if (!object.readUntracked) return true;
    hindsight.readAndWritten.insert(object.root);
    unsupported("a write to a buffer whose reads went unrecorded");
  }
  if (object.size <= largeObjectSize || object.written ||
      hindsight.readAndWritten.contains(object.root))
    return true;
  object.readUntracked = true;
  return false;
}

void Memory::checkCollision(const Object& object, uint64_t offset, const Access& access,
                            const Collision& earlier, Thread thread) const {
  auto where = [&] {
    return formatv("at offset {0} of {1}, which {2} {3}", offset, nameOf(object),
                   dispatch.thread(earlier.thread).name(),
                   earlier.access.writes() ? "writes" : "reads")
        .str();
  };
  if (is_contained({access.effect, earlier.access.effect}, Access::Effect::InvariantRead))
    undefined("write to memory that is loaded as invariant " + where(), thread);

  bool atomic = access.atomicSize != 0 && earlier.access.atomicSize != 0;
  if (atomic && std::min(access.scope, earlier.access.scope) >= earlier.distance) {
    if (access.atomicSize == earlier.access.atomicSize) return;
    unsupported("competing atomics of different sizes " + where(), thread);
  }
  if (earlier.distance == Scope::Device && hasVolatiles)
    needsOtherWay("volatility may or may not order the access " + where(), thread);
  if (earlier.distance != Scope::Device) {
    // LLVM takes a barrier to leave the memory behind a noalias argument alone.
    if (object.exclusive && now.epoch != now.firstEpochOfBlock)
      unsupported("threads share noalias memory across a barrier " + where(), thread);
    if (looseSynchronization)
      needsOtherWay(Twine(looseSynchronization) + " may or may not order the access " + where(),
                    thread);
  }
  throw Trap{Trap::Reason::Race, describeRace(atomic) + where(), thread};
}

uint64_t Memory::blockOf(const Cell& pointer) {
  const std::optional<Object::Remote>& remote = objectOf(pointer).remote;
  return remote ? remote->block : currentBlock();
}

Cell Memory::inBlock(const Cell& pointer, uint64_t block, unsigned space) {
  const Object& given = objectOf(pointer);
  ObjectId original = given.remote ? given.remote->object : given.root;
  auto [entry, isNew] = remotes.try_emplace({original, block});
  if (isNew)
    entry->second = add({.origin = given.origin,
                         .space = Shared,
                         .size = given.size,
                         .alignment = given.alignment,
                         .remote = Object::Remote{original, block}});
  Cell address = addressOf(entry->second, space);
  address.bits =
      SignExtend64(pointer.bits, pointerWidth(pointer.space)) & lowBits(pointerWidth(space));
  return address;
}

Place Memory::accessInterleaved(const Cell& pointer, const Request& request, Thread thread) {
  Object& object = objectOf(pointer);
  Storage* storage = &object.storage;
  if (object.space == Shared) {
    uint64_t block = blockOf(pointer);
    if (endedBlocks.contains(block))
      undefined("access to the shared memory of a block that may have ended", thread);
    auto [entry, isNew] =
        sharedCopies.try_emplace({object.remote ? object.remote->object : object.root, block});
    if (isNew) entry->second = Storage::uninitialized(object.size, allowance);
    storage = &entry->second;
  } else if (request.access.writes()) {
    // Only for who wrote what. Each write is in an epoch of its own.
    synchronize();
    object.history.record(pointer.bits, request.size, request.access, thread, now,
                          [](const Collision&) {});
  }
  if (!object.readOnly)
    races->check(object, {*storage, pointer.bits}, request, now.firstThreadOfBlock + thread);
  return {*storage, pointer.bits, {}};
}

Place Memory::access(const Cell& pointer, const Request& request, Thread thread) {
  if (isAMDGPU && request.space >= 7 && request.space <= 9) {
    // A buffer pointer has been made a flat one.
    Request flat = request;
    flat.space = Generic;
    return access(pointer, flat, thread);
  }
  checkPointer(pointer, request, thread);
  Object& object = objectOf(pointer);
  if (pointer.tag != object.root || !object.exclusiveViews.empty())
    checkViews(pointer, request, thread);
  uint64_t offset = pointer.bits;
  if (object.space == Private) {
    // LangRef, "Object Lifetime": such a load is not undefined.
    if (!object.isAlive(thread)) return {poisonOf(request.size), 0, {}};
    return {object.storage, thread * object.size + offset, {}};
  }
  if (races) return accessInterleaved(pointer, request, thread);
  communicates |= object.written && object.space == Global && !request.access.writes() &&
                  now.epoch != now.firstEpochOfBlock;
  if (!held.empty() && !request.ignoresHolds) checkHolds(pointer, request, thread);
  plainAccessCount += request.access.atomicSize == 0;
  // LangRef leaves it to the target what a volatile access sees of a race.
  if (request.isVolatile) synchronizeLoosely("volatility");
  hasVolatiles |= request.isVolatile;
  if (!needsRecord(object, request.access)) return {object.storage, offset, {}};

  Moment moment = now;
  if (object.exclusive)
    moment.epoch = moment.phase = now.firstEpochOfBlock;
  else
    moment.group = groups[thread / 32];
  Location inLaunch{object.root, offset, Location::wholeLaunch};
  Location inEpoch{object.root, offset, moment.phase};
  object.history.record(
      offset, request.size, request.access, thread, moment, [&](const Collision& earlier) {
        checkCollision(object, offset, request.access, earlier, thread);
        hindsight.contended.insert(earlier.distance == Scope::Device ? inLaunch : inEpoch);
      });
  if (request.access.atomicSize != 0)
    for (const Location& location : {inLaunch, inEpoch})
      if (hindsight.contended.contains(location)) return {object.storage, offset, location};
  return {object.storage, offset, {}};
}

} // namespace lanediff::reference
