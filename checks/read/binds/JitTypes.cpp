#include "read/binds/JitTypes.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/StaticJit.h"
#include "engine/Types.h"
#include "engine/Values.h"
#include "read/binds/Expressions.h"
#include "read/clang/Destructors.h"
#include "read/wrappers/TypeParser.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace bindcheck {

SmallVector<MacroToken, 8> tokenize(StringRef Text, SourceLocation Loc) {
  SmallVector<MacroToken, 8> Result;
  for (Text = Text.ltrim(); !Text.empty();) {
    const StringRef Word =
        Text.take_while([](char C) { return isAsciiIdentifierContinue(C); });
    const size_t Size = !Word.empty()            ? Word.size()
                        : Text.starts_with("::") ? 2
                                                 : 1;
    Result.push_back({Text.take_front(Size), Loc,
                      !Word.empty() && !isDigit(Word.front()), false});
    Text = Text.drop_front(Size).ltrim();
  }
  return Result;
}

bool isInSourceFile(const SourceManager &SM, SourceLocation Loc) {
  Loc = SM.getExpansionLoc(Loc);
  const StringRef Path = SM.getFilename(Loc);
  return llvm::sys::path::has_extension(Path) && !engine::isHeaderPath(Path) &&
         !SM.isInSystemHeader(Loc);
}

// Types.

static StringRef spellPrimitive(script::Primitive Builtin) {
  using script::Primitive;
  static constexpr std::pair<Primitive, llvm::StringLiteral> Spellings[] = {
      {Primitive::Void, "void"},
      {Primitive::Bool, "bool"},
      {Primitive::Int8, "signed char"},
      {Primitive::Int16, "short"},
      {Primitive::Int32, "int"},
      {Primitive::Int64, "long long"},
      {Primitive::UInt8, "unsigned char"},
      {Primitive::UInt16, "unsigned short"},
      {Primitive::UInt32, "unsigned"},
      {Primitive::UInt64, "unsigned long long"},
      {Primitive::Float32, "float"},
      {Primitive::Float64, "double"}};
  for (const auto &Row : Spellings)
    if (Row.first == Builtin)
      return Row.second;
  return "?";
}

std::string JitTypes::spellInCpp(const script::Type &ScriptType,
                                 const Bind &Call) {
  if (ScriptType.Builtin != script::Primitive::None)
    return spellPrimitive(ScriptType.Builtin).str();
  std::string Text = ScriptType.Name.str();
  if (ScriptType.Arguments.empty()) {
    const CppType *Cpp = Call.Names->lookup(ScriptType.Name).Type;
    if (Cpp && Cpp->is(CppType::Enum) &&
        unqualifiedName(Cpp->Id) == engine::OldEnumName)
      return Cpp->Id.str();
    return Cpp && engine::isObjectClass(*Cpp) ? Text + "*" : Text;
  }
  const engine::EngineTemplate *Template =
      engine::findEngineTemplate(ScriptType.Name);
  for (const script::Type &Argument : ScriptType.Arguments) {
    Text += &Argument == ScriptType.Arguments.begin() ? "<" : ",";
    if (Template && Template->HoldsValues)
      Text += spellInCpp(Argument, Call);
    else
      Text += (Argument.IsConst ? "const " : "") + Argument.Name.str();
  }
  return Text + ">";
}

QualType JitTypes::typeOf(const script::Type &ScriptType, const Bind &Call) {
  auto [Entry, IsNew] =
      TypesBySpelling.try_emplace(spellInCpp(ScriptType, Call));
  if (IsNew)
    Entry->second = parseType(tokenize(Entry->first(), toClang(Call.At)),
                              {Ctx.AST.getTranslationUnitDecl(), {}}, Ctx.Names,
                              Ctx.Semantics);
  return Entry->second;
}

// Names.

bool JitTypes::isReflected(const TagDecl &Class) {
  const auto *Record = dyn_cast<CXXRecordDecl>(&Class);
  return (Record && engine::isObjectClass(*Ctx.Types.read(Record))) ||
         Ctx.HeaderTool.isReflected(Class);
}

JitType::Kind JitTypes::findNaming(StringRef Name, const Bind &Call) {
  const CppType *Cpp = Call.Names->lookup(Name).Type;
  if (!Cpp)
    return JitType::UpToEntry;
  if (engine::isDelegate(*Cpp, Delegate::Dynamic))
    return JitType::Delegate;
  const QualType Type = typeOf({Name, {}}, Call);
  if (!Type.isNull() && engine::isObjectClass(*Cpp))
    return JitType::Named;
  const TagDecl *Tag = Type.isNull() ? nullptr : Type->getAsTagDecl();
  const auto *Enum = dyn_cast_or_null<EnumDecl>(Tag);
  const JitType::Kind Named =
      Enum && !Enum->isScoped() ? JitType::UnscopedEnum : JitType::Named;
  if (engine::hasCppName(Name))
    return Named;
  if (!Tag || !Tag->getDefinition() || !Cpp->Alias.empty())
    return JitType::UpToEntry;
  // The engine makes no entry for a struct that it does not bind.
  if (isReflected(*Tag) &&
      Ctx.HeaderTool.exposureOf(*Tag) != Exposure::BareStruct)
    return Named;
  // Generated code could not use a name for a type in a source file.
  return isInSourceFile(Ctx.SM, Tag->getDefinition()->getLocation())
             ? JitType::Unnamed
             : JitType::UpToEntry;
}

void JitTypes::readNames(const Bind &Call) {
  auto Read = [&](const script::Type &ScriptType) {
    if (ScriptType.Builtin == script::Primitive::None &&
        ScriptType.Arguments.empty() &&
        NamesRead.insert(ScriptType.Name).second)
      Ctx.Model.JitTypes.push_back(
          {ScriptType.Name, findNaming(ScriptType.Name, Call)});
  };
  forEachType(*Call.Syntax, Read);
  if (Call.Class && Call.Class->Name && !Call.Class->isTemplate())
    Read({Call.Class->baseName(), {}});
}

/// The text of the one string literal in \p Code; empty if it has none or more.
static std::string findOnlyString(const Stmt &Code) {
  SmallVector<const StringLiteral *, 1> Strings;
  forEachPart(Code, [&](const Stmt &Part) {
    if (const auto *String = dyn_cast<StringLiteral>(&Part))
      Strings.push_back(String);
    return true;
  });
  return Strings.size() == 1 ? narrowText(*Strings.front()).value_or("") : "";
}

/// Whether \p Code is `Out.CppType = GetAngelscriptTypeName()`, or sets that
/// field to \p Name.
static bool setsOwnName(const Stmt *Code, StringRef Name) {
  const auto *Full = dyn_cast<Expr>(Code);
  const auto *Assignment =
      Full ? dyn_cast<CXXOperatorCallExpr>(Full->IgnoreImplicit()) : nullptr;
  if (!Assignment || Assignment->getOperator() != OO_Equal)
    return false;
  const auto *Field = dyn_cast<MemberExpr>(Assignment->getArg(0));
  const Expr *Value = unwrap(Assignment->getArg(1));
  const auto *Getter = dyn_cast<CallExpr>(Value);
  return Field &&
         identifierOf(Field->getMemberDecl()) == engine::CppFormField &&
         (Getter ? identifierOf(Getter->getDirectCallee()) ==
                       engine::EntryNameFunction
                 : isa<StringLiteral>(Value) && findOnlyString(*Value) == Name);
}

/// The last override of a function of FAngelscriptType, or null.
static const CXXMethodDecl *findOverride(const CXXRecordDecl *Class,
                                         StringRef Name) {
  Class = Class ? Class->getDefinition() : nullptr;
  if (!Class || identifierOf(Class) == engine::TypeEntryClassName)
    return nullptr;
  for (const CXXMethodDecl *Method : Class->methods())
    if (identifierOf(Method) == Name && Method->isVirtual())
      return Method;
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (const CXXMethodDecl *Method =
            findOverride(Base.getType()->getAsCXXRecordDecl(), Name))
      return Method;
  return nullptr;
}

void JitTypes::readEntry(const CXXRecordDecl &Entry) {
  auto BodyOf = [&](const CXXMethodDecl *Method) {
    return Method ? Ctx.Own.bodyOf(*Method) : nullptr;
  };
  const Stmt *NameCode =
      BodyOf(findOverride(&Entry, engine::EntryNameFunction));
  const std::string Name = NameCode ? findOnlyString(*NameCode) : "";
  const CXXMethodDecl *Form = findOverride(&Entry, engine::CppFormFunction);
  JitType::Kind Naming = JitType::Unknown;
  if (!Form && identifierOf(&Entry) != engine::TypeEntryClassName)
    Naming = JitType::Unnamed;
  else if (const Stmt *Code = BodyOf(Form);
           Code && llvm::any_of(Code->children(), [&](const Stmt *Part) {
             return Part && setsOwnName(Part, Name);
           }))
    Naming = JitType::Named;
  if (!Name.empty() || Naming != JitType::Unnamed)
    Ctx.Model.JitTypes.push_back({Ctx.Model.keep(Name), Naming});
}

// Passing.

/// An FName has 12 bytes in the editor, and 8 in a packaged game.
static bool isJustAName(const CXXRecordDecl *Class) {
  if (!Class || identifierOf(Class) == engine::NameClassName)
    return Class;
  return Class->getNumBases() == 0 && !Class->isDynamicClass() &&
         llvm::hasSingleElement(Class->fields()) &&
         isJustAName(Class->field_begin()->getType()->getAsCXXRecordDecl());
}

void JitTypes::readPassing(QualType Class, SourceLocation Loc) {
  Class = Class.getCanonicalType().getUnqualifiedType();
  if (!Class->isRecordType() ||
      !ClassesRead.insert(Ctx.Types.read(Class)->Id).second ||
      !Ctx.Semantics.isCompleteType(Loc, Class))
    return;
  const CXXRecordDecl *Definition = Class->getAsCXXRecordDecl();
  if (Definition->isInvalidDecl())
    return;
  const llvm::Triple &Target = Ctx.AST.getTargetInfo().getTriple();
  const uint64_t Size = isJustAName(Definition)
                            ? 8
                            : Ctx.AST.getTypeSizeInChars(Class).getQuantity();
  // Other processors pass most structs of more than 16 bytes by address.
  const bool HasRoom = !Target.isX86() ? Size <= 16
                       : Target.isOSWindows()
                           ? Size <= 8 && llvm::isPowerOf2_64(Size)
                           : true;
  ClassPassing::Kind PassedAs = ClassPassing::Address;
  if (HasRoom && Definition->canPassInRegisters())
    PassedAs = ClassPassing::Contents;
  else if (Definition->isParamDestroyedInCallee() &&
           needsDestructor(Class, Ctx.Semantics))
    PassedAs = ClassPassing::AddressToDestroy;
  Ctx.Model.ClassPassings.push_back({Ctx.Types.read(Class)->Id, PassedAs});
}

} // namespace bindcheck
