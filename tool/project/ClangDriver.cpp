#include "tool/project/ClangDriver.h"
#include "read/clang/Compat.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Serialization/ASTReader.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {
namespace {

/// The driver opens a relative --sysroot or --config as it is, so the process's
/// current directory would count, where the command's should.
class FilesInDirectory : public vfs::ProxyFileSystem {
public:
  FilesInDirectory(IntrusiveRefCntPtr<vfs::FileSystem> Files,
                   StringRef Directory)
      : ProxyFileSystem(Files), Inner(std::move(Files)), Directory(Directory) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    return ProxyFileSystem::status(joinPath(Directory, Path));
  }
  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    return ProxyFileSystem::openFileForRead(joinPath(Directory, Path));
  }
  vfs::directory_iterator dir_begin(const Twine &Path,
                                    std::error_code &Failure) override {
    return ProxyFileSystem::dir_begin(joinPath(Directory, Path), Failure);
  }
  ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return Directory;
  }
  std::error_code setCurrentWorkingDirectory(const Twine &Path) override {
    Directory = joinPath(Directory, Path);
    return {};
  }
  std::error_code getRealPath(const Twine &Path, SmallVectorImpl<char> &Real)
      BINDCHECK_REAL_PATH_CONST override {
    return ProxyFileSystem::getRealPath(joinPath(Directory, Path), Real);
  }
  /// Clang takes this for a file's real path where the two start differently,
  /// as on a drive made by `subst`. A file would then have two real paths.
  std::error_code makeAbsolute(SmallVectorImpl<char> &Path) const override {
    std::string Absolute = joinPath(Directory, Path);
    if (SmallString<256> Real;
        IsWindows && !Inner->getRealPath(Absolute, Real) &&
        sys::path::root_name(Real) != sys::path::root_name(Absolute))
      Absolute = std::string(Real);
    Path.assign(Absolute.begin(), Absolute.end());
    return {};
  }
  bool exists(const Twine &Path) BINDCHECK_EXISTS_OVERRIDE {
    return static_cast<bool>(status(Path));
  }

private:
  IntrusiveRefCntPtr<vfs::FileSystem> Inner;
  std::string Directory;
};

struct SearchPathAction : tooling::ToolAction {
  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *, std::shared_ptr<PCHContainerOperations>,
                     DiagnosticConsumer *) override {
    for (const HeaderSearchOptions::Entry &Entry :
         Invocation->getHeaderSearchOpts().UserEntries)
      Folders.push_back(Entry.Path);
    return true;
  }

  std::vector<std::string> Folders;
};

} // namespace

void runDriver(std::vector<std::string> Words, StringRef Directory,
               IntrusiveRefCntPtr<vfs::FileSystem> Files,
               tooling::ToolAction &Action, DiagnosticConsumer &Diagnostics) {
  // With a working directory set, the driver does not take the value of an
  // option that it does not know for an input that is missing.
  FileSystemOptions Place;
  Place.WorkingDir = Directory.str();
  const auto Manager = makeIntrusiveRefCnt<FileManager>(
      Place,
      makeIntrusiveRefCnt<FilesInDirectory>(std::move(Files), Directory));
  tooling::ToolInvocation Invocation(
      std::move(Words), &Action, Manager.get(),
      std::make_shared<PCHContainerOperations>());
  Invocation.setDiagnosticConsumer(&Diagnostics);
  Invocation.run();
}

std::vector<std::string> findDefaultFolders(const Disk &Files,
                                            std::vector<std::string> Words,
                                            StringRef Directory) {
  Words.insert(Words.end(), {"-fsyntax-only", "probe.cpp"});
  SearchPathAction Action;
  IgnoringDiagConsumer Silence;
  runDriver(std::move(Words), Directory, Files.fileSystem(), Action, Silence);
  return Action.Folders;
}

std::string targetInProgramName(StringRef Name) {
  const std::string Prefix =
      clang::driver::ToolChain::getTargetAndModeFromProgramName(Name)
          .TargetPrefix;
  return Triple(Prefix).getArch() == Triple::UnknownArch ? "" : Prefix;
}

std::string originalSourceOfPch(const Disk &Files, StringRef Path) {
  SourceManagerForFile Scratch("scratch", "");
  DiagnosticsEngine &Diagnostics = Scratch.get().getDiagnostics();
  Diagnostics.setClient(new IgnoringDiagConsumer);
  FileManager Manager(FileSystemOptions(), Files.fileSystem());
  return ASTReader::getOriginalSourceFile(Path.str(), Manager,
                                          RawPCHContainerReader(), Diagnostics);
}

} // namespace bindcheck::tool
