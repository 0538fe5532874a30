// The instructions that the emulator knows, each a syntax line of the manual with its semantics.
#pragma once

#include "executors/ptx/program.h"

namespace lanediff::ptx {

class Decoder;
class Meeting;
class Step;

/// Arithmetic on one element, for semantics that share a loop. Each takes the operands it needs.
using Operation = u64 (*)(const Qualifiers&, u64 a, u64 b, u64 c);

struct Form {
  void (*decode)(Decoder&);
  void (*execute)(Step&);
  Operation operation = nullptr;
  /// For an instruction that waits for other lanes: runs when they have all come, and again and
  /// again while it returns false.
  bool (*meet)(Meeting&) = nullptr;
  decoded::Flow flow = decoded::Flow::Next;
};

class InstructionTable {
public:
  /// `syntax` is a name and its suffixes, such as "add {rnd} {ftz} f32|f64". Braces mark an
  /// optional suffix and bars a choice; `rnd` is one of the named choices in table.cpp. As ptxas
  /// does, a mnemonic may give them in any order, except that types keep theirs.
  void add(llvm::StringRef syntax, Form form);

  /// Takes the first form added that matches.
  Opcode find(llvm::StringRef mnemonic, u32 index) const;

  /// Each form with every combination of its types, and with each of its other suffixes once.
  std::set<std::string> mnemonics() const;

private:
  struct Suffix {
    std::vector<std::string> choices;
    bool optional;
  };

  struct Entry {
    std::vector<Suffix> suffixes;
    Form form;

    bool matches(llvm::ArrayRef<llvm::StringRef> written) const;
  };

  llvm::StringMap<std::vector<Entry>> entries;
};

const InstructionTable& instructionTable();

/// The `execute` of a form whose `meet` needs all lanes.
void waitForWarp(Step& step);

void addAsyncInstructions(InstructionTable& table);
void addAtomicInstructions(InstructionTable& table);
void addBitInstructions(InstructionTable& table);
void addComparisonInstructions(InstructionTable& table);
void addControlInstructions(InstructionTable& table);
void addConversionInstructions(InstructionTable& table);
void addFloatInstructions(InstructionTable& table);
void addIntegerInstructions(InstructionTable& table);
void addMatrixInstructions(InstructionTable& table);
void addMemoryInstructions(InstructionTable& table);
void addMoveInstructions(InstructionTable& table);
void addNarrowConversions(InstructionTable& table);
void addSynchronizationInstructions(InstructionTable& table);
void addVideoInstructions(InstructionTable& table);

} // namespace lanediff::ptx
