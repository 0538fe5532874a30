#include "compilers/snapshots.h"

#include "compilers/linked_llvm.h"

#include <llvm/InitializePasses.h>
#include <llvm/Pass.h>
#include <llvm/PassInfo.h>
#include <llvm/PassRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

/// The legacy pass manager logs a pass's description, and the new one its class.
struct PassNames : PassRegistrationListener {
  PassNames() {
    initializeBackends();
    PassRegistry& registry = *PassRegistry::getPassRegistry();
    for (auto initialize :
         {initializeCore, initializeCodeGen, initializeGlobalISel, initializeScalarOpts,
          initializeTransformUtils, initializeVectorization})
      initialize(registry);
    enumeratePasses();
    for (const Target& target : Target::defaults())
      builders.push_back(std::make_unique<PassBuilder>(
          &machineFor({target}), PipelineTuningOptions(), std::nullopt, &byClass));
  }

  void passEnumerate(const PassInfo* pass) override {
    byDescription[pass->getPassName()] = pass->getPassArgument();
  }

  StringMap<StringRef> byDescription;
  PassInstrumentationCallbacks byClass;
  std::vector<std::unique_ptr<PassBuilder>> builders;
};

constexpr StringLiteral banner = "*** IR Dump ";

} // namespace

std::vector<std::string> readableIrOptions(const Target& target) {
  if (target.backend == Backend::NVPTX) return {};
  return {"-amdgpu-ir-lower-kernel-arguments=false"};
}

std::string selectionPassOf(const Target& target) {
  return target.selector == Selector::GlobalISel ? "irtranslator"
                                                 : nameOf(target.backend).str() + "-isel";
}

Configuration printingIr(Configuration configuration) {
  // A pass on regions prints only its region. What it left shows before the next pass.
  std::vector<std::string> options = readableIrOptions(configuration.target);
  append_values(options, "-print-before-all", "-print-after-all", "-print-module-scope",
                "-stop-before=" + selectionPassOf(configuration.target));
  configuration.compiler = configuration.compiler.with(std::move(options));
  return configuration;
}

std::vector<Snapshot> snapshotsIn(StringRef log) {
  static const Regex legacy(R"(^After .*\(([^ ()]+)\) \*\*\*(.*))"), modern("^After (.*) on ");
  std::vector<Snapshot> snapshots;
  Snapshot last;
  // Code generation goes through its passes once for each function.
  std::map<std::pair<StringRef, StringRef>, unsigned> runs;
  for (StringRef dump : drop_begin(split(log, banner))) {
    auto [heading, body] = dump.split('\n');
    if (SmallVector<StringRef, 3> match; legacy.match(heading, &match)) {
      if (last.isOfMiddleEnd || last.pass != match[1])
        last = {match[1].str(), false, runs[{match[1], match[2]}]++};
    } else if (modern.match(heading, &match)) {
      last = {passNameOf(match[1]), true};
    }
    // The last line is the start of the next banner's.
    size_t start = body.find("; ModuleID");
    StringRef ir = body.substr(start).rsplit('\n').first.rtrim();
    if (start == StringRef::npos || (!snapshots.empty() && snapshots.back().ir == ir)) continue;
    snapshots.push_back(last);
    snapshots.back().ir = ir;
  }
  return snapshots;
}

std::string passNameOf(StringRef logged) {
  static PassNames names;
  if (StringRef name = names.byDescription.lookup(logged); !name.empty()) return name.str();
  StringRef name = names.byClass.getPassNameForClassName(logged);
  return (name.empty() ? logged.split('<').first : name).str();
}

} // namespace lanediff
