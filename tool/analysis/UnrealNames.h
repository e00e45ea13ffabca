// The reflected types of an Unreal build, and what its prebuilt modules may
// register.
//
// An editor has 20,000 files that name such types, and binds use a few hundred
// of those. So each answer is cached with the file that it came from, and holds
// while that file is unchanged. Only a name with no such answer leads to a look
// at all the files, of which only the changed ones are read.

#ifndef BINDCHECK_TOOL_ANALYSIS_UNREALNAMES_H
#define BINDCHECK_TOOL_ANALYSIS_UNREALNAMES_H

#include "model/BuildNames.h"
#include "tool/base/FileDigests.h"
#include "tool/project/Project.h"

namespace bindcheck::tool {

class UnrealNames final : public BuildNames {
public:
  /// \p Sources has a build. \p ProgramId stands for this build of bindcheck.
  UnrealNames(const Project &Sources, FolderTree &Tree, const Cache &Store,
              uint64_t ProgramId);

  const ReflectedType *findReflected(llvm::StringRef Name) override;
  std::vector<const ReflectedType *> allReflected() override;
  bool hasAllReflected() override;
  bool mayBeInPrebuiltModule(llvm::StringRef Name) override;

  void save();

private:
  struct Answer {
    ReflectedType Type;
    /// The header that declares it, or else a generated file that names it.
    std::string Path;
    bool IsFromHeader = false;
    uint64_t Stamp = 0;

    template <typename Archive> void transfer(Archive &A) {
      A(Type, Path, Stamp);
    }
  };
  struct Record {
    uint64_t ManifestStamp = 0;
    std::vector<Answer> Answers;

    template <typename Archive> void transfer(Archive &A) {
      A(ManifestStamp, Answers);
    }
  };
  using Digests = FileDigests<std::vector<ReflectedType>>;

  void loadAnswers();
  void readAllFiles();
  bool readOutputs(Digests &Generated, llvm::StringRef Directory);
  void readHeadersIn(Digests &Headers, Folder *Start);
  /// Returns nothing if the file cannot be read, and else its number of types.
  std::optional<size_t> read(Digests &Files, const std::string &Path,
                             bool IsHeader);
  void readPrebuiltModules();

  const Project &Sources;
  const UnrealBuild &Build;
  FolderTree &Tree;
  const Cache &Store;
  const uint64_t Key;
  const std::optional<uint64_t> ManifestStamp;

  /// Those of earlier runs that still hold, and those of this one.
  llvm::StringMap<Answer> Answers;
  bool HasLoadedAnswers = false;
  bool HasNewAnswers = false;
  llvm::StringMap<Answer> AllTypes;
  /// When the look at all the files began, if it has.
  std::optional<llvm::sys::TimePoint<>> ReadAt;
  bool IsComplete = true;

  std::optional<llvm::StringSet<>> PrebuiltWords;
  bool HasModuleWithoutSources = false;
};

} // namespace bindcheck::tool

#endif
