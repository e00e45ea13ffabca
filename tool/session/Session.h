// A check of a project, without a command line and without output:
//
//   project -> plan -> parses -> findings
//
// The command makes one, and one more for each trial of its fixes. The language
// server makes one for each change, and keeps one that it can update.

#ifndef BINDCHECK_TOOL_SESSION_SESSION_H
#define BINDCHECK_TOOL_SESSION_SESSION_H

#include "tool/analysis/Outcome.h"
#include "tool/analysis/UnrealNames.h"

namespace bindcheck::tool {

/// What a session needs from the world around it.
struct Host {
  const Disk &Files;
  ParseFunction Parse;
  /// The program's own path. Its contents tell one build's cache from
  /// another's, and Clang's builtin headers lie beside it.
  std::string Executable;
  /// For progress.
  llvm::raw_ostream &Log;
  /// Whether the result is no longer wanted.
  std::function<bool()> IsStale = [] { return false; };
};

class Session {
public:
  /// Checks the host's files, with \p Texts in place of some. Fails only where
  /// nothing at all can be checked, or the check has become stale. The host's
  /// files must outlive the result.
  static llvm::Expected<std::unique_ptr<Session>>
  run(Request Run, const Host &World, llvm::ArrayRef<EditedText> Texts = {});

  Outcome &outcome() { return Checked; }

  /// Whether the file names the binder or a wrapper macro.
  bool hasBindWord(llvm::StringRef Path) { return Includes->hasBindWord(Path); }

  /// Finds the findings again, with \p Texts in place of the earlier ones. The
  /// caller has brought the outcome's parses up to date with them.
  void analyzeAgain(const Disk &Saved, llvm::ArrayRef<EditedText> Texts);

private:
  Session(Request Run, Disk Files);
  llvm::Error check(const Host &World, llvm::ArrayRef<EditedText> Texts);
  llvm::Error loadProject();
  llvm::Expected<uint64_t> identifyProgram(llvm::StringRef Executable);
  void analyzeParses();

  const Request Run;
  Disk Files;
  const Cache Store;
  ContentHashes Hashes;
  Outcome Checked;
  std::optional<Toolchains> Compilers;
  std::optional<Reach> Includes;
  std::optional<UnrealNames> Names;
};

} // namespace bindcheck::tool

#endif
