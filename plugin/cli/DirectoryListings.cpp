#include "DirectoryListings.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace bindcheck::cli {

uint64_t DirectoryListings::hashName(StringRef Name) {
  return xxHash64(Name.lower());
}

ArrayRef<uint64_t> DirectoryListings::names(StringRef Directory) {
  return Listings.get(Directory, [&] {
    std::vector<uint64_t> Names;
    std::error_code Failure;
    for (sys::fs::directory_iterator Entry(Directory, Failure), End;
         !Failure && Entry != End; Entry.increment(Failure))
      Names.push_back(hashName(sys::path::filename(Entry->path())));
    llvm::sort(Names);
    return Names;
  });
}

bool DirectoryListings::mayHold(StringRef Directory, StringRef Name) {
  ArrayRef<uint64_t> Names = names(Directory);
  return std::binary_search(Names.begin(), Names.end(), hashName(Name));
}

} // namespace bindcheck::cli
