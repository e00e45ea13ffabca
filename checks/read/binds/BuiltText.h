// Strings that the code builds from parts, of which some may be known:
//
//   FString::Printf(TEXT("void Set%s(%s Value)"), *Name, TEXT("bool"))
//
// is `void Set…(bool Value)`. Most strings never reach a bind, so the parts are
// joined only when one does.

#ifndef BINDCHECK_READ_BINDS_BUILTTEXT_H
#define BINDCHECK_READ_BINDS_BUILTTEXT_H

#include "read/clang/ReadContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/PointerUnion.h"

namespace bindcheck {

struct alignas(8) BuiltText {
  /// If there is a format, the parts are its arguments. If not, they are
  /// simply joined. Each is the opaque value of a KnownText.
  const clang::StringLiteral *Format = nullptr;
  llvm::ArrayRef<void *> Parts;
  /// Equal for strings that are built alike from the same literals.
  size_t Hash = 0;
};

/// Null for a string of which nothing is known.
using KnownText =
    llvm::PointerUnion<const clang::StringLiteral *, const BuiltText *>;

const BuiltText *buildText(Facts &Model, const clang::StringLiteral *Format,
                           llvm::ArrayRef<KnownText> Parts);

size_t hashOf(KnownText Text);

/// The string, with a script::Gap for each part that is not known.
Literal readText(ReadContext &Ctx, KnownText Text);

/// Nothing unless the string is known in full, as a name has to be.
Literal readWholeText(ReadContext &Ctx, KnownText Text);

} // namespace bindcheck

#endif
