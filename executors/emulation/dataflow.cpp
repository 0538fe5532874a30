#include "executors/emulation/dataflow.h"

#include "core/elements.h"

#include <llvm/ADT/SetVector.h>

namespace lanediff::emulation {
namespace {

constexpr uint64_t mostEvents = 1 << 19, mostWriters = 1 << 20, mostThreads = 1024;
/// A slice is made this many events after its start changed, while its past is still known.
constexpr uint64_t slicingDelay = mostEvents / 8;
constexpr size_t mostVisited = 1 << 14, mostSteps = 64, mostRepeats = 2;

/// A widened access may overrun.
llvm::ArrayRef<uint8_t> bytesAt(Location at, uint64_t size) {
  return at.region.bytes().drop_front(std::min(at.offset, at.region.size())).take_front(size);
}

} // namespace

void Event::take(Origin input) {
  if (input && llvm::none_of(inputs, [&](Origin own) { return own.number == input.number; }))
    inputs.push_back(input);
}

void Event::append(uint64_t bits, unsigned size) {
  for (unsigned i = 0; i < size; ++i, bits >>= 8) value.push_back(bits);
}

void Decisions::reach(const Site& site, size_t depth) {
  while (!open.empty() &&
         (open.back().depth > depth || (open.back().depth == depth && open.back().join == &site)))
    open.pop_back();
}

void Decisions::decide(Origin origin, const Site* join, size_t depth) {
  if (!open.empty() && open.back().join == join && open.back().depth == depth) open.pop_back();
  open.push_back({origin, join, depth});
}

Dataflow::Dataflow(const Dispatch& dispatch, const GlobalMemory& memory, const Watched& watched)
    : watched(watched), dispatch(dispatch), roots(watched.size) {
  for (auto [index, argument] : llvm::enumerate(dispatch.args)) {
    hasValueArguments |= argument.passing == Passing::Value;
    if (argument.passing == Passing::Value) continue;
    uint64_t address = 0;
    memory.writeParameter(index, {reinterpret_cast<uint8_t*>(&address), sizeof address});
    buffers.push_back(&memory.locate(address).region);
    if (index == watched.argument) watchedBuffer = buffers.back();
    pointers.push_back(address);
  }
}

bool Dataflow::isFollowed(uint64_t block, unsigned warp, unsigned warpSize) const {
  uint64_t size = dispatch.block.volume();
  if (watched.isAlone)
    return block == watched.thread / size && warp == watched.thread % size / warpSize;
  return dispatch.grid.volume() * size <= mostThreads || block == watched.thread / size;
}

bool Dataflow::isPointer(llvm::ArrayRef<uint8_t> word) const {
  return word.size() == 8 && llvm::is_contained(pointers, elementAt(word, 0, 8));
}

void Dataflow::load(Event& event, Location at, unsigned size) const {
  for (const uint8_t& byte : bytesAt(at, size)) {
    // The host reuses the memory of frames and blocks that have ended.
    auto found = writers.find(&byte);
    if (found != writers.end() && found->second.byte == byte) event.take(found->second.origin);
  }
  event.holdsPointer = isPointer(bytesAt({at.region, at.offset & ~uint64_t{7}}, 8));
  event.readsInput = event.inputs.empty() && (llvm::is_contained(buffers, &at.region) ||
                                              (hasValueArguments && !event.holdsPointer));
}

Origin Dataflow::add(Event event) {
  if (changedAt && forgotten + events.size() > changedAt + slicingDelay) slice();
  auto isRoutine = [](Origin origin) -> bool { return origin.isRoutine; };
  bool routine = !event.readsInput && (!event.site || event.site->role != Role::Other) &&
                 llvm::all_of(event.inputs, isRoutine) && llvm::all_of(event.address, isRoutine);
  event.holdsPointer = routine && (event.holdsPointer || isPointer(event.value));
  if (events.size() == mostEvents) {
    events.pop_front();
    ++forgotten;
  }
  events.push_back(std::move(event));
  return {forgotten + events.size(), routine};
}

void Dataflow::store(Origin origin, Location at, llvm::ArrayRef<uint8_t> value) {
  if (writers.size() >= mostWriters) {
    writers.clear();
    hasForgottenWriters = true;
  }
  for (auto [byte, stored] : llvm::zip(bytesAt(at, value.size()), value))
    writers[&byte] = {origin, stored};
  if (&at.region != watchedBuffer) return;
  for (uint64_t offset = at.offset; offset < at.offset + value.size(); ++offset) {
    if (offset - watched.offset >= watched.size) continue;
    roots[offset - watched.offset] = origin;
    if (!changedAt) changedAt = origin.number;
  }
  noteCandidate(strayStore, origin);
}

void Dataflow::noteCandidate(Origin& candidate, Origin origin) {
  const Event* event = find(origin);
  if (!event || event->thread != watched.thread || isWritten()) return;
  candidate = origin;
  if (!changedAt) changedAt = origin.number;
}

void Dataflow::copy(Location from, Location to, unsigned size) {
  for (auto [source, target] : llvm::zip(bytesAt(from, size), bytesAt(to, size))) {
    auto found = writers.find(&source);
    Written written = found == writers.end() ? Written{} : found->second;
    writers[&target] = written;
  }
}

Origin Dataflow::keep(Origin value, Origin decision) {
  if (!decision) return value;
  Event event{.control = {decision}};
  event.take(value);
  return add(std::move(event));
}

Event* Dataflow::find(Origin origin) {
  return origin.number > forgotten ? &events[origin.number - forgotten - 1] : nullptr;
}

bool Dataflow::isWritten() const {
  return llvm::any_of(roots, [](Origin root) { return bool(root); });
}

std::vector<uint64_t> Dataflow::ancestors() {
  llvm::SetVector<uint64_t> reached;
  // Data comes first and branches last, so that it is they that a limit leaves out.
  std::deque<Origin> addresses, decisions;
  bool isPastData = false;
  auto reach = [&](Origin origin) {
    const Event* event = find(origin);
    result.hasForgotten |= origin && !event;
    if (event && !(isPastData && event->holdsPointer)) reached.insert(origin.number);
  };
  llvm::for_each(roots, reach);
  if (!isWritten()) llvm::for_each(std::array{strayStore, lastDecision}, reach);
  const size_t starts = reached.size();

  for (size_t next = 0; next < mostVisited; ++next) {
    if (!isPastData && next == mostVisited / 2) {
      result.isCut = true;
      next = reached.size();
    }
    isPastData |= next == reached.size();
    for (std::deque<Origin>* list : {&addresses, &decisions})
      for (; next == reached.size() && !list->empty(); list->pop_front()) reach(list->front());
    if (next == reached.size()) return {reached.begin(), reached.end()};
    const Event& event = *find({reached[next]});
    llvm::for_each(event.inputs, reach);
    bool isMisplaced = next < starts && (!isWritten() || event.thread != watched.thread);
    if (isMisplaced || llvm::any_of(event.address, [](Origin part) { return !part.isRoutine; }))
      llvm::append_range(addresses, event.address);
    llvm::append_range(decisions, event.control);
  }
  result.isCut = true;
  return {reached.begin(), reached.end()};
}

bool Dataflow::isRegisterCopy(const Event& event) {
  if (event.site->role != Role::Move || event.inputs.size() != 1) return false;
  const Event* input = find(event.inputs[0]);
  while (input && !input->site && input->inputs.size() == 1) input = find(input->inputs[0]);
  return input && input->value == event.value;
}

void Dataflow::slice() {
  changedAt = 0;
  result = {.hasForgotten = hasForgottenWriters};
  std::vector<uint64_t> numbers = ancestors();
  result.isCut |= result.hasForgotten;
  std::erase_if(numbers, [&](uint64_t number) { return !find({number})->site; });
  // At -O0, copies would crowd out all that computes.
  if (numbers.size() > mostSteps &&
      std::erase_if(numbers, [&](uint64_t number) { return isRegisterCopy(*find({number})); }))
    result.isCut = true;
  // For each issue and thread, its elements.
  std::map<std::pair<uint64_t, uint64_t>, std::set<uint64_t>> shown;
  llvm::DenseMap<const Site*, size_t> repeats;
  for (uint64_t number : numbers) {
    const Event& event = *find({number});
    std::pair key(event.issue, event.thread);
    if (shown.contains(key) || (shown.size() < mostSteps && repeats[event.site]++ < mostRepeats))
      shown[key].insert(number);
    else
      result.isCut = true;
  }
  for (const auto& [key, elements] : shown) {
    const Event& first = *find({*elements.begin()});
    result.steps.push_back(
        {.site = first.site->number,
         .instruction = first.site->position.instruction,
         .thread = key.second,
         .isConstant = first.inputs.empty() && first.site->effects.accesses.empty()});
    for (uint64_t number : elements)
      llvm::append_range(result.steps.back().value, find({number})->value);
  }
}

Slice Dataflow::finish() {
  if (changedAt) slice();
  return std::move(result);
}

} // namespace lanediff::emulation
