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

// From 19 on, a file system's getRealPath is not const, and `exists` is
// virtual.
#if CLANG_VERSION_MAJOR >= 19
#define BINDCHECK_REAL_PATH_CONST
#define BINDCHECK_EXISTS_OVERRIDE override
#else
#define BINDCHECK_REAL_PATH_CONST const
#define BINDCHECK_EXISTS_OVERRIDE
#endif

// From 22 on, PCHGenerator takes the options for generating code too.
#if CLANG_VERSION_MAJOR >= 22
#define BINDCHECK_PCH_BUFFER(Buffer, Compiler)                                 \
  (Buffer), (Compiler).getCodeGenOpts()
#else
#define BINDCHECK_PCH_BUFFER(Buffer, Compiler) (Buffer)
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
