#include "base/Wording.h"
#include "base/Assert.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include <algorithm>

using namespace llvm;

namespace bindcheck {

/// Whether a terminal may obey the character at the start of \p Text, or
/// reorder what follows it.
static bool startsWithControl(StringRef Text) {
  const UTF8 *Bytes = Text.bytes_begin();
  UTF32 Code = 0;
  convertUTF8Sequence(&Bytes, Text.bytes_end(), &Code, strictConversion);
  return Code < 0xA0 || Code == 0x061C || Code == 0x200E || Code == 0x200F ||
         (Code >= 0x2028 && Code <= 0x202E) ||
         (Code >= 0x2066 && Code <= 0x2069);
}

std::string printable(StringRef Text) {
  std::string Out;
  while (!Text.empty()) {
    size_t Length = 1;
    if (isPrint(Text.front()))
      Out += Text.front();
    else if (!isASCII(Text.front()) &&
             isLegalUTF8Sequence(Text.bytes_begin(), Text.bytes_end()) &&
             !startsWithControl(Text))
      Out += Text.take_front(Length = getNumBytesForUTF8(Text.front()));
    else
      Out += "\\x" + toHex(Text.take_front());
    Text = Text.drop_front(Length);
  }
  return Out;
}

std::string quote(const Twine &Text) {
  constexpr size_t MaxBytes = 200;
  std::string Whole = Text.str();
  return "'" + printable(StringRef(Whole).take_front(MaxBytes)) +
         (Whole.size() > MaxBytes ? "...'" : "'");
}

std::string countOf(size_t Count, StringRef Noun) {
  return (Count ? utostr(Count) : "no") + " " + Noun.str() +
         (Count == 1 ? "" : "s");
}

std::string suggestNearest(StringRef Word, ArrayRef<StringRef> Candidates) {
  BINDCHECK_ASSERT(!Candidates.empty(), "there must be a name to suggest");
  auto Distance = [Word](StringRef Candidate) {
    // A name that only lacks its prefix, as "float32" does, is the best match.
    bool IsPart = Word.size() > 3 && Candidate.contains(Word);
    return std::make_pair(!IsPart, Word.edit_distance(Candidate));
  };
  const StringRef *Nearest = std::min_element(
      Candidates.begin(), Candidates.end(),
      [&](StringRef A, StringRef B) { return Distance(A) < Distance(B); });
  return "; did you mean " + quote(*Nearest) + "?";
}

} // namespace bindcheck
