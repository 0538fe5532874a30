#include "judge/shim/validator.h"

#include "core/binding.h"
#include "core/elements.h"
#include "core/reach.h"
#include "judge/assessment.h"

#include <llvm/IR/AutoUpgrade.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace lanediff::wrappers {
namespace {

using Ending = reference::Interpretation::Ending;

constexpr StringLiteral prefix = "nvvm.", warpSize = "nvvm.read.ptx.sreg.warpsize";

/// A probe in a module of its own, which is NVVM's until it is retargeted.
struct Built {
  Built(const Probe& probe, const Function& function, const std::string& calleeName)
      : module("probe", function.getContext()) {
    module.setTargetTriple(tripleOf(Backend::NVPTX));
    module.setDataLayout(module.getTargetTriple().computeDataLayout());
    callee = Function::Create(function.getFunctionType(), GlobalValue::ExternalLinkage, calleeName,
                              module);
    probe.emit(harness.emplace(module, "probe", probe.block, probe.grid), callee);
    kernel = &harness->finish();
  }

  Module module;
  Function *callee, *kernel;
  std::optional<Harness> harness;
};

/// The probe on the intrinsic itself. Retired names become what LLVM's reader makes of them.
Expected<reference::Interpretation> specify(const Probe& probe, const Function& function) {
  std::string name = "llvm." + function.getName().str();
  Built built(probe, function, name);
  UpgradeCallsToIntrinsic(built.callee);
  if (Function* left = built.module.getFunction(name); left && !left->getIntrinsicID())
    return createStringError("LLVM has no intrinsic " + name);
  std::string complaint;
  if (raw_string_ostream out(complaint); verifyModule(built.module, &out))
    return createStringError(
        name + " cannot be called like it: " + StringRef(complaint).split('\n').first);
  reference::Interpretation meaning =
      reference::interpret(*built.kernel, cantFail(bind(built.harness->launch(), *built.kernel)));
  if (meaning.ending != Ending::Finished)
    return createStringError("the reference cannot run " + name + ": " + meaning.detail);
  return meaning;
}

/// The probe on the library's function.
Expected<PreparedCase> implement(Judge& judge, Built& built, const Function& function,
                                 const Target& target) {
  AttributeList attributes = function.getAttributes().removeFnAttributes(function.getContext());
  for (User* user : built.callee->users()) {
    cast<CallInst>(user)->setCallingConv(function.getCallingConv());
    cast<CallInst>(user)->setAttributes(attributes);
  }
  return judge.prepare(built.module, built.harness->launch(), target);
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
std::pair<ShimFault, std::string> faultOf(const Function& function, const PreparedCase& asWritten,
                                          const PreparedCase& asSpecified, Verdict faithfulness) {
  const reference::Interpretation& own = asWritten.reference;
  if (own.ending == Ending::Undefined)
    return {ShimFault::Library, "it is undefined: " + own.detail};
  if (own.ending == Ending::Finished) {
    bool isRight = faithfulness != Verdict::Pass &&
                   judgeExecution(resultOf(own), asSpecified).verdict == Verdict::Pass;
    return {isRight ? ShimFault::Compiler : ShimFault::Library, ""};
  }
  if (function.getName().starts_with("nvvm.bar") && fencesIn(function).empty())
    return {ShimFault::Library, "it has no fence, and AMDGCN's barrier alone orders no memory"};
  return {ShimFault::Undecided, "the reference cannot run the library: " + own.detail};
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

bool ShimValidator::hasWideWarps() {
  if (wideWarps) return *wideWarps;
  wideWarps = false;
  const Function* function = library.getFunction(warpSize);
  if (!function || !function->getReturnType()->isIntegerTy(32) || !function->arg_empty())
    return false;
  Built built(cantFail(probesFor("warpsize", *function->getFunctionType(), false)).front(),
              *function, warpSize.str());
  std::optional<PreparedCase> prepared =
      expectedToOptional(implement(judge, built, *function, configurations.front().target));
  wideWarps = prepared && prepared->reference.ending == Ending::Finished &&
              elementAt(resultOf(prepared->reference).buffers.front(), 0, 4) == 64;
  return *wideWarps;
}

Expected<ShimVerdict> ShimValidator::run(const Function& function, const Probe& probe) {
  auto skip = [](Error why) { return ShimVerdict{Verdict::Unsupported, toString(std::move(why))}; };
  Built built(probe, function, function.getName().str());
  auto implementation = [&] {
    return implement(judge, built, function, configurations.front().target);
  };
  Expected<PreparedCase> asWritten = implementation();
  if (!asWritten) return skip(asWritten.takeError());
  // The same code, held to the intrinsic's meaning.
  PreparedCase asSpecified = cantFail(implementation());
  bool isWideWarpSize = function.getName() == warpSize && hasWideWarps();
  if (!isWideWarpSize && asSpecified.module)
    if (Error error = specify(probe, function).moveInto(asSpecified.reference))
      return skip(std::move(error));

  for (const Configuration& configuration : configurations) {
    Expected<Result> judgement = judge.judge(asSpecified, configuration);
    if (!judgement) return judgement.takeError();
    if (judgement->verdict == Verdict::Pass && judgement->comparedBits == 0)
      return ShimVerdict{Verdict::Unsupported, "no launch determines the intrinsic's result"};
    if (judgement->verdict == Verdict::Pass) continue;

    std::string inputs = built.harness->inputsBehind(judgement->detail);
    std::string example = (probe.title.empty() ? "" : probe.title + ": ") + judgement->detail +
                          (inputs.empty() ? "" : "; for " + inputs);
    if (!isFinding(judgement->verdict)) return ShimVerdict{judgement->verdict, example};
    if (judgement->verdict != Verdict::WrongCode)
      return ShimVerdict{judgement->verdict, example + " (" + configuration.name() + ")",
                         ShimFault::Compiler};
    Expected<Result> faithful = judge.judge(*asWritten, configuration);
    if (!faithful) return faithful.takeError();
    auto [fault, reason] = faultOf(function, *asWritten, asSpecified, faithful->verdict);
    constexpr std::array openings{"the library is wrong",
                                  "the library is right, and is miscompiled",
                                  "the library or the compiler is wrong"};
    return ShimVerdict{Verdict::WrongCode,
                       formatv("{0}: {1}{2}{3}", openings[size_t(fault)], example,
                               fault == ShimFault::Library ? "" : " (" + configuration.name() + ")",
                               reason.empty() ? "" : "; " + reason),
                       fault};
  }
  if (asWritten->reference.ending == Ending::Undefined && !probe.isContended)
    return ShimVerdict{Verdict::Undefined,
                       "its results are right, but by luck: " + asWritten->reference.detail};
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
  for (const Probe& probe : *probes)
    if (result && result->verdict == Verdict::Pass) result = run(function, probe);
  return result;
}

} // namespace lanediff::wrappers
