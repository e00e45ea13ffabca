// Turns calls of FAngelscriptBinds' functions into facts.

#ifndef BINDCHECK_READ_BINDCALLS_H
#define BINDCHECK_READ_BINDCALLS_H

#include "model/KnownNames.h"
#include "read/Unit.h"

namespace bindcheck {

/// What is known of where a call happens.
struct CallSite {
  Moment When;
  /// The function that holds the call.
  const clang::DeclContext *Context = nullptr;
  /// Nothing when it is computed.
  std::optional<llvm::StringRef> Namespace;
  /// The namespace was changed by something that no scope undoes.
  bool IsNamespaceLost = false;

  std::optional<llvm::StringRef> knownNamespace() const {
    return IsNamespaceLost ? std::nullopt : Namespace;
  }
};

using Classes = llvm::SmallVector<const clang::CXXRecordDecl *, 2>;

/// The canonical declarations of a class that is defined, and of its bases.
Classes withBases(const clang::CXXRecordDecl &Class);

/// The class FAngelscriptBinds, if the translation unit itself has called it.
const clang::CXXRecordDecl *findUsedBindsClass(Unit &U);

/// The arguments from the declaration or name on. Forks differ in positions, so
/// that is found by its type.
llvm::ArrayRef<const clang::Expr *>
argumentsFromString(const clang::CallExpr &Call);

struct StringCall {
  const clang::CallExpr &Call;
  /// Null when the string is computed.
  const clang::StringLiteral *Text;
  /// The arguments after it.
  llvm::ArrayRef<const clang::Expr *> Rest;
};

Bind &addBind(Unit &U, const StringCall &Read, const BindFunction &Function,
              const BoundClass *Class, const CallSite &Site);

const BoundClass *addClass(Unit &U, const StringCall &Read,
                           const ClassFunction &Function, const CallSite &Site);

/// Whether an object of \p Class may be or hold one of \p Held, as
/// `TOptional<FNamespace>` or a team's own scope class does.
bool mayHold(const clang::CXXRecordDecl &Class, const clang::Decl *Held);

/// The order that an FBind is made with, if it is a constant.
std::optional<int64_t> readOrder(const Unit &U,
                                 const clang::CXXConstructExpr &Made);

} // namespace bindcheck

#endif
