#include "tool/output/Fixes.h"
#include "tool/base/WholeFile.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {
namespace {

struct EditedFile {
  StringRef Text;
  std::string Refusal;
  /// The edits that have been accepted.
  std::multimap<unsigned, tooling::Replacement> ByOffset;

  bool has(const tooling::Replacement &Wanted) const {
    return is_contained(
        make_second_range(make_range(ByOffset.equal_range(Wanted.getOffset()))),
        Wanted);
  }

  Expected<std::string> edited() const {
    tooling::Replacements Edits;
    for (const tooling::Replacement &Each : make_second_range(ByOffset))
      if (Error Failure = Edits.add(Each))
        return Failure;
    return tooling::applyAllReplacements(Text, Edits);
  }

  /// The edits that \p Next could be in the way of.
  auto around(const tooling::Replacement &Next) const {
    auto First = ByOffset.lower_bound(Next.getOffset());
    if (First != ByOffset.begin())
      First = ByOffset.lower_bound(std::prev(First)->first);
    return make_second_range(make_range(
        First, ByOffset.upper_bound(Next.getOffset() + Next.getLength())));
  }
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
    std::vector<std::pair<EditedFile *, tooling::Replacement>> New;
    for (const Edit &Change : Fix) {
      EditedFile &File = open(*Change.At.File);
      if (!File.Refusal.empty())
        return;
      const tooling::Replacement Next(
          "", Change.At.Offset, Change.Length,
          matchLineEnds(Change.Replacement, File.Text, Change.At.Offset));
      if (File.has(Next))
        continue;
      tooling::Replacements &Edits = Tried[Change.At.path()];
      auto Fits = [&](const tooling::Replacement &Each) {
        return is_contained(Edits, Each) || !errorToBool(Edits.add(Each));
      };
      if (!all_of(File.around(Next), Fits) || !Fits(Next)) {
        ++Counts.Overlapping;
        return;
      }
      New.emplace_back(&File, Next);
    }
    for (auto &[File, Next] : New)
      File->ByOffset.emplace(Next.getOffset(), Next);
    Accepted.push_back(Fix);
  }

  FixCounts write(std::vector<Problem> &Problems) {
    for (auto &[Path, File] : Files) {
      if (File.Refusal.empty() && !File.ByOffset.empty()) {
        Expected<std::string> Text = File.edited();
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
  EditedFile &open(const SourceFile &File) {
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

} // namespace bindcheck::tool
