// Splits PTX text into tokens, one at a time.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace lanediff::ptx {

struct Token {
  enum class Kind {
    /// An identifier with any dotted parts: `ld.shared::cta.u32`, `%tid.x`.
    Word,
    /// One dotted part on its own: `.reg`.
    Directive,
    Number,
    String,
    Punctuation,
    End,
  };

  Kind kind = Kind::End;
  llvm::StringRef text;
  uint32_t line = 1;
};

/// Cheap to copy, which is how parsers look ahead and back up.
class Lexer {
public:
  explicit Lexer(llvm::StringRef text) : rest(text) { take(); }

  const Token& peek() const { return next; }
  bool at(llvm::StringRef text) const { return next.text == text; }
  bool at(Token::Kind kind) const { return next.kind == kind; }

  Token take();
  /// Takes the next token if it has this text.
  bool accept(llvm::StringRef text) { return at(text) && (take(), true); }
  void expect(llvm::StringRef text);
  llvm::StringRef expect(Token::Kind kind);
  /// Takes all up to and including `text`.
  void skipPast(llvm::StringRef text);

  /// Our grammar may be what is lacking, so this is InvalidCode only at the end of the text.
  [[noreturn]] void unexpected() const;

private:
  void skipBlanks();

  llvm::StringRef rest;
  uint32_t line = 1;
  Token next;
};

/// Bounds the recursion of parsers.
void checkNesting(size_t depth);

} // namespace lanediff::ptx
