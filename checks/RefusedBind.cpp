// A registration that parses, and that the script engine refuses for its kind,
// its shape, its name or its offset:
//
//   FAngelscriptBinds::ExistingClass("UDoor").Constructor("void f()", ...);

#include "engine/Operators.h"
#include "engine/Types.h"
#include "rules/Moments.h"
#include "script/Lexer.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {
namespace {

constexpr StringLiteral RefusedType =
    "at start-up the script engine refuses the type, and the binder may crash "
    "on it";

class RefusalCheck {
public:
  explicit RefusalCheck(CheckContext &C) : C(C) {}

  void run() {
    for (const Registration &Entry : C.Model.Registrations)
      checkType(Entry);
    for (const EnumValue &Entry : C.Model.EnumValues)
      checkEnumValue(Entry);
    for (const Bind &Call : C.Model.Binds) {
      checkOffset(Call);
      if (Call.Text && !Call.Syntax->Error)
        checkShape(Call) || checkAccessor(Call) || checkName(Call) ||
            checkAssignment(Call);
    }
  }

private:
  // Types.

  void checkType(const Registration &Entry) {
    const BoundClass &Class = *Entry.Class;
    auto Add = [&](const Twine &Message) -> Report & {
      return C.Reports
          .add(CheckId::RefusedBind, Site::registration(Entry), Message)
          .effect(Severity::High, RefusedType);
    };
    if (Entry.Flags.IsPod == true && Entry.Flags.IsTemplate == true) {
      Add("a template cannot be registered with 'bPOD'");
      return;
    }
    const StringRef Name = Class.Name ? Class.baseName() : Entry.LocalName;
    if (Name.empty())
      return;
    if (!script::isName(Name)) {
      Add(quote(Name) + " cannot be the name of a type, which is one word that "
                        "is not reserved");
      return;
    }
    if (!Class.Name)
      return;
    const Registration &First =
        *TypesByLowerName.try_emplace(Name.lower(), &Entry).first->second;
    const StringRef Other = First.Class->baseName();
    if (Other != Name && canBothHappen(First.When, Entry.When))
      Add(quote(Name) + " differs from the type " + quote(Other) +
          " only in case")
          .note(First.At, quote(Other) + " is registered here");
  }

  void checkEnumValue(const EnumValue &Entry) {
    if (!Entry.Name)
      return;
    const StringRef Name = Entry.Name.Value;
    Site Origin =
        Site::other(Location::None, Entry.Enum->Name.Value + ": " + Name);
    Origin.Text = Entry.Name;
    Origin.Token = Name;
    if (!script::isName(Name)) {
      C.Reports
          .add(CheckId::RefusedBind, Origin,
               quote(Name) + " cannot be the name of an enum's value, which is "
                             "one word that is not reserved")
          .effect(Severity::High,
                  "at start-up the script engine refuses the value" +
                      RefusalHarm);
      return;
    }
    // Some versions of the fork skip a repeated name. That does no harm if the
    // value is the same.
    const EnumValue &First =
        *ValuesByName.try_emplace({Entry.Enum, Name}, &Entry).first->second;
    if (First.Value && Entry.Value && First.Value != Entry.Value &&
        canBothHappen(First.When, Entry.When))
      C.Reports
          .add(CheckId::RefusedBind, Origin,
               quote(Name) + " is given a second value")
          .effect(Severity::High,
                  "at start-up the script engine refuses or skips it, and "
                  "scripts get the first")
          .note(First.ValueAt, "the first value is here");
  }

  // Members. Each function returns whether it has reported the call.

  bool refuse(const Bind &Call, StringRef Token, const Twine &Message,
              Location OtherAt = Location::None, const Twine &Note = "") {
    C.Reports.add(CheckId::RefusedBind, Site::token(Call, Token), Message)
        .effect(Severity::High, RefusedEffect)
        .note(OtherAt, Note);
    return true;
  }

  void checkOffset(const Bind &Call) {
    if (Call.Offset && !isInt<16>(*Call.Offset) && !Call.Syntax->Error)
      C.Reports
          .add(CheckId::RefusedBind, Site::name(Call),
               "the property lies " + Twine(*Call.Offset) +
                   " bytes into its class, and the limit is " +
                   Twine(INT16_MAX) + "; bind methods that get and set it")
          .about("offset")
          .effect(Severity::High, RefusedEffect);
  }

  bool checkShape(const Bind &Call) {
    const script::Declaration &Syntax = *Call.Syntax;
    const script::Slot &Result = Syntax.Result;
    // Where the C++ disagrees with the string too, signature-mismatch says so.
    auto FitsCount = [&] {
      return !Call.Target || CallLayout(Call, *Call.Target).Parameters;
    };
    auto IsClassA = [&](Meaning::Kind Kind) {
      return NameContext::of(C.Types, Call).self().is(Kind);
    };
    switch (Call.BindKind) {
    case Bind::Constructor:
      if (IsClassA(Meaning::Object))
        return refuse(Call, Result.Name,
                      quote(Call.Class->baseName()) +
                          " is a reference type, which has factories and no "
                          "constructors");
      return !Result.DataType.Name.empty() && !Result.HasGap &&
             Result.DataType.Builtin != script::Primitive::Void &&
             !C.hasMisfit(Call, Result) &&
             refuse(Call, Result.DataType.Name,
                    "a constructor must return 'void'");
    case Bind::Destructor:
      return !Syntax.Parameters.empty() && !Syntax.HasGapInParameters &&
             FitsCount() &&
             refuse(Call, Syntax.Parameters.front().Text,
                    "a destructor cannot have parameters");
    case Bind::Factory:
      // A struct that nothing in sight registers may be a reference type.
      return (IsClassA(Meaning::Value) || IsClassA(Meaning::Number)) &&
             (!C.Types.registrations(Call.Class->baseName()).empty() ||
              engine::engineOrder(Call.Class->baseName(), {})) &&
             refuse(Call, Result.Name,
                    quote(Call.Class->baseName()) +
                        " is a value type, which has constructors and no "
                        "factories");
    case Bind::GlobalVariable:
      return Result.isReference() &&
             refuse(Call, Result.Text.take_back(),
                    "a global variable cannot be a reference");
    default:
      return false;
    }
  }

  bool checkAccessor(const Bind &Call) {
    const script::Declaration &Syntax = *Call.Syntax;
    if (Syntax.PropertyAttribute.empty() ||
        Syntax.Result.Name.starts_with(script::Gap) ||
        Syntax.Result.DataType.Name.empty() || Syntax.Result.HasGap ||
        Syntax.HasGapInParameters)
      return false;
    const StringRef Name = Syntax.Result.Name;
    const bool IsVoid =
        Syntax.Result.DataType.Builtin == script::Primitive::Void;
    const size_t Count = Syntax.Parameters.size();
    StringRef Rule = "have a name that starts with 'Get' or 'Set'";
    if (Name.starts_with(engine::GetterPrefix))
      Rule = !IsVoid && Count <= 1
                 ? ""
                 : "return a value and have at most one parameter";
    else if (Name.starts_with(engine::SetterPrefix))
      Rule = IsVoid && (Count == 1 || Count == 2)
                 ? ""
                 : "return 'void' and have one or two parameters";
    return !Rule.empty() &&
           refuse(Call, Syntax.PropertyAttribute,
                  quote(Name) + " must " + Rule + " to be a 'property'");
  }

  bool checkName(const Bind &Call) {
    const StringRef Name = Call.Syntax->Result.Name;
    if (!Call.isGlobal() || !Call.HasKnownNamespace ||
        Call.Syntax->HasScopedName || script::hasGap(Name))
      return false;
    // A function whose caller is not known may run inside a namespace.
    const Registration *Type = Call.Namespace.empty() && Call.When.Run->Order
                                   ? TypesByLowerName.lookup(Name.lower())
                                   : nullptr;
    if (Type && canBothHappen(Type->When, Call.When))
      return refuse(Call, Name,
                    quote(Name) + " has the name of the type " +
                        quote(Type->Class->baseName()) + ", ignoring case",
                    Type->At, "the type is registered here");
    const Bind &First =
        *GlobalsByName.try_emplace({Call.Namespace, Name}, &Call).first->second;
    return First.BindKind != Call.BindKind &&
           canBothHappen(First.When, Call.When) &&
           refuse(Call, Name,
                  quote(Name) +
                      " is both a global function and a global variable",
                  First.At, "the other is registered here");
  }

  bool checkAssignment(const Bind &Call) {
    const script::Declaration &Syntax = *Call.Syntax;
    if (Call.BindKind != Bind::Method ||
        Syntax.Result.Name != engine::AssignOperator || Syntax.IsConst ||
        Syntax.HasGaps || Syntax.Parameters.size() != 1 || !Call.Class ||
        Call.Class->isTemplate() || !Call.Class->HasKnownNamespace ||
        Syntax.Parameters.front().DataType.Name != Call.Class->Name.Value)
      return false;
    const Bind &First =
        *AssignmentsByClass
             .try_emplace({Call.Class->Namespace, Call.Class->Name.Value},
                          &Call)
             .first->second;
    const script::Slot &Old = First.Syntax->Parameters.front();
    const script::Slot &New = Syntax.Parameters.front();
    // The same parameter twice is for duplicate-bind.
    return (Old.Mode != New.Mode ||
            Old.DataType.IsConst != New.DataType.IsConst) &&
           canBothHappen(First.When, Call.When) &&
           refuse(Call, Syntax.Result.Name,
                  quote(Call.Class->Name.Value) +
                      " already has an 'opAssign' from its own type",
                  First.At, "the first is registered here");
  }

  CheckContext &C;
  StringMap<const Registration *> TypesByLowerName;
  DenseMap<std::pair<const BoundClass *, StringRef>, const EnumValue *>
      ValuesByName;
  /// Each key starts with the namespace.
  DenseMap<std::pair<StringRef, StringRef>, const Bind *> GlobalsByName;
  DenseMap<std::pair<StringRef, StringRef>, const Bind *> AssignmentsByClass;
};

} // namespace

void checkRefusedBind(CheckContext &C) { RefusalCheck(C).run(); }

} // namespace bindcheck
