// What all interpreters of one translation unit share: which code can lead to a
// function that the model cares about, and which has been run.

#ifndef BINDCHECK_READ_INTERPRET_PROGRAM_H
#define BINDCHECK_READ_INTERPRET_PROGRAM_H

#include "read/clang/OwnCode.h"
#include "read/interpret/Syntax.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace bindcheck::interpret {

class Program {
public:
  class Interests {
  public:
    virtual ~Interests() = default;
    virtual bool isOfInterest(const clang::FunctionDecl &Function) const = 0;
    /// For a member of a class that depends on a template's arguments.
    virtual bool mayBeOfInterest(llvm::StringRef Name) const = 0;
  };

  Program(clang::ASTContext &AST, OwnCode &Own, const Interests &Wanted)
      : AST(AST), Own(Own), Wanted(Wanted) {}

  /// Whether a function, or the initializer of a variable or field, names a
  /// function of interest, or names code that does. All code is scanned once,
  /// and a template for all its instances.
  bool matters(const clang::Decl &Code);
  /// Whether any code that has been scanned names it.
  bool isNamed(const clang::Decl &Code) const;

  /// Whether the code of \p Function may change \p Variable. If \p IsFixed,
  /// only an assignment does.
  bool mayChange(const clang::FunctionDecl &Function,
                 const clang::VarDecl &Variable, bool IsFixed);

  void noteRun(const clang::Decl &Code) { Run.insert(Code.getCanonicalDecl()); }
  bool hasRun(const clang::Decl &Code) const {
    return Run.contains(Code.getCanonicalDecl());
  }

  clang::ASTContext &AST;
  OwnCode &Own;
  /// The lambdas that matter and have been made, though maybe never called.
  llvm::SetVector<const clang::FunctionDecl *> Lambdas;

private:
  struct Node {
    bool Matters = false;
    llvm::SmallVector<const clang::Decl *, 1> Users;
  };

  /// Returns whether it names a dependent member that may be of interest.
  bool forEachNamed(const clang::Decl &Code,
                    llvm::function_ref<void(const clang::Decl *)> Visit);

  const Interests &Wanted;
  llvm::DenseMap<const clang::Decl *, Node> Nodes;
  llvm::DenseMap<const clang::FunctionDecl *, Changes> ChangesByFunction;
  llvm::DenseSet<const clang::Decl *> Run;
};

} // namespace bindcheck::interpret

#endif
