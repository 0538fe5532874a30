#include "executors/amdgpu/isa/access.h"

namespace lanediff::amdgpu {

using Kind = Operand::Kind;

llvm::StringRef prefixOf(Segment segment) {
  constexpr std::array prefixes{"global_", "flat_", "scratch_", "ds_", "buffer_"};
  return prefixes[unsigned(segment)];
}

std::string withPrefix(const llvm::Twine& prefix, llvm::StringRef names) {
  std::string list;
  for (llvm::StringRef name : llvm::split(names, ' '))
    list += ((list.empty() ? "" : " ") + prefix + name).str();
  return list;
}

Reach bindReach(Statement& statement) {
  using enum Family::Caches::Bits;
  bool sc1 = statement.flag("sc1"), glc = statement.flag("glc"), dlc = statement.flag("dlc");
  llvm::StringRef scope = statement.text("scope").value_or("");
  for (const char* hint : {"sc0", "nt", "slc", "th", "nv"}) statement.flag(hint);
  switch (statement.kernel.family().caches.bits) {
  case Glc: return glc ? Reach::Agent : Reach::Wave;
  case GlcAndDlc: return !glc ? Reach::Wave : dlc ? Reach::Agent : Reach::Group;
  case Sc0AndSc1: return sc1 ? Reach::Agent : Reach::Wave;
  case Scope:
    return scope.empty() ? Reach::Wave : scope == "SCOPE_SE" ? Reach::Group : Reach::Agent;
  }
  llvm_unreachable("unknown cache bits");
}

Resource resourceIn(Wave& wave, const Operand& registers) {
  return {{wave.read(Operand::scalar(registers.index, 2)),
           wave.read(Operand::scalar(registers.index + 2, 2))},
          wave.device.kernel.family()};
}

std::shared_ptr<const MemoryOperands> MemoryOperands::bind(const Form& form, Statement& statement) {
  auto all = std::make_shared<MemoryOperands>(MemoryOperands{form.segment, form.size});
  Segment segment = form.segment;
  auto bindData = [&] {
    for (unsigned i = 0; form.dataDwords > 0 && i < form.dataOperands; ++i)
      all->data[i] = statement.vectors(Use::Read, form.dataDwords, form.bits);
  };
  // A buffer instruction has one operand for both, and that comes first.
  if (segment == Segment::Buffer) bindData();
  if (form.resultDwords > 0 && all->data[0].kind == Kind::Vector) {
    all->result = all->data[0];
    all->result.count = form.resultDwords;
    statement.note(Use::Write, all->result);
  } else if (form.resultDwords > 0) {
    all->result = statement.vectors(Use::Write, form.resultDwords, form.bits);
  }
  all->vector = statement.operand(Type::B32);
  statement.note(Use::Read, all->vector);
  statement.note(Use::Read, File::Exec);
  if (segment != Segment::Buffer) bindData();

  unsigned dwords = 1;
  if (segment == Segment::Buffer) {
    all->resource = statement.scalars(Use::Read, 4);
    all->scalar = statement.scalarSource(Type::B32);
    all->hasIndex = statement.flag("idxen");
    all->hasOffset = statement.flag("offen");
    dwords = all->hasIndex + all->hasOffset;
  } else if (segment == Segment::Scratch) {
    all->scalar = statement.scalars(Use::Read, 1);
    dwords = all->vector.kind == Kind::Vector;
  } else if (segment != Segment::Lds) {
    if (statement.operandsLeft() > 0) all->scalar = statement.scalars(Use::Read, 2);
    if (all->scalar.kind == Kind::Null) dwords = 2;
  }
  requireForm(dwords == 0 ? all->vector.kind == Kind::Null
                          : all->vector.kind == Kind::Vector && all->vector.count == dwords);
  all->offset = statement.number("offset").value_or(0);
  if (statement.flag("scale_offset")) all->scale = form.size;
  all->reach = bindReach(statement);

  constexpr std::array spaces{decoded::Space::Global, decoded::Space::Generic,
                              decoded::Space::Private, decoded::Space::Shared,
                              decoded::Space::Buffer};
  statement.effects.accesses.append(form.addresses,
                                    {form.kind, spaces[unsigned(segment)], form.size});
  statement.memory = all;
  return all;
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

Access::Access(Wave& wave, const MemoryOperands& operands)
    : wave(wave), operands(operands), active(wave.execMask()), base(wave.read(operands.scalar)) {
  if (operands.segment == Segment::Buffer && active) resource = resourceIn(wave, operands.resource);
  const Operand& vector = operands.vector;
  if (vector.kind == Kind::Vector) low = &wave.readVector(vector.index, active);
  if (vector.count == 2) high = &wave.readVector(vector.index + 1, active);
}

Place Access::locate(unsigned lane, u32 extra) {
  wave.currentLane = lane;
  if (operands.segment == Segment::Buffer) return inBuffer(lane);
  const Family& family = wave.device.kernel.family();
  u64 own = low ? (*low)[lane] : 0;
  if (high)
    own |= u64{(*high)[lane]} << 32;
  else if (family.hasWideOperands)
    own = i32(own);
  u64 start = base + own * operands.scale, address = start + operands.offset + extra;
  if (operands.segment == Segment::Lds) return inSpace(Space::Shared, lane, address);
  if (operands.segment == Segment::Global) return inGlobalMemory(address);

  if (operands.segment == Segment::Flat && family.scratch == Family::Scratch::GloballyAddressed) {
    constexpr unsigned laneBit = 52, apertureBit = 58;
    if (address >> 32 == sharedAperture >> 32) return inSpace(Space::Shared, lane, address);
    u64 offset = (address - flatScratchBase) % (u64{1} << laneBit);
    if (address >> apertureBit != flatScratchBase >> apertureBit || offset > wholeRegister)
      return inGlobalMemory(address);
    return inSpace(Space::Private, (address >> laneBit) % wave.size, offset);
  }
  // The aperture is chosen before the offset is added (RDNA3 11.1.1).
  if (operands.segment == Segment::Flat && start >> 32 != privateAperture >> 32)
    return start >> 32 == sharedAperture >> 32 ? inSpace(Space::Shared, lane, address)
                                               : inGlobalMemory(address);
  if (family.scratch == Family::Scratch::ByKernel) requireFlatScratch();
  return inSpace(Space::Private, lane, address);
}

Place Access::inGlobalMemory(u64 address, unsigned limit) {
  emulation::Location location = wave.device.memory.locate(address);
  return {Space::Global, location.region, location.offset, limit};
}

void Access::requireFlatScratch() const {
  if (!llvm::is_contained({wave.flatScratchRegister, wave.read(Operand::scalar(flatScratch, 2))},
                          wave.device.scratchAddressOf(wave)))
    fault(Fault::Rule::UnmappedAddress, "FLAT_SCRATCH does not point to the wave's scratch memory");
}

Place Access::inBuffer(unsigned lane) {
  const Lanes* offsets = !operands.hasOffset ? nullptr : operands.hasIndex ? high : low;
  Resource::Request request{operands.hasIndex ? std::optional((*low)[lane]) : std::nullopt,
                            u32(operands.offset) + (offsets ? (*offsets)[lane] : 0), u32(base),
                            operands.size};
  if (!resource.swizzledLanes) {
    unsigned limit = resource.bytesInRange(request);
    return limit ? inGlobalMemory(resource.addressOf(request), limit)
                 : Place{Space::Global, wave.group.shared, 0, 0};
  }
  // The scalar offset is not swizzled, so it counts the bytes of all lanes (CDNA3 9.1.5.2).
  auto start = i64(resource.base + request.scalarOffset - wave.device.scratchAddressOf(wave));
  if (resource.swizzledLanes != wave.size || request.index || start != i32(start) ||
      start % (4 * wave.size) != 0)
    fault(Fault::Rule::UnmappedAddress, "a swizzled access that is not to the lane's own scratch");
  return inSpace(Space::Private, lane, start / wave.size + request.offset);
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
  out = out.take_front(place.limit);
  if (out.empty()) return;
  readNewest(place, out);
  if (Caches* caches = cachesFor(place))
    caches->load(wave, {place.region, place.offset}, out, operands.reach, completion);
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
  in = in.take_front(place.limit);
  if (in.empty()) return;
  if (Caches* caches = cachesFor(place))
    caches->store(wave, {place.region, place.offset}, in.size(), operands.reach == Reach::Agent,
                  store, completion);
  // An LDS store is held back, unless it is out of bounds and so faults here.
  if (place.space != Space::Shared || place.offset + in.size() > place.region.size())
    return place.region.write(place.offset, in);
  sharedWrite.size = in.size();
  sharedWrite.items.push_back({.offset = u32(place.offset)});
  llvm::copy(in, sharedWrite.items.back().bytes.begin());
}

void Access::deliverToLds(u32 offset, llvm::ArrayRef<u8> in) {
  write({Space::Shared, wave.group.shared, offset}, in);
}

void Access::finish(VectorResult result) {
  bool usesLds = wave.current->countsOnLgkm, usesMemory = wave.current->countsOnVectorMemory;
  // A flat instruction is counted twice, and each lane's data comes by the path that its address
  // takes. A path that may report early vouches for nothing.
  if (operands.segment == Segment::Flat && active &&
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
    wave.issue(Queue::VectorMemory, {.result = std::move(result),
                                     .write = usesLds ? SharedWrite{} : std::move(sharedWrite),
                                     .completion = std::move(completion)});
  } else if (wave.current->countsOnVectorStore && wave.device.caches) {
    wave.issue(Queue::VectorStore, {.completion = std::move(completion)});
  }
  if (operands.segment != Segment::Scratch && !resource.swizzledLanes)
    wave.state = Wave::State::Yielding;
}

LaneData::LaneData(Wave& wave, const Operand& registers, u32 bits)
    : count(registers.kind == Kind::Vector ? registers.count : 0) {
  for (unsigned i = 0; i < count; ++i)
    sources[i] = &wave.readVector(registers.index + i, wave.execMask(), bits);
}

} // namespace lanediff::amdgpu
