// Calls to FAngelscriptBinds, written by hand or expanded from a macro.

#ifndef BINDCHECK_MODEL_BINDS_H
#define BINDCHECK_MODEL_BINDS_H

#include "model/Packaging.h"
#include "model/Wrappers.h"
#include "script/Lexer.h"
#include "script/Parser.h"
#include <optional>

namespace bindcheck {

/// Code that runs as a whole at start-up: an FBind's function with the helpers
/// that it calls, or a function whose caller is not in its file.
struct BindRun {
  /// With the newer binder, the number of the phase.
  std::optional<int64_t> Order;
  /// It is the newer binder's. Those of one phase run sorted by their module
  /// and name, each of which is empty here if it is computed.
  bool HasPhase = false;
  llvm::StringRef Module;
  llvm::StringRef Name;
  /// It is an FBind at namespace scope, which is sure to run.
  bool IsCertain = false;
  /// It comes from a DIRECT_DELEGATE macro.
  bool IsDirectDelegate = false;
  Location At = Location::None;
  /// The BIND that it was expanded from.
  const WrapperBind *Macro = nullptr;
  /// The name of an inline variable, which is one object however many files
  /// define it.
  llvm::StringRef InlineName;
  /// Each source file has its own copy of a variable in a header. This is the
  /// #include through which this copy came.
  Location IncludedAt = Location::None;
  /// Calls with a higher Moment::Sequence come after that of a function in
  /// another file, such as `RegisterCoinTypes()`, which may register any type.
  uint32_t UnreadHelperSequence = UINT32_MAX;
  /// It calls the user's code in another file, or a function that is not known.
  bool CallsOutOfSight = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Order, HasPhase, Module, Name, IsCertain, IsDirectDelegate, At, Macro,
      InlineName, IncludedAt, UnreadHelperSequence, CallsOutOfSight);
  }
};

/// Code that runs only under a condition whose outcome is not known.
struct Branch {
  const Branch *Parent = nullptr;
  /// The condition may depend on what is registered already.
  bool MayAskEngine = false;

  // These two hold if they do for the parent.

  /// It may run in only some of the runs that reach it, or only once some type
  /// exists:
  ///
  ///   if (Options.bHasToString) Type.Method("FString ToString() const", ...);
  bool MayDependOnOrder = false;
  /// It is in a template, and may run in only some of the instances:
  ///
  ///   if (IsDouble<T>()) Type.Property("float64 X", &T::X);
  bool MayDependOnInstance = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Parent, MayAskEngine, MayDependOnOrder, MayDependOnInstance);
  }
};

/// When a call happens.
struct Moment {
  const BindRun *Run = nullptr;
  /// Grows from call to call within a translation unit.
  uint32_t Sequence = 0;
  /// Null when it happens whenever its run does.
  const Branch *Condition = nullptr;

  bool mayDependOnOrder() const {
    return Condition && Condition->MayDependOnOrder;
  }
  bool mayDependOnInstance() const {
    return Condition && Condition->MayDependOnInstance;
  }
  bool followsUnreadHelper() const {
    return Run && Sequence > Run->UnreadHelperSequence;
  }

  template <typename Archive> void transfer(Archive &A) {
    A(Run, Sequence, Condition);
  }
};

/// The script type that a binder object adds members to.
struct BoundClass {
  /// As written, such as `TArray<class T>`. Empty if it is computed at run
  /// time.
  Literal Name;
  /// The T of ValueClass<T>.
  const CppType *Type = nullptr;
  /// It came from ExistingClass, which registers nothing.
  bool IsExisting = false;
  /// The script namespace that was open.
  llvm::StringRef Namespace = "";
  bool IsEnum = false;
  /// False when Namespace is computed.
  bool HasKnownNamespace = true;

  llvm::StringRef baseName() const {
    return isTemplate() ? Name.Value.split('<').first.rtrim() : Name.Value;
  }
  bool isTemplate() const {
    return !Name.Value.empty() && Name.Value.back() == '>';
  }

  template <typename Archive> void transfer(Archive &A) {
    A(Name, Type, IsExisting, Namespace, IsEnum, HasKnownNamespace);
  }
};

/// What an FBindFlags holds. A member is empty if it is computed.
struct TypeFlags {
  static constexpr int64_t DefaultAlignment = -1;

  std::optional<bool> IsPod;
  std::optional<bool> IsTemplate;
  std::optional<int64_t> Alignment;

  template <typename Archive> void transfer(Archive &A) {
    A(IsPod, IsTemplate, Alignment);
  }
};

/// One call that registers a type, such as `ValueClass<FCoin>("FCoin")`.
struct Registration {
  enum Kind : uint8_t { Value, Reference, Enum };

  Kind RegisteredAs = Value;
  /// It has no Name unless it is known to be in the global namespace.
  const BoundClass *Class = nullptr;
  Moment When;
  /// Its name inside a script namespace.
  llvm::StringRef LocalName;
  llvm::StringRef Namespace;
  /// The argument that gives the name.
  Location At = Location::None;
  TypeFlags Flags;
  /// The 16 of `ValueClass("FCoin", 16, Flags)`.
  std::optional<int64_t> GivenSize;
  /// It is given a UScriptStruct and a computed name, as in the fork's own loop
  /// over all reflected structs.
  bool IsForReflectedStructs = false;
  /// The same for a UScriptStruct, a UClass or a UEnum.
  bool IsForReflectedTypes = false;
  /// With a GivenSize, the C++ class of the same name.
  const CppType *Namesake = nullptr;
  /// It is a USTRUCT that the engine may bind too, and give a destructor.
  bool MayBeBoundStruct = false;

  /// Whether it is like `ValueClass(Name, 16, Flags)`, which says nothing of
  /// which type it registers.
  bool mayBeAnyType() const {
    return !Class->Name && LocalName.empty() && Class->Type &&
           Class->Type->is(CppType::Opaque);
  }

  template <typename Archive> void transfer(Archive &A) {
    A(RegisteredAs, Class, When, LocalName, Namespace, At, Flags, GivenSize,
      IsForReflectedStructs, IsForReflectedTypes, Namesake, MayBeBoundStruct);
  }
};

/// `Enum("EDoor")["Open"] = 1`
struct EnumValue {
  const BoundClass *Enum = nullptr;
  /// Empty if it is computed, and so is Value.
  Literal Name;
  std::optional<int64_t> Value;
  Location ValueAt = Location::None;
  /// The C++ enum that the value is taken from, if there is one.
  const CppType *Origin = nullptr;
  /// The enumerator that Name is for in Origin, if it has another value. Then
  /// Value is that of GivenEnumerator.
  Location SiblingAt = Location::None;
  llvm::StringRef GivenEnumerator;
  Moment When;

  template <typename Archive> void transfer(Archive &A) {
    A(Enum, Name, Value, ValueAt, Origin, SiblingAt, GivenEnumerator, When);
  }
};

/// A C++ type that DirectDelegate.h names to script.
struct DelegateType {
  /// From its DIRECT_DELEGATE_TYPE. With none, it is in a delegate's signature,
  /// and has its C++ name.
  Literal GivenName;
  const CppType *Type = nullptr;
  const NameScope *Names = nullptr;
  Location At = Location::None;
  /// With no GivenName, the delegate that has it in its signature.
  const BoundClass *Delegate = nullptr;
  /// That of the class which has the given name in C++; zero if unknown.
  uint32_t NamesakeSize = 0;

  llvm::StringRef name() const {
    return GivenName ? GivenName.Value : Type->Name;
  }

  template <typename Archive> void transfer(Archive &A) {
    A(GivenName, Type, Names, At, Delegate, NamesakeSize);
  }
};

struct CppParameter {
  const CppType *Type = nullptr;
  Location At = Location::None;
  llvm::StringRef Name = "";
  /// The function never names it. Known only past the declared parameters.
  bool IsUnused = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Type, At, Name, IsUnused);
  }
};

/// A C++ function, variable or data member. Only a function has parameters.
struct CppEntity {
  /// The return type, or the variable's.
  const CppType *Type = nullptr;
  llvm::ArrayRef<CppParameter> Parameters;
  /// The class of a member pointer.
  const CppType *Class = nullptr;
  /// Empty for a lambda.
  llvm::StringRef Name;
  Location At = Location::None;
  bool IsConstMethod = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Type, Parameters, Class, Name, At, IsConstMethod);
  }
};

/// A cast that gives a function another signature than its own.
struct FunctionCast {
  CppEntity RealFunction;
  Location At = Location::None;

  template <typename Archive> void transfer(Archive &A) { A(RealFunction, At); }
};

/// An object that a function returns, before it is converted to a base class.
struct ReturnedObject {
  /// Null where the code may choose or test the class at run time.
  const CppType *Class = nullptr;
  /// Whether it is `this`, or else the parameter that it is, if any.
  bool IsThis = false;
  std::optional<uint32_t> ParameterIndex = std::nullopt;

  template <typename Archive> void transfer(Archive &A) {
    A(Class, IsThis, ParameterIndex);
  }
};

/// One call that binds a function or a variable, such as
/// `Door.Method("bool Open()", &UDoor::Open)`.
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
  /// The string is written in the call, outside any macro or template. So no
  /// bind of another C++ function can share it.
  bool OwnsText = false;
  /// The argument that gives the declaration.
  Location At = Location::None;
  /// The declaration string, with a script::Gap for each part that is computed
  /// at run time. Empty if all of it is.
  Literal Text;
  /// The parsed declaration; never null. It points into Text, and binds with
  /// the same text may share both.
  const script::Declaration *Syntax = &script::NoDeclaration;
  const NameScope *Names = nullptr;
  /// Null for a global, and for a binder that could not be traced.
  const BoundClass *Class = nullptr;
  llvm::StringRef Namespace;
  /// The C++ side as the engine calls it, which is after any cast. Null if it
  /// has no type, as with an offset or a generic function.
  const CppEntity *Target = nullptr;
  const FunctionCast *Cast = nullptr;
  /// The class that a constructor makes with `new (Address) T`, and whether it
  /// has no other use for the address.
  const CppType *Built = nullptr;
  bool OnlyBuilds = false;
  /// The target is a virtual function of an unrelated class. By luck, the bound
  /// class has one of that name and of the called signature in the same slot.
  bool FindsOwnMethod = false;
  /// The base class whose virtual function the target overrides. A call on any
  /// object of that class finds the object's own function.
  const CppType *OverriddenClass = nullptr;
  /// Read only where the script's result has another class than the C++ one.
  /// Empty if the code is not in sight.
  llvm::ArrayRef<ReturnedObject> Returned;
  /// It is a constructor, destructor or assignment that the engine binds too,
  /// as it does for each USTRUCT that scripts can see.
  bool RepeatsEngineMember = false;
  /// Where a property lies in its class, if that is a constant.
  std::optional<int64_t> Offset;
  /// A function or variable beside Target that has the declared name, and could
  /// be bound in its place.
  Location SiblingAt = Location::None;
  /// It differs from the declared name for an operator.
  llvm::StringRef SiblingName;
  Moment When;
  Packaging Packaged;

  /// For code that may ask for the metadata or mark it, as far as is known.
  void doubtMetadata() {
    Packaged.MayHaveUnseenMarks = true;
    if (TakesMetadata == Metadata::No)
      TakesMetadata = Metadata::Unknown;
  }

  /// Whether the string is blank, or holds just a name. The rest can then be
  /// written from the C++.
  bool isLeftToWrite() const {
    const llvm::StringRef Written = Text.Value.trim();
    return Syntax->Error && (Written.empty() || script::isName(Written));
  }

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
  /// The class that the C++ side takes the object for, if it takes one.
  const CppType *self() const {
    if (!Target || Target->Class)
      return Target && !isGlobal() ? Target->Class : nullptr;
    return takesSelf() && !Target->Parameters.empty()
               ? &Target->Parameters.front().Type->referent()
               : nullptr;
  }
  script::Form form() const {
    if (isVariable())
      return script::Form::Property;
    return isGlobal() ? script::Form::GlobalFunction : script::Form::Method;
  }

  template <typename Archive> void transfer(Archive &A) {
    A(BindKind, TakesMetadata, HasKnownNamespace, OwnsText, Text, Names, Class,
      Namespace, Target, Cast, Offset, SiblingAt, When, At, Packaged);
    A(Built, OnlyBuilds, FindsOwnMethod, OverriddenClass, Returned,
      RepeatsEngineMember, SiblingName);
  }
};

} // namespace bindcheck

#endif
