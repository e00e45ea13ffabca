#include "tool/parse/PreambleWriter.h"
#include "read/clang/Compat.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTReader.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

/// A unit includes the preamble's headers again, which must do nothing.
static bool areIncludesGuarded(Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  for (unsigned Index = 0; Index < SM.local_sloc_entry_size(); ++Index) {
    const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(Index);
    if (!Entry.isFile() || Entry.getFile().getIncludeLoc().isInvalid() ||
        !SM.isWrittenInMainFile(Entry.getFile().getIncludeLoc()))
      continue;
    const auto Header = Entry.getFile().getContentCache().OrigEntry;
    if (Header &&
        !PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(*Header))
      return false;
  }
  return true;
}

bool isReusableAsPreamble(const Facts &Model, Preprocessor &PP,
                          const ParseJob &Job) {
  // A later BIND finds its wrapper through the wrapper's type. What is said of
  // a missing delegate depends on what follows it.
  auto IsSettled = [](const Wrapper &Macro) {
    return Macro.Type && !Macro.Native.is(Delegate::Missing) &&
           !Macro.Native.is(Delegate::NotDelegate) &&
           !Macro.Twin.is(Delegate::Missing);
  };
  if (PP.getDiagnostics().hasFatalErrorOccurred() ||
      !all_of(Model.Wrappers, IsSettled))
    return false;
  // The compiler, and so the plugin, reads a precompiled header by itself too.
  if (!Job.SharesLeadingIncludes)
    return true;
  // What a bind comes to can depend on the source that includes it.
  return Model.Errors.empty() && Model.WrapperBinds.empty() &&
         Model.Binds.empty() && Model.Registrations.empty() &&
         Model.EnumValues.empty() && Model.BindObjects.empty() &&
         Model.NotUnderstood.empty() &&
         (!Job.OpenSource.empty() || areIncludesGuarded(PP));
}

constexpr uint32_t MegabytesBeforeFlush = 4;

// Without timestamps, Clang takes a file that was only touched for unchanged.
// Whether it has changed is for Dependencies to say.
PreambleWriter::PreambleWriter(CompilerInstance &Compiler, raw_fd_stream &File)
    : Compiler(Compiler), File(File),
      Bits(BINDCHECK_BITSTREAM_TARGET(Buffer, File), MegabytesBeforeFlush),
      Writer(Bits, Buffer, BINDCHECK_AST_WRITER_SETTINGS(Compiler),
             /*Extensions=*/{}, /*IncludeTimestamps=*/false) {}

void PreambleWriter::write(StringRef Path) {
  Writer.WriteAST(compat::subjectOfWriter(Compiler.getSema()), Path,
                  /*WritingModule=*/nullptr, /*isysroot=*/"");
  File << Buffer;
}

void PreambleWriter::stopListening() {
  Compiler.getASTContext().setASTMutationListener(nullptr);
  if (const IntrusiveRefCntPtr<ASTReader> Loaded = Compiler.getASTReader())
    Loaded->setDeserializationListener(nullptr);
}

} // namespace bindcheck::tool
