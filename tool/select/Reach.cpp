#include "tool/select/Reach.h"
#include "engine/BuildTools.h"
#include "tool/base/Hash.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace bindcheck::tool {

static std::vector<std::string> macroStemsOf(const Project &Sources) {
  std::set<std::string> Stems{Sources.Config.forProject().MacroName};
  for (const Unit &Source : Sources.Units)
    Stems.insert(Source.Opts->MacroName);
  return {Stems.begin(), Stems.end()};
}

static Signs signsWantedIn(const Unit &Source) {
  // An engine module's faults are not the project's, unless it binds.
  return sign::BindWord | sign::Unknown |
         (Source.NeedsNamedInclude ? sign::NamedFile : 0) |
         (Source.IsEngine ? 0 : sign::MissingHeader);
}

Reach::Reach(const Project &Sources, FolderTree &Tree, Toolchains &Compilers,
             const Cache &Store, uint64_t ProgramId)
    : MacroStems(macroStemsOf(Sources)),
      Outlines(Tree.disk(), Store,
               Hash().add(ProgramId).add(join(MacroStems, " ")).value(),
               [this](StringRef Bytes) { return readOutline(Bytes, Words); }),
      Binder(Tree),
      Graph(Tree, Compilers, Outlines, Words, [this, &Tree](StringRef Path) {
        return !UnmatchedPaths.empty() && noteIfNamed(Tree.realPath(Path));
      }) {
  IsBinderKnown =
      Sources.Build && any_of(Sources.Units, [&](const Unit &Source) {
        return Binder.succeedsFor(*Source.Command);
      });
  for (const NamedPath &Named : Sources.NamedPaths)
    if (!Named.IsMatched)
      UnmatchedPaths.insert(Named.RealPath);
}

bool Reach::noteIfNamed(StringRef RealPath) {
  bool IsNamed = false;
  for (; !RealPath.empty(); RealPath = sys::path::parent_path(RealPath))
    if (UnmatchedPaths.contains(RealPath)) {
      IncludedPaths.insert(RealPath);
      IsNamed = true;
    }
  return IsNamed;
}

bool Reach::hasBindWord(StringRef Path) {
  const ErrorOr<const Outline &> Text = Outlines.of(Path);
  return Text && Text->HasBindWord;
}

/// A wrapper in the header of such a module is read with its BIND. One in a
/// source is not, so the sources are looked at all the same.
bool Reach::lacksBinder(const Unit &Source) {
  return IsBinderKnown && Source.IsEngine && !Source.Command->HasHiddenSearch &&
         !Binder.succeedsFor(*Source.Command) &&
         !(Source.Pch && Binder.succeedsFor(*Source.Pch->Command)) &&
         none_of(Source.sources(), [&](StringRef Path) {
           return !engine::isGeneratedFile(Path) && hasBindWord(Path);
         });
}

DenseMap<const Unit *, Signs> Reach::signsOf(ArrayRef<const Unit *> Units) {
  std::vector<Reading> Readings;
  DenseMap<const Unit *, size_t> ReadingOfUnit;
  std::map<std::pair<const Flags *, StringRef>, size_t> ReadingOfPch;
  for (const Unit *Source : Units) {
    if (lacksBinder(*Source))
      continue;
    Reading Start{Source->Command,
                  Source->HasLostMembers ? ArrayRef(Source->Members)
                                         : ArrayRef(Source->Path),
                  Source->Command->ForcedIncludes, std::nullopt,
                  signsWantedIn(*Source)};
    if (const PrecompiledHeader *Pch = Source->Pch) {
      auto [Entry, IsNew] = ReadingOfPch.try_emplace(
          {Pch->Command, Pch->Header}, Readings.size());
      if (IsNew)
        Readings.push_back(
            {Pch->Command,
             {},
             {Pch->ForcedIncludes.begin(), Pch->ForcedIncludes.end()},
             std::nullopt});
      Readings[Entry->second].Wanted |= Start.Wanted;
      Start.Follows = Entry->second;
      Start.ForcedIncludes = Pch->LaterIncludes;
    }
    ReadingOfUnit[Source] = Readings.size();
    Readings.push_back(std::move(Start));
  }

  const std::vector<Signs> Found = Graph.findSigns(Readings);
  DenseMap<const Unit *, Signs> SignsOfUnit;
  for (const auto &[Source, Index] : ReadingOfUnit)
    SignsOfUnit[Source] = Found[Index];
  return SignsOfUnit;
}

} // namespace bindcheck::tool
