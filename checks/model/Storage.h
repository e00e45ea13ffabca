// Facts as bytes, so that they outlive their translation unit and can be merged
// with other files'.

#ifndef BINDCHECK_MODEL_STORAGE_H
#define BINDCHECK_MODEL_STORAGE_H

#include "model/Facts.h"
#include "llvm/Support/Error.h"

namespace bindcheck {

/// Only the build that wrote the bytes can read them.
std::string storeFacts(const Facts &Known);

class MergedFacts {
public:
  MergedFacts();
  ~MergedFacts();

  /// Adds what storeFacts gave. Bytes that are cut short or malformed are an
  /// error and add no fact. Altered bytes may still be well formed: guard
  /// stored copies with a checksum.
  llvm::Error add(llvm::StringRef Stored);

  const Facts &facts() const { return Merged; }

private:
  class Table;
  class Loader;
  std::unique_ptr<Table> Positions;
  Facts Merged;
};

} // namespace bindcheck

#endif
