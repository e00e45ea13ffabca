#include "read/clang/Compat.h"
#include "support/CheckList.h"
#include "tool/output/Output.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

void writeText(const RunReport &All, raw_ostream &OS) {
  DiagnosticsEngine &Engine = All.Texts.manager().getDiagnostics();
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
  for (const Finding &Each : All.Findings) {
    std::vector<FixItHint> Hints;
    Hints.reserve(Each.Fix.size());
    for (const Edit &Change : Each.Fix)
      Hints.push_back(FixItHint::CreateReplacement(
          CharSourceRange::getCharRange(
              All.Texts.locate(Change.At),
              All.Texts.locate(Change.At + Change.Length)),
          Change.Replacement));
    Engine.Report(All.Texts.locate(Each.At), WarningId)
        << Each.Message << checkInfo(Each.Check).Name << Hints;
    for (const Note &Extra : Each.Notes)
      Engine.Report(All.Texts.locate(Extra.At), NoteId) << Extra.Message;
  }
  for (const NoLintFilter::Unmatched &Each : All.UnmatchedComments)
    Engine.Report(All.Texts.locate(Each.File, Each.Offset), WarningId)
        << Each.Message << "clang-tidy-nolint";
  Printer.EndSourceFile();
  Engine.setClient(new IgnoringDiagConsumer);
}

} // namespace bindcheck::tool
