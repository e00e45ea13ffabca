// Where the compiler found errors. Clang recovers from one by guessing, as with
// `int` for an unknown type, and a guess must not become a finding.

#ifndef BINDCHECK_READ_CLANG_ERRORLOG_H
#define BINDCHECK_READ_CLANG_ERRORLOG_H

#include "model/Facts.h"
#include "read/clang/DiagnosticTap.h"
#include <set>

namespace bindcheck {

class ErrorLog : public DiagnosticTap {
public:
  ErrorLog(clang::DiagnosticsEngine &Diags, const clang::SourceManager &SM,
           std::vector<CompilerError> &Errors)
      : DiagnosticTap(Diags), SM(SM), Errors(Errors) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  /// For a precompiled header that was written in spite of errors in the files
  /// with these real paths. All of their code is suspect.
  void addEarlierErrors(llvm::ArrayRef<std::string> Paths) {
    PathsWithEarlierErrors = Paths;
  }

  bool empty() const {
    return Errors.empty() && PathsWithEarlierErrors.empty();
  }

  /// The closing parentheses of the macro calls that had too few arguments.
  llvm::ArrayRef<clang::SourceLocation> shortMacroCalls() const {
    return ShortMacroCalls;
  }

  /// After a fatal error the compiler reports nothing, right or wrong.
  bool isAfterFatal(clang::SourceLocation Loc) const;

  /// Whether an error lies between two file locations.
  bool touches(Location Begin, Location End) const;

  /// Whether an error may lie in \p Range, past its first token.
  bool isSuspect(clang::SourceRange Range) const;

  /// Whether Clang may have dropped a declaration of \p Word: an error before
  /// \p Loc is in a statement that holds the word. If \p Macro is not empty,
  /// the word must be the first argument of a macro whose name contains it.
  bool mayHaveSwallowed(llvm::StringRef Word, llvm::StringRef Macro,
                        clang::SourceLocation Loc) const;

private:
  /// A word in a statement that has an error.
  struct NearbyWord {
    clang::SourceLocation At;
    clang::SourceLocation ErrorAt;
    /// The word before it, if only blanks and `(` lie between.
    llvm::StringRef Previous;
  };
  using WordIndex = llvm::StringMap<llvm::SmallVector<NearbyWord, 1>>;
  const WordIndex &nearbyWords() const;

  const clang::SourceManager &SM;
  std::vector<CompilerError> &Errors;
  llvm::ArrayRef<std::string> PathsWithEarlierErrors;
  /// The file locations of the errors that are more than promoted warnings.
  std::set<clang::SourceLocation> Sites;
  std::vector<clang::SourceLocation> ShortMacroCalls;
  /// Made when it is first needed, which is after the last error.
  mutable std::optional<WordIndex> NearbyWords;
  clang::SourceLocation Last;
  std::optional<clang::SourceLocation> Fatal;
  bool NotesBelongToError = false;
};

} // namespace bindcheck

#endif
