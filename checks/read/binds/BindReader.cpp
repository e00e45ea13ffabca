// The initializer of each global is interpreted, and with it the code of each
// FBind. That gives every call its order, its binder, its namespace and its
// branch. Then come the functions that none of them has run.

#include "read/binds/BindReader.h"
#include "read/binds/BinderModel.h"
#include "read/binds/Definitions.h"
#include "read/binds/DelegateTypes.h"

using namespace clang;

namespace bindcheck {

static bool mayHaveLost(const ReadContext &Ctx, StringRef Word) {
  return !Ctx.Errors.empty() &&
         Ctx.Errors.mayHaveSwallowed(
             Word, "", Ctx.SM.getLocForEndOfFile(Ctx.SM.getMainFileID()));
}

static void readRoots(BindingUnit &Unit) {
  interpret::Program &Code = Unit.Code;
  auto Read = [&](const ValueDecl *Root) {
    if (!Code.hasRun(*Root) && Code.matters(*Root))
      BinderModel(Unit).read(*Root);
  };
  Definitions Roots = findDefinitions(Unit.Ctx, Unit.Api.BindObjectClass);
  llvm::for_each(Roots.Variables, Read);

  // A helper is best read from its caller, which knows its arguments. So those
  // that nothing names go first, and otherwise the later in the file.
  llvm::erase_if(Roots.Functions, [&](const FunctionDecl *Function) {
    return !Code.matters(*Function) ||
           Unit.Api.roleOf(*Function) != BinderRole::None;
  });
  std::reverse(Roots.Functions.begin(), Roots.Functions.end());
  std::stable_partition(
      Roots.Functions.begin(), Roots.Functions.end(),
      [&](const FunctionDecl *Function) { return !Code.isNamed(*Function); });
  llvm::for_each(Roots.Functions, Read);
  llvm::for_each(Roots.Fields, Read);
  // Reading one may add others.
  for (size_t I = 0; I < Code.Lambdas.size(); ++I)
    Read(Code.Lambdas[I]);
}

void readBinds(ReadContext &Ctx, const BindsByLocation &Macros,
               PackagingReader *Packaged) {
  const CXXRecordDecl *Binds = findUsedBindsClass(Ctx);
  if (!Binds)
    return;
  BinderApi Api(Ctx, *Binds);
  interpret::Program Code(Ctx.AST, Ctx.Own, Api);
  const bool MayLackRegistration = llvm::any_of(
      engine::ClassFunctions, [&](const engine::ClassFunction &Row) {
        return Row.Registers && mayHaveLost(Ctx, Row.Name);
      });
  BindingUnit Unit{Ctx,
                   Macros,
                   Api,
                   Code,
                   Packaged,
                   mayHaveLost(Ctx, engine::NamespaceClassName),
                   MayLackRegistration};
  readRoots(Unit);
  readGivenNames(Ctx);
}

} // namespace bindcheck
