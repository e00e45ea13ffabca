#include "tool/project/NamedPaths.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/project/Flags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Git writes a name with unusual characters as a C string, as in
/// "Gr\303\274n.cpp".
std::string unquoteGitPath(StringRef Quoted) {
  std::string Path;
  while (!Quoted.empty()) {
    unsigned Code = 0;
    if (!Quoted.consume_front("\\") || Quoted.empty() ||
        Quoted.take_front(3).getAsInteger(8, Code)) {
      Path += Quoted.take_front(1);
      Quoted = Quoted.substr(1);
    } else {
      Path += static_cast<char>(Code);
      Quoted = Quoted.substr(3);
    }
  }
  return Path;
}

/// Perforce writes four characters of a name as escapes.
std::string unescapeDepotPath(StringRef Escaped) {
  std::string Path;
  for (; !Escaped.empty(); Escaped = Escaped.substr(1)) {
    const StringRef Escape = Escaped.take_front(3);
    if (is_contained(ArrayRef<StringRef>{"%40", "%23", "%2A", "%25"}, Escape)) {
      Path += fromHex(Escape.drop_front());
      Escaped = Escaped.drop_front(2);
    } else {
      Path += Escaped.front();
    }
  }
  return Path;
}

/// As `p4 opened` prints it:
///
///   //depot/Main/Game/Source/Binds.cpp#3 - edit default change (text)
bool isDepotLine(StringRef Line) {
  return Line.starts_with("//") && Line.contains('#');
}

/// Whether the line's action, such as `edit` or `move/add`, leaves a file.
bool isOpenInPerforce(StringRef Line) {
  const StringRef Action =
      Line.split('#').second.split(" - ").second.split(' ').first;
  return isDepotLine(Line) && !Action.empty() && !Action.ends_with("delete");
}

class PathReader {
public:
  PathReader(const Request &Run, FolderTree &Tree) : Run(Run), Tree(Tree) {}

  Error addList(StringRef Name) {
    auto Bytes =
        Name == "-"
            ? MemoryBuffer::getMemBuffer(Run.StandardInput)
            : Tree.disk().readBytes(joinPath(Run.CurrentDirectory, Name));
    const ErrorOr<std::string> Text =
        Bytes ? decodeText((*Bytes)->getBuffer()) : Bytes.getError();
    if (!Text)
      return makeError("cannot read the list of paths '" + Name +
                       "': " + Text.getError().message());
    // `git diff -z` puts zeros between the names.
    SmallVector<StringRef> Lines;
    SplitString(*Text, Lines, StringRef("\r\n\0", 3));
    for (StringRef Line : Lines)
      if (const StringRef Entry = Line.trim(); !Entry.empty())
        add(Entry, locateListed(Entry), /*IsListed=*/true);
    return Error::success();
  }

  void add(StringRef Spelling, StringRef Path, bool IsListed) {
    NamedPath &Named = Paths.emplace_back();
    Named.Spelling = Spelling.str();
    Named.RealPath = Tree.realPath(Path);
    Named.IsListed = IsListed;
    const EntryKind Kind = Tree.kindOf(Named.RealPath);
    if (Kind == EntryKind::Folder)
      Named.PathKind = NamedPath::Folder;
    else if (!engine::isHeaderPath(Path) && !hasSourceExtension(Path))
      Named.PathKind = NamedPath::NotCpp;
    else if (Kind == EntryKind::Nothing)
      Named.PathKind = isOpenInPerforce(Spelling) ? NamedPath::NotMapped
                                                  : NamedPath::Deleted;
    else if (engine::isHeaderPath(Path))
      Named.PathKind = NamedPath::Header;
  }

  std::vector<NamedPath> Paths;

private:
  /// Git's paths start at the top of the work tree, which is the current
  /// directory, the project's, or a folder above one of those.
  std::optional<std::string> findUpwards(StringRef Path) {
    const Disk &Files = Tree.disk();
    for (StringRef Directory :
         {StringRef(Run.CurrentDirectory), Run.projectDirectory()})
      for (; !Directory.empty(); Directory = sys::path::parent_path(Directory))
        if (std::string Candidate =
                Files.absolutePath(Directory, Files.hostPath(Directory, Path));
            Tree.kindOf(Candidate) != EntryKind::Nothing)
          return Candidate;
    return std::nullopt;
  }

  /// Takes a plain path, a quoted one of Git's, or a line of `p4 opened`.
  std::string locateListed(StringRef Line) {
    std::string Path = Line.str();
    if (Line.size() > 1 && Line.front() == '"' && Line.back() == '"') {
      Path = unquoteGitPath(Line.drop_front().drop_back());
    } else if (isDepotLine(Line)) {
      // The workspace has some tail of the depot's path. The longest counts.
      Path = unescapeDepotPath(Line.split('#').first.drop_front(2));
      for (StringRef Tail = Path; !Tail.empty(); Tail = Tail.split('/').second)
        if (std::optional<std::string> Local = findUpwards(Tail))
          return *Local;
    }
    return findUpwards(Path).value_or(joinPath(Run.CurrentDirectory, Path));
  }

  const Request &Run;
  FolderTree &Tree;
};

} // namespace

Expected<std::vector<NamedPath>> readNamedPaths(const Request &Run,
                                                FolderTree &Tree) {
  PathReader Reader(Run, Tree);
  for (StringRef Path : Run.Paths) {
    if (!Path.consume_front("@"))
      Reader.add(Path, Tree.disk().absolutePath(Run.CurrentDirectory, Path),
                 /*IsListed=*/false);
    else if (Error Failure = Reader.addList(Path))
      return Failure;
  }
  return std::move(Reader.Paths);
}

} // namespace bindcheck::tool
