// Decides which function bodies the parser may skip, and tells afterwards
// whether that can have hidden a bind.
//
// A skipped body could bind in two ways:
//
// 1. It calls the binder itself. Its tokens are looked at first, after macro
//    expansion, so such a body is never skipped.
// 2. It calls other code that binds, which it then has to name. The names in
//    skipped bodies are kept, and compared at the end with those of the
//    functions that bind. If one is among them, the file is parsed again with
//    all bodies.
//
// A template can also call what it is handed, without naming it, so no
// template's body is skipped.

#ifndef BINDCHECK_TOOL_PARSE_BODYSKIPPER_H
#define BINDCHECK_TOOL_PARSE_BODYSKIPPER_H

#include "tool/parse/ParseJob.h"
#include "clang/AST/Decl.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace bindcheck::tool {

class BodySkipper {
public:
  BodySkipper(clang::Preprocessor &PP, const UnreadCode &InPreamble);

  /// \p First is the token at which the parser stands: `{`, `:` or `try`.
  bool shouldSkip(const clang::FunctionDecl &Function,
                  const clang::Token &First);

  /// Whether code that was not read may call one of \p Functions, or a template
  /// that binds.
  bool
  mayHaveHidden(llvm::ArrayRef<const clang::FunctionDecl *> Functions) const;

  /// For a later parse on top of this one.
  UnreadCode unreadCode() const;

private:
  enum class FileKind : uint8_t { Source, BinderHeader, PlainHeader };
  enum class WordKind : uint8_t {
    Plain,
    /// It gives a delegate a lambda.
    Callback,
    /// It binds only if it is called with the right arguments.
    Everyday,
    Binding,
  };

  FileKind kindOfFileAt(clang::SourceLocation Loc);
  void lookAhead(const clang::Token &First);
  WordKind strongestWord() const;
  bool isNamedInUnreadCode(const clang::FunctionDecl &Function) const;

  clang::Preprocessor &PP;
  const UnreadCode &InPreamble;
  llvm::DenseMap<const clang::IdentifierInfo *, WordKind> Words;
  llvm::DenseMap<clang::FileID, FileKind> FileKinds;
  /// The tokens of the body at hand.
  std::vector<clang::Token> Body;
  /// Each name in a plain header's bodies, and the last function that had it.
  llvm::DenseMap<const clang::IdentifierInfo *, clang::SourceLocation> Mentions;
  /// Templates that bind. They leave no facts unless they are instantiated.
  std::vector<const clang::FunctionDecl *> BindingTemplates;
};

} // namespace bindcheck::tool

#endif
