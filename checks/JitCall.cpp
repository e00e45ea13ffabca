// A bind that is right in the editor, but that the C++ which the static JIT
// generates for a packaged game cannot call, or calls wrongly.

#include "rules/JitRoutes.h"
#include "rules/PointerCalls.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {
namespace {

constexpr StringLiteral NoBuild =
    "the editor is not affected, but once a script calls this, the C++ that is "
    "generated for a packaged game does not compile";
constexpr StringLiteral OtherCode =
    "a packaged game that uses the static JIT runs other code than the editor";

struct Wording {
  std::string Message;
  StringRef Effect;
  /// For the place of the fault.
  StringRef Note;
};

Wording explain(const NativeForm &Form, const NativeFault &Fault) {
  const std::string Name = quote(Form.Name);
  const std::string Callee =
      Form.FormKind == NativeForm::Constructor  ? "a constructor of " + Name
      : Form.FormKind == NativeForm::Assignment ? "the assignment of " + Name
                                                : Name;
  const std::string CannotCall = "the static JIT cannot call " + Callee;
  const std::string Given = quote(Fault.Given);
  const std::string Wanted = quote(Fault.Wanted);
  constexpr StringLiteral Declared = "it is declared here";
  switch (Fault.FaultKind) {
  case NativeFault::ShortLivedName:
    return {"the name of this native form is in a string that does not last",
            "the static JIT keeps only a pointer to the name, and writes the "
            "C++ for a packaged game after the string is gone",
            ""};
  case NativeFault::FileLocalName:
    return {CannotCall + ", since only this source file can name it", NoBuild,
            Declared};
  case NativeFault::RelativeName:
    return {CannotCall + ", since " + (Given == Name ? "it" : Given) +
                " cannot be found from the global scope of another file",
            NoBuild, Declared};
  case NativeFault::UnknownName:
    return {Fault.Wanted.empty() ? "the static JIT uses the name " + Given +
                                       ", which C++ does not have"
                                 : "the static JIT calls " + Given +
                                       ", which is not a member of " + Wanted,
            NoBuild, Declared};
  case NativeFault::Inaccessible:
    return {CannotCall + ", since it is not public", NoBuild, Declared};
  case NativeFault::WrongArgument:
    return {"the static JIT passes " + Given + " to " + Name +
                ", which takes " + Wanted,
            NoBuild, "the parameter is declared here"};
  case NativeFault::Ambiguous:
    return {CannotCall + " with " + Given + ", since several overloads fit",
            NoBuild, ""};
  case NativeFault::NoOverload:
    return {CannotCall + " with " + Given, NoBuild, Declared};
  case NativeFault::WrongResult:
    return {"the static JIT needs " + Wanted + " from " + Name +
                ", which returns " + Given,
            NoBuild, Declared};
  case NativeFault::ConvertedResult:
    return {"the static JIT needs " + Wanted + " from " + Name +
                ", which returns " + Given,
            "in a packaged game that uses the static JIT, scripts get the "
            "pointer converted to a value, and not what it points to",
            Declared};
  case NativeFault::CopiedResult:
    return {"the static JIT needs " + Wanted + " from " + Name +
                ", which returns " + Given,
            "in a packaged game that uses the static JIT, scripts get a "
            "reference to a copy that no longer exists",
            Declared};
  case NativeFault::MissingComma:
    return {"the static JIT writes " + Given +
                " after the last argument, with no comma",
            NoBuild, ""};
  case NativeFault::OtherFunction:
    return {"the static JIT calls " + Given + " in place of " + Wanted,
            OtherCode, "this is the one that it calls"};
  case NativeFault::OtherClass:
    return {"the static JIT takes the object for " + Given + ", but it is " +
                Wanted,
            OtherCode, ""};
  case NativeFault::OtherArguments:
    return {"the static JIT constructs " + Name +
                " from other arguments than the bound code does",
            OtherCode, "the static JIT leaves this out"};
  case NativeFault::DroppedCode:
    break;
  }
  return {"the static JIT only constructs " + Name +
              ", but the bound code does more",
          OtherCode, "the static JIT leaves this out"};
}

void reportNativeCall(CheckContext &C, const Bind &Call) {
  const NativeForm &Form = *Call.Packaged.Native;
  const Wording Words = explain(Form, *Form.Fault);
  C.Reports.add(CheckId::JitCall, Site::call(Call, Form.At), Words.Message)
      .effect(Severity::High, Words.Effect)
      .note(Form.Fault->At, Words.Note);
}

/// In a BIND, the user wrote the script type as an argument.
Site siteOf(const Bind &Call, const script::Slot *Script) {
  if (!Script)
    return Site::name(Call);
  const WrapperBind *Macro = Call.When.Run->Macro;
  const size_t Index = Script - Call.Syntax->Parameters.begin();
  if (!Macro || Index >= Macro->ScriptTypes.size() ||
      normalize(Macro->ScriptTypes[Index].Text) != normalize(Script->Text))
    return Site::token(Call, Script->DataType.Name);
  Site Result = Site::argument(*Macro, Macro->ScriptTypes[Index])
                    .about("parameter " + Script->Name);
  Result.Call = &Call;
  return Result;
}

using ClassPassings = StringMap<ClassPassing::Kind>;

void checkPointerCall(CheckContext &C, const Bind &Call,
                      const PassingDifference &Pair,
                      const ClassPassings &Passings) {
  const CppType &Value = Pair.Cpp->Type->referent();
  ClassPassing::Kind PassedAs = ClassPassing::Contents;
  if (Value.is(CppType::Record)) {
    const auto Entry = Passings.find(Value.Id);
    PassedAs = Entry == Passings.end() ? ClassPassing::Address : Entry->second;
  }
  if (PassedAs == ClassPassing::Address)
    return;
  if (!Pair.givesAddress()) {
    // It is the script's type that is passed, and that may be another.
    const Meaning Sense =
        NameContext::of(C.Types, Call).meaning(Pair.Script->DataType);
    const bool IsSame =
        Sense.is(Meaning::Template)
            ? Pair.Script->DataType.Name == Value.Name
            : Sense.is(Meaning::Value) && isSameType(*Sense.Cpp, Value);
    if (!IsSame && !Sense.is(Meaning::Builtin) && !Sense.is(Meaning::Enum))
      return;
  }

  const bool IsDestroyed = PassedAs == ClassPassing::AddressToDestroy;
  const bool Leaks = IsDestroyed && !Pair.givesAddress();
  const StringRef Effect =
      Leaks ? "each call leaks a copy of the argument, since on Windows it is "
              "the function that has to destroy it"
      : IsDestroyed ? "the function destroys the script's own object, since on "
                      "Windows it takes that for its copy"
      : Pair.givesAddress()
          ? "the function gets an address or other bytes in place of the value"
          : "the function takes the value or other bytes for an address";
  C.Reports
      .add(CheckId::JitCall, siteOf(Call, Pair.Script),
           "the static JIT passes " +
               (Pair.Script ? "parameter " + quote(Pair.Script->Name)
                            : "the object") +
               (Pair.givesAddress() ? " by address" : " by value") +
               ", but the C++ takes " + describe(*Pair.Cpp->Type))
      .effect(Leaks ? Severity::Medium : Severity::High,
              "in a packaged game that uses the static JIT, " + Effect)
      .note(Pair.Cpp->At, "the C++ parameter is declared here");
}

} // namespace

void checkJitCall(CheckContext &C) {
  const JitRoutes Routes(C.Model, C.Types, C.seesEveryRegistration());
  ClassPassings Passings;
  for (const ClassPassing &Entry : C.Model.ClassPassings)
    Passings[Entry.Id] = Entry.PassedAs;

  for (const Bind &Call : C.Model.Binds) {
    if (!Call.Packaged.MayBeJitted)
      continue;
    const NativeForm *Form = Call.Packaged.Native;
    if (Form && Form->Fault && Routes.routeOf(Call) == JitRoute::Native)
      reportNativeCall(C, Call);
    if (C.BindFaults.count(&Call) != 0)
      continue;
    for (const PassingDifference &Pair : findPassingDifferences(Call))
      if (Routes.routeOf(Call) == JitRoute::Pointer)
        checkPointerCall(C, Call, Pair, Passings);
  }
}

} // namespace bindcheck
