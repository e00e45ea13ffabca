// Finds the code that is worth reading, without walking all of the AST.

#ifndef BINDCHECK_READ_BINDS_CODEINDEX_H
#define BINDCHECK_READ_BINDS_CODEINDEX_H

#include "read/clang/ReadContext.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/StringSet.h"

namespace bindcheck {

class CodeIndex {
public:
  explicit CodeIndex(ReadContext &Ctx)
      : AST(Ctx.AST), Preamble(Ctx.Preamble), Own(Ctx.Own) {}

  bool isWorthReading(clang::SourceLocation Loc);

  struct Code {
    std::vector<const clang::VarDecl *> Variables;
    std::vector<const clang::FunctionDecl *> Functions;
    /// Those with a default initializer.
    std::vector<const clang::FieldDecl *> Fields;
  };
  /// The definitions, templates' instances included, in the files worth
  /// reading, and the variables of class \p WantedClass in any file. Nothing
  /// comes from a precompiled header: that was read when it was built.
  Code collect(const clang::Decl *WantedClass = nullptr);

private:
  bool isWanted(const clang::Decl &Declaration, const clang::Decl *WantedClass);
  void collectIn(const clang::DeclContext &Context,
                 const clang::Decl *WantedClass, Code &Out);
  void collectOne(const clang::Decl &Declaration,
                  const clang::Decl *WantedClass, Code &Out);

  clang::ASTContext &AST;
  const PreambleContents &Preamble;
  OwnCode &Own;
};

} // namespace bindcheck

#endif
