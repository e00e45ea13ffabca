// Finds the declarations that the tables in engine/Binder.h speak of.

#ifndef BINDCHECK_READ_BINDS_BINDERAPI_H
#define BINDCHECK_READ_BINDS_BINDERAPI_H

#include "engine/Binder.h"
#include "read/clang/ReadContext.h"
#include "read/interpret/Program.h"

namespace bindcheck {

using Classes = llvm::SmallVector<const clang::CXXRecordDecl *, 2>;

/// The canonical declarations of a class that is defined, and of its bases.
Classes withBases(const clang::CXXRecordDecl &Class);

/// The class FAngelscriptBinds, if the translation unit itself has called it.
const clang::CXXRecordDecl *findUsedBindsClass(ReadContext &Ctx);

/// What a call of a function does to the binder.
enum class BinderRole : uint8_t {
  /// It is not the binder's.
  None,
  /// It asks something, or sets something that no check looks at.
  Harmless,
  Copy,
  CloseNamespace,

  // Only code that may call one of the following is read.

  AddBind,
  NameClass,
  /// FBind's constructor, or the like.
  StartRun,
  OpenNamespace,
  SetNamespace,
  /// It asks for the metadata of the last bind.
  FlagLastBind,
  /// It gives the last bind a native form, or marks it as editor-only.
  MarkLastBind,
  /// It is a member of the newer binder's handle to a function.
  ModifyHandle,
  /// It binds something that is exempt from all checks.
  AddExemptBind,
  /// It is the script engine's own, and registers a type or an enum's value.
  AddRawType,
  NotUnderstood,
};

class BinderApi final : public interpret::Program::Interests {
public:
  BinderApi(ReadContext &Ctx, const clang::CXXRecordDecl &Binds);

  BinderRole roleOf(const clang::FunctionDecl &Function) const;
  bool isOfInterest(const clang::FunctionDecl &Function) const override {
    return roleOf(Function) >= BinderRole::AddBind;
  }
  bool mayBeOfInterest(llvm::StringRef Name) const override;

  /// Whether an object of \p Class may be or hold an FNamespace, as
  /// `TOptional<FNamespace>` or a team's own scope class does.
  bool mayHoldNamespace(const clang::CXXRecordDecl *Class);

  /// FBind, or what this binder has in its place.
  const clang::Decl *BindObjectClass = nullptr;
  bool HasPhases = false;

private:
  BinderRole findRole(const clang::FunctionDecl &Function) const;

  ReadContext &Ctx;
  const Classes Binders;
  const clang::Decl *NamespaceClass;
  llvm::DenseMap<const clang::CXXRecordDecl *, bool> NamespaceHolders;
  mutable llvm::DenseMap<const clang::FunctionDecl *, BinderRole> Roles;
};

} // namespace bindcheck

#endif
