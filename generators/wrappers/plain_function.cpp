#include "generators/wrappers/plain_function.h"

#include "core/binding.h"
#include "core/reach.h"
#include "generators/wrappers/call.h"
#include "oracles/reference/interpreter.h"

using namespace llvm;

namespace lanediff::wrappers {
namespace {

constexpr unsigned rowCount = 128;
/// A row that takes longer has been given an edge value as the bound of a loop.
constexpr uint64_t stepsPerRow = 1 << 14;
/// For the row of ones, alone.
constexpr uint64_t mostSteps = 1 << 24;

class Selection {
public:
  Selection(const Harness& harness, const Function& kernel) : harness(harness), kernel(kernel) {}

  std::optional<Failure> failureOf(ArrayRef<unsigned> rows, uint64_t maxSteps) const {
    Dispatch dispatch = cantFail(bind(harness.launch(rows), kernel));
    return reference::interpret(kernel, dispatch, {.maxSteps = maxSteps}).failure;
  }

  bool works(ArrayRef<unsigned> rows) const {
    return !rows.empty() && !failureOf(rows, stepsPerRow * rows.size());
  }

  /// As many as can run together.
  std::vector<unsigned> choose() const {
    std::vector<unsigned> rows(seq(rowCount).begin(), seq(rowCount).end());
    if (works(rows)) return rows;
    erase_if(rows, [&](unsigned row) { return !works(row); });
    if (works(rows)) return rows;
    // Threads may have to work together, on the same arguments; or they race on a variable.
    unsigned first = rows.empty() ? 0 : rows.front();
    if (std::vector<unsigned> alike(rowCount, first); works(alike)) return alike;
    return {first};
  }

private:
  const Harness& harness;
  const Function& kernel;
};

} // namespace

std::vector<Function*> plainFunctionsOf(Module& module) {
  DenseSet<const GlobalValue*> reached;
  for (const Function* kernel : kernelsOf(module)) reached.insert_range(reachableFrom(*kernel));
  std::vector<Function*> plain;
  for (Function& function : module)
    if (!function.isDeclaration() && function.hasName() && !reached.contains(&function) &&
        !(function.isDiscardableIfUnused() && any_of(function.users(), IsaPred<CallBase>)))
      plain.push_back(&function);
  return plain;
}

WrapperSource::WrapperSource(Function& function, std::vector<Target> targets,
                             ArrayRef<Library> libraries)
    : targets(std::move(targets)), libraries(libraries), obstacle(obstacleToCalling(function)) {
  if (!obstacle.empty()) return;
  // PTX has no way to write other names, and NVPTX only changes those of internal functions.
  if (!all_of(function.getName(), [](char c) { return isAlnum(c) || c == '_' || c == '$'; }))
    function.setLinkage(GlobalValue::InternalLinkage);
  Module& module = *function.getParent();
  std::string name = "wrapper";
  for (unsigned number = 1; module.getNamedValue(name); ++number)
    name = formatv("wrapper{0}", number);
  emitCall(harness.emplace(module, name, Dim3{rowCount}), function);
  kernel = &harness->finish();
}

Expected<SourcedCase> WrapperSource::produce(uint64_t index, const Damping& /*damping*/) {
  if (!harness) return createStringError(obstacle);
  Expected<std::unique_ptr<Module>> module = linkAndRetarget(*kernel, targets[index], libraries);
  if (!module) return module.takeError();
  Selection selection(*harness, *(*module)->getFunction(kernel->getName()));
  std::vector<unsigned> chosen = selection.choose();
  if (chosen.size() == 1 && failureAs<Hang>(selection.failureOf(chosen, mostSteps)))
    return createStringError(formatv("it does not end within {0} steps", mostSteps));

  SourcedCase result{{*kernel->getParent(), harness->launch(chosen)}, {targets[index]}};
  for (unsigned row : chosen) result.argumentsByThread.push_back(harness->inputsOf(row));
  return result;
}

} // namespace lanediff::wrappers
