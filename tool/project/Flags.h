// What is left of a compile command without its source, outputs and warnings.

#ifndef BINDCHECK_TOOL_PROJECT_FLAGS_H
#define BINDCHECK_TOOL_PROJECT_FLAGS_H

#include "tool/project/CommandExpander.h"
#include "tool/project/CompilerOptions.h"
#include "llvm/Support/StringSaver.h"
#include <map>

namespace bindcheck::tool {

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
  /// Pairs of a GNU option, such as -isystem, or /imsvc, and its directory.
  List SearchPath;
  /// Pairs of -D or -U and its value.
  List Definitions;
  /// Pairs of -include or -imacros and its file.
  List ForcedIncludes;
  /// The options that choose the standard headers.
  List Toolchain;
  List Others;
  /// The options that Clang would stumble over, and that are left out.
  List Unsupported;
  /// The precompiled header that the command names, if any.
  llvm::StringRef Pch;
  /// The header of cl's /Yu or /Yc, which the source or a /FI includes.
  llvm::StringRef ThroughHeader;
  /// The command writes Pch, where others read it.
  bool WritesPch = false;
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

/// Whether it is one of the usual ones of C++.
bool hasCppExtension(llvm::StringRef Path);

/// Owns the flags of a project.
class FlagsTable {
public:
  explicit FlagsTable(const Disk &Files) : Files(Files) {}

  /// \p Source is the file that \p Command compiles. If it is empty, it is set
  /// to the one that the command names. \p Output gets the file that it writes.
  const Flags &add(const ExpandedCommand &Command,
                   llvm::ArrayRef<std::string> ExtraFlags,
                   llvm::StringRef Directory, std::string &Source,
                   std::string &Output);

private:
  Flags::List keep(Flags::List Words, uint64_t Id,
                   llvm::StringRef DirectoryOfPaths = {});

  const Disk &Files;
  CompilerOptions Table;
  llvm::BumpPtrAllocator Storage;
  llvm::UniqueStringSaver Strings{Storage};
  std::map<uint64_t, std::vector<llvm::StringRef>> Lists;
  std::map<uint64_t, Flags> ById;
};

} // namespace bindcheck::tool

#endif
