#include "tool/select/IncludeGraph.h"
#include "engine/BuildTools.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace bindcheck::tool {

// Files and their edges.

IncludeGraph::File *IncludeGraph::fileAt(Folder *Start, StringRef Path) {
  const auto [Directory, FileName] = splitFileName(Path);
  Folder *Parent = Start ? Tree.find(*Start, Directory) : Tree.find(Directory);
  const EntryKind Kind =
      Parent ? Tree.kindOf(*Parent, FileName) : EntryKind::Nothing;
  if (Kind == EntryKind::Nothing || Kind == EntryKind::Folder)
    return nullptr;
  auto [Entry, IsNew] = Files.try_emplace(Parent->pathOf(FileName));
  File &Node = Entry->second;
  if (IsNew) {
    Node.Parent = Parent;
    Node.Path = Entry->first();
    // Opening a pipe or a device may never return.
    Node.IsRead = Kind == EntryKind::Other;
    Node.OwnSigns = Node.IsRead ? sign::Unknown : 0;
  }
  return &Node;
}

void IncludeGraph::read(File &Node) {
  Node.IsRead = true;
  if (IsNamed(Node.Path))
    Node.OwnSigns |= sign::NamedFile;
  const ErrorOr<const Outline &> Text = Outlines.of(Node.Path);
  if (!Text || Text->IsGarbled)
    Node.OwnSigns |= sign::Unknown;
  if (!Text)
    return;
  Node.Text = &*Text;
  if (Text->HasBindWord)
    Node.OwnSigns |= sign::BindWord;
  for (const Outline::Include &Include : Text->Includes) {
    Node.Edges.push_back(makeEdge(Node.Parent, Include));
    // A generated source outlives its header; see parse/GeneratedCode.h.
    Node.Edges.back().IsConditional |=
        StringRef(Node.Path).ends_with(engine::GeneratedSourceSuffix);
  }
}

/// As OwnCode has it, or generated. What such a file includes through a macro
/// is a header of its own kind, such as that for one platform.
bool IncludeGraph::isForeign(const File &Node, const SearchPath &Search) {
  if (engine::isBelowEngineSource(Node.Path) ||
      engine::isGeneratedFile(Node.Path))
    return true;
  for (StringRef Path = Node.Parent->Path; !Path.empty();
       Path = sys::path::parent_path(Path))
    if (Folder *Above = Tree.find(Path); Above &&
                                         Above->Number < Search.ForAll.size() &&
                                         Search.ForAll[Above->Number])
      return Search.SystemFolders.contains(Above);
  return false;
}

IncludeGraph::Name &IncludeGraph::nameOf(StringRef Text) {
  auto [Entry, IsNew] = Names.try_emplace(Text);
  Name &Result = Entry->second;
  if (!IsNew)
    return Result;
  Result.Text = Entry->first();
  const StringRef First = Text.split('/').first;
  if (First != "." && First != ".." && isASCII(First) && !First.contains('~'))
    Result.Holders = &HoldersByEntry[hashFileName(First)];
  return Result;
}

IncludeGraph::Edge IncludeGraph::makeEdge(Folder *Includer,
                                          const Outline::Include &Include) {
  Edge Result;
  Result.IsQuoted = Include.IsQuoted;
  Result.IsConditional = Include.IsConditional;
  const std::string Path =
      sys::path::convert_to_slash(Include.Name, sys::path::Style::windows);
  const bool IsAbsolute =
      (StringRef(Path).starts_with("/") || StringRef(Path).contains(':')) &&
      sys::path::is_absolute(Path);
  if (IsAbsolute || Result.IsQuoted)
    Result.Direct = fileAt(IsAbsolute ? nullptr : Includer, Path);
  if (IsAbsolute || (Result.Direct && !Include.IsNext))
    return Result;
  StringRef Rest = Path;
  while (Rest.starts_with("./") || Rest.starts_with("../")) {
    Result.Levels += Rest.starts_with("../");
    Rest = Rest.split('/').second.ltrim('/');
  }
  Result.Searched = &nameOf(Rest);
  return Result;
}

Signs IncludeGraph::signsOfDefinitions(const Flags &Command) {
  auto [Entry, IsNew] =
      SignsOfDefinitions.try_emplace(Command.Definitions.data());
  if (IsNew && readOutline(join(Command.Definitions, "\n"), Words).HasBindWord)
    Entry->second = sign::BindWord;
  return Entry->second;
}

DenseSet<uint32_t> IncludeGraph::testedMacros() const {
  DenseSet<uint32_t> Hashes;
  for (const auto &Entry : Files)
    if (const Outline *Text = Entry.second.Text)
      Hashes.insert(Text->TestedMacros.begin(), Text->TestedMacros.end());
  return Hashes;
}

// Search paths.

/// Returns whether the folder is new to \p Search.
bool IncludeGraph::addToSearch(SearchPath &Search, Folder *Searched,
                               bool IsOnlyForQuoted) {
  if (!Searched)
    return false;
  if (Search.ForQuoted.size() <= Searched->Number) {
    Search.ForQuoted.resize(Tree.folders().size());
    Search.ForAll.resize(Tree.folders().size());
  }
  if (!IsOnlyForQuoted)
    Search.ForAll.set(Searched->Number);
  if (Search.ForQuoted.test(Searched->Number))
    return false;
  Search.ForQuoted.set(Searched->Number);
  Search.Folders.push_back(Searched);
  if (!Searched->IsListed)
    Search.UnlistedFolders.push_back(Searched);
  if (IndexedFolders.insert(Searched).second)
    for (const Folder::Entry &Entry : Searched->Entries)
      HoldersByEntry[Entry.NameHash].push_back(Searched);
  return true;
}

void IncludeGraph::addFoldersOf(const Flags &Command, SearchPath &Search) {
  auto Add = [&](StringRef Path, bool IsSystem) {
    auto [Entry, IsNew] =
        FlagFolders.try_emplace({Command.Directory.data(), Path.data()});
    if (IsNew)
      Entry->second = Tree.find(joinPath(Command.Directory, Path));
    addToSearch(Search, Entry->second, /*IsOnlyForQuoted=*/false);
    if (IsSystem)
      Search.SystemFolders.insert(Entry->second);
  };
  forEachPair(Command.SearchPath, [&](StringRef Option, StringRef Path) {
    Add(Path, Option != "-I" && Option != "-iquote");
  });
  const Toolchain &Compiler = Compilers.of(Command);
  for (StringRef Path : Compiler.DefaultFolders)
    Add(Path, /*IsSystem=*/true);
  Search.SearchesIncluders |= Compiler.SearchesIncluders;
}

/// The folders that lie so many levels above those of \p Search.
IncludeGraph::SearchPath &IncludeGraph::above(SearchPath &Search,
                                              uint32_t Levels) {
  SearchPath *Lower = &Search;
  for (; Levels > 0; --Levels, Lower = Lower->Parents.get()) {
    // A root is its own parent.
    if (all_of(Lower->Folders,
               [](Folder *Searched) { return isRoot(Searched->Path); }))
      break;
    if (!Lower->Parents)
      Lower->Parents = std::make_unique<SearchPath>();
    while (Lower->FoldersClimbed < Lower->Folders.size()) {
      Folder &Child = *Lower->Folders[Lower->FoldersClimbed++];
      addToSearch(*Lower->Parents, Tree.find(Child, ".."),
                  /*IsOnlyForQuoted=*/!Lower->ForAll[Child.Number]);
    }
  }
  return *Lower;
}

void IncludeGraph::tryOnce(Name &Wanted, Folder &Searched) {
  if (Wanted.FoldersTried.size() <= Searched.Number)
    Wanted.FoldersTried.resize(Searched.Number + 1);
  if (Wanted.FoldersTried.test(Searched.Number))
    return;
  Wanted.FoldersTried.set(Searched.Number);
  if (File *Target = fileAt(&Searched, Wanted.Text))
    Wanted.Matches.emplace_back(Searched.Number, Target);
}

void IncludeGraph::tryHolders(Name &Wanted) {
  while (Wanted.HoldersTried < Wanted.Holders->size()) {
    Folder *Holder = (*Wanted.Holders)[Wanted.HoldersTried++];
    if (File *Target = fileAt(Holder, Wanted.Text))
      Wanted.Matches.emplace_back(Holder->Number, Target);
  }
}

template <typename Function>
void IncludeGraph::forEachTarget(const Edge &Include, SearchPath &Start,
                                 Function Visit) {
  if (Include.Direct)
    Visit(*Include.Direct);
  if (!Include.Searched)
    return;
  const SearchPath &Search = above(Start, Include.Levels);
  Name &Wanted = *Include.Searched;
  if (!Wanted.Holders) {
    for (Folder *Searched : Search.Folders)
      tryOnce(Wanted, *Searched);
  } else {
    for (Folder *Searched : Search.UnlistedFolders)
      tryOnce(Wanted, *Searched);
    if (Wanted.HoldersTried < Wanted.Holders->size())
      tryHolders(Wanted);
  }
  const BitVector &IsSearched =
      Include.IsQuoted ? Search.ForQuoted : Search.ForAll;
  for (const auto &[Number, Target] : Wanted.Matches)
    if (Number < IsSearched.size() && IsSearched[Number])
      Visit(*Target);
}

// Walks.

/// Equal for commands that have the same search path.
using SearchKey = std::tuple<const void *, const void *, const void *>;
static SearchKey searchKeyOf(const Flags &Command, Toolchains &Compilers) {
  return {Command.SearchPath.data(), Command.Directory.data(),
          &Compilers.of(Command)};
}

/// Visits what some readings may read, each file once. The folders of all their
/// search paths count for each of them.
class IncludeGraph::Walk {
public:
  explicit Walk(IncludeGraph &Graph) : Graph(Graph) {}

  /// Gives the reading a file of its own, which includes what it starts from.
  void addReading(const Reading &Start) {
    if (SearchKeys.insert(searchKeyOf(*Start.Command, Graph.Compilers)).second)
      Graph.addFoldersOf(*Start.Command, Search);
    File &Root = Roots.emplace_back();
    Root.IsRead = true;
    Root.OwnSigns = Graph.signsOfDefinitions(*Start.Command);
    if (Start.Command->HasHiddenSearch)
      Root.OwnSigns |= sign::Unknown;
    Folder *Directory = Graph.Tree.find(Start.Command->Directory);
    auto Include = [&](StringRef Path) {
      Root.Edges.push_back(
          Graph.makeEdge(Directory, {Path.str(), /*IsQuoted=*/true}));
    };
    forEachPair(Start.ForcedIncludes,
                [&](StringRef, StringRef Path) { Include(Path); });
    for_each(Start.Sources, Include);
  }

  /// Returns all the signs that it met.
  Signs run() {
    // The folder of each file that is reached may be searched for the includes
    // of any other, and more files may be reached that way.
    Signs Found = visitAll();
    while (Search.SearchesIncluders && addIncluderFolders())
      Found = visitAll();
    return Found;
  }

  /// After run(): for each reading, the signs of all that it reaches.
  std::vector<Signs> spreadSigns() {
    struct Includer {
      uint32_t Place;
      bool IsConditional;
    };
    std::vector<SmallVector<Includer, 2>> Includers(Visited.size());
    std::vector<uint32_t> Worklist;
    for (File *Node : Visited) {
      for (const Edge &Include : Node->Edges)
        Graph.forEachTarget(Include, Search, [&](File &Target) {
          Includers[Target.Place].push_back(
              {Node->Place, Include.IsConditional});
        });
      if (SignsByPlace[Node->Place])
        Worklist.push_back(Node->Place);
    }
    while (!Worklist.empty()) {
      const uint32_t Place = Worklist.back();
      Worklist.pop_back();
      for (const Includer &Above : Includers[Place]) {
        const Signs Passed = SignsByPlace[Place] &
                             ~(Above.IsConditional ? sign::MissingHeader : 0);
        if (Passed & ~SignsByPlace[Above.Place]) {
          SignsByPlace[Above.Place] |= Passed;
          Worklist.push_back(Above.Place);
        }
      }
    }
    return ArrayRef(SignsByPlace).take_front(Roots.size());
  }

  /// After run().
  ArrayRef<File *> files() const {
    return ArrayRef(Visited).drop_front(Roots.size());
  }

private:
  Signs visitAll() {
    const unsigned Number = ++Graph.WalkCount;
    Visited.clear();
    SignsByPlace.clear();
    auto Enqueue = [&](File &Node) {
      if (std::exchange(Node.LastWalk, Number) == Number)
        return;
      Node.Place = Visited.size();
      Visited.push_back(&Node);
    };
    for (File &Root : Roots)
      Enqueue(Root);

    Signs Found = 0;
    while (SignsByPlace.size() < Visited.size()) {
      File &Node = *Visited[SignsByPlace.size()];
      if (!Node.IsRead)
        Graph.read(Node);
      Signs &Own = SignsByPlace.emplace_back(Node.OwnSigns);
      if (Node.Text && Node.Text->HasComputedInclude &&
          !Graph.isForeign(Node, Search))
        Own |= sign::Unknown;
      for (const Edge &Include : Node.Edges) {
        bool IsSatisfied = Include.IsConditional;
        Graph.forEachTarget(Include, Search, [&](File &Target) {
          IsSatisfied = true;
          Enqueue(Target);
        });
        Own |= IsSatisfied ? 0 : sign::MissingHeader;
      }
      Found |= Own;
    }
    return Found;
  }

  bool addIncluderFolders() {
    bool HasNewFolder = false;
    for (File *Node : Visited)
      HasNewFolder |=
          Graph.addToSearch(Search, Node->Parent, /*IsOnlyForQuoted=*/true);
    return HasNewFolder;
  }

  IncludeGraph &Graph;
  SearchPath Search;
  std::set<SearchKey> SearchKeys;
  std::deque<File> Roots;
  /// The roots come first.
  std::vector<File *> Visited;
  std::vector<Signs> SignsByPlace;
};

void IncludeGraph::walk(ArrayRef<Reading> Readings, ArrayRef<size_t> Indices,
                        std::vector<Signs> &Found) {
  Walk Group(*this);
  Signs Wanted = 0;
  for (size_t Index : Indices) {
    Group.addReading(Readings[Index]);
    Wanted |= Readings[Index].Wanted;
  }
  const std::vector<Signs> Reached = (Group.run() & Wanted) != 0
                                         ? Group.spreadSigns()
                                         : std::vector<Signs>(Indices.size());
  for (size_t Number = 0; Number < Indices.size(); ++Number)
    Found[Indices[Number]] = Reached[Number];
}

std::vector<StringRef> IncludeGraph::findFiles(const Reading &Start) {
  Walk Single(*this);
  Single.addReading(Start);
  Single.run();
  std::vector<StringRef> Paths;
  for (const File *Node : Single.files())
    Paths.emplace_back(Node->Path);
  return Paths;
}

std::vector<Signs> IncludeGraph::findSigns(ArrayRef<Reading> Readings) {
  std::vector<Signs> Found(Readings.size());
  // An engine has hundreds of search paths, and next to no binds. One walk with
  // all those paths at once reaches more than any of them, so what it clears is
  // clear. It cannot tell that a header is missing, though.
  auto IsScreened = [&](size_t Index) {
    return !(Readings[Index].Wanted & sign::MissingHeader);
  };
  std::vector<size_t> Screened;
  for (size_t Index = 0; Index < Readings.size(); ++Index)
    if (IsScreened(Index))
      Screened.push_back(Index);
  walk(Readings, Screened, Found);

  MapVector<SearchKey, std::vector<size_t>, std::map<SearchKey, unsigned>>
      Groups;
  for (size_t Index = 0; Index < Readings.size(); ++Index)
    if (!IsScreened(Index) || (Found[Index] & Readings[Index].Wanted))
      Groups[searchKeyOf(*Readings[Index].Command, Compilers)].push_back(Index);
  for (const auto &Group : Groups)
    walk(Readings, Group.second, Found);

  for (size_t Index = 0; Index < Readings.size(); ++Index) {
    if (const std::optional<size_t> Earlier = Readings[Index].Follows)
      Found[Index] |= Found[*Earlier];
    Found[Index] &= Readings[Index].Wanted;
  }
  return Found;
}

} // namespace bindcheck::tool
