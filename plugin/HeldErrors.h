// Holds the compiler's errors back until the findings are out.
//
// A finding is often the cause of several errors, and is known for sure only at
// the end of the file. Left alone, those errors would come first, and at the
// error limit the compiler would stop instantiating templates and drop all that
// follows. So from the first error in a file that may have findings, the limit
// is lifted and diagnostics are held. The limit is applied when they are let
// go.

#ifndef BINDCHECK_PLUGIN_HELDERRORS_H
#define BINDCHECK_PLUGIN_HELDERRORS_H

#include "read/clang/DiagnosticTap.h"
#include <functional>

namespace bindcheck {

class HeldErrors : public DiagnosticTap {
public:
  /// If the parse never gets to its end, \p Abandon has to remove the taps that
  /// were made after this one.
  HeldErrors(clang::DiagnosticsEngine &Diags, std::function<bool()> ShouldHold,
             std::function<void()> Abandon)
      : DiagnosticTap(Diags), ShouldHold(std::move(ShouldHold)),
        Abandon(std::move(Abandon)) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void EndSourceFile() override;

  /// Makes the compiler count an error that it does not print, so that it
  /// writes no output.
  void failQuietly();

  /// Steps aside, and prints \p First and then what was held.
  void release(llvm::ArrayRef<clang::StoredDiagnostic> First);

private:
  std::function<bool()> ShouldHold;
  std::function<void()> Abandon;
  std::vector<clang::StoredDiagnostic> Backlog;
  unsigned ErrorCount = 0;
  bool IsDropping = false;
};

} // namespace bindcheck

#endif
