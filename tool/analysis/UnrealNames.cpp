#include "tool/analysis/UnrealNames.h"
#include "engine/BuildTools.h"
#include "tool/analysis/UnreadWords.h"
#include "tool/base/Hash.h"
#include "tool/project/Descriptor.h"
#include "tool/project/ReflectedText.h"
#include "tool/project/UnrealFolders.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace bindcheck::tool {

UnrealNames::UnrealNames(const Project &Sources, FolderTree &Tree,
                         const Cache &Store, uint64_t ProgramId)
    : Sources(Sources), Build(*Sources.Build), Tree(Tree), Store(Store),
      Key(Hash()
              .add(ProgramId)
              .add(Build.Manifest)
              .add(Build.EngineDirectory)
              .value()),
      ManifestStamp(Tree.disk().stamp(Build.Manifest)) {}

void UnrealNames::loadAnswers() {
  if (std::exchange(HasLoadedAnswers, true))
    return;
  std::optional<Record> Earlier = Store.load<Record>(Key);
  if (!Earlier || Earlier->ManifestStamp != ManifestStamp)
    return;
  for (Answer &Known : Earlier->Answers)
    if (const std::string Name = Known.Type.Name;
        Tree.disk().stamp(Known.Path) == Known.Stamp)
      Answers[Name] = std::move(Known);
}

void UnrealNames::save() {
  if (!HasNewAnswers || !ManifestStamp)
    return;
  Record Current{*ManifestStamp, {}};
  for (const auto &Entry : Answers)
    if (Entry.second.Stamp != 0)
      Current.Answers.push_back(Entry.second);
  Store.store(Key, Current);
}

const ReflectedType *UnrealNames::findReflected(StringRef Name) {
  loadAnswers();
  if (const auto Entry = Answers.find(Name); Entry != Answers.end())
    return &Entry->second.Type;
  readAllFiles();
  const auto Entry = AllTypes.find(Name);
  if (Entry == AllTypes.end())
    return nullptr;
  Answer &New = Answers[Name] = Entry->second;
  // The file may have changed since it was read.
  if (const std::optional<uint64_t> Stamp = Tree.disk().stamp(New.Path);
      Stamp && Tree.disk().modified(New.Path) < *ReadAt) {
    New.Stamp = *Stamp;
    HasNewAnswers = true;
  }
  return &New.Type;
}

std::vector<const ReflectedType *> UnrealNames::allReflected() {
  readAllFiles();
  std::vector<const ReflectedType *> Types;
  for (const auto &Entry : AllTypes)
    Types.push_back(&Entry.second.Type);
  return Types;
}

bool UnrealNames::hasAllReflected() {
  readAllFiles();
  return IsComplete;
}

std::optional<size_t> UnrealNames::read(Digests &Files, const std::string &Path,
                                        bool IsHeader) {
  // Opening a pipe may never return.
  if (Tree.kindOf(Path) != EntryKind::File)
    return std::nullopt;
  const ErrorOr<const std::vector<ReflectedType> &> Types = Files.of(Path);
  IsComplete &= static_cast<bool>(Types);
  if (!Types)
    return std::nullopt;
  for (const ReflectedType &Type : *Types) {
    Answer &Known = AllTypes[Type.Name];
    // Only a header has specifiers. Of two headers, the more generous counts.
    if (Known.Path.empty() ||
        (IsHeader &&
         (!Known.IsFromHeader || Type.InScript < Known.Type.InScript))) {
      Known.Type.Name = Type.Name;
      Known.Type.InScript = Type.InScript;
      Known.Path = Path;
      Known.IsFromHeader = IsHeader;
    }
    Known.Type.IsEnum |= Type.IsEnum;
    append_range(Known.Type.Values, Type.Values);
  }
  return Types->size();
}

/// Returns whether there are any.
bool UnrealNames::readOutputs(Digests &Generated, StringRef Directory) {
  Folder *Outputs = Directory.empty() ? nullptr : Tree.find(Directory);
  const std::vector<StringRef> Names = Tree.names(Outputs, EntryKind::File);
  StringSet<> StemsWithTypes;
  // A source comes before its header, which names no more than it does.
  for (StringRef Name : Names)
    if (StringRef Stem = Name;
        Stem.consume_back(engine::GeneratedSourceSuffix) ||
        (Stem.consume_back(engine::GeneratedHeaderSuffix) &&
         !StemsWithTypes.contains(Stem)))
      if (read(Generated, Outputs->pathOf(Name), false).value_or(0) > 0)
        StemsWithTypes.insert(Stem);
  return !StemsWithTypes.empty();
}

void UnrealNames::readHeadersIn(Digests &Headers, Folder *Start) {
  walkFolders(Tree, Start, [&](Folder &Current) {
    for (StringRef Name : Tree.names(&Current, EntryKind::File))
      if (Name.ends_with(engine::ReflectedHeaderExtension))
        read(Headers, Current.pathOf(Name), true);
    return sys::path::filename(Current.Path) != engine::IntermediateFolder;
  });
}

void UnrealNames::readAllFiles() {
  if (ReadAt)
    return;
  ReadAt = std::chrono::system_clock::now();
  const Disk &Files = Tree.disk();
  const std::optional<json::Object> Manifest =
      expectedToOptional(readJsonObject(Files, Build.Manifest));
  IsComplete = Manifest.has_value();
  if (!Manifest)
    return;
  Digests Generated(Files, Store, Hash().add(Key).add("generated").value(),
                    findGeneratedTypes);
  Digests Headers(Files, Store, Hash().add(Key).add("headers").value(),
                  findDeclaredTypes);

  // The project's own headers may have gained types since the build.
  SetVector<Folder *> OwnFolders;
  for (Folder *Root : Sources.OwnRoots)
    OwnFolders.insert(Tree.find(*Root, engine::SourceFolder));
  for (const json::Object *Module : objectsIn(*Manifest, "Modules")) {
    auto PathOf = [&](StringRef Field) {
      return Build.currentPath(Module->getString(Field).value_or(""));
    };
    bool IsRead = readOutputs(Generated, PathOf("OutputDirectory"));
    for (StringRef List : engine::ManifestHeaderLists)
      for (StringRef Header : stringsIn(*Module, List))
        IsRead |= read(Headers, Build.currentPath(Header), true).has_value();
    if (IsRead)
      continue;
    const std::string Directory = PathOf("BaseDirectory");
    Folder *Base = Directory.empty() ? nullptr : Tree.find(Directory);
    OwnFolders.insert(Base);
    IsComplete &= Base != nullptr;
  }
  for (Folder *Start : OwnFolders)
    readHeadersIn(Headers, Start);
  // Every engine has reflected types.
  IsComplete &= !AllTypes.empty();
  Generated.save();
  Headers.save();
}

/// Whether \p Module is the fork's, or its rules or its plugin name that.
static bool mayDependOnFork(FolderTree &Tree, Folder &Module) {
  auto NamesFork = [&](Folder *Holder, StringRef Suffix) {
    const StringRef Stem = Holder ? nameWithSuffix(Tree, *Holder, Suffix) : "";
    if (Stem.empty())
      return false;
    const ErrorOr<std::string> Text =
        Tree.disk().readText(Holder->pathOf((Stem + Suffix).str()));
    return !Text || StringRef(*Text).contains(engine::ForkWord);
  };
  return sys::path::filename(Module.Path).contains(engine::ForkWord) ||
         NamesFork(&Module, engine::ModuleRulesSuffix) ||
         NamesFork(folderAbove(Tree, Module.Path, engine::PluginExtension),
                   engine::PluginExtension);
}

void UnrealNames::readPrebuiltModules() {
  PrebuiltWords.emplace();
  for (const std::string &Directory : Sources.PrebuiltModules) {
    if (engine::isBelowEngineSource(Directory))
      continue;
    Folder *Module = Tree.find(Directory);
    if (Module && !mayDependOnFork(Tree, *Module))
      continue;
    bool HasSources = false;
    walkFolders(Tree, Module, [&](Folder &Current) {
      for (StringRef Name : Tree.names(&Current, EntryKind::File)) {
        const bool IsSource = Name.ends_with(".cpp");
        HasSources |= IsSource;
        if (IsSource || engine::isHeaderPath(Name))
          if (const ErrorOr<std::string> Text =
                  Tree.disk().readText(Current.pathOf(Name)))
            addWords(*Text, /*OnlyInDirectives=*/false, *PrebuiltWords);
      }
      return true;
    });
    HasModuleWithoutSources |= !HasSources;
  }
}

bool UnrealNames::mayBeInPrebuiltModule(StringRef Name) {
  if (!PrebuiltWords)
    readPrebuiltModules();
  return HasModuleWithoutSources || PrebuiltWords->contains(Name);
}

} // namespace bindcheck::tool
