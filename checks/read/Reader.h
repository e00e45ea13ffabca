// Reads the facts of one translation unit. This header is all that a front end
// needs of read/, and it includes none of Clang's AST.

#ifndef BINDCHECK_READ_READER_H
#define BINDCHECK_READ_READER_H

#include "model/Facts.h"
#include "read/clang/PreambleContents.h"
#include "support/Finding.h"
#include "support/Options.h"
#include "clang/Basic/Diagnostic.h"

namespace clang {
class ASTContext;
class Preprocessor;
class Sema;
} // namespace clang

namespace bindcheck {

/// The defaults are for a program that only checks, and sees many files.
struct ReaderSettings {
  /// Reads the header of each type that a bind names, to learn whether the
  /// engine registers it. Only a whole project, or a summary, has use for that.
  bool ReadsExposure = true;
  /// Makes Clang accept the bind code that MSVC does. A compiler's plugin must
  /// not.
  bool FollowsMsvc = true;
  /// Leaves it to the front end to call Reader::complete.
  bool IsCompletedLater = false;
};

class Reader {
public:
  /// What a front end says when it cannot call read().
  static constexpr llvm::StringLiteral NoSemaMessage =
      "this file was not checked, because the program that loaded bindcheck "
      "gave it no access to Clang's semantic analysis";
  /// What it says when the input has no macros left.
  static constexpr llvm::StringLiteral PreprocessedMessage =
      "this file is already preprocessed, so its wrapper and BIND macros were "
      "not checked";

  /// To be made before parsing starts. Until read(), it stands between the
  /// compiler's diagnostics and their consumer, and passes them all on.
  Reader(clang::Preprocessor &PP, Options Opts, ReaderSettings Settings = {});
  ~Reader();

  /// Whether the code so far can hold wrappers or binds.
  bool mayHaveFacts() const;

  /// Gives the diagnostics back to their consumer. read() does this too.
  void stopListening();

  /// To be called once, from ASTConsumer::HandleTranslationUnit. The facts live
  /// as long as both the reader and the AST do.
  Facts &read(clang::Sema &S, clang::ASTContext &AST,
              const PreambleContents &Preamble = {});

  /// Whether the facts that read() gave are all that there are.
  bool isComplete() const;
  /// Adds those for which Clang has to instantiate classes and resolve calls.
  /// That could change the code that it has yet to generate.
  void complete();

  /// After read(): the compiler's location for a position of a finding.
  clang::SourceLocation locate(Position At) const;
  clang::FixItHint fixIt(const Edit &Change) const;

private:
  struct State;
  std::unique_ptr<State> Self;
};

} // namespace bindcheck

#endif
