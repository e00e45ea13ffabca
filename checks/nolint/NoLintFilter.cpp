#include "nolint/NoLintFilter.h"

#include "clang-tidy/NoLintDirectiveHandler.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace bindcheck {

/// clang-tidy's handler can only be asked about a diagnostic that is being
/// reported. So a dummy one is reported, and this consumer catches it.
struct NoLintFilter::State : DiagnosticConsumer {
  explicit State(SourceManager &SM) : Diags(SM.getDiagnostics()) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    IsSuppressed = Handler.shouldSuppress(Level, Info, CheckName, Problems,
                                          /*AllowIO=*/true,
                                          /*EnableNoLintBlocks=*/true);
  }

  DiagnosticsEngine &Diags;
  tidy::NoLintDirectiveHandler Handler;
  SmallVector<tooling::Diagnostic, 0> Problems;
  StringRef CheckName;
  bool IsSuppressed = false;
};

NoLintFilter::NoLintFilter(SourceManager &SM)
    : Self(std::make_unique<State>(SM)) {}

NoLintFilter::~NoLintFilter() = default;

bool NoLintFilter::suppresses(CheckId Check, SourceLocation Loc) {
  DiagnosticsEngine &Diags = Self->Diags;
  Self->CheckName = checkInfo(Check).Name;
  Self->IsSuppressed = false;
  DiagnosticConsumer *Client = Diags.getClient();
  std::unique_ptr<DiagnosticConsumer> OwnedClient = Diags.takeClient();
  Diags.setClient(Self.get(), /*ShouldOwnClient=*/false);
  Diags.Report(
      StoredDiagnostic(DiagnosticsEngine::Note,
                       Diags.getCustomDiagID(DiagnosticsEngine::Note, "%0"), "",
                       FullSourceLoc(Loc, Diags.getSourceManager()), {}, {}));
  Diags.setClient(Client, /*ShouldOwnClient=*/OwnedClient.release() != nullptr);
  return Self->IsSuppressed;
}

std::vector<NoLintFilter::Unmatched> NoLintFilter::unmatched() const {
  std::vector<Unmatched> All;
  All.reserve(Self->Problems.size());
  for (const tooling::Diagnostic &Problem : Self->Problems)
    All.push_back({Problem.Message.FilePath, Problem.Message.FileOffset,
                   Problem.Message.Message});
  return All;
}

} // namespace bindcheck
