#include "generators/wrappers/plain_function.h"

#include "core/binding.h"
#include "core/reach.h"
#include "generators/wrappers/call.h"

using namespace llvm;

namespace lanediff::wrappers {
namespace {

using Ending = reference::Interpretation::Ending;

constexpr unsigned rowCount = 128;
/// A row that takes longer has been given an edge value as the bound of a loop.
constexpr uint64_t stepsPerRow = 1 << 14;
/// For the row of ones, alone.
constexpr uint64_t mostSteps = 1 << 24;

class Selection {
public:
  Selection(const Harness& harness, const Function& kernel) : harness(harness), kernel(kernel) {}

  Ending endingOf(ArrayRef<unsigned> rows, uint64_t maxSteps) const {
    Dispatch dispatch = cantFail(bind(harness.launch(rows), kernel));
    return reference::interpret(kernel, dispatch, {.maxSteps = maxSteps}).ending;
  }

  bool works(ArrayRef<unsigned> rows) const {
    return !rows.empty() && endingOf(rows, stepsPerRow * rows.size()) == Ending::Finished;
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

PreparedCase cannotRun(const Function& function, const Target& target, const std::string& why) {
  return {.target = target,
          .launch = {function.getName().str()},
          .reference = {Ending::Unsupported, why}};
}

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

WrappedFunction::WrappedFunction(Function& function)
    : function(function), obstacle(obstacleToCalling(function)) {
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

PreparedCase WrappedFunction::prepare(Judge& judge, const Target& target) {
  if (!harness) return cannotRun(function, target, obstacle);
  Expected<std::unique_ptr<Module>> module =
      moduleFor(*kernel, target, {.libraries = judge.options.libraries});
  if (!module) return cannotRun(function, target, toString(module.takeError()));
  Selection selection(*harness, *(*module)->getFunction(kernel->getName()));
  chosen = selection.choose();
  if (chosen.size() == 1 && selection.endingOf(chosen, mostSteps) == Ending::OutOfSteps)
    return cannotRun(function, target, formatv("it does not end within {0} steps", mostSteps));
  Expected<PreparedCase> prepared =
      judge.prepare(*kernel->getParent(), harness->launch(chosen), target);
  if (!prepared) return cannotRun(function, target, toString(prepared.takeError()));
  if (reference::Interpretation& reference = prepared->reference;
      reference.ending == Ending::Undefined)
    reference = {Ending::Unsupported,
                 "it is undefined on every input that was tried: " + reference.detail};
  return std::move(*prepared);
}

std::string WrappedFunction::inputsBehind(StringRef detail) const {
  return harness ? harness->inputsBehind(detail, chosen) : "";
}

} // namespace lanediff::wrappers
