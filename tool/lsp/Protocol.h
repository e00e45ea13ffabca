// The parts of the Language Server Protocol that bindcheck reads.

#ifndef BINDCHECK_TOOL_LSP_PROTOCOL_H
#define BINDCHECK_TOOL_LSP_PROTOCOL_H

#include "tool/lsp/Lines.h"
#include "llvm/Support/JSON.h"

namespace bindcheck::tool::lsp {

struct DocumentId {
  std::string Uri;
  std::optional<int64_t> Version;
  /// Only when it is opened.
  std::optional<std::string> Text;
};

struct TextChange {
  /// With none, it is the whole text.
  std::optional<Range> Where;
  std::string Text;
};

/// The parameters of each method that starts with `textDocument/`.
struct DocumentParameters {
  DocumentId Document;
  std::optional<std::vector<TextChange>> Changes;
  std::optional<Place> At;
  std::optional<Range> Where;
};

bool fromJSON(const llvm::json::Value &Value, Place &Result,
              llvm::json::Path Trail);
bool fromJSON(const llvm::json::Value &Value, Range &Result,
              llvm::json::Path Trail);
bool fromJSON(const llvm::json::Value &Value, DocumentId &Result,
              llvm::json::Path Trail);
bool fromJSON(const llvm::json::Value &Value, TextChange &Result,
              llvm::json::Path Trail);
bool fromJSON(const llvm::json::Value &Value, DocumentParameters &Result,
              llvm::json::Path Trail);

llvm::json::Value toJSON(Place At);
llvm::json::Value toJSON(Range Where);

/// The member that \p Keys lead to, or JSON's null.
const llvm::json::Value &memberAt(const llvm::json::Value &Root,
                                  llvm::ArrayRef<llvm::StringRef> Keys);
/// The items of that member; none if it is not an array.
llvm::ArrayRef<llvm::json::Value> itemsAt(const llvm::json::Value &Root,
                                          llvm::ArrayRef<llvm::StringRef> Keys);

} // namespace bindcheck::tool::lsp

#endif
