// Keeps the compiler's errors for the run's report.

#ifndef BINDCHECK_TOOL_PARSE_ERRORCOLLECTOR_H
#define BINDCHECK_TOOL_PARSE_ERRORCOLLECTOR_H

#include "tool/parse/ParseJob.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"

namespace bindcheck::tool {

/// Adds each error with its notes to a result, and drops the warnings.
class ErrorCollector : public clang::DiagnosticConsumer {
public:
  explicit ErrorCollector(ParseResult &Result);

  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *PP) override {
    Printer.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override { Printer.EndSourceFile(); }
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  /// Whether Clang has refused the command's CPU or ABI since the last call.
  bool takeTargetRefusal() { return std::exchange(HasRefusedTarget, false); }

private:
  ParseResult &Result;
  /// It is here for its set of default options.
  clang::SourceManagerForFile Scratch{"scratch", ""};
  std::string Text;
  llvm::raw_string_ostream Stream{Text};
  clang::TextDiagnosticPrinter Printer;
  bool IsInError = false;
  bool HasRefusedTarget = false;
};

} // namespace bindcheck::tool

#endif
