// Shows how far a long job has come.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include <chrono>

namespace lanediff::cli {

/// One line that is rewritten on a terminal, and a plain line now and then elsewhere.
class StatusLine {
public:
  using Seconds = std::chrono::duration<double>;

  explicit StatusLine(llvm::raw_ostream& out = llvm::outs()) : out(out) {}

  /// Whether it is time to `show` another.
  bool isDue(Seconds elapsed) const;
  void show(Seconds elapsed, const std::string& text);
  /// Before anything else is printed.
  void clear() const;

private:
  llvm::raw_ostream& out;
  bool isTerminal = out.is_displayed();
  Seconds shownAt{};
};

} // namespace lanediff::cli
