#include "tool/output/Fixes.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/base/WholeFile.h"
#include "llvm/ADT/StringSet.h"
#include <set>

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

tooling::Replacement toReplacement(const Edit &Change, StringRef Text) {
  size_t LineEnd = Text.find('\n', Change.At.Offset);
  if (LineEnd == StringRef::npos)
    LineEnd = Text.rfind('\n');
  const bool IsCrLf =
      LineEnd != StringRef::npos && Text.take_front(LineEnd).ends_with("\r");
  std::string NewText;
  for (char Letter : Change.Replacement) {
    if (Letter == '\n' && IsCrLf && !StringRef(NewText).ends_with("\r"))
      NewText += '\r';
    NewText += Letter;
  }
  return {Change.At.path(), Change.At.Offset, Change.Length, NewText};
}

namespace {

constexpr StringLiteral ChangedMessage = "it changed during the run";

/// The edits that one file has been given so far.
struct PendingFile {
  StringRef Text;
  bool IsAsParsed = false;
  std::multimap<unsigned, tooling::Replacement> ByOffset;

  bool has(const tooling::Replacement &Wanted) const {
    return is_contained(
        make_second_range(make_range(ByOffset.equal_range(Wanted.getOffset()))),
        Wanted);
  }

  /// The edits that \p Wanted could be in the way of.
  auto around(const tooling::Replacement &Wanted) const {
    auto First = ByOffset.lower_bound(Wanted.getOffset());
    if (First != ByOffset.begin())
      First = ByOffset.lower_bound(std::prev(First)->first);
    return make_second_range(make_range(
        First, ByOffset.upper_bound(Wanted.getOffset() + Wanted.getLength())));
  }
};

class FixPlanner {
public:
  FixPlanner(Outcome &Checked, ArrayRef<std::string> Roots)
      : Checked(Checked), Roots(Roots) {}

  /// Takes all of a finding's edits or none.
  void add(const Finding &Found) {
    if (!all_of(Found.Fix, [&](const Edit &Change) {
          return any_of(Roots, [&](StringRef Root) {
            return isWithin(Root, Change.At.path());
          });
        })) {
      ++Result.Left.OutsideRoot;
      return;
    }
    if (Found.MayShareFixedText && !sawAllUsersOf(Found.At.path())) {
      ++Result.Left.Shared;
      return;
    }
    std::map<StringRef, tooling::Replacements> Trials;
    std::vector<std::pair<PendingFile *, tooling::Replacement>> NewEdits;
    for (const Edit &Change : Found.Fix) {
      PendingFile &File = open(*Change.At.File);
      if (!File.IsAsParsed)
        return;
      const tooling::Replacement Wanted = toReplacement(Change, File.Text);
      if (File.has(Wanted))
        continue;
      tooling::Replacements &Trial = Trials[Change.At.path()];
      auto Fits = [&](const tooling::Replacement &Other) {
        return is_contained(Trial, Other) || !errorToBool(Trial.add(Other));
      };
      if (!all_of(File.around(Wanted), Fits) || !Fits(Wanted)) {
        ++Result.Left.Overlapping;
        return;
      }
      NewEdits.emplace_back(&File, Wanted);
    }
    for (auto &[File, Wanted] : NewEdits)
      File->ByOffset.emplace(Wanted.getOffset(), Wanted);
    Result.Findings.push_back(&Found);
  }

  FixPlan Result;

private:
  bool sawAllUsersOf(StringRef Path) const {
    if (!engine::isHeaderPath(Path))
      return true;
    if (!IsRunComplete)
      return false;
    // After `--`, the files that are named are all that there is.
    return Checked.Run.Paths.empty() || Checked.Run.CompilerFlags ||
           any_of(Checked.Sources.NamedPaths, [&](const NamedPath &Named) {
             return Named.RealPath == Path;
           });
  }

  PendingFile &open(const SourceFile &Source) {
    auto [Entry, IsNew] = Files.try_emplace(Source.Path);
    PendingFile &File = Entry->second;
    if (!IsNew)
      return File;
    File.Text = Checked.Texts.text(Source);
    // Two parses may even have read two versions of it.
    File.IsAsParsed = ParsedHashes[xxHash64(Source.Path)] ==
                      std::set<uint64_t>{xxHash64(File.Text)};
    if (!File.IsAsParsed)
      Checked.Problems.push_back(
          {Source.Path, ("cannot fix it: " + ChangedMessage).str()});
    return File;
  }

  Outcome &Checked;
  ArrayRef<std::string> Roots;
  const bool IsRunComplete =
      Checked.isComplete() && !Checked.Result.Failures.leavesCodeOut();
  std::map<uint64_t, std::set<uint64_t>> ParsedHashes = Checked.parsedTexts();
  std::map<StringRef, PendingFile> Files;
};

Error rewrite(const Disk &Files, StringRef Path, const EditedFile &File) {
  auto Bytes = Files.readBytes(Path);
  if (!Bytes || (*Bytes)->getBuffer() != File.Text)
    return makeError(ChangedMessage);
  return replaceUsersFile(Path, File.fixedText());
}

} // namespace

FixPlan planFixes(Outcome &Checked, ArrayRef<std::string> Roots) {
  FixPlanner Planner(Checked, Roots);
  for (const Finding &Found : Checked.Result.Findings)
    if (!Found.Fix.empty())
      Planner.add(Found);
  FixPlan Fixes = combineFixes(Planner.Result.Findings, Checked);
  Fixes.Left = Planner.Result.Left;
  return Fixes;
}

FixPlan combineFixes(ArrayRef<const Finding *> Findings, Outcome &Checked) {
  FixPlan Fixes;
  Fixes.Findings = Findings;
  // Two findings may share an edit.
  std::set<tooling::Replacement> Made;
  for (const Finding *Found : Findings)
    for (const Edit &Change : Found->Fix) {
      EditedFile &File = Fixes.Files[Change.At.path()];
      File.Text = Checked.Texts.text(*Change.At.File);
      if (const tooling::Replacement Part = toReplacement(Change, File.Text);
          Made.insert(Part).second)
        cantFail(File.Edits.add(Part), "the planner has tried each edit");
    }
  return Fixes;
}

FixCounts applyFixes(const FixPlan &Fixes, Outcome &Checked) {
  StringSet<> FixedPaths;
  for (const auto &[Path, File] : Fixes.Files) {
    if (Error Failure = rewrite(Checked.Tree.disk(), Path, File))
      Checked.Problems.push_back(
          {Path.str(), "cannot fix it: " + toString(std::move(Failure)) +
                           "; --export-fixes edits nothing"});
    else
      FixedPaths.insert(Path);
  }
  FixCounts Counts{0, FixedPaths.size()};
  for (const Finding *Found : Fixes.Findings)
    Counts.Findings += all_of(Found->Fix, [&](const Edit &Change) {
      return FixedPaths.contains(Change.At.path());
    });
  return Counts;
}

} // namespace bindcheck::tool
