// Places in a text as the protocol counts them: lines and UTF-16 code units,
// both from zero.

#ifndef BINDCHECK_TOOL_LSP_LINES_H
#define BINDCHECK_TOOL_LSP_LINES_H

#include "llvm/ADT/StringRef.h"
#include <tuple>
#include <vector>

namespace bindcheck::tool::lsp {

struct Place {
  uint32_t Line = 0;
  uint32_t Character = 0;

  bool operator<(Place Other) const {
    return std::tie(Line, Character) < std::tie(Other.Line, Other.Character);
  }
};

struct Range {
  Place Start, End;

  bool touches(Range Other) const {
    return !(End < Other.Start) && !(Other.End < Start);
  }
};

class Lines {
public:
  /// \p Text must outlive it.
  explicit Lines(llvm::StringRef Text);

  Place placeOf(size_t Offset) const;
  /// A place past the end of its line, or of the text, stands for that end.
  size_t offsetOf(Place At) const;

private:
  llvm::StringRef Text;
  bool IsAscii;
  std::vector<size_t> Starts{0};
};

} // namespace bindcheck::tool::lsp

#endif
