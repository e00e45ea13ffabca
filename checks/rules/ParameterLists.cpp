#include "rules/ParameterLists.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

static Differences
compare(ArrayRef<Parameter> A, ArrayRef<Parameter> B,
        function_ref<bool(const Parameter &, const Parameter &)> Agree) {
  if (A.size() != B.size())
    return {{Difference::Count, std::min(A.size(), B.size())}};
  SmallVector<size_t> DifferingIndices;
  for (size_t I = 0; I < A.size(); ++I)
    if (!Agree(A[I], B[I]))
      DifferingIndices.push_back(I);
  if (DifferingIndices.empty())
    return {};

  SmallVector<size_t> UnmatchedIndices = DifferingIndices;
  for (size_t I : DifferingIndices) {
    auto *Match =
        find_if(UnmatchedIndices, [&](size_t J) { return Agree(A[I], B[J]); });
    if (Match != UnmatchedIndices.end())
      UnmatchedIndices.erase(Match);
  }
  if (UnmatchedIndices.empty())
    return {{Difference::Order, DifferingIndices.front()}};
  Differences Singles;
  for (size_t I : DifferingIndices)
    Singles.push_back({Difference::Single, I});
  return Singles;
}

Differences compareTypes(ArrayRef<Parameter> A, ArrayRef<Parameter> B) {
  return compare(A, B, [](const Parameter &X, const Parameter &Y) {
    return !X.Type || !Y.Type || isSameType(*X.Type, *Y.Type);
  });
}

Differences compareNames(ArrayRef<Parameter> A, ArrayRef<Parameter> B) {
  if (!compareTypes(A, B).empty())
    return {};
  return compare(A, B, [](const Parameter &X, const Parameter &Y) {
    return X.Name.Text.empty() || Y.Name.Text.empty() ||
           X.Name.Text == Y.Name.Text;
  });
}

} // namespace bindcheck
