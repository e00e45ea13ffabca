// What the checks hand to the front ends.

#ifndef BINDCHECK_SUPPORT_FINDING_H
#define BINDCHECK_SUPPORT_FINDING_H

#include "model/Source.h"
#include "support/CheckList.h"
#include "support/Severity.h"
#include <set>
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

/// What a baseline knows a finding by, apart from its file.
struct Occurrence {
  CheckId Check{};
  std::string Subject;
  /// See Finding.
  std::string Instance = {};

  bool operator<(const Occurrence &Other) const {
    return std::tie(Check, Subject, Instance) <
           std::tie(Other.Check, Other.Subject, Other.Instance);
  }
};

/// The first of two registrations that clash.
struct Original {
  Position At;
  /// The subject that the finding would have there.
  std::string Subject;
};

struct Finding {
  CheckId Check{};
  Severity Harm = Severity::High;
  Position At;
  /// In bytes. Zero stands for the C++ token that starts there.
  uint32_t Length = 0;
  /// What the finding is about, free of line numbers, formatting and the
  /// message's wording, so that a baseline can store it. For example:
  ///
  ///   FVector: float32 GetX() const: token 1
  ///   DELEGATE_WRAPPER_BIND_OneParam(FOnCharge): parameter Level
  ///
  /// No two findings of one check in one file have the same subject. Where they
  /// would, the later ones end in " #2", " #3" and so on.
  std::string Subject;
  /// Until subjects are numbered, the C++ class of a bind whose script class is
  /// computed. It tells apart the uses that Subject cannot.
  std::string Instance;
  /// A string in a macro or helper is reported once, however many binds it is
  /// wrong for. These stand for the binds that Subject does not name.
  std::set<Occurrence> OtherUses;
  /// Which of two duplicates is the second can depend on the order of files. So
  /// a baseline that has the finding on the other one holds for this one too.
  Original Duplicate;
  /// Without the check's name. It quotes the user's text, so it is never a
  /// format string.
  std::string Message;
  std::vector<Note> Notes;
  /// All of the edits or none are to be applied. They may span files.
  std::vector<Edit> Fix;
  /// The fix edits a string that binds in other files may use too.
  bool MayShareFixedText = false;
  /// Of the text that the fix edits, for each bind that has the fault.
  std::vector<Carrier> FixCarriers;
  /// The input is past a stated limit: it was not checked, and may be right.
  bool IsPastLimit = false;

  /// Whether the fix edits a header's string that other files may use too. One
  /// translation unit cannot show that it is right for them.
  bool needsOtherFilesForFix() const;

  /// Takes over the uses of \p Repeat, which is the same fault met again.
  void addUsesOf(const Finding &Repeat);
};

} // namespace bindcheck

#endif
