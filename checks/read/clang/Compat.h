// The differences between the LLVM versions that bindcheck builds on.

#ifndef BINDCHECK_READ_CLANG_COMPAT_H
#define BINDCHECK_READ_CLANG_COMPAT_H

#include "clang/Basic/SourceLocation.h"
#include "clang/Basic/Version.h"

#if CLANG_VERSION_MAJOR >= 22
#define BINDCHECK_TIDY_REGISTRY_HEADER "clang-tidy/ClangTidyModule.h"
#else
#define BINDCHECK_TIDY_REGISTRY_HEADER "clang-tidy/ClangTidyModuleRegistry.h"
#endif

#if CLANG_VERSION_MAJOR >= 22
#define BINDCHECK_DRIVER_OPTIONS_HEADER "clang/Options/Options.h"
#else
#define BINDCHECK_DRIVER_OPTIONS_HEADER "clang/Driver/Options.h"
#endif

// Which options the driver's table is to know: those of cl, of the frontend, or
// of GCC.
#if CLANG_VERSION_MAJOR >= 18
#define BINDCHECK_CL_OPTIONS llvm::opt::Visibility(options::CLOption)
#define BINDCHECK_CC1_OPTIONS llvm::opt::Visibility(options::CC1Option)
#define BINDCHECK_GNU_OPTIONS llvm::opt::Visibility(options::ClangOption)
#else
#define BINDCHECK_CL_OPTIONS                                                   \
  options::CLOption | options::CLDXCOption | options::CoreOption
#define BINDCHECK_CC1_OPTIONS options::CC1Option
#define BINDCHECK_GNU_OPTIONS                                                  \
  0, options::CLOption | options::CLDXCOption | options::DXCOption |           \
         options::NoDriverOption
#endif

#if CLANG_VERSION_MAJOR >= 19
#define BINDCHECK_THREAD_POOL llvm::DefaultThreadPool
#else
#define BINDCHECK_THREAD_POOL llvm::ThreadPool
#endif

// From 19 on, a file system's getRealPath is not const, and `exists` is
// virtual.
#if CLANG_VERSION_MAJOR >= 19
#define BINDCHECK_REAL_PATH_CONST
#define BINDCHECK_EXISTS_OVERRIDE override
#else
#define BINDCHECK_REAL_PATH_CONST const
#define BINDCHECK_EXISTS_OVERRIDE
#endif

// From 19 on, a BitstreamWriter for a file has a buffer of its own, and writes
// out what is left in it. Before, the rest stays in the caller's buffer.
#if CLANG_VERSION_MAJOR >= 19
#define BINDCHECK_BITSTREAM_TARGET(Buffer, File) (File)
#else
#define BINDCHECK_BITSTREAM_TARGET(Buffer, File) (Buffer), &(File)
#endif

// From 22 on, ASTWriter takes the options for generating code too.
#if CLANG_VERSION_MAJOR >= 22
#define BINDCHECK_AST_WRITER_SETTINGS(Compiler)                                \
  (Compiler).getModuleCache(), (Compiler).getCodeGenOpts()
#else
#define BINDCHECK_AST_WRITER_SETTINGS(Compiler) (Compiler).getModuleCache()
#endif

namespace bindcheck::compat {

// These are templates, so that this header need not include Clang's large ones.

template <typename Keyword, typename Sema, typename TemplateName,
          typename Arguments>
auto checkTemplateIdType(Sema &S, TemplateName Name, clang::SourceLocation Loc,
                         Arguments &Args) {
#if CLANG_VERSION_MAJOR >= 22
  return S.CheckTemplateIdType(Keyword::None, Name, Loc, Args,
                               /*Scope=*/nullptr,
                               /*ForNestedNameSpecifier=*/false);
#else
  return S.CheckTemplateIdType(Name, Loc, Args);
#endif
}

template <typename DiagnosticIDs>
bool isWarningThatIsError(const DiagnosticIDs &Table, unsigned Id) {
#if CLANG_VERSION_MAJOR >= 20
  return Table.isWarningOrExtension(Id) && Table.isDefaultMappingAsError(Id);
#else
  return Table.isBuiltinWarningOrExtension(Id) &&
         Table.isDefaultMappingAsError(Id);
#endif
}

/// Sema as ASTWriter::WriteAST takes it.
template <typename Sema> decltype(auto) subjectOfWriter(Sema &S) {
#if CLANG_VERSION_MAJOR >= 20
  return &S;
#else
  return S;
#endif
}

/// DiagnosticOptions as the constructor of a printer takes them.
template <typename Options> decltype(auto) printerOptions(Options &Given) {
#if CLANG_VERSION_MAJOR >= 21
  return Given;
#else
  return &Given;
#endif
}

} // namespace bindcheck::compat

#endif
