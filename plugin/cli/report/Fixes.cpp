#include "Fixes.h"
#include "WholeFile.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::cli {
namespace {

struct EditedFile {
  StringRef Text;
  std::string Refusal;
  tooling::Replacements Edits;
};

std::string whyNotEditable(StringRef Path, sys::TimePoint<> Start) {
  sys::fs::file_status Status;
  if (std::error_code Failure = sys::fs::status(Path, Status))
    return Failure.message();
  const sys::TimePoint<> Modified = Status.getLastModificationTime();
  if (Modified > Start && Modified <= std::chrono::system_clock::now())
    return "it changed during the run";
  // A rename would get past this, and so past Perforce.
  if (!(Status.permissions() & sys::fs::all_write) || !sys::fs::can_write(Path))
    return "it is read-only";
  return {};
}

/// \p Added with the line ends that \p Text has at \p Offset.
std::string matchLineEnds(StringRef Added, StringRef Text, size_t Offset) {
  size_t End = Text.find('\n', Offset);
  if (End == StringRef::npos)
    End = Text.rfind('\n');
  const bool IsCrLf =
      End != StringRef::npos && Text.take_front(End).ends_with("\r");
  std::string Result;
  for (char Next : Added) {
    if (Next == '\n' && IsCrLf && !StringRef(Result).ends_with("\r"))
      Result += '\r';
    Result += Next;
  }
  return Result;
}

class Fixer {
public:
  Fixer(SourceTexts &Texts, sys::TimePoint<> Start)
      : Texts(Texts), Start(Start) {}

  /// Takes all of a finding's edits or none.
  void add(ArrayRef<Edit> Fix) {
    std::map<StringRef, tooling::Replacements> Tried;
    for (const Edit &Change : Fix) {
      const EditedFile &File = open(*Change.At.File);
      if (!File.Refusal.empty())
        return;
      const tooling::Replacement Next(
          "", Change.At.Offset, Change.Length,
          matchLineEnds(Change.Replacement, File.Text, Change.At.Offset));
      tooling::Replacements &Edits =
          Tried.try_emplace(Change.At.path(), File.Edits).first->second;
      if (!is_contained(Edits, Next) && errorToBool(Edits.add(Next))) {
        ++Counts.Overlapping;
        return;
      }
    }
    for (auto &[Path, Edits] : Tried)
      Files[Path].Edits = std::move(Edits);
    Accepted.push_back(Fix);
  }

  FixCounts write(std::vector<Problem> &Problems) {
    for (auto &[Path, File] : Files) {
      if (File.Refusal.empty() && !File.Edits.empty()) {
        Expected<std::string> Text =
            tooling::applyAllReplacements(File.Text, File.Edits);
        File.Refusal =
            toString(Text ? writeWholeFile(Path, *Text) : Text.takeError());
        Counts.Files += File.Refusal.empty();
      }
      if (!File.Refusal.empty())
        Problems.push_back({Path.str(), "cannot fix it: " + File.Refusal});
    }
    for (ArrayRef<Edit> Fix : Accepted)
      Counts.Applied += all_of(Fix, [&](const Edit &Change) {
        return Files[Change.At.path()].Refusal.empty();
      });
    return Counts;
  }

private:
  const EditedFile &open(const SourceFile &File) {
    auto [Entry, IsNew] = Files.try_emplace(File.Path);
    if (IsNew) {
      Entry->second.Text = Texts.text(File);
      Entry->second.Refusal = whyNotEditable(File.Path, Start);
    }
    return Entry->second;
  }

  SourceTexts &Texts;
  sys::TimePoint<> Start;
  std::map<StringRef, EditedFile> Files;
  std::vector<ArrayRef<Edit>> Accepted;
  FixCounts Counts;
};

} // namespace

FixCounts applyFixes(ArrayRef<Finding> Findings, SourceTexts &Texts,
                     sys::TimePoint<> Start, std::vector<Problem> &Problems) {
  Fixer Edits(Texts, Start);
  for (const Finding &Each : Findings)
    if (!Each.Fix.empty())
      Edits.add(Each.Fix);
  return Edits.write(Problems);
}

} // namespace bindcheck::cli
