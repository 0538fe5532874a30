#include "judge/card_runner.h"

#include "compilers/ptx_text.h"

#include <map>

using namespace llvm;

namespace lanediff {
namespace {

/// Modules, and the jobs in the order of their launches.
struct Packing {
  std::vector<gpu::Module> modules;
  std::vector<size_t> order;
  /// For each module, the processor to assemble it for.
  std::vector<std::string> processors;
};

/// PTX with the same header becomes one module. Code objects cannot be joined.
Packing pack(ArrayRef<CardJob> jobs, const gpu::Device& device) {
  std::map<std::pair<StringRef, size_t>, std::vector<size_t>> groups;
  for (auto [index, job] : enumerate(jobs))
    groups[job.code.backend == Backend::NVPTX ? std::pair(ptxHeaderOf(job.code.bytes), size_t{0})
                                              : std::pair(StringRef(), index)]
        .push_back(index);

  Packing packing;
  for (const auto& [key, members] : groups) {
    append_range(packing.order, members);
    const CardJob& first = jobs[members.front()];
    // A suffix asks for instructions that the plain processor lacks.
    packing.processors.push_back(device.processor + (isDigit(first.target.processor.back())
                                                         ? ""
                                                         : first.target.processor.substr(
                                                               first.target.processor.size() - 1)));
    if (members.size() == 1) {
      packing.modules.push_back({first.code.bytes, std::vector(first.launches, first.dispatch)});
      continue;
    }
    gpu::Module& joined = packing.modules.emplace_back(gpu::Module{key.first.str()});
    for (size_t index : members) {
      appendModule(joined.image, jobs[index].code.bytes, index);
      joined.launches.emplace_back(jobs[index].dispatch).kernel =
          joinedName(jobs[index].dispatch.kernel, index);
    }
  }
  return packing;
}

bool isRejected(const gpu::BatchResult& result) {
  const auto* failure = std::get_if<Failure>(&result);
  return failure && std::holds_alternative<RejectedCode>(*failure);
}

} // namespace

uint64_t stackBytesFor(const Execution& emulated, Backend backend) {
  // CUDA allocates it for every thread that the card can hold, and HIP only for those launched.
  uint64_t guess = backend == Backend::NVPTX ? 4 << 10 : 16 << 10;
  return failureAs<Unsupported>(emulated.failure) ? std::max(emulated.stackBytes, guess)
                                                  : emulated.stackBytes;
}

Expected<gpu::BatchResult> CardRunner::run(const gpu::Card& card, ArrayRef<CardJob> jobs,
                                           gpu::Jit jit,
                                           std::optional<process::Seconds> launchLimit) {
  Packing packing = pack(jobs, card.device);
  gpu::Batch batch{.modules = packing.modules,
                   .isStressed = jobs.front().launches > 1,
                   .jit = jit,
                   .loadLimit = timeLimit,
                   .launchLimit = std::min(timeLimit, launchLimit.value_or(timeLimit))};
  for (const CardJob& job : jobs) batch.stackBytes = std::max(batch.stackBytes, job.stackBytes);

  bool isAssembled = false;
  if (ptxas && card.device.driver == ExecutorKind::Cuda && jit == gpu::Jit::Default &&
      !wantPtx.contains(&card))
    for (auto [module, processor] : zip(batch.modules, packing.processors))
      if (std::optional<std::string> cubin = ptxas->cubinOf(module.image, processor)) {
        module.image = std::move(*cubin);
        isAssembled = true;
      }
  Expected<gpu::BatchResult> result = card.run(batch);
  if (result && isAssembled && isRejected(*result)) {
    batch.modules = std::move(packing.modules);
    result = card.run(batch);
    if (result && !isRejected(*result)) wantPtx.insert(&card);
  }

  if (auto* executions = result ? std::get_if<std::vector<Execution>>(&*result) : nullptr;
      executions && jobs.size() > 1) {
    std::vector<Execution> byJob(jobs.size());
    for (auto [index, execution] : zip(packing.order, *executions))
      byJob[index] = std::move(execution);
    *executions = std::move(byJob);
  }
  return result;
}

} // namespace lanediff
