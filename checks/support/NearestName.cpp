#include "support/NearestName.h"
#include "engine/Types.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

constexpr unsigned TooMany = 3;

static bool hasSwappedPair(StringRef Wrong, StringRef Right) {
  const size_t At =
      std::mismatch(Wrong.begin(), Wrong.end(), Right.begin(), Right.end())
          .first -
      Wrong.begin();
  return Wrong.size() == Right.size() && At + 1 < Wrong.size() &&
         Wrong[At] == Right[At + 1] && Wrong[At + 1] == Right[At] &&
         Wrong.substr(At + 2) == Right.substr(At + 2);
}

static unsigned countSlips(StringRef Wrong, StringRef Right) {
  if (unqualifiedName(Right) == unqualifiedName(Wrong) ||
      Right.split(engine::NestedDelegateSeparator).first == Wrong ||
      hasSwappedPair(Wrong, Right))
    return 1;
  const unsigned Most = Wrong.size() > 4 ? 2 : 1;
  if (Right.size() > Wrong.size() + Most || Wrong.size() > Right.size() + Most)
    return TooMany;
  const unsigned Slips = Wrong.edit_distance_insensitive(Right, true, Most);
  return Slips > Most ? TooMany : Slips;
}

bool isNearMiss(StringRef Wrong, StringRef Right) {
  return countSlips(Wrong, Right) < TooMany;
}

StringRef nearestName(StringRef Wrong, ArrayRef<StringRef> Candidates) {
  std::pair<unsigned, StringRef> Best{TooMany, ""};
  for (StringRef Candidate : Candidates)
    if (Candidate != Wrong)
      Best = std::min(Best, {countSlips(Wrong, Candidate), Candidate});
  return Best.second;
}

} // namespace bindcheck
