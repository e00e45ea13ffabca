// Which compiler a command stands for, and where its own headers are.

#ifndef BINDCHECK_TOOL_PROJECT_TOOLCHAIN_H
#define BINDCHECK_TOOL_PROJECT_TOOLCHAIN_H

#include "tool/project/Flags.h"

namespace bindcheck::tool {

struct Toolchain {
  /// The start of a command line for Clang's driver.
  std::vector<std::string> Words;
  /// Where it looks for headers by itself, or because of the environment. A
  /// relative path starts at the command's directory.
  std::vector<std::string> DefaultFolders;
  /// Like MSVC, it looks for `#include "X"` beside every file that led to the
  /// one at hand.
  bool SearchesIncluders = false;
};

class Toolchains {
public:
  Toolchains(const Disk &Files, std::string ResourceDirectory)
      : Files(Files), ResourceDirectory(std::move(ResourceDirectory)) {}

  const Toolchain &of(const Flags &Command);

private:
  Toolchain describe(const Flags &Command, llvm::StringRef MsvcVersion) const;

  const Disk &Files;
  std::string ResourceDirectory;
  std::map<const Flags *, const Toolchain *> ByCommand;
  std::map<uint64_t, Toolchain> ById;
};

/// The folder that holds Clang's builtin headers, in `include`.
llvm::Expected<std::string> findResourceDirectory(const Disk &Files,
                                                  llvm::StringRef Executable);

} // namespace bindcheck::tool

#endif
