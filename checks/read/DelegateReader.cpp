#include "read/DelegateReader.h"
#include "model/KnownNames.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {
namespace {

struct DelegateBase {
  const DelegateTemplate *Template = nullptr;
  QualType Type;
};

/// The delegate template that \p Type is an instance of, or derives from.
DelegateBase findBase(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (isa_and_nonnull<ClassTemplateSpecializationDecl>(Class))
    for (const DelegateTemplate &Each : DelegateTemplates)
      if (Each.Name == Class->getName())
        return {&Each, Type};
  if (Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (DelegateBase Inherited = findBase(Base.getType()); Inherited.Template)
        return Inherited;
  return {};
}

/// The result and the parameters among a delegate's template arguments: either
/// a function type, or a mode, a result and a pack.
SmallVector<QualType> signatureIn(ArrayRef<TemplateArgument> Arguments) {
  SmallVector<QualType> Types;
  for (const TemplateArgument &Each : Arguments)
    for (const TemplateArgument &Part : Each.getKind() == TemplateArgument::Pack
                                            ? Each.pack_elements()
                                            : ArrayRef(Each))
      if (Part.getKind() == TemplateArgument::Type)
        Types.push_back(Part.getAsType());
  if (Types.empty())
    return {};
  const auto *Function = Types.front()->getAs<FunctionProtoType>();
  if (!Function)
    return {Types.begin() + 1, Types.end()};
  Types = {Function->getReturnType()};
  append_range(Types, Function->getParamTypes());
  return Types;
}

/// With the aliases that were written, where those can be had.
SmallVector<QualType> signatureOf(const ASTContext &AST, QualType Base) {
  SmallVector<QualType> Types = signatureIn(
      cast<ClassTemplateSpecializationDecl>(Base->getAsCXXRecordDecl())
          ->getTemplateArgs()
          .asArray());
  if (const auto *Written = Base->getAs<TemplateSpecializationType>())
    for (auto [Type, Sugared] :
         zip(Types, signatureIn(Written->template_arguments())))
      if (AST.hasSameUnqualifiedType(Type, Sugared))
        Type = Sugared;
  return Types;
}

/// Whether an error lies in the declaration of \p Type or of an alias on the
/// way to it.
bool isSuspect(const Unit &U, QualType Type) {
  if (U.Errors.empty())
    return false;
  for (const TypedefType *Alias; (Alias = Type->getAs<TypedefType>());
       Type = Alias->desugar())
    if (Alias->getDecl()->isInvalidDecl() ||
        U.Errors.isSuspect(Alias->getDecl()->getSourceRange()))
      return true;
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || isa<ClassTemplateSpecializationDecl>(Class) ||
      !Class->hasDefinition())
    return false;
  return U.Errors.isSuspect(Class->getSourceRange()) ||
         any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return isSuspect(U, Base.getType());
         });
}

/// The names are nowhere but in the tokens of the macro's invocation.
void readParameterNames(Unit &U, const CXXRecordDecl &Class, Delegate &Out) {
  auto IsDynamicMacro = [](StringRef Name) {
    return Name.consume_front("DECLARE_DYNAMIC_DELEGATE");
  };
  for (const MacroCall &Call :
       U.Macros.recover(Class.getLocation(), IsDynamicMacro)) {
    ArrayRef<Tokens> Arguments = Call.Arguments;
    if (Arguments.size() != 1 + 2 * Out.Parameters.size() ||
        Arguments.front().size() != 1 ||
        Arguments.front().front().Text != identifierOf(&Class))
      continue;
    for (Parameter &Each : Out.Parameters) {
      Arguments = Arguments.drop_front();
      if (!Arguments.front().empty())
        Each.TypeArgument.At = toLocation(Arguments.front().front().Loc);
      Arguments = Arguments.drop_front();
      Tokens Name = U.Macros.expand(Arguments.front(), Class.getLocation());
      if (Name.size() == 1)
        Each.Name = {Name.front().Text, toLocation(Name.front().Loc)};
    }
  }
}

} // namespace

const CXXRecordDecl *classOf(const Unit &U, const NamedDecl *Decl) {
  return dyn_cast_or_null<CXXRecordDecl>(U.Names.scopeOf(Decl));
}

Delegate readDelegate(Unit &U, Found Decl, StringRef Name) {
  Delegate Out;
  Out.Name = Name;
  if (Decl.isAbsent())
    Out.DelegateKind = Delegate::Missing;
  QualType Type = U.Names.typeOf(Decl.Decl);
  if (Type.isNull() || Type->isDependentType())
    return Out;
  const CXXRecordDecl *Class = classOf(U, Decl.Decl);
  const NamedDecl *Shown = isa<TagDecl>(Decl.Decl) && Class ? Class : Decl.Decl;
  Out.At = toLocation(Shown->getLocation());
  CharSourceRange Range = U.SM.getExpansionRange(Shown->getSourceRange());
  Out.Begin = toLocation(Range.getBegin());
  Out.End = toLocation(Range.getEnd());

  bool IsSuspect = isSuspect(U, Type);
  auto [Template, Base] = findBase(Type);
  if (!Template) {
    const CppType &Read = *U.Types.read(Type);
    if (!IsSuspect && (Read.HasKnownBases || !Read.is(CppType::Record)))
      Out.DelegateKind = Delegate::NotDelegate;
    return Out;
  }
  bool IsDynamic = Template->Kind == Delegate::Dynamic;
  Out.IsMulticast = Template->IsMulticast;
  if (IsDynamic && Out.IsMulticast) {
    Out.DelegateKind = Delegate::Dynamic;
    return Out;
  }
  SmallVector<QualType> Signature = signatureOf(U.AST, Base);
  // A dynamic delegate that reflection missed is full of errors, but keeps its
  // shape. Of a native one, not even the count can be trusted.
  if (Signature.empty() || (IsSuspect && !IsDynamic))
    return Out;
  Out.DelegateKind = Template->Kind;
  if (!Signature.front()->isVoidType())
    Out.Result = U.Types.read(Signature.front());
  Out.Parameters.resize(Signature.size() - 1);
  if (!IsSuspect)
    for (auto [Each, Written] :
         zip(Out.Parameters, llvm::drop_begin(Signature)))
      Each.Type = U.Types.readIfSound(U.AST.getAdjustedParameterType(Written));
  if (IsDynamic && Class && !Out.Parameters.empty())
    readParameterNames(U, *Class, Out);
  return Out;
}

const NamedDecl *findNearMiss(Unit &U, StringRef Name, Place From) {
  if (const NamedDecl *Unseen = U.Names.anywhere(Name))
    return Unseen;

  // Only names are compared, so that nothing else is loaded from a precompiled
  // header.
  StringRef Stem = Name.drop_back(U.Opts.DynamicSuffix.size());
  unsigned MaxEdits = Stem.size() < 12 ? 2 : 3;
  std::vector<std::pair<unsigned, std::string>> Candidates;
  auto Consider = [&](StringRef Each) {
    unsigned Edits = Name.edit_distance_insensitive(Each, true, MaxEdits);
    if (Edits <= MaxEdits ||
        (Each.size() > Stem.size() && Each.take_front(Stem.size()) == Stem))
      Candidates.emplace_back(Edits, Each.str());
  };
  IdentifierTable &Table = U.PP.getIdentifierTable();
  for (const auto &Each : Table)
    Consider(Each.getKey());
  if (IdentifierInfoLookup *Precompiled = Table.getExternalIdentifierLookup()) {
    std::unique_ptr<IdentifierIterator> All(Precompiled->getIdentifiers());
    for (StringRef Each = All->Next(); !Each.empty(); Each = All->Next())
      Consider(Each);
  }

  llvm::sort(Candidates);
  for (StringRef Each : llvm::make_second_range(Candidates)) {
    StringRef Owner = Each;
    // The twin of another delegate is spoken for.
    if (Owner.consume_back(U.Opts.DynamicSuffix) &&
        U.Names.unqualified(Owner, {From.Context, {}}).Decl)
      continue;
    Found Near = U.Names.unqualified(Each, {From.Context, {}});
    if (readDelegate(U, Near, Each).is(Delegate::Dynamic))
      return Near.Decl;
  }
  return nullptr;
}

} // namespace bindcheck
