// A vendor's shared library, opened at run time so that building needs no toolkit.
#pragma once

#include <llvm/ADT/ArrayRef.h>

namespace lanediff::gpu {

/// Never closed: drivers do not survive that.
class Library {
public:
  /// Opens the first that loads. Throws DriverError with what each attempt said.
  explicit Library(llvm::ArrayRef<const char*> names);

  bool has(const char* symbol) const;

  /// Converts to whichever function pointer it initialises.
  struct Symbol {
    void* address;
    template <class Function> operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }
  };
  /// Throws DriverError if it is missing.
  Symbol operator[](const char* symbol) const;

private:
  void* handle = nullptr;
  const char* name = nullptr;
};

} // namespace lanediff::gpu
