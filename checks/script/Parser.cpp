#include "script/Parser.h"
#include "base/Assert.h"
#include "script/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace bindcheck::script {
namespace {

StringRef span(StringRef First, StringRef Last) {
  return {First.begin(), static_cast<size_t>(Last.end() - First.begin())};
}

/// C++ keywords that the fork would take for the name of a type. No script type
/// has such a name.
bool isCppWord(StringRef Name) {
  static constexpr StringLiteral Words[] = {
      "char",   "char16_t", "constexpr", "explicit", "final",    "inline",
      "long",   "mutable",  "noexcept",  "override", "short",    "signed",
      "static", "typename", "unsigned",  "virtual",  "volatile", "wchar_t"};
  return Name.front() >= 'a' && is_contained(Words, Name);
}

bool isAttribute(StringRef Word) {
  static constexpr StringLiteral Attributes[] = {"no_discard",
                                                 "property",
                                                 "allow_discard",
                                                 "accept_temporary_this",
                                                 "external_implicit_this",
                                                 "deprecated",
                                                 "__generated",
                                                 "defaults",
                                                 "unsafe_during_construction"};
  return is_contained(Attributes, Word);
}

/// Each parse function returns false once it has recorded an error.
class Parser {
public:
  Parser(StringRef Text, BumpPtrAllocator &Arena, TemplateFinder FindTemplate)
      : WholeText(Text), Rest(Text), Arena(Arena), FindTemplate(FindTemplate) {}

  Declaration run(Form As) {
    if (WholeText.size() > MaxDeclarationBytes) {
      failLimit(WholeText.take_front(), "the declaration is longer than " +
                                            Twine(MaxDeclarationBytes) +
                                            " bytes");
      return Output;
    }
    advance();
    Output.HasGaps = As != Form::ParameterType && hasGap(WholeText);
    Slot Result;
    if (As == Form::Property)
      parseProperty(Result) || forgive(WholeText);
    else if (As == Form::ParameterType)
      parseParameterType(Result) && expectEnd("the type");
    else
      parseFunction(Result, As);
    noteGap(Result);
    if (HasResult)
      Output.Result = Result;
    Output.Parameters = keep<Slot>(Parameters);
    return Output;
  }

private:
  void advance() {
    Previous = Tok.Text;
    Tok = lex(Rest);
  }
  Token peek() const {
    StringRef Ahead = Rest;
    return lex(Ahead);
  }
  template <typename T> bool accept(T What) {
    if (!Tok.is(What))
      return false;
    advance();
    return true;
  }
  template <typename T> ArrayRef<T> keep(ArrayRef<T> Items) {
    return Items.empty() ? ArrayRef<T>() : Items.copy(Arena);
  }

  bool fail(StringRef At, const Twine &Message) {
    BINDCHECK_ASSERT(!Error, "parsing stops at the first error");
    Error = new (Arena.Allocate<SyntaxError>()) SyntaxError;
    Error->Token = At;
    Error->Message = StringSaver(Arena).save(Message);
    Output.Error = Error;
    return false;
  }
  bool failLimit(StringRef At, const Twine &Message) {
    fail(At, Message);
    Error->IsPastLimit = true;
    return false;
  }
  bool failNesting() {
    return failLimit(Tok.Text, "the declaration nests deeper than " +
                                   Twine(MaxNesting) + " levels");
  }
  bool suggest(StringRef Replaced, StringRef Replacement) {
    Error->Replaced = Replaced;
    Error->Replacement = Replacement;
    return false;
  }
  /// The current token with the blanks before it.
  StringRef tokenWithBlanks() const {
    return span(Previous.substr(Previous.size()), Tok.Text);
  }

  /// Takes the error back if a gap in \p Part may hold text that mends it.
  bool forgive(StringRef Part) {
    const size_t At = Output.HasGaps ? Part.find(Gap) : StringRef::npos;
    if (At == StringRef::npos || Error->IsPastLimit || Tok.is('*') ||
        Tok.is('@') || Tok.Text.end() <= Part.begin() + At)
      return false;
    Output.Error = Error = nullptr;
    return true;
  }

  /// The text from \p FirstToken up to the first of \p Stops that is outside
  /// brackets, or to the end.
  StringRef textUpTo(StringRef FirstToken, StringRef Stops) const {
    StringRef Ahead = span(FirstToken, WholeText);
    int Depth = 0;
    Token Candidate = lex(Ahead);
    for (; !Candidate.is(Token::End); Candidate = lex(Ahead)) {
      if (!Candidate.is(Token::Symbol))
        continue;
      if (Depth <= 0 && Stops.contains(Candidate.Text))
        break;
      Depth += StringRef("({<").contains(Candidate.Text) -
               StringRef(")}>").contains(Candidate.Text);
    }
    return span(FirstToken, Candidate.Text.take_front(0));
  }

  void skipPast(StringRef Part) {
    Rest = span(Part.take_back(0), WholeText);
    advance();
  }

  /// In `FBox …Out`, the gap may end the type, as `&` does.
  void noteGap(Slot &Part) const {
    Part.HasGap =
        Output.HasGaps &&
        (hasGap(Part.Text) || (Part.Name.starts_with(Gap) && Part.Name != Gap));
  }

  bool cutShort() {
    Output.IsCutShort = Output.HasGapInParameters = true;
    return false;
  }

  /// Reports the current token. Common C++ habits get a message of their own.
  bool unexpected(const Twine &Expectation) {
    if (Tok.is(Token::End))
      return fail(Tok.Text, "expected " + Expectation + " before the end");
    if (Tok.is('*') || Tok.is('@') || Tok.is("&&")) {
      fail(Tok.Text, "script types have no '" + Tok.Text + "'");
      Error->After = Tok.is("&&") ? "" : Previous;
      return false;
    }
    if (Tok.is('['))
      return fail(Tok.Text, "script types have no '[]'; use 'TArray'");
    if (Tok.is(Token::Keyword) || Tok.is(Token::Builtin))
      return fail(Tok.Text, "expected " + Expectation +
                                ", but found the reserved word '" + Tok.Text +
                                "'");
    return fail(Tok.Text,
                "expected " + Expectation + ", but found '" + Tok.Text + "'");
  }

  bool expectEnd(StringRef After) {
    if (Tok.is(Token::End))
      return true;
    if (Tok.is('*') || Tok.is('@') || Tok.is('[') || Tok.is("&&"))
      return unexpected("the end");
    fail(Tok.Text, "unexpected '" + Tok.Text + "' after " + After);
    bool IsNoise = Tok.is(')') || Tok.is(';') || Tok.is("override") ||
                   Tok.is("final") || Tok.is("noexcept");
    return IsNoise && peek().is(Token::End) && suggest(tokenWithBlanks(), "");
  }

  /// Skips a scope such as `A::B::`, and returns whether there was one.
  bool skipScope() {
    if (!HasScopes)
      return false;
    bool HasSkipped = accept("::");
    for (; Tok.is(Token::Name) && peek().is("::"); HasSkipped = true) {
      advance();
      advance();
    }
    return HasSkipped;
  }

  bool parseType(Type &Result, unsigned Depth = 0) {
    StringRef FirstToken = Tok.Text;
    Result.IsConst = accept("const");
    StringRef NameStart = Tok.Text;
    bool IsScoped = skipScope();
    if (Tok.is(Token::Builtin))
      Result.Builtin = Tok.Type;
    else if (Tok.is('?'))
      Result.Builtin = Primitive::Any;
    else if (!Tok.is(Token::Name))
      return unexpected("a type");
    else if (isCppWord(Tok.Text))
      return failCppWord();

    Result.Name = Tok.is(Token::Name) ? span(NameStart, Tok.Text) : Tok.Text;
    StringRef LastName = Tok.Text;
    advance();

    if (Tok.is('<') && !parseArguments(Result, Depth))
      return false;
    if (!IsScoped && !checkArguments(Result, LastName))
      return false;
    accept("unresolved_object");
    if (!Tok.is("const"))
      return true;
    fail(Tok.Text, "'const' must come before the type");
    StringRef TypeText = span(FirstToken, Previous);
    return suggest(span(FirstToken, Tok.Text),
                   StringSaver(Arena).save((Result.IsConst ? "" : "const ") +
                                           Twine(TypeText)));
  }

  bool failCppWord() {
    if (Tok.is("unsigned") && peek().is("int")) {
      fail(Tok.Text, "'unsigned int' is written 'uint' in script");
      return suggest(span(Tok.Text, peek().Text), "uint");
    }
    return fail(Tok.Text,
                "'" + Tok.Text + "' is C++, and means nothing in script");
  }

  bool parseArguments(Type &Result, unsigned Depth) {
    if (Result.Builtin != Primitive::None)
      return fail(Tok.Text, "'" + Result.Name + "' is not a template");
    if (Depth == MaxNesting)
      return failNesting();
    SmallVector<Type, 2> Arguments;
    do {
      advance();
      Type Argument;
      if (!parseType(Argument, Depth + 1))
        return false;
      if (Argument.Builtin == Primitive::Any ||
          Argument.Builtin == Primitive::Void)
        return fail(Argument.Name,
                    "'" + Argument.Name + "' cannot be a template argument");
      Arguments.push_back(Argument);
    } while (Tok.is(','));
    Result.Arguments = keep<Type>(Arguments);
    return accept('>') || unexpected("'>'");
  }

  bool checkArguments(const Type &Outer, StringRef Name) {
    const TemplateShape *Template = FindTemplate(Name);
    if (!Template)
      return true;
    if (Outer.Arguments.size() != Template->Arity)
      return fail(Name, "'" + Name + "' takes " +
                            (Template->Arity == 1 ? "one type" : "two types") +
                            " in script, not " + Twine(Outer.Arguments.size()));
    for (const Type &Argument : Outer.Arguments) {
      const TemplateShape *Inner = FindTemplate(Argument.Name);
      if (Template->IsContainer && Inner && Inner->IsContainer)
        return fail(Argument.Name, "script containers cannot nest");
    }
    return true;
  }

  void parseModifiers(Slot &Result, bool IsParameter) {
    if (accept('&')) {
      Result.Mode = Passing::InOut;
      if (IsParameter && Tok.is(Token::Keyword)) {
        if (accept("in"))
          Result.Mode = Passing::In;
        else if (accept("out"))
          Result.Mode = Passing::Out;
        else
          accept("inout");
      }
    }
    accept('+');
    // Most parameter names are shorter than any modifier, which saves
    // comparing.
    if (Tok.Text.size() < StringRef("handle_only").size())
      return;
    Result.IsAdaptive =
        accept("__auto_constref_type") || accept("__any_implicit_integer");
    if (!Result.IsAdaptive && !accept("if_handle_then_const"))
      accept("handle_only");
  }

  bool parseParameterType(Slot &Result) {
    StringRef FirstToken = Tok.Text;
    if (!parseType(Result.DataType))
      return false;
    parseModifiers(Result, /*IsParameter=*/true);
    Result.Text = span(FirstToken, Previous);
    if (Result.DataType.Builtin == Primitive::Void)
      return fail(Result.DataType.Name, "a parameter cannot be 'void'");
    if (Result.DataType.Builtin == Primitive::Any && !Result.isReference())
      return fail(Result.DataType.Name, "'?' must be a reference, '?&'");
    HasResult = true;
    return true;
  }

  bool parseName(Slot &Result, StringRef What) {
    if (!Tok.is(Token::Name))
      return unexpected(What);
    Result.Name = Tok.Text;
    advance();
    return true;
  }

  bool parseProperty(Slot &Result) {
    StringRef FirstToken = Tok.Text;
    if (!parseType(Result.DataType))
      return false;
    if (accept('&'))
      Result.Mode = Passing::InOut;
    Result.Text = span(FirstToken, Previous);
    if (Result.DataType.Builtin == Primitive::Void ||
        Result.DataType.Builtin == Primitive::Any)
      return fail(Result.DataType.Name,
                  "a variable cannot be '" + Result.DataType.Name + "'");
    Output.HasScopedName = skipScope();
    HasResult = parseName(Result, "the variable's name");
    return HasResult && expectEnd("the variable's name");
  }

  /// The result, the name and the parenthesis after it.
  bool parseHead(Slot &Result) {
    StringRef FirstToken = Tok.Text;
    if (!parseType(Result.DataType))
      return false;
    parseModifiers(Result, /*IsParameter=*/false);
    Result.Text = span(FirstToken, Previous);
    if (Result.DataType.Builtin == Primitive::Any)
      return fail(Result.DataType.Name, "a function cannot return '?'");
    if (Result.DataType.Builtin == Primitive::Void && Result.isReference())
      return fail(Result.DataType.Name, "there is no reference to 'void'");
    Output.HasScopedName = skipScope();
    if (Tok.is('('))
      return fail(Tok.Text, "expected a return type and a name before '('");
    if (!parseName(Result, "the function's name"))
      return false;
    return accept('(') || unexpected("'('");
  }

  /// Goes on after an error in the head, if a gap excuses it.
  bool recoverInHead(Slot &Result) {
    const StringRef Head = textUpTo(WholeText, "(),=");
    if (!forgive(Head))
      return false;
    // In `float …`, the gap holds the name and all that follows.
    HasResult = hasGap(Result.Name) && !hasGap(Result.Text);
    if (!HasResult)
      Result = {};
    skipPast(Head);
    if (!accept('('))
      return cutShort();
    Result = {};
    Result.Text = Result.Name = Head.trim();
    return true;
  }

  bool parseFunction(Slot &Result, Form As) {
    if (!parseHead(Result) && !recoverInHead(Result))
      return false;
    HasResult = true;
    return parseParameters() &&
           (parseTail(As) || forgive(span(Output.Close, WholeText)));
  }

  bool parseTail(Form As) {
    if (Tok.is("const") && As == Form::GlobalFunction) {
      fail(Tok.Text, "a global function cannot be 'const'");
      return suggest(tokenWithBlanks(), "");
    }
    Output.IsConst = accept("const");
    for (; Tok.is(Token::Name) && isAttribute(Tok.Text); advance())
      if (Tok.is("property"))
        Output.PropertyAttribute = Tok.Text;
    return expectEnd("the declaration");
  }

  bool parseParameter() {
    Slot Parameter;
    if (!parseParameterType(Parameter))
      return false;
    if (Tok.is(',') || Tok.is(')') || Tok.is('='))
      return fail(Tok.Text, "parameter " + Twine(Parameters.size() + 1) +
                                " has no name, and script needs one");
    if (!parseName(Parameter, "the parameter's name"))
      return false;
    Parameter.HasDefault = accept('=');
    const StringRef Default = Tok.Text;
    if (Parameter.HasDefault && !skipDefault())
      return false;
    if (Tok.Text.begin() != Default.begin())
      Parameter.Default = span(Default, Previous);
    if (!Tok.is(')') && !accept(','))
      return unexpected("',' or ')'");
    const bool NeedsDefault =
        !Parameters.empty() && Parameters.back().HasDefault;
    noteGap(Parameter);
    Parameters.push_back(Parameter);
    return !NeedsDefault || Parameter.HasDefault ||
           fail(Parameter.Name,
                "parameter '" + Parameter.Name +
                    "' needs a default, since an earlier one has one");
  }

  /// Goes on after an error in the parameter at \p FirstToken, if a gap excuses
  /// it.
  bool recoverInParameter(StringRef FirstToken, size_t Index) {
    const StringRef Text = textUpTo(FirstToken, ",)");
    if (!forgive(Text))
      return false;
    Parameters.resize(Index);
    Slot &Unknown = Parameters.emplace_back();
    Unknown.Text = Unknown.Name = Text.rtrim();
    Unknown.HasGap = true;
    skipPast(Text);
    return Tok.is(')') || accept(',') || cutShort();
  }

  bool parseParameters() {
    if (Tok.Type == Primitive::Void && peek().is(')'))
      advance();
    const StringRef First = Tok.Text;
    while (!Tok.is(')')) {
      const StringRef FirstToken = Tok.Text;
      const size_t Index = Parameters.size();
      if (!parseParameter() && !recoverInParameter(FirstToken, Index))
        return false;
    }
    Output.Close = Tok.Text;
    Output.HasGapInParameters = Output.HasGaps && hasGap(span(First, Tok.Text));
    advance();
    return true;
  }

  bool skipDefault() {
    SmallString<MaxNesting> Closers;
    for (; !Closers.empty() || !(Tok.is(',') || Tok.is(')')); advance()) {
      if (Tok.is('(') || Tok.is('{')) {
        if (Closers.size() == MaxNesting)
          return failNesting();
        Closers.push_back(Tok.is('(') ? ')' : '}');
      } else if (!Closers.empty() && Tok.is(Closers.back())) {
        Closers.pop_back();
      } else if (Tok.is(Token::UnterminatedString)) {
        return fail(Tok.Text, "the string in this default never ends");
      } else if (Tok.is(')') || Tok.is('}') || Tok.is(';') ||
                 Tok.is(Token::End)) {
        return unexpected("'" + Twine(Closers.empty() ? ')' : Closers.back()) +
                          "'");
      }
    }
    return true;
  }

  StringRef WholeText;
  StringRef Rest;
  BumpPtrAllocator &Arena;
  TemplateFinder FindTemplate;
  /// Few strings have a scope, and looking ahead for one is costly.
  const bool HasScopes = WholeText.contains(':');
  Token Tok{WholeText.take_front(0)};
  StringRef Previous;
  SmallVector<Slot, 8> Parameters;
  bool HasResult = false;
  SyntaxError *Error = nullptr;
  Declaration Output;
};

} // namespace

Declaration parse(StringRef Text, Form As, BumpPtrAllocator &Arena,
                  TemplateFinder FindTemplate) {
  return Parser(Text, Arena, FindTemplate).run(As);
}

bool isAccepted(const Declaration &Syntax) {
  bool HasBareFloat = false;
  forEachType(Syntax, [&](const Type &ScriptType) {
    HasBareFloat |= ScriptType.Builtin == Primitive::Float;
  });
  return !Syntax.Error && !HasBareFloat;
}

} // namespace bindcheck::script
