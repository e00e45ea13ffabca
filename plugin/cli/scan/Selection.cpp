#include "Selection.h"
#include "engine/BuildTools.h"
#include "HeaderContexts.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <unordered_map>

using namespace llvm;

namespace bindcheck::cli {

static constexpr Traits Shared = trait::Wrappers | trait::BindCode;
static constexpr Traits Checked = Shared | trait::PerSource;
static constexpr Traits Doubtful = trait::Unjudged | trait::MissingHeader;
static constexpr Traits Binding =
    Checked | trait::OffersHelper | trait::DefinesBinder;

/// Judges a unit by the files that its own command leads to.
Verdict Selection::judge(size_t UnitIndex,
                         ArrayRef<IncludeGraph::Step> Walk) const {
  const ScannedFile &Source = Graph.source(UnitIndex);
  Traits All = 0;
  Traits InSources = 0;
  bool LacksHeader = false;
  for (const IncludeGraph::Step &Next : Walk) {
    const Traits Holds = Next.File->Text.Holds;
    All |= Holds;
    LacksHeader |=
        !Next.IsConditional && Graph.lacksHeader(UnitIndex, *Next.File);
    if (Holds && (Next.File == &Source || !engine::isHeaderPath(Next.File->Path)))
      InSources |= Holds;
  }
  if ((All & trait::PerSource) ||
      (InSources & (Checked | trait::OffersHelper)) ||
      ((All & trait::OffersHelper) && (All & trait::NamesHelper)) ||
      ((All & Binding) && (InSources & trait::CallsWithString)))
    return Verdict::HasBinds;
  if ((All & trait::Unjudged) || LacksHeader || Source.Text.IsBroken ||
      Graph.preamble(*Units[UnitIndex].Command).IsUnjudged ||
      ((All & Graph.reach(UnitIndex)) & trait::MissingHeader))
    return Verdict::Unjudged;
  return All & Shared ? Verdict::SeenElsewhere : Verdict::NothingToCheck;
}

Selection::Selection(ArrayRef<Unit> Units, const IncludeGraph &Graph,
                     bool TakesAll, unsigned Jobs)
    : Units(Units), Graph(Graph), Verdicts(Units.size()),
      IsStarted(Units.size()), GroupsByUnit(Units.size()) {
  HeaderContexts Contexts(Units, Graph);
  std::unordered_map<uint64_t, uint32_t> GroupsByContext;
  forEachInParallel(Jobs, Units.size(), [&](size_t Index) {
    Verdict &Why = Verdicts[Index];
    const ScannedFile &Source = Graph.source(Index);
    const Traits Reaches = Graph.reach(Index);
    if (Source.Failure) {
      Why = Verdict::Unreadable;
      return;
    }
    if (TakesAll) {
      Why = Verdict::Requested;
      return;
    }
    if (!(Reaches & (Checked | Doubtful | trait::OffersHelper)) &&
        !((Reaches & Binding) && (Reaches & trait::CallsWithString)) &&
        !Source.Text.IsBroken && !Graph.lacksHeader(Index, Source)) {
      Why = Verdict::NothingToCheck;
      return;
    }

    const std::vector<IncludeGraph::Step> Walk = Graph.walk(Index);
    Why = judge(Index, Walk);
    for (size_t Place = 0; Place < Walk.size(); ++Place) {
      const ScannedFile *File = Walk[Place].File;
      if (File == &Source || !(File->Text.Holds & Shared))
        continue;
      const uint64_t Context = Contexts.identify(Index, Walk, Place);
      std::lock_guard Guard(Lock);
      auto [Entry, IsNew] = GroupsByContext.try_emplace(Context, Groups.size());
      if (IsNew)
        Groups.push_back({File});
      GroupsByUnit[Index].push_back(Entry->second);
    }
  });
}

std::vector<size_t> Selection::next() {
  std::vector<size_t> Chosen;
  std::vector<size_t> Tries(Groups.size());
  auto Choose = [&](size_t Index) {
    IsStarted[Index] = true;
    Chosen.push_back(Index);
    for (uint32_t Number : GroupsByUnit[Index])
      ++Tries[Number];
  };
  for (size_t Index = 0; Index < Units.size(); ++Index)
    if (isParsed(Verdicts[Index]) && !IsStarted[Index])
      Choose(Index);
  for (size_t Index = 0; Index < Units.size(); ++Index)
    if (!IsStarted[Index] && any_of(GroupsByUnit[Index], [&](uint32_t Number) {
          return !Groups[Number].IsSeen && Tries[Number] < Stride;
        })) {
      Verdicts[Index] = Verdict::ForHeader;
      Choose(Index);
    }
  Stride *= 2;
  return Chosen;
}

void Selection::record(size_t UnitIndex, ArrayRef<StringRef> FilesRead) {
  for (uint32_t Number : GroupsByUnit[UnitIndex]) {
    const StringRef Header = Groups[Number].Header->Path;
    const StringRef Name = sys::path::filename(Header);
    if (any_of(FilesRead, [&](StringRef Path) {
          return Path.take_back(Name.size()).equals_insensitive(Name) &&
                 sys::fs::equivalent(Path, Header);
        })) {
      std::lock_guard Guard(Lock);
      Groups[Number].IsSeen = true;
    }
  }
}

std::optional<std::vector<std::string>>
Selection::plainHeaders(size_t UnitIndex) const {
  constexpr Traits MayBind =
      Checked | trait::OffersHelper | trait::CallsWithString | trait::Unjudged;
  // A call can pass through any number of headers on its way to a helper, but
  // the last of them names it. Including the binds' header says nothing.
  constexpr Traits MayLeadToBind =
      trait::NamesHelper | trait::NamesTemplate | trait::PerSource;
  const ScannedFile &Source = Graph.source(UnitIndex);
  std::vector<std::string> Paths;
  for (const IncludeGraph::Step &Next : Graph.walk(UnitIndex)) {
    const ScannedFile &File = *Next.File;
    if ((File.Text.Holds & trait::DependentBinds) &&
        (&File == &Source || !engine::isHeaderPath(File.Path)))
      return std::nullopt;
    if (!(File.Text.Holds & MayBind) && !(File.Reaches & MayLeadToBind))
      Paths.push_back(File.Path.str());
  }
  return Paths;
}

bool Selection::canUsePch(size_t UnitIndex) const {
  const Flags &Command = *Units[UnitIndex].Command;
  const Preamble &Before = Graph.preamble(Command);
  if (Before.Pch.Path.empty())
    return false;
  Traits Reaches = 0;
  auto Add = [&](ArrayRef<Inclusion> Edges) {
    for (const Inclusion &Edge : Edges)
      Edge.forEachFile(
          [&](const ScannedFile &File) { Reaches |= File.Reaches; });
  };
  Add(Before.Includes);
  // With /Yu, it stands for the top of the source, up to the named header.
  if (!Command.ThroughHeader.empty()) {
    const StringRef Last = sys::path::filename(Command.ThroughHeader);
    auto IsLast = [&](const Inclusion &Edge) {
      bool Is = false;
      Edge.forEachFile([&](const ScannedFile &File) {
        Is |= sys::path::filename(File.Path).equals_insensitive(Last);
      });
      return Is;
    };
    if (none_of(Before.Includes, IsLast)) {
      const ArrayRef<Inclusion> Own = Graph.source(UnitIndex).Includes;
      Add(Own.take_front(find_if(Own, IsLast) - Own.begin() + 1));
    }
  }
  return !(Reaches & Checked);
}

} // namespace bindcheck::cli
