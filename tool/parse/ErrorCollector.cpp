#include "tool/parse/ErrorCollector.h"
#include "read/clang/ClangSource.h"
#include "read/clang/Compat.h"
#include "tool/project/Flags.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Basic/DiagnosticLex.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

/// Whether the driver objects to a flag, which it then goes without.
static bool isAboutFlag(unsigned Id) {
  constexpr unsigned Ids[] = {
      diag::err_drv_unknown_argument,
      diag::err_drv_unknown_argument_with_suggestion,
      diag::warn_drv_unknown_argument_clang_cl,
      diag::warn_drv_unknown_argument_clang_cl_with_suggestion,
      diag::err_drv_unsupported_opt,
      diag::err_drv_unsupported_opt_with_suggestion,
      diag::err_drv_unsupported_opt_for_target,
      diag::err_drv_unsupported_option_argument,
      diag::err_drv_clang_unsupported,
      diag::err_drv_invalid_value,
      diag::err_drv_invalid_int_value,
      diag::err_drv_argument_not_allowed_with,
      diag::err_drv_argument_only_allowed_with};
  return is_contained(Ids, Id);
}

static void locate(const Diagnostic &Info, ParseError &Error) {
  if (!Info.hasSourceManager() || Info.getLocation().isInvalid())
    return;
  const SourceManager &SM = Info.getSourceManager();
  FileID File = SM.getFileID(SM.getExpansionLoc(Info.getLocation()));
  Error.File = realPathOf(SM, File);
  for (; File.isValid() && Error.Source.empty();
       File = SM.getFileID(SM.getIncludeLoc(File)))
    if (std::string Path = realPathOf(SM, File); hasSourceExtension(Path))
      Error.Source = std::move(Path);
}

ErrorCollector::ErrorCollector(ParseResult &Result)
    : Result(Result),
      Printer(Stream,
              compat::printerOptions(
                  Scratch.get().getDiagnostics().getDiagnosticOptions())) {}

void ErrorCollector::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                      const Diagnostic &Info) {
  // A preamble's file does not hold the macros that it has pushed.
  if (Info.getID() == diag::warn_pragma_pop_macro_no_push)
    Result.RefusedPreamble = true;
  if (Level != DiagnosticsEngine::Note) {
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    const bool IsAboutTarget = Info.getID() == diag::err_target_unknown_cpu ||
                               Info.getID() == diag::err_target_unknown_abi;
    const bool IsAboutFlag = IsAboutTarget || isAboutFlag(Info.getID());
    HasRefusedTarget |= IsAboutTarget;
    IsInError = Level >= DiagnosticsEngine::Error && !IsAboutFlag;
    if (IsAboutFlag)
      Result.IgnoredFlags.emplace_back(Message.str().split(';').first);
    if (IsInError) {
      ParseError &Error = Result.Errors.emplace_back();
      Error.Message = std::string(Message);
      locate(Info, Error);
      Error.IsFatal = Level == DiagnosticsEngine::Fatal;
      if (Info.getID() == diag::err_pp_file_not_found &&
          Info.getArgKind(0) == DiagnosticsEngine::ak_std_string)
        Error.MissingHeader = Info.getArgStdStr(0);
    }
  }
  if (!IsInError)
    return;
  Printer.HandleDiagnostic(Level, Info);
  Result.Errors.back().Text += std::exchange(Text, {});
}

} // namespace bindcheck::tool
