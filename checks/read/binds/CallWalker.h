// Follows calls into the functions that may have to do with binds, and notes
// what is lost with those that cannot be followed.

#ifndef BINDCHECK_READ_BINDS_CALLWALKER_H
#define BINDCHECK_READ_BINDS_CALLWALKER_H

#include "engine/Binder.h"
#include "read/binds/CodeIndex.h"
#include "read/binds/FlowWalker.h"

namespace bindcheck {

class CallWalker : public FlowWalker {
protected:
  explicit CallWalker(ReadContext &Ctx)
      : FlowWalker(Ctx), Index(Ctx, engine::BindsClassName) {}

  /// Visits the arguments, and then the body if that is worth it.
  KnownValue callWith(const clang::FunctionDecl &Callee,
                      llvm::ArrayRef<const clang::Expr *> Arguments);
  KnownValue callUnknown(llvm::ArrayRef<const clang::Expr *> Arguments);
  /// For arguments that have been visited, and gave \p Values.
  KnownValue call(const clang::FunctionDecl &Callee,
                  llvm::ArrayRef<const clang::Expr *> Arguments,
                  llvm::ArrayRef<KnownValue> Values);
  KnownValue enter(const clang::FunctionDecl &Function,
                   llvm::ArrayRef<const clang::Expr *> Arguments);

  void noteOverrides(llvm::ArrayRef<const clang::FunctionDecl *> Functions);
  /// The function that \p Call runs. Null where that may be any of several that
  /// noteOverrides was given.
  const clang::FunctionDecl *dispatch(const clang::CXXMethodDecl &Method,
                                      const clang::CallExpr &Call,
                                      const clang::Expr *Object) const;

  /// Notes that code runs which cannot be read. It may ask for metadata for the
  /// last bind, so that is no longer known.
  void noteUnreadCode();
  /// Adds the functions that are being followed to FunctionsWithBinds.
  void noteBindingCode();
  bool mayHaveSkippedMetadataFlag() const;
  /// For code that is past a limit.
  KnownValue giveUp();

  CodeIndex Index;
  bool IsInFBind = false;
  llvm::DenseSet<const clang::Decl *> VisitedCode;
  /// The functions and constants that are being followed, against recursion.
  llvm::SmallVector<const clang::Decl *> CallStack;
  llvm::SetVector<const clang::FunctionDecl *,
                  std::vector<const clang::FunctionDecl *>>
      FunctionsWithBinds;

private:
  bool isSystem(const clang::FunctionDecl &Function) const;

  llvm::DenseSet<const clang::CXXMethodDecl *> OverriddenMethods;
  /// The functions known to hold no binds, each with whether it calls code that
  /// cannot be read. The first index is whether it ran inside an FBind, where
  /// more calls are followed. The second is whether any argument was known.
  llvm::DenseMap<const clang::FunctionDecl *, bool> FunctionsWithoutBinds[2][2];
  /// The binds that were the last one when a skipped body would have run.
  std::vector<const Bind *> BindsBeforeSkippedCode;
  unsigned UnreadCallCount = 0;
  unsigned RepeatedCalls = 0;
};

} // namespace bindcheck

#endif
