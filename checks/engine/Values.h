// The classes and functions of Unreal's library that bind code keeps its
// strings, tables and callbacks in.

#ifndef BINDCHECK_ENGINE_VALUES_H
#define BINDCHECK_ENGINE_VALUES_H

#include "llvm/ADT/StringRef.h"

namespace bindcheck::engine {

inline constexpr llvm::StringLiteral StringClassName = "FString";
inline constexpr llvm::StringLiteral NameClassName = "FName";

/// What an object of a class holds.
enum class Holds : uint8_t { Nothing, Text, Elements, Position, Function };

struct LibraryClass {
  llvm::StringLiteral Name;
  Holds Content;
  /// It refers to what it is made from, and has no copy of that.
  bool IsView = false;
};

inline constexpr LibraryClass LibraryClasses[] = {
    {StringClassName, Holds::Text},
    {NameClassName, Holds::Text},
    {"FBindString", Holds::Text},
    // TCHAR_TO_ANSI and its kin make these two, and Printf the third.
    {"TStringConversion", Holds::Text},
    {"TStringPointer", Holds::Text},
    {"TCheckedFormatStringPrivate", Holds::Text},
    {"TArray", Holds::Elements},
    {"initializer_list", Holds::Elements},
    {"TArrayView", Holds::Elements, true},
    {"TCheckedPointerIterator", Holds::Position},
    {"TFunction", Holds::Function},
    {"TUniqueFunction", Holds::Function},
    {"TFunctionRef", Holds::Function, true},
};

enum class Operation : uint8_t {
  /// Gives the value of its object, or else of its argument.
  HandOn,
  Assign,
  IsSet,
  IsEmpty,
  Length,
  Equal,
  NotEqual,
  Format,
  FromNumber,
  Join,
  Append,
  AppendFormat,
  Add,
  Reserve,
  Element,
  Begin,
  End,
  Dereference,
  Increment,
  Invoke,
};

struct LibraryFunction {
  /// What its object, or an operator's operand, holds.
  Holds Of;
  /// For an operator, its spelling.
  llvm::StringLiteral Name;
  Operation Does;
};

inline constexpr LibraryFunction LibraryFunctions[] = {
    {Holds::Nothing, "MoveTemp", Operation::HandOn},
    {Holds::Nothing, "MoveTempIfPossible", Operation::HandOn},
    {Holds::Nothing, "Forward", Operation::HandOn},
    {Holds::Nothing, "move", Operation::HandOn},
    {Holds::Nothing, "forward", Operation::HandOn},
    {Holds::Nothing, "StringCast", Operation::HandOn},

    {Holds::Text, "*", Operation::HandOn},
    {Holds::Text, "Get", Operation::HandOn},
    {Holds::Text, "ToString", Operation::HandOn},
    {Holds::Text, "ToFString", Operation::HandOn},
    {Holds::Text, "ToCString", Operation::HandOn},
    {Holds::Text, "ToCString_EnsureConstant", Operation::HandOn},
    {Holds::Text, "=", Operation::Assign},
    {Holds::Text, "IsEmpty", Operation::IsEmpty},
    {Holds::Text, "Len", Operation::Length},
    {Holds::Text, "==", Operation::Equal},
    {Holds::Text, "!=", Operation::NotEqual},
    {Holds::Text, "Printf", Operation::Format},
    {Holds::Text, "FromInt", Operation::FromNumber},
    {Holds::Text, "+", Operation::Join},
    {Holds::Text, "+=", Operation::Append},
    {Holds::Text, "Append", Operation::Append},
    {Holds::Text, "Appendf", Operation::AppendFormat},
    {Holds::Text, "Reserve", Operation::Reserve},

    {Holds::Elements, "=", Operation::Assign},
    {Holds::Elements, "IsEmpty", Operation::IsEmpty},
    {Holds::Elements, "Num", Operation::Length},
    {Holds::Elements, "size", Operation::Length},
    {Holds::Elements, "Add", Operation::Add},
    {Holds::Elements, "Emplace", Operation::Add},
    {Holds::Elements, "Push", Operation::Add},
    {Holds::Elements, "Reserve", Operation::Reserve},
    {Holds::Elements, "[]", Operation::Element},
    {Holds::Elements, "begin", Operation::Begin},
    {Holds::Elements, "end", Operation::End},

    {Holds::Position, "==", Operation::Equal},
    {Holds::Position, "!=", Operation::NotEqual},
    {Holds::Position, "*", Operation::Dereference},
    {Holds::Position, "++", Operation::Increment},

    {Holds::Function, "=", Operation::Assign},
    {Holds::Function, "IsSet", Operation::IsSet},
    {Holds::Function, "bool", Operation::IsSet},
    {Holds::Function, "()", Operation::Invoke},
};

} // namespace bindcheck::engine

#endif
