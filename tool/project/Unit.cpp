#include "tool/project/Unit.h"
#include "engine/BuildTools.h"
#include "tool/project/Outline.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

StringRef Unit::firstWrittenSource() const {
  const auto *Written = find_if_not(sources(), engine::isGeneratedFile);
  return Written == sources().end() ? sources().front() : *Written;
}

std::string Unit::membersAsText() const {
  std::string Text;
  for (StringRef Member : Members)
    Text += "#include \"" + sys::path::convert_to_slash(Member) + "\"\n";
  return Text;
}

/// The engine's own paths start at the command's \p Directory.
std::vector<std::string> UnitReader::readMembers(StringRef UnityFile,
                                                 StringRef Directory) {
  std::vector<std::string> Members;
  const Disk &Files = Tree.disk();
  const auto Bytes = Files.readBytes(UnityFile);
  if (!Bytes)
    return Members;
  for (const Outline::Include &Include :
       readOutline((*Bytes)->getBuffer()).Includes) {
    if (!Include.IsQuoted)
      continue;
    const std::string Name = Files.hostPath(Directory, Include.Name);
    std::string Path = joinPath(sys::path::parent_path(UnityFile), Name);
    if (Tree.kindOf(Path) != EntryKind::File)
      Path = joinPath(Directory, Name);
    Members.push_back(Tree.realPath(Path));
  }
  return Members;
}

Error UnitReader::read(const DatabaseEntry &Entry, Unit &Result) {
  const Disk &Files = Tree.disk();
  if (!Entry.File.empty())
    Result.Path = Files.absolutePath(
        Entry.Directory, Files.hostPath(Entry.Directory, Entry.File));
  ExpandedCommand Command;
  if (Error Failure = Expander.expand(Entry, Command))
    return Failure;
  Result.Command =
      &Table.add(Command, ExtraFlags, Entry.Directory, Result.Path, LastOutput);
  if (engine::isUnityFile(Result.Path))
    Result.Members = readMembers(Result.Path, Entry.Directory);
  return Error::success();
}

} // namespace bindcheck::tool
