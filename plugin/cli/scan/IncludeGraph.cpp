#include "IncludeGraph.h"
#include "engine/BuildTools.h"
#include "Paths.h"
#include "TextFile.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {

static StringRef firstComponent(StringRef Name) {
  return Name.take_front(Name.find_first_of("/\\"));
}

/// Whether a directory's listing can tell if \p Name lies below it.
static bool isListable(StringRef Name) {
  const StringRef First = firstComponent(Name);
  return First != "." && First != ".." && !sys::path::has_root_path(Name);
}

uint32_t IncludeGraph::addDirectory(const std::string &Path) {
  auto [Entry, IsNew] = DirectoryNumbers.try_emplace(Path, Directories.size());
  if (IsNew)
    Directories.push_back({Entry->first()});
  return Entry->second;
}

void IncludeGraph::indexDirectories(Toolchains &Compilers) {
  SmallPtrSet<const Toolchain *, 4> Seen;
  StringMap<uint32_t> BySpelling;
  for (const Unit &Each : Units) {
    const Flags &Command = *Each.Command;
    // cl also looks beside the files that led to the includer.
    if (Command.IsCl)
      Directories[addDirectory(sys::path::parent_path(Each.Path).str())]
          .IsUser = true;
    auto [Entry, IsNew] = Preambles.try_emplace(&Command);
    if (!IsNew)
      continue;

    const Toolchain &Compiler = Compilers.of(Command);
    if (Seen.insert(&Compiler).second)
      for (const std::string &Path : Compiler.StandardDirectories)
        addDirectory(Path);
    SearchOrder &Search = SearchOrders[Command.SearchPath.data()];
    Entry->second.Search = &Search;
    std::vector<uint32_t> &Order = Search.Directories;
    auto Add = [&](StringRef Path, bool IsUser) {
      auto [Known, IsFirst] =
          BySpelling.try_emplace((Command.Directory + "\n" + Path).str());
      if (IsFirst)
        Known->second = addDirectory(absolutePath(Command.Directory, Path));
      Directory &Added = Directories[Order.emplace_back(Known->second)];
      (IsUser ? Added.IsUser : Added.IsSystem) = true;
      Search.UserCount += IsUser;
    };
    if (Order.empty()) {
      for (StringRef Group : {"-iquote", "-I", "-isystem", "-idirafter"}) {
        const bool IsUser = Group == "-iquote" || Group == "-I";
        forEachPair(Command.SearchPath, [&](StringRef Option, StringRef Path) {
          if (Option == Group)
            Add(Path, IsUser);
        });
        if (Group == "-I")
          for (const std::string &Path : Compiler.UserDirectories)
            Add(Path, IsUser);
      }
    }
  }

  std::vector<ArrayRef<uint64_t>> Listed(Directories.size());
  forEachInParallel(Jobs, Directories.size(), [&](size_t Number) {
    Listed[Number] = Listings.names(Directories[Number].Path);
  });
  for (uint32_t Number = 0; Number < Directories.size(); ++Number)
    for (uint64_t Name : Listed[Number])
      Entries.emplace_back(Name, Number);
  llvm::sort(Entries);
}

ScannedFile &IncludeGraph::add(StringRef Path) {
  std::lock_guard Guard(Lock);
  auto [Entry, IsNew] = FilesByPath.try_emplace(Path);
  if (IsNew) {
    Entry->second = &Files.emplace_back();
    Entry->second->Path = Entry->first();
  }
  return *Entry->second;
}

ScannedFile *IncludeGraph::find(StringRef Directory, StringRef Name) {
  if (isListable(Name) && !Listings.mayHold(Directory, firstComponent(Name)))
    return nullptr;
  const std::string Path = absolutePath(Directory, hostPath(Directory, Name));
  {
    std::lock_guard Guard(Lock);
    if (ScannedFile *Known = FilesByPath.lookup(Path))
      return Known;
  }
  return sys::fs::is_regular_file(Path) ? &add(Path) : nullptr;
}

const Candidates &IncludeGraph::search(StringRef Name) {
  return Names.get(Name, [&] {
    Candidates Found;
    auto Try = [&](uint32_t Number) {
      const Directory &Place = Directories[Number];
      if (!Place.IsUser && !Place.IsSystem)
        Found.IsStandard |= sys::fs::exists(absolutePath(Place.Path, Name));
      else if (ScannedFile *File = find(Place.Path, Name))
        Found.Hits.push_back({Number, File});
    };
    if (!isListable(Name)) {
      for (uint32_t Number = 0; Number < Directories.size(); ++Number)
        Try(Number);
      return Found;
    }
    const uint64_t Key = DirectoryListings::hashName(firstComponent(Name));
    for (auto Entry = lower_bound(Entries, std::make_pair(Key, uint32_t(0)));
         Entry != Entries.end() && Entry->first == Key; ++Entry)
      Try(Entry->second);
    return Found;
  });
}

Inclusion IncludeGraph::resolve(StringRef Directory,
                                const TextScan::Include &Text) {
  Inclusion Result;
  Result.IsConditional = Text.IsConditional;
  Result.IsNext = Text.IsNext;
  if ((!Text.IsAngled && !Text.IsNext) || sys::path::is_absolute(Text.Name))
    Result.Local = find(Directory, Text.Name);
  if (!Result.Local)
    Result.Searched = &search(Text.Name);
  return Result;
}

static bool isMissing(const Inclusion &Edge) {
  return !Edge.IsConditional && !Edge.Local && Edge.Searched->Hits.empty() &&
         !Edge.Searched->IsStandard;
}

void IncludeGraph::readPreamble(const Flags &Command, Preamble &Result) {
  auto Include = [&](StringRef Name) {
    TextScan::Include Text;
    Text.Name = Name.str();
    Result.Includes.push_back(resolve(Command.Directory, Text));
    Result.IsUnjudged |= isMissing(Result.Includes.back());
  };
  Result.Pch = findPrecompiledHeader(Command);
  if (!Result.Pch.Header.empty())
    Include(Result.Pch.Header);
  forEachPair(Command.Forced,
              [&](StringRef, StringRef Name) { Include(Name); });
  Result.IsUnjudged |= Command.HasHiddenSearch || Result.Pch.IsHeaderLost;
}

void IncludeGraph::scan(ScannedFile &File) {
  const bool IsFirstTime = std::exchange(File.Generation, Generation) == 0;
  ErrorOr<std::string> Source = readTextFile(File.Path);
  if (!Source) {
    File.Failure = Source.getError();
    File.Text.Holds |= trait::Unjudged;
    return;
  }
  TextScan Text = scanText(std::move(*Source), Words);
  if (!Text.NewWords.empty()) {
    std::lock_guard Guard(Lock);
    for (TextScan::Word &Each : std::exchange(Text.NewWords, {}))
      NewWords.emplace_back(&File, std::move(Each));
  }
  if (!IsFirstTime) {
    File.Text.Holds |= Text.Holds;
    File.Text.Wrapped = std::move(Text.Wrapped);
    return;
  }

  const StringRef Directory = sys::path::parent_path(File.Path);
  File.Includes.reserve(Text.Includes.size());
  for (TextScan::Include &Each : std::exchange(Text.Includes, {})) {
    if (Each.IsComputed) {
      Text.Includes.push_back(std::move(Each));
      continue;
    }
    File.Includes.push_back(resolve(Directory, Each));

    if (isMissing(File.Includes.back()))
      Text.Holds |= trait::MissingHeader;
  }
  File.Text = std::move(Text);
}

void IncludeGraph::scanDefinitions() {
  // Most of a command's -D are every other command's too, and each is kept
  // once.
  DenseMap<const char *, bool> Seen;
  for (auto &[Command, Result] : Preambles) {
    bool DefinesWord = false;
    forEachPair(Command->Definitions, [&](StringRef, StringRef Definition) {
      auto [Entry, IsNew] = Seen.try_emplace(Definition.data());
      if (IsNew) {
        auto [Name, Body] = Definition.split('=');
        TextScan Text = scanText(("#define " + Name + " " + Body).str(), Words);
        Macros.insert(Text.Macros.begin(), Text.Macros.end());
        for (const TextScan::Word &Each : Text.NewWords)
          NewWords.emplace_back(nullptr, Each);
        Entry->second = !Text.NewWords.empty();
      }
      DefinesWord |= Entry->second;
    });
    Result.DefinesWord = DefinesWord;
  }
}

bool IncludeGraph::learnNewWords() {
  bool HasLearnt = false;
  for (const auto &[File, Word] : std::exchange(NewWords, {}))
    // What a source declares is of use to no other file.
    if (Word.IsMacro || (File->IsIncluded && engine::isHeaderPath(File->Path)))
      HasLearnt |= Words.learn(Word.Name, Word.Means);
  Generation += HasLearnt;
  return HasLearnt;
}

std::vector<ScannedFile *>
IncludeGraph::below(std::vector<ScannedFile *> Roots) const {
  DenseSet<const ScannedFile *> Seen;
  erase_if(Roots, [&](ScannedFile *Root) { return !Seen.insert(Root).second; });
  for (size_t Next = 0; Next < Roots.size(); ++Next)
    for (const Inclusion &Edge : Roots[Next]->Includes)
      Edge.forEachFile([&](ScannedFile &File) {
        if (Seen.insert(&File).second)
          Roots.push_back(&File);
      });
  return Roots;
}

/// Reads files again for as long as macros and helpers add to the vocabulary.
/// A new word can only be used by the units that see where it comes from.
void IncludeGraph::rescan() {
  scanDefinitions();
  if (!learnNewWords())
    return;
  propagate();
  std::vector<ScannedFile *> Roots;
  for (size_t Index = 0; Index < Units.size(); ++Index) {
    const Preamble &Before = preamble(*Units[Index].Command);
    if (!Before.DefinesWord &&
        !(reach(Index) & (trait::DefinesWord | trait::OffersHelper)))
      continue;
    Roots.push_back(Sources[Index]);
    for (const Inclusion &Edge : Before.Includes)
      Edge.forEachFile([&](ScannedFile &File) { Roots.push_back(&File); });
  }
  const std::vector<ScannedFile *> Affected = below(std::move(Roots));

  auto Round = [&](function_ref<bool(const TextScan &)> IsWanted) {
    forEachInParallel(Jobs, Affected.size(), [&](size_t Index) {
      ScannedFile &File = *Affected[Index];
      if (File.Generation != Generation && IsWanted(File.Text))
        scan(File);
    });
    scanDefinitions();
    return learnNewWords();
  };
  // Words come in chains, mostly within the few files that have any.
  while (Round([](const TextScan &Text) {
           return Text.Holds & (trait::DefinesWord | trait::OffersHelper);
         }) ||
         Round([](const TextScan &Text) { return !Text.Macros.empty(); }) ||
         Round([](const TextScan &) { return true; })) {
  }
}

void IncludeGraph::judgeComputedIncludes() {
  auto IsInLibrary = [&](StringRef Path) {
    while (!(Path = sys::path::parent_path(Path)).empty())
      if (auto Found = DirectoryNumbers.find(Path);
          Found != DirectoryNumbers.end())
        return Directories[Found->second].IsSystem &&
               !Directories[Found->second].IsUser;
    return false;
  };
  for (ScannedFile &File : Files)
    for (const TextScan::Include &Each : File.Text.Includes)
      // A macro that nothing defines leads nowhere.
      if ((!Each.IsConditional || isMacro(hashIdentifier(Each.Name))) &&
          !(File.IsIncluded && IsInLibrary(File.Path)))
        File.Text.Holds |= trait::Unjudged;
}

/// A helper may be called `Bind` or `Register`. The headers that it is built on
/// have those words too, and cannot mean it.
void IncludeGraph::discountChanceNames() {
  std::vector<ScannedFile *> Offering;
  for (ScannedFile &File : Files)
    if (File.IsIncluded && (File.Text.Holds & trait::OffersHelper))
      Offering.push_back(&File);
  for (ScannedFile *File : below(std::move(Offering)))
    if ((File->Text.Holds & trait::OffersHelper) ||
        !(File->Reaches & trait::OffersHelper))
      File->Text.Holds &= ~trait::NamesHelper;
}

/// The traits that come in by one #include.
static Traits reachOf(const Inclusion &Edge) {
  Traits Reaches = 0;
  Edge.forEachFile([&](const ScannedFile &File) { Reaches |= File.Reaches; });
  return Edge.IsConditional ? Reaches & ~trait::MissingHeader : Reaches;
}

void IncludeGraph::propagate() {
  for (ScannedFile &File : Files)
    File.Reaches = File.Text.Holds;
  for (bool HasChanged = true; std::exchange(HasChanged, false);)
    for (ScannedFile &File : reverse(Files))
      for (const Inclusion &Edge : File.Includes)
        if (Traits Added = reachOf(Edge) & ~File.Reaches) {
          File.Reaches |= Added;
          HasChanged = true;
        }
}

IncludeGraph::IncludeGraph(ArrayRef<Unit> Units, Toolchains &Compilers,
                           DirectoryListings &Listings, unsigned Jobs)
    : Units(Units), Listings(Listings), Jobs(Jobs) {
  SmallPtrSet<const Options *, 4> Seen;
  for (const Unit &Each : Units) {
    if (Seen.insert(Each.Opts).second)
      Words.add(*Each.Opts);
    Sources.push_back(&add(Each.Path));
  }
  indexDirectories(Compilers);
  std::vector<std::pair<const Flags *, Preamble *>> Commands;
  for (auto &[Command, Result] : Preambles)
    Commands.emplace_back(Command, &Result);
  forEachInParallel(Jobs, Commands.size(), [&](size_t Index) {
    readPreamble(*Commands[Index].first, *Commands[Index].second);
  });

  for (size_t Done = 0; Done < Files.size();) {
    std::vector<ScannedFile *> Wave;
    for (; Done < Files.size(); ++Done)
      Wave.push_back(&Files[Done]);
    forEachInParallel(Jobs, Wave.size(),
                      [&](size_t Index) { scan(*Wave[Index]); });
  }
  auto MarkIncluded = [](ArrayRef<Inclusion> Edges) {
    for (const Inclusion &Edge : Edges)
      Edge.forEachFile([](ScannedFile &File) { File.IsIncluded = true; });
  };
  for (const auto &Command : Commands)
    MarkIncluded(Command.second->Includes);
  for (const ScannedFile &File : Files) {
    MarkIncluded(File.Includes);
    Macros.insert(File.Text.Macros.begin(), File.Text.Macros.end());
  }

  rescan();
  judgeComputedIncludes();
  propagate();
  discountChanceNames();
  propagate();
}

Traits IncludeGraph::reach(size_t UnitIndex) const {
  const Preamble &Before = preamble(*Units[UnitIndex].Command);
  Traits Reaches = Sources[UnitIndex]->Reaches;
  for (const Inclusion &Edge : Before.Includes)
    Reaches |= reachOf(Edge);
  return Before.IsUnjudged ? Reaches | trait::Unjudged : Reaches;
}

bool IncludeGraph::lacksHeader(size_t UnitIndex,
                               const ScannedFile &File) const {
  const Flags &Command = *Units[UnitIndex].Command;
  const ArrayRef<uint32_t> Searched = preamble(Command).Search->Directories;
  return any_of(File.Includes, [&](const Inclusion &Edge) {
    if (Edge.Local || Edge.Searched->IsStandard || Edge.IsConditional)
      return false;
    return none_of(Edge.hits(), [&](const Candidates::Hit &Hit) {
      // cl also looks beside the files that include this one.
      return is_contained(Searched, Hit.Directory) ||
             (Command.IsCl && &File != Sources[UnitIndex]);
    });
  });
}

std::vector<IncludeGraph::Step>
IncludeGraph::walk(size_t UnitIndex, const ScannedFile *From) const {
  const Unit &Compiled = Units[UnitIndex];
  const Preamble &Before = preamble(*Compiled.Command);
  DenseMap<uint32_t, size_t> Ranks;
  for (auto Each : enumerate(Before.Search->Directories)) {
    // Clang drops an -I for a directory that is also a system one.
    auto Rank = Ranks.try_emplace(Each.value(), Each.index()).first;
    if (Rank->second < Before.Search->UserCount &&
        Each.index() >= Before.Search->UserCount)
      Rank->second = Each.index();
  }
  const uint32_t BesideSource =
      Compiled.Command->IsCl
          ? DirectoryNumbers.lookup(sys::path::parent_path(Compiled.Path))
          : UINT32_MAX;

  std::vector<Step> Order;
  std::vector<Step> Pending;
  DenseSet<const ScannedFile *> Seen;
  auto Push = [&](ArrayRef<Inclusion> Edges, const Step &Includer) {
    for (const Inclusion &Edge : reverse(Edges)) {
      const bool IsOptional = Includer.IsConditional || Edge.IsConditional;
      const ScannedFile *Best = Edge.Local;
      size_t BestRank = SIZE_MAX;
      for (const Candidates::Hit &Hit : Edge.hits()) {
        auto Rank = Ranks.find(Hit.Directory);
        const bool IsSearched = Rank != Ranks.end();
        if ((IsSearched && Edge.IsNext) || Hit.Directory == BesideSource) {
          Pending.push_back({Hit.File, IsOptional, Includer.IsSystem});
        } else if (IsSearched && Rank->second < BestRank) {
          Best = Hit.File;
          BestRank = Rank->second;
        }
      }
      if (Best && !Seen.contains(Best))
        Pending.push_back(
            {Best, IsOptional,
             Includer.IsSystem ||
                 (!Edge.Local && BestRank >= Before.Search->UserCount)});
    }
  };

  const Step Root{From ? From : Sources[UnitIndex], false, false};
  Pending.push_back(Root);
  if (!From)
    Push(Before.Includes, Root);
  while (!Pending.empty()) {
    const Step Next = Pending.back();
    Pending.pop_back();
    if (!Seen.insert(Next.File).second)
      continue;
    Order.push_back(Next);
    Push(Next.File->Includes, Next);
  }
  return Order;
}

} // namespace bindcheck::cli
