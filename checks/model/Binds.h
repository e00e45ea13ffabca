// Calls to FAngelscriptBinds, written by hand or expanded from a macro.

#ifndef BINDCHECK_MODEL_BINDS_H
#define BINDCHECK_MODEL_BINDS_H

#include "model/Wrappers.h"
#include "script/Parser.h"
#include <optional>

namespace bindcheck {

/// Code that runs at one order: an FBind's function with the helpers it calls,
/// or a function that no FBind in its file is seen to call.
struct BindRun {
  std::optional<int64_t> Order;
  /// It is an FBind at namespace scope, so it does run.
  bool IsCertain = false;
  Location At = Location::None;
  /// The BIND that it was expanded from.
  const WrapperBind *Macro = nullptr;
  /// The name of an inline variable, which is one object however many files
  /// define it.
  llvm::StringRef InlineName;
  /// For a variable in a header, of which each source has a copy: the #include
  /// in that source.
  Location IncludedAt = Location::None;

  template <typename Archive> void transfer(Archive &A) {
    A(Order, IsCertain, At, Macro, InlineName, IncludedAt);
  }
};

/// Code that runs only under a condition.
struct Branch {
  const Branch *Parent = nullptr;
  /// The condition may ask the engine what is registered already.
  bool MayAskEngine = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Parent, MayAskEngine);
  }
};

/// When a call happens.
struct Moment {
  const BindRun *Run = nullptr;
  /// Grows from call to call within a translation unit.
  uint32_t Sequence = 0;
  /// Null when it happens whenever its run does.
  const Branch *Condition = nullptr;

  template <typename Archive> void transfer(Archive &A) {
    A(Run, Sequence, Condition);
  }
};

/// The script type that a binder object adds members to.
struct BoundClass {
  /// As written, such as `TArray<class T>`; no literal when computed.
  Literal Name;
  /// The T of ValueClass<T>.
  const CppType *Type = nullptr;
  /// It came from ExistingClass, which registers nothing.
  bool IsExisting = false;
  /// The script namespace that was open.
  llvm::StringRef Namespace = "";

  llvm::StringRef baseName() const {
    return isTemplate() ? Name.Value.split('<').first.rtrim() : Name.Value;
  }
  bool isTemplate() const {
    return !Name.Value.empty() && Name.Value.back() == '>';
  }

  template <typename Archive> void transfer(Archive &A) {
    A(Name, Type, IsExisting, Namespace);
  }
};

struct Registration {
  enum Kind : uint8_t { Value, Reference, Enum };

  Kind RegisteredAs = Value;
  /// It has no Name unless it is known to be in the global namespace.
  const BoundClass *Class = nullptr;
  Moment When;
  /// Its name inside a script namespace.
  llvm::StringRef LocalName;

  /// Whether it has a computed name and a bare size.
  bool mayBeAnyType() const {
    return !Class->Name && LocalName.empty() && Class->Type &&
           Class->Type->is(CppType::Opaque);
  }

  template <typename Archive> void transfer(Archive &A) {
    A(RegisteredAs, Class, When, LocalName);
  }
};

struct CppParameter {
  const CppType *Type = nullptr;
  Location At = Location::None;
  llvm::StringRef Name = "";

  template <typename Archive> void transfer(Archive &A) { A(Type, At, Name); }
};

/// A function, or with no parameters a variable or data member.
struct CppEntity {
  /// The return type, or the variable's.
  const CppType *Type = nullptr;
  llvm::ArrayRef<CppParameter> Parameters;
  /// The class of a member pointer.
  const CppType *Class = nullptr;
  /// Empty for a lambda.
  llvm::StringRef Name;
  Location At = Location::None;

  template <typename Archive> void transfer(Archive &A) {
    A(Type, Parameters, Class, Name, At);
  }
};

/// A cast that gives a function another signature than its own.
struct FunctionCast {
  CppEntity Real;
  Location At = Location::None;

  template <typename Archive> void transfer(Archive &A) { A(Real, At); }
};

struct Bind {
  enum Kind : uint8_t {
    Method,
    Constructor,
    Destructor,
    Factory,
    Property,
    GlobalFunction,
    GlobalVariable,
  };
  /// Whether the engine passes a function or type object after self.
  enum class Metadata : uint8_t { No, Yes, Unknown };

  Kind BindKind = Method;
  Metadata TakesMetadata = Metadata::No;
  /// False when Namespace is computed.
  bool HasKnownNamespace = true;
  Location At = Location::None;
  /// No literal when it is computed.
  Literal Text;
  /// Never null. Binds with the same text may share it, and then the bytes of
  /// their Text too.
  const script::Declaration *Syntax = &script::NoDeclaration;
  const NameScope *Names = nullptr;
  /// Null for a global, and for a binder that could not be traced.
  const BoundClass *Class = nullptr;
  llvm::StringRef Namespace;
  /// As the engine calls it, so after any cast. Null when the type is erased.
  const CppEntity *Target = nullptr;
  const FunctionCast *Cast = nullptr;
  Moment When;

  bool isVariable() const {
    return BindKind == Property || BindKind == GlobalVariable;
  }
  bool isGlobal() const {
    return BindKind == GlobalFunction || BindKind == GlobalVariable;
  }
  bool takesSelf() const {
    return BindKind == Method || BindKind == Constructor ||
           BindKind == Destructor;
  }
  script::Form form() const {
    if (isVariable())
      return script::Form::Property;
    return isGlobal() ? script::Form::GlobalFunction : script::Form::Method;
  }

  template <typename Archive> void transfer(Archive &A) {
    A(BindKind, TakesMetadata, HasKnownNamespace, Text, Names, Class, Namespace,
      Target, Cast, When, At);
  }
};

} // namespace bindcheck

#endif
