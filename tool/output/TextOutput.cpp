// Findings as compilers print them.

#include "base/Wording.h"
#include "read/clang/Compat.h"
#include "tool/output/Output.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

static void print(ArrayRef<Finding> Findings,
                  ArrayRef<NoLintFilter::Unmatched> Comments,
                  SourceTexts &Texts, raw_ostream &OS) {
  DiagnosticsEngine &Engine = Texts.manager().getDiagnostics();
  Engine.getDiagnosticOptions().ShowColors = OS.has_colors();
  OS.enable_colors(OS.has_colors());
  TextDiagnosticPrinter Printer(
      OS, compat::printerOptions(Engine.getDiagnosticOptions()));
  Engine.setClient(&Printer, /*ShouldOwnClient=*/false);
  const LangOptions Language;
  Printer.BeginSourceFile(Language, nullptr);

  const unsigned WarningId =
      Engine.getCustomDiagID(DiagnosticsEngine::Warning, "%0 [%1]");
  const unsigned NoteId = Engine.getCustomDiagID(DiagnosticsEngine::Note, "%0");
  // Clang shows no longer line either, but goes through all of it first.
  auto ShowLineOf = [&](Position At) {
    constexpr size_t LongestLineShown = 4096;
    Engine.getDiagnosticOptions().ShowCarets =
        Texts.lineLength(At) <= LongestLineShown;
  };
  for (const Finding &Found : Findings) {
    std::vector<FixItHint> Hints;
    Hints.reserve(Found.Fix.size());
    for (const Edit &Change : Found.Fix)
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(
              Texts.locate(Change.At), Texts.locate(Change.At + Change.Length)),
          Change.Replacement));
    ShowLineOf(Found.At);
    Engine.Report(Texts.locate(Found.At), WarningId)
        << Found.Message << checkInfo(Found.Check).Name << Hints;
    for (const Note &Detail : Found.Notes) {
      ShowLineOf(Detail.At);
      Engine.Report(Texts.locate(Detail.At), NoteId) << Detail.Message;
    }
  }
  for (const NoLintFilter::Unmatched &Comment : Comments)
    Engine.Report(Texts.locate(Comment.File, Comment.Offset), WarningId)
        << Comment.Message << "clang-tidy-nolint";
  Printer.EndSourceFile();
  Engine.setClient(new IgnoringDiagConsumer);
}

void writeText(Outcome &Checked, raw_ostream &OS) {
  print(Checked.Result.Findings, Checked.Result.UnmatchedComments,
        Checked.Texts, OS);
}

void writeUnmatchedComments(Outcome &Checked, raw_ostream &OS) {
  print({}, Checked.Result.UnmatchedComments, Checked.Texts, OS);
}

void writeMsvc(Outcome &Checked, raw_ostream &OS) {
  auto WriteLine = [&](StringRef Path, SourceTexts::LineAndColumn Place,
                       const Twine &Text) {
    SmallString<256> Native(Path);
    if (IsWindows)
      sys::path::make_preferred(Native, sys::path::Style::windows_backslash);
    OS << printable(Native) << "(" << Place.Line << "," << Place.Column
       << "): " << Text << "\n";
  };
  auto WriteAt = [&](Position At, const Twine &Text) {
    WriteLine(Checked.Texts.nameOf(*At.File), Checked.Texts.lineAndColumn(At),
              Text);
  };
  for (const Finding &Found : Checked.Result.Findings) {
    WriteAt(Found.At, "warning: " + Found.Message + " [" +
                          checkInfo(Found.Check).Name + "]");
    for (const Note &Detail : Found.Notes)
      WriteAt(Detail.At ? Detail.At : Found.At, "note: " + Detail.Message);
  }
  // UnrealBuildTool and Visual Studio list an error only if it has a place.
  const Request &Run = Checked.Run;
  const StringRef ProjectFile = !Run.UnrealProject.empty() ? Run.UnrealProject
                                : !Run.Database.empty()
                                    ? StringRef(Run.Database)
                                    : "bindcheck";
  for (const Problem &Trouble : Checked.Problems)
    WriteLine(Trouble.File.empty() ? ProjectFile : StringRef(Trouble.File), {},
              "error: bindcheck: could not be checked: " +
                  printable(Trouble.Message));
  // A build step that fails with warnings alone would leave its reader puzzled.
  if (Run.OutputFormat && !Checked.Result.Findings.empty())
    WriteLine(ProjectFile, {},
              "error: bindcheck: failed with " +
                  countOf(Checked.Result.Findings.size(), "finding") +
                  " above; mend each, or accept it with --write-baseline");
}

std::string describeInFull(const Finding &Found, SourceTexts &Texts,
                           const ProjectPaths &Paths) {
  std::string Text =
      Found.Message + " [" + checkInfo(Found.Check).Name.str() + "]";
  for (const Note &Detail : Found.Notes) {
    Text += "\n";
    if (Detail.At && Detail.At != Found.At)
      Text += Paths.shortened(Detail.At.path()) + ":" +
              utostr(Texts.lineAndColumn(Detail.At).Line) + ": ";
    Text += "note: " + Detail.Message;
  }
  return Text;
}

std::string validText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

} // namespace bindcheck::tool
