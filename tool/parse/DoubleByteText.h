// Sources in the Japanese and Chinese code pages.
//
// Clang reads every source as UTF-8. In those code pages the second byte of a
// character may be 0x5C, which Clang takes for a backslash. At the end of a
// comment it would join the next line to the comment, and hide a bind there.

#ifndef BINDCHECK_TOOL_PARSE_DOUBLEBYTETEXT_H
#define BINDCHECK_TOOL_PARSE_DOUBLEBYTETEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace bindcheck::tool {

enum class CodePage : uint8_t {
  /// No byte of a longer character is ASCII.
  Harmless,
  ShiftJis,
  /// GBK, GB 18030 or Big5.
  Chinese,
};

/// Takes `/source-charset:` and `-finput-charset=`, which Clang refuses, out of
/// \p Words, and returns what the last of them says.
CodePage takeCodePage(std::vector<std::string> &Words);

/// Changes each 0x5C that is half of a character into a harmless byte. Every
/// offset stays as it is in the file.
void hideFalseBackslashes(llvm::MutableArrayRef<char> Text, CodePage Encoding);

} // namespace bindcheck::tool

#endif
