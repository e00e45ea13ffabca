// What the calls on the binder do. It is handed each call that the interpreter
// makes, keeps the run, the namespace and the last bind, and adds the facts.
//
// The namespace and the last bind are cells of the interpreter's store, so that
// they are merged like any variable where two ways through the code meet.

#ifndef BINDCHECK_READ_BINDS_BINDERMODEL_H
#define BINDCHECK_READ_BINDS_BINDERMODEL_H

#include "read/binds/BindCalls.h"
#include "read/binds/BinderApi.h"
#include "read/interpret/Interpreter.h"
#include "read/wrappers/WrapperReader.h"

namespace bindcheck {

class PackagingReader;

/// What the models of all roots in a translation unit share.
struct BindingUnit {
  ReadContext &Ctx;
  const BindsByLocation &Macros;
  BinderApi &Api;
  interpret::Program &Code;
  /// Null unless a check needs it.
  PackagingReader *Packaged;
  /// Clang drops a statement that has an error, so one of these may be missing
  /// from the AST.
  bool MayLackNamespace;
  bool MayLackRegistration;
  uint32_t LastSequence = 0;
};

/// Serves for one root, with all that it calls.
class BinderModel final : interpret::Model {
public:
  explicit BinderModel(BindingUnit &Unit)
      : Unit(Unit), Ctx(Unit.Ctx), Machine(Unit.Code, *this) {}

  /// For a global variable, a field, or a function whose caller is not known.
  void read(const clang::ValueDecl &Root);

private:
  using Value = interpret::Value;
  using CallArgument = interpret::CallArgument;
  using Call = interpret::Call;

  // BinderModel.cpp
  bool call(const Call &Made) override;
  void noteUnread(const Call &Made, interpret::Unread Reason) override;
  void noteDestroyed(const interpret::Cell &Object) override;
  void noteLimit() override { Ctx.giveUp(Run.Facts->At); }
  unsigned doubtsAbout(const clang::Expr &Condition) override;
  size_t hashState() override { return Run.Namespace->read().hash(); }
  void noteExposed(Value Lost) override;
  Value mergeTokens(Value A, Value B) override;

  void callBinder(const Call &Made, BinderRole Role);
  void addBind(const Call &Made);
  void nameClass(const Call &Made);
  void addRawType(const Call &Made);
  bool callEnum(const Call &Made);
  void modifyHandle(const Call &Made);
  void flagMetadata(Value Binds);
  bool runsWhenever(const Bind &Earlier);
  void doubtBinds(Value Binds);
  void doubtLastBind();
  void setNamespace(const interpret::Cell *Guard, Value Name);
  void noteHiddenNamespace(const Call &Made);

  uint32_t trustedSince(const clang::Expr *Source = nullptr) const;
  Value valueOf(const CallArgument &Given) const;
  Literal nameOf(const CallArgument &Given);
  StringCall readStringCall(const Call &Made, llvm::ArrayRef<CallArgument> From,
                            Literal Text) const;
  TypeFlags readFlags(const CallArgument &Given);
  const BoundClass *classOf(Value Binder) const;
  const Branch *branchOf(const interpret::Path *Where);
  CallSite nextSite();

  // BindMarks.cpp
  void readPackaging(Bind &NewBind, const Call &Made,
                     llvm::ArrayRef<GivenArgument> Arguments);
  void markBind(const Call &Made, Value Binds);
  void noteTypeEntry(const Call &Made);

  // BindRuns.cpp
  void inRun(BindRun Facts, clang::SourceLocation Loc, bool HasKnownNamespace,
             llvm::function_ref<void()> Body);
  void startBindObject(const Call &Made);

  BindingUnit &Unit;
  ReadContext &Ctx;
  interpret::Interpreter Machine;
  interpret::Store &Memory = Machine.Memory;

  struct RunState {
    BindRun *Facts = nullptr;
    interpret::Cell *Namespace = nullptr;
    /// The bind that a PreviousBind... call would refer to.
    interpret::Cell *LastBind = nullptr;
  };
  RunState Run;
  /// The global whose initializer is being read. That code does run.
  const clang::VarDecl *Global = nullptr;
  /// For each object that has opened a namespace, the one before.
  llvm::DenseMap<const interpret::Cell *, Value> OuterNamespaces;
  llvm::DenseMap<const interpret::Path *, const Branch *> Branches;
  /// Foreign code has been handed a function that may call the binder.
  bool HasExposedBinds = false;
  /// And a namespace may have been open then.
  bool HasExposedBindsInNamespace = false;
};

} // namespace bindcheck

#endif
