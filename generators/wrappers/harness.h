// Builds a kernel in which each thread takes one row of a table of inputs, and stores its results.
#pragma once

#include "core/launch.h"

#include <llvm/IR/IRBuilder.h>

#include <deque>

namespace lanediff::wrappers {

/// Gives the bits of one scalar, or of one element of a vector.
using Column = std::function<llvm::APInt(unsigned row, unsigned lane)>;

class Harness {
public:
  /// The kernel goes into `module`, in that module's dialect. There is a row for each thread.
  Harness(llvm::Module& module, const llvm::Twine& name, Dim3 block, Dim3 grid = {});

  /// Whether values of the type can be fed and stored: numbers, and fixed vectors of them.
  static bool isNumeric(llvm::Type* type);

  llvm::Value* input(llvm::Type* type, const llvm::Twine& name, const Column& column);
  /// The address in global memory of this row's number, or of another row's. It is compared too.
  llvm::Value* cell(llvm::Type* type, const llvm::Twine& name, const Column& column,
                    llvm::Value* otherRow = nullptr);
  /// The address of this row's own seeded bytes in global memory.
  llvm::Value* memory(uint64_t size, const llvm::Twine& name);
  /// The address of that row's own uninitialised bytes in shared memory.
  std::function<llvm::Value*(llvm::Value* row)> sharedMemory(uint64_t size);
  /// Takes aggregates apart, and leaves out what is not a number.
  void output(llvm::Value* value, const llvm::Twine& name);

  llvm::Function& finish();

  /// Of all rows.
  Launch launch() const;
  /// One block, whose thread T takes `chosen[T]`.
  Launch launch(llvm::ArrayRef<unsigned> chosen) const;
  /// "%a = 0x1, %b = 0x2", or nothing if there are none.
  std::string inputsOf(unsigned index) const;

  llvm::IRBuilder<> b;
  const unsigned rows;
  /// This thread's, as an i32.
  llvm::Value* row = nullptr;

private:
  struct Table {
    std::string name;
    ElementType type;
    uint64_t rowSize;
    /// Of all rows. Empty for zeros.
    Bytes contents;
    /// For each row, if it holds inputs.
    std::vector<std::string> texts;
    /// Stands for the kernel's parameter until there is one.
    std::unique_ptr<llvm::Argument> address;
  };

  Table& addTable(llvm::Type* type, const llvm::Twine& name);
  llvm::Value* addressIn(const Table& table, llvm::Value* index);

  llvm::Function* kernel;
  Dim3 block, grid;
  std::deque<Table> tables;
};

} // namespace lanediff::wrappers
