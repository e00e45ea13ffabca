#include "read/clang/ErrorLog.h"
#include "read/clang/ClangSource.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticLex.h"
#include "llvm/ADT/SmallString.h"

using namespace clang;

namespace bindcheck {

static void addNames(const NamedDecl *Declaration,
                     std::vector<std::string> &Names) {
  if (Declaration)
    Names.insert(Names.end(), {Declaration->getNameAsString(),
                               Declaration->getQualifiedNameAsString()});
}

/// Adds the names that one argument of a diagnostic stands for. The argument's
/// kind says what its raw value points to.
static void addNames(const Diagnostic &Info, unsigned Index,
                     std::vector<std::string> &Names) {
  auto Pointer = [&] {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<void *>(Info.getRawArg(Index));
  };
  switch (Info.getArgKind(Index)) {
  case DiagnosticsEngine::ak_std_string:
    // The name that Clang suggests for a typo comes in quotes.
    Names.push_back(StringRef(Info.getArgStdStr(Index)).trim('\'').str());
    break;
  case DiagnosticsEngine::ak_identifierinfo:
    if (const IdentifierInfo *Name = Info.getArgIdentifier(Index))
      Names.push_back(Name->getName().str());
    break;
  case DiagnosticsEngine::ak_declarationname:
    Names.push_back(DeclarationName::getFromOpaquePtr(Pointer()).getAsString());
    break;
  case DiagnosticsEngine::ak_nameddecl:
    addNames(static_cast<const NamedDecl *>(Pointer()), Names);
    break;
  case DiagnosticsEngine::ak_declcontext:
    addNames(dyn_cast_or_null<NamedDecl>(
                 static_cast<const DeclContext *>(Pointer())),
             Names);
    break;
  case DiagnosticsEngine::ak_qualtype:
    if (QualType Type = QualType::getFromOpaquePtr(Pointer()); !Type.isNull()) {
      addNames(Type->getAsTagDecl(), Names);
      if (const auto *Alias = Type->getAs<TypedefType>())
        addNames(Alias->getDecl(), Names);
    }
    break;
  default:
    break;
  }
}

void ErrorLog::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                const Diagnostic &Info) {
  SourceLocation Loc = isOwn(Info) ? Info.getLocation() : SourceLocation();
  if (Level >= DiagnosticsEngine::Error) {
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Errors.push_back({std::string(Message), {}, {}});
    for (unsigned I = 0; isOwn(Info) && I < Info.getNumArgs(); ++I)
      addNames(Info, I, Errors.back().Names);
    bool IsPromotedWarning = !Diags.getDiagnosticIDs()
                                  ->getWarningOptionForDiag(Info.getID())
                                  .empty();
    if (Loc.isValid() && !IsPromotedWarning)
      Sites.insert(Last = SM.getFileLoc(Loc));
    if (Info.getID() == diag::err_too_few_args_in_macro_invoc)
      ShortMacroCalls.push_back(Loc);
    if (Level == DiagnosticsEngine::Fatal && !Fatal)
      Fatal = Last;
  }
  if (Level != DiagnosticsEngine::Note)
    NotesBelongToError = Level >= DiagnosticsEngine::Error;
  if (NotesBelongToError)
    Errors.back().Sites.push_back(toLocation(Loc));
  DiagnosticTap::HandleDiagnostic(Level, Info);
}

bool ErrorLog::isAfterFatal(SourceLocation Loc) const {
  return Fatal && isBefore(SM, *Fatal, Loc);
}

bool ErrorLog::touches(Location Begin, Location End) const {
  auto FirstSite = Sites.lower_bound(toClang(Begin));
  return FirstSite != Sites.end() && !(toClang(End) < *FirstSite);
}

bool ErrorLog::isSuspect(SourceRange Range) const {
  if (empty() || Range.isInvalid())
    return false;
  CharSourceRange InFile = SM.getExpansionRange(Range);
  if (!PathsWithEarlierErrors.empty() &&
      is_contained(PathsWithEarlierErrors,
                   realPathOf(SM, SM.getFileID(InFile.getEnd()))))
    return true;
  // The locations of one file are contiguous.
  return isAfterFatal(InFile.getEnd()) ||
         (SM.isWrittenInSameFile(InFile.getBegin(), InFile.getEnd()) &&
          touches(toLocation(InFile.getBegin().getLocWithOffset(1)),
                  toLocation(InFile.getEnd())));
}

const ErrorLog::WordIndex &ErrorLog::nearbyWords() const {
  if (NearbyWords)
    return *NearbyWords;
  WordIndex &Words = NearbyWords.emplace();
  auto IsInWord = [](char C) { return isAsciiIdentifierContinue(C); };
  SourceLocation StatementEnd;
  for (SourceLocation Site : Sites) {
    auto [File, Offset] = SM.getDecomposedLoc(Site);
    auto Text = SM.getBufferDataOrNone(File);
    // The sites are sorted, and the locations of one file are contiguous.
    if (!Text || !(StatementEnd < Site))
      continue;
    StringRef Rest = Text->slice(Text->take_front(Offset).rfind(';') + 1,
                                 Text->find(';', Offset));
    auto Locate = [&, Id = File](const char *Byte) {
      return SM.getComposedLoc(Id, Byte - Text->begin());
    };
    StatementEnd = Locate(Rest.end());
    for (StringRef Previous; !Rest.empty();) {
      const StringRef Between = Rest.take_until(IsInWord);
      const StringRef Word = Rest.substr(Between.size()).take_while(IsInWord);
      Words[Word].push_back({Locate(Word.begin()), Site,
                             Between.trim("( \t\r\n").empty() ? Previous : ""});
      Previous = Word;
      Rest = Rest.substr(Between.size() + Word.size());
    }
  }
  return Words;
}

bool ErrorLog::mayHaveSwallowed(StringRef Word, StringRef Macro,
                                SourceLocation Loc) const {
  if (isAfterFatal(Loc))
    return true;
  Loc = SM.getExpansionLoc(Loc);
  auto Entry = nearbyWords().find(Word);
  return Entry != nearbyWords().end() &&
         any_of(Entry->second, [&](const NearbyWord &Use) {
           return Use.Previous.contains(Macro) &&
                  isBefore(SM, Use.ErrorAt, Loc) && isBefore(SM, Use.At, Loc);
         });
}

} // namespace bindcheck
