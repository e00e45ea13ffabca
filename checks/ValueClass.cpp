// A value type that is registered in a way that its C++ type does not allow:
//
//   struct FLabel { FString Text; };
//   Flags.bPOD = true;
//   FAngelscriptBinds::ValueClass<FLabel>("FLabel", Flags);

#include "engine/Binder.h"
#include "engine/Layout.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {
namespace {

class ValueClassCheck {
public:
  explicit ValueClassCheck(CheckContext &C) : C(C) {}

  void check(const Registration &Entry) {
    const CppType *Type = Entry.Class->Type;
    // The C++ type behind a template stands for all of its instances.
    if (checkSize(Entry) || isTemplate(Entry))
      return;
    if (!Entry.GivenSize && Type)
      checkAlignment(Entry, *Type, Entry.Flags.Alignment);
    else if (const CppType *Built = membersOf(Entry).Built)
      checkAlignment(Entry, *Built,
                     Entry.Flags.Alignment == TypeFlags::DefaultAlignment
                         ? engine::AlignmentOfSizedType
                         : Entry.Flags.Alignment);
    if (!Type || !Type->NeedsDestructor)
      return;
    if (Entry.Flags.IsPod == true)
      addPod(Entry);
    else if (C.seesEveryRegistration() && Entry.Class->Name &&
             !Entry.MayBeBoundStruct)
      checkDestructor(Entry);
  }

private:
  /// What the binds say of one script type.
  struct Members {
    /// It has a constructor, or a function returns it by value.
    bool CanBeMade = false;
    /// The largest C++ type that a constructor builds.
    const CppType *Built = nullptr;
    /// The largest that any other member takes the object for.
    const CppType *Self = nullptr;
    bool HasDestructor = false;
  };

  static bool isTemplate(const Registration &Entry) {
    return Entry.Class->isTemplate() || Entry.Flags.IsTemplate == true;
  }

  Members &membersOf(const BoundClass &Class) {
    return Class.Name ? MembersByName[Class.baseName()]
                      : MembersByBinder[&Class];
  }

  Members membersOf(const Registration &Entry) {
    if (!std::exchange(IsIndexed, true))
      for (const Bind &Call : C.Model.Binds)
        index(Call);
    return membersOf(*Entry.Class);
  }

  void index(const Bind &Call) {
    const script::Slot &Result = Call.Syntax->Result;
    if (Call.Text && !Call.isVariable() && !Result.isReference() &&
        Result.DataType.Builtin == script::Primitive::None)
      MembersByName[Result.DataType.Name].CanBeMade = true;
    if (Call.BindKind == Bind::Destructor &&
        (!Call.Class || (!Call.Class->Name && Call.Class->IsExisting)))
      UnplacedDestructors.push_back(&Call);
    if (!Call.Class)
      return;
    Members &Entry = membersOf(*Call.Class);
    const bool IsConstructor = Call.BindKind == Bind::Constructor;
    Entry.HasDestructor |= Call.BindKind == Bind::Destructor;
    Entry.CanBeMade |= IsConstructor;
    const CppType *&Largest = IsConstructor ? Entry.Built : Entry.Self;
    const CppType *Taken = Call.Built ? Call.Built : Call.self();
    // An unrelated class is for signature-mismatch.
    if (Taken && Taken->Size > (Largest ? Largest->Size : 0) &&
        mayBeSelf(Call, *Taken, C.Types))
      Largest = Taken;
  }

  void add(const Registration &Entry, StringRef Detail, const Twine &Problem,
           const Effect &Result) {
    const StringRef Name =
        Entry.Class->Name ? Entry.Class->Name.Value : Entry.LocalName;
    C.Reports
        .add(CheckId::ValueClass, Site::registration(Entry),
             (Name.empty() ? "the type" : quote(Name)) + " " + Problem)
        .about(Detail)
        .effect(Result);
  }

  void addPod(const Registration &Entry) {
    add(Entry, "bPOD",
        "is registered with 'bPOD', but " + describe(*Entry.Class->Type) +
            " has a destructor that does work",
        membersOf(Entry).HasDestructor || Entry.MayBeBoundStruct
            ? Effect(Severity::High, "at run time scripts copy its bytes, so "
                                     "what it owns is freed twice")
            : Effect(Severity::Medium,
                     "at run time scripts copy its bytes and, while no "
                     "destructor is bound, leak what it owns"));
  }

  /// Returns whether the size is too small.
  bool checkSize(const Registration &Entry) {
    const CppType *Type = Entry.Class->Type;
    if (!Entry.GivenSize && (!Type || !Type->Size))
      return false;
    const int64_t Size = Entry.GivenSize ? *Entry.GivenSize : Type->Size;
    // A template with no room at all works out the size of each instance.
    if (isTemplate(Entry) && Size <= 1)
      return false;
    // Otherwise `ValueClass<T>` is too small only if T is a base of the class
    // whose name it is given.
    auto IsTooLarge = [&](const CppType *Taken) {
      return Taken && Taken->Size > Size &&
             (Entry.GivenSize || isTemplate(Entry) ||
              (Taken->Name == Entry.Class->Name.Value &&
               Taken->derivesFrom(*Type)));
    };
    const Members Known = membersOf(Entry);
    const CppType *Taken = IsTooLarge(Known.Built)     ? Known.Built
                           : isTemplate(Entry)         ? nullptr
                           : Known.Self || Known.Built ? Known.Self
                                                       : Entry.Namesake;
    if (!IsTooLarge(Taken))
      return false;
    const bool IsBuilt = Taken == Known.Built;
    add(Entry, "size",
        "is registered with " + countOf(Size, "byte") +
            (IsBuilt ? ", but its constructor builds " : ", but stands for ") +
            describe(*Taken) + ", which has " + Twine(Taken->Size),
        {Severity::High,
         IsBuilt ? "at run time the constructor overwrites the variables next "
                   "to it"
                 : "at run time the C++ reads and writes the variables next to "
                   "it"});
    return true;
  }

  void checkAlignment(const Registration &Entry, const CppType &Type,
                      std::optional<int64_t> Alignment) {
    if (Alignment && *Alignment > 0 && *Alignment < Type.Alignment)
      add(Entry, "alignment",
          "is registered with an alignment of " + Twine(*Alignment) + ", but " +
              describe(Type) + " needs " + Twine(Type.Alignment),
          {Severity::High,
           "at run time scripts put it at addresses where the C++ may crash"});
  }

  /// Whether a destructor whose class is not known may be that of \p Type.
  bool mayDestroy(const Bind &Call, const CppType &Type) const {
    if (const CppType *Self = Call.self(); Self && Self->is(CppType::Record))
      return !areUnrelated(*Self, Type);
    // The fork gives each reflected struct one, in the file that registers
    // them.
    return none_of(C.Model.Registrations, [&](const Registration &Entry) {
      return Entry.IsForReflectedStructs &&
             C.Model.position(Entry.At).File == C.Model.position(Call.At).File;
    });
  }

  void checkDestructor(const Registration &Entry) {
    const CppType &Type = *Entry.Class->Type;
    const Members Known = membersOf(Entry);
    // Script never destroys a type that it only ever has references to.
    if (Known.HasDestructor || !Known.CanBeMade ||
        C.mayBeInUnreadFile(Entry.Class->Name.Value, &Type) ||
        any_of(UnplacedDestructors,
               [&](const Bind *Call) { return mayDestroy(*Call, Type); }))
      return;
    add(Entry, "destructor",
        "has no destructor in script, but " + describe(Type) + " needs one",
        {Severity::Medium,
         "at run time each value that a script makes leaks what it owns"});
  }

  CheckContext &C;
  bool IsIndexed = false;
  StringMap<Members> MembersByName;
  /// For the types whose names are computed.
  std::map<const BoundClass *, Members> MembersByBinder;
  std::vector<const Bind *> UnplacedDestructors;
};

void reportWrongType(CheckContext &C, const WrongRegistration &Wrong) {
  const Registration &Entry = *Wrong.Entry;
  const CppType &Type = *Entry.Class->Type;
  CppType Wanted = *Wrong.Wanted.Type;
  Wanted.IsConst = false;
  const Literal &Name = Entry.Class->Name;
  // In a helper, the mistake is not where its callers write the names.
  const bool IsNameInCall =
      C.Reports.find(Name, Name.Value) == C.Model.position(Entry.At) + 1;
  const bool IsOneName = Wrong.NameCount == 1;
  const bool IsHarmless = Type.Size == Wanted.Size && !Wrong.HasAgreeingUse;
  C.Reports
      .add(CheckId::ValueClass,
           IsNameInCall ? Site::registration(Entry)
                        : Site::other(Entry.At, Type.Id),
           quote(Name.Value) +
               (IsOneName
                    ? " is"
                    : " and " + countOf(Wrong.NameCount - 1, "other name") +
                          " are") +
               " registered for " + describe(Type) + ", but " +
               countOf(Wrong.UseCount, "bind") + " take " +
               (IsOneName ? "it" : "them") + " for another type, such as " +
               describe(Wanted))
      .about("type")
      .effect(IsHarmless ? Effect(Severity::Low,
                                  "at run time the binds work, but only "
                                  "because the two have one size")
                         : Effect(Severity::High, ConfusionEffect))
      .note(Wrong.Wanted.At, "the first of those is here");
}

} // namespace

void checkValueClass(CheckContext &C) {
  for (const WrongRegistration &Wrong : C.WrongTypes.all())
    reportWrongType(C, Wrong);
  ValueClassCheck Check(C);
  for (const Registration &Entry : C.Model.Registrations)
    if (Entry.RegisteredAs == Registration::Value &&
        !C.WrongTypes.isWrong(Entry))
      Check.check(Entry);
}

} // namespace bindcheck
