// The workers of a campaign, and the order that each is busy with.
#pragma once

#include "campaign/hand.h"

namespace lanediff::campaign {

struct Outcome {
  Order order;
  Answer answer;
};

class Crew {
public:
  Crew(unsigned jobs, Briefing briefing);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  /// No process of the crew outlives it.
  ~Crew();

  bool hasIdle() const;
  bool hasBusy() const;
  /// To the first worker that is idle.
  void assign(Order order);
  /// The next order to be carried out; none on a timeout or a signal.
  std::optional<Outcome> collect(process::Seconds timeout);

  /// What the orders so far have cost, compilers included. The exact total is known only once
  /// all processes have ended.
  process::Seconds cpuTime{};

private:
  struct Member {
    std::unique_ptr<process::Worker> worker;
    std::optional<Order> order;
  };

  reports::Settings settings;
  std::vector<Member> members;
};

} // namespace lanediff::campaign
