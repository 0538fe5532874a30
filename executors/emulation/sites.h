// Decoded instructions, with what slicing needs to know of the code round them.
#pragma once

#include "executors/emulation/decoded.h"

namespace lanediff::emulation {

enum class Role {
  /// It copies a register.
  Move,
  /// It is of a kind that indexes an array: a sum, a product, a shift or an access to memory.
  Indexing,
  Other,
};

struct Site : decoded::Instruction {
  /// Counts through all functions.
  size_t number = 0;
  Role role = Role::Other;
  /// The first of its function. The others follow it in memory.
  const Site* entry = nullptr;
  /// The first instruction that every way from here comes to. Null if they only meet at the end.
  const Site* join = nullptr;

  /// What may be written on the ways from here to the join.
  llvm::ArrayRef<decoded::Registers> writtenBeforeJoin() const;

  mutable std::optional<std::vector<decoded::Registers>> knownWrites;
};

/// By the name of the function. Empty if the code could not be read.
using Sites = std::map<std::string, std::vector<Site>, std::less<>>;

Sites sitesOf(decoded::Functions functions, Role (*roleOf)(const decoded::Instruction&));

} // namespace lanediff::emulation
