#include "support/DeclarationWriter.h"
#include "base/Wording.h"
#include "engine/Layout.h"
#include "engine/Operators.h"
#include "engine/Types.h"
#include "rules/Signatures.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck {

DeclarationWriter::DeclarationWriter(const Facts &Model,
                                     const TypeCatalog &Types,
                                     const Options &Opts, bool IsWholeProject)
    : Types(Types), Known(Model, Types, Opts, IsWholeProject) {
  for (const Registration &Entry : Model.Registrations)
    if (const CppType *Type = Entry.Class->Type;
        Type && !Entry.Class->isTemplate() && !fullNameOf(Entry).empty())
      RegisteredNames[Type->Id].insert(fullNameOf(Entry));
  for (const EnumValue &Entry : Model.EnumValues)
    if (Entry.Origin && Entry.Enum->Name && Entry.Enum->Namespace.empty())
      RegisteredNames[Entry.Origin->Id].insert(Entry.Enum->Name.Value.str());
}

/// Spells the types of one declaration, and keeps the first obstacle.
class DeclarationWriter::Speller {
public:
  Speller(const DeclarationWriter &Writer, const NameScope &Names,
          bool IsCalledByName)
      : Writer(Writer), Names(Names), IsCalledByName(IsCalledByName) {}

  std::string slot(const CppType &Cpp, Usage UsedAs, Location Where) {
    At = Where;
    const CppType &Held = Cpp.referent();
    const std::string Const = Held.IsConst ? "const " : "";
    if (UsedAs == Usage::Variable) {
      if (Cpp.IsConst &&
          (Cpp.is(CppType::Pointer) || engine::objectPtrTarget(Cpp)))
        return stop("script has no type for the constant pointer " +
                    describe(Cpp));
      if (const CppType *Class = engine::objectPtrTarget(Cpp))
        return object(*Class) + " unresolved_object";
      return (Cpp.IsConst && !Cpp.Pointee ? "const " : "") + stored(Cpp);
    }
    if (!Cpp.isIndirect())
      return value(Cpp);
    const bool IsObject = isObject(Held);
    if (Cpp.is(CppType::RValueReference) ||
        (Cpp.is(CppType::Pointer) &&
         (Held.is(CppType::Void) || engine::isTextOrBytes(Held))))
      return lacksName(Cpp);
    // The JIT's call has a pointer for an object, and a reference for the rest.
    const bool IsPassedOtherwise = IsObject != Cpp.is(CppType::Pointer);
    // `long` is neither of the types that the JIT writes for 32 and 64 bits.
    const bool IsLong =
        Held.is(CppType::Integer) &&
        is_contained({StringRef("long"), StringRef("unsigned long")}, Held.Id);
    if (IsCalledByName && (IsPassedOtherwise || IsLong))
      stop("the static JIT cannot call a function by its name that has " +
           describe(Cpp) + "; bind a lambda");
    if (IsObject)
      return object(Held);
    return (Held.Pointee && Held.Pointee->IsConst ? "" : Const) + stored(Held) +
           "&";
  }

  std::string stop(const Twine &Why) {
    if (Result.Obstacle.empty())
      Result = {"", Why.str(), At};
    return "";
  }

  WrittenText finish(std::string Text) {
    Result.Text = std::move(Text);
    return Result;
  }

private:
  std::string lacksName(const CppType &Cpp) {
    return stop("no script name is known for " + describe(Cpp));
  }

  bool isObject(const CppType &Cpp) const {
    if (!Cpp.is(CppType::Record))
      return false;
    const ArrayRef<const Registration *> Entries =
        Writer.Types.registrations(findName(Cpp));
    return Entries.empty()
               ? engine::isObjectClass(Cpp)
               : Entries.front()->RegisteredAs == Registration::Reference;
  }

  std::string object(const CppType &Class) {
    return (Class.IsConst ? "const " : "") + name(Class);
  }

  /// Script and C++ share its memory, so they have to agree on its size.
  std::string stored(const CppType &Cpp) {
    if (Cpp.is(CppType::Pointer) && isObject(*Cpp.Pointee))
      return object(*Cpp.Pointee);
    if (Cpp.is(CppType::Enum) && Cpp.Size > 1 &&
        !Writer.Types.meaning(findName(Cpp), &Names).is(Meaning::Number))
      return stop(describe(Cpp) + " has " + Twine(Cpp.Size) +
                  " bytes, and a script enum has one");
    return value(Cpp);
  }

  std::string value(const CppType &Cpp) {
    if (const StringRef Primitive = primitiveFor(Cpp); !Primitive.empty())
      return Primitive.str();
    if (const CppType *Enum = engine::enumIn(Cpp))
      return name(*Enum);
    if (!Cpp.is(CppType::Record) || !Cpp.Allocator.empty() || isObject(Cpp))
      return lacksName(Cpp);
    const engine::EngineTemplate *Template =
        engine::findEngineTemplate(Cpp.Name);
    if (!Template || Cpp.Arguments.empty())
      return name(Cpp);

    std::vector<std::string> Arguments;
    for (const CppType *Argument : Cpp.Arguments) {
      const auto *Inner = engine::findEngineTemplate(Argument->Name);
      if (Inner && Inner->Shape.IsContainer)
        return lacksName(Cpp);
      Arguments.push_back(Template->HoldsValues ? stored(*Argument)
                                                : object(*Argument));
    }
    return (Cpp.Name + "<" + join(Arguments, ", ") + ">").str();
  }

  std::string name(const CppType &Cpp) {
    const std::string Name = findName(Cpp);
    return Name.empty() ? lacksName(Cpp) : Name;
  }

  /// Empty if there is none, or a choice of several.
  std::string findName(const CppType &Cpp) const {
    for (const std::string &Name : engine::possibleScriptNames(Cpp))
      if (standsFor(Name, Cpp))
        return Name;
    const auto Given = Writer.RegisteredNames.find(Cpp.Id);
    return Given != Writer.RegisteredNames.end() && Given->second.size() == 1
               ? *Given->second.begin()
               : "";
  }

  bool standsFor(StringRef Name, const CppType &Cpp) const {
    const CppType *Meant = Writer.Types.meaning(Name, &Names).Cpp;
    if (!Meant || !isSameType(*Meant, Cpp))
      return false;
    NameUse Use;
    Use.Name = Name;
    Use.Namesake = Names.lookup(Name);
    Use.Namespace = "";
    const Presence Found = Writer.Known.presenceOf(Use);
    // With no build to ask, the type's own header has to show it.
    const bool IsReflected = engine::engineOrder(Name, {Use.Namesake.Type}) ||
                             (Use.Namesake.HasReflectionMacro &&
                              Use.Namesake.ToScript != Exposure::BareStruct);
    return Found == Presence::Known ||
           (Found == Presence::Undecided && IsReflected);
  }

  const DeclarationWriter &Writer;
  const NameScope &Names;
  bool IsCalledByName;
  Location At = Location::None;
  WrittenText Result;
};

WrittenText DeclarationWriter::scriptTypeOf(const Parameter &Cpp,
                                            const WrapperBind &Macro) const {
  if (!Cpp.Type)
    return {"", quote(Cpp.TypeArgument.Text) + " could not be read as a type",
            Cpp.TypeArgument.At};
  Speller Spelling(*this, *Macro.Names, /*IsCalledByName=*/false);
  const std::string Text =
      Spelling.slot(*Cpp.Type, Usage::Parameter, Cpp.TypeArgument.At);
  if (StringRef(Text).contains(','))
    Spelling.stop("the comma in " + quote(Text) +
                  " would split the macro's argument");
  return Spelling.finish(Text);
}

/// Adds the name of the next parameter to \p Taken, and returns it.
static std::string parameterName(StringRef CppName, StringSet<> &Taken) {
  // Script's reserved words, such as `in` and `out`, are in lower case.
  for (const std::string &Name :
       {CppName.str(), CppName.take_front().upper() + CppName.substr(1).str()})
    if (script::isName(Name) && Taken.insert(Name).second)
      return Name;
  for (size_t Number = Taken.size() + 1;; ++Number)
    if (std::string Name = "Arg" + utostr(Number); Taken.insert(Name).second)
      return Name;
}

/// Empty if C++ has none that script can use.
static std::string declaredName(const Bind &Call, const CppEntity &Named,
                                size_t ParameterCount) {
  if (const StringRef Given = Call.Text.Value.trim(); !Given.empty())
    return Given.str();
  if (Call.BindKind == Bind::Constructor || Call.BindKind == Bind::Destructor ||
      Call.BindKind == Bind::Factory)
    return "f";
  if (script::isName(Named.Name))
    return Named.Name.str();
  return Call.BindKind == Bind::Method
             ? engine::scriptNameOfOperator(Named.Name, ParameterCount)
             : "";
}

static bool isConstMethod(const Bind &Call, const CppEntity &Named) {
  if (Call.BindKind != Bind::Method)
    return false;
  if (Call.Target->Class)
    return Named.IsConstMethod;
  const CppType &Self = *Call.Target->Parameters.front().Type;
  return !Self.isIndirect() || Self.Pointee->IsConst;
}

/// Whether the two first of \p Parameters are how `?&` arrives. Only its name
/// tells a type id from a buffer's size.
static bool startsWithAnyType(ArrayRef<CppParameter> Parameters,
                              StringRef SecondName) {
  return Parameters.size() > 1 && Parameters[0].Type->is(CppType::Pointer) &&
         Parameters[0].Type->Pointee->is(CppType::Void) &&
         primitiveFor(*Parameters[1].Type) == "int" &&
         SecondName.contains_insensitive("typeid");
}

/// Whether the two first of \p Parameters may be an array and its length.
static bool startsWithArray(ArrayRef<CppParameter> Parameters) {
  return Parameters.size() > 1 && Parameters[0].Type->is(CppType::Pointer) &&
         Parameters[1].Type->is(CppType::Integer);
}

/// Why no string can be right for \p Call; empty if one can.
static std::string whyUnbindable(const Bind &Call, const CallLayout &Layout,
                                 const TypeCatalog &Types) {
  const CppEntity &Target = *Call.Target;
  if (Call.isVariable())
    return "";
  if (Target.Class && !Call.takesSelf())
    return " is a member, and is given no object";
  if (Target.Parameters.size() < size_t(Layout.HasSelf) + Layout.HasMetadata)
    return " lacks a parameter that the engine passes first";
  if (Layout.HasSelf && !engine::isErased(*Target.Parameters.front().Type) &&
      !mayBeSelf(Call, Target.Parameters.front().Type->referent(), Types))
    return " does not take the object first";
  return "";
}

std::optional<WrittenText> DeclarationWriter::declare(const Bind &Call) const {
  // A lone type is the start of a declaration, and not a name for one.
  if (!Call.Target || !Call.isLeftToWrite() ||
      Call.Names->lookup(Call.Text.Value.trim()).Type)
    return std::nullopt;
  const CppEntity &Target = *Call.Target;
  // A cast has neither names nor, as a rule, the `const`.
  const CppEntity &Named = Call.Cast ? Call.Cast->RealFunction : Target;
  if (Call.Class && Call.Class->isTemplate())
    return WrittenText{"",
                       "the C++ of a template's bind does not show where "
                       "the template's parameters belong",
                       Target.At};
  const CallLayout Layout(Call, Target);
  const size_t HiddenCount =
      Call.isVariable() ? 0 : Layout.HasSelf + Layout.HasMetadata;
  if (const std::string Why = whyUnbindable(Call, Layout, Types); !Why.empty())
    return WrittenText{"", describe(Named) + Why, Target.At};

  Speller Spelling(*this, *Call.Names, Call.Packaged.Native != nullptr);
  const bool ReturnsNothing =
      Call.BindKind == Bind::Constructor || Call.BindKind == Bind::Destructor;
  const std::string Result =
      ReturnsNothing
          ? "void"
          : Spelling.slot(*Target.Type,
                          Call.isVariable() ? Usage::Variable : Usage::Result,
                          Target.At);
  std::vector<std::string> Parameters;
  StringSet<> TakenNames;
  auto CppNameAt = [&](size_t Index) {
    return Index < Named.Parameters.size() ? Named.Parameters[Index].Name : "";
  };
  for (size_t Index = HiddenCount; Index < Target.Parameters.size(); ++Index) {
    const CppParameter &Cpp = Target.Parameters[Index];
    const std::string Name = parameterName(CppNameAt(Index), TakenNames);
    if (startsWithAnyType(Target.Parameters.drop_front(Index),
                          CppNameAt(Index + 1))) {
      Parameters.push_back((Cpp.Type->Pointee->IsConst ? "const ?& " : "?& ") +
                           Name);
      ++Index;
    } else {
      const std::string Type =
          Spelling.slot(*Cpp.Type, Usage::Parameter, Cpp.At);
      if (StringRef(Type).ends_with("&") &&
          startsWithArray(Target.Parameters.drop_front(Index)))
        Spelling.stop(describe(*Cpp.Type) + " may point to an array, since a "
                                            "number follows it");
      Parameters.push_back((Twine(Type) + " " + Name).str());
    }
  }

  const std::string Name = declaredName(Call, Named, Parameters.size());
  WrittenText Written = Spelling.finish(Result + " " + Name);
  if (!Call.isVariable())
    Written.Text += "(" + join(Parameters, ", ") + ")" +
                    (isConstMethod(Call, Named) ? " const" : "");
  if (Name.empty() && Written.Obstacle.empty())
    return WrittenText{"",
                       describe(Named) +
                           " has no name that script can use; put one in the "
                           "string, and the rest can be written",
                       Target.At};
  return Written;
}

} // namespace bindcheck
