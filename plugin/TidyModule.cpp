// The clang-tidy module.

#include "RunChecks.h"
#include "VersionGuard.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "read/Compat.h"
#include "read/Reader.h"
#include "clang/Lex/Preprocessor.h"
#include BINDCHECK_TIDY_REGISTRY_HEADER

using namespace clang;
using namespace clang::tidy;

namespace bindcheck {
namespace {

/// One reading of one translation unit, shared by all of its checks.
class Reading {
public:
  explicit Reading(ClangTidyContext &Context) {
    for (const CheckInfo &Each : AllChecks)
      Opts.Checks.set(Each.Id, Context.isCheckEnabled(Each.Name));
    // Sorted, so that a check's own key outranks the bare one.
    std::map<std::pair<bool, StringRef>, StringRef> Entries;
    for (const auto &Each : Context.getOptions().CheckOptions)
      Entries[{Each.getKey().contains('.'), Each.getKey()}] =
          Each.getValue().Value;
    for (const auto &[Key, Value] : Entries)
      if (llvm::Error Failure = Opts.setTidyOption(Key.second, Value))
        Problems.push_back(toString(std::move(Failure)));
  }

  void start(Preprocessor &PP) {
    if (Read)
      return;
    // At its error limit the compiler stops instantiating templates, which
    // would hide the wrappers that come later.
    PP.getDiagnostics().setErrorLimit(0);
    Read.emplace(PP, Opts);
  }

  ArrayRef<Finding> findings() {
    if (!Findings)
      Findings = runChecks(Read->read(), Opts);
    return *Findings;
  }

  Options Opts;
  std::optional<Reader> Read;
  /// Errors in the options, until one check has reported them.
  std::vector<std::string> Problems;

private:
  std::optional<std::vector<Finding>> Findings;
};

class Check : public ClangTidyCheck {
public:
  Check(StringRef Name, ClangTidyContext *Context, CheckId Id,
        std::shared_ptr<Reading> Shared)
      : ClangTidyCheck(Name, Context), Id(Id), Shared(std::move(Shared)) {}

  bool isLanguageVersionSupported(const LangOptions &Lang) const override {
    return Lang.CPlusPlus;
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                           Preprocessor *) override {
    Shared->start(*PP);
  }

  /// A check hears of the end of the file only if it has a matcher.
  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &) override {
    ArrayRef<Finding> Findings = Shared->findings();
    // Only an error sets clang-tidy's exit code.
    for (const std::string &Problem : std::exchange(Shared->Problems, {}))
      diag("bindcheck: %0", DiagnosticIDs::Error) << Problem;
    for (const Finding &Each : Findings)
      if (Each.Check == Id)
        report(Each);
  }

  void storeOptions(ClangTidyOptions::OptionMap &Map) override {
    for (const auto &[Key, Value] : Shared->Opts.settings())
      // clang-tidy has its own list of the checks.
      if (Key != "checks")
        Map[("bindcheck." + Key).str()] = StringRef(Value);
  }

private:
  void report(const Finding &Found) {
    const Reader &Read = *Shared->Read;
    {
      DiagnosticBuilder Warning = diag(Read.locate(Found.At), "%0");
      Warning << Found.Message;
      for (const Edit &Change : Found.Fix)
        Warning << Read.fixIt(Change);
    }
    for (const Note &Detail : Found.Notes)
      diag(Read.locate(Detail.At), "%0", DiagnosticIDs::Note) << Detail.Message;
  }

  CheckId Id;
  std::shared_ptr<Reading> Shared;
};

class Module : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    // The checks of a file are made together and destroyed together, and their
    // reading with them.
    auto Current = std::make_shared<std::weak_ptr<Reading>>();
    for (const CheckInfo &Each : AllChecks)
      Factories.registerCheckFactory(
          Each.Name,
          [Current, Id = Each.Id](StringRef Name, ClangTidyContext *Context) {
            std::shared_ptr<Reading> Shared = Current->lock();
            if (!Shared || Shared->Read)
              *Current = Shared = std::make_shared<Reading>(*Context);
            return std::make_unique<Check>(Name, Context, Id, Shared);
          });
  }
};

[[maybe_unused]] const bool IsMatchingClang = requireMatchingClang();
const ClangTidyModuleRegistry::Add<Module>
    Registration("bindcheck-module", "Checks of Angelscript binds.");

} // namespace
} // namespace bindcheck
