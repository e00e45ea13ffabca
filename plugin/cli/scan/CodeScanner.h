// Follows code from one declaration at namespace scope to the next, for those
// that have to do with binds.

#ifndef BINDCHECK_PLUGIN_CLI_CODESCANNER_H
#define BINDCHECK_PLUGIN_CLI_CODESCANNER_H

#include "Phrases.h"
#include "TextScan.h"
#include "llvm/ADT/SmallVector.h"
#include <climits>

namespace bindcheck::cli {

class CodeScanner {
public:
  CodeScanner(const Vocabulary &Words, TextScan &Result)
      : Phrase(Words), Result(Result) {}

  bool add(RawToken Token);
  bool isOutermost() const { return Depth == 0; }
  /// Returns whether the brackets match.
  bool finish();

private:
  struct Declaration {
    llvm::SmallVector<llvm::StringRef, 4> Names;
    /// The member function that is being read, and the templated ones that have
    /// binds.
    llvm::StringRef Member;
    llvm::SmallVector<llvm::StringRef, 2> BindingMembers;
    /// The parts of the last `Qualifier<...>::QualifiedName`.
    llvm::StringRef Qualifier, QualifiedName;
    Meanings Means = 0;
    /// Of a template's parameters, and of its arguments.
    unsigned Angles = 0;
    unsigned ArgumentAngles = 0;
    /// Of the outermost `template` that is in force.
    unsigned TemplateDepth = UINT_MAX;
    bool HasFBind = false;
    bool IsStatic = false;
    /// Unless it is static, it makes no object, or one for the whole program.
    bool IsShared = false;
    bool IsScope = false;
    bool IsTemplate = false;
    bool HasGenericLambda = false;
    bool HasCode = false;
    /// It is FAngelscriptBinds itself, or one of its members.
    bool IsBinder = false;
  };

  void addMeanings(RawToken Token, Meanings Means);
  void addAfterBinder(RawToken Token);
  void addIdentifier(RawToken Token);
  void addSymbol(RawToken Token);
  void addMemberSymbol(char Symbol);
  void addOuterSymbol(char Symbol);
  static bool isMacroName(llvm::StringRef Name);
  static bool canBeHelper(llvm::StringRef Name);
  void endDeclaration();

  Phrases Phrase;
  TextScan &Result;
  RawToken Last, BeforeLast;
  Declaration Current;
  std::vector<llvm::StringRef> Offered;
  std::vector<llvm::StringRef> Templates;
  WrapperArguments Arguments;
  /// It is known by its place in the text.
  llvm::StringRef BinderMember;
  /// The token before the outermost open parenthesis.
  llvm::StringRef Opener;
  /// Of parentheses, and of braces other than a namespace's.
  unsigned Depth = 0;
  unsigned Namespaces = 0;
  bool HasParameters = false;
  bool IsInLambdaHead = false;
  bool IsInFunctionBody = false;
  bool IsAfterClassKey = false;
  bool IsUnbalanced = false;
  bool HasBinder = false;
};

} // namespace bindcheck::cli

#endif
