#include "read/wrappers/DelegateReader.h"
#include "engine/Delegates.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {
namespace {

struct DelegateBase {
  const engine::DelegateTemplate *Template = nullptr;
  QualType Type;
};

/// The delegate template that \p Type is an instance of, or derives from.
DelegateBase findBase(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (isa_and_nonnull<ClassTemplateSpecializationDecl>(Class))
    for (const engine::DelegateTemplate &Template : engine::DelegateTemplates)
      if (Template.Name == Class->getName())
        return {&Template, Type};
  if (Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (DelegateBase InBase = findBase(Base.getType()); InBase.Template)
        return InBase;
  return {};
}

/// The result and the parameters among a delegate's template arguments: either
/// a function type, or a mode, a result and a pack.
SmallVector<QualType> signatureIn(ArrayRef<TemplateArgument> Arguments) {
  SmallVector<QualType> Types;
  for (const TemplateArgument &Argument : Arguments)
    for (const TemplateArgument &Part :
         Argument.getKind() == TemplateArgument::Pack ? Argument.pack_elements()
                                                      : ArrayRef(Argument))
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
  if (const auto *AsWritten = Base->getAs<TemplateSpecializationType>())
    for (auto [Type, WithAliases] :
         zip(Types, signatureIn(AsWritten->template_arguments())))
      if (AST.hasSameUnqualifiedType(Type, WithAliases))
        Type = WithAliases;
  return Types;
}

/// Whether an error lies in the declaration of \p Type or of an alias on the
/// way to it.
bool isSuspect(const ReadContext &Ctx, QualType Type) {
  if (Ctx.Errors.empty())
    return false;
  for (const TypedefType *Alias; (Alias = Type->getAs<TypedefType>());
       Type = Alias->desugar())
    if (Alias->getDecl()->isInvalidDecl() ||
        Ctx.Errors.isSuspect(Alias->getDecl()->getSourceRange()))
      return true;
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || isa<ClassTemplateSpecializationDecl>(Class) ||
      !Class->hasDefinition())
    return false;
  return Ctx.Errors.isSuspect(Class->getSourceRange()) ||
         any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return isSuspect(Ctx, Base.getType());
         });
}

/// The AST has no names for a delegate's parameters, so they are read from the
/// text of its DECLARE_DYNAMIC_DELEGATE macro.
void readParameterNames(ReadContext &Ctx, const CXXRecordDecl &Class,
                        Delegate &Out) {
  auto IsDynamicMacro = [](StringRef Name) {
    return Name.consume_front(engine::TwinMacro);
  };
  for (const MacroCall &Call :
       Ctx.Macros.recover(Class.getLocation(), IsDynamicMacro)) {
    ArrayRef<Tokens> Arguments = Call.Arguments;
    if (Arguments.size() != 1 + 2 * Out.Parameters.size() ||
        Arguments.front().size() != 1 ||
        Arguments.front().front().Text != identifierOf(&Class))
      continue;
    for (Parameter &Param : Out.Parameters) {
      Arguments = Arguments.drop_front();
      if (!Arguments.front().empty())
        Param.TypeArgument.At = toLocation(Arguments.front().front().Loc);
      Arguments = Arguments.drop_front();
      Tokens Name = Ctx.Macros.expand(Arguments.front(), Class.getLocation());
      if (Name.size() == 1)
        Param.Name = {Name.front().Text, toLocation(Name.front().Loc)};
    }
  }
}

} // namespace

const CXXRecordDecl *classOf(const ReadContext &Ctx, const NamedDecl *Decl) {
  return dyn_cast_or_null<CXXRecordDecl>(Ctx.Names.scopeOf(Decl));
}

Delegate readDelegate(ReadContext &Ctx, NameMatch Decl, StringRef Name) {
  Delegate Out;
  Out.Name = Name;
  if (Decl.isAbsent())
    Out.DelegateKind = Delegate::Missing;
  QualType Type = Ctx.Names.typeOf(Decl.Decl);
  if (Type.isNull() || Type->isDependentType())
    return Out;
  const CXXRecordDecl *Class = classOf(Ctx, Decl.Decl);
  const NamedDecl *Definition =
      isa<TagDecl>(Decl.Decl) && Class ? Class : Decl.Decl;
  Out.At = toLocation(Definition->getLocation());
  CharSourceRange Range =
      Ctx.SM.getExpansionRange(Definition->getSourceRange());
  Out.Begin = toLocation(Range.getBegin());
  Out.End = toLocation(Range.getEnd());

  bool IsSuspect = isSuspect(Ctx, Type);
  auto [Template, Base] = findBase(Type);
  if (!Template) {
    const CppType &ModelType = *Ctx.Types.read(Type);
    if (!IsSuspect &&
        (ModelType.HasKnownBases || !ModelType.is(CppType::Record)))
      Out.DelegateKind = Delegate::NotDelegate;
    return Out;
  }
  bool IsDynamic = Template->Kind == Delegate::Dynamic;
  Out.IsMulticast = Template->IsMulticast;
  if (IsDynamic && Out.IsMulticast) {
    Out.DelegateKind = Delegate::Dynamic;
    return Out;
  }
  SmallVector<QualType> Signature = signatureOf(Ctx.AST, Base);
  // A dynamic delegate that UnrealHeaderTool missed has errors, but its
  // signature is intact. A native one with errors may even have the wrong
  // number of parameters.
  if (Signature.empty() || (IsSuspect && !IsDynamic))
    return Out;
  Out.DelegateKind = Template->Kind;
  if (!Signature.front()->isVoidType())
    Out.Result = Ctx.Types.read(Signature.front());
  Out.Parameters.resize(Signature.size() - 1);
  if (!IsSuspect)
    for (auto [Param, AsWritten] :
         zip(Out.Parameters, llvm::drop_begin(Signature)))
      Param.Type =
          Ctx.Types.readIfSound(Ctx.AST.getAdjustedParameterType(AsWritten));
  if (IsDynamic && Class && !Out.Parameters.empty())
    readParameterNames(Ctx, *Class, Out);
  return Out;
}

const NamedDecl *findNearMiss(ReadContext &Ctx, StringRef Name,
                              LookupPoint From) {
  if (const NamedDecl *HiddenTwin = Ctx.Names.anywhere(Name))
    return HiddenTwin;

  // Only names are compared, so that nothing else is loaded from a precompiled
  // header.
  StringRef Stem = Name.drop_back(Ctx.Opts.DynamicSuffix.size());
  unsigned MaxEdits = Stem.size() < 12 ? 2 : 3;
  std::vector<std::pair<unsigned, std::string>> Candidates;
  auto Consider = [&](StringRef Candidate) {
    unsigned Edits = Name.edit_distance_insensitive(Candidate, true, MaxEdits);
    if (Edits <= MaxEdits || (Candidate.size() > Stem.size() &&
                              Candidate.take_front(Stem.size()) == Stem))
      Candidates.emplace_back(Edits, Candidate.str());
  };
  IdentifierTable &Table = Ctx.PP.getIdentifierTable();
  for (const auto &Entry : Table)
    Consider(Entry.getKey());
  if (IdentifierInfoLookup *PchNames = Table.getExternalIdentifierLookup()) {
    std::unique_ptr<IdentifierIterator> All(PchNames->getIdentifiers());
    for (StringRef Candidate = All->Next(); !Candidate.empty();
         Candidate = All->Next())
      Consider(Candidate);
  }

  llvm::sort(Candidates);
  for (StringRef Candidate : llvm::make_second_range(Candidates)) {
    StringRef Owner = Candidate;
    // The twin of another delegate is not a misspelling of this one.
    if (Owner.consume_back(Ctx.Opts.DynamicSuffix) &&
        Ctx.Names.unqualified(Owner, {From.Context, {}}).Decl)
      continue;
    NameMatch Match = Ctx.Names.unqualified(Candidate, {From.Context, {}});
    if (readDelegate(Ctx, Match, Candidate).is(Delegate::Dynamic))
      return Match.Decl;
  }
  return nullptr;
}

} // namespace bindcheck
