// A value type that is registered in a way that its C++ type does not allow:
//
//   struct FLabel { FString Text; };
//   Flags.bPOD = true;
//   FAngelscriptBinds::ValueClass<FLabel>("FLabel", Flags);

#include "engine/Binder.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {
namespace {

class ValueClassCheck {
public:
  explicit ValueClassCheck(CheckContext &C) : C(C) {}

  void check(const Registration &Entry) {
    const CppType *Type = Entry.Class->Type;
    if (Entry.GivenSize)
      checkGivenSize(Entry);
    else if (Type)
      checkAlignment(Entry, *Type, Entry.Flags.Alignment);
    if (!Type || !Type->NeedsDestructor)
      return;
    if (Entry.Flags.IsPod == true)
      add(Entry, "bPOD",
          "is registered with 'bPOD', but " + describe(*Type) +
              " has a destructor that does work",
          "at run time scripts copy its bytes, so what it owns is leaked, or "
          "freed twice");
    else if (C.seesEveryRegistration() && Entry.Class->Name)
      checkDestructor(Entry);
  }

private:
  /// What the binds say of one script type.
  struct Members {
    /// It has a constructor, or a function returns it by value.
    bool CanBeMade = false;
    /// The largest C++ type that a constructor builds.
    const CppType *Built = nullptr;
    bool HasDestructor = false;
  };

  Members membersOf(const Registration &Entry) {
    if (!std::exchange(IsIndexed, true))
      for (const Bind &Call : C.Model.Binds)
        index(Call);
    return Entry.Class->Name ? MembersByName.lookup(Entry.Class->Name.Value)
                             : Members();
  }

  void index(const Bind &Call) {
    const script::Slot &Result = Call.Syntax->Result;
    if (Call.Text && !Call.isVariable() && !Result.isReference() &&
        Result.DataType.Builtin == script::Primitive::None)
      MembersByName[Result.DataType.Name].CanBeMade = true;
    const bool IsNamed = Call.Class && Call.Class->Name;
    if (Call.BindKind == Bind::Destructor && IsNamed)
      MembersByName[Call.Class->Name.Value].HasDestructor = true;
    else if (Call.BindKind == Bind::Destructor &&
             (!Call.Class || Call.Class->IsExisting))
      UnplacedDestructors.push_back(&Call);
    if (Call.BindKind != Bind::Constructor || !IsNamed)
      return;
    Members &Entry = MembersByName[Call.Class->Name.Value];
    Entry.CanBeMade = true;
    if (const CppType *Self = Call.self();
        Self && Self->Size > (Entry.Built ? Entry.Built->Size : 0))
      Entry.Built = Self;
  }

  Report &add(const Registration &Entry, StringRef Detail, const Twine &Problem,
              const Twine &Effect) {
    const StringRef Name =
        Entry.Class->Name ? Entry.Class->Name.Value : Entry.LocalName;
    return C.Reports
        .add(CheckId::ValueClass, Site::registration(Entry),
             (Name.empty() ? "the type" : quote(Name)) + " " + Problem)
        .about(Detail)
        .effect(Effect);
  }

  void checkGivenSize(const Registration &Entry) {
    const CppType *Built = membersOf(Entry).Built;
    if (!Built)
      return;
    if (*Entry.GivenSize < Built->Size) {
      add(Entry, "size",
          "is registered with " + countOf(*Entry.GivenSize, "byte") +
              ", but its constructor builds " + describe(*Built) +
              ", which has " + Twine(Built->Size),
          "at run time the constructor overwrites the variables next to it");
      return;
    }
    checkAlignment(Entry, *Built,
                   Entry.Flags.Alignment == TypeFlags::DefaultAlignment
                       ? engine::AlignmentOfSizedType
                       : Entry.Flags.Alignment);
  }

  void checkAlignment(const Registration &Entry, const CppType &Type,
                      std::optional<int64_t> Alignment) {
    if (Alignment && *Alignment > 0 && *Alignment < Type.Alignment)
      add(Entry, "alignment",
          "is registered with an alignment of " + Twine(*Alignment) + ", but " +
              describe(Type) + " needs " + Twine(Type.Alignment),
          "at run time scripts put it at addresses where the C++ may crash");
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
        "at run time each value that a script makes leaks what it owns");
  }

  CheckContext &C;
  bool IsIndexed = false;
  StringMap<Members> MembersByName;
  std::vector<const Bind *> UnplacedDestructors;
};

} // namespace

void checkValueClass(CheckContext &C) {
  ValueClassCheck Check(C);
  // The C++ type behind a template stands for all of its instances.
  for (const Registration &Entry : C.Model.Registrations)
    if (Entry.RegisteredAs == Registration::Value &&
        !Entry.Class->isTemplate() && Entry.Flags.IsTemplate != true)
      Check.check(Entry);
}

} // namespace bindcheck
