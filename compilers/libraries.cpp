#include "compilers/libraries.h"

#include "compilers/cuda_toolkit.h"
#include "compilers/retarget.h"
#include "compilers/runtime.h"
#include "core/binding.h"
#include "core/case.h"
#include "core/reach.h"
#include "formats/files.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff {
namespace {

using Libraries = SmallVector<const Library*>;

std::string typeOf(const Function& function) {
  std::string text;
  raw_string_ostream(text) << *function.getFunctionType();
  return text;
}

std::set<std::string> undefinedIn(const Function& kernel) {
  std::set<std::string> names;
  for (const GlobalValue* global : reachableFrom(kernel))
    if (global->isDeclaration() && !global->getName().starts_with("llvm.") &&
        !isDynamicShared(*global))
      names.emplace(global->getName());
  return names;
}

bool lacksAnyOf(const Function& kernel, StringRef prefix) {
  return any_of(undefinedIn(kernel), [&](StringRef name) { return name.starts_with(prefix); });
}

const Library* libdevice() {
  static const std::optional<Library> library = []() -> std::optional<Library> {
    std::optional<std::string> path = findLibdevice();
    std::optional<std::string> bitcode = path ? expectedToOptional(readFile(*path)) : std::nullopt;
    if (!bitcode) return std::nullopt;
    return Library(*path, Backend::NVPTX, std::move(*bitcode));
  }();
  return library ? &*library : nullptr;
}

Error linkNeeded(Module& module, const Library& library) {
  LLVMContext& context = module.getContext();
  Expected<std::unique_ptr<Module>> source =
      getLazyBitcodeModule({*library.bitcode, library.name}, context);
  if (!source) return createFileError(library.name, source.takeError());
  if (Error error = (*source)->materializeMetadata())
    return createFileError(library.name, std::move(error));
  // The kernel's module decides these.
  for (NamedMDNode& node : make_early_inc_range((*source)->named_metadata()))
    if (node.getName() != "llvm.dbg.cu") (*source)->eraseNamedMetadata(&node);
  (*source)->setTargetTriple(module.getTargetTriple());
  (*source)->setDataLayout(module.getDataLayout());

  std::string complaint;
  std::unique_ptr<DiagnosticHandler> usual = context.getDiagnosticHandler();
  context.setDiagnosticHandler(std::make_unique<DiagnosticHandler>());
  scope_exit restore([&] { context.setDiagnosticHandler(std::move(usual)); });
  context.setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo* info, void* text) {
        raw_string_ostream out(*static_cast<std::string*>(text));
        DiagnosticPrinterRawOStream printer(out);
        if (info->getSeverity() == DS_Error) info->print(printer);
      },
      &complaint);
  if (!Linker::linkModules(module, std::move(*source), Linker::LinkOnlyNeeded))
    return Error::success();
  return createStringError("cannot link " + library.name + ": " + complaint);
}

/// The libraries may need each other, in any order.
Error link(Function& kernel, const Libraries& libraries, Backend backend) {
  Module& module = *kernel.getParent();
  StringSet<> own;
  for (const GlobalValue& global : module.global_values())
    if (!global.isDeclaration()) own.insert(global.getName());

  for (std::set<std::string> missing, earlier; (missing = undefinedIn(kernel)) != earlier;
       earlier = std::move(missing)) {
    for (const Library* library : libraries)
      if (Error error = linkNeeded(module, *library)) return error;
    const Library* standard = nullptr;
    if (backend == Backend::NVPTX && lacksAnyOf(kernel, "__nv_")) standard = libdevice();
    if (backend == Backend::AMDGPU && lacksAnyOf(kernel, "__ockl_")) standard = &launchQueries();
    if (standard)
      if (Error error = linkNeeded(module, *standard)) return error;
  }

  for (GlobalObject& global : module.global_objects())
    if (!global.isDeclaration() && !global.hasAppendingLinkage() &&
        !own.contains(global.getName())) {
      global.setLinkage(GlobalValue::InternalLinkage);
      global.setComdat(nullptr);
    }
  return Error::success();
}

/// The name under which the library implements the function, if that is one of NVVM's intrinsics.
std::optional<StringRef> shimFor(const Function& function, const Library& library) {
  auto entry = library.replacedIntrinsics.find(function.getName());
  if (entry == library.replacedIntrinsics.end() || entry->second != typeOf(function))
    return std::nullopt;
  return StringRef(entry->first).drop_front(strlen("llvm."));
}

} // namespace

Library::Library(std::string name, Backend backend, std::string bitcode)
    : name(std::move(name)), backend(backend),
      bitcode(std::make_shared<std::string>(std::move(bitcode))) {}

Library::Library(std::string name, const Module& module, Shims shims)
    : name(std::move(name)), backend(backendOf(module)) {
  auto bytes = std::make_shared<std::string>();
  raw_string_ostream out(*bytes);
  WriteBitcodeToFile(module, out);
  bitcode = bytes;
  if (shims == Shims::ReplaceIntrinsics && backend == Backend::AMDGPU)
    for (const Function& function : module)
      if (!function.isDeclaration() && function.getName().starts_with("nvvm."))
        replacedIntrinsics["llvm." + function.getName().str()] = typeOf(function);
}

Expected<std::unique_ptr<Module>> linkAndRetarget(const Function& kernel, const Target& target,
                                                  ArrayRef<Library> libraries) {
  if (libraries.empty() && undefinedIn(kernel).empty()) return retarget(kernel, target);
  // Without a triple, IR is read as NVVM.
  Backend origin = backendOf(*kernel.getParent()).value_or(Backend::NVPTX);
  Libraries before, after;
  for (const Library& library : libraries) {
    if (library.backend.value_or(origin) == origin) before.push_back(&library);
    if (library.backend == target.backend) after.push_back(&library);
  }

  std::unique_ptr<Module> module = CloneModule(*kernel.getParent());
  for (const Library* library : after)
    for (Function& function : *module)
      if (std::optional<StringRef> shim = shimFor(function, *library)) {
        FunctionCallee callee = module->getOrInsertFunction(*shim, function.getFunctionType());
        function.replaceAllUsesWith(callee.getCallee());
      }
  auto copy = [&]() -> Function& { return *module->getFunction(kernel.getName()); };
  if (Error error = link(copy(), before, origin)) return error;
  if (Error error = retarget(copy(), target).moveInto(module)) return error;
  if (origin != target.backend && !undefinedIn(copy()).empty()) {
    if (Error error = link(copy(), after, target.backend)) return error;
    if (Error error = retarget(copy(), target).moveInto(module)) return error;
  }
  return module;
}

} // namespace lanediff
