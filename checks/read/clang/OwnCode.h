// The one rule for what code is read, in every front end.
//
// A header is foreign if it is a system header or lies below Engine/Source, and
// does not name the binder. Such code was written without the project, so it
// can reach a bind only through what it is handed. All other code is own code.
//
// The reader takes a foreign function for one whose body is in another file. So
// the executable loses nothing when it has Clang skip that body.

#ifndef BINDCHECK_READ_CLANG_OWNCODE_H
#define BINDCHECK_READ_CLANG_OWNCODE_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"

namespace bindcheck {

/// Whether \p Member belongs to FAngelscriptBinds itself. The reader knows what
/// those functions do, and does not look inside.
bool isInBinder(const clang::Decl &Member);

class OwnCode {
public:
  explicit OwnCode(const clang::SourceManager &SM) : SM(SM) {}

  /// What a macro expands to belongs to the file that uses the macro.
  bool contains(clang::SourceLocation Loc);

  /// The only way for the reader to a function's body. Null if the function is
  /// foreign or the binder's, or has no body in this translation unit.
  const clang::Stmt *bodyOf(const clang::FunctionDecl &Function);

private:
  const clang::SourceManager &SM;
  llvm::DenseMap<clang::FileID, bool> IsOwnByFile;
};

} // namespace bindcheck

#endif
