// Turns calls of FAngelscriptBinds' functions into facts.

#ifndef BINDCHECK_READ_BINDS_BINDCALLS_H
#define BINDCHECK_READ_BINDS_BINDCALLS_H

#include "engine/Binder.h"
#include "read/binds/TargetReader.h"

namespace bindcheck {

/// What is known of where a call happens.
struct CallSite {
  Moment When;
  /// The function that holds the call.
  const clang::DeclContext *Context = nullptr;
  /// Nothing when it is computed.
  std::optional<llvm::StringRef> Namespace;
};

struct StringCall {
  const clang::FunctionDecl &Callee;
  const clang::Expr *String;
  /// Empty when the string is computed.
  Literal Text;
  /// The arguments after it.
  llvm::SmallVector<GivenArgument, 4> Rest;
};

Bind &addBind(ReadContext &Ctx, const StringCall &Input,
              const engine::BindFunction &Function, const BoundClass *Class,
              const CallSite &Site);

const BoundClass *addClass(ReadContext &Ctx, const StringCall &Input,
                           const engine::ClassFunction &Function,
                           const CallSite &Site, const TypeFlags &Flags);

} // namespace bindcheck

#endif
