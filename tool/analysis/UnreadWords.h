// What the code that did not parse might have registered. To register a type,
// code has to name it, itself or in a macro.

#ifndef BINDCHECK_TOOL_ANALYSIS_UNREADWORDS_H
#define BINDCHECK_TOOL_ANALYSIS_UNREADWORDS_H

#include "tool/analysis/ParseFailure.h"
#include "tool/select/Reach.h"

namespace bindcheck::tool {

/// Adds each run of letters, digits and underscores in \p Text.
void addWords(llvm::StringRef Text, bool OnlyInDirectives,
              llvm::StringSet<> &Words);

/// The words, in strings too, of the unread files and of what they can include.
/// Of a file that some parse has read in full, only those in macros count.
llvm::StringSet<> findUnreadWords(const ParseFailures &Failures,
                                  llvm::ArrayRef<ParsedUnit> Parsed,
                                  Reach &Includes, FolderTree &Tree);

} // namespace bindcheck::tool

#endif
