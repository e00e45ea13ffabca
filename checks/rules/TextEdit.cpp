#include "rules/TextEdit.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

std::string applyEdits(StringRef Text, std::vector<TextEdit> Edits) {
  stable_sort(Edits, [](const TextEdit &A, const TextEdit &B) {
    return std::pair(A.Replaced.begin(), A.Replaced.size()) <
           std::pair(B.Replaced.begin(), B.Replaced.size());
  });
  std::string Result;
  const char *Rest = Text.begin();
  for (const TextEdit &Change : Edits) {
    if (Change.Replaced.begin() < Rest)
      continue;
    Result.append(Rest, Change.Replaced.begin()).append(Change.Replacement);
    Rest = Change.Replaced.end();
  }
  return Result.append(Rest, Text.end());
}

} // namespace bindcheck
