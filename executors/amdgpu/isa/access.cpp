#include "executors/amdgpu/isa/access.h"

namespace lanediff::amdgpu {

using Kind = Operand::Kind;

llvm::StringRef prefixOf(Segment segment) {
  constexpr std::array prefixes{"global_", "flat_", "scratch_", "ds_"};
  return prefixes[unsigned(segment)];
}

std::string withPrefix(const llvm::Twine& prefix, llvm::StringRef names) {
  std::string list;
  for (llvm::StringRef name : llvm::split(names, ' '))
    list += ((list.empty() ? "" : " ") + prefix + name).str();
  return list;
}

Addressing Addressing::bindVectorPart(Segment segment, Statement& statement) {
  Operand vector = statement.operand(Type::B32);
  requireForm(vector.kind == Kind::Vector ||
              (vector.kind == Kind::Null && segment == Segment::Scratch));
  statement.note(Use::Read, vector);
  statement.note(Use::Read, File::Exec);
  return {.segment = segment, .vector = vector};
}

void Addressing::noteAccess(Statement& statement, decoded::Access::Kind kind, unsigned size) const {
  constexpr std::array spaces{decoded::Space::Global, decoded::Space::Generic,
                              decoded::Space::Private, decoded::Space::Shared};
  statement.effects.accesses.push_back({kind, spaces[unsigned(segment)], size});
}

void Addressing::bindRest(Statement& statement) {
  if (segment == Segment::Global) scalar = statement.scalars(Use::Read, 2);
  if (segment == Segment::Scratch) scalar = statement.scalars(Use::Read, 1);
  bool isWide =
      segment == Segment::Flat || (segment == Segment::Global && scalar.kind == Kind::Null);
  requireForm(vector.count == (isWide ? 2 : 1));
  offset = statement.number("offset").value_or(0);
  bool sc1 = statement.flag("sc1"), glc = statement.flag("glc");
  isForAgent = Caches::isForAgent(statement.kernel.family(), sc1, glc);
  for (const char* hint : {"sc0", "nt", "slc", "dlc"}) statement.flag(hint);
}

void readWidened(const emulation::Region& region, u64 offset, llvm::MutableArrayRef<u8> out) {
  u64 alignment = offset & -offset;
  if (offset < region.size() && out.size() > region.size() - offset && alignment &&
      alignment < out.size()) {
    for (u64 at = 0; at < out.size(); at += alignment)
      region.read(offset + at, out.drop_front(at).take_front(alignment));
  } else {
    region.read(offset, out);
  }
}

Access::Access(Wave& wave, const Addressing& addressing)
    : wave(wave), addressing(addressing), active(wave.execMask()),
      base(wave.read(addressing.scalar)) {
  const Operand& vector = addressing.vector;
  if (vector.kind == Kind::Vector) low = &wave.readVector(vector.index, active);
  if (vector.count == 2) high = &wave.readVector(vector.index + 1, active);
}

Place Access::locate(unsigned lane, u32 extra) {
  wave.currentLane = lane;
  u64 start = base + (low ? (*low)[lane] : 0) + (high ? u64{(*high)[lane]} << 32 : 0);
  u64 address = start + addressing.offset + extra;
  if (addressing.segment == Segment::Lds) return inSpace(Space::Shared, lane, address);
  if (addressing.segment == Segment::Scratch) return inSpace(Space::Private, lane, address);
  // The aperture is chosen before the offset is added (RDNA3 11.1.1).
  if (addressing.segment == Segment::Flat) {
    if (start >> 32 == sharedAperture >> 32) return inSpace(Space::Shared, lane, address);
    if (start >> 32 == privateAperture >> 32) return inSpace(Space::Private, lane, address);
  }
  emulation::Location location = wave.device.memory.locate(address);
  return {Space::Global, location.region, location.offset};
}

Place Access::inSpace(Space space, unsigned lane, u32 offset) {
  if (space == Space::Private) {
    wave.device.noteStackUse(offset);
    return {space, wave.privateMemory(lane), offset};
  }
  sharedLanes |= u64{1} << lane;
  return {space, wave.group.shared, offset};
}

void Access::read(const Place& place, llvm::MutableArrayRef<u8> out) {
  readNewest(place, out);
  if (Caches* caches = cachesFor(place))
    caches->load(wave, {place.region, place.offset}, out, addressing.isForAgent, completion);
}

void Access::readForUpdate(const Place& place, llvm::MutableArrayRef<u8> out) {
  readNewest(place, out);
  if (Caches* caches = cachesFor(place))
    caches->loadForUpdate(wave, {place.region, place.offset}, out, completion);
}

void Access::update(const Place& place, llvm::ArrayRef<u8> old, llvm::ArrayRef<u8> updated) {
  Caches* caches = cachesFor(place);
  if (!caches) return place.region.update(place.offset, updated);
  llvm::SmallVector<u8, 8> merged(old.size());
  place.region.read(place.offset, merged);
  for (auto [byte, before, after] : llvm::zip(merged, old, updated))
    if (before != after) byte = after;
  caches->store(wave, {place.region, place.offset}, old.size(), /*writesThrough=*/true, store,
                completion);
  place.region.update(place.offset, merged);
}

void Access::readNewest(const Place& place, llvm::MutableArrayRef<u8> out) {
  if (place.space == Space::Shared) {
    if (wave.device.caches) completion.learns = wave.device.caches->now();
    if (!std::exchange(hasPublished, true)) wave.publishSharedWrites();
    isStale = isStale || wave.checkSharedRead(place.offset, out.size());
  }
  readWidened(place.region, place.offset, out);
}

void Access::write(const Place& place, llvm::ArrayRef<u8> in) {
  if (Caches* caches = cachesFor(place))
    caches->store(wave, {place.region, place.offset}, in.size(), addressing.isForAgent, store,
                  completion);
  // An LDS store is held back, unless it is out of bounds and so faults here.
  if (place.space != Space::Shared || place.offset + in.size() > place.region.size())
    return place.region.write(place.offset, in);
  sharedWrite.size = in.size();
  sharedWrite.items.push_back({.offset = u32(place.offset)});
  llvm::copy(in, sharedWrite.items.back().bytes.begin());
}

void Access::finish(VectorResult result) {
  bool usesLds = wave.current->countsOnLgkm, usesMemory = wave.current->countsOnVectorMemory;
  // A flat instruction is counted twice, and each lane's data comes by the path that its address
  // takes. A path that may report early vouches for nothing.
  if (addressing.segment == Segment::Flat && active &&
      wave.device.kernel.family().counters.flatReportsEarly) {
    usesLds &= sharedLanes != 0;
    usesMemory &= sharedLanes != active;
  }

  if (store) wave.markSharedWritesLate();
  if (usesLds) {
    Outstanding operation{.result = sharedLanes ? result : VectorResult{},
                          .write = std::move(sharedWrite),
                          .completion = {.learns = sharedLanes ? completion.learns : 0}};
    operation.result.lanes = sharedLanes;
    wave.issue(Queue::Lds, std::move(operation));
  }
  if (usesMemory) {
    result.lanes = active & ~sharedLanes;
    wave.issue(Queue::VectorMemory,
               {.result = std::move(result), .completion = std::move(completion)});
  } else if (wave.current->countsOnVectorStore && wave.device.caches) {
    wave.issue(Queue::VectorStore, {.completion = std::move(completion)});
  }
  if (addressing.segment != Segment::Scratch) wave.state = Wave::State::Yielding;
}

LaneData::LaneData(Wave& wave, const Operand& registers, u32 bits)
    : count(registers.kind == Kind::Vector ? registers.count : 0) {
  for (unsigned i = 0; i < count; ++i)
    sources[i] = &wave.readVector(registers.index + i, wave.execMask(), bits);
}

} // namespace lanediff::amdgpu
