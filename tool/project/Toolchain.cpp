#include "tool/project/Toolchain.h"
#include "base/Wording.h"
#include "tool/base/Hash.h"
#include "tool/project/ClangDriver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace bindcheck::tool {

Expected<std::string> findResourceDirectory(const Disk &Files,
                                            StringRef Executable) {
  const std::string Installed = Files.absolutePath(
      sys::path::parent_path(Executable), BINDCHECK_INSTALLED_RESOURCES);
  for (StringRef Directory :
       {StringRef(Installed), StringRef(BINDCHECK_CLANG_RESOURCES)})
    if (Files.exists(Directory + "/include/stddef.h"))
      return Directory.str();
  return makeError("Clang's builtin headers are missing from '" + Installed +
                   "/include'; install bindcheck again");
}

/// The driver looks for the standard library beside the compiler.
static std::string locateCompiler(const Disk &Files, const Flags &Command) {
  const std::string Name = Files.hostPath(Command.Directory, Command.Compiler);
  if (sys::path::has_parent_path(Name)) {
    if (std::string Path = Files.absolutePath(Command.Directory, Name);
        Files.exists(Path))
      return Files.realPath(Path);
  } else if (!Name.empty()) {
    if (ErrorOr<std::string> Path = sys::findProgramByName(Name))
      return Files.realPath(*Path);
  }
  return BINDCHECK_CLANG_PROGRAMS "/clang";
}

/// "19.38" for a path through `MSVC/14.38.33130`; otherwise empty.
static std::string msvcVersionIn(StringRef Path) {
  for (size_t At = 0;
       (At = Path.find_insensitive("MSVC", At)) != StringRef::npos; ++At) {
    StringRef Rest = Path.substr(At + 4);
    if ((Rest.consume_front("/14.") || Rest.consume_front("\\14.")) &&
        !Rest.take_while(isDigit).empty())
      return ("19." + Rest.take_while(isDigit)).str();
  }
  return {};
}

/// cl.exe is not told its own version, and Clang's guess is older than Unreal
/// accepts. The compiler and its headers lie in a folder that is named for it.
static std::string findMsvcVersion(const Flags &Command) {
  if (!Command.IsCl)
    return {};
  std::string Version = msvcVersionIn(Command.Compiler);
  for (Flags::List Words : {Command.Toolchain, Command.SearchPath})
    for (StringRef Word : Words)
      if (Version.empty())
        Version = msvcVersionIn(Word);
  return Version;
}

static bool hasFlagWith(Flags::List Words, StringRef Part) {
  return any_of(Words, [&](StringRef Word) { return Word.contains(Part); });
}

Toolchain Toolchains::describe(const Flags &Command,
                               StringRef MsvcVersion) const {
  const StringRef Name =
      sys::path::filename(Command.Compiler, sys::path::Style::windows);
  const bool IsCpp = Name.empty() || Name.contains("++");
  Toolchain Result;
  // Under its own name, the driver would read a target or a mode into it.
  Result.Words = {
      joinPath(sys::path::parent_path(locateCompiler(Files, Command)), "clang"),
      Command.IsCl ? "--driver-mode=cl"
      : IsCpp      ? "--driver-mode=g++"
                   : "--driver-mode=gcc",
      "-resource-dir=" + ResourceDirectory};
  if (std::string Target = targetInProgramName(Name); !Target.empty())
    Result.Words.push_back("--target=" + Target);
  if (!MsvcVersion.empty())
    Result.Words.push_back(("-fms-compatibility-version=" + MsvcVersion).str());
  // MSVC's library refuses any Clang that is older than it likes, and has an
  // offsetof that is no constant to Clang. MSVC looks into a template only when
  // it is used.
  if (Command.IsCl)
    Result.Words.insert(Result.Words.end(),
                        {"-D_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH",
                         "-D_CRT_USE_BUILTIN_OFFSETOF",
                         "-fdelayed-template-parsing"});
  for (StringRef Word : Command.Toolchain)
    Result.Words.push_back(Word.str());
  Result.DefaultFolders =
      findDefaultFolders(Files, Result.Words, Command.Directory);
  return Result;
}

const Toolchain &Toolchains::of(const Flags &Command) {
  const Toolchain *&Result = ByCommand[&Command];
  if (Result)
    return *Result;

  // A version that the command gives itself counts for more.
  const std::string MsvcVersion =
      hasFlagWith(Command.Others, "-fms-compatibility-version") ||
              hasFlagWith(Command.Others, "-fmsc-version")
          ? ""
          : findMsvcVersion(Command);
  const bool SearchesIncluders =
      Command.IsCl || hasFlagWith(Command.Toolchain, "windows") ||
      hasFlagWith(Command.Others, "-fms-compatibility");
  Hash Id = Hash().add(Command.Compiler).add(Command.IsCl).add(MsvcVersion);
  Id.add(Command.Toolchain).add(SearchesIncluders);
  // A sysroot may be relative.
  if (hasFlagWith(Command.Toolchain, "root"))
    Id.add(Command.Directory);

  auto [Entry, IsNew] = ById.try_emplace(Id.value());
  if (IsNew) {
    Entry->second = describe(Command, MsvcVersion);
    Entry->second.SearchesIncluders = SearchesIncluders;
  }
  return *(Result = &Entry->second);
}

} // namespace bindcheck::tool
