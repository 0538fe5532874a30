// What a machine has besides, while it runs threads that wait for each other.
#pragma once

#include "oracles/reference/interleaving/atomic_history.h"
#include "oracles/reference/interleaving/race_detector.h"
#include "oracles/reference/interleaving/scheduler.h"

namespace lanediff::reference {

/// Every value is then the one of a single schedule.
struct Interleaving {
  Interleaving(Machine& machine, Schedule schedule)
      : schedule(schedule), order(machine.dispatch, machine.memory.waveSize()),
        races(order, machine.dispatch, machine.memory.allowance), atomics(order),
        barriers(machine, order), scheduler(machine) {
    machine.interleaving = this;
    machine.memory.races = &races;
  }
  Interleaving(const Interleaving&) = delete;

  Schedule schedule;
  HappensBefore order;
  RaceDetector races;
  AtomicHistory atomics;
  Barriers barriers;
  Scheduler scheduler;
};

} // namespace lanediff::reference
