// The workers of a campaign, and the kernel that each is busy with.
#pragma once

#include "campaign/trial.h"

namespace lanediff::campaign {

class Crew {
public:
  Crew(unsigned jobs, const reports::Settings& settings, const generators::Recipe& recipe,
       JudgeOptions options);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  /// No process of the crew outlives it.
  ~Crew();

  bool hasIdle() const;
  bool hasBusy() const;
  void assign(uint64_t kernel);
  /// The next trial to finish; none on a timeout or a signal.
  std::optional<Trial> collect(process::Seconds timeout);

  /// What the trials so far have cost, compilers included.
  process::Seconds cpuTime{};

private:
  struct Member {
    std::unique_ptr<process::Worker> worker;
    std::optional<uint64_t> kernel;
  };

  const reports::Settings& settings;
  std::vector<Member> members;
};

} // namespace lanediff::campaign
