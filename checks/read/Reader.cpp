#include "read/Reader.h"
#include "base/Assert.h"
#include "engine/Binder.h"
#include "engine/Delegates.h"
#include "read/binds/BindReader.h"
#include "read/binds/CallbackReader.h"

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

const Facts &Reader::read(Sema &S, ASTContext &AST,
                          const PreambleContents &Preamble) {
  BINDCHECK_ASSERT(&AST.getSourceManager() == &Self->PP.getSourceManager(),
                   "the AST belongs to another translation unit");
  stopListening();
  Self->Errors.addEarlierErrors(Preamble.FilesWithErrors);
  if (!AST.getLangOpts().CPlusPlus)
    return Self->Model;

  // Forming a type or reading a file again may fail. Those errors are
  // bindcheck's, so the user must not see them.
  DiagnosticsEngine &Diags = Self->PP.getDiagnostics();
  bool WasSuppressed = Diags.getSuppressAllDiagnostics();
  Diags.setSuppressAllDiagnostics(true);
  ReadContext Ctx{S,
                  AST,
                  Self->PP,
                  Self->Opts,
                  Self->Errors,
                  Self->Source,
                  Self->Macros,
                  Self->Model,
                  Preamble,
                  Self->Settings.ReadsExposure};
  const BindsByLocation Macros =
      readWrappers(Ctx, std::exchange(Self->Invocations, {}));
  Self->Macros.releaseTokens();
  readBinds(Ctx, Macros);
  if (Self->Opts.Checks.contains(CheckId::DanglingCallback))
    readCallbacks(Ctx);
  Diags.setSuppressAllDiagnostics(WasSuppressed);
  return Self->Model;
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
