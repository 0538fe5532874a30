#include "executors/amdgpu/slicing.h"

#include "executors/amdgpu/decoding.h"
#include "executors/amdgpu/emulator.h"
#include "executors/amdgpu/footprint.h"
#include "executors/amdgpu/isa/dpp.h"
#include "executors/amdgpu/maskings.h"
#include "executors/emulation/dataflow.h"

#include <numeric>

namespace lanediff::amdgpu {
namespace {

using decoded::Flow;
using emulation::Event;
using emulation::Origin;
using emulation::Role;
using emulation::Site;
using llvm::StringRef;
using Origins = std::array<Origin, maxLanes>;

bool isAnyOf(StringRef mnemonic, std::initializer_list<StringRef> parts) {
  return llvm::any_of(parts, [&](StringRef part) { return mnemonic.contains(part); });
}

Role roleOf(const decoded::Instruction& instruction) {
  if (isAnyOf(instruction.opcode, {"_dpp"})) return Role::Other;
  if (isAnyOf(instruction.mnemonic, {"v_mov_", "s_mov_", "_accvgpr"})) return Role::Move;
  return isAnyOf(instruction.opcode, {"_mov", "_add", "_mul", "_mad", "_lshl", "_ashr", "_and_",
                                      "_or_", "_bfe_u32", "lane_b32", "_getpc"})
             ? Role::Indexing
             : Role::Other;
}

bool isVector(unsigned place) { return place >= firstVectorPlace; }
bool isExec(unsigned place) { return place == exec || place == exec + 1; }

/// What a permutation chooses from.
struct Offers {
  Lanes values;
  Origins origins;
};

/// An event whose result may still be on its way.
struct Awaited {
  Origin origin;
  unsigned lane;
  Places places;
  std::shared_ptr<Offers> offers;
};

struct Shadow {
  /// By place. A scalar register has one for each lane too, since it may hold a mask.
  std::vector<Origins> registers;
  emulation::Decisions decisions;
  Maskings maskings;
  std::vector<Awaited> awaited;
  size_t depth = 0;
};

/// One instruction on one wave.
class Issue {
public:
  Issue(emulation::Dataflow& flow, Shadow& shadow, Wave& wave, const Site& site, u64 number)
      : flow(flow), shadow(shadow), wave(wave), site(site), number(number), active(wave.execMask()),
        firstThread(wave.group.index * wave.device.dispatch.block.volume() +
                    wave.index * wave.size),
        isWatched(flow.watched.thread / wave.device.dispatch.block.volume() == wave.group.index &&
                  flow.watched.thread - firstThread < wave.size),
        scalarLane(isWatched ? flow.watched.thread - firstThread : 0),
        reads(placesOf(site.effects.reads, wave)), writes(placesOf(site.effects.writes, wave)) {}

  void follow() {
    shadow.registers.resize(firstVectorPlace + wave.vectorFile().size());
    shadow.decisions.reach(site, shadow.depth);
    if (!site.effects.accesses.empty())
      transfer();
    else if (site.effects.flow != Flow::Next)
      jump();
    else if (writes.empty())
      run();
    else if (StringRef(site.mnemonic).starts_with("s_") ||
             isAnyOf(site.mnemonic, {"v_s_", "readlane", "readfirstlane", "writelane"}))
      computeOnce();
    else
      computeInLanes();
    if (llvm::any_of(writes, isExec)) noteMasking();
    std::erase_if(shadow.awaited, [&](const Awaited& awaited) { return receive(awaited); });
  }

private:
  void run() { wave.current->run(wave); }
  Origin mask() const { return shadow.maskings.innermost(); }

  Event eventFor(unsigned lane, bool isMasked) const {
    // A lane that is no thread works for the wave, as when it holds a spilled scalar.
    if (wave.index * wave.size + lane >= wave.device.dispatch.block.volume()) lane = scalarLane;
    return {.site = &site,
            .issue = number,
            .thread = firstThread + lane,
            .control = {shadow.decisions.innermost(), isMasked ? mask() : Origin{}}};
  }

  /// EXEC is left to `maskings`, or all would depend on every branch that has long ended.
  void take(Event& event, const Places& places, unsigned lane) const {
    for (unsigned place : places)
      if (!isExec(place)) event.take(shadow.registers[place][lane]);
  }

  /// The bits that a partial write leaves alone keep their origin.
  void takeRest(Event& event, const Places& written, unsigned lane) const {
    u32 bits = 0;
    for (const decoded::Registers& part : site.effects.writes) bits |= part.bits;
    if (bits != wholeRegister) take(event, written, lane);
  }

  void keep(const Places& places, Origin decision) {
    if (!isWatched) return;
    for (unsigned place : places)
      shadow.registers[place][scalarLane] =
          flow.keep(shadow.registers[place][scalarLane], decision);
  }

  bool receive(const Awaited& awaited) {
    if (llvm::any_of(awaited.places, [&](unsigned place) {
          return isVector(place) ? wave.isVectorLate(place - firstVectorPlace)
                                 : place < sccPlace && wave.isScalarLate(place);
        }))
      return false;
    Event* event = flow.find(awaited.origin);
    if (!event) return true;
    for (unsigned place : awaited.places)
      event->append(valueAt(place, awaited.lane, wave), place == sccPlace ? 1 : 4);
    for (unsigned distance = 0; awaited.offers && distance < wave.size; ++distance) {
      unsigned from = awaited.lane ^ distance;
      if (awaited.offers->values[from] != valueAt(awaited.places[0], awaited.lane, wave)) continue;
      event->take(awaited.offers->origins[from]);
      break;
    }
    return true;
  }

  void transfer() {
    bool isScalar = site.effects.accesses[0].space == decoded::Space::Constant;
    auto kind = site.effects.accesses[0].kind;
    std::vector<Transfer> transfers = transfersOf(site, wave, scalarLane);
    std::vector<Event> events;
    for (const Transfer& transfer : transfers) {
      Event& event = events.emplace_back(eventFor(transfer.lane, !isScalar));
      for (unsigned place : transfer.address)
        event.address.push_back(shadow.registers[place][transfer.lane]);
      if (kind == decoded::Access::Kind::Update) flow.load(event, transfer.at, transfer.size);
      take(event, transfer.data, transfer.lane);
      takeRest(event, transfer.results, transfer.lane);
      if (kind == decoded::Access::Kind::Store)
        event.append(valueAt(transfer.data[0], transfer.lane, wave) >>
                         (isAnyOf(site.mnemonic, {"d16_hi"}) ? 16 : 0),
                     transfer.size);
    }
    run();

    for (auto [transfer, event] : llvm::zip(transfers, events)) {
      // Only running a load makes the wave's own stores to LDS land.
      if (kind == decoded::Access::Kind::Load) flow.load(event, transfer.at, transfer.size);
      Bytes stored(event.value.begin(), event.value.end());
      if (kind == decoded::Access::Kind::Update) {
        stored.resize(transfer.size);
        transfer.at.region.read(transfer.at.offset, stored);
        if (transfer.results.empty()) llvm::append_range(event.value, stored);
      }
      Origin origin = flow.add(std::move(event));
      if (!stored.empty()) flow.store(origin, transfer.at, stored);
      for (unsigned place : transfer.results) {
        if (isScalar) shadow.registers[place].fill(origin);
        shadow.registers[place][transfer.lane] = origin;
      }
      shadow.awaited.push_back({origin, transfer.lane, transfer.results});
    }
    if (!isScalar && !bitOf(active, scalarLane)) keep(writes, mask());
  }

  void jump() {
    u64 next = wave.pc;
    Event event = eventFor(scalarLane, /*isMasked=*/false);
    take(event, reads, scalarLane);
    run();
    for (unsigned place : writes) shadow.registers[place].fill({});
    if (site.effects.flow == Flow::Call) ++shadow.depth;
    if (site.effects.flow == Flow::Indirect && shadow.depth > 0) --shadow.depth;
    if (site.effects.flow != Flow::Branch) return;
    Origin decision = mask();
    if (llvm::none_of(reads, isExec)) {
      event.append(wave.pc != next, 1);
      decision = flow.add(std::move(event));
      shadow.decisions.decide(decision, site.join, shadow.depth);
      flow.noteDecision(decision);
    } else if (wave.pc == next) {
      return;
    }
    keep(placesOf(site.writtenBeforeJoin(), wave), decision);
  }

  /// A scalar instruction, or a move between a scalar register and one lane.
  void computeOnce() {
    unsigned lane = active ? llvm::countr_zero(active) : 0;
    if (isAnyOf(site.mnemonic, {"readlane", "writelane"})) {
      StringRef select = Syntax(site.position.instruction).operands.back();
      Places places = placesOf(select, wave);
      lane = (places.empty() ? parseInteger(select) : valueAt(places[0], 0, wave)) % wave.size;
    }
    Event event = eventFor(scalarLane, /*isMasked=*/false);
    for (unsigned place : reads)
      if (!isVector(place) || !llvm::is_contained(writes, place))
        take(event, {place}, isVector(place) ? lane : scalarLane);
    takeRest(event, writes, scalarLane);
    run();
    Origin origin = flow.add(std::move(event));
    for (unsigned place : writes) {
      if (!isVector(place)) shadow.registers[place].fill(origin);
      shadow.registers[place][lane] = origin;
    }
    Places shown(llvm::make_filter_range(writes, isExec));
    if (shown.empty()) shown = writes;
    if (shown.size() > 1) llvm::erase(shown, sccPlace);
    shadow.awaited.push_back({origin, lane, shown});
  }

  void computeInLanes() {
    std::optional<Dpp> dpp;
    // Counted from 1, since a lane without a source gets 0.
    Lanes sources{};
    if (StringRef(site.opcode).ends_with("_dpp")) {
      decoded::Effects unused;
      Statement statement(site.position.instruction, {}, wave.device.kernel, unused);
      dpp = Dpp::bind(statement);
      std::iota(sources.begin(), sources.end(), 1);
      sources = dpp->permute(sources, active);
    }
    bool permutes = isAnyOf(site.mnemonic, {"permute", "swizzle", "permlane"});
    llvm::SmallVector<Part, 2> all = partsOf(site, wave, dpp || permutes);
    std::shared_ptr<Offers> offers;
    if (const Places& moved = all[0].moved; permutes && !moved.empty() && isVector(moved[0]))
      offers = std::make_shared<Offers>(
          Offers{wave.vectorFile()[moved[0] - firstVectorPlace], shadow.registers[moved[0]]});

    std::vector<std::tuple<unsigned, const Part*, Event>> events;
    forEachLane(dpp ? dpp->writtenLanes(active) : active, [&](unsigned lane) {
      for (const Part& part : all) {
        Event event = eventFor(lane, /*isMasked=*/true);
        take(event, part.reads, lane);
        takeRest(event, part.writes, lane);
        if (sources[lane]) take(event, part.moved, sources[lane] - 1);
        events.emplace_back(lane, &part, std::move(event));
      }
    });
    run();

    for (unsigned place : writes)
      if (!isVector(place)) shadow.registers[place].fill({});
    for (auto& [lane, part, event] : events) {
      Places shown(llvm::make_filter_range(part->writes, isVector));
      if (shown.empty() && lane / 32 < writes.size())
        event.append(bitOf(valueAt(writes[lane / 32], 0, wave), lane % 32), 1);
      Origin origin = flow.add(std::move(event));
      for (unsigned place : part->writes) shadow.registers[place][lane] = origin;
      shadow.awaited.push_back({origin, lane, shown, offers});
    }
    if (!bitOf(active, scalarLane)) keep(Places(llvm::make_filter_range(writes, isVector)), mask());
  }

  void noteMasking() {
    Origin outer = mask(), origin = shadow.registers[exec][scalarLane];
    if (!shadow.maskings.note(site, origin, active, wave.execMask())) return;
    if (Event* event = flow.find(origin)) event->control[1] = outer;
    flow.noteDecision(origin);
  }

  emulation::Dataflow& flow;
  Shadow& shadow;
  Wave& wave;
  const Site& site;
  const u64 number;
  const LaneMask active;
  const u64 firstThread;
  const bool isWatched;
  /// The lane whose bit of a mask a scalar instruction is taken to be about.
  const unsigned scalarLane;
  const Places reads, writes;
};

} // namespace

Slice slice(StringRef codeObject, const Target& target, const Dispatch& dispatch,
            const RunOptions& options, const Watched& watched) {
  emulation::Sites sites = emulation::sitesOf(decode(codeObject, target), roleOf);
  llvm::DenseMap<u64, const Site*> byOffset;
  for (const auto& [name, function] : sites)
    for (const Site& site : function) byOffset[*site.position.offset] = &site;

  std::optional<emulation::Dataflow> flow;
  std::map<std::pair<u64, unsigned>, Shadow> shadows;
  u64 issues = 0;
  Execution execution = emulate(codeObject, dispatch, options, [&](Wave& wave) {
    if (!flow) flow.emplace(dispatch, wave.device.memory, watched);
    const Site* site = byOffset.lookup(wave.current->offset);
    if (!site || !site->isModelled || !flow->isFollowed(wave.group.index, wave.index, wave.size))
      return wave.current->run(wave);
    std::pair key(wave.group.index, wave.index);
    Issue(*flow, shadows[key], wave, *site, ++issues).follow();
    if (wave.state == Wave::State::Ended) shadows.erase(key);
  });
  Slice result = flow ? flow->finish() : Slice{};
  result.execution = std::move(execution);
  return result;
}

} // namespace lanediff::amdgpu
