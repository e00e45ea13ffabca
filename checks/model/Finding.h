// What the checks hand to the front ends.

#ifndef BINDCHECK_MODEL_FINDING_H
#define BINDCHECK_MODEL_FINDING_H

#include "model/Source.h"
#include <vector>

namespace bindcheck {

enum class CheckId : uint8_t {
#define CHECK(Id, Name, IsDefault, Summary) Id,
#include "Checks.def"
};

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
  /// Without the check's name. It quotes the user's text, so it is never a
  /// format string.
  std::string Message;
  std::vector<Note> Notes;
  /// All of the edits or none are to be applied. They may span files.
  std::vector<Edit> Fix;
  /// The input is past a stated limit: it was not checked, and may be right.
  bool IsRefusal = false;
};

} // namespace bindcheck

#endif
