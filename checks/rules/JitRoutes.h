// How the static JIT calls a bind. That depends on whether it has a C++ name
// for each of the bind's types.

#ifndef BINDCHECK_RULES_JITROUTES_H
#define BINDCHECK_RULES_JITROUTES_H

#include "rules/TypeCatalog.h"

namespace bindcheck {

enum class JitRoute : uint8_t {
  /// It calls as the editor does, or which way it takes is not known.
  Other,
  /// By the name in the bind's native form.
  Native,
  /// Through the function's address, cast to the script's signature.
  Pointer,
};

class JitRoutes {
public:
  JitRoutes(const Facts &Model, const TypeCatalog &Types, bool IsWholeProject);

  JitRoute routeOf(const Bind &Call) const;

private:
  JitType::Kind namingOf(llvm::StringRef Name) const;
  JitType::Kind namingOf(const script::Type &ScriptType,
                         const NameContext &Context) const;
  JitType::Kind namingOf(const script::Slot &Script,
                         const NameContext &Context) const;
  JitType::Kind namingOfSelf(const Bind &Call) const;

  const TypeCatalog &Types;
  llvm::StringMap<JitType::Kind> Namings;
  bool SeesEveryEntry;
};

} // namespace bindcheck

#endif
