// A declaration string, parsed. Every part refers to the string's own bytes.

#ifndef BINDCHECK_SCRIPT_DECLARATION_H
#define BINDCHECK_SCRIPT_DECLARATION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace bindcheck::script {

/// Stands for text that is computed at run time: `void Set%s(bool Value)` is
/// parsed as `void Set…(bool Value)`. The character is an ellipsis.
inline constexpr llvm::StringLiteral Gap = "\xE2\x80\xA6";

inline bool hasGap(llvm::StringRef Text) {
  return Text.contains(Gap.front()) && Text.contains(Gap);
}

enum class Primitive : uint8_t {
  None,
  Void,
  Bool,
  Int8,
  Int16,
  Int32,
  Int64,
  UInt8,
  UInt16,
  UInt32,
  UInt64,
  Float32,
  Float64,
  /// The bare `float`, which the fork always refuses.
  Float,
  /// `?`
  Any,
};

struct Type {
  /// Without const or arguments, but with its scope: `EFoo::Type`.
  llvm::StringRef Name;
  llvm::ArrayRef<Type> Arguments;
  Primitive Builtin = Primitive::None;
  bool IsConst = false;
};

enum class Passing : uint8_t { Value, In, Out, InOut };

/// A parameter, a return value or a property.
struct Slot {
  Type DataType;
  /// From the first token of the type to the last of its modifiers.
  llvm::StringRef Text;
  llvm::StringRef Name;
  Passing Mode = Passing::Value;
  /// It has a modifier such as `__auto_constref_type`, with which the engine
  /// picks the type at each call.
  bool IsAdaptive = false;
  /// A part of its type is computed.
  bool HasGap = false;
  bool HasDefault = false;
  /// The text after `=`.
  llvm::StringRef Default;

  bool isReference() const { return Mode != Passing::Value; }
};

struct SyntaxError {
  /// Empty, and at the string's end, when the string stops short.
  llvm::StringRef Token;
  llvm::StringRef Message;
  /// For a `*` or `@`, the token before it.
  llvm::StringRef After;
  /// The edit that mends the error, if there is only one sensible way.
  llvm::StringRef Replaced;
  std::optional<llvm::StringRef> Replacement;
  /// The string is past one of the parser's limits, and may well be right.
  bool IsPastLimit = false;
};

struct Declaration {
  /// The return value or the property. Its Name is the declared name.
  Slot Result;
  /// After an error, those that were complete before it.
  llvm::ArrayRef<Slot> Parameters;
  /// The parenthesis that closes the parameters.
  llvm::StringRef Close;
  bool IsConst = false;
  /// A scope comes before the declared name.
  bool HasScopedName = false;
  /// The attribute `property`, if the function has it.
  llvm::StringRef PropertyAttribute;
  bool HasGaps = false;
  /// A gap may stand for any number of parameters.
  bool HasGapInParameters = false;
  /// The end of the parameters is in a gap, so some may be missing here.
  bool IsCutShort = false;
  const SyntaxError *Error = nullptr;
};

inline const Declaration NoDeclaration;

/// Calls \p Visit with \p Outer and each type inside it.
template <typename Visitor> void forEachType(const Type &Outer, Visitor Visit) {
  if (!Outer.Name.empty())
    Visit(Outer);
  for (const Type &Argument : Outer.Arguments)
    forEachType(Argument, Visit);
}

template <typename Visitor>
void forEachType(const Declaration &Syntax, Visitor Visit) {
  forEachType(Syntax.Result.DataType, Visit);
  for (const Slot &Parameter : Syntax.Parameters)
    forEachType(Parameter.DataType, Visit);
}

} // namespace bindcheck::script

#endif
