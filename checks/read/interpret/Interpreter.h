// Runs C++ as far as its values are known. It knows no library: each call goes
// to a Model first.
//
// Where a condition is unknown, both ways are run and their states are merged.
// What is handed to code that cannot be read is exposed, and so forgotten if
// that code may change it. So a value is either unknown, or is what the program
// has whenever it gets there.

#ifndef BINDCHECK_READ_INTERPRET_INTERPRETER_H
#define BINDCHECK_READ_INTERPRET_INTERPRETER_H

#include "read/interpret/Model.h"
#include "read/interpret/Program.h"
#include "llvm/Support/SaveAndRestore.h"

namespace bindcheck::interpret {

// Past either of these, the interpreter stops, and tells the model.

/// How deep statements and expressions may nest, counted through calls.
constexpr unsigned MaxDepth = 2000;
constexpr uint64_t MaxSteps = 5'000'000;

// Past any of these, it goes on and knows less.

/// The passes of a loop that are run one by one.
constexpr unsigned MaxPasses = 1024;
/// The calls of one function within each other that keep their arguments.
constexpr unsigned MaxRecursion = 32;
/// The steps that a loop or call may take with nothing to show for them.
constexpr uint64_t MaxIdleSteps = 20'000;

/// A function that code which cannot be read has got hold of, and may call at
/// any time.
struct ExposedFunction {
  const clang::FunctionDecl *Function;
  /// The address of its captures.
  Value Closure;
  const Path *Where;
};

/// Serves for one root, with all that it calls.
class Interpreter : Store::Observer {
public:
  Interpreter(Program &Code, Model &Host) : Code(Code), Host(Host) {}

  /// Runs a function of whose caller nothing is known, or the initializer of a
  /// global variable or of a field.
  void runRoot(const clang::ValueDecl &Root);
  /// Gives the functions that matter and were exposed since it was last asked.
  /// To be called when the root has ended.
  std::vector<ExposedFunction> takeExposed();
  void runExposed(const ExposedFunction &Exposed);

  // For the model.

  /// Calls the function or lambda that \p Holder holds, in place of \p Made.
  void callHeld(Cell *Holder, const Call &Made);
  /// The same, as the start of work that owes nothing to earlier calls.
  void callAfresh(Cell *Holder);
  /// Has the effects of a call that is not interpreted.
  void callUnread(const Call &Made, Unread Reason);
  /// The work so far was not idle.
  void noteProgress() { IdleSince = Memory.Steps; }

  /// Null where the code runs whenever its root does.
  const Path *path() const { return Here; }
  uint32_t now() const { return Clock; }
  /// The function that is running, or the scope of the initializer.
  const clang::DeclContext &context() const { return *Top->Context; }
  /// The calls that are running, from the innermost out.
  llvm::SmallVector<const clang::Expr *, 8> callSites() const;
  /// What context() is for each of the callers.
  llvm::SmallVector<const clang::DeclContext *, 8> callerContexts() const;
  /// It was started by callAfresh.
  bool isFresh() const { return Top->IsFresh; }
  /// It is in one of several passes of a loop that are run one by one.
  bool isInPass() const { return Top->IsInPass; }
  /// A constant's initializer is being run again, just for its value.
  bool isFolding() const { return IsFolding; }
  bool hasAssigned(const clang::VarDecl &Global) const {
    return AssignedGlobals.contains(Global.getCanonicalDecl());
  }

  Store Memory{*this};

private:
  using Action = llvm::function_ref<void()>;

  /// Where several ways meet: the end of a branch, a pass, a loop or a call.
  struct Junction {
    Junction *Outer;
    const Path *Origin;
    size_t LocalCount;
    Store::Merge States = {};
    /// The doubts of the jumps that have passed it by.
    std::optional<Path> Bypass = {};
  };

  struct Frame {
    const clang::DeclContext *Context = nullptr;
    const Call *Made = nullptr;
    const Frame *Caller = nullptr;
    Value This;
    /// The address of each.
    llvm::SmallMapVector<const clang::ValueDecl *, Value, 4> Variables;
    Junction *Innermost = nullptr;
    Junction *AfterReturn = nullptr;
    Junction *AfterBreak = nullptr;
    Junction *AfterContinue = nullptr;
    /// When this call, or the present pass of a loop, began.
    uint32_t BeginTime = 0;
    bool IsFresh = false;
    bool IsInPass = false;
  };

  /// The outcome of a condition.
  struct Verdict {
    std::optional<bool> Truth;
    unsigned Doubts = 0;
  };

  struct Loop;

  /// Counts a step, and a level of nesting while it lives.
  class Step {
  public:
    explicit Step(Interpreter &Machine);
    ~Step() { --Machine.Depth; }
    bool isPastLimit() const { return Machine.IsPastLimit; }

  private:
    Interpreter &Machine;
  };

  // Branches.cpp
  unsigned allDoubts() const;
  void enterPath(unsigned Doubts, uint32_t TrustedSince);
  void enterPath(unsigned Doubts);
  void withJunction(Junction *Frame::*Role, Action Body);
  void arrive();
  void bypassUntil(const Junction *Target);
  void jump(Junction *Target);
  void choose(Verdict Condition, Action Then, Action Else);
  void maybe(unsigned Doubts, Action Body);
  Verdict test(const clang::Expr *Condition);
  Verdict testFully(const clang::Expr *Condition);

  // Statements.cpp
  void execute(const clang::Stmt *S);
  void executeControl(const clang::Stmt &S);
  void executeIf(const clang::IfStmt &If);
  void executeSwitch(const clang::SwitchStmt &Switch);
  void executeLoop(const Loop &Parts);
  Verdict testLoop(const Loop &Parts);
  Verdict executePass(const Loop &Parts);
  void executeReturn(const clang::ReturnStmt &Return);
  void executeLabel(const clang::Stmt *Statement);

  // Expressions.cpp
  static const clang::Expr *skipWrappers(const clang::Expr *E);
  /// Gives the address of an lvalue or of an object.
  Value evaluate(const clang::Expr *E);
  Value evaluateName(const clang::Expr &E, const clang::ValueDecl &Named);
  Value evaluateMember(const clang::MemberExpr &Member);
  Value evaluateCast(const clang::CastExpr &Cast);
  Value evaluateUnary(const clang::UnaryOperator &Operation);
  Value evaluateBinary(const clang::BinaryOperator &Operation);
  Value evaluateOther(const clang::Expr &E);
  Value assign(const clang::Expr &Place, Value Address, Value Content);

  // Objects.cpp
  void declare(const clang::VarDecl &Variable);
  void initializeStatic(const clang::VarDecl &Variable);
  Value addressOf(const clang::VarDecl &Variable);
  Value materialize(const clang::Expr &E, clang::StorageDuration Duration);
  void initialize(Cell &Object, const clang::Expr *E);
  void initializeFully(Cell &Object, const clang::Expr *E);
  void initializeFromList(Cell &Object, const clang::InitListExpr &List);
  void initializeMembers(Cell &Object,
                         const clang::CXXConstructorDecl &Constructor);
  Value evaluateNew(const clang::CXXNewExpr &New);
  void destroy(Value Address, const clang::CXXRecordDecl *Class);
  void destroyTemporaries(size_t KeptCount);
  void destroyLocals(size_t KeptCount);
  void inScope(Action Body);

  // Calls.cpp
  llvm::SmallVector<CallArgument, 4>
  evaluateArguments(llvm::ArrayRef<const clang::Expr *> Sources);
  void evaluateCall(const clang::CallExpr &Site, Cell &Result);
  void callVirtual(Call Made, const clang::Expr *Object);
  void call(const Call &Made);
  bool callImplicit(const Call &Made);
  void callUnlessRepeated(const Call &Made, const clang::Stmt &Body);
  void enter(const Call &Made, const clang::Stmt &Body);
  Value bindParameter(const clang::ParmVarDecl &Parameter,
                      const CallArgument &Given);
  void limitIdleWork(Action Body);
  bool isIdle() const;

  // Closures.cpp
  void initializeClosure(Cell &Closure, const clang::LambdaExpr &Lambda);
  void bindCaptures(const clang::CXXRecordDecl &Class, Cell *Closure);
  void noteExposed(Value Lost, Cell *Closure) override;
  void exposeCaptures(const clang::LambdaExpr &Lambda, Cell &Closure);
  Value mergeTokens(Value A, Value B) override {
    return Host.mergeTokens(A, B);
  }

  Program &Code;
  Model &Host;

  Frame *Top = nullptr;
  const Path *Here = nullptr;
  bool IsReachable = true;
  bool IsFolding = false;
  bool IsNextCallFresh = false;
  /// Ticks at each call, and at each pass of a loop.
  uint32_t Clock = 1;

  /// The objects that are yet to be destroyed.
  llvm::SmallVector<Cell *> Locals;
  llvm::SmallVector<std::pair<Cell *, const Path *>> Temporaries;
  /// Null for a variable whose value is not known.
  llvm::DenseMap<const clang::VarDecl *, Cell *> Statics;
  llvm::DenseSet<const clang::VarDecl *> AssignedGlobals;

  std::vector<ExposedFunction> ExposedFunctions;
  llvm::DenseSet<const clang::FunctionDecl *> FunctionsTaken;

  /// How the calls of a function have gone, in all or with certain arguments.
  struct History {
    unsigned RunningCount = 0;
    unsigned CostlyCount = 0;
  };
  llvm::DenseMap<size_t, History> Histories;

  unsigned Depth = 0;
  bool IsPastLimit = false;
  /// The loops, and the calls that do not matter, which are running.
  unsigned IdleDepth = 0;
  uint64_t IdleSince = 0;
};

inline Interpreter::Step::Step(Interpreter &Machine) : Machine(Machine) {
  if ((++Machine.Depth > MaxDepth || ++Machine.Memory.Steps > MaxSteps) &&
      !std::exchange(Machine.IsPastLimit, true))
    Machine.Host.noteLimit();
}

} // namespace bindcheck::interpret

#endif
