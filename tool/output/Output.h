// The ways to write findings.

#ifndef BINDCHECK_TOOL_OUTPUT_OUTPUT_H
#define BINDCHECK_TOOL_OUTPUT_OUTPUT_H

#include "tool/analysis/Outcome.h"
#include "tool/output/ProjectPaths.h"

namespace bindcheck::tool {

/// As Clang prints them. Problems are left to the summary.
void writeText(Outcome &Checked, llvm::raw_ostream &OS);
/// For the formats that have no place for a stray NOLINTBEGIN.
void writeUnmatchedComments(Outcome &Checked, llvm::raw_ostream &OS);

// These write the problems too.
void writeMsvc(Outcome &Checked, llvm::raw_ostream &OS);
void writeSarif(Outcome &Checked, const ProjectPaths &Paths,
                llvm::raw_ostream &OS);
void writeGitHub(Outcome &Checked, const ProjectPaths &Paths,
                 llvm::raw_ostream &OS);
void writeJUnit(Outcome &Checked, const ProjectPaths &Paths,
                llvm::raw_ostream &OS);

/// "message [check]", and a line for each note.
std::string describeInFull(const Finding &Found, SourceTexts &Texts,
                           const ProjectPaths &Paths);

/// \p Text with any bytes that are not UTF-8 replaced.
std::string validText(llvm::StringRef Text);

} // namespace bindcheck::tool

#endif
