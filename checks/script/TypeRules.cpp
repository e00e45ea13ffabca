#include "script/TypeRules.h"
#include "Spelling.h"
#include "script/EngineTypes.h"
#include "script/Layout.h"
#include "script/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::script {

StringRef primitiveFor(const CppType &Cpp) {
  switch (Cpp.TypeKind) {
  case CppType::Void:
    return "void";
  case CppType::Bool:
    return "bool";
  case CppType::Floating:
    return Cpp.Size == 4 ? "float32" : Cpp.Size == 8 ? "float64" : "";
  case CppType::Integer:
    break;
  default:
    return "";
  }
  bool IsSigned = Cpp.IsSigned || Cpp.Alias == "TCHAR";
  switch (Cpp.Size) {
  case 1:
    return IsSigned ? "int8" : "uint8";
  case 2:
    return IsSigned ? "int16" : "uint16";
  case 4:
    return IsSigned ? "int" : "uint";
  case 8:
    return IsSigned ? "int64" : "uint64";
  default:
    return "";
  }
}

namespace {

uint32_t widthOf(Primitive Type) {
  switch (Type) {
  case Primitive::Int16:
  case Primitive::UInt16:
    return 2;
  case Primitive::Int32:
  case Primitive::UInt32:
  case Primitive::Float32:
    return 4;
  case Primitive::Int64:
  case Primitive::UInt64:
  case Primitive::Float64:
    return 8;
  default:
    return 1;
  }
}

bool isFloating(Primitive Type) {
  return Type == Primitive::Float32 || Type == Primitive::Float64 ||
         Type == Primitive::Float;
}

bool holdsOnePointer(const Type &Named) {
  return Named.Name == "TSubclassOf" || Named.Name == "TObjectPtr";
}

/// Whether a type has to agree to the byte, because the script reads it in
/// place, or is copied through a slot that has room to spare.
enum class Storage : bool { Copied, InPlace };

/// Compares one slot with one C++ type.
class Comparison {
public:
  Comparison(const Slot &Script, const CppType &Cpp, Role As,
             const NameContext &Context, std::vector<Misfit> &Found)
      : Script(Script), Cpp(Cpp), As(As), Context(Context), Found(Found) {}

  void run() {
    if (Script.IsAdaptive || isErased(Cpp))
      return;
    if (As == Role::Result && compareVoid())
      return;
    Meaning Is = Context.meaning(Script.Of);
    if (Is.is(Meaning::Unknown) || Is.is(Meaning::Wildcard) || hasWildcard())
      return;
    if (!Is.is(Meaning::ObjectOrValue))
      return compare(Is);
    // Only what is wrong under both readings is certain.
    compare({Meaning::Value, Is.Cpp});
    if (!Found.empty()) {
      Found.clear();
      compare({Meaning::Object, Is.Cpp});
    }
  }

private:
  bool hasWildcard() const {
    bool Has = false;
    for (const Type &Argument : Script.Of.Arguments)
      forEachType(Argument, [&](const Type &Each) {
        Has |= Context.meaning(Each).is(Meaning::Wildcard);
      });
    return Has;
  }

  void compare(Meaning Is) {
    if (As == Role::Variable)
      compareVariable(Is);
    else if (As == Role::Result)
      Is.is(Meaning::Object) ? compareObjectResult(Is) : compareResult(Is);
    else if (Is.is(Meaning::Object))
      compareObjectParameter(Is);
    else
      compareParameter(Is);
  }

  const CppType &stripped() const {
    return Cpp.isIndirect() ? *Cpp.Pointee : Cpp;
  }
  bool scriptWrites() const {
    return Script.isReference() && Script.Mode != Passing::In &&
           !Script.Of.IsConst;
  }

  // How the value is passed.

  bool compareVoid() {
    bool IsVoid = Script.Of.Builtin == Primitive::Void;
    if (IsVoid == Cpp.is(CppType::Void))
      return IsVoid;
    Misfit &Added = add(Script.Of.Name, differs(),
                        IsVoid ? LostResultEffect : StaleResultEffect);
    StringRef Right = primitiveFor(Cpp);
    if (!Right.empty())
      Added.Fix.push_back({Script.Text, withSeparator(Right)});
    return true;
  }

  void compareParameter(Meaning Is) {
    bool IsRawMemory = Cpp.is(CppType::Pointer) &&
                       Cpp.Pointee->Name == "uint8" && !Is.is(Meaning::Builtin);
    Storage Stored = Script.isReference() ? Storage::InPlace : Storage::Copied;
    if (IsRawMemory || !compareStored(Script.Of, Is, stripped(), Stored))
      return;
    if (scriptWrites() && !Cpp.isIndirect())
      addLostWrites();
    else if (!Script.isReference() && Cpp.is(CppType::Reference) &&
             !Cpp.Pointee->IsConst)
      addPassing("is passed by value in script, but C++ takes " + describe(Cpp),
                 Is.is(Meaning::Builtin) || Is.is(Meaning::Enum)
                     ? "at run time what the C++ writes to it is lost"
                     : "at run time the C++ changes a variable that the script "
                       "passed as a copy",
                 // A const or a default says that the C++ may be what is wrong.
                 Script.Of.IsConst || Script.HasDefault
                     ? std::vector<TextEdit>()
                     : addAmpersand(/*IsConst=*/false));
  }

  void compareObjectParameter(Meaning Is) {
    const CppType &Pointee = stripped();
    bool WantsPointer =
        Pointee.is(CppType::Pointer) || isObjectPointerTemplate(Pointee);
    if (!WantsPointer) {
      if (Script.isReference() && isPointerSized(Pointee) &&
          Pointee.is(CppType::Record) && areUnrelated(Pointee, *Is.Cpp))
        return;
      if (compareClass(Script.Of, Is, Pointee) && Script.isReference())
        addWrongAddress();
      return;
    }
    if (!compareStored(Script.Of, Is, Pointee, Storage::InPlace))
      return;
    if (Script.isReference()) {
      if (scriptWrites() && !Cpp.isIndirect())
        addLostWrites(/*CanFix=*/false);
      return;
    }
    Misfit &Added = add(Script.Of.Name,
                        "is the object itself in script, but C++ takes " +
                            describe(Cpp) + ", which holds a pointer to it",
                        "at run time the object's first bytes are taken for a "
                        "pointer");
    if (Pointee.is(CppType::Pointer))
      Added.Fix.push_back({Script.Text.take_back(0), "&"});
  }

  void compareResult(Meaning Is) {
    // A pointer has the very bytes of the template that wraps one.
    if (holdsOnePointer(Script.Of) && !Script.isReference() &&
        Cpp.is(CppType::Pointer) && isObjectClass(*Cpp.Pointee))
      return;
    if (!compareStored(Script.Of, Is, stripped(), Storage::Copied) ||
        Script.isReference() == Cpp.isIndirect())
      return;
    if (Script.isReference())
      addPassing("is a reference in script, but C++ returns " + describe(Cpp) +
                     " by value",
                 "at run time the value is taken for an address, and the call "
                 "crashes",
                 dropAmpersand());
    else
      addPassing("is a value in script, but C++ returns " + describe(Cpp),
                 "at run time the script gets garbage, and destroys an object "
                 "that was never constructed",
                 addAmpersand(Cpp.Pointee->IsConst));
  }

  void compareObjectResult(Meaning Is) {
    const CppType &Pointee = stripped();
    bool IsObjectAddress = Cpp.isIndirect() && !Pointee.is(CppType::Pointer) &&
                           !isObjectPointerTemplate(Pointee);
    if (IsObjectAddress) {
      if (compareClass(Script.Of, Is, Pointee) && Script.isReference())
        addWrongAddress();
      return;
    }
    if (!compareStored(Script.Of, Is, Pointee, Storage::Copied) ||
        Script.isReference() == Cpp.isIndirect())
      return;
    if (Script.isReference())
      return addWrongAddress();
    addPassing("is the object itself in script, but C++ returns " +
                   describe(Cpp) + ", the address of a pointer to it",
               "at run time the pointer variable is taken for the object",
               {{Script.Text.take_back(0), "&"}});
  }

  void compareVariable(Meaning Is) {
    const CppType *Held = &Cpp;
    while (Held->is(CppType::Array))
      Held = Held->Pointee;
    if (Script.isReference() && Held->isIndirect() && !Is.is(Meaning::Object))
      Held = Held->Pointee;
    // The address of a global object is as good as that of a pointer to it.
    if (Is.is(Meaning::Object) && Held->is(CppType::Record) &&
        !areUnrelated(*Held, *Is.Cpp))
      return;
    compareStored(Script.Of, Is, *Held, Storage::Copied);
  }

  // What is stored. These return whether the two are the same sort of thing,
  // so that it is worth comparing how they are passed.

  bool compareStored(const Type &Named, Meaning Is, const CppType &Held,
                     Storage Stored) {
    if (isErased(Held))
      return false;
    switch (Is.MeaningKind) {
    case Meaning::Unknown:
    case Meaning::Wildcard:
      return false;
    case Meaning::CppAlias:
      return isSameType(Held, *Is.Cpp) ? addRespelling(Named, Held)
                                       : addUnrelated(Named, Held);
    case Meaning::Builtin:
      return comparePrimitive(Named, Held, Stored);
    case Meaning::Enum:
      return compareEnum(Named, Is, Held, Stored);
    case Meaning::Value:
      return compareClass(Named, Is, Held);
    case Meaning::Template:
      return compareTemplate(Named, Is, Held);
    case Meaning::ObjectOrValue:
      if (Held.is(CppType::Record) && !isObjectPointerTemplate(Held))
        return compareClass(Named, Is, Held);
      [[fallthrough]];
    case Meaning::Object:
      if (Held.is(CppType::Pointer))
        return compareClass(Named, Is, *Held.Pointee);
      if (Held.Name == "TObjectPtr" && !Held.Arguments.empty())
        return compareClass(Named, Is, *Held.Arguments.front());
      // A weak pointer holds an index, which is no address to work with.
      return (isPointerSized(Held) &&
              (Held.Name != "TWeakObjectPtr" ||
               (As == Role::Result && &Named == &Script.Of))) ||
             addUnrelated(Named, Held);
    }
    return false;
  }

  bool comparePrimitive(const Type &Named, const CppType &Held,
                        Storage Stored) {
    uint32_t Width = widthOf(Named.Builtin);
    if (isFloating(Named.Builtin)) {
      if (!Held.is(CppType::Floating))
        return Named.Builtin == Primitive::Float && integerWidth(Held)
                   ? addRespelling(Named, Held)
                   : addUnrelated(Named, Held);
      return (Named.Builtin != Primitive::Float && Width == Held.Size) ||
             addRespelling(Named, Held);
    }
    uint32_t HeldWidth = integerWidth(Held);
    if (!HeldWidth)
      return !Held.is(CppType::Enum) && addUnrelated(Named, Held);
    bool IsByteForEnum =
        Held.is(CppType::Enum) && Width == 1 && Stored == Storage::Copied;
    // TCHAR has two bytes in the engine, whatever wchar_t has on this target.
    bool IsCharacter = Held.Name == "wchar_t" && Width == 2;
    if (Width != HeldWidth && !IsByteForEnum && !IsCharacter)
      fixPrimitive(add(Named.Name, differs(), IntegerWidthEffect), Named, Held);
    return true;
  }

  bool compareEnum(const Type &Named, Meaning Is, const CppType &Held,
                   Storage Stored) {
    const CppType *HeldEnum = enumIn(Held);
    uint32_t Width = integerWidth(Held);
    if (!HeldEnum && !Width)
      return addUnrelated(Named, Held);
    if (HeldEnum && HeldEnum->is(CppType::Enum) && Is.Cpp &&
        HeldEnum->Id != Is.Cpp->Id && HeldEnum->Name != Is.Cpp->Name)
      return addUnrelated(Named, Held);
    if (Width > 1 && Stored == Storage::InPlace)
      add(Named.Name,
          "reaches " + describe(Held) + " in place, which has " +
              std::to_string(Width) + " bytes where a script enum has one",
          &Named == &Script.Of
              ? "at run time the C++ reads and overwrites the bytes next to it"
              : "at run time the elements are read with the wrong stride");
    return true;
  }

  bool compareClass(const Type &Named, Meaning Is, const CppType &Held) {
    if (Held.is(CppType::Opaque) || Held.is(CppType::Void))
      return false;
    // With no registration in sight, any C++ class of that name may be meant.
    if (Held.is(CppType::Record) &&
        (!areUnrelated(Held, *Is.Cpp) ||
         (Held.isA(Named.Name) &&
          Context.Catalog.registrations(Named.Name).empty())))
      return true;
    return addUnrelated(Named, Held);
  }

  bool compareTemplate(const Type &Named, Meaning Is, const CppType &Held) {
    const CppType *Instance = &Held;
    for (const CppType *Base : Held.Bases)
      if (Instance->Name != Named.Name)
        Instance = Base;
    const EngineTemplate *Engine = findEngineTemplate(Named.Name);
    if (Instance->Name != Named.Name) {
      bool HoldsOnePointer = holdsOnePointer(Named);
      if (Held.is(CppType::Pointer) && HoldsOnePointer)
        return true;
      bool MayStandForIt = Held.is(CppType::Record) &&
                           (!Engine || !Held.HasKnownBases ||
                            isErasedTemplate(Held, Named.Name) ||
                            (HoldsOnePointer && Held.Name == "TObjectPtr") ||
                            (Is.Cpp && Is.Cpp->Arguments.empty() &&
                             !areUnrelated(Held, *Is.Cpp)));
      return MayStandForIt || addUnrelated(Named, Held);
    }
    // What a project's own template does with its arguments is not known.
    if (!Engine)
      return true;
    bool HoldsValues = Engine->IsContainer || Named.Name == "TOptional";
    for (auto [Argument, HeldArgument] :
         zip(Named.Arguments, Instance->Arguments)) {
      Meaning Inner = Context.meaning(Argument);
      if (HoldsValues)
        compareStored(Argument, Inner, *HeldArgument, Storage::InPlace);
      else if (Inner.Cpp && Inner.Cpp->is(CppType::Record) &&
               !Inner.is(Meaning::Template))
        compareClass(Argument, Inner, *HeldArgument);
    }
    return true;
  }

  // Misfits and their fixes.

  std::string differs() const {
    return "is " + quote(Script.Text) + " in script, but " + describe(Cpp) +
           " in C++";
  }

  std::string renaming(const Type &Named) const {
    const CppType *Registered = Context.meaning(Named).Cpp;
    if (!Registered || Registered->Name == Named.Name ||
        Registered->Alias == Named.Name ||
        Context.Catalog.registrations(Named.Name).empty())
      return "";
    return "; script's " + quote(Named.Name) + " is registered for " +
           describe(*Registered);
  }

  Misfit &add(StringRef Token, std::string Problem, StringRef Effect) {
    Found.push_back({Misfit::Harmful, Token, std::move(Problem), Effect, {}});
    return Found.back();
  }

  static void fixPrimitive(Misfit &Added, const Type &Named,
                           const CppType &Held) {
    StringRef Right = primitiveFor(Held);
    if (!Right.empty() && Named.Arguments.empty())
      Added.Fix.push_back({Named.Name, Right.str()});
  }

  bool addRespelling(const Type &Named, const CppType &Held) {
    StringRef Right = primitiveFor(Held);
    CppType Plain = Held;
    Plain.IsConst = false;
    std::string Problem =
        (&Named == &Script.Of ? "is a C++ " : "holds a C++ ") + describe(Plain);
    if (Right.empty())
      Problem += " and cannot be bound as " + quote(Named.Name);
    else
      Problem += (&Named == &Script.Of ? " and" : ", which") +
                 std::string(" must be bound as ") + quote(Right);
    bool IsRefused = Named.Builtin == Primitive::Float ||
                     Context.meaning(Named).is(Meaning::CppAlias);
    bool IsWidth = isFloating(Named.Builtin);
    Misfit &Added = add(Named.Name, Problem,
                        IsRefused ? RefusedEffect
                        : IsWidth ? FloatWidthEffect
                                  : ConfusionEffect);
    Added.MisfitKind =
        Held.is(CppType::Floating) || IsWidth ? Misfit::Float : Misfit::Refused;
    fixPrimitive(Added, Named, Held);
    return true;
  }

  bool addUnrelated(const Type &Named, const CppType &Held) {
    if (Held.is(CppType::Floating) && Held.Size == 4)
      addRespelling(Named, Held);
    else if (Named.Builtin != Primitive::None)
      fixPrimitive(add(Named.Name, differs(), ConfusionEffect), Named, Held);
    else
      add(Named.Name, differs() + renaming(Named), ConfusionEffect);
    return false;
  }

  /// A wrong width and a wrong way of passing in one slot make one finding.
  void addPassing(std::string Problem, StringRef Effect,
                  const std::vector<TextEdit> &Fix) {
    if (!Found.empty())
      Found.back().Problem += "; it also " + Problem;
    if (Found.empty())
      add(Script.Of.Name, std::move(Problem), Effect).Fix = Fix;
    else if (!Found.back().Fix.empty())
      append_range(Found.back().Fix, Fix);
  }

  void addLostWrites(bool CanFix = true) {
    addPassing("is a reference in script, but C++ takes " + describe(Cpp) +
                   " by value",
               "at run time the C++ writes to a copy, and the script never "
               "sees the change",
               CanFix ? dropAmpersand() : std::vector<TextEdit>());
  }

  void addWrongAddress() {
    addPassing("is " + quote(Script.Text) +
                   " in script, a reference to a pointer variable, but " +
                   describe(Cpp) + " in C++; drop the '&'",
               "at run time the address of the pointer variable and that of "
               "the object are taken for each other",
               Cpp.isIndirect() ? dropAmpersand() : std::vector<TextEdit>());
  }

  /// Keeps \p Text apart from a name that follows with no blank, as in `int
  /// &X`.
  std::string withSeparator(StringRef Text) const {
    return Text.str() + (Script.Name.begin() == Script.Text.end() ? " " : "");
  }

  std::vector<TextEdit> dropAmpersand() const {
    size_t Kept = Script.Text.take_front(Script.Text.rfind('&')).rtrim().size();
    return {{Script.Text.drop_front(Kept), withSeparator("")}};
  }

  std::vector<TextEdit> addAmpersand(bool IsConst) const {
    std::vector<TextEdit> Edits;
    if (IsConst && !Script.Of.IsConst)
      Edits.push_back({Script.Text.take_front(0), "const "});
    Edits.push_back({Script.Text.take_back(0), "&"});
    return Edits;
  }

  const Slot &Script;
  const CppType &Cpp;
  Role As;
  const NameContext &Context;
  std::vector<Misfit> &Found;
};

/// What is wrong with \p Named whatever it is bound to.
std::optional<Misfit> checkAlone(const Type &Named,
                                 const NameContext &Context) {
  if (Named.Builtin == Primitive::Float)
    return Misfit{Misfit::Float,
                  Named.Name,
                  "has a bare 'float'; write 'float32' for a C++ 'float', or "
                  "'float64' for a 'double'",
                  RefusedEffect,
                  {}};
  if (Named.Builtin != Primitive::None)
    return std::nullopt;
  if (!Named.Arguments.empty()) {
    Meaning Is = Context.meaning(Named);
    if (Is.is(Meaning::Template) || !Is.Cpp)
      return std::nullopt;
    return Misfit{Misfit::Refused,
                  Named.Name,
                  "gives template arguments to " + quote(Named.Name) +
                      ", which takes none",
                  RefusedEffect,
                  {}};
  }
  StringRef Scope = Named.Name;
  if (!Scope.consume_back("::Type") ||
      !Context.meaning(Named).is(Meaning::Enum) ||
      !Context.Catalog.registrations(Named.Name).empty())
    return std::nullopt;
  return Misfit{Misfit::Harmful,
                Named.Name,
                "names the enum " + quote(Named.Name) +
                    ", which script calls " + quote(Scope),
                "the declaration registers, but no script can call it",
                {{Named.Name, Scope.str()}}};
}

} // namespace

std::vector<Misfit> findMisfits(const Slot &Script, const CppType *Cpp, Role As,
                                const NameContext &Context) {
  std::vector<Misfit> Found;
  if (Cpp && !Script.Of.Name.empty())
    Comparison(Script, *Cpp, As, Context, Found).run();

  forEachType(Script.Of, [&](const Type &Each) {
    std::optional<Misfit> Alone = checkAlone(Each, Context);
    if (!Alone)
      return;
    auto Same = find_if(Found, [&](const Misfit &Other) {
      return Other.Token.begin() == Each.Name.begin();
    });
    if (Same == Found.end())
      Found.push_back(std::move(*Alone));
    else if (Same->MisfitKind != Misfit::Float &&
             Alone->MisfitKind != Misfit::Harmful)
      *Same = std::move(*Alone);
  });
  return Found;
}

} // namespace bindcheck::script
