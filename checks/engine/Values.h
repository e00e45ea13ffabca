// Unreal's classes and functions that hand a string on.

#ifndef BINDCHECK_ENGINE_VALUES_H
#define BINDCHECK_ENGINE_VALUES_H

#include "llvm/ADT/StringRef.h"

namespace bindcheck::engine {

inline constexpr llvm::StringLiteral StringClassName = "FString";
inline constexpr llvm::StringLiteral NameClassName = "FName";
inline constexpr llvm::StringLiteral PrintfFunction = "Printf";
inline constexpr llvm::StringLiteral IsEmptyFunction = "IsEmpty";

/// An object of one of these holds the text that it is made from. The last is
/// what TCHAR_TO_ANSI and its kin make.
inline constexpr llvm::StringLiteral TextClassNames[] = {
    StringClassName, "FBindString", NameClassName, "TStringConversion"};
/// Their members that give the text back, as `operator*` does.
inline constexpr llvm::StringLiteral TextGetters[] = {
    "Get", "ToString", "ToFString", "ToCString", "ToCString_EnsureConstant"};
/// Functions whose result has the value of their argument.
inline constexpr llvm::StringLiteral SameValueFunctions[] = {
    "StringCast", "MoveTemp", "Forward"};

} // namespace bindcheck::engine

#endif
