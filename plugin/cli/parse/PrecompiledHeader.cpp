#include "PrecompiledHeader.h"
#include "Frontend.h"
#include "Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {

/// The driver uses Name.pch or Name.gch for the first `-include Name`.
static PrecompiledHeader findBesideHeader(const Flags &Command) {
  PrecompiledHeader Result;
  if (Command.IsCl || Command.Forced.empty() || Command.Forced[0] != "-include")
    return Result;
  const std::string Header = absolutePath(Command.Directory, Command.Forced[1]);
  for (const char *Extension : {".gch", ".pch"})
    if (sys::fs::is_regular_file(Header + Extension)) {
      Result.Path = Header + Extension;
      Result.Replaces = Command.Forced[1];
    }
  return Result;
}

static std::string findHeaderBehind(StringRef Pch) {
  const StringRef Stem = Pch.drop_back(sys::path::extension(Pch).size());
  if (Stem != Pch && sys::path::has_extension(Stem) &&
      sys::fs::is_regular_file(Stem))
    return Stem.str();
  for (const std::string &Guess : {originalSourceOfPch(Pch), Stem.str() + ".h"})
    if (sys::fs::is_regular_file(Guess))
      return Guess;
  return {};
}

PrecompiledHeader findPrecompiledHeader(const Flags &Command) {
  if (Command.Pch.empty())
    return findBesideHeader(Command);

  PrecompiledHeader Result;
  const std::string Path = absolutePath(Command.Directory, Command.Pch);
  if (sys::fs::is_regular_file(Path))
    Result.Path = Path;
  if (!Command.ThroughHeader.empty())
    return Result;

  Result.Header = findHeaderBehind(Path);
  Result.IsHeaderLost = Result.Header.empty() && Command.Forced.empty();
  forEachPair(Command.Forced, [&](StringRef, StringRef Name) {
    if (!Result.Header.empty() &&
        sys::fs::equivalent(absolutePath(Command.Directory, Name),
                            Result.Header)) {
      Result.Header.clear();
      Result.Replaces = Name;
    }
  });
  return Result;
}

} // namespace bindcheck::cli
