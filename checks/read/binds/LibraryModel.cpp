#include "read/binds/LibraryModel.h"
#include "engine/Values.h"
#include "read/binds/BuiltText.h"
#include "read/binds/Expressions.h"
#include "read/interpret/Arithmetic.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

using engine::Holds;
using engine::Operation;
using namespace interpret;

static const engine::LibraryClass *findClass(QualType Type) {
  return findNamed(engine::LibraryClasses,
                   classNameOf(Type.getNonReferenceType()));
}

static Holds contentOf(QualType Type) {
  const engine::LibraryClass *Class = findClass(Type);
  return Class ? Class->Content : Holds::Nothing;
}

static std::optional<Operation> findOperation(const FunctionDecl &Function,
                                              Holds Of) {
  StringRef Name = identifierOf(&Function);
  if (Function.isOverloadedOperator())
    Name = getOperatorSpelling(Function.getOverloadedOperator());
  else if (isa<CXXConversionDecl>(Function) &&
           Function.getReturnType()->isBooleanType())
    Name = "bool";
  for (const engine::LibraryFunction &Row : engine::LibraryFunctions)
    if (Row.Of == Of && Row.Name == Name)
      return Row.Does;
  return std::nullopt;
}

/// The T of `TArray<T>`.
static QualType elementTypeOf(const CXXRecordDecl *Class) {
  const auto *Instance =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
  const TemplateArgument *First =
      Instance ? Instance->getTemplateArgs().data() : nullptr;
  return First && First->getKind() == TemplateArgument::Type
             ? First->getAsType()
             : QualType();
}

namespace {

/// Each function here returns false, before it has changed anything, for a call
/// that it cannot follow.
class LibraryCall {
public:
  LibraryCall(Interpreter &Machine, const Call &Made, Holds Content)
      : Machine(Machine), Memory(Machine.Memory), Made(Made), Content(Content),
        Method(dyn_cast<CXXMethodDecl>(Made.Callee)), Object(Made.Self.cell()),
        Arguments(Made.Arguments) {
    // A number of elements, a search mode and the like change nothing here.
    while (!Arguments.empty() && Arguments.back().Source->isDefaultArgument())
      Arguments = Arguments.drop_back();
    if (Method && Method->isInstance())
      Operands.push_back(Store::load(Made.Self));
    for (const CallArgument &Given : Arguments)
      Operands.push_back(Content == Holds::Text ? textOf(Given)
                                                : Given.value());
  }

  bool construct(bool IsView) {
    if (Arguments.empty())
      return give(Content == Holds::Text ? buildText(Memory, {}, {})
                                         : Value::ofInteger(0));
    if (Arguments.size() > 1)
      return false;
    if (IsView && Content == Holds::Function && Arguments.front().isAddress() &&
        Operands.back().code())
      return give(Arguments.front().Given);
    // A copy does for a view only if that cannot change the elements.
    if (IsView && Content == Holds::Elements &&
        (elementType().isNull() || !elementType().isConstQualified()))
      return false;
    return assign(Made.Result, Content, elementType(), Arguments.front());
  }

  bool perform(Operation Does) {
    const bool IsUnary = Operands.size() == 1;
    const bool IsBinary = Operands.size() == 2;
    switch (Does) {
    case Operation::HandOn:
      return IsUnary && handOn();
    case Operation::Assign:
      return IsBinary && Object &&
             assign(*Object, Content, elementType(), Arguments.front()) &&
             giveObject();
    case Operation::IsSet:
      return Operands[0].truth() && giveNumber(*Operands[0].truth());
    case Operation::IsEmpty:
      return length() && giveNumber(length() == 0);
    case Operation::Length:
      return length() && giveNumber(*length());
    case Operation::Equal:
    case Operation::NotEqual:
      return IsBinary && compare(Does == Operation::Equal);
    case Operation::Format:
      return give(format());
    case Operation::FromNumber:
      return IsUnary && give(buildText(Memory, {}, Arguments.front().value()));
    case Operation::Join:
      return IsBinary && contentOf(Made.Callee->getReturnType()) == Content &&
             give(join(Operands[0], Operands[1]));
    case Operation::Append:
      return IsBinary && change(join(Operands[0], Operands[1]));
    case Operation::AppendFormat:
      return change(join(Operands[0], format()));
    case Operation::Add:
      return IsBinary && add();
    case Operation::Reserve:
      return true;
    case Operation::Element:
      return IsBinary && giveElement(Operands[1].integer());
    case Operation::Begin:
      return giveElement(0);
    case Operation::End:
      return giveElement(length());
    case Operation::Dereference:
      return IsUnary && give(Operands[0]);
    case Operation::Increment:
      return IsUnary && change(advance(Operands[0], 1, Memory));
    case Operation::Invoke:
      Machine.callHeld(Object, Made);
      return true;
    }
    return false;
  }

private:
  /// Unknown for a character, a number, or a buffer.
  static Value textOf(const CallArgument &Given) {
    return isText(Given.value()) ? Given.value() : Value();
  }

  QualType elementType() const {
    return elementTypeOf(Method ? Method->getParent() : nullptr);
  }

  bool give(Value Result) {
    Memory.write(Made.Result, Result);
    return true;
  }
  bool giveNumber(int64_t Number) { return give(Value::ofInteger(Number)); }
  bool giveObject() {
    return !Made.Callee->getReturnType()->isReferenceType() || give(Made.Self);
  }
  bool change(Value NewContent) {
    Memory.write(Made.Self, NewContent);
    return giveObject();
  }

  bool giveElement(std::optional<int64_t> Index) {
    return length() && Index && *Index >= 0 && *Index <= *length() &&
           give(Value::ofAddress(Memory.element(*Object, *Index)));
  }

  bool handOn() {
    const QualType Result = Made.Callee->getReturnType();
    if (Result->isReferenceType())
      return give(Arguments.empty() ? Made.Self : Arguments.front().Given);
    return isText(Operands[0]) && give(Operands[0]);
  }

  std::optional<int64_t> length() const {
    if (Operands.size() != 1 || Content != Holds::Text)
      return Operands.empty() ? std::nullopt : Operands[0].integer();
    const std::optional<std::string> Text = spellText(Operands[0]);
    return Text ? std::optional<int64_t>(Text->size()) : std::nullopt;
  }

  bool compare(bool WantsEqual) {
    if (Content == Holds::Position)
      return give(calculate(WantsEqual ? BO_EQ : BO_NE, Operands[0],
                            Operands[1], Made.Callee->getReturnType(), Memory));
    const std::optional<std::string> A = spellText(Operands[0]);
    const std::optional<std::string> B = spellText(Operands[1]);
    // Unreal's strings and names are equal whatever their case.
    return A && B &&
           giveNumber(StringRef(*A).equals_insensitive(*B) == WantsEqual);
  }

  Value join(Value Left, Value Right) {
    return Left.isKnown() || Right.isKnown()
               ? buildText(Memory, {}, {Left, Right})
               : Value();
  }

  Value format() {
    if (Arguments.empty() || !Arguments.front().value().literal())
      return {};
    SmallVector<Value, 4> Parts;
    for (const CallArgument &Given : Arguments.drop_front())
      Parts.push_back(Given.Source->getType()->isIntegralOrEnumerationType()
                          ? Given.value()
                          : textOf(Given));
    return buildText(Memory, Arguments.front().value(), Parts);
  }

  /// Gives \p Target, which holds \p Kind, the value of \p Source.
  bool assign(Cell &Target, Holds Kind, QualType Element,
              const CallArgument &Source) {
    const Value Given = Source.value();
    const QualType Type = Source.Source->getType();
    const ASTContext &AST = Made.Callee->getASTContext();
    const ConstantArrayType *Array = AST.getAsConstantArrayType(Type);
    if (Kind == Holds::Text) {
      Memory.write(Target, textOf(Source));
      return true;
    }
    // A functor of a class with a name is not followed.
    if (Kind == Holds::Function && !Given.isKnown())
      return false;
    if (Kind == Holds::Elements) {
      const QualType Theirs = Array ? Array->getElementType()
                              : contentOf(Type) == Kind
                                  ? elementTypeOf(Type->getAsCXXRecordDecl())
                                  : QualType();
      if (Theirs.isNull() || Element.isNull() ||
          !AST.hasSameUnqualifiedType(Theirs, Element))
        return false;
    }
    if (Source.isAddress() && !Source.Given.code() && !Source.Given.literal())
      Memory.copy(Target, Source.Given.cell());
    else
      Memory.write(Target, Given);
    if (Array && Kind == Holds::Elements)
      Memory.write(Target, Value::ofInteger(Array->getSize().getSExtValue()));
    return true;
  }

  bool add() {
    const std::optional<int64_t> Count = Operands[0].integer();
    const QualType Type = elementType();
    if (!Count || Type.isNull())
      return false;
    const Holds Kind = contentOf(Type);
    const bool IsSame = Made.Callee->getASTContext().hasSameUnqualifiedType(
        Type, Arguments.front().Source->getType());
    return (IsSame || Kind == Holds::Text || Kind == Holds::Function) &&
           assign(Memory.element(*Object, *Count),
                  IsSame ? Holds::Nothing : Kind, {}, Arguments.front()) &&
           change(Value::ofInteger(*Count + 1)) && giveNumber(*Count);
  }

  Interpreter &Machine;
  Store &Memory;
  const Call &Made;
  const Holds Content;
  const CXXMethodDecl *Method;
  Cell *Object;
  ArrayRef<CallArgument> Arguments;
  /// The values of the object, if there is one, and of the arguments.
  SmallVector<Value, 4> Operands;
};

} // namespace

bool callLibrary(Interpreter &Machine, const Call &Made) {
  const FunctionDecl &Callee = *Made.Callee;
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const engine::LibraryClass *Class = nullptr;
  if (Method)
    Class =
        findNamed(engine::LibraryClasses, identifierOf(Method->getParent()));
  else if (Callee.isOverloadedOperator() &&
           all_of(Callee.parameters(), [](const ParmVarDecl *Parameter) {
             return findClass(Parameter->getType()) ||
                    isString(Parameter->getType().getNonReferenceType());
           }))
    for (const ParmVarDecl *Parameter : Callee.parameters())
      Class = Class ? Class : findClass(Parameter->getType());

  const Holds Content = Class ? Class->Content : Holds::Nothing;
  const std::optional<Operation> Does =
      Class || (!Method && (Callee.isInStdNamespace() ||
                            (Callee.getDeclContext()->isTranslationUnit() &&
                             Callee.isTemplateInstantiation())))
          ? findOperation(Callee, Content)
          : std::nullopt;
  if (!Class && !Does)
    return false;
  if (isa<CXXDestructorDecl>(Callee))
    return true;
  LibraryCall Known(Machine, Made, Content);
  if (!(isa<CXXConstructorDecl>(Callee) ? Known.construct(Class->IsView)
                                        : Does && Known.perform(*Does)))
    Machine.callUnread(Made, Unread::Foreign);
  return true;
}

} // namespace bindcheck
