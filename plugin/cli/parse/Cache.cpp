#include "Cache.h"
#include "Hash.h"
#include "Paths.h"
#include "base/Archive.h"
#include "WholeFile.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"

using namespace llvm;

namespace bindcheck::cli {
namespace {

struct Entry {
  uint64_t Build = 0;
  uint64_t Key = 0;
  ParseResult Result;

  template <typename Archive> void transfer(Archive &A) {
    A(Build, Key, Result);
  }
};

} // namespace

Cache::Cache(std::string Directory, StringRef Executable,
             DirectoryListings &Listings)
    : Directory(std::move(Directory)), Checker(Listings) {
  if (this->Directory.empty())
    return;
  if (std::optional<uint64_t> Program = hashFile(Executable))
    Build = Hash().add(*Program).add(clang::getClangFullVersion()).value();
  else
    this->Directory.clear();
}

std::string Cache::pathOf(uint64_t Key) const {
  // pruneCache touches no file without this prefix.
  return absolutePath(Directory, "llvmcache-" + utohexstr(Key));
}

std::optional<ParseResult> Cache::load(uint64_t Key) {
  if (Directory.empty() || !sys::fs::is_regular_file(pathOf(Key)))
    return std::nullopt;
  auto File = MemoryBuffer::getFile(pathOf(Key), /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false,
                                    /*IsVolatile=*/true);
  if (!File)
    return std::nullopt;
  std::optional<Entry> Found = decodeRecord<Entry>((*File)->getBuffer());
  if (!Found || Found->Build != Build || Found->Key != Key ||
      !Checker.isCurrent(Found->Result.Inputs))
    return std::nullopt;
  return std::move(Found->Result);
}

void Cache::store(uint64_t Key, const ParseResult &Result) {
  if (Directory.empty() || Result.isCutShort() || !Result.Inputs.IsSettled ||
      sys::fs::create_directories(Directory))
    return;
  Entry Stored{Build, Key, Result};
  consumeError(writeWholeFile(pathOf(Key), encodeRecord(Stored)));
}

void Cache::prune() const {
  CachePruningPolicy Policy;
  // With a limit by size, a full disk is a fatal error.
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  if (!Directory.empty())
    pruneCache(Directory, Policy);
}

} // namespace bindcheck::cli
