// Which compiler a command stands for, and where its headers are.

#ifndef BINDCHECK_PLUGIN_CLI_TOOLCHAIN_H
#define BINDCHECK_PLUGIN_CLI_TOOLCHAIN_H

#include "Flags.h"

namespace bindcheck::cli {

struct Toolchain {
  /// The start of a command line for Clang's driver.
  std::vector<std::string> Words;
  std::vector<std::string> StandardDirectories;
  /// From the environment.
  std::vector<std::string> UserDirectories;
};

/// Threads may share it.
class Toolchains {
public:
  explicit Toolchains(std::string ResourceDirectory)
      : ResourceDirectory(std::move(ResourceDirectory)) {}

  const Toolchain &of(const Flags &Command);

private:
  std::string ResourceDirectory;
  Memo<Toolchain> Known;
};

/// The folder that holds Clang's builtin headers, in `include`.
llvm::Expected<std::string> findResourceDirectory(llvm::StringRef Executable);

} // namespace bindcheck::cli

#endif
