#include "script/TypeCatalog.h"
#include "script/EngineTypes.h"
#include "script/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::script {

TypeCatalog::TypeCatalog(const Facts &Known) {
  for (const Registration &Each : Known.Registrations) {
    if (Each.Class->Name)
      ByName[Each.Class->baseName()].push_back(&Each);
    else if (Each.Class->Type)
      Nameless.push_back(Each.Class->Type);
    if (!Each.LocalName.empty())
      LocalNames.insert(Each.LocalName);
  }
}

ArrayRef<const Registration *>
TypeCatalog::registrations(StringRef Name) const {
  auto Found = ByName.find(Name);
  if (Found == ByName.end())
    return {};
  return Found->second;
}

bool TypeCatalog::hasComputedName(const CppType &Type) const {
  return any_of(Nameless,
                [&](const CppType *Each) { return isSameType(*Each, Type); });
}

static Meaning meaningOfCppType(const CppType *Type) {
  if (!Type)
    return {};
  if ((Type->is(CppType::Floating) && Type->Size == 4) ||
      Type->Alias == "TCHAR")
    return {Meaning::CppAlias, Type};
  if (Type->is(CppType::Enum))
    return {Meaning::Enum, Type};
  if (!Type->is(CppType::Record))
    return {};
  if (isObjectClass(*Type))
    return {Meaning::Object, Type};
  return {hasObjectPrefix(Type->Name) ? Meaning::ObjectOrValue : Meaning::Value,
          Type};
}

static Meaning meaningOfRegistered(ArrayRef<const Registration *> All,
                                   const CppType *Namesake) {
  const Registration &First = *All.front();
  if (First.Class->isTemplate())
    return {Meaning::Template, First.Class->Type};

  const CppType *Type = nullptr;
  bool IsAmbiguous = false;
  for (const Registration *Each : All) {
    const CppType *Candidate = Each->Class->Type;
    if (!Candidate)
      continue;
    // StaticClass() may be inherited, and then it names a base.
    if (Namesake &&
        (isSameType(*Candidate, *Namesake) || Namesake->isA(Candidate->Name)) &&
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
  if (!Type || !Type->is(CppType::Record))
    return {};
  return {First.RegisteredAs == Registration::Value ? Meaning::Value
                                                    : Meaning::Object,
          Type};
}

Meaning TypeCatalog::meaning(StringRef Name, const NameScope *Names) const {
  NamedType Namesake = Names ? Names->lookup(Name) : NamedType();
  ArrayRef<const Registration *> All = registrations(Name);
  if (!All.empty())
    return meaningOfRegistered(All, Namesake.Type);
  if (Namesake.IsTemplate || findEngineTemplate(Name))
    return {Meaning::Template};
  return meaningOfCppType(Namesake.Type);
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
  return Name == "T" || Name == "K" || Name == "V" ||
         (Class && isTemplateParameter(Name, Class->Name.Value));
}

Meaning NameContext::lookUp(StringRef Name) const {
  if (IsInNamespace && Catalog.isInSomeNamespace(Name))
    return {};
  return Catalog.meaning(Name, Names);
}

Meaning NameContext::meaning(const Type &Named) const {
  if (Named.Builtin == Primitive::None && !isWildcard(Named.Name))
    return lookUp(Named.Name);
  bool IsBuiltin =
      Named.Builtin != Primitive::None && Named.Builtin != Primitive::Any;
  return {IsBuiltin ? Meaning::Builtin : Meaning::Wildcard};
}

Meaning NameContext::self() const {
  if (!Class || !Class->Name || Class->isTemplate())
    return {};
  Meaning Named = lookUp(Class->baseName());
  if (Named.is(Meaning::Unknown) && Class->Type)
    return meaningOfCppType(Class->Type);
  return Named.is(Meaning::Template) ? Meaning() : Named;
}

} // namespace bindcheck::script
