#include "tool/project/BinderSearch.h"
#include "engine/Binder.h"

using namespace llvm;

namespace bindcheck::tool {

bool BinderSearch::succeedsFor(const Flags &Command) {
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

} // namespace bindcheck::tool
