// Follows a function's statements in the order in which they run. It keeps
// track of the branch that the code is in, and leaves out the code that cannot
// run: a template's instance keeps the branches that are dead for its
// arguments.

#ifndef BINDCHECK_READ_BINDS_FLOWWALKER_H
#define BINDCHECK_READ_BINDS_FLOWWALKER_H

#include "read/binds/BindCalls.h"
#include "read/binds/KnownValues.h"

namespace bindcheck {

class FlowWalker {
public:
  virtual ~FlowWalker() = default;

protected:
  explicit FlowWalker(ReadContext &Ctx) : Ctx(Ctx) {}

  /// Visits any statement or expression. It calls visitFlow for those that it
  /// does not handle itself.
  virtual KnownValue visit(const clang::Stmt *S) = 0;
  virtual void declare(const clang::VarDecl &Variable) = 0;

  void visitFlow(const clang::Stmt &S);
  void visitChildren(const clang::Stmt &S);

  /// Returns the function's result, if every `return` gives the same. Constant
  /// \p Arguments decide the conditions that depend on them.
  KnownValue visitBody(const clang::FunctionDecl &Function,
                       llvm::ArrayRef<const clang::Expr *> Arguments);

  /// The value of a constant, which may depend on constant arguments.
  std::optional<llvm::APSInt> evaluate(const clang::Expr *Condition);
  /// \p Flags are those of the branch itself, without its parent's.
  void inBranch(Branch Flags, llvm::function_ref<void()> Body);

  /// Notes that the code has looked into a string that is known, as in
  /// `Name == TEXT("FDoor")`. The answer is not worked out.
  void noteTextTest(clang::SourceLocation At);
  /// Whether the present branch may have been chosen by such a test, and so
  /// may never run with the value that \p Variable has.
  bool mayBeRuledOut(const clang::VarDecl &Variable) const;

  ReadContext &Ctx;
  CallSite Site;
  KnownValues Variables;
  /// The binds that a PreviousBind... call would refer to.
  llvm::SmallVector<Bind *, 2> LastBinds;

  /// Grows with every bind, and with every condition that an argument decides.
  /// A function that leaves it unchanged need not be followed again.
  unsigned EventCount = 0;

private:
  /// The state of one function's body.
  struct Frame {
    const clang::FunctionDecl *Function = nullptr;
    llvm::ArrayRef<const clang::Expr *> Arguments;
    /// Nothing before the first `return`.
    std::optional<KnownValue> Result;
    unsigned Returns = 0;
    unsigned Breaks = 0;
    bool IsUnreachable = false;
    /// KnownValues::mark at the start of the body, and of the innermost switch.
    size_t BodyMark = 0;
    size_t SwitchMark = 0;
    /// The place of the last noteTextTest, and the branch around the first.
    clang::SourceLocation TextTestAt;
    const Branch *TextTestCondition = nullptr;
    /// The parameters that may not hold their arguments; found when needed.
    std::optional<llvm::SmallVector<const clang::VarDecl *, 0>>
        ChangedParameters;
    /// In a switch on a constant, the case that it jumps to, if any.
    std::optional<const clang::SwitchCase *> ChosenCase;
  };

  void visitVariable(const clang::VarDecl &Variable);
  void visitBlock(const clang::CompoundStmt &Block);
  void visitBranches(const clang::Expr *Condition, const clang::Stmt *Then,
                     const clang::Stmt *Else);
  void visitLoopOrSwitch(const clang::Stmt &S);
  void visitLabel(const clang::Stmt &Label, const clang::Stmt *Statement);
  /// Adds \p Others to LastBinds.
  void mergeLastBinds(llvm::ArrayRef<Bind *> Others);
  /// From here on, the code runs only under some condition.
  void startCondition(Branch Flags);
  /// Whether it is `do ... while (false)`.
  bool isOnce(const clang::Stmt &Loop);
  bool namesChangedParameter(const clang::Expr &Condition);

  Frame Current;
};

} // namespace bindcheck

#endif
