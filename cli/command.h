// What the commands have in common: how they are declared, and how they end.
#pragma once

#include "core/verdict.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lanediff::cli {

enum class ExitStatus { Success = 0, Finding = 1, BadInput = 2, Unjudged = 3 };

ExitStatus statusOf(Verdict verdict);
/// Bad input comes before a finding, and a finding before something that could not be judged.
ExitStatus worseOf(ExitStatus one, ExitStatus other);
/// Prints the error, and returns BadInput.
ExitStatus complain(llvm::Error error);

/// Takes one word of the command line, or says what is wrong with it.
using Parser = std::function<llvm::Error(llvm::StringRef)>;

struct Flag {
  enum class Arity { One, Required, CommaSeparated, Repeatable, Many };

  /// "--seed", or "FILE" for a positional argument.
  llvm::StringRef name;
  /// What the help shows for the value.
  llvm::StringRef value;
  llvm::StringRef help;
  /// A switch sets a bool.
  std::variant<bool*, Parser> target;
  Arity arity = Arity::One;
};

/// Commands describe their flags as data, so that only main.cpp has to compile CLI11.
class Command {
public:
  virtual ~Command() = default;
  virtual std::vector<Flag> flags() = 0;
  virtual llvm::Expected<ExitStatus> run() = 0;
};

std::unique_ptr<Command> fuzzCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> genCommand();
std::unique_ptr<Command> featuresCommand();
std::unique_ptr<Command> execCommand();
std::unique_ptr<Command> reduceCommand();
std::unique_ptr<Command> triageCommand();
std::unique_ptr<Command> regressCommand();
std::unique_ptr<Command> addCommand();
std::unique_ptr<Command> catalogCommand();
std::unique_ptr<Command> reportCommand();
std::unique_ptr<Command> minimizeCommand();
std::unique_ptr<Command> shimCommand();
std::unique_ptr<Command> recordCommand();
std::unique_ptr<Command> replayCommand();
std::unique_ptr<Command> probeCommand();
std::unique_ptr<Command> exportCommand();
std::unique_ptr<Command> doctorCommand();

} // namespace lanediff::cli
