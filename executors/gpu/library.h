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

  /// A function that few launches need, or that old drivers lack. It is looked up when called.
  template <class Signature> struct Lazy {
    using Pointer = Signature*;

    const Library& library;
    const char* name;

    template <class... Arguments> auto operator()(Arguments... arguments) const {
      return Pointer(library[name])(arguments...);
    }
  };

private:
  void* handle = nullptr;
  const char* name = nullptr;
};

} // namespace lanediff::gpu
