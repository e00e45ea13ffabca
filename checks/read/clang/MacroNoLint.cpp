#include "read/clang/MacroNoLint.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace bindcheck {

static void addChecks(StringRef Line, StringRef Comment, std::string &Globs) {
  for (size_t At = Line.find(Comment); At != StringRef::npos;
       At = Line.find(Comment)) {
    Line = Line.substr(At + Comment.size());
    if (Line.starts_with("(") && Line.contains(')'))
      Globs += Line.slice(1, Line.find(')')).str() + ",";
    else if (Line.empty() || !isLetter(Line.front()))
      Globs += "*,";
  }
}

std::string findNoLintInMacros(const SourceManager &SM, SourceLocation Loc) {
  std::string Globs;
  while (Loc.isMacroID()) {
    Loc = SM.getImmediateExpansionRange(Loc).getBegin();
    auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
    const StringRef Text = SM.getBufferDataOrNone(File).value_or("");
    const size_t LineBegin = Text.take_front(Offset).rfind('\n') + 1;
    addChecks(Text.slice(LineBegin, Text.find('\n', Offset)), "NOLINT", Globs);
    if (LineBegin > 0)
      addChecks(
          Text.slice(Text.take_front(LineBegin - 1).rfind('\n') + 1, LineBegin),
          "NOLINTNEXTLINE", Globs);
  }
  return Globs;
}

} // namespace bindcheck
