#include "oracles/reference/interleaving/atomic_history.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t mostEntries = 8, mostWitnesses = 8;

AtomicHistory::Value valueAt(const AtomicHistory::Site& site) {
  AtomicHistory::Value value;
  for (unsigned at = 0; at < site.size; at += 8)
    value.push_back(site.place.storage.read(site.place.offset + at, std::min(8U, site.size - at)));
  return value;
}

} // namespace

AtomicHistory::Variable& AtomicHistory::variableAt(const Site& site) {
  Variable& variable = variables[{&site.place.storage, site.place.offset, site.size}];
  // Any other write comes before this access, or the two race.
  if (Value value = valueAt(site);
      variable.entries.empty() || variable.entries.back().value != value)
    variable.entries = {Entry{std::move(value)}};
  return variable;
}

AtomicHistory::Reading AtomicHistory::read(const Site& site, bool mayBeStale) {
  Variable& variable = variableAt(site);
  Ask& ask = variable.asks[site.thread];
  auto comesAfter = [&](const Entry& entry) {
    return entry.witnesses.empty() || any_of(entry.witnesses, [&](Event witness) {
             return order.isVisible(witness, site.thread, site.side);
           });
  };
  bool isSequential = site.order.ordering == AtomicOrdering::SequentiallyConsistent;
  auto entry = std::prev(variable.entries.end());
  while (mayBeStale && entry != variable.entries.begin() && entry->number > ask.number &&
         !(isSequential && entry->isSequential) && !comesAfter(*entry))
    --entry;

  if (entry->witnesses.size() == mostWitnesses) entry->witnesses.clear();
  if (!comesAfter(*entry)) entry->witnesses.push_back(order.now(site.thread));
  order.observe(site.thread, site.order, site.side, entry->releases);
  ask.number = writes;
  return {entry->value, std::exchange(ask.value, entry->value) == entry->value,
          variable.instruction == site.instruction &&
              order.distance(variable.writer, site.thread) == Scope::Wave};
}

void AtomicHistory::write(const Site& site, bool isReadModifyWrite, function_ref<void()> perform) {
  Variable& variable = variableAt(site);
  perform();
  Entry entry{valueAt(site),
              ++writes,
              {order.now(site.thread)},
              site.order.ordering == AtomicOrdering::SequentiallyConsistent};
  if (isReadModifyWrite) entry.releases = variable.entries.back().releases;
  order.publish(site.thread, site.order, site.side, entry.releases);
  if (entry.value != variable.entries.back().value) {
    ++changes;
    variable.writer = site.thread;
    variable.instruction = site.instruction;
  }
  if (variable.entries.size() == mostEntries) variable.entries.pop_front();
  variable.entries.push_back(std::move(entry));
}

} // namespace lanediff::reference
