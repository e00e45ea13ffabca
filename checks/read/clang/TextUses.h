// Whether the text of a declaration string has a use that was not read as a
// bind's declaration. No edit to such text is known to be right:
//
//   #define REAL "float32"
//   Door.Method(REAL " Angle() const", &FDoor::Angle);
//   #if WITH_GATES
//   Gate.Method(REAL " Angle() const", &FGate::Angle);
//   #endif
//
// Code that is not compiled has no AST. So each macro and variable that carries
// the text is looked for by name in the text of the user's files.

#ifndef BINDCHECK_READ_CLANG_TEXTUSES_H
#define BINDCHECK_READ_CLANG_TEXTUSES_H

#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/DenseSet.h"

namespace bindcheck {

/// A literal that is a bind's declaration, or a part of it.
struct TextUse {
  const clang::StringLiteral *Text;
  /// The argument of the binder's function, and the variable that it is, if
  /// any.
  const clang::Expr *Argument;
  const clang::VarDecl *Variable;
  const clang::Expr *Call;
  /// The function that holds the call. If that is a template's instance, also
  /// the functions that have led to it.
  const clang::DeclContext *Context;
  llvm::ArrayRef<const clang::DeclContext *> Callers = {};
};

class TextUses {
public:
  /// \p All must live as long as this does.
  TextUses(const clang::SourceManager &SM, const clang::LangOptions &Lang,
           llvm::ArrayRef<TextUse> All);

  /// \p Token is one of the tokens of a literal.
  bool hasUnreadUse(clang::SourceLocation Token);

  /// As a Carrier.
  struct HeaderName {
    llvm::StringRef Name;
    clang::SourceLocation UsedAt;
  };
  /// Empty unless \p Token is written in a header.
  llvm::SmallVector<HeaderName, 2>
  headerCarriersOf(clang::SourceLocation Token);

private:
  struct MacroUse {
    clang::SourceLocation NamedAt;
    clang::SourceLocation Body;
    bool HasParameters;
  };
  struct Origin {
    clang::SourceLocation Written;
    /// The token, or the name of the macro that pasted a prefix to it.
    clang::SourceLocation Expanded;
  };
  struct TokenUse {
    const TextUse *Use;
    clang::SourceLocation Expanded;
  };
  struct Mention {
    clang::SourceLocation At;
    /// Tells the arms of `#if`s apart. It is invalid outside any.
    clang::SourceLocation Arm;
    /// The braces around it, as an index into BlockEnds.
    size_t Block;
  };
  /// A variable, field or function of a source file.
  struct Holder {
    clang::SourceRange Range;
    const clang::ValueDecl *Declaration;
    const Holder *Outer = nullptr;
  };

  void collectTokensLike(clang::SourceLocation Token);
  Origin originOf(clang::SourceLocation Token) const;
  bool isInHeader(clang::SourceLocation Loc) const;

  llvm::SmallVector<MacroUse, 2> macrosAround(clang::SourceLocation Loc) const;
  bool hasUnreadMacro(llvm::ArrayRef<TokenUse> Uses);
  bool hasUnreadVariable(llvm::ArrayRef<TokenUse> Uses);
  bool hasDirectiveInCall(const TextUse &Use) const;
  void noteTemplate(clang::SourceLocation Token,
                    const clang::DeclContext *Context);
  bool mayHaveUnreadInstance(const clang::FunctionDecl &Template);

  void index(clang::FileID File);
  llvm::ArrayRef<Mention> mentionsOf(llvm::StringRef Name,
                                     clang::SourceLocation DefinedAt);
  std::vector<clang::SourceLocation> usesOf(const clang::ValueDecl &Named);
  void collectHolders(const clang::DeclContext &Context);
  const clang::ValueDecl *holderOf(const TextUse &Use);

  const clang::SourceManager &SM;
  const clang::LangOptions &Lang;
  llvm::ArrayRef<TextUse> All;
  bool HasPlainTokens = false;
  bool HasMacroTokens = false;
  /// These three are by where the token is written.
  llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<TokenUse, 1>> ByToken;
  llvm::DenseMap<clang::SourceLocation, bool> Verdicts;
  /// One instance of each template whose arguments may choose the C++ side.
  llvm::DenseMap<clang::SourceLocation,
                 llvm::SmallVector<const clang::FunctionDecl *, 1>>
      TemplatesByToken;

  llvm::DenseSet<clang::FileID> IndexedFiles;
  /// Those of one file are together, and in order.
  llvm::StringMap<std::vector<Mention>> Mentions;
  /// Invalid for a block that does not end.
  std::vector<clang::SourceLocation> BlockEnds;
  /// Sorted by where they start.
  std::optional<std::vector<Holder>> Holders;
};

} // namespace bindcheck

#endif
