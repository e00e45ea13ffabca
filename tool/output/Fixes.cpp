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
  for (char Next : Change.Replacement) {
    if (Next == '\n' && IsCrLf && !StringRef(NewText).ends_with("\r"))
      NewText += '\r';
    NewText += Next;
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

  /// The edits that \p Next could be in the way of.
  auto around(const tooling::Replacement &Next) const {
    auto First = ByOffset.lower_bound(Next.getOffset());
    if (First != ByOffset.begin())
      First = ByOffset.lower_bound(std::prev(First)->first);
    return make_second_range(make_range(
        First, ByOffset.upper_bound(Next.getOffset() + Next.getLength())));
  }
};

class FixPlanner {
public:
  FixPlanner(Outcome &Done, StringRef Root) : Done(Done), Root(Root) {
    for (const ParsedUnit &Parse : Done.Parsed)
      for (const ParseResult *Result : {&Parse.Result, Parse.Preamble.get()})
        if (Result)
          for (const ParsedText &Text : Result->Texts)
            ParsedHashes[Text.RealPathHash].insert(Text.ContentHash);
  }

  /// Takes all of a finding's edits or none.
  void add(const Finding &Found) {
    if (!Root.empty() && !all_of(Found.Fix, [&](const Edit &Change) {
          return isWithin(Root, Change.At.path());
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
      const tooling::Replacement Next = toReplacement(Change, File.Text);
      if (File.has(Next))
        continue;
      tooling::Replacements &Trial = Trials[Change.At.path()];
      auto Fits = [&](const tooling::Replacement &Other) {
        return is_contained(Trial, Other) || !errorToBool(Trial.add(Other));
      };
      if (!all_of(File.around(Next), Fits) || !Fits(Next)) {
        ++Result.Left.Overlapping;
        return;
      }
      NewEdits.emplace_back(&File, Next);
    }
    for (auto &[File, Next] : NewEdits)
      File->ByOffset.emplace(Next.getOffset(), Next);
    Result.Findings.push_back(&Found);
  }

  FixPlan finish() {
    for (const auto &[Path, File] : Files)
      for (const tooling::Replacement &Next :
           make_second_range(File.ByOffset)) {
        EditedFile &Edited = Result.Files[Path];
        Edited.Text = File.Text;
        cantFail(Edited.Edits.add(Next), "add() has tried each edit");
      }
    return std::move(Result);
  }

private:
  bool sawAllUsersOf(StringRef Path) const {
    if (!engine::isHeaderPath(Path))
      return true;
    if (!IsRunComplete)
      return false;
    // After `--`, the files that are named are all that there is.
    return Done.Run.Paths.empty() || Done.Run.CompilerFlags ||
           any_of(Done.Sources.NamedPaths, [&](const NamedPath &Named) {
             return Named.RealPath == Path;
           });
  }

  PendingFile &open(const SourceFile &Source) {
    auto [Entry, IsNew] = Files.try_emplace(Source.Path);
    PendingFile &File = Entry->second;
    if (!IsNew)
      return File;
    File.Text = Done.Texts.text(Source);
    // Two parses may even have read two versions of it.
    File.IsAsParsed = ParsedHashes[xxHash64(Source.Path)] ==
                      std::set<uint64_t>{xxHash64(File.Text)};
    if (!File.IsAsParsed)
      Done.Problems.push_back(
          {Source.Path, ("cannot fix it: " + ChangedMessage).str()});
    return File;
  }

  Outcome &Done;
  StringRef Root;
  const bool IsRunComplete =
      Done.isComplete() && !Done.Result.Failures.leavesCodeOut();
  /// The hashes of each file's contents, by the hash of its real path.
  std::map<uint64_t, std::set<uint64_t>> ParsedHashes;
  std::map<StringRef, PendingFile> Files;
  FixPlan Result;
};

Error rewrite(const Disk &Files, StringRef Path, const EditedFile &File) {
  auto Bytes = Files.readBytes(Path);
  if (!Bytes || (*Bytes)->getBuffer() != File.Text)
    return makeError(ChangedMessage);
  Expected<std::string> Text =
      tooling::applyAllReplacements(File.Text, File.Edits);
  return Text ? replaceUsersFile(Path, *Text) : Text.takeError();
}

} // namespace

FixPlan planFixes(Outcome &Done, StringRef Root) {
  FixPlanner Planner(Done, Root);
  for (const Finding &Found : Done.Result.Findings)
    if (!Found.Fix.empty())
      Planner.add(Found);
  return Planner.finish();
}

FixCounts applyFixes(const FixPlan &Fixes, Outcome &Done) {
  StringSet<> FixedPaths;
  for (const auto &[Path, File] : Fixes.Files) {
    if (Error Failure = rewrite(Done.Tree.disk(), Path, File))
      Done.Problems.push_back(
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
