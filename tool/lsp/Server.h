// The language server: takes the editor's messages, and hands them to the
// checker and the display.

#ifndef BINDCHECK_TOOL_LSP_SERVER_H
#define BINDCHECK_TOOL_LSP_SERVER_H

#include "tool/project/Request.h"

namespace bindcheck::tool::lsp {

/// Serves on standard input and output until the editor leaves. Returns whether
/// it shut the server down first.
bool serve(const Request &Given, const std::string &Executable);

} // namespace bindcheck::tool::lsp

#endif
