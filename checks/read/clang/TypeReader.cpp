#include "read/clang/TypeReader.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "read/clang/Destructors.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace bindcheck {

TypeReader::TypeReader(Sema &Semantics, ASTContext &AST, const ErrorLog &Errors,
                       Facts &Out)
    : Semantics(Semantics), AST(AST), Errors(Errors), Model(Out),
      Policy(AST.getPrintingPolicy()) {
  Policy.SuppressDefaultTemplateArgs = false;
  Policy.UsePreferredNames = false;
}

static StringRef unrealName(const BuiltinType &Type) {
  switch (Type.getKind()) {
  case BuiltinType::SChar:
    return "int8";
  case BuiltinType::UChar:
    return "uint8";
  case BuiltinType::Short:
    return "int16";
  case BuiltinType::UShort:
    return "uint16";
  case BuiltinType::Int:
    return "int32";
  case BuiltinType::UInt:
    return "uint32";
  case BuiltinType::LongLong:
    return "int64";
  case BuiltinType::ULongLong:
    return "uint64";
  default:
    return "";
  }
}

static bool isThroughInvalidAlias(QualType Type) {
  while (const auto *Alias = Type->getAs<TypedefType>()) {
    if (Alias->getDecl()->isInvalidDecl())
      return true;
    Type = Alias->desugar();
  }
  return false;
}

const CppType *TypeReader::read(const CXXRecordDecl *Class) {
  return read(AST.getTypeDeclType(static_cast<const TypeDecl *>(Class)));
}

/// Looks through `decltype`, parentheses and the like, but keeps aliases. Many
/// spellings of a type then share one CppType.
static QualType withoutIdleSugar(QualType Type, const ASTContext &AST) {
  while (!Type.isNull() && !Type->isCanonicalUnqualified() &&
         !isa<TypedefType, TemplateSpecializationType>(Type.getTypePtr())) {
    QualType Desugared = Type.getSingleStepDesugaredType(AST);
    if (Desugared == Type)
      break;
    Type = Desugared;
  }
  return Type;
}

CppType *TypeReader::convert(QualType Type) {
  Type = withoutIdleSugar(Type, AST);
  CppType *&Slot = Cache[Type.getAsOpaquePtr()];
  if (Slot)
    return Slot;

  // It is in the cache before it is filled, since a class can name itself.
  CppType *Result = Slot = Model.make(CppType());
  if (Type.isNull() || Type->isDependentType() || Type->containsErrors() ||
      Type->isUndeducedType() ||
      (!Errors.empty() && isThroughInvalidAlias(Type)))
    return Result;

  QualType Canonical = Type.getCanonicalType().getUnqualifiedType();
  if (Type == Canonical)
    fillCanonical(*Result, Type);
  else
    *Result = *convert(Canonical);
  Result->IsConst = Type.isConstQualified();
  Result->IsVolatile = Type.isVolatileQualified();
  if (Type != Canonical)
    addSugar(*Result, Type);
  return Result;
}

void TypeReader::addSugar(CppType &Out, QualType Type) {
  const auto *Alias = Type->getAs<TypedefType>();
  // An alias such as `TRemoveConst<T>::Type` would only show as "Type", so it
  // is not kept.
  if (Alias &&
      !isa<ClassTemplateSpecializationDecl>(Alias->getDecl()->getDeclContext()))
    Out.Alias = Alias->getDecl()->getName();
  if (Out.isIndirect())
    Out.Pointee = read(Type->getPointeeType());

  const auto *TemplateId = Out.Arguments.empty()
                               ? nullptr
                               : Type->getAs<TemplateSpecializationType>();
  if (!TemplateId || TemplateId->isTypeAlias())
    return;
  SmallVector<const CppType *, 4> Arguments(Out.Arguments);
  for (auto [Argument, AsWritten] :
       zip(Arguments, TemplateId->template_arguments()))
    if (AsWritten.getKind() == TemplateArgument::Type) {
      const CppType *WithAliases = read(AsWritten.getAsType());
      if (WithAliases->is(CppType::Opaque) ||
          isSameType(*WithAliases, *Argument))
        Argument = WithAliases;
    }
  Out.Arguments = ArrayRef(Arguments).copy(Model.Arena);
}

/// Whether a canonical type is too long to write out. Each alias in a chain can
/// double its length.
static bool isHuge(QualType Whole) {
  constexpr unsigned MaxParts = 1000;
  SmallVector<TemplateArgument, 16> Parts{Whole};
  for (size_t Index = 0; Index < Parts.size() && Parts.size() <= MaxParts;
       ++Index) {
    const TemplateArgument Part = Parts[Index];
    if (Part.getKind() == TemplateArgument::Pack)
      append_range(Parts, Part.pack_elements());
    if (Part.getKind() != TemplateArgument::Type)
      continue;
    const Type *Inner = Part.getAsType()->getBaseElementTypeUnsafe();
    if (QualType Pointee = Inner->getPointeeType(); !Pointee.isNull()) {
      Parts.emplace_back(Pointee);
    } else if (const auto *Function = dyn_cast<FunctionProtoType>(Inner)) {
      Parts.emplace_back(Function->getReturnType());
      append_range(Parts, Function->getParamTypes());
    } else if (const auto *Instance =
                   dyn_cast_or_null<ClassTemplateSpecializationDecl>(
                       Inner->getAsCXXRecordDecl())) {
      append_range(Parts, Instance->getTemplateArgs().asArray());
    }
  }
  return Parts.size() > MaxParts;
}

void TypeReader::fillCanonical(CppType &Out, QualType Type) {
  if (Type->isPointerType() || Type->isReferenceType()) {
    Out.TypeKind = Type->isPointerType()           ? CppType::Pointer
                   : Type->isLValueReferenceType() ? CppType::Reference
                                                   : CppType::RValueReference;
    Out.Pointee = read(Type->getPointeeType());
    return;
  }
  if (const ArrayType *Array = AST.getAsArrayType(Type)) {
    Out.TypeKind = CppType::Array;
    Out.Pointee = read(Array->getElementType());
    return;
  }

  const TagDecl *Tag = Type->getAsTagDecl();
  Out.Name = identifierOf(Tag);
  if (const auto *Builtin = Type->getAs<BuiltinType>()) {
    Out.Id = Builtin->getName(Policy);
    Out.Name = unrealName(*Builtin).empty() ? Out.Id : unrealName(*Builtin);
    Out.TypeKind = Type->isVoidType()           ? CppType::Void
                   : Type->isBooleanType()      ? CppType::Bool
                   : Type->isIntegerType()      ? CppType::Integer
                   : Type->isRealFloatingType() ? CppType::Floating
                                                : CppType::Opaque;
    Out.IsSigned = Type->isSignedIntegerType();
  } else if (!Out.Name.empty() && Tag->getDeclContext()->isTranslationUnit() &&
             !isa<ClassTemplateSpecializationDecl>(Tag)) {
    Out.Id = Out.Name;
  } else if (isHuge(Type)) {
    return;
  } else {
    Out.Id = Model.keep(Type.getAsString(Policy));
  }

  if (const auto *Enum = dyn_cast_or_null<EnumDecl>(Tag)) {
    if (Enum->isInvalidDecl() || Errors.isSuspect(Enum->getSourceRange()))
      return;
    Out.TypeKind = CppType::Enum;
    if (const auto *Holder = dyn_cast<NamedDecl>(Enum->getDeclContext()))
      if (Out.Name == engine::OldEnumName)
        Out.Name = identifierOf(Holder);
  } else if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Tag)) {
    Out.TypeKind = CppType::Record;
    Out.IsStruct = Class->isStruct();
    ClassesById[Out.Id.begin()] = Class;
    fillClass(Out, *Class);
  }
  if (!Out.is(CppType::Record) && !Out.is(CppType::Opaque) &&
      !Type->isIncompleteType())
    Out.Size = AST.getTypeSizeInChars(Type).getQuantity();
}

/// The definition that lists the bases of \p Class, which for a template that
/// is never instantiated can be the template's.
static const CXXRecordDecl *findDefinition(const CXXRecordDecl &Class) {
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class);
  if (Class.hasDefinition() || !Instance ||
      Instance->isExplicitSpecialization())
    return Class.getDefinition();
  SmallVector<ClassTemplatePartialSpecializationDecl *> Partials;
  Instance->getSpecializedTemplate()->getPartialSpecializations(Partials);
  if (!Partials.empty())
    return nullptr;
  return Instance->getSpecializedTemplate()
      ->getTemplatedDecl()
      ->getDefinition();
}

const CXXRecordDecl *TypeReader::definitionOf(const CppType &Class) const {
  const CXXRecordDecl *Declaration = ClassesById.lookup(Class.Id.begin());
  return Declaration && Class.HasKnownBases ? findDefinition(*Declaration)
                                            : nullptr;
}

void TypeReader::fillClass(CppType &Out, const CXXRecordDecl &Class) {
  // The bases come first, since the arguments may lead back to this class.
  if (const CXXRecordDecl *Definition = findDefinition(Class)) {
    bool AreKnown = !Definition->isInvalidDecl() &&
                    !Errors.isSuspect({Definition->getBeginLoc(),
                                       Definition->getBraceRange().getBegin()});
    SmallVector<const CppType *, 8> Bases;
    for (const CXXBaseSpecifier &Specifier : Definition->bases()) {
      const CppType *Base = read(Specifier.getType().getCanonicalType());
      AreKnown &= Base->HasKnownBases;
      Bases.push_back(Base);
      for (const CppType *Indirect : Base->Bases)
        if (!is_contained(Bases, Indirect))
          Bases.push_back(Indirect);
    }
    Out.HasKnownBases = AreKnown;
    if (!Bases.empty())
      Out.Bases = ArrayRef(Bases).copy(Model.Arena);
    Out.AddsData = !Bases.empty() && !engine::isObjectClass(Out) &&
                   (Definition->getNumBases() > 1 ||
                    Definition->isPolymorphic() || !Definition->field_empty());
  }

  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class);
  if (!Instance)
    return;
  SmallVector<const CppType *, 4> Arguments;
  for (auto [Argument, Parameter] :
       zip(Instance->getTemplateArgs().asArray(),
           *Instance->getSpecializedTemplate()->getTemplateParameters())) {
    const auto *TypeParameter = dyn_cast<TemplateTypeParmDecl>(Parameter);
    if (Argument.getKind() != TemplateArgument::Type || !TypeParameter)
      continue;
    if (TypeParameter->hasDefaultArgument() && !Arguments.empty())
      break;
    Arguments.push_back(read(Argument.getAsType()));
  }
  if (!Arguments.empty())
    Out.Arguments = ArrayRef(Arguments).copy(Model.Arena);

  const engine::EngineTemplate *Container =
      engine::findEngineTemplate(Out.Name);
  if (!Container || !Container->Shape.IsContainer)
    return;
  for (const TemplateArgument &Argument :
       drop_begin(Instance->getTemplateArgs().asArray(), Arguments.size())) {
    if (Argument.getKind() != TemplateArgument::Type ||
        !identifierOf(Argument.getAsType()->getAsTagDecl())
             .contains("Allocator"))
      continue;
    const StringRef Allocator = read(Argument.getAsType())->Id;
    if (engine::changesLayout(Allocator))
      Out.Allocator = Allocator;
  }
}

const CppType *TypeReader::examine(QualType Type) {
  if (measure(Type)->Size)
    convert(Type)->NeedsDestructor = needsDestructor(Type, Semantics);
  return convert(Type);
}

const CppType *TypeReader::measure(QualType Type) {
  CppType *Out = convert(Type);
  const CXXRecordDecl *Class =
      Out->is(CppType::Record) ? Type->getAsCXXRecordDecl() : nullptr;
  if (!Class || !Class->isCompleteDefinition() || Class->isInvalidDecl())
    return Out;
  Out->Size = AST.getTypeSizeInChars(Type).getQuantity();
  Out->Alignment = AST.getTypeAlignInChars(Type).getQuantity();
  const llvm::Triple &Target = AST.getTargetInfo().getTriple();
  bool IsWin64 = Target.isOSWindows() && Target.isX86() && Target.isArch64Bit();
  Out->IsPassedByAddress =
      !Class->canPassInRegisters() ||
      (IsWin64 && (Out->Size > 8 || !llvm::isPowerOf2_32(Out->Size)));
  return Out;
}

void TypeReader::measure(const CppType &Class) {
  const CXXRecordDecl *Definition = definitionOf(Class);
  if (!Definition || Definition->isDependentContext() || Class.Size)
    return;
  const CppType *Canonical =
      measure(AST.getTypeDeclType(static_cast<const TypeDecl *>(Definition)));
  // Each spelling of the class has a CppType, and all of them are this
  // reader's.
  auto &Spelling = const_cast<CppType &>(Class);
  Spelling.Size = Canonical->Size;
  Spelling.Alignment = Canonical->Alignment;
  Spelling.IsPassedByAddress = Canonical->IsPassedByAddress;
}

static bool isSound(const CppType &Type) {
  if (Type.Pointee)
    return isSound(*Type.Pointee);
  return !Type.Id.empty() &&
         none_of(Type.Arguments, [](const CppType *Candidate) {
           return !Candidate->Pointee && Candidate->Id.empty();
         });
}

const CppType *TypeReader::readIfSound(QualType Type) {
  const CppType *Result = read(Type);
  return isSound(*Result) ? Result : nullptr;
}

} // namespace bindcheck
