#include "read/TypeParser.h"
#include "read/Compat.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace bindcheck {

/// clang-tidy hands its checks no Sema, but the parser registers itself with
/// the preprocessor, whether or not code is being completed.
static Sema *semaOf(Preprocessor &PP) {
  auto *Running = static_cast<Parser *>(PP.getCodeCompletionHandler());
  return Running ? &Running->getActions() : nullptr;
}

ASTContext *astOf(Preprocessor &PP) {
  Sema *S = semaOf(PP);
  return S ? &S->getASTContext() : nullptr;
}

namespace {

/// The keywords that make up a built-in type.
class BuiltinWords {
public:
  bool take(StringRef Word) {
    static constexpr llvm::StringLiteral Bases[] = {
        "int",     "float",   "bool",     "double",   "void",   "char",
        "wchar_t", "char8_t", "char16_t", "char32_t", "__int64"};
    if (Word.front() < '_')
      return false;
    if (Word == "signed" || Word == "unsigned")
      Sign = Word;
    else if (Word == "long" || Word == "short")
      Length += Word == "long" ? 1 : -1;
    else if (Base.empty() && is_contained(Bases, Word))
      Base = Word;
    else
      return false;
    return true;
  }
  bool empty() const { return Base.empty() && Sign.empty() && !Length; }

  QualType type(const ASTContext &AST) const {
    bool IsUnsigned = Sign == "unsigned";
    if (Base == "char")
      return Sign.empty() ? AST.CharTy
             : IsUnsigned ? AST.UnsignedCharTy
                          : AST.SignedCharTy;
    if (Base.empty() || Base == "int" || Base == "__int64") {
      CanQualType Signed = Length > 1 || Base == "__int64" ? AST.LongLongTy
                           : Length > 0                    ? AST.LongTy
                           : Length < 0                    ? AST.ShortTy
                                                           : AST.IntTy;
      return IsUnsigned ? AST.getCorrespondingUnsignedType(Signed) : Signed;
    }
    return llvm::StringSwitch<CanQualType>(Base)
        .Case("float", AST.FloatTy)
        .Case("double", Length ? AST.LongDoubleTy : AST.DoubleTy)
        .Case("bool", AST.BoolTy)
        .Case("wchar_t", AST.WideCharTy)
        .Case("char8_t", AST.Char8Ty)
        .Case("char16_t", AST.Char16Ty)
        .Case("char32_t", AST.Char32Ty)
        .Default(AST.VoidTy);
  }

private:
  StringRef Base;
  StringRef Sign;
  int Length = 0;
};

class TypeParser {
public:
  TypeParser(Tokens Written, Place From, const Lookup &Names, Sema &S)
      : Rest(Written), From(From), Names(Names), S(S), AST(S.getASTContext()) {}

  QualType run() {
    QualType Type = parseTypeId();
    return Rest.empty() && !Type.isNull() && !Type->isDependentType()
               ? Type
               : QualType();
  }

private:
  StringRef peek() const {
    return Rest.empty() ? "" : Rest.front().Text.drop_front(IsHalfTaken);
  }
  bool isWord() const { return !Rest.empty() && Rest.front().IsWord; }
  StringRef take() {
    StringRef Taken = peek();
    Rest = Rest.drop_front();
    IsHalfTaken = false;
    return Taken;
  }
  bool accept(StringRef Text) {
    if (Text == ">" && peek() == ">>")
      return IsHalfTaken = true;
    if (peek() != Text)
      return false;
    take();
    return true;
  }
  bool acceptQualifier(Qualifiers &Into) {
    if (accept("const"))
      Into.addConst();
    else if (accept("volatile"))
      Into.addVolatile();
    else
      return false;
    return true;
  }
  QualType qualify(QualType Type, Qualifiers Added) const {
    return Type->isReferenceType() ? Type : AST.getQualifiedType(Type, Added);
  }

  QualType parseTypeId() {
    constexpr unsigned MaxDepth = 64;
    if (Depth == MaxDepth)
      return {};
    llvm::SaveAndRestore Nested(Depth, Depth + 1);
    QualType Type = parseSpecifiers();
    while (!Type.isNull()) {
      Qualifiers Added;
      if (!Type->isReferenceType() && accept("*"))
        Type = AST.getPointerType(Type);
      else if (accept("&"))
        Type = AST.getLValueReferenceType(Type.getNonReferenceType());
      else if (accept("&&"))
        Type =
            Type->isReferenceType() ? Type : AST.getRValueReferenceType(Type);
      else if (acceptQualifier(Added))
        Type = qualify(Type, Added);
      else if (accept("("))
        return parseFunction(Type);
      else
        break;
    }
    return Type;
  }

  QualType parseSpecifiers() {
    Qualifiers Added;
    BuiltinWords Builtin;
    bool IsElaborated = false;
    while (isWord()) {
      if (Builtin.take(peek()))
        take();
      else if (accept("class") || accept("struct") || accept("union"))
        IsElaborated = true;
      else if (!acceptQualifier(Added) && !accept("enum") &&
               !accept("typename"))
        break;
    }
    QualType Type =
        !Builtin.empty()     ? Builtin.type(AST)
        : accept("decltype") ? parseDecltype()
        : IsElaborated && isWord() && Names.unqualified(peek(), From).isAbsent()
            ? declareClass(take())
            : parseName(Lookup::Types).Type;
    return Type.isNull() ? Type : qualify(Type, Added);
  }

  /// `class UFoo*` declares the class, unless the macro drops the argument.
  /// Then one that is in no scope stands for it.
  QualType declareClass(StringRef Name) const {
    const NamedDecl *Later = Names.unqualified(Name, {From.Context, {}}).Decl;
    return Names.typeOf(Later ? Later : AST.buildImplicitRecord(Name));
  }

  QualType parseDecltype() {
    const ValueDecl *Value =
        accept("(") ? parseName(Lookup::Values).Value : nullptr;
    return Value && !Value->isInvalidDecl() && accept(")") ? Value->getType()
                                                           : QualType();
  }

  /// As in `TFunction<void(int32 Count)>`.
  QualType parseFunction(QualType Result) {
    SmallVector<QualType, 4> Parameters;
    while (!accept(")")) {
      QualType Each =
          Parameters.empty() || accept(",") ? parseTypeId() : QualType();
      if (Each.isNull())
        return {};
      if (isWord())
        take();
      if (!Each->isVoidType())
        Parameters.push_back(AST.getAdjustedParameterType(Each));
    }
    return AST.getFunctionType(Result, Parameters, {});
  }

  struct Named {
    QualType Type;
    const ValueDecl *Value = nullptr;
  };

  /// A qualified name, whose last part is of the sort \p Of.
  Named parseName(Lookup::Sort Of) {
    const DeclContext *Scope =
        accept("::") ? AST.getTranslationUnitDecl() : nullptr;
    while (isWord()) {
      StringRef Name = take();
      Lookup::Sort This = peek() == "::" || peek() == "<" ? Lookup::Types : Of;
      const NamedDecl *Decl =
          (Scope ? Names.member(Name, {Scope, From.Loc}, This)
                 : Names.unqualified(Name, From, This))
              .Decl;
      const auto *Template = dyn_cast_or_null<TemplateDecl>(Decl);
      QualType Type =
          Template ? parseTemplateId(*Template) : Names.typeOf(Decl);
      if (!accept("::"))
        return {Type, dyn_cast_or_null<ValueDecl>(Decl)};
      Scope = Template ? Lookup::scopeOf(Type) : Names.scopeOf(Decl);
      if (!Scope)
        break;
      accept("template");
    }
    return {};
  }

  QualType parseTemplateId(const TemplateDecl &Template) {
    if (Template.isInvalidDecl() || !accept("<"))
      return {};
    TemplateArgumentListInfo Arguments(From.Loc, From.Loc);
    while (!accept(">")) {
      TemplateArgument Each = Arguments.size() == 0 || accept(",")
                                  ? parseArgument()
                                  : TemplateArgument();
      if (Each.isNull())
        return {};
      Arguments.addArgument(S.getTrivialTemplateArgumentLoc(
          Each, Each.getNonTypeTemplateArgumentType(), From.Loc));
    }
    return compat::checkTemplateIdType<ElaboratedTypeKeyword>(
        S, TemplateName(const_cast<TemplateDecl *>(&Template)), From.Loc,
        Arguments);
  }

  TemplateArgument parseArgument() {
    auto Integer = [&](int64_t Value, QualType Type) {
      return TemplateArgument(AST, AST.MakeIntValue(Value, Type), Type);
    };
    if (peek() == "true" || peek() == "false")
      return Integer(take() == "true", AST.BoolTy);
    int32_t Number = 0;
    if (!isWord() && !peek().rtrim("uUlL").getAsInteger(0, Number)) {
      take();
      return Integer(Number, AST.IntTy);
    }

    Tokens Start = Rest;
    QualType Type = parseTypeId();
    if (!Type.isNull())
      return Type->isDependentType() ? TemplateArgument()
                                     : TemplateArgument(Type);
    Rest = Start;
    IsHalfTaken = false;
    // A template here has failed once, and would fail at every level again.
    if (any_of(Start.take_while([](const MacroToken &Tok) {
          return Tok.Text != "," && Tok.Text.front() != '>';
        }),
               [](const MacroToken &Tok) { return Tok.Text == "<"; }))
      return {};
    const ValueDecl *Value = parseName(Lookup::Values).Value;
    if (const auto *Enumerator = dyn_cast_or_null<EnumConstantDecl>(Value))
      return {AST, Enumerator->getInitVal(), Enumerator->getType()};
    const auto *Variable = dyn_cast_or_null<VarDecl>(Value);
    const APValue *Constant = Variable && Variable->getType().isConstQualified()
                                  ? Variable->getEvaluatedValue()
                                  : nullptr;
    if (Constant && Constant->isInt())
      return {AST, Constant->getInt(),
              Variable->getType().getUnqualifiedType()};
    return {};
  }

  Tokens Rest;
  /// The first `>` of a `>>` has been taken.
  bool IsHalfTaken = false;
  unsigned Depth = 0;
  Place From;

  const Lookup &Names;
  Sema &S;
  ASTContext &AST;
};

} // namespace

QualType parseType(Tokens Written, Place From, const Lookup &Names,
                   Preprocessor &PP) {
  return TypeParser(Written, From, Names, *semaOf(PP)).run();
}

} // namespace bindcheck
