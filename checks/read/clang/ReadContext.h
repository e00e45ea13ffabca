// What the readers of one translation unit share.

#ifndef BINDCHECK_READ_CLANG_READCONTEXT_H
#define BINDCHECK_READ_CLANG_READCONTEXT_H

#include "read/clang/ClangSource.h"
#include "read/clang/ClassLayouts.h"
#include "read/clang/Lookup.h"
#include "read/clang/MacroTokens.h"
#include "read/clang/OwnCode.h"
#include "read/clang/PreambleContents.h"
#include "read/clang/Reflection.h"
#include "read/clang/TypeReader.h"
#include "support/Options.h"

namespace bindcheck {

struct ReadContext {
  clang::Sema &Semantics;
  clang::ASTContext &AST;
  clang::Preprocessor &PP;
  const Options &Opts;
  const ErrorLog &Errors;
  ClangSource &Source;
  MacroTokenReader &Macros;
  Facts &Model;
  const PreambleContents &Preamble;
  /// See ReaderSettings.
  bool ReadsExposure;

  const clang::SourceManager &SM = AST.getSourceManager();
  OwnCode Own{SM};
  Lookup Names{AST, PP};
  TypeReader Types{Semantics, AST, Errors, Model};
  ClassLayouts Layouts{AST, Types, Model};
  Reflection HeaderTool{SM, AST.getLangOpts()};
  /// The script names that have been looked up, by the namespace of their bind.
  llvm::DenseMap<const clang::DeclContext *, NameScope *> Scopes{};
  /// The parsed declarations in BINDs' expansions, by their text and kind. Most
  /// are the same in every BIND, and are parsed once.
  llvm::DenseMap<std::pair<llvm::StringRef, unsigned>,
                 const script::Declaration *>
      SharedDeclarations{};

  void giveUp(Location At) {
    if (Model.PastLimit.empty() || Model.PastLimit.back() != At)
      Model.PastLimit.push_back(At);
  }
};

} // namespace bindcheck

#endif
