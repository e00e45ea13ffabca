#include "Toolchain.h"
#include "Frontend.h"
#include "Hash.h"
#include "Paths.h"
#include "Problem.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace bindcheck::cli {

Expected<std::string> findResourceDirectory(StringRef Executable) {
  const std::string Installed = absolutePath(sys::path::parent_path(Executable),
                                             BINDCHECK_INSTALLED_RESOURCES);
  for (StringRef Directory :
       {StringRef(Installed), StringRef(BINDCHECK_CLANG_RESOURCES)})
    if (sys::fs::exists(Directory + "/include/stddef.h"))
      return Directory.str();
  return makeError("Clang's builtin headers are missing from '" + Installed +
                   "/include'; install bindcheck again");
}

/// The driver looks for the standard library beside the compiler.
static std::string locateCompiler(const Flags &Command) {
  const std::string Name = hostPath(Command.Directory, Command.Compiler);
  if (sys::path::has_parent_path(Name)) {
    if (std::string Path = absolutePath(Command.Directory, Name);
        sys::fs::exists(Path))
      return realPath(Path);
  } else if (!Name.empty()) {
    if (ErrorOr<std::string> Path = sys::findProgramByName(Name))
      return realPath(*Path);
  }
  return BINDCHECK_CLANG_PROGRAMS "/clang";
}

const Toolchain &Toolchains::of(const Flags &Command) {
  Hash Id = Hash().add(Command.Compiler).add(Command.IsCl);
  Id.addIdentity(Command.Toolchain.data());
  if (any_of(Command.Toolchain,
             [](StringRef Word) { return Word.contains_insensitive("root"); }))
    Id.add(Command.Directory);

  return Known.get(Id.value(), [&] {
    const StringRef Name =
        sys::path::filename(Command.Compiler, sys::path::Style::windows);
    const bool IsCpp = Name.empty() || Name.contains("++");
    Toolchain Made;
    // Under its own name, the driver would read a target or a mode into it.
    Made.Words = {
        absolutePath(sys::path::parent_path(locateCompiler(Command)), "clang"),
        Command.IsCl ? "--driver-mode=cl"
        : IsCpp      ? "--driver-mode=g++"
                     : "--driver-mode=gcc",
        "-resource-dir=" + ResourceDirectory};
    if (std::string Target = targetInProgramName(Name); !Target.empty())
      Made.Words.push_back("--target=" + Target);
    for (StringRef Word : Command.Toolchain)
      Made.Words.push_back(Word.str());
    findDefaultDirectories(Command, Made);
    return Made;
  });
}

} // namespace bindcheck::cli
