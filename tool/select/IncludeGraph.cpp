#include "tool/select/IncludeGraph.h"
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
  if (IsNamed && IsNamed(Tree.realPath(Node.Path)))
    Node.OwnSigns |= sign::NamedFile;
  const ErrorOr<const Outline &> Text = Outlines.of(Node.Path);
  if (!Text) {
    Node.OwnSigns |= sign::Unknown;
    return;
  }
  Node.Text = &*Text;
  Node.OwnSigns |= Text->OwnSigns;
  Computed.addFile(*Text, [this, &Node] {
    const ErrorOr<std::string> Whole = Tree.disk().readText(Node.Path);
    return Whole ? *Whole : std::string();
  });
  addEdges(Node);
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

IncludeGraph::Edge IncludeGraph::makeEdge(Folder *Includer, StringRef Text,
                                          bool IsNext) {
  Edge Result;
  Result.IsQuoted = Text.starts_with("\"");
  const std::string Path = sys::path::convert_to_slash(
      Text.slice(1, Text.size() - 1), sys::path::Style::windows);
  const bool IsAbsolute =
      (StringRef(Path).starts_with("/") || StringRef(Path).contains(':')) &&
      sys::path::is_absolute(Path);
  if (IsAbsolute || Result.IsQuoted)
    Result.Direct = fileAt(IsAbsolute ? nullptr : Includer, Path);
  if (IsAbsolute || (Result.Direct && !IsNext))
    return Result;
  StringRef Rest = Path;
  while (Rest.starts_with("./") || Rest.starts_with("../")) {
    Result.Levels += Rest.starts_with("../");
    Rest = Rest.split('/').second.ltrim('/');
  }
  Result.Searched = &nameOf(Rest);
  return Result;
}

void IncludeGraph::addEdges(File &Node) {
  auto IsComputed = [](const Outline::Include &Include) {
    return Include.Text.front() != '"' && Include.Text.front() != '<';
  };
  if (any_of(Node.Text->Includes, IsComputed))
    FilesWithComputedIncludes.push_back(&Node);

  Node.Edges.clear();
  for (const Outline::Include &Include : Node.Text->Includes) {
    const size_t First = Node.Edges.size();
    if (!IsComputed(Include))
      Node.Edges.push_back(makeEdge(Node.Parent, Include.Text, Include.IsNext));
    else if (const auto &Texts = Computed.namesOf(Include.Text); !Texts)
      Node.OwnSigns |= sign::Unknown;
    else
      for (StringRef Text : *Texts)
        Node.Edges.push_back(makeEdge(Node.Parent, Text, Include.IsNext));
    // An edge that leads nowhere stands for a macro that names no file.
    if (Node.Edges.size() == First)
      Node.Edges.emplace_back();
    for (size_t Index = First; Index < Node.Edges.size(); ++Index) {
      Node.Edges[Index].IsConditional = Include.IsConditional;
      Node.Edges[Index].IsAlternative = Index > First;
    }
  }
}

Signs IncludeGraph::signsOfDefinitions(const Flags &Command) {
  auto [Entry, IsNew] = Definitions.try_emplace(Command.Definitions.data());
  if (!IsNew)
    return Entry->second.OwnSigns;
  std::string Text;
  forEachPair(Command.Definitions, [&](StringRef Option, StringRef Setting) {
    const auto [Macro, Value] = Setting.split('=');
    if (Option == "-D")
      Text +=
          ("#define " + Macro + " " + (Macro == Setting ? "1" : Value) + "\n")
              .str();
  });
  Entry->second = readOutline(Text, Words);
  Computed.addFile(Entry->second, [Text] { return Text; });
  return Entry->second.OwnSigns;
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
  if (!Searched->IsListed) {
    Search.UnlistedFolders.push_back(Searched);
    HasUnlistedFolder = true;
  }
  if (IndexedFolders.insert(Searched).second)
    for (const Folder::Entry &Entry : Searched->Entries)
      HoldersByEntry[Entry.NameHash].push_back(Searched);
  return true;
}

void IncludeGraph::addFoldersOf(const Flags &Command, SearchPath &Search) {
  auto Add = [&](StringRef Path) {
    auto [Entry, IsNew] =
        FlagFolders.try_emplace({Command.Directory.data(), Path.data()});
    if (IsNew)
      Entry->second = Tree.find(joinPath(Command.Directory, Path));
    addToSearch(Search, Entry->second, /*IsOnlyForQuoted=*/false);
  };
  forEachPair(Command.SearchPath,
              [&](StringRef, StringRef Path) { Add(Path); });
  const Toolchain &Compiler = Compilers.of(Command);
  for (StringRef Path : Compiler.DefaultFolders)
    Add(Path);
  Search.SearchesIncluders |= Compiler.SearchesIncluders;
}

/// The folders that lie so many levels above those of \p Search.
IncludeGraph::SearchPath &IncludeGraph::above(SearchPath &Search,
                                              uint32_t Levels) {
  SearchPath *Lower = &Search;
  for (; Levels > 0; --Levels, Lower = Lower->Parents.get()) {
    // A root is its own parent.
    if (all_of(Lower->Folders, [](Folder *Next) { return isRoot(Next->Path); }))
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

/// Whether the edge leads to a file under any search path so far.
bool IncludeGraph::mayLeadToFile(const Edge &Include) {
  Name *Wanted = Include.Searched;
  if (Wanted && Wanted->Holders)
    tryHolders(*Wanted);
  return Include.Direct ||
         (Wanted && (!Wanted->Holders || Include.Levels > 0 ||
                     HasUnlistedFolder || !Wanted->Matches.empty()));
}

/// A walk may come upon a new definition of a macro in a computed #include.
/// Returns whether one of those now means more than it did.
bool IncludeGraph::reviseComputedIncludes() {
  if (!Computed.revise())
    return false;
  auto Reach = [&](const File &Node) {
    return std::pair(
        count_if(Node.Edges,
                 [&](const Edge &Include) { return mayLeadToFile(Include); }),
        Node.OwnSigns);
  };
  bool HasGrown = false;
  for (File *Node : std::exchange(FilesWithComputedIncludes, {})) {
    const auto Before = Reach(*Node);
    addEdges(*Node);
    HasGrown |= Reach(*Node) != Before;
  }
  return HasGrown;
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
          Graph.makeEdge(Directory, ("\"" + Path + "\"").str(), false));
    };
    forEachPair(Start.ForcedIncludes,
                [&](StringRef, StringRef Path) { Include(Path); });
    if (!Start.Source.empty())
      Include(Start.Source);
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
      // An #include is satisfied by any of its edges.
      bool LacksHeader = false;
      bool IsSatisfied = true;
      for (const Edge &Include : Node.Edges) {
        if (!Include.IsAlternative) {
          LacksHeader |= !IsSatisfied;
          IsSatisfied = Include.IsConditional;
        }
        Graph.forEachTarget(Include, Search, [&](File &Target) {
          IsSatisfied = true;
          Enqueue(Target);
        });
      }
      LacksHeader |= !IsSatisfied;
      SignsByPlace.push_back(Node.OwnSigns |
                             (LacksHeader ? sign::MissingHeader : 0));
      Found |= SignsByPlace.back();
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

void IncludeGraph::walkAll(ArrayRef<Reading> Readings,
                           std::vector<Signs> &Found) {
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

  auto WalkEachPath = [&](auto IsChosen) {
    MapVector<SearchKey, std::vector<size_t>, std::map<SearchKey, unsigned>>
        Groups;
    for (size_t Index = 0; Index < Readings.size(); ++Index)
      if (IsChosen(Index))
        Groups[searchKeyOf(*Readings[Index].Command, Compilers)].push_back(
            Index);
    for (const auto &Group : Groups)
      walk(Readings, Group.second, Found);
  };
  WalkEachPath(std::not_fn(IsScreened));
  // A bind function's name says nothing until the binder's is there too.
  WalkEachPath([&](size_t Index) {
    const Reading &Start = Readings[Index];
    const Signs Reached =
        Found[Index] | (Start.Follows ? Found[*Start.Follows] : 0);
    return IsScreened(Index) && (Reached & Start.Wanted & ~sign::BindCall);
  });
}

std::vector<Signs> IncludeGraph::findSigns(ArrayRef<Reading> Readings) {
  std::vector<Signs> Found(Readings.size());
  do
    walkAll(Readings, Found);
  while (reviseComputedIncludes());

  for (size_t Index = 0; Index < Readings.size(); ++Index) {
    if (const std::optional<size_t> Earlier = Readings[Index].Follows)
      Found[Index] |= Found[*Earlier];
    Found[Index] &= Readings[Index].Wanted;
  }
  return Found;
}

} // namespace bindcheck::tool
