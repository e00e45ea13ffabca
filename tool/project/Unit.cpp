#include "tool/project/Unit.h"
#include "engine/BuildTools.h"
#include "support/PathFilter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

std::vector<std::string> Unit::excludedMembers() const {
  std::vector<std::string> Excluded;
  copy_if(Members, std::back_inserter(Excluded),
          [&](StringRef Member) { return isExcludedPath(Member, *Opts); });
  return Excluded;
}

bool Unit::isExcluded() const {
  if (Members.empty())
    return isExcludedPath(Path, *Opts);
  return !excludedMembers().empty() && all_of(Members, [&](StringRef Member) {
    return engine::isGeneratedFile(Member) || isExcludedPath(Member, *Opts);
  });
}

/// A build tool writes the file, with one `#include "path"` on a line. The
/// engine's own paths start at the command's \p Directory.
std::vector<std::string> UnitReader::readMembers(StringRef UnityFile,
                                                 StringRef Directory) {
  std::vector<std::string> Members;
  const Disk &Files = Tree.disk();
  const ErrorOr<std::string> Text = Files.readText(UnityFile);
  if (!Text)
    return Members;
  for (StringRef Line : split(*Text, '\n')) {
    if (!Line.consume_front("#include \""))
      continue;
    const std::string Name = Files.hostPath(Directory, Line.split('"').first);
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
      &Table.add(Command, ExtraFlags, Entry.Directory, Result.Path);
  if (engine::isUnityFile(Result.Path))
    Result.Members = readMembers(Result.Path, Entry.Directory);
  return Error::success();
}

} // namespace bindcheck::tool
