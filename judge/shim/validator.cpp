#include "judge/shim/validator.h"

#include "core/binding.h"
#include "core/elements.h"
#include "core/reach.h"
#include "judge/assessment.h"
#include "reports/text/result.h"

#include <llvm/IR/AutoUpgrade.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff::wrappers {
namespace {

constexpr StringLiteral prefix = "nvvm.", warpSize = "nvvm.read.ptx.sreg.warpsize";

/// The probe on the intrinsic itself. Retired names become what LLVM's reader makes of them.
Expected<reference::Interpretation> specify(ArrayRef<Probe> probes, size_t index,
                                            const Function& function) {
  std::string name = "llvm." + function.getName().str();
  SourcedCase built = cantFail(ProbeSource(probes, function, name).produce(index));
  UpgradeCallsToIntrinsic(built.module->getFunction(name));
  if (Function* left = built.module->getFunction(name); left && !left->getIntrinsicID())
    return createStringError("LLVM has no intrinsic " + name);
  std::string complaint;
  if (raw_string_ostream out(complaint); verifyModule(*built.module, &out))
    return createStringError(
        name + " cannot be called like it: " + StringRef(complaint).split('\n').first);
  reference::Interpretation meaning =
      reference::interpret(built.kernel(), cantFail(bind(built.launch, built.kernel())));
  if (meaning.failure)
    return createStringError("the reference cannot run " + name + ": " +
                             reports::describe(*meaning.failure));
  return meaning;
}

Execution resultOf(const reference::Interpretation& interpretation) {
  Execution execution;
  for (const reference::Expectation::Buffer& buffer : interpretation.expectation.buffers)
    execution.buffers.push_back(buffer.contents.bytes());
  return execution;
}

SmallVector<const FenceInst*> fencesIn(const Function& function) {
  SmallVector<const FenceInst*> fences;
  for (const GlobalValue* global : reachableFrom(function))
    if (const auto* part = dyn_cast<Function>(global))
      for (const Instruction& instruction : instructions(part))
        if (const auto* fence = dyn_cast<FenceInst>(&instruction)) fences.push_back(fence);
  return fences;
}

/// Running cannot show what a fence orders, so its scope and strength are read off the IR.
ShimVerdict inspectFence(const Function& function, StringRef level) {
  constexpr std::array<StringRef, 3> levels{"cta", "gl", "sys"};
  // For each level, in AMDGCN and in NVVM.
  constexpr std::array<std::array<StringRef, 2>, 3> scopes{
      {{"workgroup", "block"}, {"agent", "device"}, {"", ""}}};
  auto sufficient = ArrayRef(scopes).drop_front(find(levels, level) - levels.begin());
  SmallVector<const FenceInst*> fences = fencesIn(function);
  for (const FenceInst* fence : fences) {
    StringRef scope = *function.getContext().getSyncScopeName(fence->getSyncScopeID());
    if (isAtLeastOrStrongerThan(fence->getOrdering(), AtomicOrdering::AcquireRelease) &&
        any_of(sufficient, [&](const auto& names) { return is_contained(names, scope); }))
      return {Verdict::Pass, "read, not run: it has a fence that is wide and strong enough"};
  }
  if (fences.empty())
    return {Verdict::Unsupported,
            "running cannot show what it orders, and it has no fence to read"};
  return {Verdict::WrongCode,
          formatv("the library is wrong: none of its fences acquires and releases all address "
                  "spaces at the scope of membar.{0}",
                  level),
          ShimFault::Library};
}

/// For a wrong result, with any reason beyond that. `faithfulness` is the verdict on the code
/// against the library's own IR.
std::pair<ShimFault, std::string> faultOf(const Function& function,
                                          const reference::Interpretation& own,
                                          const PreparedCase& asSpecified, Verdict faithfulness) {
  if (failureAs<Undefined>(own.failure))
    return {ShimFault::Library, "it is undefined: " + reports::describe(*own.failure)};
  if (!own.failure) {
    bool isRight =
        faithfulness != Verdict::Pass && !judgeExecution(resultOf(own), asSpecified).failure;
    return {isRight ? ShimFault::Compiler : ShimFault::Library, ""};
  }
  if (function.getName().starts_with("nvvm.bar") && fencesIn(function).empty())
    return {ShimFault::Library, "it has no fence, and AMDGCN's barrier alone orders no memory"};
  return {ShimFault::Undecided,
          "the reference cannot run the library: " + reports::describe(*own.failure)};
}

} // namespace

std::vector<const Function*> shimFunctionsOf(const Module& library) {
  DenseSet<const GlobalValue*> helpers;
  for (const Function& function : library)
    if (function.getName().starts_with(prefix)) helpers.insert_range(reachableFrom(function));
  std::vector<const Function*> functions;
  for (const Function& function : library)
    if (!function.isDeclaration() && !function.hasLocalLinkage() &&
        (function.getName().starts_with(prefix) || !helpers.contains(&function)))
      functions.push_back(&function);
  return functions;
}

ShimValidator::ShimValidator(const Module& library, JudgeOptions options,
                             std::vector<Configuration> configurations)
    : library(library), judge([&] {
        options.libraries.emplace(options.libraries.begin(), "the shim", library,
                                  Library::Shims::AreOnlyCalled);
        return options;
      }()),
      configurations(std::move(configurations)) {}

Expected<PreparedCase> ShimValidator::implement(SourcedCase& probe, const Function& function) {
  AttributeList attributes = function.getAttributes().removeFnAttributes(function.getContext());
  for (User* user : probe.module->getFunction(function.getName())->users()) {
    cast<CallInst>(user)->setCallingConv(function.getCallingConv());
    cast<CallInst>(user)->setAttributes(attributes);
  }
  return judge.prepare(*probe.module, probe.launch, configurations.front().target,
                       configurations.front().compiler);
}

bool ShimValidator::hasWideWarps() {
  if (wideWarps) return *wideWarps;
  wideWarps = false;
  const Function* function = library.getFunction(warpSize);
  if (!function || !function->getReturnType()->isIntegerTy(32) || !function->arg_empty())
    return false;
  std::vector<Probe> probes = cantFail(probesFor("warpsize", *function->getFunctionType(), false));
  SourcedCase probe = cantFail(ProbeSource(probes, *function, warpSize.str()).produce(0));
  std::optional<PreparedCase> prepared = expectedToOptional(implement(probe, *function));
  wideWarps = prepared && !prepared->reference.failure &&
              elementAt(resultOf(prepared->reference).buffers.front(), 0, 4) == 64;
  return *wideWarps;
}

Expected<ShimVerdict> ShimValidator::run(const Function& function, ArrayRef<Probe> probes,
                                         size_t index) {
  const Probe& probe = probes[index];
  auto skip = [](Error why) { return ShimVerdict{Verdict::Unsupported, toString(std::move(why))}; };
  SourcedCase built =
      cantFail(ProbeSource(probes, function, function.getName().str()).produce(index));
  Expected<PreparedCase> asWritten = implement(built, function);
  if (!asWritten) return skip(asWritten.takeError());

  // The same code, held to the intrinsic's meaning.
  bool isWideWarpSize = function.getName() == warpSize && hasWideWarps();
  std::optional<PreparedCase> meant;
  if (!isWideWarpSize && asWritten->module) {
    meant = {CloneModule(*asWritten->module), asWritten->ir, asWritten->target, asWritten->launch,
             asWritten->dispatch};
    if (Error error = specify(probes, index, function).moveInto(meant->reference))
      return skip(std::move(error));
  }
  const PreparedCase& asSpecified = meant ? *meant : *asWritten;

  for (const Configuration& configuration : configurations) {
    Expected<Result> result = judge.judge(asSpecified, configuration);
    if (!result) return result.takeError();
    Verdict verdict = result->verdict();
    if (verdict == Verdict::Pass && result->comparedBits == 0)
      return ShimVerdict{Verdict::Unsupported, "no launch determines the intrinsic's result"};
    if (verdict == Verdict::Pass) continue;

    std::string example = (probe.title.empty() ? "" : probe.title + ": ") +
                          reports::describe(*result, built.argumentsByThread);
    if (!isFinding(verdict)) return ShimVerdict{verdict, example};
    if (verdict != Verdict::WrongCode)
      return ShimVerdict{verdict, example + " (" + configuration.name() + ")", ShimFault::Compiler};

    Expected<Result> faithful = judge.judge(*asWritten, configuration);
    if (!faithful) return faithful.takeError();
    auto [fault, reason] =
        faultOf(function, asWritten->reference, asSpecified, faithful->verdict());
    constexpr std::array openings{"the library is wrong",
                                  "the library is right, and is miscompiled",
                                  "the library or the compiler is wrong"};
    return ShimVerdict{Verdict::WrongCode,
                       formatv("{0}: {1}{2}{3}", openings[size_t(fault)], example,
                               fault == ShimFault::Library ? "" : " (" + configuration.name() + ")",
                               reason.empty() ? "" : "; " + reason),
                       fault};
  }
  if (failureAs<Undefined>(asWritten->reference.failure) && !probe.isContended)
    return ShimVerdict{Verdict::Undefined, "its results are right, but by luck: " +
                                               reports::describe(*asWritten->reference.failure)};
  return ShimVerdict{.detail =
                         isWideWarpSize ? "it gives 64, a whole wave, where NVVM gives 32" : ""};
}

Expected<ShimVerdict> ShimValidator::validate(const Function& function) {
  StringRef name = function.getName();
  if (!name.consume_front(prefix))
    return ShimVerdict{Verdict::Unsupported, "its name does not start with `nvvm.`"};
  if (is_contained({"membar.cta", "membar.gl", "membar.sys"}, name))
    return inspectFence(function, name.split('.').second);
  Expected<std::vector<Probe>> probes =
      probesFor(name, *function.getFunctionType(), hasWideWarps());
  if (!probes) return ShimVerdict{Verdict::Unsupported, toString(probes.takeError())};
  Expected<ShimVerdict> result = ShimVerdict{};
  for (size_t index = 0; index < probes->size(); ++index)
    if (result && result->verdict == Verdict::Pass) result = run(function, *probes, index);
  return result;
}

} // namespace lanediff::wrappers
