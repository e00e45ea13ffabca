#include "tool/analysis/UnreadWords.h"
#include "engine/BuildTools.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

void addWords(StringRef Text, bool OnlyInDirectives, StringSet<> &Words) {
  auto IsInWord = [](char Letter) {
    return clang::isAsciiIdentifierContinue(Letter);
  };
  bool IsInDirective = false;
  for (StringRef Line : split(Text, '\n')) {
    IsInDirective |= Line.ltrim().starts_with("#");
    if (IsInDirective || !OnlyInDirectives)
      for (StringRef Rest = Line.drop_until(IsInWord); !Rest.empty();
           Rest = Rest.drop_while(IsInWord).drop_until(IsInWord))
        Words.insert(Rest.take_while(IsInWord));
    IsInDirective &= Line.rtrim().ends_with("\\");
  }
}

StringSet<> findUnreadWords(const ParseFailures &Failures,
                            ArrayRef<ParsedUnit> Parsed, Reach &Includes,
                            FolderTree &Tree) {
  std::set<uint64_t> ReadPathHashes;
  for (const ParsedUnit &Parse : Parsed)
    for (const ParseResult *Result : {&Parse.Result, Parse.Preamble.get()})
      if (Result && !Result->isCutShort())
        for (const ParsedText &Text : Result->Texts)
          ReadPathHashes.insert(Text.RealPathHash);

  // By each file's real path, whether it has been read in full.
  StringMap<bool> Files;
  for (const auto &[Source, Paths] : Failures.UnreadFiles) {
    for (StringRef Path : Includes.filesOf(*Source, Paths))
      if (!engine::isBelowEngineSource(Path) &&
          !engine::isGeneratedFile(Path)) {
        const std::string RealPath = Tree.realPath(Path);
        Files.try_emplace(RealPath, ReadPathHashes.count(xxHash64(RealPath)));
      }
    for (StringRef Path : Paths)
      Files[Tree.realPath(Path)] = false;
  }
  StringSet<> Words;
  for (const auto &File : Files)
    // Opening a pipe may never return.
    if (Tree.kindOf(File.first()) == EntryKind::File)
      if (const ErrorOr<std::string> Text = Tree.disk().readText(File.first()))
        addWords(*Text, /*OnlyInDirectives=*/File.second, Words);
  return Words;
}

} // namespace bindcheck::tool
