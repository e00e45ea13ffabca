// Everything that the checks know, of one translation unit or of many.

#ifndef BINDCHECK_MODEL_FACTS_H
#define BINDCHECK_MODEL_FACTS_H

#include "model/Binds.h"
#include "model/BuildNames.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Allocator.h"
#include <deque>

namespace bindcheck {

/// A callback that holds an object and does not notice its death, and that the
/// class which adds it never removes.
struct Callback {
  enum Kind : uint8_t {
    /// A lambda that captures a UObject, given to a delegate.
    Lambda,
    /// The same, given to a timer.
    Timer,
    /// `this` and a method, given to a global delegate.
    Raw,
  };

  Kind CallbackKind = Lambda;
  /// The function around the call, and the delegate's name if it has one, as in
  /// "UWeapon::Listen: OnRoundEnd".
  llvm::StringRef Context;
  /// Such as `AddLambda`, `SetTimer` or `AddRaw`.
  Argument Function;
  Location LambdaAt = Location::None;
  struct Capture {
    /// `this` or the name of a pointer variable.
    llvm::StringRef Name;
    Location At = Location::None;
    /// The delegate is a member of this object.
    bool OwnsDelegate = false;
    /// Name means the same object in the call's argument list.
    bool IsNameable = false;

    template <typename Archive> void transfer(Archive &A) {
      A(Name, At, OwnsDelegate, IsNameable);
    }
  };
  std::vector<Capture> Captures;
  /// The delegate ends with the function that makes the call.
  bool DelegateIsLocal = false;

  template <typename Archive> void transfer(Archive &A) {
    A(CallbackKind, Context, Function, LambdaAt, Captures, DelegateIsLocal);
  }
};

struct CompilerError {
  std::string Message;
  /// The identifiers, declarations and types among the diagnostic's arguments.
  std::vector<std::string> Names;
  /// The place of the error, followed by those of its notes.
  std::vector<Location> Sites;

  template <typename Archive> void transfer(Archive &A) {
    A(Message, Names, Sites);
  }
};

struct Facts {
  SourceMap *Source = nullptr;
  std::deque<Wrapper> Wrappers;
  std::deque<WrapperBind> WrapperBinds;
  std::deque<Bind> Binds;
  std::vector<Registration> Registrations;
  std::vector<EnumValue> EnumValues;
  std::vector<DelegateType> DelegateTypes;
  /// The strings with which code registers types on the script engine itself,
  /// and the enums that may be given values out of sight. An empty one stands
  /// for any.
  std::vector<llvm::StringRef> UnreadTypes;
  std::vector<llvm::StringRef> UnreadEnums;
  /// One for each FBind or the like, even if it holds no binds.
  std::vector<const BindRun *> BindObjects;
  /// Calls of the binder that may register something, in a way that is not
  /// known.
  std::vector<Location> NotUnderstood;
  /// These two hold only the classes that a bind gives reason to ask about.
  std::vector<BaseOffset> BaseOffsets;
  std::vector<InstanceFields> Instances;
  /// These two hold only the types of binds that jit-call may report.
  std::vector<JitType> JitTypes;
  std::vector<ClassPassing> ClassPassings;
  std::vector<Callback> Callbacks;
  std::vector<CompilerError> Errors;
  /// Macro invocations too malformed to read.
  std::vector<Location> Unreadable;
  /// Where code nests too deeply, or takes too many steps, to be read.
  std::vector<Location> PastLimit;

  /// The identifiers in the files that did not parse. It is not stored.
  llvm::StringSet<> UnreadWords;
  /// Null but for the whole of an Unreal project. It is not stored.
  BuildNames *Build = nullptr;

  /// These own what the above point to.
  std::deque<NameScope> Scopes;
  llvm::BumpPtrAllocator Arena;

  template <typename T> T *make(T Value) {
    static_assert(std::is_trivially_destructible_v<T>);
    return new (Arena.Allocate<T>()) T(Value);
  }
  llvm::StringRef keep(llvm::StringRef Text) { return Text.copy(Arena); }
  Position position(Location Loc) const { return Source->position(Loc); }
  bool empty() const {
    return Wrappers.empty() && WrapperBinds.empty() && Binds.empty() &&
           Registrations.empty() && BindObjects.empty() && Callbacks.empty() &&
           Unreadable.empty() && DelegateTypes.empty();
  }

  template <typename Archive> void transfer(Archive &A) {
    A(Wrappers, WrapperBinds, Binds, Registrations, EnumValues, BindObjects,
      NotUnderstood, BaseOffsets, Instances, Callbacks, Errors, Unreadable,
      PastLimit, JitTypes, ClassPassings, DelegateTypes, UnreadTypes,
      UnreadEnums);
  }
};

} // namespace bindcheck

#endif
