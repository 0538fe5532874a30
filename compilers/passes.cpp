#include "compilers/passes.h"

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
    // These are logged under another name than they are registered with.
    for (auto [logged, name] : {std::pair{"Legalizer", "legalizer"},
                                {"InstructionSelect", "instruction-select"},
                                {"RegBankSelect", "regbankselect"},
                                {"IRTranslator", "irtranslator"},
                                {"Localizer", "localizer"},
                                {"AMDGPUPreLegalizerCombiner", "amdgpu-prelegalizer-combiner"},
                                {"AMDGPUPostLegalizerCombiner", "amdgpu-postlegalizer-combiner"},
                                {"AMDGPURegBankCombiner", "amdgpu-regbank-combiner"},
                                {"AMDGPU Pre-RA optimizations", "amdgpu-pre-ra-optimizations"}})
      byDescription[logged] = name;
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

} // namespace

std::string passNameOf(StringRef logged) {
  if (logged.empty()) return "";
  static PassNames names;
  if (StringRef name = names.byDescription.lookup(logged); !name.empty()) return name.str();
  StringRef name = names.byClass.getPassNameForClassName(logged);
  return (name.empty() ? logged.split('<').first : name).str();
}

bool isSharedPass(StringRef name) {
  return !name.empty() && !name.starts_with("si-") &&
         none_of(std::array{"amdgpu", "gcn", "nvptx", "nvvm"},
                 [&](StringRef word) { return name.contains_insensitive(word); });
}

std::string translationPassOf(const Target& target) {
  return target.selector == Selector::GlobalISel ? "irtranslator" : selectionPassOf(target);
}

std::string selectionPassOf(const Target& target) {
  return target.selector == Selector::GlobalISel ? "instruction-select"
                                                 : nameOf(target.backend).str() + "-isel";
}

std::string printerPassOf(const Target& target) {
  return nameOf(target.backend).str() + "-asm-printer";
}

std::string passRunningIn(StringRef log) {
  constexpr StringLiteral marker = "Executing Pass '";
  return passNameOf(log.split("error: ").first.rsplit(marker).second.split("' on ").first);
}

std::optional<BadMachineCode> badMachineCodeIn(StringRef log, const Target& target) {
  StringRef report = log.split("*** Bad machine code: ").second.split("\n\n").first;
  StringRef banner = log.split("# After ").second.split('\n').first.rtrim();
  if (report.empty() || banner.empty()) return std::nullopt;
  static const Regex opcode("- instruction: ([^=\n]* = )?([a-z-]+ )*([A-Z][A-Z0-9_]*[A-Z0-9])");
  SmallVector<StringRef, 4> match;
  return BadMachineCode{
      banner == "Instruction Selection" ? selectionPassOf(target) : passNameOf(banner),
      report.split(" ***").first.str(), opcode.match(report, &match) ? match[3].str() : ""};
}

} // namespace lanediff
