#include "generators/mutation/mutant.h"

#include "compilers/ptx_features.h"
#include "compilers/retarget.h"
#include "formats/case_file.h"
#include "generators/launches.h"
#include "generators/mutation/mutation.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Whether it calls intrinsics that only some of its backend's processors have.
bool needsItsProcessor(const Module& module) {
  return any_of(module,
                [](const Function& function) {
                  StringRef name = function.getName();
                  return name.consume_front("llvm.amdgcn.") && !name.starts_with("work") &&
                         !name.ends_with(".ptr");
                }) ||
         any_of(module, [](const Function& function) {
           return any_of(instructions(function), [](const Instruction& one) {
             return isa<CallInst>(one) && cast<CallInst>(one).isInlineAsm();
           });
         });
}

std::vector<Target> targetsOf(const Recipe& recipe, const Original& original,
                              const Function& kernel, Choices& choose) {
  std::vector<Target> targets = drawTargets(recipe, choose);
  Target own = original.target.value_or(Target::defaultFor(*backendOf(*kernel.getParent())));
  bool prefersOwn = original.target && choose.chance(50);
  if ((prefersOwn || needsItsProcessor(*kernel.getParent())) && is_contained(recipe.pool, own))
    for (Target& target : targets)
      if (target.backend == own.backend && is_contained(recipe.pool, target)) target = own;
  // One that nothing suits is still counted, as unsupported.
  std::vector<Target> suitable;
  for (const Target& target : targets)
    if (auto module = expectedToOptional(retarget(kernel, target));
        module && !errorToBool(choosePtxVersion(**module, target, UINT_MAX)))
      suitable.push_back(target);
  return suitable.empty() ? targets : suitable;
}

bool isJudged(Case& candidate, ArrayRef<Target> targets) {
  return !verifyModule(*candidate.module) && all_of(targets, [&](const Target& target) {
    auto module = expectedToOptional(retarget(candidate.kernel(), target));
    if (!module || errorToBool(choosePtxVersion(**module, target, UINT_MAX))) return false;
    std::optional<reference::Interpretation> run = interpretGrowing(
        *(*module)->getFunction(candidate.launch.kernel), candidate.launch, Original::mostSteps);
    return run && !run->failure && run->expectation.losses.empty();
  });
}

/// Null if the function that is drawn has no place for the change that is drawn.
const Mutation* change(Case& candidate, const Original& original, const Recipe& recipe,
                       const Support& support, Choices& choose) {
  static const std::vector<Weighted<const Mutation*>> all = [] {
    std::vector<Weighted<const Mutation*>> weighted;
    for (ArrayRef<Mutation> group :
         {operationMutations, typeMutations, placementMutations, spliceMutations})
      for (const Mutation& mutation : group) weighted.push_back({&mutation, mutation.weight});
    return weighted;
  }();
  std::vector<Instruction*> places;
  for (Function& function : *candidate.module)
    if (!original.isWrapped || &function != &candidate.kernel())
      append_range(places, make_pointer_range(instructions(function)));
  const Mutation* mutation = choose.weighted<const Mutation*>(all);
  erase_if(places, [&](const Instruction* place) { return !mutation->suits(*place); });
  if (places.empty()) return nullptr;
  Site site(*choose.among(places), choose, recipe, support);
  Function& function = *site.place.getFunction();
  mutation->apply(site);
  for (BasicBlock& block : reverse(function))
    for (Instruction& instruction : make_early_inc_range(reverse(block)))
      if (isInstructionTriviallyDead(&instruction)) instruction.eraseFromParent();
  return mutation;
}

} // namespace

Generated mutate(const Recipe& recipe, Choices choose) {
  constexpr unsigned mostAttempts = 24;
  const Original& original = choose.among(recipe.originals);
  CaseFile input = cantFail(parseCase(original.text, ""));
  Generated mutant{Case(*input.module, *input.launch)};
  input.module.reset();
  mutant.context = std::move(input.context);
  for (Argument& argument : mutant.launch.args)
    if (auto* buffer = std::get_if<Buffer>(&argument)) buffer->expect.reset();
  mutant.targets = targetsOf(recipe, original, mutant.kernel(), choose);
  Support support{mutant.targets, recipe.llvmVersion, /*hasLibdevice=*/false};

  auto keepIfJudged = [&](Case candidate) {
    if (!isJudged(candidate, mutant.targets)) return false;
    mutant.module = std::move(candidate.module);
    mutant.launch = std::move(candidate.launch);
    return true;
  };
  bool hasOtherValues = choose.chance(40) && !original.isWrapped;
  Random values = choose.fork();
  unsigned wanted = mostAttempts;
  if (!choose.followsGenome()) {
    unsigned several = choose.whim(2);
    wanted = 1 + several * choose.whim(4);
  }
  for (unsigned attempt = 0;
       attempt < mostAttempts && mutant.features.size() < wanted && choose.nextSection();
       ++attempt) {
    Case candidate = mutant.clone();
    const Mutation* mutation = change(candidate, original, recipe, support, choose);
    if (mutation && keepIfJudged(std::move(candidate))) mutant.features.push_back(mutation->name);
  }
  for (unsigned attempt = 0; hasOtherValues && attempt < 4; ++attempt) {
    Case candidate = mutant.clone();
    Launches launches(candidate.kernel());
    if (values.below(4) == 0)
      candidate.launch = launches.withOtherThreads(candidate.launch, values);
    candidate.launch = launches.withOtherValues(candidate.launch, values);
    hasOtherValues = !keepIfJudged(std::move(candidate));
  }
  mutant.genome = std::move(choose).takeRecord();
  return mutant;
}

} // namespace lanediff::generators
