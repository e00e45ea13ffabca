#include "tool/lsp/Report.h"
#include "tool/output/BindTarget.h"
#include "tool/output/Fixes.h"
#include "tool/output/ProjectPaths.h"
#include "clang/Lex/Lexer.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

namespace {

class ReportMaker {
public:
  ReportMaker(Outcome &Checked, Report &Result)
      : Checked(Checked), Result(Result) {}

  void addFindings() {
    const FixPlan Fixes =
        planFixes(Checked, ProjectPaths(Checked).editableFolders());
    const DenseSet<const Finding *> Fixable(Fixes.Findings.begin(),
                                            Fixes.Findings.end());
    for (const Finding &Found : Checked.Result.Findings) {
      const uint32_t Length =
          Found.Length != 0 ? Found.Length : lengthOfToken(Found.At);
      Diagnostic Shown{Found.Check,
                       Found.Harm,
                       Found.Subject,
                       textAt(Found.At, Length, Found.Message),
                       {},
                       {}};
      for (const Note &Detail : Found.Notes)
        Shown.Notes.push_back(
            Detail.At && Detail.At != Found.At
                ? textAt(Detail.At, lengthOfToken(Detail.At), Detail.Message)
                : textAt(Found.At, Length, Detail.Message));
      if (Fixable.contains(&Found))
        for (const Edit &Change : Found.Fix)
          Shown.Fix.push_back(
              textAt(Change.At, Change.Length,
                     toReplacement(Change, Checked.Texts.text(*Change.At.File))
                         .getReplacementText()));
      Result.Diagnostics.push_back(std::move(Shown));
    }
  }

  void addTargets() {
    const Facts &Model = Checked.Result.Models.front().facts();
    for (const Bind &Call : Model.Binds) {
      if (!Call.Text)
        continue;
      const LiteralPieces Pieces = Model.Source->pieces(Call.Text);
      for (auto [Piece, Next] : zip(Pieces, drop_begin(Pieces))) {
        if (!Piece.IsVerbatim || Result.OpenTexts.count(Piece.At.path()) == 0)
          continue;
        if (const auto Target = spellTarget(Call, Detail::Declaration))
          Result.Targets.push_back(
              textAt(Piece.At, Next.Begin - Piece.Begin, *Target));
      }
    }
  }

private:
  uint32_t lengthOfToken(Position At) {
    const clang::SourceLocation Loc = Checked.Texts.locate(At);
    return Loc.isValid() ? clang::Lexer::MeasureTokenLength(
                               Loc, Checked.Texts.manager(), cppOptions())
                         : 0;
  }

  TextAt textAt(Position At, uint32_t Length, StringRef Words) {
    // An editor does not count a byte order mark.
    StringRef Text = Checked.Texts.text(*At.File);
    const uint32_t MarkSize =
        Text.consume_front(ByteOrderMark) ? ByteOrderMark.size() : 0;
    const uint32_t Start = std::max(At.Offset, MarkSize) - MarkSize;
    const Lines &Table = LinesByFile.try_emplace(At.File, Text).first->second;
    return {At.File->Path,
            {Table.placeOf(Start), Table.placeOf(Start + Length)},
            Words.str()};
  }

  Outcome &Checked;
  Report &Result;
  std::map<const SourceFile *, Lines> LinesByFile;
};

Report emptyReportOf(ArrayRef<EditedText> Open) {
  Report Result;
  for (const EditedText &File : Open)
    Result.OpenTexts[File.RealPath] = xxHash64(File.Text);
  return Result;
}

} // namespace

Report makeReport(Session &Checked, ArrayRef<EditedText> Open) {
  Outcome &Found = Checked.outcome();
  Report Result = emptyReportOf(Open);
  Result.Problems = Found.Problems;
  for (const EditedText &File : Open) {
    auto HasRead = [&](const ParsedUnit &Parse) {
      return Parse.hasRead(File.RealPath);
    };
    if (Found.Problems.empty() && none_of(Found.Parsed, HasRead) &&
        Checked.hasBindWord(File.RealPath) &&
        !Found.Sources.Config.excludes(File.RealPath))
      Result.Problems.push_back(
          {File.RealPath, "no source of the project compiles or includes it"});
  }
  ReportMaker Maker(Found, Result);
  Maker.addFindings();
  Maker.addTargets();
  return Result;
}

Report makeReport(Error Failure, ArrayRef<EditedText> Open) {
  Report Result = emptyReportOf(Open);
  Result.Problems.push_back({"", toString(std::move(Failure))});
  Result.HasFailed = true;
  return Result;
}

} // namespace bindcheck::tool::lsp
