#include "compilers/linked_llvm.h"

#include "compilers/activity_log.h"
#include "compilers/commands.h"
#include "compilers/crash_log.h"
#include "compilers/ptx_features.h"
#include "formats/ir_reader.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Analysis/RuntimeLibcallInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/OptBisect.h>
#include <llvm/IR/Verifier.h>
#include <llvm/InitializePasses.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace lanediff {

TargetMachine& machineFor(const Configuration& configuration, const std::string& features) {
  static StringMap<std::unique_ptr<TargetMachine>> machines;
  const Target& target = configuration.target;
  std::unique_ptr<TargetMachine>& machine =
      machines[target.name() + features + join(configuration.compiler.options, " ")];
  if (machine) {
    // One takes megabytes, so the levels share it. A run at -O0 leaves FastISel turned on.
    machine->setOptLevel(configuration.opt);
    machine->setFastISel(false);
    return *machine;
  }

  initializeBackends();
  // So that -opt-bisect-limit has the names that it has in llc.
  initializeScalarOpts(*PassRegistry::getPassRegistry());
  Triple triple = tripleOf(target.backend);
  std::string error;
  machine.reset(TargetRegistry::lookupTarget(triple, error)
                    ->createTargetMachine(triple, target.processor, features, {}, std::nullopt,
                                          std::nullopt, configuration.opt));
  if (target.selector == Selector::GlobalISel) {
    machine->setGlobalISel(true);
    machine->setGlobalISelAbort(GlobalISelAbortMode::Enable);
  }
  return *machine;
}

namespace {

/// -opt-bisect-limit, with a count of its own.
class PassGate : public OptPassGate {
public:
  explicit PassGate(PassLimit limit) : limit(limit) {}

  bool isEnabled() const override { return limit.has_value(); }
  bool shouldRunPass(StringRef name, StringRef) const override {
    passes.emplace_back(name);
    // The log outlives a crash.
    errs() << formatv("BISECT: pass ({0}) {1}\n", passes.size(), name).str();
    return passes.size() <= *limit;
  }

  mutable std::vector<std::string> passes;

private:
  PassLimit limit;
};

/// A module in a context of its own, whose errors are kept instead of ending the process.
class Unit {
public:
  Unit(StringRef ir, PassGate& gate, ActivityLog* activity = nullptr) : activity(activity) {
    if (gate.isEnabled()) context.setOptPassGate(gate);
    if (activity) ActivityLog::askForRemarks(context);
    context.setDiagnosticHandlerCallBack(
        [](const DiagnosticInfo* info, void* unit) { static_cast<Unit*>(unit)->receive(*info); },
        this);
    SMDiagnostic diagnostic;
    module = parseAssembly({ir, "kernel.ll"}, diagnostic, context);
    if (!module) errors = "error: " + diagnostic.getMessage().str();
  }

  /// Null if it is not watched.
  ActivityLog* activity;
  std::string errors;
  LLVMContext context;
  std::unique_ptr<Module> module;

private:
  void receive(const DiagnosticInfo& info) {
    if (const auto* remark = dyn_cast<DiagnosticInfoOptimizationBase>(&info); remark && activity)
      activity->note(*remark);
    if (info.getSeverity() != DS_Error) return;
    std::string line;
    raw_string_ostream out(line);
    DiagnosticPrinterRawOStream printer(out << "error: ");
    info.print(printer);
    out << '\n';
    errors += line;
    // As in llc, the log shows during which pass it came.
    errs() << line;
  }
};

void optimize(Unit& unit, TargetMachine& machine, StringRef pipeline) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;
  PassInstrumentationCallbacks callbacks;
  OptNoneInstrumentation optNone(/*DebugLogging=*/false);
  optNone.registerCallbacks(callbacks);
  OptPassGateInstrumentation gate(unit.context);
  gate.registerCallbacks(callbacks);
  PrintIRInstrumentation printer;
  printer.registerCallbacks(callbacks);
  if (unit.activity) unit.activity->watch(callbacks);
  PassBuilder builder(&machine, tuning, std::nullopt, &callbacks);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);

  ModulePassManager passes;
  if (Error error = builder.parsePassPipeline(passes, pipeline))
    reportFatalUsageError(std::move(error));
  passes.addPass(VerifierPass());
  passes.run(*unit.module, modules);
}

std::string emit(Unit& unit, TargetMachine& machine, CodeGenFileType type) {
  SmallString<0> output;
  raw_svector_ostream out(output);
  legacy::PassManager passes;
  passes.add(new TargetLibraryInfoWrapperPass(machine.getTargetTriple()));
  if (machine.addPassesToEmitFile(passes, out, nullptr, type, /*DisableVerify=*/false))
    report_fatal_error("the target cannot emit this kind of file");
  passes.run(*unit.module);
  return std::string(output);
}

Compilation compile(StringRef ir, const Configuration& configuration, PassGate& gate,
                    std::optional<CodeGenFileType> output = std::nullopt,
                    ActivityLog* activity = nullptr) {
  TargetMachine& machine = machineFor(configuration, featuresFor(ir, configuration.target));
  auto unit = std::make_unique<Unit>(ir.str(), gate, activity);
  if (!unit->module) return {Unsupported{Unsupported::Reason::Compiler, unit->errors}};
  if (unit->module->getDataLayoutStr().empty())
    unit->module->setDataLayout(machine.createDataLayout());
  if (configuration.passes != noPasses) {
    optimize(*unit, machine, configuration.passes);
    if (!unit->errors.empty()) return {failureAfterErrors(unit->errors)};
    // Use lists are in another order after printing, and code generation can depend on that.
    unit = std::make_unique<Unit>(printModule(*unit->module), gate, activity);
    if (!unit->module) return {failureAfterErrors(unit->errors)};
  }
  Backend backend = configuration.target.backend;
  // Some of AMDGPU's passes ask the option that llc and clang set, and not the TargetMachine.
  cl::Option* globalISel = cl::getRegisteredOptions().lookup("global-isel");
  bool setsOption =
      configuration.target.selector == Selector::GlobalISel && globalISel->getNumOccurrences() == 0;
  if (setsOption) globalISel->addOccurrence(0, "global-isel", "true");
  // As llc does. Code that is only to be run does without the comments.
  machine.Options.MCOptions.AsmVerbose = output.has_value();
  Code code{backend, emit(*unit, machine, output.value_or(outputOf(backend)))};
  if (setsOption) globalISel->reset();
  if (!unit->errors.empty()) return {failureAfterErrors(unit->errors)};
  return {.code = std::move(code)};
}

/// For every kernel anew, since lld resets them.
Error applyFlags(ArrayRef<std::string> flags) {
  if (flags.empty()) return Error::success();
  initializeBackends();
  std::vector<const char*> words{"the linked LLVM"};
  for (const std::string& flag : flags) words.push_back(flag.c_str());
  cl::ResetAllOptionOccurrences();
  std::string complaint;
  raw_string_ostream out(complaint);
  if (cl::ParseCommandLineOptions(words.size(), words.data(), "", &out)) return Error::success();
  complaint = StringRef(complaint).split("  Try:").first;
  return createStringError(complaint.empty() ? "a bad value in " + join(flags, " ") : complaint);
}

} // namespace

Compilation compileInProcess(StringRef ir, const Configuration& configuration, PassLimit passLimit,
                             Activity activity) {
  if (Error error = applyFlags(configuration.compiler.options))
    return {Unsupported{Unsupported::Reason::Compiler,
                        StringRef(toString(std::move(error))).rtrim().str()}};
  PassGate gate(passLimit);
  ActivityLog log;
  Compilation result = compile(ir, configuration, gate, std::nullopt,
                               activity == Activity::Watched ? &log : nullptr);
  // Also when nobody asks, so that one kernel's edges are not taken for the next one's.
  if (std::vector<uint32_t> features = log.takeFeatures(); activity == Activity::Watched)
    result.activity = std::move(features);
  result.optionalPasses = std::move(gate.passes);
  return result;
}

void warmUp(const Configuration& configuration) {
  static StringSet<> warm;
  Configuration plain{configuration.target, configuration.opt};
  if (!warm.insert(plain.name()).second) return;
  PassGate gate(std::nullopt);
  compile(formatv("target triple = \"{0}\" target datalayout = \"{1}\" define void @f(ptr %p) "
                  "{{ store i32 1, ptr %p ret void }",
                  tripleOf(plain.target.backend).str(),
                  machineFor(plain).createDataLayout().getStringRepresentation())
              .str(),
          plain, gate);
}

std::optional<std::string> optimizeInProcess(StringRef ir, const Configuration& configuration) {
  PassGate gate(std::nullopt);
  Unit unit(ir.str(), gate);
  if (errorToBool(applyFlags(configuration.compiler.options)) || !unit.module) return std::nullopt;
  optimize(unit, machineFor(configuration, featuresFor(ir, configuration.target)),
           configuration.passes);
  return printModule(*unit.module);
}

std::optional<std::string> assemblyInProcess(StringRef ir, const Configuration& configuration) {
  if (errorToBool(applyFlags(configuration.compiler.options))) return std::nullopt;
  PassGate gate(std::nullopt);
  Compilation result = compile(ir, configuration, gate, CodeGenFileType::AssemblyFile);
  return result.failure ? std::nullopt : std::optional(std::move(result.code.bytes));
}

Error checkPipeline(const Configuration& configuration) {
  if (configuration.passes == noPasses) return Error::success();
  ModulePassManager passes;
  return PassBuilder(&machineFor(configuration)).parsePassPipeline(passes, configuration.passes);
}

} // namespace lanediff
