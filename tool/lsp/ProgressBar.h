// The editor's own display of work in progress.

#ifndef BINDCHECK_TOOL_LSP_PROGRESSBAR_H
#define BINDCHECK_TOOL_LSP_PROGRESSBAR_H

#include "tool/lsp/Transport.h"

namespace bindcheck::tool::lsp {

class ProgressBar {
public:
  explicit ProgressBar(MessageWriter &Out) : Out(Out) {}

  /// Shows a line of the command's progress. The first asks for a bar.
  void show(llvm::StringRef Line);
  void end();
  /// To be called with each of the editor's answers.
  void noteAnswer(const llvm::json::Value &Id, bool IsRefusal);

private:
  void send(llvm::json::Object Value);

  MessageWriter &Out;
  enum class State : uint8_t {
    None,
    AskedFor,
    Shown,
    Refused
  } Bar = State::None;
  /// The work ended while the bar was being asked for.
  bool HasEnded = false;
  int64_t QuestionId = 0;
  int64_t BarCount = 0;
  std::string Text;
};

} // namespace bindcheck::tool::lsp

#endif
