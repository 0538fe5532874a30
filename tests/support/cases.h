// Cases written inside tests.
#pragma once

#include "core/case.h"
#include "formats/case_file.h"

namespace lanediff::test {

/// The value, or an exception with the error's message, which fails the test.
template <class T> T unwrap(llvm::Expected<T> expected) {
  if (!expected) throw std::runtime_error(toString(expected.takeError()));
  return std::move(*expected);
}

/// Empty if there was no error.
template <class T> std::string errorOf(llvm::Expected<T> expected) {
  return toString(expected.takeError());
}

inline CaseFile caseOf(llvm::StringRef text) { return unwrap(parseCase(text, "case.ll")); }
inline Target targetNamed(llvm::StringRef name) { return unwrap(Target::parse(name)); }

} // namespace lanediff::test
