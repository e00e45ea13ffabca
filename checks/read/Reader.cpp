#include "read/Reader.h"
#include "read/BindReader.h"
#include "read/CallbackReader.h"
#include "read/TypeParser.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {

struct Reader::State {
  State(Preprocessor &PP, Options Opts) : PP(PP), Opts(std::move(Opts)) {}

  Preprocessor &PP;
  Options Opts;
  Facts Known;
  ClangSource Source{PP.getSourceManager(), PP.getLangOpts()};
  ErrorLog Errors{PP.getDiagnostics(), PP.getSourceManager(), Known.Errors};
  MacroTokenReader Macros{PP};
  std::vector<RecordedMacro> Recorded;
  bool NeedsSkippedBodies = false;
};

Reader::Reader(Preprocessor &PP, Options Opts)
    : Self(std::make_unique<State>(PP, std::move(Opts))) {
  Self->Known.Source = &Self->Source;
  recordMacros(PP, Self->Opts.MacroName, Self->Macros, Self->Recorded);
}

Reader::~Reader() = default;

bool Reader::mayHaveFacts() const {
  // This is asked while an error is reported, when nothing may be loaded.
  const IdentifierTable &Names = Self->PP.getIdentifierTable();
  auto IsKnown = [&](StringRef Name) {
    return Names.find(Name) != Names.end();
  };
  if (Names.getExternalIdentifierLookup() || IsKnown(BindsClassName) ||
      Self->Opts.Checks.contains(CheckId::DanglingCallback))
    return true;
  return llvm::any_of(MacroShape::all(), [&](MacroShape Shape) {
    return IsKnown(Shape.name(Self->Opts.MacroName));
  });
}

void Reader::stopListening() { Self->Errors.remove(); }

const Facts &Reader::read() {
  stopListening();
  ASTContext *AST = astOf(Self->PP);
  if (!AST || !AST->getLangOpts().CPlusPlus)
    return Self->Known;

  // Forming a type or reading a file again may fail. That is no news to the
  // user.
  DiagnosticsEngine &Diags = Self->PP.getDiagnostics();
  bool WasSuppressed = Diags.getSuppressAllDiagnostics();
  Diags.setSuppressAllDiagnostics(true);
  Unit U{*AST,         Self->PP,     Self->Opts, Self->Errors,
         Self->Source, Self->Macros, Self->Known};
  const BindsByLocation Macros =
      readWrappers(U, std::exchange(Self->Recorded, {}));
  Self->Macros.releaseTokens();
  Self->NeedsSkippedBodies = readBinds(U, Macros);
  if (Self->Opts.Checks.contains(CheckId::DanglingCallback))
    readCallbacks(U);
  Diags.setSuppressAllDiagnostics(WasSuppressed);
  return Self->Known;
}

bool Reader::needsSkippedBodies() const { return Self->NeedsSkippedBodies; }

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
