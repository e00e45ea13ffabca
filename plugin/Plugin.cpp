// The compiler plugin.

#include "HeldErrors.h"
#include "VersionGuard.h"
#include "base/Wording.h"
#include "nolint/NoLintFilter.h"
#include "read/Reader.h"
#include "run/Coverage.h"
#include "run/RunChecks.h"
#include "support/Baseline.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace bindcheck {
namespace {

struct PluginOptions : Options {
  bool IsNoWerror = false;
  bool WantsSummary = false;
  std::shared_ptr<const Baseline> Accepted;

  llvm::Error take(StringRef Argument) {
    auto [Key, Value] = Argument.split('=');
    if (Key == "baseline")
      return loadBaseline(Value);
    bool *Flag = Key == "no-werror" ? &IsNoWerror
                 : Key == "summary" ? &WantsSummary
                                    : nullptr;
    if (!Flag)
      return set(Key, Value, {"no-werror", "summary", "baseline"});
    *Flag = Value.empty() || Value == "1" || Value == "true";
    if (*Flag || Value == "0" || Value == "false")
      return llvm::Error::success();
    return makeError(Key + ": " + quote(Value) +
                     " is neither 'true' nor 'false'");
  }

  llvm::Error loadBaseline(StringRef Path) {
    llvm::Expected<Baseline> Loaded = Baseline::load(*Files, Path);
    if (!Loaded)
      return Loaded.takeError();
    Accepted = std::make_shared<Baseline>(std::move(*Loaded));
    return llvm::Error::success();
  }

  IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files =
      llvm::vfs::getRealFileSystem();
};

constexpr llvm::StringLiteral PluginName = "bindcheck";

/// Another plugin may need the AST after the code has been generated.
bool isOnlyPlugin() {
  return all_of(FrontendPluginRegistry::entries(), [](const auto &Entry) {
    return StringRef(Entry.getName()).starts_with(PluginName);
  });
}

/// The code generator is shown each class that \p Work instantiates, and would
/// crash on a broken one. It looks at none once there has been an error.
void withoutCodeGenerator(DiagnosticsEngine &Diags,
                          llvm::function_ref<void()> Work) {
  if (Diags.hasErrorOccurred())
    return Work();
  DiagnosticConsumer *Client = Diags.getClient();
  std::unique_ptr<DiagnosticConsumer> Owner = Diags.takeClient();
  const bool AreErrorsFatal = Diags.getErrorsAsFatal();
  IgnoringDiagConsumer Nobody;
  Diags.setClient(&Nobody, /*ShouldOwnClient=*/false);
  Diags.setErrorsAsFatal(false);
  Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error, "unseen"));
  Diags.setErrorsAsFatal(AreErrorsFatal);
  Diags.setClient(Client, /*ShouldOwnClient=*/Owner.release() != nullptr);
  Work();
  Diags.Reset(/*soft=*/true);
}

class Consumer : public SemaConsumer {
public:
  Consumer(CompilerInstance &CI, const PluginOptions &Opts)
      : Diags(CI.getDiagnostics()), SM(CI.getSourceManager()), Opts(Opts),
        IsPreprocessed(any_of(CI.getFrontendOpts().Inputs,
                              std::mem_fn(&FrontendInputFile::isPreprocessed))),
        Errors(
            Diags, [this] { return FileReader->mayHaveFacts(); },
            [this] { FileReader->stopListening(); }),
        FileReader(std::in_place, CI.getPreprocessor(), Opts,
                   ReaderSettings{/*ReadsExposure=*/Opts.WantsSummary,
                                  /*FollowsMsvc=*/false,
                                  /*IsCompletedLater=*/true}),
        IsPrecompiling(CI.getFrontendOpts().ProgramAction ==
                       frontend::GeneratePCH),
        CodeGen(CI.getCodeGenOpts()),
        MayFreeAST(CodeGen.ClearASTBeforeBackend && isOnlyPlugin()) {}

  void InitializeSema(Sema &S) override { Semantics = &S; }
  void ForgetSema() override { Semantics = nullptr; }

  void HandleTranslationUnit(ASTContext &AST) override {
    if (IsPrecompiling)
      return;
    read(AST);
    if (!FileReader->isComplete())
      return;
    finish(AST);
    // Clang keeps the AST for LateAction, which now has no use for it.
    CodeGen.ClearASTBeforeBackend |= MayFreeAST;
  }

  /// Whether LateAction has to call finish.
  bool mayFinishLate() const {
    return IsPrecompiling || Opts.Checks.contains(CheckId::JitCall);
  }

  void finish(ASTContext &AST) {
    if (!FileReader)
      return;
    if (IsPrecompiling)
      read(AST);
    llvm::TimeTraceScope Trace("bindcheck");
    if (FileReader->isComplete())
      FileReader->complete();
    else
      withoutCodeGenerator(Diags, [this] { FileReader->complete(); });
    if (Read)
      check(*Read);
    else
      add(DiagnosticsEngine::Error, {}, "bindcheck: " + Reader::NoSemaMessage);
    if (HasFailed)
      Errors.failQuietly();
    Errors.release(Output);
    // Code generation, which comes next, is when memory peaks.
    FileReader.reset();
  }

private:
  void read(ASTContext &AST) {
    llvm::TimeTraceScope Trace("bindcheck");
    FileReader->stopListening();
    if (Semantics)
      Read = &FileReader->read(*Semantics, AST);
  }

  void add(DiagnosticsEngine::Level Level, SourceLocation Loc,
           const Twine &Message, ArrayRef<FixItHint> Fix = {}) {
    HasFailed |= Level == DiagnosticsEngine::Error;
    Output.emplace_back(Level, Diags.getCustomDiagID(Level, "%0"),
                        Message.str(), FullSourceLoc(Loc, SM),
                        ArrayRef<CharSourceRange>(), Fix);
  }

  void check(Facts &Model) {
    if (!Diags.getIgnoreAllWarnings() && !Model.empty())
      addFindings(Model);
    // A warning would fail a build with -Werror that distributes its files.
    if (!Diags.getIgnoreAllWarnings() && IsPreprocessed &&
        FileReader->mayHaveFacts())
      add(DiagnosticsEngine::Remark, {},
          "bindcheck: " + Reader::PreprocessedMessage);
    if (Opts.WantsSummary)
      addSummary(measureCoverage(Model, Opts));
  }

  void addFindings(Facts &Model) {
    // Clang applies neither -Werror nor -w to a plugin's warnings.
    DiagnosticsEngine::Level Level =
        Diags.getWarningsAsErrors() && !Opts.IsNoWerror
            ? DiagnosticsEngine::Error
            : DiagnosticsEngine::Warning;
    NoLintFilter NoLint(SM);
    CheckResults Results =
        runChecks(Model, Opts, Extent::Part, [&](const Finding &Candidate) {
          return NoLint.suppresses(Candidate.Check,
                                   FileReader->locate(Candidate.At));
        });
    if (Opts.Accepted)
      Opts.Accepted->hide(Results.Findings, Results.Hidden);
    MinorCount = Results.countHidden(HiddenBecause::BelowMinSeverity);
    for (const Finding &Result : Results.Findings) {
      SourceLocation Loc = FileReader->locate(Result.At);
      std::vector<FixItHint> Fix;
      if (!Result.needsOtherFilesForFix())
        for (const Edit &Change : Result.Fix)
          Fix.push_back(FileReader->fixIt(Change));
      add(Level, Loc,
          Result.Message + " [" + checkInfo(Result.Check).Name + "]", Fix);
      for (const Note &Detail : Result.Notes)
        add(DiagnosticsEngine::Note, FileReader->locate(Detail.At),
            Detail.Message);
    }
    for (const NoLintFilter::Unmatched &Comment : NoLint.unmatched()) {
      SourceLocation Loc;
      if (auto File = SM.getFileManager().getOptionalFileRef(Comment.File))
        Loc = SM.getComposedLoc(SM.translateFile(*File), Comment.Offset);
      add(Level, Loc, Comment.Message + " [clang-tidy-nolint]");
    }
  }

  void addSummary(const Coverage &Counts) {
    add(DiagnosticsEngine::Remark, {}, "bindcheck " + Counts.describe());
    if (MinorCount)
      add(DiagnosticsEngine::Note, {},
          "not reported: " + countOf(MinorCount, "finding") +
              " below the severity " + quote(nameOf(Opts.MinSeverity)));
    for (const auto &[Reason, Places] : Counts.Skipped)
      add(DiagnosticsEngine::Note, FileReader->locate(Places.front()),
          "not checked in full: " + Twine(Places.size()) + " " + Reason);
    for (Position At : Counts.FilesWithNothingRead)
      add(DiagnosticsEngine::Note, FileReader->locate(At),
          "'" + printable(At.File->Spelling) + "' " + Coverage::NothingRead);
  }

  DiagnosticsEngine &Diags;
  SourceManager &SM;
  PluginOptions Opts;
  bool IsPreprocessed;
  Sema *Semantics = nullptr;
  HeldErrors Errors;
  std::optional<Reader> FileReader;
  bool IsPrecompiling;
  CodeGenOptions &CodeGen;
  bool MayFreeAST;
  Facts *Read = nullptr;
  std::vector<StoredDiagnostic> Output;
  /// The findings that min-severity hides.
  size_t MinorCount = 0;
  bool HasFailed = false;
};

/// What Action has just made on this thread, for LateAction to take.
thread_local Consumer *NewConsumer = nullptr;

class Action : public PluginASTAction {
  bool ParseArgs(const CompilerInstance &CI,
                 const std::vector<std::string> &Arguments) override {
    DiagnosticsEngine &Diags = CI.getDiagnostics();
    for (const std::string &Argument : Arguments)
      if (llvm::Error Failure = Opts.take(Argument)) {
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
    auto Checker = std::make_unique<Consumer>(CI, Opts);
    NewConsumer = Checker.get();
    return Checker;
  }

  PluginOptions Opts;
};

/// Checking forms types and builds lookup tables, which would end up in a
/// precompiled header. Resolving the static JIT's calls instantiates classes,
/// which would end up in debug information. So those come after the output has
/// been written. If there is an error then, the compiler discards the file.
class LateAction : public PluginASTAction {
  struct Finisher : ASTConsumer {
    explicit Finisher(Consumer &Checker) : Checker(Checker) {}
    void HandleTranslationUnit(ASTContext &AST) override {
      Checker.finish(AST);
    }
    Consumer &Checker;
  };

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    Checker = std::exchange(NewConsumer, nullptr);
    return Checker && Checker->mayFinishLate();
  }

  ActionType getActionType() override { return AddAfterMainAction; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Finisher>(*Checker);
  }

  Consumer *Checker = nullptr;
};

[[maybe_unused]] const bool IsMatchingClang = requireMatchingClang();
const FrontendPluginRegistry::Add<Action>
    Registration(PluginName, "Check Angelscript binds and delegate wrappers");
// Clang makes the plugins in this order.
const FrontendPluginRegistry::Add<LateAction>
    LateRegistration("bindcheck_late",
                     "Finishes bindcheck after the output is written");

} // namespace
} // namespace bindcheck
