// Facts as bytes, so that they outlive their translation unit and can be merged
// with other files'.

#ifndef BINDCHECK_SUPPORT_FACTSTORAGE_H
#define BINDCHECK_SUPPORT_FACTSTORAGE_H

#include "model/Facts.h"
#include "llvm/Support/Error.h"

namespace bindcheck {

/// Only the build that wrote the bytes can read them.
std::string storeFacts(const Facts &Model);

class MergedFacts {
public:
  MergedFacts();
  ~MergedFacts();

  /// Adds what storeFacts gave. Bytes that are cut short or malformed are an
  /// error and add no fact. Altered bytes may still be well formed: guard
  /// stored copies with a checksum.
  llvm::Error add(llvm::StringRef Bytes);

  const Facts &facts() const { return Model; }
  Facts &facts() { return Model; }

private:
  class Table;
  class Loader;
  std::unique_ptr<Table> Source;
  Facts Model;
};

} // namespace bindcheck

#endif
