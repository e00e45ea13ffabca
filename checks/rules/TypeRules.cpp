#include "rules/TypeRules.h"
#include "base/Assert.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "script/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

using namespace script;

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
  bool IsSigned = Cpp.IsSigned || Cpp.Alias == engine::CharacterAlias;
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

/// InPlace means that script and C++ use the same memory, as with a reference
/// or an element, so the sizes must be equal. A value that is Copied goes
/// through a slot with room to spare.
enum class Memory : bool { Copied, InPlace };

/// Compares one slot with one C++ type.
class Comparison {
public:
  Comparison(const Slot &Script, const CppType &Cpp, Usage UsedAs,
             const NameContext &Context, std::vector<Misfit> &Misfits)
      : Script(Script), Cpp(Cpp), UsedAs(UsedAs), Context(Context),
        Misfits(Misfits) {}

  void run() {
    if (Script.IsAdaptive || engine::isErased(Cpp))
      return;
    if (UsedAs == Usage::Result && !Script.HasGap && compareVoid())
      return;
    Meaning Sense = Context.meaning(Script.DataType);
    if (Sense.is(Meaning::Wildcard) || hasWildcard())
      return;
    if (Sense.is(Meaning::Unknown) || Script.HasGap)
      return comparePassingOnly();
    if (!Sense.is(Meaning::ObjectOrValue))
      return compare(Sense);
    // The name may be an object or a value type. Only what is wrong for both is
    // reported.
    compare({Meaning::Value, Sense.Cpp});
    if (!Misfits.empty()) {
      Misfits.clear();
      compare({Meaning::Object, Sense.Cpp});
    }
  }

private:
  bool hasWildcard() const {
    bool IsFound = false;
    for (const Type &Argument : Script.DataType.Arguments)
      forEachType(Argument, [&](const Type &ScriptType) {
        IsFound |= Context.meaning(ScriptType).is(Meaning::Wildcard);
      });
    return IsFound;
  }

  void compare(Meaning Sense) {
    if (UsedAs == Usage::Variable)
      compareVariable(Sense);
    else if (UsedAs == Usage::Result)
      Sense.is(Meaning::Object) ? compareObjectResult(Sense)
                                : compareResult(Sense);
    else if (Sense.is(Meaning::Object))
      compareObjectParameter(Sense);
    else
      compareParameter(Sense);
  }

  /// For a script type that is not known. Its prefix still tells how it is
  /// passed, where the C++ type agrees with that.
  void comparePassingOnly() {
    const StringRef Name = Script.DataType.Name;
    const CppType &Pointee = referent();
    const bool IsResult = UsedAs == Usage::Result;
    if (UsedAs == Usage::Variable || Cpp.is(CppType::Void))
      return;
    if (IsResult && Script.isReference() && !Cpp.isIndirect())
      return addPassing(Misfit::ReferenceForCopy, dropAmpersand());
    // A gap may hold `const` or `&`.
    if (Script.HasGap)
      return;
    const CppType &Class =
        Pointee.is(CppType::Pointer) ? *Pointee.Pointee : Pointee;
    if (engine::hasObjectPrefix(Name) && engine::isObjectClass(Class) &&
        Context.Catalog.registrations(Name).empty())
      return compare({Meaning::Object, &Class});
    // `UVCoord` for an `FUVCoord` is no object.
    if (engine::hasObjectPrefix(Name) && Class.is(CppType::Record) &&
        engine::hasValuePrefix(Class.Name) && !engine::isObjectClass(Class) &&
        !Class.Name.contains(Name) && !Context.IsInNamespace &&
        Context.Catalog.registrations(Name).empty()) {
      addUnrelated(Script.DataType, Class);
      return;
    }
    if (!IsResult && scriptWrites() && !Cpp.isIndirect())
      return addLostWrites();
    const bool IsValue = engine::hasValuePrefix(Name) &&
                         !engine::isObjectClass(Class) &&
                         !Pointee.is(CppType::Pointer);
    if (IsValue && !Script.isReference() && Cpp.is(CppType::Reference) &&
        (IsResult || !Pointee.IsConst))
      addPassing(Misfit::CopyForReference, {});
  }

  const CppType &referent() const { return Cpp.referent(); }
  bool scriptWrites() const {
    return Script.isReference() && Script.Mode != Passing::In &&
           !Script.DataType.IsConst;
  }

  // How the value is passed.

  bool compareVoid() {
    bool IsVoid = Script.DataType.Builtin == Primitive::Void;
    if (IsVoid == Cpp.is(CppType::Void))
      return IsVoid;
    Misfit &Fault = add(IsVoid ? Misfit::LostResult : Misfit::MissingResult,
                        Script.DataType, Cpp);
    StringRef Spelling = primitiveFor(Cpp);
    if (!Spelling.empty())
      Fault.Fix.push_back({Script.Text, withSeparator(Spelling)});
    return true;
  }

  void compareParameter(Meaning Sense) {
    bool IsRawMemory = Cpp.is(CppType::Pointer) &&
                       Cpp.Pointee->Name == engine::ByteName &&
                       !Sense.is(Meaning::Builtin);
    Memory Access = Script.isReference() ? Memory::InPlace : Memory::Copied;
    if (IsRawMemory ||
        !compareStored(Script.DataType, Sense, referent(), Access))
      return;
    if (scriptWrites() && !Cpp.isIndirect())
      addLostWrites();
    else if (!Script.isReference() && Cpp.is(CppType::Reference) &&
             !Cpp.Pointee->IsConst)
      addPassing(Misfit::CopyForReference,
                 // With `const int X` or `int X = 0`, the C++ may be the side
                 // that is wrong, so there is no fix.
                 Script.DataType.IsConst || Script.HasDefault
                     ? std::vector<TextEdit>()
                     : addAmpersand(/*IsConst=*/false));
  }

  void compareObjectParameter(Meaning Sense) {
    const CppType &Pointee = referent();
    bool WantsPointer = Pointee.is(CppType::Pointer) ||
                        engine::isObjectPointerTemplate(Pointee);
    if (!WantsPointer) {
      if (Script.isReference() && engine::isPointerSized(Pointee) &&
          Pointee.is(CppType::Record) && areUnrelated(Pointee, *Sense.Cpp))
        return;
      if (compareClass(Script.DataType, Sense, Pointee) && Script.isReference())
        addWrongAddress();
      return;
    }
    if (!compareStored(Script.DataType, Sense, Pointee, Memory::InPlace))
      return;
    if (Script.isReference()) {
      if (scriptWrites() && !Cpp.isIndirect())
        addLostWrites(/*CanFix=*/false);
      return;
    }
    Misfit &Fault =
        add(Misfit::ObjectForPointerVariable, Script.DataType, Pointee);
    if (Pointee.is(CppType::Pointer))
      Fault.Fix.push_back({Script.Text.take_back(0), "&"});
  }

  void compareResult(Meaning Sense) {
    // `UClass*` can be returned as `TSubclassOf<T>`, which has the same bytes.
    if (engine::holdsOnePointer(Script.DataType.Name) &&
        !Script.isReference() && Cpp.is(CppType::Pointer) &&
        engine::isObjectClass(*Cpp.Pointee))
      return;
    if (!compareStored(Script.DataType, Sense, referent(), Memory::Copied) ||
        Script.isReference() == Cpp.isIndirect())
      return;
    if (Script.isReference())
      addPassing(Misfit::ReferenceForCopy, dropAmpersand());
    else
      addPassing(Misfit::CopyForReference, addAmpersand(Cpp.Pointee->IsConst));
  }

  void compareObjectResult(Meaning Sense) {
    const CppType &Pointee = referent();
    bool IsObjectAddress = Cpp.isIndirect() && !Pointee.is(CppType::Pointer) &&
                           !engine::isObjectPointerTemplate(Pointee);
    if (IsObjectAddress) {
      if (compareClass(Script.DataType, Sense, Pointee) && Script.isReference())
        addWrongAddress();
      return;
    }
    if (!compareStored(Script.DataType, Sense, Pointee, Memory::Copied) ||
        Script.isReference() == Cpp.isIndirect())
      return;
    if (Script.isReference())
      return addWrongAddress();
    addPassing(Misfit::ObjectForPointerVariable,
               {{Script.Text.take_back(0), "&"}});
  }

  void compareVariable(Meaning Sense) {
    const CppType *CppPart = &Cpp;
    while (CppPart->is(CppType::Array))
      CppPart = CppPart->Pointee;
    if (Script.isReference() && CppPart->isIndirect() &&
        !Sense.is(Meaning::Object))
      CppPart = CppPart->Pointee;
    if (Sense.is(Meaning::Object) && CppPart->is(CppType::Record) &&
        !areUnrelated(*CppPart, *Sense.Cpp)) {
      add(Misfit::ObjectInPlace, Script.DataType, *CppPart);
      return;
    }
    compareStored(Script.DataType, Sense, *CppPart, Memory::Copied);
  }

  // The types themselves. These return whether the two are alike enough that it
  // is worth comparing how they are passed.

  bool compareStored(const Type &ScriptPart, Meaning Sense,
                     const CppType &CppPart, Memory Access) {
    if (engine::isErased(CppPart))
      return false;
    switch (Sense.MeaningKind) {
    case Meaning::Unknown:
    case Meaning::Wildcard:
      return false;
    case Meaning::CppAlias:
      return isSameType(CppPart, *Sense.Cpp)
                 ? addRespelling(ScriptPart, CppPart)
                 : addUnrelated(ScriptPart, CppPart);
    case Meaning::Builtin:
      return comparePrimitive(ScriptPart, CppPart, Access);
    case Meaning::Enum:
      return compareEnum(ScriptPart, Sense, CppPart, Access);
    case Meaning::Value:
      return compareClass(ScriptPart, Sense, CppPart) &&
             compareSize(ScriptPart, *Sense.Cpp, CppPart);
    case Meaning::Number:
      return compareNumber(ScriptPart, *Sense.Cpp, CppPart);
    case Meaning::Template:
      return compareTemplate(ScriptPart, Sense, CppPart);
    case Meaning::ObjectOrValue:
      if (CppPart.is(CppType::Record) &&
          !engine::isObjectPointerTemplate(CppPart))
        return compareClass(ScriptPart, Sense, CppPart);
      [[fallthrough]];
    case Meaning::Object:
      if (CppPart.is(CppType::Pointer))
        return compareClass(ScriptPart, Sense, *CppPart.Pointee);
      if (const CppType *Class = engine::objectPtrTarget(CppPart))
        return compareClass(ScriptPart, Sense, *Class);
      // A weak pointer holds an index and not an address, so it cannot stand
      // for the object.
      return (engine::isPointerSized(CppPart) &&
              (CppPart.Name != engine::WeakPtrName ||
               (UsedAs == Usage::Result && &ScriptPart == &Script.DataType))) ||
             addUnrelated(ScriptPart, CppPart);
    }
    return false;
  }

  bool comparePrimitive(const Type &ScriptPart, const CppType &CppPart,
                        Memory Access) {
    uint32_t Width = widthOf(ScriptPart.Builtin);
    if (isFloating(ScriptPart.Builtin)) {
      if (!CppPart.is(CppType::Floating))
        return ScriptPart.Builtin == Primitive::Float &&
                       engine::integerWidth(CppPart)
                   ? addRespelling(ScriptPart, CppPart)
                   : addUnrelated(ScriptPart, CppPart);
      return (ScriptPart.Builtin != Primitive::Float &&
              Width == CppPart.Size) ||
             addRespelling(ScriptPart, CppPart);
    }
    uint32_t CppWidth = engine::integerWidth(CppPart);
    if (!CppWidth)
      return !CppPart.is(CppType::Enum) && addUnrelated(ScriptPart, CppPart);
    bool IsByteForEnum =
        CppPart.is(CppType::Enum) && Width == 1 && Access == Memory::Copied;
    // TCHAR has two bytes in the engine, whatever wchar_t has on this target.
    bool IsCharacter = CppPart.Name == "wchar_t" && Width == 2;
    if (Width != CppWidth && !IsByteForEnum && !IsCharacter)
      fixPrimitive(add(Misfit::IntegerWidth, ScriptPart, CppPart));
    return true;
  }

  /// \p Number is what the script type is registered for.
  bool compareNumber(const Type &ScriptPart, const CppType &Number,
                     const CppType &CppPart) {
    const bool IsFloat = Number.is(CppType::Floating);
    const uint32_t Width = CppPart.is(CppType::Floating)
                               ? CppPart.Size
                               : engine::integerWidth(CppPart);
    if (!Width)
      return engine::isMoreThanNumber(CppPart) &&
             addWrongNumber(ScriptPart, CppPart);
    // A narrower parameter reads the low bytes, which hold a small value whole.
    const bool IsNarrowed = !IsFloat && Width < Number.Size &&
                            UsedAs == Usage::Parameter &&
                            &ScriptPart == &Script.DataType;
    return (IsFloat == CppPart.is(CppType::Floating) &&
            (Width == Number.Size || IsNarrowed)) ||
           addWrongNumber(ScriptPart, CppPart);
  }

  bool addWrongNumber(const Type &ScriptPart, const CppType &CppPart) {
    add(Misfit::UnrelatedType, ScriptPart, CppPart).IsRenamed = true;
    return false;
  }

  bool compareEnum(const Type &ScriptPart, Meaning Sense,
                   const CppType &CppPart, Memory Access) {
    const CppType *CppEnum = engine::enumIn(CppPart);
    uint32_t Width = engine::integerWidth(CppPart);
    if (!CppEnum && !Width)
      return addUnrelated(ScriptPart, CppPart);
    if (CppEnum && CppEnum->is(CppType::Enum) && Sense.Cpp &&
        CppEnum->Id != Sense.Cpp->Id && CppEnum->Name != Sense.Cpp->Name &&
        !Context.Catalog.isFilledFrom(ScriptPart.Name, *CppEnum))
      return addUnrelated(ScriptPart, CppPart);
    if (Width > 1 && Access == Memory::InPlace)
      add(Misfit::EnumWidth, ScriptPart, CppPart);
    return true;
  }

  bool compareClass(const Type &ScriptPart, Meaning Sense,
                    const CppType &CppPart) {
    if (CppPart.is(CppType::Opaque) || CppPart.is(CppType::Void))
      return false;
    if (CppPart.is(CppType::Record) &&
        Context.Catalog.mayBe(ScriptPart.Name, *Sense.Cpp, CppPart))
      return true;
    return addUnrelated(ScriptPart, CppPart);
  }

  /// A base can stand for a derived class only where its address is passed.
  bool compareSize(const Type &ScriptPart, const CppType &Class,
                   const CppType &CppPart) {
    const bool MustBeEqual =
        &ScriptPart != &Script.DataType ||
        (UsedAs == Usage::Result && !Script.isReference() &&
         !Cpp.isIndirect()) ||
        (UsedAs == Usage::Variable && Class.Size > CppPart.Size);
    if (!MustBeEqual || !Class.Size || !CppPart.Size ||
        Class.Size == CppPart.Size ||
        !(Class.derivesFrom(CppPart) || CppPart.derivesFrom(Class)))
      return true;
    add(Misfit::OtherSize, ScriptPart, CppPart);
    return false;
  }

  bool compareTemplate(const Type &ScriptPart, Meaning Sense,
                       const CppType &CppPart) {
    const CppType *Instance = &CppPart;
    for (const CppType *Base : CppPart.Bases)
      if (Instance->Name != ScriptPart.Name)
        Instance = Base;
    const engine::EngineTemplate *Template =
        engine::findEngineTemplate(ScriptPart.Name);
    if (Instance->Name != ScriptPart.Name) {
      bool HoldsOnePointer = engine::holdsOnePointer(ScriptPart.Name);
      if (CppPart.is(CppType::Pointer) && HoldsOnePointer)
        return true;
      bool MayStandForIt =
          CppPart.is(CppType::Record) &&
          (!Template || !CppPart.HasKnownBases ||
           engine::isErasedTemplate(CppPart, ScriptPart.Name) ||
           (HoldsOnePointer && CppPart.Name == engine::ObjectPtrName) ||
           (Sense.Cpp && Sense.Cpp->Arguments.empty() &&
            !areUnrelated(CppPart, *Sense.Cpp)));
      return MayStandForIt || addUnrelated(ScriptPart, CppPart);
    }
    // What a project's own template does with its arguments is not known.
    if (!Template)
      return true;
    if (!Instance->Allocator.empty()) {
      add(Misfit::OtherAllocator, ScriptPart, *Instance);
      return false;
    }

    for (auto [Argument, CppArgument] :
         zip(ScriptPart.Arguments, Instance->Arguments)) {
      Meaning ArgumentSense = Context.meaning(Argument);
      if (Template->HoldsValues)
        compareStored(Argument, ArgumentSense, *CppArgument, Memory::InPlace);
      else if (ArgumentSense.Cpp && ArgumentSense.Cpp->is(CppType::Record) &&
               !ArgumentSense.is(Meaning::Template))
        compareClass(Argument, ArgumentSense, *CppArgument);
    }
    return true;
  }

  // Misfits and their fixes.

  Misfit &add(Misfit::Kind Kind, const Type &ScriptPart,
              const CppType &CppPart) {
    return Misfits.emplace_back(Misfit{Kind,
                                       &Script,
                                       &Cpp,
                                       UsedAs,
                                       &ScriptPart,
                                       &CppPart,
                                       Context.meaning(ScriptPart),
                                       false,
                                       {},
                                       {}});
  }

  static void fixPrimitive(Misfit &Fault) {
    StringRef Spelling = primitiveFor(*Fault.CppPart);
    if (!Spelling.empty() && Fault.ScriptPart->Arguments.empty())
      Fault.Fix.push_back({Fault.token(), Spelling.str()});
  }

  /// For a number that script spells in another way.
  bool addRespelling(const Type &ScriptPart, const CppType &CppPart) {
    bool IsFloat =
        CppPart.is(CppType::Floating) || isFloating(ScriptPart.Builtin);
    fixPrimitive(add(IsFloat ? Misfit::FloatSpelling : Misfit::CppAlias,
                     ScriptPart, CppPart));
    return true;
  }

  bool addUnrelated(const Type &ScriptPart, const CppType &CppPart) {
    if (CppPart.is(CppType::Floating) && CppPart.Size == 4) {
      addRespelling(ScriptPart, CppPart);
      return false;
    }
    Misfit &Fault = add(Misfit::UnrelatedType, ScriptPart, CppPart);
    if (ScriptPart.Builtin != Primitive::None)
      fixPrimitive(Fault);
    const CppType *Class = Fault.Sense.Cpp;
    Fault.IsRenamed =
        Class && !Fault.Sense.is(Meaning::Template) &&
        Class->Name != ScriptPart.Name && Class->Alias != ScriptPart.Name &&
        (!Context.Catalog.registrations(ScriptPart.Name).empty() ||
         engine::privateClassFor(ScriptPart.Name));
    return false;
  }

  /// `float32` for `double&` has the wrong width and is passed in the wrong
  /// way. That is one misfit, with one fix for both.
  void addPassing(Misfit::Kind Kind, const std::vector<TextEdit> &Fix) {
    if (Misfits.empty()) {
      add(Kind, Script.DataType, Cpp).Fix = Fix;
      return;
    }
    BINDCHECK_ASSERT(!Misfits.back().WrongPassing,
                     "a slot is passed in one way");
    Misfits.back().WrongPassing = Kind;
    if (!Misfits.back().Fix.empty())
      append_range(Misfits.back().Fix, Fix);
  }

  void addLostWrites(bool CanFix = true) {
    addPassing(Misfit::ReferenceForCopy,
               CanFix ? dropAmpersand() : std::vector<TextEdit>());
  }

  void addWrongAddress() {
    addPassing(Misfit::PointerVariableForObject,
               Cpp.isIndirect() ? dropAmpersand() : std::vector<TextEdit>());
  }

  /// Keeps \p Text apart from a name that follows with no blank, as in `int
  /// &X`.
  std::string withSeparator(StringRef Text) const {
    return Text.str() + (Script.Name.begin() == Script.Text.end() ? " " : "");
  }

  std::vector<TextEdit> dropAmpersand() const {
    size_t TypeLength =
        Script.Text.take_front(Script.Text.rfind('&')).rtrim().size();
    return {{Script.Text.drop_front(TypeLength), withSeparator("")}};
  }

  std::vector<TextEdit> addAmpersand(bool IsConst) const {
    std::vector<TextEdit> Edits;
    if (IsConst && !Script.DataType.IsConst)
      Edits.push_back({Script.Text.take_front(0), "const "});
    Edits.push_back({Script.Text.take_back(0), "&"});
    return Edits;
  }

  const Slot &Script;
  const CppType &Cpp;
  Usage UsedAs;
  const NameContext &Context;
  std::vector<Misfit> &Misfits;
};

/// What is wrong with \p ScriptPart whatever it is bound to.
std::optional<Misfit::Kind> checkAlone(const Type &ScriptPart,
                                       const NameContext &Context) {
  if (ScriptPart.Builtin == Primitive::Float)
    return Misfit::BareFloat;
  if (ScriptPart.Builtin != Primitive::None)
    return std::nullopt;
  if (hasGap(ScriptPart.Name))
    return std::nullopt;
  if (!ScriptPart.Arguments.empty()) {
    Meaning Sense = Context.meaning(ScriptPart);
    if (Sense.is(Meaning::Template) || !Sense.Cpp)
      return std::nullopt;
    return Misfit::NotATemplate;
  }
  StringRef Scope = ScriptPart.Name;
  if (Scope.consume_back(engine::OldEnumName) && Scope.consume_back("::") &&
      Context.meaning(ScriptPart).is(Meaning::Enum) &&
      Context.Catalog.registrations(ScriptPart.Name).empty())
    return Misfit::OldEnumName;
  return std::nullopt;
}

} // namespace

std::vector<Misfit> findMisfits(const Slot &Script, const CppType *Cpp,
                                Usage UsedAs, const NameContext &Context) {
  std::vector<Misfit> Misfits;
  if (Cpp && !Script.DataType.Name.empty())
    Comparison(Script, *Cpp, UsedAs, Context, Misfits).run();

  forEachType(Script.DataType, [&](const Type &ScriptType) {
    std::optional<Misfit::Kind> Kind = checkAlone(ScriptType, Context);
    if (!Kind)
      return;
    Misfit Fault{*Kind,   &Script, Cpp,   UsedAs, &ScriptType,
                 nullptr, {},      false, {},     {}};
    if (Fault.is(Misfit::OldEnumName))
      Fault.Fix.push_back(
          {ScriptType.Name, ScriptType.Name.rsplit("::").first.str()});
    // A token has one misfit. That the engine refuses it matters most.
    auto Earlier = find_if(Misfits, [&](const Misfit &Other) {
      return Other.ScriptPart == &ScriptType;
    });
    if (Earlier == Misfits.end())
      Misfits.push_back(std::move(Fault));
    else if (!Earlier->isAboutFloat() && !Fault.is(Misfit::OldEnumName))
      *Earlier = std::move(Fault);
  });
  return Misfits;
}

} // namespace bindcheck
