// What an editor is to show of a check, as plain data that outlives it.

#ifndef BINDCHECK_TOOL_LSP_REPORT_H
#define BINDCHECK_TOOL_LSP_REPORT_H

#include "tool/lsp/Lines.h"
#include "tool/session/Session.h"

namespace bindcheck::tool::lsp {

/// A note, or an edit.
struct TextAt {
  std::string RealPath;
  Range Where;
  std::string Text;
};

struct Diagnostic {
  CheckId Check{};
  Severity Harm = Severity::High;
  std::string Subject;
  TextAt Message;
  std::vector<TextAt> Notes;
  std::vector<TextAt> Fix;
};

struct Report {
  std::vector<Diagnostic> Diagnostics;
  /// For each declaration string in an open file, its C++.
  std::vector<TextAt> Targets;
  /// What could not be checked.
  std::vector<Problem> Problems;
  /// Nothing at all could, for the first of those.
  bool HasFailed = false;
  /// An unsaved text does not compile, so Clang may have misread what it means.
  bool HasUnfinishedText = false;
  /// The folder that has the checks' pages, if any.
  std::string PagesFolder;
  /// The hashes of the open files' texts, by their real paths.
  llvm::StringMap<uint64_t> OpenTexts;
};

Report makeReport(Session &Checked, llvm::ArrayRef<EditedText> Open);

/// The report of a check that could not be made.
Report makeReport(llvm::Error Failure, llvm::ArrayRef<EditedText> Open);

} // namespace bindcheck::tool::lsp

#endif
