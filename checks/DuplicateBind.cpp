// A wrapper with two BINDs, two types with one script name, or a function or
// property that is registered twice.

#include "engine/Binder.h"
#include "rules/Moments.h"
#include "support/CheckContext.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TinyPtrVector.h"

using namespace llvm;

namespace bindcheck {
namespace {

constexpr StringLiteral RefusedTwiceEffect =
    "at start-up the script engine refuses the second registration with an "
    "error; that can also corrupt unrelated script calls";
constexpr StringLiteral FatalEffect =
    "at start-up the engine stops with a fatal error";

void checkMacros(CheckContext &C) {
  StringMap<const WrapperBind *> First;
  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    if (Macro.WrapperId.empty())
      continue;
    const WrapperBind *Earlier =
        First.try_emplace(Macro.WrapperId, &Macro).first->second;
    // One BIND that two files compile is reported by bind-placement.
    if (Earlier == &Macro ||
        C.Model.position(Earlier->Name.At) == C.Model.position(Macro.Name.At))
      continue;
    C.Reports
        .add(CheckId::DuplicateBind, Site::argument(Macro, Macro.Name),
             "the wrapper of " + quote(Macro.Name.Text) + " is bound twice")
        .duplicates(Site::argument(*Earlier, Earlier->Name),
                    C.Model.position(Earlier->Name.At))
        .effect(Severity::High, RefusedTwiceEffect)
        .note(Earlier->Name.At, "the first BIND is here");
  }
}

bool isSameType(const script::Type &A, const script::Type &B) {
  return A.Builtin == B.Builtin && A.IsConst == B.IsConst &&
         (A.Builtin != script::Primitive::None || A.Name == B.Name) &&
         std::equal(A.Arguments.begin(), A.Arguments.end(), B.Arguments.begin(),
                    B.Arguments.end(), isSameType);
}

bool isSameSlot(const script::Slot &A, const script::Slot &B) {
  return A.Mode == B.Mode && isSameType(A.DataType, B.DataType);
}

/// The engine ignores the declared name of a constructor, destructor or
/// factory, so those go by their kind.
StringRef nameOf(const Bind &Call) {
  switch (Call.BindKind) {
  case Bind::Constructor:
    return "a constructor";
  case Bind::Destructor:
    return "the destructor";
  case Bind::Factory:
    return "a factory";
  default:
    return Call.Syntax->Result.Name;
  }
}

StringRef ownerOf(const Bind &Call) {
  return Call.isGlobal() ? Call.Namespace : Call.Class->Name.Value;
}

bool isMethodAndProperty(const Bind &A, const Bind &B) {
  return (A.BindKind == Bind::Method && B.BindKind == Bind::Property) ||
         (A.BindKind == Bind::Property && B.BindKind == Bind::Method);
}

bool clash(const Bind &A, const Bind &B) {
  if (ownerOf(A) != ownerOf(B))
    return false;
  if (isMethodAndProperty(A, B))
    return nameOf(A).equals_insensitive(nameOf(B));
  if (A.BindKind != B.BindKind || nameOf(A) != nameOf(B))
    return false;
  const script::Declaration &X = *A.Syntax;
  const script::Declaration &Y = *B.Syntax;

  bool ResultCounts = is_contained(engine::ConversionOperators, nameOf(A));
  return X.IsConst == Y.IsConst &&
         (!ResultCounts || isSameSlot(X.Result, Y.Result)) &&
         std::equal(X.Parameters.begin(), X.Parameters.end(),
                    Y.Parameters.begin(), Y.Parameters.end(), isSameSlot);
}

/// Whether they are two copies of one FBind, which is in a header that two
/// source files include.
bool areCopies(const Facts &Model, const BindRun &X, const BindRun &Y) {
  Position A = Model.position(X.IncludedAt);
  Position B = Model.position(Y.IncludedAt);
  return A && B && A.File != B.File;
}

/// The newer binder tells its binds apart by module, phase and name.
void checkBindNames(CheckContext &C) {
  std::map<std::tuple<std::string, int64_t, std::string>, const BindRun *>
      FirstByName;
  for (const BindRun *Run : C.Model.BindObjects) {
    if (!Run->IsCertain || Run->IsDirectDelegate || !Run->Order ||
        Run->Module.empty() || Run->Name.empty())
      continue;
    const BindRun &First =
        *FirstByName
             .try_emplace({Run->Module.lower(), *Run->Order, Run->Name.lower()},
                          Run)
             .first->second;
    // Two BINDs of one wrapper have a finding of their own.
    if (C.Model.position(First.At) != C.Model.position(Run->At) &&
        !(First.Macro && Run->Macro))
      C.Reports
          .add(CheckId::DuplicateBind, Site::other(Run->At, Run->Name),
               "module " + quote(Run->Module) + " has two binds named " +
                   quote(Run->Name) + " in one phase")
          .duplicates(Site::other(First.At, First.Name),
                      C.Model.position(First.At))
          .effect(Severity::High, FatalEffect)
          .note(First.At, "the first is here");
  }
}

/// Two uses of DIRECT_DELEGATE with one name repeat all of its methods. That is
/// one fault, at the name.
void checkDirectDelegates(CheckContext &C) {
  StringMap<const Registration *> FirstByName;
  for (const Registration &Second : C.Model.Registrations) {
    const BindRun &Run = *Second.When.Run;
    const StringRef Name = Second.Class->Name.Value;
    if (!Run.IsDirectDelegate || !Run.IsCertain || Name.empty())
      continue;
    const BindRun &First =
        *FirstByName.try_emplace(Name, &Second).first->second->When.Run;
    const bool IsCopy = areCopies(C.Model, First, Run);
    if (IsCopy || C.Model.position(First.At) != C.Model.position(Run.At))
      C.Reports
          .add(CheckId::DuplicateBind, Site::className(*Second.Class),
               "the delegate type " + quote(Name) + " is bound twice")
          .duplicates(Site::className(*Second.Class),
                      C.Model.position(First.At))
          .effect(Severity::High, RefusedTwiceEffect)
          .note(IsCopy ? First.IncludedAt : First.At, "it is first bound here");
  }
}

Site siteOfWrapperType(const WrapperBind &Macro) {
  return Site::argument(Macro, Macro.Name).about(Macro.WrapperId);
}

/// The engine accepts a second registration of a type only if the size is the
/// same. Two wrappers always have the same size, but their methods clash.
void checkTypes(CheckContext &C) {
  for (const Registration &Second : C.Model.Registrations) {
    const BoundClass &Class = *Second.Class;
    if (!Class.Name || !Class.Type || Class.isTemplate())
      continue;
    const Registration &First =
        *C.Types.registrations(Class.baseName()).front();
    const CppType *Earlier = First.Class->Type;
    if (!Earlier || &First == &Second ||
        (First.When.Run->IsDirectDelegate &&
         Second.When.Run->IsDirectDelegate) ||
        First.RegisteredAs != Registration::Value ||
        Second.RegisteredAs != Registration::Value ||
        !canBothHappen(First.When, Second.When))
      continue;
    const WrapperBind *A = First.When.Run->Macro;
    const WrapperBind *B = Second.When.Run->Macro;
    if (A && B && !isSameType(*Earlier, *Class.Type) && !A->WrapperId.empty() &&
        !B->WrapperId.empty() && A->WrapperId != B->WrapperId &&
        B->TypeName == Class.Name.Value)
      C.Reports
          .add(CheckId::DuplicateBind, siteOfWrapperType(*B),
               quote(B->WrapperId) + " and " + quote(A->WrapperId) +
                   " are both bound as " + quote(B->TypeName))
          .duplicates(siteOfWrapperType(*A), C.Model.position(A->Name.At))
          .effect(Severity::High, RefusedTwiceEffect)
          .note(A->Name.At, "the first BIND is here");
    else if (!A && !B && Earlier->Size && Class.Type->Size &&
             Earlier->Size != Class.Type->Size)
      C.Reports
          .add(CheckId::DuplicateBind, Site::className(Class),
               quote(Class.Name.Value) + " is registered twice, with " +
                   countOf(Class.Type->Size, "byte") + " and with " +
                   Twine(Earlier->Size))
          .duplicates(Site::className(*First.Class), C.Model.position(First.At))
          .effect(Severity::High, FatalEffect)
          .note(C.Reports.find(First.Class->Name, First.Class->Name.Value),
                "the other registration, of " + describe(*Earlier) +
                    ", is here");
    else if (Second.When.Run->HasPhase && First.Flags.IsPod &&
             Second.Flags.IsPod && First.Flags.IsPod != Second.Flags.IsPod)
      C.Reports
          .add(CheckId::DuplicateBind, Site::className(Class),
               quote(Class.Name.Value) +
                   " is registered twice, with and without 'bPOD'")
          .duplicates(Site::className(*First.Class), C.Model.position(First.At))
          .effect(Severity::High,
                  "at start-up the binder refuses the second, and runs no more "
                  "binds")
          .note(First.At, "the other registration is here");
  }
}

void checkEngineMembers(CheckContext &C) {
  for (const Bind &Call : C.Model.Binds) {
    if (!Call.RepeatsEngineMember || !Call.Class->HasKnownNamespace ||
        !Call.Class->Namespace.empty() || Call.When.Condition)
      continue;
    const StringRef Name = Call.Syntax->Result.Name;
    C.Reports
        .add(CheckId::DuplicateBind, Site::token(Call, Name),
             (Call.BindKind == Bind::Method       ? quote(Name)
              : Call.BindKind == Bind::Destructor ? "the destructor"
              : Call.Syntax->Parameters.empty()   ? "the default constructor"
                                                  : "the copy constructor") +
                 " of " + quote(ownerOf(Call)) +
                 " is registered twice, since the engine binds it for this "
                 "USTRUCT")
        .effect(Severity::High, RefusedTwiceEffect);
  }
}

class CallCheck {
public:
  explicit CallCheck(CheckContext &C) : C(C) {}

  /// A call can clash only with one of the same name in its own branch, or in
  /// a branch around that. So the arms of a long `else if` are never compared.
  void run() {
    std::vector<std::pair<const Bind *, size_t>> Calls;
    Calls.reserve(C.Model.Binds.size());
    for (const Bind &Call : C.Model.Binds)
      if (isComparable(Call))
        Calls.emplace_back(&Call, keyOf(Call));
    DenseMap<std::pair<size_t, const Branch *>, TinyPtrVector<const Bind *>>
        Groups(Calls.size());
    DenseSet<size_t> RepeatedKeys, Keys(Calls.size());
    for (auto [Call, Key] : Calls) {
      Groups[{Key, Call->When.Condition}].push_back(Call);
      if (!Keys.insert(Key).second)
        RepeatedKeys.insert(Key);
    }

    for (auto [Call, Key] : Calls) {
      for (const Branch *Around = Call->When.Condition;
           RepeatedKeys.contains(Key); Around = Around->Parent) {
        auto Group = Groups.find({Key, Around});
        if ((Group != Groups.end() && findClash(*Call, Group->second)) ||
            !Around || Around->MayAskEngine)
          break;
      }
    }
  }

private:
  static bool isComparable(const Bind &Call) {
    return Call.Text && isAccepted(*Call.Syntax) &&
           !Call.Syntax->HasScopedName && !Call.Syntax->HasGaps &&
           (Call.isGlobal() ? Call.HasKnownNamespace
                            : Call.Class && Call.Class->Name);
  }

  /// Reports the first of \p Others that clashes with \p Call. The finding goes
  /// on the one that runs later.
  bool findClash(const Bind &Call, ArrayRef<const Bind *> Others) {
    for (const Bind *Other : Others) {
      if (Other == &Call)
        break;
      const Bind *First = Firsts.lookup(Other) ? Firsts.lookup(Other) : Other;
      if (!isDuplicate(*Other, Call))
        continue;
      const Moment &Here = Call.When;
      if (runsBefore(*Here.Run, *First->When.Run) ||
          (Here.Run == First->When.Run &&
           Here.Sequence < First->When.Sequence)) {
        report(Call, *First);
        if (Here.Condition == Other->When.Condition)
          Firsts[Other] = &Call;
      } else {
        report(*First, Call);
      }
      return true;
    }
    return false;
  }

  static size_t keyOf(const Bind &Call) {
    size_t Key = hash_value(ownerOf(Call));
    for (char Letter : nameOf(Call))
      Key = Key * 31 + toLower(Letter);
    // DenseMap reserves the two highest keys.
    return Key >> 1;
  }

  bool isDuplicate(const Bind &A, const Bind &B) const {
    const BindRun &X = *A.When.Run;
    const BindRun &Y = *B.When.Run;
    if (!clash(A, B) || !canBothHappen(A.When, B.When))
      return false;
    if (A.Class && A.Class->Namespace != B.Class->Namespace &&
        C.Types.isInSomeNamespace(A.Class->baseName()))
      return false;
    if (A.Class != B.Class &&
        !(A.Class->HasKnownNamespace && B.Class->HasKnownNamespace))
      return false;
    // Two BINDs of one wrapper have a finding of their own.
    if (&X == &Y || (X.Macro && Y.Macro))
      return X.Macro == Y.Macro;
    if (X.IsDirectDelegate && Y.IsDirectDelegate)
      return false;
    if (areCopies(C.Model, X, Y))
      return true;
    // One FBind may have been read in two translation units.
    return (X.InlineName.empty() || X.InlineName != Y.InlineName) &&
           C.Model.position(X.At) != C.Model.position(Y.At);
  }

  /// Where to report \p Call as a duplicate of \p Other.
  static Site siteOf(const Bind &Call, const Bind &Other) {
    const StringRef Name = Call.Syntax->Result.Name;
    const WrapperBind *Macro = Call.When.Run->Macro;
    return Macro && !Other.When.Run->Macro
               ? Site::argument(*Macro, Macro->Name).about(Name)
               : Site::token(Call, Name);
  }

  /// A direct delegate's strings are not the user's, so the finding goes on the
  /// other bind even if that runs first.
  void report(const Bind &Earlier, const Bind &Later) {
    const bool IsSwapped =
        Later.When.Run->IsDirectDelegate && !Earlier.When.Run->IsDirectDelegate;
    const Bind &First = IsSwapped ? Later : Earlier;
    const Bind &Second = IsSwapped ? Earlier : Later;
    StringRef Name = Second.Syntax->Result.Name;
    std::string Member =
        nameOf(Second) == Name ? quote(Name) : nameOf(Second).str();
    if (!ownerOf(Second).empty())
      Member += " of " + quote(ownerOf(Second));
    std::string Message =
        Member + (isMethodAndProperty(First, Second)
                      ? " is both a method and a property, ignoring case"
                  : Second.isVariable() || Second.BindKind == Bind::Destructor
                      ? " is registered twice"
                      : " is registered twice with the same parameters");
    const Site FirstSite = siteOf(First, Second);
    Position FirstAt = C.Reports.find(First.Text, First.Syntax->Result.Name);
    Report &Draft =
        C.Reports.add(CheckId::DuplicateBind, siteOf(Second, First), Message)
            .duplicates(FirstSite, FirstSite.Text
                                       ? FirstAt
                                       : C.Model.position(FirstSite.At))
            .effect(Severity::High, RefusedTwiceEffect);
    if (FirstAt != C.Reports.find(Second.Text, Name))
      Draft.note(FirstAt, IsSwapped ? "the other registration is here"
                                    : "the first registration is here");
    else if (areCopies(C.Model, *First.When.Run, *Second.When.Run))
      Draft
          .note(First.When.Run->IncludedAt,
                "this file includes the header, and so runs the bind")
          .note(Second.When.Run->IncludedAt,
                "this file includes it too, and runs the bind again");
    else
      Draft.note(First.When.Run->At,
                 "this code runs more than once, first in this bind");
  }

  CheckContext &C;
  /// For a call that has been reported, its duplicate that runs earliest.
  DenseMap<const Bind *, const Bind *> Firsts;
};

} // namespace

void checkDuplicateBind(CheckContext &C) {
  checkMacros(C);
  checkBindNames(C);
  checkDirectDelegates(C);
  checkTypes(C);
  checkEngineMembers(C);
  CallCheck(C).run();
}

} // namespace bindcheck
