// Reads what becomes of binds in a packaged game. It exists only if jit-call or
// editor-only is on, and is told what the binder's model meets.

#ifndef BINDCHECK_READ_BINDS_PACKAGINGREADER_H
#define BINDCHECK_READ_BINDS_PACKAGINGREADER_H

#include "read/binds/BindCalls.h"
#include "read/binds/EditorReader.h"
#include "read/binds/NativeCalls.h"
#include "llvm/ADT/MapVector.h"

namespace bindcheck {

class PackagingReader {
public:
  explicit PackagingReader(ReadContext &Ctx);

  /// \p Places are those of the call, and of the calls that lead to it.
  void noteBind(Bind &Call, llvm::ArrayRef<GivenArgument> Arguments,
                llvm::ArrayRef<clang::SourceLocation> Places);

  /// A call that gives \p Call a native form, or marks it as editor-only.
  /// \p Call is null if it is not known.
  void noteMark(Bind *Call, const clang::FunctionDecl &Mark,
                llvm::ArrayRef<GivenArgument> Arguments, bool IsCertain);

  /// The argument of a call that registers an FAngelscriptType.
  void noteTypeEntry(const clang::Expr &Entry);

  /// Whether resolveCalls has anything to do.
  bool hasCallsToResolve() const;
  /// To be called once, after all of the above. See NativeCalls.h for when.
  void resolveCalls();

private:
  void setForm(JittedBind &Entry, NativeForm::Kind Kind,
               const GivenArgument &Name);

  ReadContext &Ctx;
  EditorReader Editor{Ctx};
  JitTypes Types{Ctx};
  const bool ReadsJit;
  llvm::MapVector<const Bind *, JittedBind> Jitted;
  /// The engine's marks pass over properties and variables, to this.
  Bind *LastFunction = nullptr;
};

} // namespace bindcheck

#endif
