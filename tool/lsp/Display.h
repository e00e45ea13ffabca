// Shows the latest report in the editor, and answers questions about it.

#ifndef BINDCHECK_TOOL_LSP_DISPLAY_H
#define BINDCHECK_TOOL_LSP_DISPLAY_H

#include "tool/lsp/Documents.h"
#include "tool/lsp/Report.h"
#include "tool/lsp/Transport.h"

namespace bindcheck::tool::lsp {

class Display {
public:
  Display(MessageWriter &Out, const Documents &Open) : Out(Out), Open(Open) {}

  /// Sends what differs from the last report.
  void show(Report Next);

  /// Whether the last report is of the text that the file has now.
  bool isCurrent(llvm::StringRef RealPath) const;
  bool hasFailed() const { return Shown.HasFailed; }

  // These have nothing to say of a file that is not current.
  llvm::json::Value hover(llvm::StringRef RealPath, Place At,
                          bool IsMarkdown) const;
  llvm::json::Value quickFixes(llvm::StringRef RealPath, Range Where) const;

private:
  void tellProblems(const Report &Next);
  void publish();
  llvm::json::Value describe(const Diagnostic &Found) const;

  struct Publication {
    llvm::json::Array Diagnostics;
    std::optional<int64_t> Version;
  };

  MessageWriter &Out;
  const Documents &Open;
  Report Shown;
  llvm::StringSet<> LoggedProblems;
  bool HasInterrupted = false;
  /// The check, file and subject of each finding in the last report of texts
  /// that compile.
  std::set<std::tuple<CheckId, std::string, std::string>> Settled;
  /// What the editor has, by URI.
  std::map<std::string, Publication> Published;
};

} // namespace bindcheck::tool::lsp

#endif
