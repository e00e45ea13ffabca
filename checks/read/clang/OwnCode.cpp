#include "read/clang/OwnCode.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "read/clang/TypeReader.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace bindcheck {

bool isInBinder(const Decl &Member) {
  return identifierOf(dyn_cast<CXXRecordDecl>(Member.getDeclContext())) ==
         engine::BindsClassName;
}

static bool isEngineHeader(const SourceManager &SM, FileID File) {
  const auto Entry = SM.getFileEntryRefForID(File);
  if (!Entry || File == SM.getMainFileID())
    return false;
  // The engine's own paths are relative to the folder that its commands run in.
  SmallString<256> Path(Entry->getName());
  SM.getFileManager().makeAbsolutePath(Path);
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return engine::isHeaderPath(Path) && engine::isBelowEngineSource(Path);
}

bool OwnCode::contains(SourceLocation Loc) {
  if (Loc.isInvalid())
    return false;
  Loc = SM.getExpansionLoc(Loc);
  const FileID File = SM.getFileID(Loc);
  auto [Entry, IsNew] = IsOwnByFile.try_emplace(File, true);
  if (IsNew && (SM.isInSystemHeader(Loc) || isEngineHeader(SM, File)))
    Entry->second = SM.getBufferDataOrNone(File).value_or("").contains(
        engine::BindsClassName);
  return Entry->second;
}

const Stmt *OwnCode::bodyOf(const FunctionDecl &Function) {
  const FunctionDecl *Definition = Function.getDefinition();
  if (!Definition || isInBinder(*Definition) ||
      !contains(Definition->getLocation()))
    return nullptr;
  return Definition->getBody();
}

} // namespace bindcheck
