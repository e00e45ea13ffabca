#include "tool/select/Selection.h"
#include "tool/select/Preambles.h"

using namespace llvm;

namespace bindcheck::tool {

static bool hasFileCompiledTwice(ArrayRef<Unit> Units) {
  return std::adjacent_find(Units.begin(), Units.end(),
                            [](const Unit &A, const Unit &B) {
                              return A.Path == B.Path;
                            }) != Units.end();
}

Plan makePlan(const Request &Run, const Project &Sources, FolderTree &Tree,
              Toolchains &Compilers, Reach &Includes) {
  auto IsAskedFor = [&](const Unit &Source) {
    return Run.ParsesAll || Source.IsNamed;
  };
  const bool NeedsTestedMacros = hasFileCompiledTwice(Sources.Units);
  std::vector<const Unit *> Undecided;
  for (const Unit &Source : Sources.Units)
    if (NeedsTestedMacros || Source.NeedsNamedInclude || !IsAskedFor(Source))
      Undecided.push_back(&Source);
  const DenseMap<const Unit *, Signs> SignsOfUnit = Includes.signsOf(Undecided);

  auto Judge = [&](const Unit &Source) {
    const Signs Found = SignsOfUnit.lookup(&Source);
    if (Source.NeedsNamedInclude && !(Found & sign::NamedFile))
      return Found & sign::Unknown ? Verdict::MayIncludeNamed
                                   : Verdict::NotAskedFor;
    if (is_contained({EntryKind::Nothing, EntryKind::Folder},
                     Tree.kindOf(Source.Path)))
      return Verdict::Unreadable;
    if (IsAskedFor(Source))
      return Verdict::AskedFor;
    // Any code can add a callback to a delegate.
    if ((Found & sign::BindWord) ||
        (Sources.ChecksToRead.readsAnyFile() && !Source.IsEngine))
      return Verdict::MayHoldBinds;
    if (Found & (sign::Unknown | sign::MissingHeader))
      return Verdict::InDoubt;
    return Verdict::NothingToCheck;
  };

  Plan Result;
  for (const Unit &Source : Sources.Units) {
    Result.Verdicts.push_back(Judge(Source));
    if (isParsed(Result.Verdicts.back()))
      Result.Parses.push_back({Result.Verdicts.size() - 1, std::nullopt});
  }
  if (NeedsTestedMacros)
    Result.TestedMacros = Includes.testedMacros();
  // What is said of a callback depends on the rest of its source.
  planPreambles(Sources.Units, Tree, Compilers, Includes.outlines(),
                !Run.ParsesAll && !Sources.ChecksToRead.readsAnyFile(), Result);
  return Result;
}

} // namespace bindcheck::tool
