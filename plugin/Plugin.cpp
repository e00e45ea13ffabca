// The compiler plugin.

#include "Coverage.h"
#include "HeldErrors.h"
#include "NoLintFilter.h"
#include "RunChecks.h"
#include "Spelling.h"
#include "VersionGuard.h"
#include "read/Reader.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace bindcheck {
namespace {

struct PluginOptions : Options {
  bool IsNoWerror = false;
  bool WantsSummary = false;

  llvm::Error take(StringRef Argument) {
    auto [Key, Value] = Argument.split('=');
    bool *Flag = Key == "no-werror" ? &IsNoWerror
                 : Key == "summary" ? &WantsSummary
                                    : nullptr;
    if (!Flag)
      return set(Key, Value, {"no-werror", "summary"});
    *Flag = Value.empty() || Value == "1" || Value == "true";
    if (*Flag || Value == "0" || Value == "false")
      return llvm::Error::success();
    return makeError(Key + ": " + quote(Value) +
                     " is neither 'true' nor 'false'");
  }
};

class Consumer : public ASTConsumer {
public:
  Consumer(CompilerInstance &CI, const PluginOptions &Opts)
      : Diags(CI.getDiagnostics()), SM(CI.getSourceManager()), Opts(Opts),
        Errors(
            Diags, [this] { return Read->mayHaveFacts(); },
            [this] { Read->stopListening(); }),
        Read(std::in_place, CI.getPreprocessor(), Opts) {}

  void HandleTranslationUnit(ASTContext &) override {
    llvm::TimeTraceScope Trace("bindcheck");
    const Facts &Known = Read->read();
    if (!Diags.getIgnoreAllWarnings())
      addFindings(runChecks(Known, Opts));
    if (Opts.WantsSummary)
      addSummary(measureCoverage(Known, Opts));
    if (HasFailed)
      Errors.failQuietly();
    Errors.release(Out);
    // Code generation, which comes next, is when memory peaks.
    Read.reset();
  }

private:
  void add(DiagnosticsEngine::Level Level, SourceLocation Loc,
           const Twine &Message, ArrayRef<FixItHint> Fix = {}) {
    HasFailed |= Level == DiagnosticsEngine::Error;
    Out.emplace_back(Level, Diags.getCustomDiagID(Level, "%0"), Message.str(),
                     FullSourceLoc(Loc, SM), ArrayRef<CharSourceRange>(), Fix);
  }

  void addFindings(ArrayRef<Finding> Findings) {
    if (Findings.empty())
      return;
    // Clang applies neither -Werror nor -w to a plugin's warnings.
    DiagnosticsEngine::Level Level =
        Diags.getWarningsAsErrors() && !Opts.IsNoWerror
            ? DiagnosticsEngine::Error
            : DiagnosticsEngine::Warning;
    NoLintFilter NoLint(SM);
    for (const Finding &Each : Findings) {
      SourceLocation Loc = Read->locate(Each.At);
      if (NoLint.suppresses(Each.Check, Loc))
        continue;
      std::vector<FixItHint> Fix;
      Fix.reserve(Each.Fix.size());
      for (const Edit &Change : Each.Fix)
        Fix.push_back(Read->fixIt(Change));
      add(Level, Loc, Each.Message + " [" + checkInfo(Each.Check).Name + "]",
          Fix);
      for (const Note &Detail : Each.Notes)
        add(DiagnosticsEngine::Note, Read->locate(Detail.At), Detail.Message);
    }
    for (const NoLintFilter::Unmatched &Each : NoLint.unmatched()) {
      SourceLocation Loc;
      if (auto File = SM.getFileManager().getOptionalFileRef(Each.File))
        Loc = SM.getComposedLoc(SM.translateFile(*File), Each.Offset);
      add(Level, Loc, Each.Message + " [clang-tidy-nolint]");
    }
  }

  void addSummary(const Coverage &Checked) {
    add(DiagnosticsEngine::Remark, {}, "bindcheck " + Checked.describe());
    for (const auto &[Reason, Places] : Checked.Skipped)
      add(DiagnosticsEngine::Note, Read->locate(Places.front()),
          "not checked in full: " + Twine(Places.size()) + " " + Reason);
  }

  DiagnosticsEngine &Diags;
  SourceManager &SM;
  PluginOptions Opts;
  HeldErrors Errors;
  std::optional<Reader> Read;
  std::vector<StoredDiagnostic> Out;
  bool HasFailed = false;
};

class Action : public PluginASTAction {
  bool ParseArgs(const CompilerInstance &CI,
                 const std::vector<std::string> &Arguments) override {
    DiagnosticsEngine &Diags = CI.getDiagnostics();
    for (const std::string &Each : Arguments)
      if (llvm::Error Failure = Opts.take(Each)) {
        // Returning false would only leave the plugin out.
        Diags.Report(
            Diags.getCustomDiagID(DiagnosticsEngine::Error, "bindcheck: %0"))
            << toString(std::move(Failure));
        return false;
      }
    return true;
  }

  /// Before, so that an error keeps the object file from being written.
  ActionType getActionType() override { return AddBeforeMainAction; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    return std::make_unique<Consumer>(CI, Opts);
  }

  PluginOptions Opts;
};

[[maybe_unused]] const bool IsMatchingClang = requireMatchingClang();
const FrontendPluginRegistry::Add<Action>
    Registration("bindcheck", "Check Angelscript binds and delegate wrappers");

} // namespace
} // namespace bindcheck
