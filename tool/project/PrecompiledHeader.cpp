#include "tool/project/PrecompiledHeader.h"
#include "engine/BuildTools.h"
#include "tool/project/ClangDriver.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

static StringRef withoutExtension(StringRef Path) {
  return Path.drop_back(sys::path::extension(Path).size());
}

static bool haveSameFileName(StringRef A, StringRef B) {
  return sys::path::filename(A).equals_insensitive(sys::path::filename(B));
}

/// Where a forced include or the like leads, as the compiler looks for it.
std::string PrecompiledHeaders::pathOf(const Flags &Command, StringRef Name) {
  std::string Path = joinPath(Command.Directory, Name);
  forEachPair(Command.SearchPath, [&](StringRef, StringRef Directory) {
    if (Tree.kindOf(Path) == EntryKind::File)
      return;
    std::string Other = joinPath(joinPath(Command.Directory, Directory), Name);
    if (Tree.kindOf(Other) == EntryKind::File)
      Path = std::move(Other);
  });
  return Tree.realPath(Path);
}

/// A writer compiles the header itself, or a source that does nothing but
/// include it, either by a flag or from beside it.
std::string PrecompiledHeaders::headerOf(const Unit &Writer) {
  const Flags &Command = *Writer.Command;
  if (!hasSourceExtension(Writer.Path))
    return Tree.realPath(Writer.Path);
  const StringRef LastForced =
      Command.ForcedIncludes.empty() ? "" : Command.ForcedIncludes.back();
  if (Command.ThroughHeader.empty() ||
      haveSameFileName(LastForced, Command.ThroughHeader))
    return LastForced.empty() ? Tree.realPath(Writer.Path)
                              : pathOf(Command, LastForced);
  const std::string Beside =
      joinPath(sys::path::parent_path(Writer.Path), Command.ThroughHeader);
  return Tree.kindOf(Beside) == EntryKind::File
             ? Tree.realPath(Beside)
             : pathOf(Command, Command.ThroughHeader);
}

void PrecompiledHeaders::addWriter(const Unit &Source) {
  const Flags &Command = *Source.Command;
  const Writer Added{&Command, headerOf(Source)};
  Writers[Added.Header] = Added;
  if (!Command.Pch.empty())
    Writers[Tree.disk().absolutePath(Command.Directory, Command.Pch)] = Added;
}

/// \p Key is the path of a precompiled file or of a header. UnrealBuildTool
/// leaves the writer's response file beside those, even where no database
/// lists it.
const PrecompiledHeaders::Writer *
PrecompiledHeaders::findWriter(StringRef Key, const Flags &User) {
  if (Writers.try_emplace(Key).second) {
    const StringRef Header =
        engine::isHeaderPath(Key) ? Key : withoutExtension(Key);
    for (const std::string &ResponseFile :
         engine::pchResponseFilesOf(Header, User.IsCl)) {
      if (Tree.kindOf(ResponseFile) != EntryKind::File)
        continue;
      DatabaseEntry Entry;
      Entry.Directory = User.Directory.str();
      Entry.Arguments = {User.Compiler.str(), "@" + ResponseFile};
      Unit Source;
      if (!errorToBool(Commands.read(Entry, Source)) &&
          Source.Command->WritesPch && !Source.Path.empty()) {
        addWriter(Source);
        Writers[Key] = {Source.Command, headerOf(Source)};
        break;
      }
    }
  }
  const Writer &Result = Writers[Key];
  return Result.Command ? &Result : nullptr;
}

std::optional<PrecompiledHeader>
PrecompiledHeaders::find(const Flags &Command) {
  const Disk &Files = Tree.disk();
  const Flags::List Forced = Command.ForcedIncludes;
  const std::string FirstForced = !Forced.empty() && Forced[0] == "-include"
                                      ? pathOf(Command, Forced[1])
                                      : "";
  auto IsFile = [&](const Twine &Path) {
    return Tree.kindOf(Path.str()) == EntryKind::File;
  };

  const Writer *Source = nullptr;
  PrecompiledHeader Result;
  if (Command.WritesPch)
    return std::nullopt;
  if (Command.Pch.empty() || !Command.ThroughHeader.empty()) {
    // `/Yu"X.h"` with `/FI"X.h"`, or `-include X.h` with X.h.gch beside it. If
    // the source includes the header, it is a leading include like any other.
    if (FirstForced.empty())
      return std::nullopt;
    Source = findWriter(FirstForced, Command);
    if (!Source && !haveSameFileName(FirstForced, Command.ThroughHeader) &&
        !IsFile(FirstForced + ".gch") && !IsFile(FirstForced + ".pch"))
      return std::nullopt;
    Result.Header = FirstForced;
  } else {
    // `-include-pch X.h.gch`
    const std::string Pch = Files.absolutePath(Command.Directory, Command.Pch);
    const StringRef Stem = withoutExtension(Pch);
    Source = findWriter(Pch, Command);
    if (Source)
      Result.Header = Source->Header;
    else if (engine::isHeaderPath(Stem) && IsFile(Stem))
      Result.Header = Tree.realPath(Stem);
    else if (std::string Recorded = originalSourceOfPch(Files, Pch);
             engine::isHeaderPath(Recorded) && IsFile(Recorded))
      Result.Header = Tree.realPath(Recorded);
    else if (IsFile(Stem + ".h"))
      Result.Header = Tree.realPath(Stem.str() + ".h");
    else
      Result.Header = FirstForced;
  }

  Result.Command = Source ? Source->Command : &Command;
  auto AddOthers = [&](const Flags &Owner, auto &Pairs) {
    forEachPair(Owner.ForcedIncludes, [&](StringRef Option, StringRef Name) {
      if (pathOf(Owner, Name) == Result.Header)
        return;
      Pairs.emplace_back(Option);
      Pairs.emplace_back(Name);
    });
  };
  if (Source)
    AddOthers(*Source->Command, Result.ForcedIncludes);
  Result.ForcedIncludes.insert(Result.ForcedIncludes.end(),
                               {"-include", Result.Header});
  AddOthers(Command, Result.LaterIncludes);
  return Result;
}

const PrecompiledHeader *PrecompiledHeaders::usedBy(const Flags &Command) {
  auto [Entry, IsNew] = ByUser.try_emplace(&Command);
  if (IsNew)
    Entry->second = find(Command);
  return Entry->second ? &*Entry->second : nullptr;
}

} // namespace bindcheck::tool
