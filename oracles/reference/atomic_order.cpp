#include "oracles/reference/atomic_order.h"

#include <llvm/ADT/IntEqClasses.h>
#include <llvm/Support/FormatVariadic.h>

#include <bit>
#include <cmath>
#include <unordered_map>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t maxOperations = size_t{1} << 21;

using Form = Update::Form;

/// Operations of one family give the same final value in any order. Absent if they may not.
std::optional<AtomicRMWInst::BinOp> familyOf(const Update& update) {
  if (update.form != Form::ReadModifyWrite) return std::nullopt;
  switch (update.operation) {
  case AtomicRMWInst::Sub: return AtomicRMWInst::Add;
  case AtomicRMWInst::FSub: return AtomicRMWInst::FAdd;
  case AtomicRMWInst::Xchg:
  case AtomicRMWInst::Nand:
  case AtomicRMWInst::UIncWrap:
  case AtomicRMWInst::UDecWrap:
  case AtomicRMWInst::USubCond: return std::nullopt;
  default: return update.operation;
  }
}

/// An operation, from the value that it returned to the value that it then wrote.
struct Edge {
  uint64_t from, to;
};

/// If no walk from `start` (to `end`) takes every edge once: a value at which that shows.
std::optional<uint64_t> obstacleToEulerTrail(ArrayRef<Edge> edges, uint64_t start,
                                             std::optional<uint64_t> end) {
  std::unordered_map<uint64_t, unsigned> nodes;
  std::vector<int64_t> arrivals;
  IntEqClasses components;
  auto node = [&](uint64_t value) {
    auto [entry, isNew] = nodes.try_emplace(value, nodes.size());
    if (isNew) {
      arrivals.push_back(0);
      components.grow(nodes.size());
    }
    return entry->second;
  };

  unsigned origin = node(start);
  ++arrivals[origin];
  for (const Edge& edge : edges) {
    unsigned from = node(edge.from), to = node(edge.to);
    --arrivals[from];
    ++arrivals[to];
    components.join(from, to);
  }
  components.compress();
  // Arrivals exceed departures by one in all, so if none fall short, one node has the surplus.
  for (const Edge& edge : edges)
    if (unsigned from = node(edge.from); arrivals[from] < 0 || components[from] != 0)
      return edge.from;
  if (!end) return std::nullopt;
  unsigned last = node(*end);
  return arrivals[last] == 1 ? std::nullopt : end;
}

} // namespace

void AtomicOrder::Contest::addTerm(double term) {
  magnitude += std::abs(term);
  if (term == 0 || !std::isfinite(term)) return;
  int exponent = 0;
  auto significand = uint64_t(std::ldexp(std::frexp(std::abs(term), &exponent), 53));
  quantum = std::min(quantum, std::ldexp(1.0, exponent - 53 + std::countr_zero(significand)));
}

bool AtomicOrder::Contest::sumsAreExact(FloatFormat format) const {
  return magnitude < std::ldexp(quantum, format.precision()) &&
         std::isfinite(format.round(magnitude)) && quantum >= format.smallestNormal();
}

void AtomicOrder::Contest::admit(const Update& update, Loss ifSeveral) {
  transparent &= update.operand.isSpecified() && update.expected.isSpecified();
  if (update.form == Form::Load) return;
  onlyExchanges &= update.operation == AtomicRMWInst::Xchg;
  unchanging = unchanging && update.apply(initial) == initial;
  if (!firstWrite) firstWrite = update;
  ofOneKind &= update.operation == firstWrite->operation;
  identical &= update == *firstWrite && update.operand.isSpecified();
  commuting &= familyOf(update) && familyOf(update) == familyOf(*firstWrite) &&
               update.format == firstWrite->format;
  inOrder = update.apply(inOrder, ifSeveral);
  loss = firstOf(firstOf(loss, inOrder.loss), firstOf(update.operand.loss, update.expected.loss));

  if (familyOf(update) != AtomicRMWInst::FAdd) return;
  if (!std::exchange(hasSums, true)) addTerm(update.format->decode(initial.bits));
  addTerm(update.format->decode(update.operand.bits));
  // A backend may add a wave's terms up first, which no serial order need explain unless exact.
  if (!commuting || !update.format || !sumsAreExact(*update.format))
    transparent = identical = commuting = false;
}

bool AtomicOrder::Contest::rotationDiffers(const Update& update, uint64_t now) {
  if (std::exchange(round, now) == now)
    rotated = update.apply(rotated);
  else
    rotated = std::exchange(heldBack, update).apply(rotated);
  return heldBack.apply(rotated) != inOrder;
}

std::optional<Cell> AtomicOrder::Contest::boundSum(const Update& update,
                                                   AllowedFloats& allowedFloats, Losses& losses) {
  auto list = [&](const Cell& cell, Numbers& numbers) {
    return familyOf(update) == AtomicRMWInst::FAdd && update.format == firstWrite->format &&
           !cell.poison && allowedFloats.list(cell, *update.format, numbers) &&
           !allowedFloats.lossDespiteListing(cell, *update.format);
  };
  if (Numbers start; !std::exchange(isSumBegun, true) && list(initial, start)) {
    terms.emplace(start);
    total = Bounds(start);
  }
  Numbers term;
  if (!terms || !list(update.operand, term)) {
    terms.reset();
    return std::nullopt;
  }
  if (update.operation == AtomicRMWInst::FSub)
    for (Number& number : term) number.negate();
  terms = Terms::sum(*terms, Terms(term));
  total = {total.low + Bounds(term).low, total.high + Bounds(term).high};
  if (terms->mayOverflow(*update.format)) return std::nullopt;
  double error = terms->errorBound(*update.format);
  Numbers sum;
  appendRange(sum, {total.low - error, total.high + error}, *update.format);
  return allowedFloats.anyOf(sum, *update.format, losses, 0);
}

AtomicOrder::Values AtomicOrder::enter(const Entrant& entrant, AllowedFloats& allowedFloats,
                                       Losses& losses, Hindsight& hindsight) {
  const auto& [location, update, current, use, ifSeveral] = entrant;
  if (hindsight.unchanging.contains(location)) return {current, current};
  auto [entry, isNew] = byLocation.try_emplace(location, contests.size());
  if (isNew) {
    auto lost = hindsight.lost.find(location);
    contests.push_back(
        {.initial = current,
         .inOrder = current,
         .transparent = current.isSpecified(),
         .rotated = current,
         .loss = lost == hindsight.lost.end() ? current.loss : losses.at(lost->second)});
  }
  Contest& contest = contests[entry->second];
  bool wasLost = contest.loss != 0;
  contest.admit(update, ifSeveral);
  if (contest.hasSums && !contest.commuting) {
    contest.transparent = false;
    if (!contest.loss)
      contest.loss = losses.here("a floating-point sum whose rounding depends on the order");
  }
  if (operations.size() == maxOperations && !contest.loss)
    contest.loss = losses.here("too many contended atomics to order");
  if (contest.loss && !wasLost && contest.use != Use::None)
    hindsight.lost.emplace(location, losses.siteOf(contest.loss));
  contest.use = std::max(contest.use, use);

  // Operations that are entered later may come first, and may write poison.
  Cell any = Cell::perhapsPoison(update.width, contest.loss);
  Values outcome{any, any};
  if (operations.size() < maxOperations) {
    outcome.returned.kind = outcome.left.kind = Kind::Serial;
    outcome.returned.tag = operations.size() * 2;
    outcome.left.tag = operations.size() * 2 + 1;
    contest.members.push_back(operations.size());
    operations.push_back({update, entry->second});
  } else {
    contest.transparent = false;
  }
  // The final value is open only where two orders are seen to differ.
  bool dependsOnOrder = contest.ofOneKind && !contest.onlyExchanges && !contest.commuting &&
                        contest.rotationDiffers(update, round);
  bool isOrdered =
      contest.identical || contest.commuting || (contest.unchanging && contest.transparent);
  if (update.form != Form::Load) contest.sum = contest.boundSum(update, allowedFloats, losses);
  if (contest.sum && (!isOrdered || contest.inOrder.loss))
    outcome.left = *contest.sum;
  else if (isOrdered)
    outcome.left = contest.inOrder;
  else if (!contest.loss && !contest.onlyExchanges && !dependsOnOrder && contest.transparent)
    outcome.left.loss = losses.here("the final value of atomics that may not commute");
  return outcome;
}

void AtomicOrder::noteUnchanging(Hindsight& hindsight) const {
  for (const auto& [location, index] : byLocation)
    if (const Contest& contest = contests[index];
        contest.unchanging && contest.transparent && contest.use == Use::Operand)
      hindsight.unchanging.insert(location);
}

void AtomicOrder::judgeContest(const Contest& contest, ArrayRef<Observation> observations,
                               ArrayRef<size_t> relevant, Ruling& ruling) const {
  using enum ExpectedOfAtomics::Rule;
  auto blame = [&](size_t index, ExpectedOfAtomics expected) {
    if (ruling.culprit && *ruling.culprit <= index) return;
    ruling.culprit = index;
    ruling.expected = expected;
  };
  auto markChecked = [&] {
    for (size_t index : relevant) ruling.checked[index] = true;
  };

  if (contest.unchanging) {
    markChecked();
    for (size_t index : relevant)
      if (observations[index].bits != contest.initial.bits)
        blame(index, {SerialOrder, contest.initial.bits, contest.members.size()});
    return;
  }

  DenseMap<uint32_t, uint64_t> seen;
  for (size_t index : relevant) {
    auto [entry, isNew] = seen.try_emplace(observations[index].tag, observations[index].bits);
    if (entry->second != observations[index].bits) blame(index, {SameAsCopy, entry->second});
  }

  std::vector<Edge> edges;
  std::set<uint64_t> writable{contest.initial.bits};
  for (uint32_t member : contest.members) {
    const Update& update = operations[member].update;
    if (update.form != Form::Load) writable.insert(update.operand.bits);
    auto returned = seen.find(member * 2);
    if (returned == seen.end()) continue;
    if (Cell left = update.apply({.bits = returned->second}); left.isSpecified())
      edges.push_back({returned->second, left.bits});
  }

  if (edges.size() == contest.members.size()) {
    markChecked();
    std::optional<uint64_t> end;
    if (auto last = seen.find(contest.members.back() * 2 + 1); last != seen.end())
      end = last->second;
    std::optional<uint64_t> obstacle = obstacleToEulerTrail(edges, contest.initial.bits, end);
    for (size_t index : relevant)
      if (observations[index].bits == obstacle)
        blame(index, {SerialOrder, contest.initial.bits, edges.size()});
  } else if (contest.onlyExchanges) {
    markChecked();
    for (size_t index : relevant)
      if (!writable.contains(observations[index].bits)) blame(index, {InitialOrWritten});
  }
}

Ruling AtomicOrder::judge(ArrayRef<Observation> observations) const {
  std::map<uint32_t, std::vector<size_t>> byContest;
  for (auto [index, observation] : enumerate(observations)) {
    uint32_t operation = operationOf(observation.tag), contest = operations[operation].contest;
    if (contests[contest].transparent &&
        (isReturned(observation.tag) || operation == contests[contest].members.back()))
      byContest[contest].push_back(index);
  }
  Ruling ruling{.checked = std::vector<bool>(observations.size())};
  for (const auto& [contest, relevant] : byContest)
    judgeContest(contests[contest], observations, relevant, ruling);
  return ruling;
}

} // namespace lanediff::reference
