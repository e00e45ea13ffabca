// What an expression, or a place in memory, is known to hold.

#ifndef BINDCHECK_READ_INTERPRET_VALUE_H
#define BINDCHECK_READ_INTERPRET_VALUE_H

#include "clang/AST/Expr.h"

namespace bindcheck::interpret {

struct Cell;

/// A value that only the model understands. The interpreter hands it around.
struct Token {
  /// For the model to tell its tokens apart.
  uint8_t Kind;
  /// Tokens with one hash are as good as each other.
  size_t Hash;
  /// Code that knows its type is taken to use it, and not to replace it. So a
  /// variable keeps it when it is handed to a function that cannot be read.
  bool IsFixed = false;
};

class Value {
public:
  /// A value of which nothing is known.
  Value() = default;

  /// Also a boolean, an enumerator or a null pointer.
  static Value ofInteger(int64_t Number) {
    return {Integer, static_cast<uint64_t>(Number)};
  }
  /// A pointer, a reference, or the result of an lvalue.
  static Value ofAddress(Cell &Target) { return {Address, &Target}; }
  /// The array, or a pointer to its start.
  static Value ofLiteral(const clang::StringLiteral &String) {
    return {Literal, &String};
  }
  /// A lambda, or the expression that names a function or member.
  static Value ofCode(const clang::Expr &Origin) { return {Code, &Origin}; }
  static Value ofToken(const Token &Opaque) { return {OfModel, &Opaque}; }

  // Each of these gives nothing for a value of another kind.

  std::optional<int64_t> integer() const {
    return Is == Integer ? std::optional(static_cast<int64_t>(Bits))
                         : std::nullopt;
  }
  Cell *cell() const { return pointer<Cell>(Address); }
  const clang::StringLiteral *literal() const {
    return pointer<const clang::StringLiteral>(Literal);
  }
  const clang::Expr *code() const { return pointer<const clang::Expr>(Code); }
  const Token *token() const { return pointer<const Token>(OfModel); }
  template <typename T> const T *as() const {
    return token() && token()->Kind == T::Id ? static_cast<const T *>(token())
                                             : nullptr;
  }

  bool isKnown() const { return Is != Unknown; }
  /// What it converts to as a condition.
  std::optional<bool> truth() const {
    return isKnown() ? std::optional(Bits != 0) : std::nullopt;
  }

  size_t hash() const { return llvm::hash_combine(Is, identity()); }
  bool operator==(Value Other) const {
    return Is == Other.Is && identity() == Other.identity();
  }

  Value bornAt(uint32_t Time) const {
    Value Result = *this;
    Result.Birth = Time;
    return Result;
  }

  /// When the oldest of its ingredients was made. See Path::TrustedSince.
  uint32_t Birth = 0;

private:
  enum Kind : uint8_t { Unknown, Integer, Address, Literal, Code, OfModel };

  Value(Kind Is, uint64_t Bits) : Is(Is), Bits(Bits) {}
  Value(Kind Is, const void *Pointer)
      : Is(Is), Bits(reinterpret_cast<uintptr_t>(Pointer)) {}

  template <typename T> T *pointer(Kind Wanted) const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return Is == Wanted ? reinterpret_cast<T *>(Bits) : nullptr;
  }
  uint64_t identity() const { return token() ? token()->Hash : Bits; }

  Kind Is = Unknown;
  uint64_t Bits = 0;
};

} // namespace bindcheck::interpret

#endif
