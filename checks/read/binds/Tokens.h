// The values that the models give the interpreter to hand around.

#ifndef BINDCHECK_READ_BINDS_TOKENS_H
#define BINDCHECK_READ_BINDS_TOKENS_H

#include "model/Binds.h"
#include "read/interpret/Store.h"
#include <array>

namespace bindcheck {

/// `FString::Printf(TEXT("void Set%s()"), *Name)` or `A + B`. Most strings
/// never reach a bind, so the parts are joined only when one does.
struct BuiltText : interpret::Token {
  static constexpr uint8_t Id = 0;
  /// If there is a format, the parts are its arguments.
  const clang::StringLiteral *Format;
  llvm::ArrayRef<interpret::Value> Parts;
  uint32_t FormatBirth;
};

/// What a binder holds.
struct ClassToken : interpret::Token {
  static constexpr uint8_t Id = 1;
  const BoundClass *Class;
};

/// `Enum["Open"]`
struct EnumeratorToken : interpret::Token {
  static constexpr uint8_t Id = 2;
  const BoundClass *Enum;
  Literal Name;
};

/// The name of the namespace that is open.
struct NamespaceToken : interpret::Token {
  static constexpr uint8_t Id = 3;
  llvm::StringRef Name;
};

/// The last bind, or the newer binder's handle to one.
struct BindToken : interpret::Token {
  static constexpr uint8_t Id = 4;
  /// Null if it is one of the Candidates, or something else.
  Bind *Only;
  mutable std::array<const BindToken *, 2> Candidates;
};

template <typename T, typename... Members>
interpret::Value makeToken(interpret::Store &Memory, size_t Hash,
                           Members... Given) {
  const interpret::Token Header{T::Id, llvm::hash_combine(T::Id, Hash),
                                std::is_same_v<T, ClassToken>};
  return interpret::Value::ofToken(*new (Memory.arena().Allocate<T>())
                                       T{Header, Given...});
}

} // namespace bindcheck

#endif
