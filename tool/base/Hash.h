// Hashes that are the same from run to run, as llvm::hash_code's are not.

#ifndef BINDCHECK_TOOL_BASE_HASH_H
#define BINDCHECK_TOOL_BASE_HASH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"

namespace bindcheck::tool {

class Hash {
public:
  Hash &add(uint64_t Number) {
    const uint64_t Pair[] = {State, Number};
    State = llvm::xxHash64(
        llvm::StringRef(reinterpret_cast<const char *>(Pair), sizeof(Pair)));
    return *this;
  }
  Hash &add(llvm::StringRef Text) { return add(llvm::xxHash64(Text)); }
  Hash &add(llvm::ArrayRef<llvm::StringRef> Texts) {
    for (llvm::StringRef Text : Texts)
      add(Text);
    return add(Texts.size());
  }

  uint64_t value() const { return State; }

private:
  uint64_t State = 0;
};

} // namespace bindcheck::tool

#endif
