// Decides which function bodies Clang may leave out, and tells afterwards
// whether that can have hidden a bind.
//
// Only code in a plain header, one that does not name the binder, is left out:
// a function's body is not parsed, and a template's is not instantiated. Such
// code could lead to a bind in three ways:
//
// 1. It calls the binder itself. Its tokens are looked at first, after macro
//    expansion, and then it is kept.
// 2. It is a template, and is handed a lambda, a function or a binder. Then it
//    is instantiated.
// 3. It calls other code that binds, which it has to name, or whose class it
//    has to be handed. Those names are kept, and compared at the end with the
//    functions that bind. On a match the file is parsed again in full.
//
// A body is also kept if it adds or removes a delegate's callback, or if it
// names an earlier template that adds a lambda of its own, however indirectly.

#ifndef BINDCHECK_TOOL_PARSE_BODYSKIPPER_H
#define BINDCHECK_TOOL_PARSE_BODYSKIPPER_H

#include "tool/parse/ParseJob.h"
#include "clang/AST/Decl.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseSet.h"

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

  bool shouldSkipInstance(const clang::FunctionDecl &Instance);

  /// Looks for the likes of `template <typename T> const FBind TAuto<T>::Bind`,
  /// which runs only if some code names it.
  void noteTemplateVariables(const clang::Decl &Declaration);

  /// Clang has instantiated the body of \p Pattern.
  void noteInstanceOf(const clang::Decl &Pattern) {
    UnusedBindingTemplates.erase(Pattern.getCanonicalDecl());
  }

  /// Whether code that was not read may call one of \p Functions, or a template
  /// that binds.
  bool mayHaveHidden(llvm::ArrayRef<const clang::FunctionDecl *> Functions);

  /// Whether a plain header calls a static function of the binder, by way of an
  /// alias or a macro.
  bool bindsInPlainHeader() const { return BindsInPlainHeader; }

  /// For a later parse on top of this one.
  UnreadCode unreadCode() const;

private:
  enum class FileKind : uint8_t { Source, BinderHeader, PlainHeader };
  enum class WordKind : uint8_t {
    Plain,
    /// It adds a callback to a delegate, or removes one.
    Callback,
    /// It binds only if it is called with the right arguments.
    Everyday,
    Binding,
  };

  FileKind kindOfFileAt(clang::SourceLocation Loc);
  void lookAhead(const clang::Token &First);
  WordKind strongestWord() const;
  bool callsStaticBindFunction() const;
  bool addsOwnCallback() const;
  bool namesAnyOf(const llvm::DenseSet<uint32_t> &Names) const;
  bool isHandedCode(llvm::ArrayRef<clang::TemplateArgument> Arguments);
  bool isHandedCode(clang::QualType Type);
  void noteHandedBases();
  bool isHanded(const clang::CXXRecordDecl *Class) const;
  bool isWithinReachOfHanded(const clang::FunctionDecl &Function) const;
  bool isNamedInUnreadCode(const clang::FunctionDecl &Function) const;

  clang::Preprocessor &PP;
  const UnreadCode &InPreamble;
  llvm::DenseMap<const clang::IdentifierInfo *, WordKind> Words;
  llvm::DenseMap<clang::FileID, FileKind> FileKinds;
  /// The tokens of the body at hand.
  std::vector<clang::Token> Body;
  /// The names in plain headers' functions, each with the last place of use.
  llvm::DenseMap<const clang::IdentifierInfo *, clang::SourceLocation> Mentions;
  /// The names in their templates, which can also mean what is declared later.
  llvm::DenseSet<const clang::IdentifierInfo *> TemplateMentions;
  /// The names of the classes that their templates were handed.
  llvm::DenseSet<const clang::IdentifierInfo *> HandedClasses;
  /// Those classes, until their bases have been added.
  std::vector<const clang::CXXRecordDecl *> ClassesWithUnseenBases;
  llvm::DenseMap<const clang::Type *, bool> IsCodeByType;
  /// These leave no facts unless they are instantiated.
  std::vector<const clang::FunctionDecl *> BindingTemplates;
  /// Those in sources that have no instance yet. A source's template is written
  /// to be used, so one that is left at the end is used by unread code.
  llvm::DenseSet<const clang::Decl *> UnusedBindingTemplates;
  /// The variables of templates that may bind as they are initialized.
  std::vector<const clang::VarDecl *> BindingVariables;
  /// As in UnreadCode, for this parse and its preamble.
  llvm::DenseSet<uint32_t> BindingTemplateNames, CallbackTemplateNames,
      CapturingTemplateNames;
  bool BindsInPlainHeader = false;
};

} // namespace bindcheck::tool

#endif
