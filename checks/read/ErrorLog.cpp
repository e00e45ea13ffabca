#include "read/ErrorLog.h"
#include "read/ClangSource.h"
#include "llvm/ADT/SmallString.h"

using namespace clang;

namespace bindcheck {

void ErrorLog::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                const Diagnostic &Info) {
  SourceLocation Loc = isOwn(Info) ? Info.getLocation() : SourceLocation();
  if (Level >= DiagnosticsEngine::Error) {
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Errors.push_back({std::string(Message), {}});
    bool IsPromotedWarning = !Diags.getDiagnosticIDs()
                                  ->getWarningOptionForDiag(Info.getID())
                                  .empty();
    if (Loc.isValid() && !IsPromotedWarning)
      Sites.insert(Last = SM.getFileLoc(Loc));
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
  auto Next = Sites.lower_bound(toClang(Begin));
  return Next != Sites.end() && !(toClang(End) < *Next);
}

bool ErrorLog::isSuspect(SourceRange Range) const {
  if (Errors.empty() || Range.isInvalid())
    return false;
  CharSourceRange InFile = SM.getExpansionRange(Range);
  // The locations of one file are contiguous.
  return isAfterFatal(InFile.getEnd()) ||
         (SM.isWrittenInSameFile(InFile.getBegin(), InFile.getEnd()) &&
          touches(toLocation(InFile.getBegin().getLocWithOffset(1)),
                  toLocation(InFile.getEnd())));
}

bool ErrorLog::mayHaveSwallowed(StringRef Word, StringRef Macro,
                                SourceLocation Loc) const {
  if (isAfterFatal(Loc))
    return true;
  Loc = SM.getExpansionLoc(Loc);
  return llvm::any_of(Sites, [&](SourceLocation Site) {
    auto [File, Offset] = SM.getDecomposedLoc(Site);
    auto Text = SM.getBufferDataOrNone(File);
    if (!Text || !isBefore(SM, Site, Loc))
      return false;
    if (File == SM.getFileID(Loc))
      Text = Text->take_front(SM.getFileOffset(Loc));
    StringRef Statement = Text->slice(Text->take_front(Offset).rfind(';') + 1,
                                      Text->find(';', Offset));
    size_t At = findLastWord(Statement, Word);
    if (At == StringRef::npos)
      return false;
    StringRef Before = Statement.take_front(At).rtrim("( \t\r\n");
    return Before.substr(Before.find_last_of(") \t\r\n") + 1).contains(Macro);
  });
}

} // namespace bindcheck
