// JSON-RPC messages on standard input and output, each after a header that
// gives its length.

#ifndef BINDCHECK_TOOL_LSP_TRANSPORT_H
#define BINDCHECK_TOOL_LSP_TRANSPORT_H

#include "llvm/Support/JSON.h"

namespace bindcheck::tool::lsp {

/// The protocol's codes.
enum class Refusal : int32_t {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  ServerNotInitialized = -32002,
  RequestCancelled = -32800,
  ContentModified = -32801,
};

class MessageReader {
public:
  /// Waits for a message. Nothing when the input has ended. After an error, the
  /// next message can still be read.
  std::optional<llvm::Expected<llvm::json::Value>> read();

private:
  bool readMore();
  std::optional<std::string> readHeaders();
  bool skip(uint64_t Size);

  std::string Unread;
};

class MessageWriter {
public:
  explicit MessageWriter(llvm::raw_ostream &OS) : OS(OS) {}

  void notify(llvm::StringRef Method, llvm::json::Value Parameters);
  /// Returns the id that the answer will have.
  int64_t ask(llvm::StringRef Method, llvm::json::Value Parameters);
  void reply(llvm::json::Value Id, llvm::json::Value Result);
  void refuse(llvm::json::Value Id, Refusal Code, const llvm::Twine &Why);

private:
  void write(llvm::json::Object Message);

  llvm::raw_ostream &OS;
  int64_t QuestionCount = 0;
};

} // namespace bindcheck::tool::lsp

#endif
