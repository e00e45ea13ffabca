#include "HeldErrors.h"
#include "clang/Basic/DiagnosticOptions.h"

using namespace clang;

namespace bindcheck {

void HeldErrors::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                  const Diagnostic &Info) {
  if (IsDropping)
    return;
  bool IsError = Level >= DiagnosticsEngine::Error;
  ErrorCount += IsError;
  if (!isOwn(Info) || (Backlog.empty() && !(IsError && ShouldHold())))
    return DiagnosticTap::HandleDiagnostic(Level, Info);

  Diags.setErrorLimit(0);
  unsigned Limit = Diags.getDiagnosticOptions().ErrorLimit;
  IsDropping = Level == DiagnosticsEngine::Error && Limit && ErrorCount > Limit;
  if (IsDropping)
    Backlog.emplace_back(
        DiagnosticsEngine::Fatal, diag::fatal_too_many_errors,
        Diags.getDiagnosticIDs()->getDescription(diag::fatal_too_many_errors));
  else
    Backlog.emplace_back(Level, Info);
}

void HeldErrors::failQuietly() {
  IsDropping = true;
  Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error, "bindcheck"));
}

void HeldErrors::release(ArrayRef<StoredDiagnostic> First) {
  remove();
  for (ArrayRef<StoredDiagnostic> Part : {First, ArrayRef(Backlog)})
    for (const StoredDiagnostic &Diag : Part)
      Diags.Report(Diag);
  Backlog.clear();
}

/// Reached only if the parse never got to its end.
void HeldErrors::EndSourceFile() {
  Abandon();
  release({});
  DiagnosticTap::EndSourceFile();
}

} // namespace bindcheck
