#include "tool/analysis/SourceTexts.h"
#include "base/Wording.h"
#include "clang/Basic/FileManager.h"
#include "llvm/Support/ConvertUTF.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

FileID SourceTexts::load(const SourceFile &File) {
  auto [Entry, IsNew] = ByPath.try_emplace(File.Path);
  if (!IsNew)
    return Entry->second;
  auto Buffer = Files.readBytes(File.Path);
  if (!Buffer)
    return {};

  std::string Name = printable(nameOf(File));
  if (ByName.count(Name) != 0)
    Name = printable(File.Path);

  SourceManager &SM = manager();
  const FileEntryRef Virtual = SM.getFileManager().getVirtualFileRef(
      Name, static_cast<off_t>((*Buffer)->getBufferSize()), 0);
  SM.overrideFileContents(Virtual, std::move(*Buffer));
  return ByName[Name] = Entry->second =
             SM.createFileID(Virtual, SourceLocation(), SrcMgr::C_User);
}

void SourceTexts::forget() {
  Environment.emplace("<none>", "");
  ByPath.clear();
  ByName.clear();
  Columns.clear();
}

StringRef SourceTexts::text(const SourceFile &File) {
  const FileID Id = load(File);
  return Id.isValid() ? manager().getBufferData(Id) : StringRef();
}

SourceLocation SourceTexts::locate(Position At) {
  if (!At || load(*At.File).isInvalid() || At.Offset > text(*At.File).size())
    return {};
  return manager().getComposedLoc(load(*At.File), At.Offset);
}

SourceTexts::LineAndColumn SourceTexts::lineAndColumn(Position At) {
  const SourceLocation Loc = locate(At);
  if (Loc.isInvalid())
    return {};
  LineAndColumn Result;
  Result.Line = manager().getSpellingLineNumber(Loc);
  SourceLocation Start =
      manager().translateLineCol(load(*At.File), Result.Line, /*Col=*/1);
  if (auto After = Columns.upper_bound(Loc);
      After != Columns.begin() && !(std::prev(After)->first < Start))
    std::tie(Start, Result.Column) = *std::prev(After);
  const unsigned StartOffset = manager().getFileOffset(Start);
  StringRef Before = text(*At.File).slice(StartOffset, At.Offset);
  if (StartOffset == 0)
    Before.consume_front(ByteOrderMark);
  for (; !Before.empty(); ++Result.Column)
    Before = Before.drop_front(
        isLegalUTF8Sequence(Before.bytes_begin(), Before.bytes_end())
            ? getNumBytesForUTF8(Before.front())
            : 1);
  Columns[Loc] = Result.Column;
  return Result;
}

size_t SourceTexts::lineLength(Position At) {
  const SourceLocation Loc = locate(At);
  if (Loc.isInvalid())
    return 0;
  auto StartOf = [&](unsigned Line) {
    return manager().getFileOffset(
        manager().translateLineCol(load(*At.File), Line, /*Col=*/1));
  };
  const unsigned Line = manager().getSpellingLineNumber(Loc);
  return StartOf(Line + 1) - StartOf(Line);
}

SourceLocation SourceTexts::locate(StringRef Name, unsigned Offset) {
  return manager().getComposedLoc(ByName.lookup(Name), Offset);
}

} // namespace bindcheck::tool
