// What is left of a compile command without its source, outputs and warnings.

#ifndef BINDCHECK_PLUGIN_CLI_FLAGS_H
#define BINDCHECK_PLUGIN_CLI_FLAGS_H

#include "CommandExpander.h"
#include "llvm/Support/StringSaver.h"

namespace bindcheck::cli {

/// Shared by the files that are compiled alike. Equal lists are one list.
struct Flags {
  using List = llvm::ArrayRef<llvm::StringRef>;

  llvm::StringRef Directory;
  llvm::StringRef Compiler;
  bool IsCl = false;
  /// As -x names it; empty when the source's extension tells it.
  llvm::StringRef Language;
  /// Headers are found, or macros defined, in some way that only the compiler
  /// can follow.
  bool HasHiddenSearch = false;
  /// Pairs of a GNU option, such as -isystem, and its directory.
  List SearchPath;
  /// Pairs of -D or -U and its value.
  List Definitions;
  /// Pairs of -include or -imacros and its file.
  List Forced;
  /// The options that choose the standard headers.
  List Toolchain;
  List Others;
  /// The precompiled header, if the command names one.
  llvm::StringRef Pch;
  /// The header of cl's /Yu, which the source or /FI includes.
  llvm::StringRef ThroughHeader;
  /// Stands for all of the above, from run to run.
  uint64_t Id = 0;
};

/// Calls \p Visit with the option and the value of each pair.
template <typename Function>
void forEachPair(Flags::List Pairs, Function Visit) {
  for (size_t At = 0; At < Pairs.size(); At += 2)
    Visit(Pairs[At], Pairs[At + 1]);
}

/// Whether the extension is one of C's, C++'s or Objective-C's.
bool hasSourceExtension(llvm::StringRef Path);

/// Threads may share it.
class FlagsTable {
public:
  /// \p Source is the file that \p Command compiles.
  const Flags &add(const ExpandedCommand &Command,
                   llvm::ArrayRef<std::string> Extra, llvm::StringRef Directory,
                   llvm::StringRef Source);

private:
  llvm::StringRef keep(llvm::StringRef Text);
  Flags::List keep(Flags::List Words, uint64_t Id,
                   llvm::StringRef DirectoryOfPaths = {});

  std::mutex Lock;
  llvm::BumpPtrAllocator Storage;
  llvm::UniqueStringSaver Strings{Storage};
  Memo<std::vector<llvm::StringRef>> Lists;
  Memo<Flags> Known;
};

} // namespace bindcheck::cli

#endif
