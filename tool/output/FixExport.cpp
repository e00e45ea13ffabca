#include "tool/output/FixExport.h"
#include "clang/Tooling/DiagnosticsYaml.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

void writeFixesAsYaml(const Outcome &Checked, const FixPlan &Fixes,
                      raw_ostream &OS) {
  auto MessageAt = [](Position At, StringRef Text) {
    tooling::DiagnosticMessage Message(Text);
    Message.FilePath = At.path().str();
    Message.FileOffset = At.Offset;
    return Message;
  };
  const DenseSet<const Finding *> Planned(Fixes.Findings.begin(),
                                          Fixes.Findings.end());
  // Two findings may share an edit, which must not be made twice.
  std::set<tooling::Replacement> Written;
  tooling::TranslationUnitDiagnostics Export;
  for (const Finding &Found : Checked.Result.Findings) {
    tooling::Diagnostic &Entry = Export.Diagnostics.emplace_back(
        checkInfo(Found.Check).Name, tooling::Diagnostic::Warning,
        Checked.Run.CurrentDirectory);
    Entry.Message = MessageAt(Found.At, Found.Message);
    for (const Note &Detail : Found.Notes)
      Entry.Notes.push_back(MessageAt(Detail.At, Detail.Message));
    if (!Planned.contains(&Found))
      continue;
    for (const Edit &Change : Found.Fix) {
      const tooling::Replacement Replaced =
          toReplacement(Change, Fixes.Files.at(Change.At.path()).Text);
      if (Written.insert(Replaced).second)
        cantFail(Entry.Message.Fix[Change.At.path()].add(Replaced),
                 "the plan's edits do not conflict");
    }
  }
  yaml::Output Yaml(OS);
  Yaml << Export;
}

namespace {

/// Each line keeps its line end, whatever that is.
std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(
        Text.take_front(std::min(Text.find('\n'), Text.size()) + 1));
    Text = Text.substr(Lines.back().size());
  }
  return Lines;
}

/// Some whole lines, and what becomes of them.
struct Change {
  size_t FirstLine;
  size_t EndLine;
  std::string NewText;
};

std::vector<Change> changedLines(const EditedFile &File,
                                 ArrayRef<StringRef> Lines) {
  auto LineAt = [&](size_t Offset) {
    return static_cast<size_t>(
        partition_point(Lines.drop_back(),
                        [&](StringRef Line) {
                          return Line.end() <= File.Text.begin() + Offset;
                        }) -
        Lines.begin());
  };
  auto StartOf = [&](size_t Line) -> size_t {
    return Line < Lines.size() ? Lines[Line].begin() - File.Text.begin()
                               : File.Text.size();
  };
  std::vector<Change> Changes;
  // Up to here, the old text has gone into the last change.
  size_t Copied = 0;
  auto FinishLast = [&] {
    if (!Changes.empty())
      Changes.back().NewText +=
          File.Text.slice(Copied, StartOf(Changes.back().EndLine));
  };
  for (const tooling::Replacement &Edit : File.Edits) {
    const size_t Line = LineAt(Edit.getOffset());
    if (Changes.empty() || Line >= Changes.back().EndLine) {
      FinishLast();
      Changes.push_back({Line, Line, ""});
      Copied = StartOf(Line);
    }
    Change &Last = Changes.back();
    Last.NewText += File.Text.slice(Copied, Edit.getOffset());
    Last.NewText += Edit.getReplacementText();
    Copied = Edit.getOffset() + Edit.getLength();
    Last.EndLine = LineAt(Copied) + 1;
  }
  FinishLast();
  return Changes;
}

void writeHunks(const EditedFile &File, raw_ostream &OS) {
  constexpr size_t Context = 3;
  const std::vector<StringRef> AllLines = splitLines(File.Text);
  const ArrayRef<StringRef> Lines = AllLines;
  const std::vector<Change> Changes = changedLines(File, Lines);
  // How many more lines the new file has, before the hunk at hand.
  int64_t Growth = 0;
  for (size_t Index = 0; Index < Changes.size();) {
    std::string Body;
    size_t NewCount = 0;
    auto Add = [&](char Mark, ArrayRef<StringRef> Part) {
      NewCount += Mark == '-' ? 0 : Part.size();
      for (StringRef Line : Part)
        Body +=
            Mark + Line.str() +
            (Line.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
    };
    const size_t First =
        Changes[Index].FirstLine - std::min(Changes[Index].FirstLine, Context);
    size_t End = First;
    for (; Index < Changes.size() &&
           Changes[Index].FirstLine <= End + 2 * Context;
         ++Index) {
      const Change &Part = Changes[Index];
      Add(' ', Lines.slice(End, Part.FirstLine - End));
      Add('-', Lines.slice(Part.FirstLine, Part.EndLine - Part.FirstLine));
      Add('+', splitLines(Part.NewText));
      End = Part.EndLine;
    }
    const ArrayRef<StringRef> Tail = Lines.drop_front(End).take_front(Context);
    Add(' ', Tail);
    const size_t OldCount = End + Tail.size() - First;
    OS << "@@ -" << First + 1 << "," << OldCount << " +"
       << static_cast<int64_t>(First) + 1 + Growth << "," << NewCount << " @@\n"
       << Body;
    Growth += static_cast<int64_t>(NewCount) - static_cast<int64_t>(OldCount);
  }
}

/// A name with a blank ends in a tab, and one with worse is a C string.
void writeFileName(StringRef Name, raw_ostream &OS) {
  if (none_of(Name, [](unsigned char Byte) {
        return Byte < ' ' || Byte == '"' || Byte == '\\';
      })) {
    OS << Name << (Name.contains(' ') ? "\t\n" : "\n");
    return;
  }
  OS << '"';
  OS.write_escaped(Name) << "\"\n";
}

} // namespace

void writeFixesAsPatch(const FixPlan &Fixes, const ProjectPaths &Paths,
                       raw_ostream &OS) {
  for (const auto &[Path, File] : Fixes.Files) {
    const std::string Relative = Paths.shortened(Path);
    writeFileName("a/" + Relative, OS << "--- ");
    writeFileName("b/" + Relative, OS << "+++ ");
    writeHunks(File, OS);
  }
}

} // namespace bindcheck::tool
