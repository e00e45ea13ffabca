#include "read/wrappers/TypeParser.h"
#include "read/clang/Compat.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace bindcheck {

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
  TypeParser(Tokens Input, LookupPoint From, const Lookup &Names, Sema &S)
      : Rest(Input), From(From), Names(Names), S(S), AST(S.getASTContext()) {}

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
    StringRef Text = peek();
    Rest = Rest.drop_front();
    IsHalfTaken = false;
    return Text;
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
  QualType qualify(QualType Type, Qualifiers Quals) const {
    return Type->isReferenceType() ? Type : AST.getQualifiedType(Type, Quals);
  }

  QualType parseTypeId() {
    constexpr unsigned MaxDepth = 64;
    if (Depth == MaxDepth)
      return {};
    llvm::SaveAndRestore DepthGuard(Depth, Depth + 1);
    QualType Type = parseSpecifiers();
    while (!Type.isNull()) {
      Qualifiers Quals;
      if (!Type->isReferenceType() && accept("*"))
        Type = AST.getPointerType(Type);
      else if (accept("&"))
        Type = AST.getLValueReferenceType(Type.getNonReferenceType());
      else if (accept("&&"))
        Type =
            Type->isReferenceType() ? Type : AST.getRValueReferenceType(Type);
      else if (acceptQualifier(Quals))
        Type = qualify(Type, Quals);
      else if (accept("("))
        return parseFunction(Type);
      else
        break;
    }
    return Type;
  }

  QualType parseSpecifiers() {
    Qualifiers Quals;
    BuiltinWords Builtin;
    bool IsElaborated = false;
    while (isWord()) {
      if (Builtin.take(peek()))
        take();
      else if (accept("class") || accept("struct") || accept("union"))
        IsElaborated = true;
      else if (!acceptQualifier(Quals) && !accept("enum") &&
               !accept("typename"))
        break;
    }
    QualType Type =
        !Builtin.empty()     ? Builtin.type(AST)
        : accept("decltype") ? parseDecltype()
        : IsElaborated && isWord() && Names.unqualified(peek(), From).isAbsent()
            ? declareClass(take())
            : parseName(Lookup::Types).Type;
    return Type.isNull() ? Type : qualify(Type, Quals);
  }

  /// `class UFoo*` declares UFoo, but not if the macro never uses the argument.
  /// Then a class of that name is made up, outside any scope.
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
      QualType Param =
          Parameters.empty() || accept(",") ? parseTypeId() : QualType();
      if (Param.isNull())
        return {};
      if (isWord())
        take();
      if (!Param->isVoidType())
        Parameters.push_back(AST.getAdjustedParameterType(Param));
    }
    return AST.getFunctionType(Result, Parameters, {});
  }

  struct NameResult {
    QualType Type;
    const ValueDecl *Value = nullptr;
  };

  /// A qualified name, whose last part is of the sort \p NameSort.
  NameResult parseName(Lookup::Sort NameSort) {
    const DeclContext *Scope =
        accept("::") ? AST.getTranslationUnitDecl() : nullptr;
    while (isWord()) {
      StringRef Name = take();
      Lookup::Sort PartSort =
          peek() == "::" || peek() == "<" ? Lookup::Types : NameSort;
      const NamedDecl *Decl =
          (Scope ? Names.member(Name, {Scope, From.Loc}, PartSort)
                 : Names.unqualified(Name, From, PartSort))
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
      TemplateArgument Argument = Arguments.size() == 0 || accept(",")
                                      ? parseArgument()
                                      : TemplateArgument();
      if (Argument.isNull())
        return {};
      Arguments.addArgument(S.getTrivialTemplateArgumentLoc(
          Argument, Argument.getNonTypeTemplateArgumentType(), From.Loc));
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

    Tokens Unparsed = Rest;
    QualType Type = parseTypeId();
    if (!Type.isNull())
      return Type->isDependentType() ? TemplateArgument()
                                     : TemplateArgument(Type);
    Rest = Unparsed;
    IsHalfTaken = false;
    // A template-id that failed as a type would fail as a value too. Trying
    // again at each level of nesting would take exponential time.
    if (any_of(Unparsed.take_while([](const MacroToken &Tok) {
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
  LookupPoint From;

  const Lookup &Names;
  Sema &S;
  ASTContext &AST;
};

} // namespace

QualType parseType(Tokens Input, LookupPoint From, const Lookup &Names,
                   Sema &S) {
  return TypeParser(Input, From, Names, S).run();
}

} // namespace bindcheck
