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
};

/// The class FAngelscriptBinds, if the translation unit itself has called it.
const clang::CXXRecordDecl *findUsedBindsClass(Unit &U);

/// The argument that is the declaration or the name. Forks differ in positions,
/// so it is found by its type.
unsigned findStringArgument(const clang::CallExpr &Call);

Bind &addBind(Unit &U, const clang::CallExpr &Call,
              const BindFunction &Function, const clang::StringLiteral *Text,
              const BoundClass *Class, const CallSite &Site);

const BoundClass *addClass(Unit &U, const clang::CallExpr &Call,
                           const ClassFunction &Function,
                           const clang::StringLiteral *Name,
                           const CallSite &Site);

/// The order that an FBind is made with, if it is a constant.
std::optional<int64_t> readOrder(const Unit &U,
                                 const clang::CXXConstructExpr &Made);

} // namespace bindcheck

#endif
