#include "tool/lsp/Lines.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

/// The sizes of the first character, in bytes and in UTF-16 code units. A byte
/// that is not UTF-8 is a character, as editors show it.
static std::pair<size_t, uint32_t> sizesOfFirst(StringRef Text) {
  const size_t Bytes = isLegalUTF8Sequence(Text.bytes_begin(), Text.bytes_end())
                           ? getNumBytesForUTF8(Text.front())
                           : 1;
  return {Bytes, Bytes == 4 ? 2 : 1};
}

Lines::Lines(StringRef Text) : Text(Text), IsAscii(isASCII(Text)) {
  for (size_t At = 0; At < Text.size(); ++At)
    if (Text[At] == '\n' ||
        (Text[At] == '\r' && !Text.substr(At + 1).starts_with("\n")))
      Starts.push_back(At + 1);
}

Place Lines::placeOf(size_t Offset) const {
  const auto Start = std::prev(upper_bound(Starts, Offset));
  Place Result{static_cast<uint32_t>(Start - Starts.begin())};
  StringRef Before = Text.slice(*Start, Offset);
  if (IsAscii)
    return {Result.Line, static_cast<uint32_t>(Before.size())};
  while (!Before.empty()) {
    const auto [Bytes, Units] = sizesOfFirst(Before);
    Before = Before.drop_front(Bytes);
    Result.Character += Units;
  }
  return Result;
}

size_t Lines::offsetOf(Place At) const {
  if (At.Line >= Starts.size())
    return Text.size();
  StringRef Rest =
      Text.slice(Starts[At.Line], Text.find_first_of("\r\n", Starts[At.Line]));
  for (uint32_t Passed = 0; Passed < At.Character && !Rest.empty();) {
    const auto [Bytes, Units] = sizesOfFirst(Rest);
    Rest = Rest.drop_front(Bytes);
    Passed += Units;
  }
  return Rest.data() - Text.data();
}

} // namespace bindcheck::tool::lsp
