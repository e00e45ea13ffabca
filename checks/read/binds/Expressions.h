// Sees through what the compiler adds around an expression.

#ifndef BINDCHECK_READ_BINDS_EXPRESSIONS_H
#define BINDCHECK_READ_BINDS_EXPRESSIONS_H

#include "engine/Binder.h"
#include "read/clang/TypeReader.h"
#include "read/interpret/Syntax.h"

namespace bindcheck {

using interpret::forEachPart;
using interpret::holds;
using interpret::namedBy;
using interpret::variableNamed;

/// Drops parentheses, temporaries, implicit conversions and copies.
inline const clang::Expr *unwrap(const clang::Expr *E) {
  using namespace clang;
  while (true) {
    E = E->IgnoreParenImpCasts();
    if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(E)) {
      E = Temporary->getSubExpr();
    } else if (const auto *Construction = dyn_cast<CXXConstructExpr>(E);
               Construction && Construction->getNumArgs() > 0 &&
               (Construction->getNumArgs() == 1 ||
                Construction->getArg(1)->isDefaultArgument())) {
      E = Construction->getArg(0);
    } else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
               Call &&
               isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl())) {
      E = Call->getImplicitObjectArgument();
    } else {
      return E;
    }
  }
}

/// The name of a class type, or nothing for any other type.
inline llvm::StringRef classNameOf(clang::QualType Type) {
  const auto *Class =
      llvm::dyn_cast<clang::RecordType>(Type.getCanonicalType());
  return Class ? identifierOf(Class->getDecl()) : llvm::StringRef();
}

/// Whether it is FAngelscriptBinds, or a reference or pointer to that.
inline bool isBinder(clang::QualType Type) {
  Type = Type.getNonReferenceType();
  return classNameOf(Type->isPointerType() ? Type->getPointeeType() : Type) ==
         engine::BindsClassName;
}

/// Whether it is a C string of any width, an FString or an FBindString.
inline bool isString(clang::QualType Type) {
  if (Type->isPointerType() || Type->isArrayType())
    return Type->getPointeeOrArrayElementType()->isAnyCharacterType();
  return llvm::is_contained(engine::StringClassNames, classNameOf(Type));
}

/// The closure class of an expression that is a lambda or holds one.
inline const clang::CXXRecordDecl *closureOf(const clang::Expr *E) {
  const clang::CXXRecordDecl *Class = E->getType()->getAsCXXRecordDecl();
  return Class && Class->isLambda() ? Class : nullptr;
}

template <typename T, size_t Size>
const T *findNamed(const T (&Table)[Size], llvm::StringRef Name) {
  const T *Entry =
      llvm::find_if(Table, [Name](const T &Row) { return Row.Name == Name; });
  return Entry == std::end(Table) ? nullptr : Entry;
}

} // namespace bindcheck

#endif
