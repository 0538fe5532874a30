#include "executors/ptx/syntax/parser.h"

#include "executors/ptx/isa/table.h"
#include "executors/ptx/syntax/decoder.h"
#include "executors/ptx/syntax/initializer.h"
#include "executors/ptx/syntax/register_packing.h"
#include "executors/ptx/syntax/sign_tests.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/VersionTuple.h>

namespace lanediff::ptx {
namespace {

using llvm::StringRef;
using enum Token::Kind;

/// Of the manual that the emulator follows. What is wrong by it may be right by a later one.
constexpr llvm::VersionTuple newestVersion(9, 1);

class Parser {
public:
  explicit Parser(StringRef text) : lexer(text) {}

  Program parse() {
    try {
      parseHeader();
      while (!lexer.at(End)) parseModuleStatement();
    } catch (Trap& trap) {
      trap.locate({.line = lexer.peek().line});
      throw;
    }
    return std::move(program);
  }

private:
  void parseHeader() {
    if (lexer.at("#")) unsupported("preprocessor directives");
    if (!lexer.accept(".version")) invalidCode("PTX must begin with .version");
    StringRef written = lexer.expect(Number);
    if (llvm::VersionTuple version; !version.tryParse(written) && version > newestVersion)
      unsupported("PTX version " + written.str() + "; the emulator knows none newer than " +
                  newestVersion.getAsString());
    lexer.expect(".target");
    do {
      StringRef target = lexer.expect(Word);
      if (target == "map_f64_to_f32") unsupported("map_f64_to_f32");
      if (target.consume_front("sm_")) target.consumeInteger(10, program.sm);
    } while (lexer.accept(","));
    if (!lexer.accept(".address_size") || !lexer.accept("64")) unsupported("32-bit addresses");
  }

  /// Skips a directive that has no bearing on execution, if one comes next.
  bool skipAnnotation() {
    if (lexer.at(".loc") || lexer.at(".file")) {
      // These have no semicolon, and a statement may follow on the same line.
      for (lexer.take(); lexer.at(Number) || lexer.at(String) || lexer.at(",") || lexer.at("+");)
        if (lexer.take().text == "," && !lexer.accept("inlined_at") &&
            lexer.accept("function_name"))
          lexer.take();
    } else if (lexer.accept(".pragma")) {
      lexer.skipPast(";");
    } else if (lexer.accept(".section")) {
      lexer.skipPast("}");
    } else {
      return false;
    }
    return true;
  }

  void parseModuleStatement() {
    if (skipAnnotation()) return;
    if (lexer.accept(".alias")) return parseAlias();
    bool external = lexer.accept(".extern");
    if (lexer.at(".visible") || lexer.at(".weak") || lexer.at(".common")) lexer.take();
    if (lexer.at(".entry") || lexer.at(".func")) return parseFunction();
    Declaration specifiers = parseSpecifiers(lexer);
    specifiers.external = external;
    parseDeclarators(specifiers, /*function=*/nullptr);
  }

  void parseAlias() {
    Binding alias = scopes.find(lexer.expect(Word));
    lexer.expect(",");
    Binding aliasee = scopes.find(lexer.expect(Word));
    if (!alias.is(Symbol::Kind::Function) || !aliasee.is(Symbol::Kind::Function))
      invalidCode(".alias needs two declared functions");
    program.functions[alias.symbol->index].aliasee = aliasee.symbol->index;
    lexer.expect(";");
  }

  void parseDeclarators(const Declaration& specifiers, const Function* function) {
    std::optional<Space> space = specifiers.space;
    bool inFrame = !space || space == Space::Local || space == Space::Param;
    if (inFrame && !function) unsupported("a thread's own variable at module scope");
    do {
      Declaration declaration = parseDeclarator(lexer, specifiers);
      if (inFrame)
        scopes.declareInFrame(declaration);
      else
        defineVariable(declaration);
    } while (lexer.accept(","));
    lexer.expect(";");
  }

  Operand defineVariable(const Declaration& declaration) {
    Operand address{Operand::Kind::Variable, u32(program.variables.size())};
    const Symbol* earlier = scopes.find(declaration.name).symbol;
    if (scopes.depth() == 1 && earlier && earlier->kind == Symbol::Kind::Variable) {
      if (declaration.external) return earlier->address;
      if (earlier->declaration.external) address = earlier->address;
    }
    scopes.declare({Symbol::Kind::Variable, declaration, address});
    Variable variable{declaration.name, *declaration.space, declaration.size(),
                      declaration.alignment, declaration.external};
    if (lexer.accept("=")) parseInitializer(lexer, scopes, declaration, variable);
    variableBytes += variable.contents.size();
    if (variableBytes > Declaration::largest) unsupported("over 256 MiB of initial values");
    if (address.index == program.variables.size()) program.variables.emplace_back();
    program.variables[address.index] = std::move(variable);
    return address;
  }

  std::vector<Declaration> parseFormals() {
    std::vector<Declaration> formals;
    if (!lexer.accept("(")) return formals;
    while (!lexer.accept(")")) {
      if (!formals.empty()) lexer.expect(",");
      formals.push_back(parseDeclarator(lexer, parseSpecifiers(lexer)));
    }
    return formals;
  }

  std::vector<Operand> declareFormals(const Function& function,
                                      llvm::ArrayRef<Declaration> formals) {
    std::vector<Operand> operands;
    for (const Declaration& formal : formals) {
      if (formal.space != Space::Param && (formal.space || function.isKernel))
        unsupported("a parameter in that state space");
      if (function.isKernel)
        operands.push_back(defineVariable(formal));
      else
        llvm::append_range(operands, asArgument({&scopes.declareInFrame(formal)}, scopes));
    }
    return operands;
  }

  Function& functionNamed(StringRef name) {
    if (Binding earlier = scopes.find(name); earlier.is(Symbol::Kind::Function))
      return program.functions[earlier.symbol->index];
    auto index = u32(program.functions.size());
    scopes.declare({Symbol::Kind::Function,
                    {.name = name},
                    Operand{.value = Program::addressOfFunction(index)},
                    index});
    return program.functions.emplace_back(Function{name});
  }

  void parseFunction() {
    Function function{.isKernel = lexer.take().text == ".entry"};
    skipAttribute(lexer);
    std::vector<Declaration> results = parseFormals();
    function.name = parseNewName(lexer);
    std::vector<Declaration> parameters = parseFormals();
    Function& place = functionNamed(function.name);
    parseTuning(function);
    if (!lexer.at("{")) {
      lexer.accept(";");
      return;
    }
    if (!place.code.empty()) invalidCode("second definition of " + function.name);

    scopes.enterFunction(function);
    function.results = declareFormals(function, results);
    function.parameters = declareFormals(function, parameters);
    u32 formalRegistersEnd = function.registerCount;
    parseBlock(function);
    Lexer implicitReturn("ret;");
    parseInstruction(implicitReturn, function);
    scopes.leaveFunction();
    foldSignTests(function);
    packRegisters(function, formalRegistersEnd);
    place = std::move(function);
  }

  Dim3 parseExtents() {
    Dim3 extents{u32(parseInteger(lexer))};
    if (lexer.accept(",")) extents.y = parseInteger(lexer);
    if (lexer.accept(",")) extents.z = parseInteger(lexer);
    return extents;
  }

  /// PTX ISA 11.4 and 11.7.
  void parseTuning(Function& function) {
    static constexpr StringRef hints[] = {".maxnreg",      ".minnctapersm",
                                          ".maxnctapersm", ".maxclusterrank",
                                          ".abi_preserve", ".abi_preserve_control"};
    while (lexer.at(Directive)) {
      if (lexer.accept(".maxntid")) {
        function.maxThreads = parseExtents();
      } else if (lexer.accept(".reqntid")) {
        function.requiredThreads = parseExtents();
      } else if (lexer.accept(".reqnctapercluster")) {
        function.cluster = parseExtents();
      } else if (lexer.accept(".explicitcluster")) {
        function.needsClusters = true;
      } else if (lexer.accept(".blocksareclusters")) {
        function.gridCountsClusters = true;
      } else if (llvm::is_contained(hints, lexer.peek().text)) {
        lexer.take();
        parseInteger(lexer);
      } else if (!lexer.accept(".noreturn") && !skipAnnotation()) {
        return;
      }
    }
  }

  void parseBlock(Function& function) {
    lexer.expect("{");
    scopes.enterBlock();
    while (!lexer.accept("}")) {
      if (lexer.at("{"))
        parseBlock(function);
      else if (lexer.at(Directive) && skipAnnotation())
        continue;
      else if (lexer.at(Directive))
        parseDeclarators(parseSpecifiers(lexer), &function);
      else if (!parseLabel())
        parseInstruction(lexer, function);
    }
    scopes.leaveBlock();
  }

  bool parseLabel() {
    Lexer ahead = lexer;
    Token name = ahead.take();
    if (name.kind != Word || !ahead.accept(":")) return false;
    parseNewName(lexer);
    lexer = ahead;
    if (lexer.accept(".branchtargets")) {
      Symbol list{Symbol::Kind::BranchTargets, {.name = name.text}};
      do list.labels.push_back(lexer.expect(Word));
      while (lexer.accept(","));
      lexer.expect(";");
      scopes.declare(std::move(list));
    } else if (lexer.accept(".callprototype") || lexer.accept(".calltargets")) {
      lexer.skipPast(";");
      scopes.declare({Symbol::Kind::CallTargets, {.name = name.text}});
    } else {
      scopes.defineLabel(name.text);
    }
    return true;
  }

  const Opcode& parseOpcode(Lexer& from) {
    llvm::SmallString<64> mnemonic = from.expect(Word);
    while (from.at(Directive)) mnemonic += from.take().text;
    auto known = program.opcodes.find(mnemonic);
    if (known != program.opcodes.end()) return known->second;
    Opcode opcode = instructionTable().find(mnemonic, program.opcodes.size());
    auto& entry = *program.opcodes.try_emplace(mnemonic, opcode).first;
    entry.second.mnemonic = entry.first();
    return entry.second;
  }

  void parseInstruction(Lexer& from, Function& function) {
    Token first = from.peek();
    std::optional<Term> guard;
    if (from.accept("@")) guard = parseTerm(from);
    Instruction& instruction = function.code.emplace_back();
    instruction.opcode = &parseOpcode(from);
    instruction.line = first.line;
    Lexer operands = from;
    try {
      decode(from, guard, instruction);
    } catch (Trap& trap) {
      instruction.trap = std::make_unique<Trap>(std::move(trap));
      from = operands;
      Decoder(instruction, {}, scopes).guessOperands(from);
    }
    if (!from.at(";")) from.unexpected();
    instruction.text = {first.text.begin(), size_t(from.take().text.begin() - first.text.begin())};
    instruction.endsBlock = instruction.effect == Effect::Control;
    branchTargets += instruction.targets.size();
    if (branchTargets > 1U << 22) unsupported("millions of branch targets");
    if (instruction.trap && std::holds_alternative<RejectedCode>(instruction.trap->failure)) {
      instruction.trap->locate(instruction.position());
      throw Trap(*instruction.trap);
    }
  }

  void decode(Lexer& from, const std::optional<Term>& guard, Instruction& instruction) {
    if (guard)
      instruction.guard = Decoder(instruction, {}, scopes).resolve(*guard, Type::predicate());
    const Form* form = instruction.opcode->form;
    if (!form) unsupported("unsupported instruction");
    bool isCall = form->decode == decodeCall;
    WrittenOperands operands =
        parseOperands(from, isCall ? Parentheses::List : Parentheses::Expression);
    Decoder decoder(instruction, operands, scopes);
    form->decode(decoder);
    if (decoder.remaining() > 0) unsupported("unsupported number of operands");
  }

  Lexer lexer;
  Program program;
  Scopes scopes;
  u64 variableBytes = 0, branchTargets = 0;
};

} // namespace

Program parseProgram(StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  Program program = Parser(text).parse();
  program.usesReservedShared = text.contains("%reserved_smem_offset");
  return program;
}

} // namespace lanediff::ptx
