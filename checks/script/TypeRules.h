// Whether a script type fits a C++ type, by how the fork makes a call. These
// rules serve the BIND macros and hand-written binds alike.

#ifndef BINDCHECK_SCRIPT_TYPERULES_H
#define BINDCHECK_SCRIPT_TYPERULES_H

#include "script/TypeCatalog.h"

namespace bindcheck::script {

enum class Role : uint8_t { Parameter, Result, Variable };

struct TextEdit {
  /// Bytes of the declaration; empty to insert.
  llvm::StringRef Replaced;
  std::string Replacement;
};

struct Misfit {
  enum Kind : uint8_t {
    /// A bare `float`, or a floating-point type of the wrong width.
    Float,
    /// The fork refuses the type, whatever the C++ is.
    Refused,
    Harmful,
  };

  Kind MisfitKind = Harmful;
  llvm::StringRef Token;
  /// Reads on from a subject such as "parameter 'Ratio'".
  std::string Problem;
  /// What happens at run time.
  llvm::StringRef Effect;
  std::vector<TextEdit> Fix;
};

/// With a null \p Cpp, finds what is wrong whatever the C++ type is.
std::vector<Misfit> findMisfits(const Slot &Script, const CppType *Cpp, Role As,
                                const NameContext &Context);

/// How script writes a C++ number, bool or void; empty for other types.
llvm::StringRef primitiveFor(const CppType &Cpp);

inline constexpr llvm::StringLiteral RefusedEffect =
    "at start-up the script engine refuses the declaration, and scripts do "
    "not see the member";
inline constexpr llvm::StringLiteral ConfusionEffect =
    "at run time the memory of one type is used as another";
inline constexpr llvm::StringLiteral FloatWidthEffect =
    "at run time the bytes are read at the wrong width: 1.5 arrives as 0, and "
    "a write overruns the variable";
inline constexpr llvm::StringLiteral IntegerWidthEffect =
    "at run time the value is truncated, or filled up with garbage";
inline constexpr llvm::StringLiteral StaleResultEffect =
    "at run time the script gets a stale value";
inline constexpr llvm::StringLiteral LostResultEffect =
    "at run time a number or an address is lost, and a struct overruns the "
    "script machine's registers";

} // namespace bindcheck::script

#endif
