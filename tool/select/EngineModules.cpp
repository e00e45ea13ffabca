#include "tool/select/EngineModules.h"
#include "engine/Binder.h"
#include "tool/project/PrecompiledHeader.h"

using namespace llvm;

namespace bindcheck::tool {

EngineModules::EngineModules(ArrayRef<Unit> Units, FolderTree &Tree)
    : Tree(Tree) {
  IsBinderKnown = any_of(Units, std::mem_fn(&Unit::IsEngine)) &&
                  any_of(Units, [&](const Unit &Source) {
                    return searchesBinder(*Source.Command);
                  });
}

// All of a build's commands run in one directory, and share equal strings.
bool EngineModules::searchesBinder(const Flags &Command) {
  if (auto Earlier = Answers.find(Command.SearchPath.data());
      Earlier != Answers.end())
    return Earlier->second;
  bool HasHeader = false;
  forEachPair(Command.SearchPath, [&](StringRef, StringRef Path) {
    auto [Answer, IsNew] = Answers.try_emplace(Path.data());
    if (IsNew)
      Answer->second =
          Tree.kindOf(joinPath(joinPath(Command.Directory, Path),
                               engine::BindsHeaderName)) != EntryKind::Nothing;
    HasHeader |= Answer->second;
  });
  return Answers[Command.SearchPath.data()] = HasHeader;
}

bool EngineModules::lacksBinder(const Unit &Source) {
  return IsBinderKnown && Source.IsEngine && !Source.Command->HasHiddenSearch &&
         !searchesBinder(*Source.Command) &&
         !(Source.Pch && searchesBinder(*Source.Pch->Command));
}

} // namespace bindcheck::tool
