// The names that an Unreal build has beyond those in the code that is parsed.

#ifndef BINDCHECK_MODEL_BUILDNAMES_H
#define BINDCHECK_MODEL_BUILDNAMES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace bindcheck {

/// A class, struct, enum or dynamic delegate that UnrealHeaderTool sees.
struct ReflectedType {
  /// Whether the engine registers it, going by its specifiers.
  enum Fate : uint8_t { Registered, BareStruct, OptsOut };

  /// As script spells it.
  std::string Name;
  Fate InScript = Registered;
  bool IsEnum = false;
  /// Without their scope. Empty if they are not known.
  std::vector<std::string> Values;

  template <typename Archive> void transfer(Archive &A) {
    A(Name, InScript, IsEnum, Values);
  }
};

/// Finding a type that was found in the last run is cheap. Any other question
/// may take a look at every reflected header.
class BuildNames {
public:
  virtual ~BuildNames() = default;

  virtual const ReflectedType *findReflected(llvm::StringRef Name) = 0;
  virtual std::vector<const ReflectedType *> allReflected() = 0;
  /// Whether a name that findReflected lacks is certainly not reflected.
  virtual bool hasAllReflected() = 0;
  /// Whether a module that was built elsewhere may register \p Name.
  virtual bool mayBeInPrebuiltModule(llvm::StringRef Name) = 0;
};

} // namespace bindcheck

#endif
