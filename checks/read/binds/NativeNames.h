// Looks the name in a native form up, as generated code does: from the global
// scope of another file.

#ifndef BINDCHECK_READ_BINDS_NATIVENAMES_H
#define BINDCHECK_READ_BINDS_NATIVENAMES_H

#include "read/binds/NativeCalls.h"
#include "clang/Sema/Lookup.h"

namespace bindcheck {

/// Each function here returns false if it cannot go on. It sets Fault if the
/// name is to blame.
class NativeName {
public:
  NativeName(ReadContext &Ctx, JitTypes &Types, const JittedBind &Input,
             llvm::StringRef Text);

  /// These two fill Found.
  bool findFunction();
  bool findMember(clang::CXXRecordDecl &Class);
  bool findClass(clang::QualType &Class);

  /// Whether it is meant for the bound function, and not for a stand-in.
  bool meansBoundFunction() const;

  /// Holds only functions. It may be empty if the name is not qualified.
  clang::LookupResult Found;
  bool IsQualified = false;
  std::optional<clang::TemplateArgumentListInfo> TemplateArguments;
  std::optional<NativeFault> Fault;

private:
  bool parse();
  bool parseTemplateArguments(Tokens List);
  bool lookUpIn(clang::DeclContext &Scope);
  bool findInScope();
  bool areOutermostWordsVisible();
  bool isSpelledAsBound() const;
  bool isScriptName() const;
  bool isFileLocal(const clang::NamedDecl &Declaration) const;
  bool needsLocalDirective(const clang::NamedDecl &Declaration) const;
  clang::QualType parseGlobalType(Tokens Words) const;
  bool fail(NativeFault::Kind Kind, const clang::Decl *At,
            llvm::StringRef Given = "", llvm::StringRef Wanted = "");

  ReadContext &Ctx;
  JitTypes &Types;
  const JittedBind &Input;
  llvm::StringRef Text;
  clang::SourceLocation Loc;
  llvm::SmallVector<MacroToken, 8> Words;
  /// What stands before the last `::`.
  Tokens Qualifier;
};

} // namespace bindcheck

#endif
