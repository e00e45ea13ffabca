#include "tool/parse/GeneratedCode.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "read/clang/Reflection.h"
#include "tool/project/Outline.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

std::optional<std::string> keepOnlyIncludes(StringRef Text,
                                            StringRef MacroStem) {
  const Outline Source = readOutline(Text);
  if (Text.contains(engine::BindsClassName) || Text.contains(MacroStem) ||
      Source.HasComputedInclude || Source.IsGarbled ||
      Source.LeadingIncludeCount != Source.Includes.size())
    return std::nullopt;
  // The header may have been deleted or moved.
  std::string Includes;
  for (const Outline::Include &Include : Source.Includes)
    Includes += "#if __has_include(" + Include.spelling() + ")\n#include " +
                Include.spelling() + "\n#endif\n";
  if (Includes.size() > Text.size())
    return std::nullopt;
  Includes.resize(Text.size(), ' ');
  return Includes;
}

namespace {

class LineFollower : public PPCallbacks {
public:
  explicit LineFollower(Preprocessor &PP)
      : PP(PP), SM(PP.getSourceManager()), HeaderTool(SM, PP.getLangOpts()) {}

  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind, FileID) override {
    if (Reason == EnterFile &&
        SM.getFilename(Loc).ends_with(engine::GeneratedHeaderSuffix)) {
      OpenFileCount = 1;
    } else if (Reason == EnterFile && OpenFileCount > 0) {
      ++OpenFileCount;
    } else if (Reason == ExitFile && OpenFileCount > 1) {
      --OpenFileCount;
    } else if (Reason == ExitFile && OpenFileCount == 1) {
      OpenFileCount = 0;
      for (const auto &[Suffix, Macros] : std::exchange(BySuffix, {}))
        rename(Macros, HeaderTool.linesThatExpand(SM.getFileID(Loc), Suffix));
    }
  }

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    const StringRef Text = Name.getIdentifierInfo()->getName();
    SmallVector<StringRef, 4> Parts;
    unsigned Line = 0;
    if (OpenFileCount == 1 && Pattern.match(Text, &Parts) &&
        !Parts[2].getAsInteger(10, Line))
      BySuffix[Parts[3]][Line].push_back(
          {Name.getIdentifierInfo(), Parts[1],
           Text.drop_front(Parts[1].size() + Parts[2].size())});
  }

private:
  struct LineMacro {
    IdentifierInfo *Name;
    /// What stands in its name before and after the line.
    StringRef Before, After;
  };
  using MacrosByLine = std::map<unsigned, SmallVector<LineMacro, 2>>;

  /// An edit that only moves lines leaves their number and order as they were.
  /// After any other, only the tool can tell what to generate.
  void rename(const MacrosByLine &Macros, ArrayRef<unsigned> Lines) {
    if (Macros.size() != Lines.size() || equal(make_first_range(Macros), Lines))
      return;
    std::vector<std::pair<IdentifierInfo *, MacroInfo *>> Renamed;
    for (auto [OfLine, Line] : zip(make_second_range(Macros), Lines))
      for (const LineMacro &Macro : OfLine)
        if (MacroInfo *Definition = PP.getMacroInfo(Macro.Name))
          Renamed.emplace_back(
              PP.getIdentifierInfo(
                  (Macro.Before + Twine(Line) + Macro.After).str()),
              Definition);
    for (auto [Name, Definition] : Renamed)
      PP.appendDefMacroDirective(Name, Definition);
  }

  Preprocessor &PP;
  const SourceManager &SM;
  Reflection HeaderTool;
  const Regex Pattern{engine::LineMacroPattern};
  /// The generated header that is being read, and the files open in it.
  unsigned OpenFileCount = 0;
  std::map<StringRef, MacrosByLine> BySuffix;
};

} // namespace

void followMovedLines(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<LineFollower>(PP));
}

} // namespace bindcheck::tool
