#include "read/Reader.h"
#include "base/Assert.h"
#include "engine/Binder.h"
#include "engine/Delegates.h"
#include "read/binds/BindReader.h"
#include "read/binds/CallbackReader.h"
#include "read/binds/PackagingReader.h"

#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {

struct Reader::State {
  State(Preprocessor &PP, Options Opts) : PP(PP), Opts(std::move(Opts)) {}

  Preprocessor &PP;
  Options Opts;
  ReaderSettings Settings;
  Facts Model;
  ClangSource Source{PP.getSourceManager(), PP.getLangOpts()};
  ErrorLog Errors{PP.getDiagnostics(), PP.getSourceManager(), Model.Errors};
  MacroTokenReader Macros{PP};
  std::vector<RecordedMacro> Invocations;
  // These are made by read().
  PreambleContents Preamble;
  std::unique_ptr<ReadContext> Ctx;
  std::optional<PackagingReader> Packaged;
};

namespace {

/// Gives AS_FORCE_LINK the empty definition that it has for MSVC.
class ForceLinkEraser : public PPCallbacks {
public:
  explicit ForceLinkEraser(Preprocessor &PP) : PP(PP) {}

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    if (Name.getIdentifierInfo()->getName() == engine::ForceLinkMacro)
      PP.appendDefMacroDirective(Name.getIdentifierInfo(),
                                 PP.AllocateMacroInfo(Name.getLocation()));
  }

private:
  Preprocessor &PP;
};

/// Forming a type or reading a file again may fail. Those errors are
/// bindcheck's, so the user must not see them.
void withoutDiagnostics(DiagnosticsEngine &Diags,
                        llvm::function_ref<void()> Work) {
  const bool WasSuppressed = Diags.getSuppressAllDiagnostics();
  Diags.setSuppressAllDiagnostics(true);
  Work();
  Diags.setSuppressAllDiagnostics(WasSuppressed);
}

} // namespace

Reader::Reader(Preprocessor &PP, Options Opts, ReaderSettings Settings)
    : Self(std::make_unique<State>(PP, std::move(Opts))) {
  Self->Settings = Settings;
  Self->Model.Source = &Self->Source;
  if (Settings.FollowsMsvc && PP.getLangOpts().MSVCCompat)
    PP.addPPCallbacks(std::make_unique<ForceLinkEraser>(PP));
  recordMacros(PP, Self->Opts.MacroName, Self->Macros, Self->Invocations);
}

Reader::~Reader() = default;

bool Reader::mayHaveFacts() const {
  // This is asked while an error is reported, when nothing may be loaded.
  const IdentifierTable &Names = Self->PP.getIdentifierTable();
  auto IsKnown = [&](StringRef Name) {
    return Names.find(Name) != Names.end();
  };
  if (Names.getExternalIdentifierLookup() || IsKnown(engine::BindsClassName) ||
      Self->Opts.Checks.contains(CheckId::DanglingCallback))
    return true;
  return llvm::any_of(engine::MacroShape::all(), [&](engine::MacroShape Shape) {
    return IsKnown(Shape.name(Self->Opts.MacroName));
  });
}

void Reader::stopListening() { Self->Errors.remove(); }

Facts &Reader::read(Sema &S, ASTContext &AST,
                    const PreambleContents &Preamble) {
  BINDCHECK_ASSERT(&AST.getSourceManager() == &Self->PP.getSourceManager(),
                   "the AST belongs to another translation unit");
  stopListening();
  Self->Errors.addEarlierErrors(Preamble.FilesWithErrors);
  if (!AST.getLangOpts().CPlusPlus)
    return Self->Model;

  Self->Preamble = Preamble;
  Self->Ctx.reset(new ReadContext{
      S, AST, Self->PP, Self->Opts, Self->Errors, Self->Source, Self->Macros,
      Self->Model, Self->Preamble, Self->Settings.ReadsExposure});
  ReadContext &Ctx = *Self->Ctx;
  const CheckSet &Checks = Self->Opts.Checks;
  withoutDiagnostics(Self->PP.getDiagnostics(), [&] {
    const BindsByLocation Macros =
        readWrappers(Ctx, std::exchange(Self->Invocations, {}));
    Self->Macros.releaseTokens();
    if (Checks.contains(CheckId::JitCall) ||
        Checks.contains(CheckId::EditorOnly))
      Self->Packaged.emplace(Ctx);
    readBinds(Ctx, Macros, Self->Packaged ? &*Self->Packaged : nullptr);
    if (Checks.contains(CheckId::DanglingCallback))
      readCallbacks(Ctx);
  });
  if (!Self->Settings.IsCompletedLater)
    complete();
  return Self->Model;
}

bool Reader::isComplete() const {
  return !Self->Packaged || !Self->Packaged->hasCallsToResolve();
}

void Reader::complete() {
  if (Self->Packaged)
    withoutDiagnostics(Self->PP.getDiagnostics(),
                       [&] { Self->Packaged->resolveCalls(); });
  Self->Packaged.reset();
  Self->Ctx.reset();
}

SourceLocation Reader::locate(Position At) const {
  return Self->Source.locate(At);
}

FixItHint Reader::fixIt(const Edit &Change) const {
  return FixItHint::CreateReplacement(
      CharSourceRange::getCharRange(locate(Change.At),
                                    locate(Change.At + Change.Length)),
      Change.Replacement);
}

} // namespace bindcheck
