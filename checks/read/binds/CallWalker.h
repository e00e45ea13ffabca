// Follows calls into the functions that may have to do with binds, and notes
// what is lost with those that cannot be followed.
//
// The work for one run is linear in the code that it reaches, however its
// helpers call each other. A function that holds no binds is followed once. Any
// other is followed only a few times with the same arguments: the second time
// shows that its binds are repeated, and later ones could show nothing new.

#ifndef BINDCHECK_READ_BINDS_CALLWALKER_H
#define BINDCHECK_READ_BINDS_CALLWALKER_H

#include "engine/Binder.h"
#include "read/binds/CodeIndex.h"
#include "read/binds/FlowWalker.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace bindcheck {

class CallWalker : public FlowWalker {
protected:
  explicit CallWalker(ReadContext &Ctx) : FlowWalker(Ctx), Index(Ctx) {}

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
  /// As callWith, but a virtual call is not followed if it may run any of the
  /// overrides that noteOverrides was given. Its result is known only if the
  /// class of \p Object is.
  KnownValue callMethod(const clang::CXXMethodDecl &Method,
                        const clang::CallExpr &Call, const clang::Expr *Object,
                        llvm::ArrayRef<const clang::Expr *> Arguments);

  /// Notes that code runs which cannot be read. It may ask for metadata for the
  /// last bind, so that is no longer known.
  void noteUnreadCode();
  /// Adds the functions that are being followed to FunctionsWithBinds.
  void noteBindingCode();
  /// For code that is past a limit.
  KnownValue giveUp();

  /// How a function went with some arguments.
  struct Walk {
    unsigned Count = 0;
    bool Binds = false;
    bool CallsUnreadCode = false;
    KnownValue Result;
  };
  /// What each run has of its own.
  struct RunMemory {
    /// By the result of keyOf.
    llvm::DenseMap<size_t, Walk> Walks;
    unsigned RepeatedCalls = 0;
    bool IsFBind = false;
    /// As in BindRun.
    uint32_t UnreadHelperSequence = UINT32_MAX;
  };

  CodeIndex Index;
  RunMemory ThisRun;
  llvm::DenseSet<const clang::Decl *> VisitedCode;
  llvm::SetVector<const clang::FunctionDecl *,
                  std::vector<const clang::FunctionDecl *>>
      FunctionsWithBinds;

private:
  bool isSystem(const clang::FunctionDecl &Function) const;
  /// Whether the function's result is worth knowing, if it is a string.
  bool mayGiveText(const clang::FunctionDecl &Function);
  /// A hash of all that a walk of the function depends on.
  size_t keyOf(const clang::FunctionDecl &Function,
               llvm::ArrayRef<const clang::Expr *> Arguments,
               llvm::ArrayRef<KnownValue> Values) const;
  /// Has the effects of a walk, without making it again.
  KnownValue repeat(const Walk &Earlier);

  /// The functions that are being followed, and how many of them, from the
  /// outermost on, are in FunctionsWithBinds.
  llvm::SmallVector<const clang::FunctionDecl *> CallStack;
  size_t NotedCallers = 0;
  llvm::SmallPtrSet<const clang::FunctionDecl *, 8> Running;

  llvm::DenseSet<const clang::CXXMethodDecl *> OverriddenMethods;
  /// The functions known to hold no binds, each with whether it calls code that
  /// cannot be read. The first index is whether it ran inside an FBind, where
  /// more calls are followed. The second is whether any argument was known.
  llvm::DenseMap<const clang::FunctionDecl *, bool> FunctionsWithoutBinds[2][2];
  /// Those among them that call a function which was running, and so was not
  /// followed again. They hold binds after all if that one does.
  llvm::SmallVector<const clang::FunctionDecl *> RecursiveFunctions;
  /// The binds that were the last one when a skipped body would have run.
  std::vector<const Bind *> BindsBeforeSkippedCode;
  unsigned UnreadCallCount = 0;
  unsigned BindingCodeCount = 0;
  unsigned RecursionCount = 0;
};

} // namespace bindcheck

#endif
