#include "tool/analysis/HeaderFixes.h"
#include "engine/BuildTools.h"
#include "read/clang/Mentions.h"
#include "tool/project/UnrealFolders.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

struct Mention {
  StringRef RealPath;
  unsigned Offset;
  /// It is under no `#if`, in a file that was parsed.
  bool IsCompiled;
};
using MentionsByName = StringMap<std::vector<Mention>>;

/// The real paths of the files that can use a header of the project.
StringSet<> findCodeFiles(const Project &Sources, ArrayRef<ParsedUnit> Parsed,
                          Reach &Includes, FolderTree &Tree) {
  StringSet<> RealPaths;
  for (const ParsedUnit &Parse : Parsed) {
    const Unit &Source = Sources.Units[Parse.UnitIndex];
    for (StringRef Path : Includes.filesOf(Source, Source.sources()))
      if (!engine::isBelowEngineSource(Path) && !engine::isGeneratedFile(Path))
        RealPaths.insert(Tree.realPath(Path));
  }
  for (const Unit &Source : Sources.Units)
    if (!Source.IsEngine)
      for (StringRef Path : Source.sources())
        RealPaths.insert(Tree.realPath(Path));

  auto AddFiles = [&](Folder &Directory) {
    for (StringRef Name : Tree.names(&Directory, EntryKind::File))
      if (hasSourceExtension(Name) || engine::isHeaderPath(Name))
        RealPaths.insert(Tree.realPath(Directory.pathOf(Name)));
    return true;
  };
  for (Folder *Root : Sources.OwnRoots)
    walkFolders(Tree, Tree.find(*Root, engine::SourceFolder), AddFiles);
  for (StringRef Directory : Sources.FoldersOutsideBuild)
    walkFolders(Tree, Tree.find(Directory), AddFiles);
  return RealPaths;
}

/// Adds only to the names that \p Mentions has.
void addMentions(StringRef RealPath, ArrayRef<ParsedUnit> Parsed,
                 FolderTree &Tree, MentionsByName &Mentions) {
  // Opening a pipe may never return.
  if (Tree.kindOf(RealPath) != EntryKind::File)
    return;
  const auto Bytes = Tree.disk().readBytes(RealPath);
  if (!Bytes)
    return;
  const StringRef Text = (*Bytes)->getBuffer();
  if (none_of(Mentions.keys(),
              [&](StringRef Name) { return Text.contains(Name); }))
    return;
  const bool IsParsed = any_of(
      Parsed, [&](const ParsedUnit &Parse) { return Parse.hasRead(RealPath); });
  forEachNameOrBrace(Text, cppOptions(), [&](const NameOrBrace &Found) {
    if (const auto Entry = Mentions.find(Found.Text); Entry != Mentions.end())
      Entry->second.push_back({RealPath, Found.Offset, IsParsed && !Found.Arm});
  });
}

bool hasUnreadUse(const Finding &Found, const MentionsByName &Mentions) {
  std::set<std::pair<StringRef, unsigned>> ReadPlaces;
  StringMap<bool> IsTemplateByName;
  for (const Carrier &Used : Found.FixCarriers) {
    ReadPlaces.emplace(Used.UsedAt.path(), Used.UsedAt.Offset);
    IsTemplateByName[Used.Name] = !Used.UsedAt;
  }
  return any_of(IsTemplateByName, [&](const auto &Entry) {
    return any_of(
        Mentions.find(Entry.first())->second, [&](const Mention &Use) {
          // The parses have judged a template's own header.
          return Entry.second
                     ? !Use.IsCompiled && Use.RealPath != Found.At.path()
                     : ReadPlaces.count({Use.RealPath, Use.Offset}) == 0;
        });
  });
}

} // namespace

void dropFixesWithUnreadUses(MutableArrayRef<Finding> Findings,
                             const Project &Sources,
                             ArrayRef<ParsedUnit> Parsed, Reach &Includes,
                             FolderTree &Tree) {
  MentionsByName Mentions;
  for (const Finding &Found : Findings)
    if (!Found.Fix.empty())
      for (const Carrier &Used : Found.FixCarriers)
        Mentions.try_emplace(Used.Name);
  if (Mentions.empty())
    return;
  const StringSet<> RealPaths = findCodeFiles(Sources, Parsed, Includes, Tree);
  for (StringRef RealPath : RealPaths.keys())
    addMentions(RealPath, Parsed, Tree, Mentions);
  for (Finding &Found : Findings)
    if (!Found.Fix.empty() && hasUnreadUse(Found, Mentions))
      Found.Fix.clear();
}

} // namespace bindcheck::tool
