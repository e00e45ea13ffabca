#include "tool/lsp/Landmarks.h"
#include "engine/BuildTools.h"
#include "tool/project/ProjectSearch.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

void Landmarks::addAround(StringRef Directory) {
  for (StringRef Name :
       {StringRef(DatabaseName), StringRef("build/compile_commands.json")})
    Times.try_emplace(joinPath(Directory, Name));
  for (StringRef Above = Directory; !Above.empty();
       Above = sys::path::parent_path(Above))
    for (StringRef Name : {".clang-tidy", ".git/HEAD", ".git/logs/HEAD"})
      Times.try_emplace(joinPath(Above, Name));

  // A build that succeeds writes its receipt.
  FolderTree Tree(Files);
  const std::string Binaries = joinPath(Directory, engine::BinariesFolder);
  Times.try_emplace(Binaries);
  for (StringRef Platform :
       Tree.names(Tree.find(Binaries), EntryKind::Folder)) {
    const std::string Outputs = joinPath(Binaries, Platform);
    Times.try_emplace(Outputs);
    for (StringRef Name : Tree.names(Tree.find(Outputs), EntryKind::File))
      if (Name.ends_with(engine::ReceiptExtension))
        Times.try_emplace(joinPath(Outputs, Name));
  }
}

void Landmarks::addInputs(Outcome &Checked) {
  const Request &Run = Checked.Run;
  for (StringRef Path : {StringRef(Run.UnrealProject), StringRef(Run.Database),
                         StringRef(Run.ConfigFile), Checked.baselineFile()})
    if (!Path.empty())
      Times.try_emplace(joinPath(Run.CurrentDirectory, Path));
  if (Checked.Sources.Build)
    Times.try_emplace(Checked.Sources.Build->Manifest);
  for (const ParsedUnit &Parse : Checked.Parsed)
    for (StringRef Source : Checked.Sources.Units[Parse.UnitIndex].sources())
      Times.try_emplace(Checked.Tree.realPath(Source));
  const Facts &Model = Checked.Result.Models.front().facts();
  for (const Wrapper &Macro : Model.Wrappers)
    Times.try_emplace(Model.position(Macro.Begin).path());

  StringSet<> Folders;
  for (StringRef Path : Times.keys())
    do
      Path = sys::path::parent_path(Path);
    while (!Path.empty() && Folders.insert(Path).second);
  for (StringRef Directory : Folders.keys())
    Times.try_emplace(joinPath(Directory, ".clang-tidy"));
}

void Landmarks::watch(ArrayRef<std::string> Folders, Outcome *Checked,
                      sys::TimePoint<> Start) {
  if (Checked) {
    Times.clear();
    addInputs(*Checked);
  }
  for (StringRef Directory : Folders)
    addAround(Directory);
  const sys::TimePoint<> End = std::chrono::system_clock::now();
  for (auto &Entry : Times) {
    const sys::TimePoint<> Written = Files.modified(Entry.first());
    const bool MayHaveBeenMissed = Written >= Start && Written <= End;
    Entry.second = MayHaveBeenMissed ? sys::TimePoint<>::max() : Written;
  }
}

bool Landmarks::haveChanged(ArrayRef<EditedText> Open) const {
  return any_of(Times, [&](const auto &Entry) {
    return Files.modified(Entry.first()) != Entry.second &&
           none_of(Open, [&](const EditedText &File) {
             return File.RealPath == Entry.first();
           });
  });
}

} // namespace bindcheck::tool::lsp
