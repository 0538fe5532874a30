#include "formats/ir_reader.h"

#include "core/target.h"
#include "formats/files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/AsmParserContext.h>
#include <llvm/AsmParser/LLParser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/AutoUpgrade.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

namespace lanediff {
namespace {

std::optional<std::string> layoutFor(StringRef tripleName, StringRef /*written*/) {
  Triple triple(tripleName);
  if (tripleName.empty()) triple = tripleOf(Backend::NVPTX);
  if (!triple.isNVPTX() && !triple.isAMDGCN()) return std::nullopt;
  return triple.computeDataLayout();
}

Expected<std::unique_ptr<Module>> parseText(StringRef text, StringRef path, LLVMContext& context,
                                            AsmParserContext* locations) {
  SourceMgr sources;
  // The copy ends in the NUL that the lexer needs.
  unsigned id = sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(text, path), SMLoc());
  auto module = std::make_unique<Module>("lanediff", context);
  SMDiagnostic diagnostic;
  // Upgrading debug info aborts on a broken module, so it waits until we have verified.
  if (LLParser(sources.getMemoryBuffer(id)->getBuffer(), sources, diagnostic, module.get(), nullptr,
               context, nullptr, locations)
          .Run(/*UpgradeDebugInfo=*/false, layoutFor))
    return errorAt(path, std::max(diagnostic.getLineNo(), 1),
                   "invalid IR: " + diagnostic.getMessage() +
                       (diagnostic.getLineContents().split(';').first.contains("\u00a0")
                            ? " (the line has a no-break space)"
                            : ""));
  return module;
}

/// The verifier gives no position, but it prints the instructions that it objects to.
unsigned lineOfComplaint(StringRef text, ArrayRef<StringRef> quoted) {
  LLVMContext context;
  AsmParserContext locations;
  std::unique_ptr<Module> module = cantFail(parseText(text, "", context, &locations));
  ModuleSlotTracker slots(module.get());
  for (const Function& function : *module) {
    if (function.isDeclaration() || !verifyFunction(function)) continue;
    std::optional<FileLocRange> where = locations.getFunctionLocation(&function);
    for (const Instruction& instruction : instructions(function)) {
      std::string printed;
      raw_string_ostream out(printed);
      instruction.print(out, slots);
      if (std::optional<FileLocRange> place = locations.getInstructionLocation(&instruction);
          place && is_contained(quoted, printed))
        where = place;
    }
    if (where) return where->Start.Line + 1;
  }
  // Otherwise it is about a global, which it prints by name.
  for (StringRef line : quoted)
    if (size_t at = text.find(line.substr(line.rfind('@')));
        line.contains('@') && at != StringRef::npos)
      return 1 + text.take_front(at).count('\n');
  return 1;
}

} // namespace

Expected<std::unique_ptr<Module>> parseModule(StringRef contents, StringRef path,
                                              LLVMContext& context) {
  if (isBitcode(contents.bytes_begin(), contents.bytes_end())) {
    Expected<std::unique_ptr<Module>> module =
        parseBitcodeFile({contents, path}, context, ParserCallbacks(layoutFor));
    if (!module)
      return createStringError(path + ": invalid bitcode: " + toString(module.takeError()));
    std::string complaint;
    if (raw_string_ostream out(complaint); verifyModule(**module, &out))
      return createStringError(path + ": invalid IR: " + StringRef(complaint).rtrim());
    return module;
  }

  Expected<StringRef> text = asText(contents, path);
  if (!text) return text.takeError();
  Expected<std::unique_ptr<Module>> module = parseText(*text, path, context, nullptr);
  if (!module) return module;
  std::string complaint;
  bool brokenDebugInfo = false;
  if (raw_string_ostream out(complaint); verifyModule(**module, &out, &brokenDebugInfo)) {
    SmallVector<StringRef> lines(split(StringRef(complaint).rtrim(), '\n'));
    auto quoted = ArrayRef(lines).drop_front().take_while(
        [](StringRef line) { return line.empty() || !isUpper(line.front()); });
    return errorAt(path, lineOfComplaint(*text, quoted),
                   "invalid IR: " + join(ArrayRef(lines).take_front(1 + quoted.size()), "\n"));
  }
  // The upgrade would do the same, and print its complaints.
  if (brokenDebugInfo) StripDebugInfo(**module);
  UpgradeDebugInfo(**module);
  return module;
}

std::string printModule(const Module& module) {
  std::string text;
  raw_string_ostream out(text);
  // The printer counts columns at each write that reaches the stream.
  out.SetBuffered();
  out << module;
  out.flush();
  return text;
}

} // namespace lanediff
