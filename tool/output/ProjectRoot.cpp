#include "tool/output/ProjectRoot.h"
#include "tool/base/Disk.h"
#include "tool/output/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

static StringRef workTreeAround(StringRef Path) {
  while (!Path.empty() && !sys::fs::exists(Path + "/.git"))
    Path = sys::path::parent_path(Path);
  return Path;
}

static bool isUseful(StringRef Directory) {
  return sys::path::has_relative_path(Directory);
}

std::string findProjectRoot(const Outcome &Done) {
  const Request &Args = Done.Run;
  std::vector<std::string> Sources;
  for (const ParsedUnit &Parse : Done.Parsed)
    Sources.push_back(
        Disk::real().realPath(Done.Sources.Units[Parse.UnitIndex].Path));
  if (!Args.ProjectRoot.empty())
    return Args.ProjectRoot;
  std::string Current = Disk::real().realPath(Args.CurrentDirectory);
  if (Sources.empty())
    return Current;
  const std::string Database = Disk::real().realPath(Args.projectDirectory());

  for (StringRef Directory :
       {workTreeAround(Current), workTreeAround(Database),
        workTreeAround(Sources.front()), StringRef(Current)})
    if (isUseful(Directory) && any_of(Sources, [&](StringRef Source) {
          return isWithin(Directory, Source);
        }))
      return Directory.str();

  for (StringRef Directory :
       {StringRef(Database), sys::path::parent_path(Sources.front())}) {
    for (StringRef Source : Sources)
      while (!Directory.empty() && !isWithin(Directory, Source))
        Directory = sys::path::parent_path(Directory);
    if (isUseful(Directory))
      return Directory.str();
  }
  return Current;
}

std::optional<std::string> RunReport::relative(StringRef Path) const {
  const std::string Real = Disk::real().realPath(Path);
  if (!isWithin(Root, Real))
    return std::nullopt;
  return StringRef(sys::path::convert_to_slash(Real.substr(Root.size())))
      .ltrim('/')
      .str();
}

} // namespace bindcheck::tool
