// The wrapper and BIND macros, and the delegates behind them. These four lines
// are the native delegate, its twin, the wrapper and the BIND:
//
//   DECLARE_DELEGATE_OneParam(FOnHit, float);
//   DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, float, Damage);
//   DELEGATE_WRAPPER_OneParam(FOnHit, float, Damage);
//   DELEGATE_WRAPPER_BIND_OneParam(FOnHit, float, Damage, float32);

#ifndef BINDCHECK_MODEL_WRAPPERS_H
#define BINDCHECK_MODEL_WRAPPERS_H

#include "model/CppType.h"
#include "model/NameScope.h"
#include "model/Source.h"
#include "script/Declaration.h"
#include "llvm/ADT/STLExtras.h"
#include <vector>

namespace bindcheck {

/// A macro's name or one of its arguments.
struct Argument {
  /// With macros expanded, comments dropped and blanks folded.
  llvm::StringRef Text;
  Location At = Location::None;
  /// The bytes at At that an edit may replace with other text. Zero when the
  /// argument comes through, or holds, another macro.
  uint32_t EditableLength = 0;

  template <typename Archive> void transfer(Archive &A) {
    A(Text, At, EditableLength);
  }
};

struct Parameter {
  /// Null when it could not be worked out.
  const CppType *Type = nullptr;
  Argument TypeArgument;
  /// Empty for a native delegate, which has no names.
  Argument Name;

  template <typename Archive> void transfer(Archive &A) {
    A(Type, TypeArgument, Name);
  }
};

struct Delegate {
  enum Kind : uint8_t {
    /// Nothing of that name is visible.
    Missing,
    /// A compiler error, or a template that is never instantiated, hides it.
    Unknown,
    NotDelegate,
    Native,
    Dynamic,
  };

  Kind DelegateKind = Unknown;
  bool IsMulticast = false;
  llvm::StringRef Name;
  Location At = Location::None;
  /// The whole declaration, or the macro invocation that makes it.
  Location Begin = Location::None;
  Location End = Location::None;
  /// Null for void.
  const CppType *Result = nullptr;
  std::vector<Parameter> Parameters;

  bool is(Kind K) const { return DelegateKind == K; }

  template <typename Archive> void transfer(Archive &A) {
    A(DelegateKind, IsMulticast, Name, At, Begin, End, Result, Parameters);
  }
};

/// What a use of a wrapper macro and a use of a BIND macro have in common.
struct Invocation {
  Argument Macro;
  Argument Name;
  std::vector<Parameter> Parameters;
  bool IsMulticast = false;
  /// The multicast form of this single-cast macro, or the reverse, is defined,
  /// so a fix can switch to it.
  bool HasOtherKind = false;
  /// The compiler found errors in its expansion, so the AST there holds
  /// guesses.
  bool HasErrors = false;
  /// The outermost invocation, from its name to its closing parenthesis.
  Location Begin = Location::None;
  Location End = Location::None;

  template <typename Archive> void transfer(Archive &A) {
    A(Macro, Name, Parameters, IsMulticast, HasOtherKind, HasErrors, Begin,
      End);
  }
};

/// Why UnrealHeaderTool does not see a dynamic delegate.
enum class Unreflected : uint8_t {
  No,
  NotInHeader,
  NoReflectedType,
  NoGeneratedInclude,
  InsideMacro,
  InsideIfdef,
  InsidePlainClass,
  InsideNamespace,
  InsideUnknownIf,
  InsideExtern,
  // The tool accepts these two, but what it generates does not compile.
  InsideStruct,
  SecondOnLine,
};

/// What UnrealHeaderTool skips after a wrapper that has no semicolon.
struct SkippedCode {
  /// A reflection macro, or the brace that ends a reflected class. Empty if
  /// nothing that matters is skipped.
  llvm::StringRef Token;
  Location Begin = Location::None;
  Location End = Location::None;
  /// Where the semicolon belongs.
  Location SemicolonAt = Location::None;

  template <typename Archive> void transfer(Archive &A) {
    A(Token, Begin, End, SemicolonAt);
  }
};

struct Wrapper : Invocation {
  /// The qualified name of the wrapper's type.
  llvm::StringRef Id;
  /// Null when the macro's body declares none.
  const CppType *Type = nullptr;
  /// False for one that was looked up in a precompiled header. That one was
  /// checked when the header was built.
  bool IsExpandedHere = false;
  Delegate Native;
  Delegate Twin;
  bool TwinIsLater = false;
  Unreflected TwinReflection = Unreflected::No;
  /// For a missing twin, a dynamic delegate that may have been meant.
  Argument NearMiss;
  SkippedCode Skipped;

  /// Whether a wrapper of either kind could serve the native delegate.
  bool isWrappable() const {
    return !Native.is(Delegate::NotDelegate) && !Native.is(Delegate::Dynamic) &&
           !Native.Result;
  }
  bool hasWrongKind() const {
    return Native.is(Delegate::Native) && Native.IsMulticast != IsMulticast;
  }
  bool hasUsableTwin() const {
    return Twin.is(Delegate::Dynamic) && !Twin.IsMulticast && !Twin.Result;
  }

  template <typename Archive> void transfer(Archive &A) {
    Invocation::transfer(A);
    A(Id, Type, IsExpandedHere, Native, Twin, TwinIsLater, TwinReflection,
      NearMiss, Skipped);
  }
};

struct ScriptArgument : Argument {
  script::Declaration Syntax;
};

struct WrapperBind : Invocation {
  enum Search : uint8_t {
    /// Target is the macro's wrapper.
    Found,
    /// A wrapper that is written by hand, or hidden by a compiler error.
    Unreadable,
    Later,
    Missing,
  };
  enum Home : uint8_t { SourceFile, Header, IncludedSource };

  std::vector<ScriptArgument> ScriptTypes;
  /// If it lacks a script type: the last parameter's name, with an
  /// EditableLength that takes in whatever stands for the script types.
  Argument Tail;
  const NameScope *Names = nullptr;
  /// The script name of the wrapper's type.
  llvm::StringRef TypeName;
  /// As Wrapper::Id; empty when the wrapper is missing.
  llvm::StringRef WrapperId;
  Search WrapperSearch = Missing;
  /// Null unless the wrapper is Found.
  const Wrapper *BoundWrapper = nullptr;
  Location WrapperAt = Location::None;
  Home Placement = SourceFile;
  Location IncludedAt = Location::None;

  bool lacksScriptType() const {
    return llvm::any_of(ScriptTypes, [](const Argument &Script) {
      return Script.Text.empty();
    });
  }

  /// Whether the wrapper's methods take or return an FDelegateHandle.
  bool needsHandle() const {
    return IsMulticast &&
           !(BoundWrapper && BoundWrapper->Native.is(Delegate::Native) &&
             !BoundWrapper->Native.IsMulticast);
  }

  template <typename Archive> void transfer(Archive &A) {
    Invocation::transfer(A);
    A(ScriptTypes, Tail, Names, TypeName, WrapperId, WrapperSearch,
      BoundWrapper, WrapperAt, Placement, IncludedAt);
  }
};

} // namespace bindcheck

#endif
