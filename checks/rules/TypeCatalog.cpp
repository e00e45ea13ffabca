#include "rules/TypeCatalog.h"
#include "engine/Types.h"
#include "script/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

using namespace script;

TypeCatalog::TypeCatalog(const Facts &Model) {
  for (const Registration &Entry : Model.Registrations) {
    if (Entry.Class->Name)
      ByName[Entry.Class->baseName()].push_back(&Entry);
    else if (Entry.Class->Type)
      TypesWithComputedNames.push_back(Entry.Class->Type);
    if (!Entry.LocalName.empty())
      LocalNames.insert(Entry.LocalName);
  }
  for (const BaseOffset &Entry : Model.BaseOffsets)
    BaseOffsets[{Entry.DerivedId, Entry.BaseId}] = Entry.Bytes;
  for (const InstanceFields &Entry : Model.Instances)
    FieldHashes[Entry.Id] = Entry.Hash;
  for (const EnumValue &Entry : Model.EnumValues)
    if (Entry.Origin && Entry.Enum->Name)
      EnumOrigins.insert({Entry.Enum->baseName(), Entry.Origin->Id});
}

bool TypeCatalog::mayBe(StringRef Name, const CppType &Class,
                        const CppType &Cpp) const {
  if (const CppType *Private = engine::privateClassFor(Name);
      Private && Class.Name == Private->Name) {
    if (Cpp.isA(Name))
      return false;
    // Its one member is a shared pointer, which a bind may take on purpose.
    if (&Class == Private)
      return true;
  }
  // With no registration in sight, any C++ class of that name may be meant, or
  // one whose script name is computed.
  if (registrations(Name).empty() &&
      (Cpp.isA(Name) ||
       (hasComputedName(Cpp) && !engine::engineOrder(Name, {&Class}))))
    return true;
  // A class that is only declared could have any base, but UnrealHeaderTool
  // lets nothing with the prefix F derive from a UObject.
  if (engine::isObjectClass(Class) && !Class.derivesFrom(Cpp) &&
      engine::hasValuePrefix(Cpp.Name) && !engine::isObjectClass(Cpp))
    return Class.Id == Cpp.Id;
  return !areUnrelated(Cpp, Class);
}

bool TypeCatalog::haveSameFields(const CppType &A, const CppType &B) const {
  const uint64_t Hash = FieldHashes.lookup(A.Id);
  return Hash != 0 && Hash == FieldHashes.lookup(B.Id);
}

ArrayRef<const Registration *>
TypeCatalog::registrations(StringRef Name) const {
  auto Entry = ByName.find(Name);
  if (Entry == ByName.end())
    return {};
  return Entry->second;
}

bool TypeCatalog::hasComputedName(const CppType &Type) const {
  return any_of(TypesWithComputedNames, [&](const CppType *Candidate) {
    return isSameType(*Candidate, Type);
  });
}

static Meaning meaningOfCppType(const CppType *Type) {
  if (!Type)
    return {};
  if ((Type->is(CppType::Floating) && Type->Size == 4) ||
      Type->Alias == engine::CharacterAlias)
    return {Meaning::CppAlias, Type};
  if (Type->is(CppType::Enum))
    return {Meaning::Enum, Type};
  if (!Type->is(CppType::Record))
    return {};
  if (engine::isObjectClass(*Type))
    return {Meaning::Object, Type};
  return {engine::hasObjectPrefix(Type->Name) ? Meaning::ObjectOrValue
                                              : Meaning::Value,
          Type};
}

static Meaning meaningOfRegistered(ArrayRef<const Registration *> Registrations,
                                   const CppType *Namesake) {
  const Registration &First = *Registrations.front();
  if (First.Class->isTemplate())
    return {Meaning::Template, First.Class->Type};

  const CppType *Type = nullptr;
  bool IsAmbiguous = false;
  for (const Registration *Entry : Registrations) {
    const CppType *Candidate = Entry->Class->Type;
    if (!Candidate)
      continue;
    // `UChild::StaticClass()` may be inherited, and then names the base class.
    if (Namesake &&
        (isSameType(*Candidate, *Namesake) ||
         Namesake->derivesFrom(*Candidate)) &&
        Candidate->Arguments.empty())
      Candidate = Namesake;
    IsAmbiguous |= Type && !isSameType(*Type, *Candidate);
    Type = Candidate;
  }
  if (IsAmbiguous)
    return {};
  Type = Type ? Type : Namesake;
  if (First.RegisteredAs == Registration::Enum)
    return {Meaning::Enum, Type && Type->is(CppType::Enum) ? Type : nullptr};
  if (Type && First.Class->Type && Type->Size && !Type->is(CppType::Record) &&
      !Type->is(CppType::Opaque))
    return {Meaning::Number, Type};
  if (!Type || !Type->is(CppType::Record))
    return {};
  return {First.RegisteredAs == Registration::Value ? Meaning::Value
                                                    : Meaning::Object,
          Type};
}

Meaning TypeCatalog::meaning(StringRef Name, const NameScope *Names) const {
  NamedType Namesake = Names ? Names->lookup(Name) : NamedType();
  ArrayRef<const Registration *> Registrations = registrations(Name);
  if (!Registrations.empty())
    return meaningOfRegistered(Registrations, Namesake.Type);
  if (Namesake.IsTemplate || engine::findEngineTemplate(Name))
    return {Meaning::Template};
  const CppType *Private = engine::privateClassFor(Name);
  return meaningOfCppType(Private ? Private : Namesake.Type);
}

static bool isTemplateParameter(StringRef Name, StringRef ClassName) {
  StringRef Rest = ClassName.split('<').second;
  for (Token Tok = lex(Rest); !Tok.is(Token::End); Tok = lex(Rest))
    if (Tok.is("class") && lex(Rest).is(Name))
      return true;
  return false;
}

bool NameContext::isWildcard(StringRef Name) const {
  if (!IsMember || (Class && Class->Name && !Class->isTemplate()))
    return false;
  return is_contained(engine::TemplateParameterNames, Name) ||
         (Class && isTemplateParameter(Name, Class->Name.Value));
}

Meaning NameContext::lookUp(StringRef Name) const {
  if (IsInNamespace && Catalog.isInSomeNamespace(Name))
    return {};
  return Catalog.meaning(Name, Names);
}

Meaning NameContext::meaning(const Type &ScriptType) const {
  if (ScriptType.Builtin == Primitive::None && !isWildcard(ScriptType.Name))
    return lookUp(ScriptType.Name);
  bool IsBuiltin = ScriptType.Builtin != Primitive::None &&
                   ScriptType.Builtin != Primitive::Any;
  return {IsBuiltin ? Meaning::Builtin : Meaning::Wildcard};
}

Meaning NameContext::self() const {
  if (!Class || !Class->Name || Class->isTemplate())
    return {};
  Meaning Sense = lookUp(Class->baseName());
  if (Sense.is(Meaning::Unknown) && Class->Type)
    return meaningOfCppType(Class->Type);
  return Sense.is(Meaning::Template) ? Meaning() : Sense;
}

} // namespace bindcheck
