#include "compilers/linked_llvm.h"

#include "compilers/linker.h"
#include "kernel/ir_reader.h"

#include <llvm/Analysis/RuntimeLibcallInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace lanediff {
namespace {

TargetMachine& machineFor(const Configuration& configuration) {
  static StringMap<std::unique_ptr<TargetMachine>> machines;
  const Target& target = configuration.target;
  std::unique_ptr<TargetMachine>& machine =
      machines[Configuration{target, configuration.opt}.name()];
  if (machine) return *machine;

  initializeBackends();
  Triple triple = tripleOf(target.backend);
  std::string error;
  machine.reset(TargetRegistry::lookupTarget(triple, error)
                    ->createTargetMachine(triple, target.processor, "", {}, std::nullopt,
                                          std::nullopt, configuration.opt));
  if (target.selector == Selector::GlobalISel) {
    machine->setGlobalISel(true);
    machine->setGlobalISelAbort(GlobalISelAbortMode::Enable);
  }
  return *machine;
}

/// A module in a context of its own, whose errors are kept instead of ending the process.
class Unit {
public:
  explicit Unit(StringRef ir) {
    context.setDiagnosticHandlerCallBack(
        [](const DiagnosticInfo* info, void* errors) {
          if (info->getSeverity() != DS_Error) return;
          raw_string_ostream out(*static_cast<std::string*>(errors));
          DiagnosticPrinterRawOStream printer(out << "error: ");
          info->print(printer);
          out << '\n';
        },
        &errors);
    SMDiagnostic diagnostic;
    module = parseAssembly({ir, "kernel.ll"}, diagnostic, context);
    if (!module) errors = "error: " + diagnostic.getMessage().str();
  }

  std::string errors;
  LLVMContext context;
  std::unique_ptr<Module> module;
};

void optimize(Unit& unit, const Configuration& configuration) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PipelineTuningOptions tuning;
  tuning.SLPVectorization = true;
  PassBuilder builder(&machineFor(configuration), tuning);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);

  ModulePassManager passes;
  cantFail(builder.parsePassPipeline(passes, configuration.passes));
  passes.addPass(VerifierPass());
  passes.run(*unit.module, modules);
}

std::string emit(Unit& unit, const Configuration& configuration) {
  TargetMachine& machine = machineFor(configuration);
  SmallString<0> output;
  raw_svector_ostream out(output);
  legacy::PassManager passes;
  passes.add(new TargetLibraryInfoWrapperPass(machine.getTargetTriple()));
  // llc can print AMDGPU assembly that does not assemble, so that backend emits objects.
  CodeGenFileType type = configuration.target.backend == Backend::NVPTX
                             ? CodeGenFileType::AssemblyFile
                             : CodeGenFileType::ObjectFile;
  if (machine.addPassesToEmitFile(passes, out, nullptr, type))
    report_fatal_error("the target cannot emit this kind of file");
  passes.run(*unit.module);
  return std::string(output);
}

Compilation failure(Compilation::Ending ending, const std::string& log) {
  return {.ending = ending, .detail = StringRef(log).split('\n').first.str(), .log = log};
}

} // namespace

Compilation compileInProcess(StringRef ir, const Configuration& configuration) {
  using Ending = Compilation::Ending;
  auto unit = std::make_unique<Unit>(ir.str());
  if (!unit->module) return failure(Ending::Unsupported, unit->errors);
  if (configuration.passes != noPasses) {
    optimize(*unit, configuration);
    if (!unit->errors.empty()) return failure(Ending::Crash, unit->errors);
    // Use lists are in another order after printing, and code generation can depend on that.
    unit = std::make_unique<Unit>(printModule(*unit->module));
    if (!unit->module) return failure(Ending::Crash, unit->errors);
  }

  Code code{configuration.target.backend, emit(*unit, configuration)};
  if (!unit->errors.empty()) return failure(Ending::Crash, unit->errors);
  if (code.backend == Backend::AMDGPU)
    if (Error error = linkCodeObject(code.bytes).moveInto(code.bytes))
      return failure(Ending::InvalidCode, toString(std::move(error)));
  return {.code = std::move(code)};
}

Error checkPipeline(const Configuration& configuration) {
  if (configuration.passes == noPasses) return Error::success();
  ModulePassManager passes;
  return PassBuilder(&machineFor(configuration)).parsePassPipeline(passes, configuration.passes);
}

} // namespace lanediff
