// What two checks of one project have in common, however they parsed it.

#ifndef BINDCHECK_TOOL_SESSION_GIST_H
#define BINDCHECK_TOOL_SESSION_GIST_H

#include "tool/analysis/Outcome.h"

namespace bindcheck::tool {

class Gist {
public:
  explicit Gist(const Outcome &Checked);

  /// Whether they have counted and found the same, in the same texts.
  bool agreesWith(const Gist &Other) const;

private:
  uint64_t ResultHash;
  std::map<uint64_t, std::set<uint64_t>> Texts;
};

} // namespace bindcheck::tool

#endif
