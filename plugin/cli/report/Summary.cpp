#include "Summary.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace bindcheck::cli {

static constexpr StringLiteral Prefix = "bindcheck: ";

static StringRef describe(Verdict Why) {
  switch (Why) {
  case Verdict::Unreadable:
    return "unreadable";
  case Verdict::NothingToCheck:
    return "passed over, no wrapper or bind in reach";
  case Verdict::SeenElsewhere:
    return "passed over, its headers are checked with another file";
  case Verdict::Requested:
    return "parsed, as asked";
  case Verdict::HasBinds:
    return "parsed, may hold wrappers or binds";
  case Verdict::Unjudged:
    return "parsed, has an include that only the compiler can follow";
  case Verdict::ForHeader:
    return "parsed, for the wrappers or binds in a header";
  }
  llvm_unreachable("unknown verdict");
}

void Summary::writeProblems(raw_ostream &OS) const {
  for (const Problem &Each : Checked.Problems) {
    // Clang has escaped the source lines in here, but not the paths.
    for (StringRef Line : split(StringRef(Each.Details).rtrim('\n'), '\n'))
      if (!Each.Details.empty())
        OS << printable(Line) << "\n";
    OS << Prefix << "error: ";
    if (!Each.File.empty())
      OS << printable(Each.File) << ": ";
    OS << printable(Each.Message) << "\n";
  }
}

void Summary::writeEachFile(raw_ostream &OS) const {
  const ParsedUnit *Next = Parsed.begin();
  for (size_t Index = 0; Index < Checked.Units.size(); ++Index) {
    OS << Prefix << printable(Checked.Units[Index].Path) << ": "
       << describe(Chosen.verdict(Index));
    if (Next != Parsed.end() && Next->Index == Index) {
      if (Next->IsFromCache)
        OS << " (from the cache)";
      else
        OS << (Next->SkippedBodies ? " (some bodies" : " (all bodies")
           << (Next->UsedPch ? ", precompiled header)" : ")");
      ++Next;
    }
    OS << "\n";
  }
  for (const auto &[Reason, Places] : Result.Covered.Skipped)
    for (Position At : Places)
      OS << Prefix << printable(At.path()) << ":"
         << Texts.lineAndColumn(At).Line << ": one " << Reason << "\n";
}

/// Writes "<Title>: 3 <reason>, 1 <reason>", unless all counts are zero.
static void writeCounts(raw_ostream &OS, StringRef Title,
                        ArrayRef<std::pair<size_t, StringRef>> Counts) {
  std::vector<std::string> Parts;
  for (const auto &[Count, Reason] : Counts)
    if (Count > 0)
      Parts.push_back((Twine(Count) + " " + Reason).str());
  if (!Parts.empty())
    OS << Prefix << Title << ": " << join(Parts, ", ") << "\n";
}

void Summary::writeFiles(raw_ostream &OS) const {
  std::map<Verdict, size_t> Counts;
  for (size_t Index = 0; Index < Checked.Units.size(); ++Index)
    ++Counts[Chosen.verdict(Index)];
  writeCounts(
      OS, "files passed over",
      {{Counts[Verdict::NothingToCheck], "with no wrapper or bind in reach"},
       {Counts[Verdict::SeenElsewhere],
        "whose headers are checked with another file"},
       {Checked.Repeats, "listed twice"},
       {Checked.OtherLanguages, "in another language"}});
  writeCounts(OS, "files that could not be checked",
              {{Checked.Unreadable, "whose command cannot be read"},
               {Counts[Verdict::Unreadable], "missing or unreadable"},
               {Result.Failed, "that failed to parse"}});

  std::set<StringRef> Ignored;
  for (const ParsedUnit &Each : Parsed)
    Ignored.insert(Each.Result.IgnoredFlags.begin(),
                   Each.Result.IgnoredFlags.end());
  if (Args.Verbose)
    for (StringRef Complaint : Ignored)
      OS << Prefix << "flag left out: " << printable(Complaint) << "\n";
  else if (!Ignored.empty())
    OS << Prefix << "left out " << countOf(Ignored.size(), "flag")
       << " that this Clang does not take; see --verbose\n";
}

void Summary::writeCoverage(raw_ostream &OS) const {
  const Coverage &Covered = Result.Covered;
  const size_t Total = Checked.Units.size() + Checked.Unreadable +
                       Checked.Repeats + Checked.OtherLanguages;
  OS << Prefix << Covered.describe() << "; parsed " << Parsed.size() << " of "
     << countOf(Total, "file") << "\n";
  std::vector<std::pair<size_t, StringRef>> Skipped;
  Skipped.reserve(Covered.Skipped.size());
  for (const auto &[Reason, Places] : Covered.Skipped)
    Skipped.emplace_back(Places.size(), Reason);
  writeCounts(OS, "skipped in whole or in part", Skipped);
}

void Summary::writeOutcome(raw_ostream &OS) const {
  if (Result.Seen == Extent::Part && !Args.Database.empty() &&
      Checked.Config.forProject().Checks.contains(CheckId::UnboundType))
    OS << Prefix << "not all of the project was seen, so nothing is reported "
       << "as unregistered\n";
  OS << Prefix
     << (Result.Findings.empty() ? "no findings"
                                 : countOf(Result.Findings.size(), "finding"));
  if (Result.Suppressed > 0)
    OS << ", " << Result.Suppressed << " silenced by NOLINT";
  if (Args.Fix && !Result.Findings.empty())
    OS << "; fixed " << Fixed.Applied << " in " << countOf(Fixed.Files, "file");
  if (Fixed.Overlapping > 0)
    OS << "; " << Fixed.Overlapping << " overlap another fix, so run again";
  if (!isComplete(Checked.Problems, Result.Findings))
    OS << "; the run is incomplete";
  OS << "\n";
}

void Summary::write(raw_ostream &OS) const {
  writeProblems(OS);
  if (Args.Verbose)
    writeEachFile(OS);
  writeCoverage(OS);
  writeFiles(OS);
  writeOutcome(OS);
}

} // namespace bindcheck::cli
