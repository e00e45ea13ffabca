// Follows a function's statements in the order in which they run. It keeps
// track of the branch that the code is in, and leaves out the code that cannot
// run: a template's instance keeps the branches that are dead for its
// arguments.

#ifndef BINDCHECK_READ_FLOWWALKER_H
#define BINDCHECK_READ_FLOWWALKER_H

#include "read/BindCalls.h"
#include "read/KnownValues.h"

namespace bindcheck {

class FlowWalker {
public:
  virtual ~FlowWalker() = default;

protected:
  explicit FlowWalker(Unit &U) : U(U) {}

  /// Visits any statement or expression; for those that it makes nothing of
  /// itself, it calls visitFlow.
  virtual Value visit(const clang::Stmt *S) = 0;
  virtual void declare(const clang::VarDecl &Variable) = 0;

  void visitFlow(const clang::Stmt &S);
  void visitChildren(const clang::Stmt &S);

  /// Returns what the function does, if that is always the same. \p Arguments
  /// may decide its conditions.
  Value visitBody(const clang::FunctionDecl &Function,
                  llvm::ArrayRef<const clang::Expr *> Arguments);

  Unit &U;
  CallSite Site;
  KnownValues Variables;
  /// The binds that a PreviousBind... call would refer to.
  llvm::SmallVector<Bind *, 2> LastBinds;

  /// Counts whatever makes code worth following again when it is called again.
  unsigned Events = 0;

private:
  /// The state of one function's body.
  struct Frame {
    const clang::FunctionDecl *Function = nullptr;
    llvm::ArrayRef<const clang::Expr *> Arguments;
    /// Nothing before the first `return`.
    std::optional<Value> Result;
    unsigned Returns = 0;
    unsigned Breaks = 0;
    bool IsUnreachable = false;
    /// The parameters that may not hold their arguments; found when needed.
    std::optional<llvm::SmallVector<const clang::VarDecl *, 0>> Changed;
    /// In a switch on a constant, the case that it jumps to, if any.
    std::optional<const clang::SwitchCase *> ChosenCase;
  };

  void visitBlock(const clang::CompoundStmt &Block);
  void visitBranches(const clang::Expr *Condition, const clang::Stmt *Then,
                     const clang::Stmt *Else);
  void visitLoopOrSwitch(const clang::Stmt &S);
  void visitLabel(const clang::Stmt &Label, const clang::Stmt *Labelled);
  void inBranch(bool IsProbing, llvm::function_ref<void()> Body);
  /// From here on, the code runs only under some condition.
  void fork(bool IsProbing);
  /// Whether it is `do ... while (false)`.
  bool isOnce(const clang::Stmt &Loop);
  bool namesChangedParameter(const clang::Expr &Condition);
  std::optional<llvm::APSInt> evaluate(const clang::Expr *Condition);

  Frame Now;
};

} // namespace bindcheck

#endif
