// What the checks hand to the front ends.

#ifndef BINDCHECK_SUPPORT_FINDING_H
#define BINDCHECK_SUPPORT_FINDING_H

#include "model/Source.h"
#include "support/CheckList.h"
#include <vector>

namespace bindcheck {

struct Note {
  Position At;
  std::string Message;
};

struct Edit {
  Position At;
  uint32_t Length = 0;
  std::string Replacement;

  bool operator==(const Edit &Other) const {
    return At == Other.At && Length == Other.Length &&
           Replacement == Other.Replacement;
  }
};

struct Finding {
  CheckId Check{};
  Position At;
  /// What the finding is about, free of line numbers, formatting and the
  /// message's wording, so that a baseline can store it. For example:
  ///
  ///   FVector: float32 GetX() const: token 1
  ///   DELEGATE_WRAPPER_BIND_OneParam(FOnCharge): parameter Level
  ///
  /// No two findings of one check in one file have the same subject. Where they
  /// would, the later ones end in " #2", " #3" and so on.
  std::string Subject;
  /// Without the check's name. It quotes the user's text, so it is never a
  /// format string.
  std::string Message;
  std::vector<Note> Notes;
  /// All of the edits or none are to be applied. They may span files.
  std::vector<Edit> Fix;
  /// The input is past a stated limit: it was not checked, and may be right.
  bool IsPastLimit = false;
};

} // namespace bindcheck

#endif
