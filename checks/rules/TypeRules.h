// Whether a script type fits a C++ type, going by how the fork makes a call.
// The rules serve BIND macros and hand-written binds alike. They say what is
// wrong as data; the checks put it into words.

#ifndef BINDCHECK_RULES_TYPERULES_H
#define BINDCHECK_RULES_TYPERULES_H

#include "rules/TextEdit.h"
#include "rules/TypeCatalog.h"

namespace bindcheck {

/// What a slot of a declaration is.
enum class Usage : uint8_t { Parameter, Result, Variable };

/// One way in which a script type does not fit.
struct Misfit {
  /// The examples show the script type, and then the C++ type.
  enum Kind : uint8_t {
    BareFloat,        ///< `float`, for an unknown C++ type
    FloatSpelling,    ///< `float`, `float64` or `int` for `float`
    CppAlias,         ///< `TCHAR` for `TCHAR`
    NotATemplate,     ///< `FVector<int>`
    OldEnumName,      ///< `EMode::Type`, where script has `EMode`
    LostResult,       ///< returns `void` for `bool`
    MissingResult,    ///< returns `bool` for `void`
    IntegerWidth,     ///< `int` for `int64`
    EnumWidth,        ///< `EMode&` for a reference to a 4-byte enum
    UnrelatedType,    ///< `FName` for `FString`
    OtherAllocator,   ///< `TArray<int>` for one with an inline allocator
    OtherSize,        ///< returns `FBase` for a larger `FDerived`
    ObjectInPlace,    ///< the variable `UFoo` for a `UFoo`, not a `UFoo*`
    ReferenceForCopy, ///< `int&` for `int32`
    CopyForReference, ///< `int` for `int32&`
    ObjectForPointerVariable, ///< `UFoo` for `UFoo*&`
    PointerVariableForObject, ///< `UFoo&` for `UFoo*`
  };

  Kind MisfitKind = UnrelatedType;
  /// The whole slot, and its C++ type if that is known.
  const script::Slot *Script = nullptr;
  const CppType *Cpp = nullptr;
  Usage UsedAs = Usage::Parameter;
  /// The parts that disagree. For `TArray<float>`, these are the elements.
  const script::Type *ScriptPart = nullptr;
  const CppType *CppPart = nullptr;
  /// What ScriptPart stands for.
  Meaning Sense;
  /// ScriptPart is registered for Sense.Cpp, a class of another name.
  bool IsRenamed = false;
  /// A slot that is also passed in the wrong way is still one misfit.
  std::optional<Kind> WrongPassing;
  std::vector<TextEdit> Fix;

  bool is(Kind K) const { return MisfitKind == K; }
  bool isAboutFloat() const { return is(BareFloat) || is(FloatSpelling); }
  /// Whether the script engine refuses it, for another reason than a float.
  bool isBadSyntax() const { return is(CppAlias) || is(NotATemplate); }
  /// Whether it is in a template argument.
  bool isInElement() const { return ScriptPart != &Script->DataType; }
  llvm::StringRef token() const { return ScriptPart->Name; }
};

/// With a null \p Cpp, finds what is wrong whatever the C++ type is. The
/// results point to \p Script.
std::vector<Misfit> findMisfits(const script::Slot &Script, const CppType *Cpp,
                                Usage UsedAs, const NameContext &Context);

/// How script writes a C++ number, bool or void; empty for other types.
llvm::StringRef primitiveFor(const CppType &Cpp);

} // namespace bindcheck

#endif
