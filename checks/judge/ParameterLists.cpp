#include "judge/ParameterLists.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

static Differences
compare(ArrayRef<Parameter> A, ArrayRef<Parameter> B,
        function_ref<bool(const Parameter &, const Parameter &)> Agree) {
  if (A.size() != B.size())
    return {{Difference::Count, std::min(A.size(), B.size())}};
  SmallVector<size_t> Differing;
  for (size_t I = 0; I < A.size(); ++I)
    if (!Agree(A[I], B[I]))
      Differing.push_back(I);
  if (Differing.empty())
    return {};

  SmallVector<size_t> Unmatched = Differing;
  for (size_t I : Differing) {
    auto *Match =
        find_if(Unmatched, [&](size_t J) { return Agree(A[I], B[J]); });
    if (Match != Unmatched.end())
      Unmatched.erase(Match);
  }
  if (Unmatched.empty())
    return {{Difference::Order, Differing.front()}};
  Differences Singles;
  for (size_t I : Differing)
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
