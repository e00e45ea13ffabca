// What the readers of one translation unit share.

#ifndef BINDCHECK_READ_UNIT_H
#define BINDCHECK_READ_UNIT_H

#include "Options.h"
#include "read/ClangSource.h"
#include "read/Lookup.h"
#include "read/MacroTokens.h"
#include "read/Reflection.h"
#include "read/TypeReader.h"

namespace bindcheck {

/// Of statements and expressions, counted through the calls that are followed.
constexpr unsigned MaxCodeDepth = 2000;

struct Unit {
  clang::ASTContext &AST;
  clang::Preprocessor &PP;
  const Options &Opts;
  const ErrorLog &Errors;
  ClangSource &Source;
  MacroTokenReader &Macros;
  Facts &Out;

  const clang::SourceManager &SM = AST.getSourceManager();
  Lookup Names{AST, PP};
  TypeReader Types{AST, Errors, Out};
  Reflection Reflected{SM, AST.getLangOpts()};
  /// The script names that have been looked up, by the namespace of their bind.
  llvm::DenseMap<const clang::DeclContext *, NameScope *> Scopes{};
  /// The declarations in the BINDs' expansions, most of which every BIND
  /// repeats, by their text and their kind of bind.
  llvm::DenseMap<std::pair<llvm::StringRef, unsigned>,
                 const script::Declaration *>
      Repeated{};

  void giveUp(Location At) {
    if (Out.PastLimit.empty() || Out.PastLimit.back() != At)
      Out.PastLimit.push_back(At);
  }
};

} // namespace bindcheck

#endif
