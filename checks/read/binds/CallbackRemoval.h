// Whether the class that adds a callback may also remove it:
//
//   Handle = Game->OnRoundEnd.AddLambda([this] { ... });  // in BeginPlay
//   Game->OnRoundEnd.Remove(Handle);                      // in EndPlay

#ifndef BINDCHECK_READ_BINDS_CALLBACKREMOVAL_H
#define BINDCHECK_READ_BINDS_CALLBACKREMOVAL_H

#include "read/clang/OwnCode.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseSet.h"

namespace bindcheck {

struct AddedCallback {
  /// The statements and expressions around the call, which comes last.
  llvm::ArrayRef<const clang::Stmt *> Parents;
  /// The class whose code makes the call, if any.
  const clang::CXXRecordDecl *Class = nullptr;
  /// The delegate knows the object, so that RemoveAll finds the callback.
  bool HasOwner = false;
};

class RemovalFinder {
public:
  explicit RemovalFinder(OwnCode &Own) : Own(Own) {}

  bool mayBeRemoved(const AddedCallback &Callback);

private:
  /// What some code does to callbacks. A delegate or handle is known by the
  /// variable, member or getter that names it.
  struct Removals {
    /// Everything that a function names which removes by a handle.
    llvm::DenseSet<const clang::Decl *> Handles;
    llvm::DenseSet<const clang::Decl *> Cleared;
    llvm::DenseSet<const clang::Decl *> RemovedByOwner;
    /// A function of the class is defined in another file.
    bool HasUnseenCode = false;

    void add(const clang::Stmt &Code);
  };
  const Removals &removalsOf(const clang::CXXRecordDecl &Class);

  OwnCode &Own;
  llvm::DenseMap<const clang::Decl *, Removals> ByClass;
};

} // namespace bindcheck

#endif
