#include "formats/case_file.h"

#include "core/binding.h"
#include "formats/files.h"
#include "formats/header.h"
#include "formats/ir_reader.h"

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

Expected<CaseFile> readCase(StringRef path, StringRef kernel) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  return parseCase(*contents, path, kernel);
}

Expected<CaseFile> parseLibrary(StringRef contents, StringRef path) {
  CaseFile result{.context = std::make_unique<LLVMContext>()};
  if (Error error = parseModule(contents, path, *result.context).moveInto(result.module))
    return error;
  if (const Triple& triple = result.module->getTargetTriple();
      !triple.empty() && !backendOf(*result.module))
    return errorAt(path, 1 + contents.split("target triple").first.count('\n'),
                   "the triple '" + triple.str() + "' is neither NVPTX nor AMDGCN");
  return result;
}

Expected<CaseFile> parseCase(StringRef contents, StringRef path, StringRef kernel) {
  Expected<CaseFile> result = parseLibrary(contents, path);
  if (!result) return result;
  if (all_of(*result->module, [](const Function& function) {
        return function.isDeclaration() || !function.hasName();
      }))
    return errorAt(path, 1, "nothing to check: no kernel or function is defined");

  if (isBitcode(contents.bytes_begin(), contents.bytes_end())) return result;
  if (Error error = recordIn(contents, path).moveInto(result->record)) return error;
  if (std::optional<std::string> header = extractHeader(cantFail(asText(contents, path))))
    if (Error error =
            readHeader(std::move(*header), path, *result->module, kernel).moveInto(result->launch))
      return error;
  return result;
}

std::string printCase(const Module& module, const Launch& launch) {
  return printHeader(launch) + printModule(module);
}

} // namespace lanediff
