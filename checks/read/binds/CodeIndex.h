// Finds the code that is worth reading, without walking all of the AST.

#ifndef BINDCHECK_READ_BINDS_CODEINDEX_H
#define BINDCHECK_READ_BINDS_CODEINDEX_H

#include "read/clang/ReadContext.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/StringSet.h"

namespace bindcheck {

/// Whether \p Member belongs to FAngelscriptBinds itself, whose own code is
/// never read.
bool isInBinder(const clang::Decl &Member);

class CodeIndex {
public:
  /// Source files are always worth reading; a header is if it holds one of \p
  /// Words.
  CodeIndex(const ReadContext &Ctx, llvm::ArrayRef<llvm::StringLiteral> Words)
      : AST(Ctx.AST), Preamble(Ctx.Preamble), Words(Words) {}

  /// Makes a header worth reading if it includes one that holds the word, since
  /// it may use a macro or alias from there. Including the header at \p Except
  /// does not count.
  void addIncluders(clang::SourceLocation Except);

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
  bool holdsWord(llvm::StringRef Text) const;
  bool includesHolder(llvm::StringRef Text) const;
  bool isWanted(const clang::Decl &Declaration, const clang::Decl *WantedClass);
  void collectIn(const clang::DeclContext &Context,
                 const clang::Decl *WantedClass, Code &Out);
  void collectOne(const clang::Decl &Declaration,
                  const clang::Decl *WantedClass, Code &Out);

  clang::ASTContext &AST;
  const PreambleContents &Preamble;
  llvm::SmallVector<llvm::StringLiteral, 4> Words;
  /// The file names of the headers whose includers are worth reading.
  llvm::StringSet<> HeadersWithWord;
  llvm::DenseMap<clang::FileID, bool> Verdicts;
};

} // namespace bindcheck

#endif
