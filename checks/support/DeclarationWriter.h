// Writes a declaration string, or a BIND's script type, from the C++.
//
// A value is written as a value and a reference as a reference, so the result
// is right for the static JIT too.

#ifndef BINDCHECK_SUPPORT_DECLARATIONWRITER_H
#define BINDCHECK_SUPPORT_DECLARATIONWRITER_H

#include "rules/TypeRules.h"
#include "support/KnownTypes.h"
#include <set>

namespace bindcheck {

struct WrittenText {
  std::string Text;
  /// Why it cannot be written, as a note would say it. Text is then of no use.
  std::string Obstacle = {};
  Location ObstacleAt = Location::None;
};

class DeclarationWriter {
public:
  DeclarationWriter(const Facts &Model, const TypeCatalog &Types,
                    const Options &Opts, bool IsWholeProject);

  /// Nothing unless the string of \p Call is left to write, and its C++ is
  /// known.
  std::optional<WrittenText> declare(const Bind &Call) const;

  WrittenText scriptTypeOf(const Parameter &Cpp,
                           const WrapperBind &Macro) const;

private:
  class Speller;

  const TypeCatalog &Types;
  const KnownTypes Known;
  /// By CppType::Id, the names that the code registers.
  llvm::StringMap<std::set<std::string>> RegisteredNames;
};

} // namespace bindcheck

#endif
