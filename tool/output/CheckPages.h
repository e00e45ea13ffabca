// The checks' pages from docs/checks, which are built into the program.

#ifndef BINDCHECK_TOOL_OUTPUT_CHECKPAGES_H
#define BINDCHECK_TOOL_OUTPUT_CHECKPAGES_H

#include "support/CheckList.h"
#include "llvm/Support/Error.h"

namespace bindcheck::tool {

/// Markdown; empty for a check that has no page.
llvm::StringRef pageOf(CheckId Check);
/// \p Name may lack its prefix.
llvm::Expected<llvm::StringRef> pageNamed(llvm::StringRef Name);

/// Writes all pages into a folder below \p Directory, each named as its check
/// with `.md`. Returns the folder, or nothing if that fails.
std::string writePages(llvm::StringRef Directory);

/// The first paragraph after the title, as one line.
std::string openingOf(llvm::StringRef Page);

/// \p Markdown with each link to another page turned into its label.
std::string withoutLinks(llvm::StringRef Markdown);
/// The same, and with no marks for code, emphasis or headings.
std::string asPlainText(llvm::StringRef Markdown);

} // namespace bindcheck::tool

#endif
