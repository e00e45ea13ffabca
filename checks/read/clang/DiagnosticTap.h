// A diagnostic consumer that stands in front of the compiler's own for a time.

#ifndef BINDCHECK_READ_CLANG_DIAGNOSTICTAP_H
#define BINDCHECK_READ_CLANG_DIAGNOSTICTAP_H

#include "clang/Basic/Diagnostic.h"

namespace bindcheck {

/// Taps must be removed in the reverse of the order in which they were made.
class DiagnosticTap : public clang::DiagnosticConsumer {
public:
  explicit DiagnosticTap(clang::DiagnosticsEngine &Diags)
      : Diags(Diags), Consumer(*Diags.getClient()),
        OwnedClient(Diags.takeClient()) {
    NumErrors = Consumer.getNumErrors();
    NumWarnings = Consumer.getNumWarnings();
    Diags.setClient(this, /*ShouldOwnClient=*/false);
  }
  ~DiagnosticTap() override { remove(); }

  void remove() {
    if (std::exchange(IsInstalled, false))
      Diags.setClient(&Consumer,
                      /*ShouldOwnClient=*/OwnedClient.release() != nullptr);
  }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    Consumer.HandleDiagnostic(Level, Info);
  }
  void EndSourceFile() override { Consumer.EndSourceFile(); }
  bool IncludeInDiagnosticCounts() const override {
    return Consumer.IncludeInDiagnosticCounts();
  }

protected:
  /// False for a diagnostic forwarded from the build of a module.
  bool isOwn(const clang::Diagnostic &Info) const {
    return Info.getDiags() == &Diags;
  }

  clang::DiagnosticsEngine &Diags;

private:
  clang::DiagnosticConsumer &Consumer;
  std::unique_ptr<clang::DiagnosticConsumer> OwnedClient;
  bool IsInstalled = true;
};

} // namespace bindcheck

#endif
