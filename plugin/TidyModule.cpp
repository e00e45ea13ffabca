// The clang-tidy module.

#include "VersionGuard.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "read/Reader.h"
#include "read/clang/Compat.h"
#include "run/RunChecks.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"
#include BINDCHECK_TIDY_REGISTRY_HEADER

using namespace clang;
using namespace clang::tidy;

namespace bindcheck {
namespace {

/// The Sema of the file that this thread is parsing, or null.
thread_local Sema *CurrentSema = nullptr;

/// clang-tidy gives its checks no Sema. Like any Clang tool, though, it runs
/// the compiler plugins that are registered, and those are given one.
class SemaProvider : public PluginASTAction {
  /// Consumers nest when a file imports a module that has to be built first.
  struct Consumer : SemaConsumer {
    ~Consumer() override { CurrentSema = Outer; }
    void InitializeSema(Sema &S) override { CurrentSema = &S; }
    Sema *Outer = CurrentSema;
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Consumer>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

/// The options and findings of one translation unit, which all of its checks
/// share.
class FileState {
public:
  explicit FileState(ClangTidyContext &Context) {
    for (const CheckInfo &Info : AllChecks)
      Opts.Checks.set(Info.Id, Context.isCheckEnabled(Info.Name));
    // Sorted, so that a check's own key outranks the bare one.
    std::map<std::pair<bool, StringRef>, StringRef> Entries;
    for (const auto &Entry : Context.getOptions().CheckOptions)
      Entries[{Entry.getKey().contains('.'), Entry.getKey()}] =
          Entry.getValue().Value;
    for (const auto &[Key, Value] : Entries)
      if (llvm::Error Failure = Opts.setTidyOption(Key.second, Value))
        Problems.push_back(toString(std::move(Failure)));
  }

  void start(Preprocessor &PP) {
    if (FileReader)
      return;
    // At its error limit the compiler stops instantiating templates, which
    // would hide the wrappers that come later.
    PP.getDiagnostics().setErrorLimit(0);
    FileReader.emplace(
        PP, Opts,
        ReaderSettings{/*ReadsExposure=*/false, /*FollowsMsvc=*/false});
  }

  /// clang-tidy applies NOLINT comments itself, to what it is then given.
  ArrayRef<Finding> findings(ASTContext &AST) {
    if (Findings)
      return *Findings;
    FileReader->stopListening();
    if (CurrentSema && &CurrentSema->getASTContext() == &AST)
      return Findings.emplace(
          runChecks(FileReader->read(*CurrentSema, AST), Opts).Findings);
    Problems.push_back(Reader::NoSemaMessage.str());
    return Findings.emplace();
  }

  Options Opts;
  std::optional<Reader> FileReader;
  /// Errors that no check has reported yet.
  std::vector<std::string> Problems;

private:
  std::optional<std::vector<Finding>> Findings;
};

class Check : public ClangTidyCheck {
public:
  Check(StringRef Name, ClangTidyContext *Context, CheckId Id,
        std::shared_ptr<FileState> State)
      : ClangTidyCheck(Name, Context), Id(Id), State(std::move(State)) {}

  bool isLanguageVersionSupported(const LangOptions &Lang) const override {
    return Lang.CPlusPlus;
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                           Preprocessor *) override {
    State->start(*PP);
  }

  /// A check hears of the end of the file only if it has a matcher.
  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    ArrayRef<Finding> Findings = State->findings(*Match.Context);
    // Only an error sets clang-tidy's exit code.
    for (const std::string &Problem : std::exchange(State->Problems, {}))
      diag("bindcheck: %0", DiagnosticIDs::Error) << Problem;
    for (const Finding &Result : Findings)
      if (Result.Check == Id)
        report(Result);
  }

  void storeOptions(ClangTidyOptions::OptionMap &Map) override {
    for (const auto &[Key, Value] : State->Opts.settings())
      // clang-tidy has its own list of the checks.
      if (Key != "checks")
        Map[("bindcheck." + Key).str()] = StringRef(Value);
  }

private:
  void report(const Finding &Result) {
    const Reader &FileReader = *State->FileReader;
    {
      DiagnosticBuilder Warning = diag(FileReader.locate(Result.At), "%0");
      Warning << Result.Message;
      if (!Result.needsOtherFilesForFix())
        for (const Edit &Change : Result.Fix)
          Warning << FileReader.fixIt(Change);
    }
    for (const Note &Detail : Result.Notes)
      diag(FileReader.locate(Detail.At), "%0", DiagnosticIDs::Note)
          << Detail.Message;
  }

  CheckId Id;
  std::shared_ptr<FileState> State;
};

class Module : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    // clang-tidy makes a new set of checks for each file. The first one makes
    // the file's state, and the others find it here.
    auto Current = std::make_shared<std::weak_ptr<FileState>>();
    for (const CheckInfo &Info : AllChecks)
      Factories.registerCheckFactory(
          Info.Name,
          [Current, Id = Info.Id](StringRef Name, ClangTidyContext *Context) {
            std::shared_ptr<FileState> State = Current->lock();
            if (!State || State->FileReader)
              *Current = State = std::make_shared<FileState>(*Context);
            return std::make_unique<Check>(Name, Context, Id, State);
          });
  }
};

[[maybe_unused]] const bool IsMatchingClang = requireMatchingClang();
const ClangTidyModuleRegistry::Add<Module>
    Registration("bindcheck-module", "Checks of Angelscript binds.");
const FrontendPluginRegistry::Add<SemaProvider>
    SemaRegistration("bindcheck-tidy-sema", "Hands Sema to bindcheck's checks");

} // namespace
} // namespace bindcheck
