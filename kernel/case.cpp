#include "kernel/case.h"

#include "kernel/binding.h"
#include "kernel/files.h"
#include "kernel/header.h"
#include "kernel/ir_reader.h"

#include <llvm/Bitcode/BitcodeReader.h>

using namespace llvm;

namespace lanediff {
namespace {

/// The launch, with its kernel named.
Expected<Launch> readHeader(std::string text, StringRef path, Module& module,
                            StringRef defaultKernel) {
  Expected<LocatedJson> json = LocatedJson::parse(std::move(text), path);
  if (!json) return json.takeError();
  Expected<Launch> launch = parseLaunch(*json);
  if (!launch) return launch;
  if (launch->kernel.empty()) launch->kernel = defaultKernel;

  std::vector<std::string> names;
  for (const Function* kernel : kernelsOf(module)) names.push_back(kernel->getName().str());
  Expected<size_t> chosen = chooseKernel(*launch, names);
  if (!chosen) return locate(chosen.takeError(), *json);
  launch->kernel = names[*chosen];
  if (Error error = bind(*launch, *module.getFunction(launch->kernel)).takeError())
    return locate(std::move(error), *json);
  return launch;
}

} // namespace

Expected<Case> readCase(StringRef path, StringRef kernel) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  return parseCase(*contents, path, kernel);
}

Expected<Case> parseLibrary(StringRef contents, StringRef path) {
  Case result{.context = std::make_unique<LLVMContext>()};
  if (Error error = parseModule(contents, path, *result.context).moveInto(result.module))
    return error;
  if (const Triple& triple = result.module->getTargetTriple();
      !triple.empty() && !backendOf(*result.module))
    return errorAt(path, 1 + contents.split("target triple").first.count('\n'),
                   "the triple '" + triple.str() + "' is neither NVPTX nor AMDGCN");
  return result;
}

Expected<Case> parseCase(StringRef contents, StringRef path, StringRef kernel) {
  Expected<Case> result = parseLibrary(contents, path);
  if (!result) return result;
  if (all_of(*result->module, [](const Function& function) {
        return function.isDeclaration() || !function.hasName();
      }))
    return errorAt(path, 1, "nothing to check: no kernel or function is defined");

  if (isBitcode(contents.bytes_begin(), contents.bytes_end())) return result;
  if (std::optional<std::string> header = extractHeader(cantFail(asText(contents, path))))
    if (Error error =
            readHeader(std::move(*header), path, *result->module, kernel).moveInto(result->launch))
      return error;
  return result;
}

std::string printCase(const Module& module, const Launch& launch) {
  return printHeader(launch) + printModule(module);
}

std::vector<Function*> kernelsOf(Module& module) {
  std::vector<Function*> kernels;
  for (Function& function : module)
    if (!function.isDeclaration() && function.hasName() &&
        is_contained({CallingConv::PTX_Kernel, CallingConv::AMDGPU_KERNEL},
                     function.getCallingConv()))
      kernels.push_back(&function);
  return kernels;
}

std::optional<Backend> backendOf(const Module& module) {
  if (module.getTargetTriple().isNVPTX()) return Backend::NVPTX;
  if (module.getTargetTriple().isAMDGCN()) return Backend::AMDGPU;
  return std::nullopt;
}

} // namespace lanediff
