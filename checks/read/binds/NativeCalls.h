// Has Clang resolve the call that the static JIT writes for a native form.
//
// That may instantiate classes and mark them as needed, which shows in debug
// information. So a compiler must have generated its code before.

#ifndef BINDCHECK_READ_BINDS_NATIVECALLS_H
#define BINDCHECK_READ_BINDS_NATIVECALLS_H

#include "read/binds/JitTypes.h"
#include "clang/Lex/Preprocessor.h"

namespace bindcheck {

/// A bind, with the parts of the AST that its facts do not hold.
struct JittedBind {
  Bind *Call = nullptr;
  /// The lambda, or the expression that names the function. It may be null.
  const clang::Expr *Code = nullptr;
  const clang::FunctionDecl *Function = nullptr;
  NativeForm *Form = nullptr;
  /// A function's header, or what follows a constructor's arguments. Nothing if
  /// it is computed.
  std::optional<llvm::StringRef> AddedText = "";
};

/// Serves for one translation unit, whose diagnostics must be suppressed.
class NativeCalls {
public:
  NativeCalls(ReadContext &Ctx, JitTypes &Types) : Ctx(Ctx), Types(Types) {}

  /// Nothing if the call is right, or if that cannot be known.
  std::optional<NativeFault> findFault(const JittedBind &Input);

private:
  class Resolution;
  clang::QualType proxyFor(clang::QualType Class);

  ReadContext &Ctx;
  JitTypes &Types;
  llvm::DenseMap<const clang::Type *, clang::QualType> Proxies;
  /// An error inside a template leaves that invalid for all later calls.
  clang::DiagnosticErrorTrap HardErrors{Ctx.PP.getDiagnostics()};
};

} // namespace bindcheck

#endif
