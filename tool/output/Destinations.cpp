#include "tool/output/Destinations.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/project/Flags.h"

using namespace llvm;

namespace bindcheck::tool {

Error checkDestinations(const Request &Run, const Disk &Files) {
  auto RealPathOf = [&](StringRef Path) {
    return Files.realPath(Files.absolutePath(Run.CurrentDirectory, Path));
  };
  // What each file is to the run, by its real path.
  StringMap<StringRef> Uses;
  auto AddUse = [&](StringRef Path, StringRef Use) {
    if (!Path.empty() && Path != "-")
      Uses.try_emplace(RealPathOf(Path), Use);
  };
  AddUse(Run.UnrealProject, "the project file");
  AddUse(Run.Database, "the compile database");
  AddUse(Run.ConfigFile, "the file of options");
  AddUse(Run.BaselineFile, "the baseline");
  AddUse(Run.NewBaselineFile, "the baseline");
  for (StringRef Path : Run.Paths)
    if (Path.consume_front("@"))
      AddUse(Path, "the list of paths");

  for (const auto &[Flag, Path] :
       {std::pair<StringRef, StringRef>("--output", Run.OutputFile),
        std::pair<StringRef, StringRef>("--export-fixes", Run.ExportedFixes)}) {
    if (Path.empty() || Path == "-")
      continue;
    const std::string RealPath = RealPathOf(Path);
    // A device, such as /dev/null, has nothing to lose.
    if (Files.exists(RealPath) && !Files.isFile(RealPath))
      continue;
    if (Files.isFile(RealPath) &&
        (hasSourceExtension(RealPath) || engine::isHeaderPath(RealPath)))
      AddUse(RealPath, "a source file");
    if (const StringRef Use = Uses.lookup(RealPath); !Use.empty())
      return makeError(Flag + ": '" + Path + "' is " + Use +
                       ", so it was not overwritten; give another name");
    AddUse(RealPath, "the report");
  }
  return Error::success();
}

} // namespace bindcheck::tool
