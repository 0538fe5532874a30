#include "campaign/crew.h"

#include "process/cpu_time.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

/// Only a bug of ours gets near these; the compiler has its own process and its own limits.
constexpr process::Limits workerLimits{.cpuTime = process::Seconds(600)};

/// The kernel could not be judged, and that is no fault of the compiler's. A failure that could
/// not be diagnosed is kept as it is.
Answer answerFor(const reports::Settings& settings, const Order& order,
                 const process::Death& death) {
  Answer answer;
  if (const auto* tried = std::get_if<TryKernel>(&order))
    for (const Configuration& configuration : configurationsFor(
             settings, settings.targets, configurationChoice(settings, tried->kernel)))
      answer.runs.push_back(
          {tried->kernel,
           configuration,
           {Verdict::Unsupported, "lanediff itself failed: " + death.describeWithLog()}});
  return answer;
}

} // namespace

Crew::Crew(unsigned jobs, Briefing briefing) : settings(briefing.settings), members(jobs) {
  process::adoptOrphans();
  for (Member& member : members) {
    auto serve = [hand = std::make_shared<Hand>(briefing)](StringRef order) {
      return encodeAnswer(hand->carryOut(decodeOrder(order)));
    };
    member.worker = std::make_unique<process::Worker>(serve, workerLimits);
    ++briefing.judge.runner.worker;
  }
}

Crew::~Crew() {
  members.clear();
  process::awaitOrphans();
}

bool Crew::hasIdle() const {
  return any_of(members, [](const Member& member) { return !member.order; });
}

bool Crew::hasBusy() const {
  return any_of(members, [](const Member& member) { return member.order.has_value(); });
}

void Crew::assign(Order order) {
  Member& idle = *find_if(members, [](const Member& member) { return !member.order; });
  idle.worker->send(encodeOrder(order));
  idle.order = std::move(order);
}

std::optional<Outcome> Crew::collect(process::Seconds timeout) {
  SmallVector<Member*> busy;
  SmallVector<process::Worker*> workers;
  for (Member& member : members)
    if (member.order) {
      busy.push_back(&member);
      workers.push_back(member.worker.get());
    }
  std::optional<size_t> ready = process::Worker::waitForAny(workers, timeout);
  if (!ready) return std::nullopt;

  process::Reply reply = workers[*ready]->receive();
  Outcome outcome{*std::exchange(busy[*ready]->order, std::nullopt)};
  const auto* death = std::get_if<process::Death>(&reply.outcome);
  if (death && death->cause == process::Death::Cause::Killed) {
    assign(std::move(outcome.order));
    return std::nullopt;
  }
  outcome.answer = death ? answerFor(settings, outcome.order, *death)
                         : decodeAnswer(std::get<std::string>(reply.outcome));
  cpuTime += totalOf(outcome.answer.costs);
  return outcome;
}

} // namespace lanediff::campaign
