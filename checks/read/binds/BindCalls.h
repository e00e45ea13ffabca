// Turns calls of FAngelscriptBinds' functions into facts.

#ifndef BINDCHECK_READ_BINDS_BINDCALLS_H
#define BINDCHECK_READ_BINDS_BINDCALLS_H

#include "engine/Binder.h"
#include "read/clang/ReadContext.h"

namespace bindcheck {

/// What is known of where a call happens.
struct CallSite {
  Moment When;
  /// The function that holds the call.
  const clang::DeclContext *Context = nullptr;
  /// Nothing when it is computed.
  std::optional<llvm::StringRef> Namespace;
  /// The namespace was changed in a way that outlasts the scope, as by `new
  /// FNamespace(...)`.
  bool IsNamespaceLost = false;

  std::optional<llvm::StringRef> knownNamespace() const {
    return IsNamespaceLost ? std::nullopt : Namespace;
  }
};

using Classes = llvm::SmallVector<const clang::CXXRecordDecl *, 2>;

/// The canonical declarations of a class that is defined, and of its bases.
Classes withBases(const clang::CXXRecordDecl &Class);

template <typename T, size_t Size>
const T *findNamed(const T (&Table)[Size], llvm::StringRef Name) {
  const T *Entry =
      llvm::find_if(Table, [Name](const T &Row) { return Row.Name == Name; });
  return Entry == std::end(Table) ? nullptr : Entry;
}

/// Whether a function of the binder that is in none of the tables may register
/// something, going by its name and parameters.
bool mayRegister(const clang::FunctionDecl &Function);

/// The class FAngelscriptBinds, if the translation unit itself has called it.
const clang::CXXRecordDecl *findUsedBindsClass(ReadContext &Ctx);

/// The arguments from the string on. Its position differs between versions of
/// the fork, so it is found by its type.
llvm::ArrayRef<const clang::Expr *>
argumentsFromString(const clang::CallExpr &Call);

struct StringCall {
  const clang::CallExpr &Call;
  const clang::Expr *String;
  /// Empty when the string is computed.
  Literal Text;
  /// The arguments after it.
  llvm::ArrayRef<const clang::Expr *> Rest;
};

Bind &addBind(ReadContext &Ctx, const StringCall &Input,
              const engine::BindFunction &Function, const BoundClass *Class,
              const CallSite &Site);

const BoundClass *addClass(ReadContext &Ctx, const StringCall &Input,
                           const engine::ClassFunction &Function,
                           const CallSite &Site, const TypeFlags &Flags);

/// Whether an object of \p Class may be or hold one of \p WantedClass, as
/// `TOptional<FNamespace>` or a team's own scope class does.
bool mayHold(const clang::CXXRecordDecl &Class, const clang::Decl *WantedClass);

/// The order or phase among the arguments of FBind's constructor or the like,
/// if it is a constant.
std::optional<int64_t> readOrder(const ReadContext &Ctx,
                                 const clang::FunctionDecl &Callee,
                                 llvm::ArrayRef<const clang::Expr *> Arguments);

} // namespace bindcheck

#endif
