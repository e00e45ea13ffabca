#include "tool/output/Summary.h"
#include "base/Wording.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Regex.h"
#include <set>

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr StringLiteral Prefix = "bindcheck: ";

StringRef describe(Verdict Why) {
  switch (Why) {
  case Verdict::Unreadable:
    return "unreadable";
  case Verdict::NotAskedFor:
    return "passed over, not asked for";
  case Verdict::NothingToCheck:
    return "passed over, no wrapper or bind in reach";
  case Verdict::AskedFor:
    return "parsed, as asked";
  case Verdict::MayHoldBinds:
    return "parsed, may hold wrappers or binds";
  case Verdict::InDoubt:
  case Verdict::MayIncludeNamed:
    return "parsed, has an include that only the compiler can follow";
  }
  llvm_unreachable("unknown verdict");
}

class SummaryWriter {
public:
  SummaryWriter(Outcome &Checked, const Aftermath &After, raw_ostream &OS)
      : Checked(Checked), Sources(Checked.Sources), Result(Checked.Result),
        After(After), OS(OS) {}

  void write() {
    writeProblems();
    if (Checked.Run.IsVerbose)
      writeEachFile();
    writeCoverage();
    writeFiles();
    if (Checked.Run.ListsBinds)
      return;
    writeHidden();
    writeOutcome();
    writeCountsByCheck();
  }

private:
  void writeProblems() {
    constexpr size_t MaxFilesForOneCause = 3;
    MapVector<StringRef, size_t> Counts;
    for (const Problem &Trouble : Checked.Problems) {
      if (++Counts[Trouble.Message] > MaxFilesForOneCause &&
          !Checked.Run.IsVerbose)
        continue;
      // Clang has escaped the source lines in here, but not the paths.
      const StringRef Details =
          Checked.Run.IsVerbose ? Trouble.Details : Trouble.Gist;
      if (!Details.empty())
        for (StringRef Line : split(Details.rtrim('\n'), '\n'))
          OS << printable(Line) << "\n";
      OS << Prefix << "error: ";
      if (!Trouble.File.empty())
        OS << printable(Trouble.File) << ": ";
      OS << printable(Trouble.Message) << "\n";
    }
    for (const auto &[Message, Count] : Counts)
      if (Count > MaxFilesForOneCause && !Checked.Run.IsVerbose)
        OS << Prefix << "error: and "
           << countOf(Count - MaxFilesForOneCause, "more file")
           << " (see --verbose): " << printable(Message) << "\n";
    writeExclusion();
  }

  /// The one setting that leaves out all of the files with errors.
  void writeExclusion() {
    if (Result.Failures.PathEndsToExclude.empty())
      return;
    std::set<std::string> Names;
    for (StringRef End : Result.Failures.PathEndsToExclude) {
      std::string Name = Regex::escape(End.drop_front());
      // A quote would end the string.
      std::replace(Name.begin(), Name.end(), '\'', '.');
      Names.insert(printable(Name));
    }
    std::string Pattern = "/(" + join(Names, "|") + ")$";
    if (const std::string &Earlier = Sources.Config.forProject().Exclude;
        !Earlier.empty())
      Pattern = printable(Earlier) + "|" + Pattern;
    OS << Prefix << "to go on without the code that does not compile, put this "
       << "under CheckOptions in .clang-tidy:\n  bindcheck.exclude: '"
       << Pattern << "'\n";
  }

  void writeEachFile() {
    auto Parse = Checked.Parsed.begin();
    for (size_t Index = 0; Index < Sources.Units.size(); ++Index) {
      const Unit &Source = Sources.Units[Index];
      OS << Prefix << printable(Source.Path) << ": "
         << describe(Checked.Work.Verdicts[Index]);
      if (Parse != Checked.Parsed.end() && Parse->UnitIndex == Index) {
        if (Parse->IsFromCache)
          OS << " (from the cache)";
        else
          OS << (!Checked.Run.ParsesAll ? " (some bodies" : " (all bodies")
             << (Parse->Preamble ? ", shared preamble)" : ")");
        ++Parse;
      }
      OS << "\n";
    }
    for (const auto &[Reason, Places] : Result.Covered.Skipped)
      for (Position At : Places)
        OS << Prefix << printable(At.path()) << ":"
           << Checked.Texts.lineAndColumn(At).Line << ": one " << Reason
           << "\n";
  }

  /// "<Title>: 3 <reason>, 1 <reason>", or nothing if all counts are zero.
  static std::string listCounts(StringRef Title,
                                ArrayRef<std::pair<size_t, StringRef>> Counts) {
    std::vector<std::string> Parts;
    for (const auto &[Count, Reason] : Counts)
      if (Count > 0)
        Parts.push_back((Twine(Count) + " " + Reason).str());
    return Parts.empty() ? "" : (Title + ": " + join(Parts, ", ")).str();
  }

  /// Writes those of \p Parts that are not empty on one line.
  void writeLine(std::vector<std::string> Parts) {
    erase_if(Parts, std::mem_fn(&std::string::empty));
    if (!Parts.empty())
      OS << Prefix << join(Parts, "; ") << "\n";
  }

  size_t countOfFiles(Verdict Why) const {
    return count(Checked.Work.Verdicts, Why);
  }

  void writeCoverage() {
    // One that has turned out not to include a named file was not asked for.
    const size_t Total = Sources.Units.size() -
                         (Checked.Work.Parses.size() - Checked.Parsed.size()) -
                         countOfFiles(Verdict::NotAskedFor) +
                         Sources.UnreadableCount + Sources.RepeatCount +
                         Sources.OtherLanguageCount;
    OS << Prefix << Result.Covered.describe() << "; parsed "
       << Checked.Parsed.size() << " of " << countOf(Total, "file") << "\n";
    std::vector<std::pair<size_t, StringRef>> Skipped;
    Skipped.reserve(Result.Covered.Skipped.size());
    for (const auto &[Reason, Places] : Result.Covered.Skipped)
      Skipped.emplace_back(Places.size(), Reason);
    writeLine({listCounts("skipped in whole or in part", Skipped),
               describeExcluded()});
    for (Position At : Result.Covered.FilesWithNothingRead)
      OS << Prefix << printable(At.path()) << ":"
         << Checked.Texts.lineAndColumn(At).Line << ": this file "
         << Coverage::NothingRead << "\n";
  }

  std::string describeExcluded() {
    const ParseFailures &Failures = Result.Failures;
    if (Checked.Run.IsVerbose) {
      for (StringRef Path : Failures.LeftOutSources)
        OS << Prefix << printable(Path)
           << ": left out, since it does not parse\n";
      for (StringRef Path : Failures.ExcusedFiles)
        OS << Prefix << printable(Path) << ": its errors were passed over\n";
    }
    std::set<std::string> Unparsed = Failures.LeftOutSources;
    Unparsed.insert(Failures.ExcusedFiles.begin(), Failures.ExcusedFiles.end());
    const std::string Names =
        Unparsed.size() == 1 ? printable(sys::path::filename(*Unparsed.begin()))
                             : "see --verbose";
    return listCounts("excluded",
                      {{Result.ExcludedBindCount, "of the wrappers and binds"},
                       {Unparsed.size(),
                        "of the files, which do not parse (" + Names + ")"}});
  }

  std::string describePrebuiltModules() const {
    if (Sources.PrebuiltModules.empty() || !Checked.Run.Paths.empty())
      return "";
    return "not looked at: " +
           countOf(Sources.PrebuiltModules.size(), "module") +
           " of the engine, with no compile commands on this machine";
  }

  void writeFiles() {
    const std::set<StringRef> Ignored = ignoredFlags();
    writeLine({listCounts("files passed over",
                          {{countOfFiles(Verdict::NothingToCheck),
                            "with no wrapper or bind in reach"},
                           {Sources.RepeatCount, "listed twice"},
                           {Sources.OtherLanguageCount, "in another language"},
                           {Sources.StaleCount, "left by an earlier build"}}),
               describePrebuiltModules(),
               listCounts("paths passed over",
                          {{Checked.Unparsed.DeletedPathCount, "deleted"},
                           {Checked.Unparsed.OtherPathCount,
                            "not C++ or not compiled"}}),
               Ignored.empty() || Checked.Run.IsVerbose
                   ? ""
                   : "left out " + countOf(Ignored.size(), "flag") +
                         " that this Clang does not take; see --verbose"});
    writeLine({listCounts(
        "files that could not be checked",
        {{Sources.UnreadableCount, "whose command cannot be read"},
         {countOfFiles(Verdict::Unreadable), "missing or unreadable"},
         {Result.Failures.FailedCount, "that failed to parse"}})});
    if (Checked.Run.IsVerbose)
      for (StringRef Complaint : Ignored)
        OS << Prefix << "flag left out: " << printable(Complaint) << "\n";
  }

  std::set<StringRef> ignoredFlags() const {
    std::set<StringRef> Ignored;
    for (const ParsedUnit &Parse : Checked.Parsed) {
      const Flags::List Unsupported =
          Sources.Units[Parse.UnitIndex].Command->Unsupported;
      Ignored.insert(Unsupported.begin(), Unsupported.end());
      Ignored.insert(Parse.Result.IgnoredFlags.begin(),
                     Parse.Result.IgnoredFlags.end());
    }
    return Ignored;
  }

  size_t countHidden(HiddenBecause Reason) const {
    return count_if(Result.Hidden, [Reason](const HiddenFinding &Found) {
      return Found.Reason == Reason;
    });
  }

  void writeHidden() {
    const LeftFixCounts &Left = After.Fixes.Left;
    writeLine({listCounts(
        "fixes left out",
        {{Left.Shared, "in a header's string that unchecked files may use too"},
         {Left.OutsideRoot, "outside the project's root (see --project-root)"},
         {Left.Disproved,
          "that did not hold when the code was checked again"}})});
    if (Result.UnnamedFindingCount > 0)
      OS << Prefix
         << "not shown: " << countOf(Result.UnnamedFindingCount, "finding")
         << " in sources that share a unity file with those asked for\n";
    if (Checked.Run.IsVerbose)
      for (const BaselineEntry &Entry : After.GoneEntries)
        OS << Prefix << "no longer occurs: " << printable(Entry.Path) << ": "
           << printable(Entry.Subject) << " (" << Entry.Check << ")\n";
    if (After.WrittenEntryCount)
      OS << Prefix << "wrote " << countOf(*After.WrittenEntryCount, "finding")
         << " to the baseline '" << printable(Checked.Run.NewBaselineFile)
         << "'\n";
    else if (const size_t Count = After.GoneEntries.size())
      OS << Prefix << countOf(Count, "finding") << " in the baseline no longer "
         << (Count == 1 ? "occurs" : "occur") << "; write it again to drop "
         << (Count == 1 ? "it" : "them") << "\n";
  }

  void writeOutcome() {
    if (Result.Scope == Extent::Part && !Checked.Run.CompilerFlags &&
        Sources.Config.forProject().Checks.contains(CheckId::UnboundType))
      OS << Prefix << "not all of the project was seen, so nothing is reported "
         << "as unregistered\n";
    OS << Prefix << countOf(Result.Findings.size(), "finding");
    for (const auto &[Reason, Words] :
         {std::pair(HiddenBecause::NoLint, "silenced by NOLINT"),
          std::pair(HiddenBecause::Excluded, "excluded"),
          std::pair(HiddenBecause::BelowMinSeverity, "below min-severity"),
          std::pair(HiddenBecause::InBaseline, "hidden by the baseline")})
      if (const size_t Count = countHidden(Reason))
        OS << ", " << Count << " " << Words;
    if (const size_t Count = countTurnedOff())
      OS << ", " << Count << " from checks that were turned off";
    if (!Checked.Run.ExportedFixes.empty())
      OS << "; exported the fixes of " << After.Fixes.Findings.size();
    if (Checked.Run.AppliesFixes && !Result.Findings.empty())
      OS << "; fixed " << After.Fixed.Findings << " in "
         << countOf(After.Fixed.Files, "file");
    if (After.Fixes.Left.Overlapping > 0)
      OS << "; " << After.Fixes.Left.Overlapping
         << " overlap another fix, so run again";
    if (!Checked.isComplete())
      OS << "; the run is incomplete";
    OS << "\n";
  }

  /// A check that is off by default was not turned off by anyone.
  size_t countTurnedOff() const {
    return count_if(Result.Hidden, [](const HiddenFinding &Found) {
      return Found.Reason == HiddenBecause::CheckIsOff &&
             checkInfo(Found.Check).IsDefault;
    });
  }

  void writeCountsByCheck() {
    std::vector<std::pair<size_t, StringRef>> BySeverity;
    for (const Severity Harm :
         {Severity::High, Severity::Medium, Severity::Low})
      BySeverity.emplace_back(
          count_if(Result.Findings,
                   [&](const Finding &Found) { return Found.Harm == Harm; }),
          nameOf(Harm));
    writeLine({listCounts("by severity", BySeverity)});
    std::map<StringRef, size_t> Counts;
    for (const Finding &Found : Result.Findings)
      ++Counts[checkInfo(Found.Check).Name];
    for (const auto &[Name, Count] : Counts)
      OS << Prefix << format_decimal(static_cast<int64_t>(Count), 5) << " "
         << Name << "\n";
  }

  Outcome &Checked;
  const Project &Sources;
  const Analysis &Result;
  const Aftermath &After;
  raw_ostream &OS;
};

} // namespace

void writeSummary(Outcome &Checked, const Aftermath &After, raw_ostream &OS) {
  SummaryWriter(Checked, After, OS).write();
}

} // namespace bindcheck::tool
