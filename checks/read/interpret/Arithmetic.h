// C++'s operators on integers and pointers.

#ifndef BINDCHECK_READ_INTERPRET_ARITHMETIC_H
#define BINDCHECK_READ_INTERPRET_ARITHMETIC_H

#include "read/interpret/Store.h"

namespace bindcheck::interpret {

/// The value of an integer expression, if the compiler can work it out.
Value fold(const clang::Expr &E, const clang::ASTContext &AST);

/// An integer as it is in \p Type.
Value convert(Value Number, clang::QualType Type, const clang::ASTContext &AST);

/// `Pointer + Count`. A pointer that is lost this way is exposed.
Value advance(Value Pointer, std::optional<int64_t> Count, Store &Memory);

/// `Pointer[Index]`
Value subscript(Value Pointer, std::optional<int64_t> Index, Store &Memory);

/// For an operator that evaluates both sides and changes neither. \p Type is
/// that of the left side. The result is yet to be converted.
Value calculate(clang::BinaryOperatorKind Operator, Value Left, Value Right,
                clang::QualType Type, Store &Memory);

} // namespace bindcheck::interpret

#endif
