#include "TextScan.h"
#include "RawLexer.h"
#include "model/KnownNames.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace bindcheck::cli {
namespace {

/// Follows the tokens of code or of a macro's body, for the words that mean
/// something only beside certain others.
class Phrases {
public:
  explicit Phrases(const Vocabulary &Words) : Words(Words) {}

  /// What \p Token adds to those before it.
  Meanings add(RawToken Token) {
    Meanings Found = 0;
    if ((LastMeans & meaning::LambdaCall) && IsMember)
      Found |= meaning::PerSource;
    // As in JOIN(DELEGATE_, Rest) and JOIN(DELEGATE, _WRAPPER).
    if (!Fragment.empty() &&
        (Fragment.back() == '_' || Words.lookup((Fragment + Token.Text).str())))
      Found |= meaning::PerSource;
    Fragment =
        (LastMeans & meaning::Fragment) && Token.is(',') ? Last.Text : "";
    if (Callee && Last.is('(')) {
      if ((Callee & meaning::LambdaCall) && Token.is('['))
        Found |= meaning::PerSource;
      if ((Callee & meaning::BindCall) &&
          (Token.is(RawToken::String) || Token.is("TEXT")))
        Found |= meaning::BindCall;
    }
    Callee = Token.is('(') ? LastMeans : 0;
    LastMeans = Token.is(RawToken::Identifier) ? Words.lookup(Token.Text) : 0;
    if (LastMeans)
      IsMember = Last.is('.') || Last.is("->") || Last.is("::");
    Last = Token;
    return Found | (LastMeans & meaning::Inherited);
  }

private:
  const Vocabulary &Words;
  RawToken Last;
  Meanings LastMeans = 0;
  /// The meanings of the word before a '(' that is the last token.
  Meanings Callee = 0;
  /// The start of a macro's name, before a ',' that is the last token.
  StringRef Fragment;
  bool IsMember = false;
};

/// Tells the tokens between the parentheses of a wrapper macro.
class WrapperArguments {
public:
  /// The last token was the macro's name.
  void expect() {
    IsExpected = true;
    Index = 0;
  }
  /// The name is argument 0, and each odd one is a type.
  unsigned index() const { return Index; }

  bool add(RawToken Token) {
    if ((std::exchange(IsExpected, false) || Depth > 0) && Token.is('('))
      ++Depth;
    else if (Depth > 0 && Token.is(')'))
      --Depth;
    Index += Depth == 1 && Token.is(',');
    return Depth > 0;
  }

private:
  unsigned Depth = 0;
  unsigned Index = 0;
  bool IsExpected = false;
};

/// Follows code from one declaration at namespace scope to the next.
class CodeScanner {
public:
  CodeScanner(const Vocabulary &Words, TextScan &Result)
      : Phrase(Words), Result(Result) {}

  bool add(RawToken Token) {
    if (Arguments.add(Token) && Token.is(RawToken::Identifier)) {
      if (Arguments.index() == 0)
        Result.Wrapped.back() = Token.Text.str();
      else if (Arguments.index() % 2 == 1)
        Result.WrappedWith.push_back(hashIdentifier(Token.Text));
    }
    if (Meanings Means = Phrase.add(Token))
      addMeanings(Token, Means);
    if (Token.is(RawToken::Identifier))
      addIdentifier(Token);
    else if (Token.is(RawToken::Symbol))
      addSymbol(Token);
    BeforeLast = std::exchange(Last, Token);
    return true;
  }

  /// Returns whether the brackets match.
  bool finish() {
    // Branches of an #if that each open a brace leave the count wrong.
    const bool IsLost = Depth != 0 || Namespaces != 0 || IsUnbalanced;
    endDeclaration();
    if (IsLost && HasBinder && !(Result.Holds & trait::DefinesBinder))
      Result.Holds |= trait::PerSource;
    if (Result.Holds & trait::OffersHelper)
      for (StringRef Name : Offered)
        Result.NewWords.push_back({Name.str(), meaning::Helper, false});
    return !IsLost;
  }

private:
  struct Declaration {
    SmallVector<StringRef, 4> Names;
    Meanings Means = 0;
    unsigned Angles = 0;
    bool IsScope = false;
    bool IsTemplate = false;
    bool HasGenericLambda = false;
    bool HasCode = false;
    /// It is FAngelscriptBinds itself, or one of its members.
    bool IsBinder = false;
  };

  void addMeanings(RawToken Token, Meanings Means) {
    if (Token.is(BindsClassName)) {
      // Whether this only declares the class shows in the next token.
      IsAfterClassKey = Last.is("struct") || Last.is("class") ||
                        BeforeLast.is("struct") || BeforeLast.is("class");
      Means &= ~meaning::Binder;
    } else if (Means & meaning::Binder) {
      // There is no telling what a macro declares.
      Current.HasCode = true;
      if (Depth == 0)
        Means |= meaning::PerSource;
    }
    if (Means & meaning::Wrapper) {
      Result.Holds |= Current.IsTemplate ? trait::PerSource : trait::Wrappers;
      Arguments.expect();
      Result.Wrapped.emplace_back();
    }
    if (Means & meaning::PerSource)
      Result.Holds |= trait::PerSource;
    if (Means & meaning::Helper)
      Result.Holds |= trait::NamesHelper;
    if (Means & meaning::BindCall)
      Result.Holds |= trait::CallsWithString;
    Current.Means |= Means;
  }

  void addAfterBinder(RawToken Token) {
    if (IsAfterClassKey && Token.is(';'))
      return;
    if (IsAfterClassKey && Depth == 0 &&
        (Token.is('{') || Token.is(':') || Token.is("final")) &&
        !BeforeLast.is(':') && !BeforeLast.is("public")) {
      Result.Holds |= trait::DefinesBinder;
      Current.IsBinder = true;
    }
    Current.Means |= meaning::Binder;
  }

  void addIdentifier(RawToken Token) {
    if (Last.is(BindsClassName))
      addAfterBinder(Token);
    Current.HasGenericLambda |= IsInLambdaHead && Token.is("auto");
    if (Token.is("template"))
      Current.IsTemplate = true;
    else if (Token.is("FBind"))
      Current.HasCode = true;
    else if (Depth == 0 && Token.is("namespace"))
      Current.IsScope = true;
    if (Depth == 0 && Last.is("::") && BeforeLast.is(BindsClassName))
      BinderMember = Token.Text;
  }

  void addSymbol(RawToken Token) {
    if (Last.is(BindsClassName))
      addAfterBinder(Token);
    const char Symbol = Token.Text.size() == 1 ? Token.Text.front() : '\0';
    Current.HasGenericLambda |=
        Last.is(']') && Symbol == '<' && BeforeLast.is(RawToken::Symbol);
    IsInLambdaHead =
        Symbol == '(' ? Last.is(']') : IsInLambdaHead && Symbol != ')';
    if (Depth == 0)
      addOuterSymbol(Symbol);
    if (Symbol == '{' && Depth == 0 &&
        (Current.IsScope ||
         (Last.is(RawToken::String) && BeforeLast.is("extern")))) {
      ++Namespaces;
      Current.Names.clear();
      endDeclaration();
    } else if (Symbol == '{' || Symbol == '(') {
      Current.HasCode |= Symbol == '{';
      if (Depth++ == 0)
        IsInFunctionBody = Symbol == '{' && HasParameters;
    } else if ((Symbol == '}' || Symbol == ')') && Depth > 0) {
      if (--Depth == 0 && Symbol == ')')
        HasParameters = !isMacroName(Opener);
      else if (Depth == 0 && IsInFunctionBody)
        endDeclaration();
    } else if (Symbol == '}') {
      IsUnbalanced |= Namespaces == 0;
      Namespaces -= Namespaces > 0;
      endDeclaration();
    } else if (Symbol == ';' && Depth == 0) {
      endDeclaration();
    }
  }

  /// Notes the names that a declaration may be declaring.
  void addOuterSymbol(char Symbol) {
    if (Symbol == '(')
      Opener = Last.Text;
    if (Symbol == '<' && (Current.Angles > 0 || Last.is("template")))
      ++Current.Angles;
    else if (Symbol == '>' && Current.Angles > 0)
      --Current.Angles;
    if (Current.Angles > 0 || !StringRef("(=;{:[,").contains(Symbol))
      return;
    if (Last.is("final"))
      Current.Names.push_back(BeforeLast.Text);
    else if (Symbol == '(' && Last.Text.data() == BinderMember.data() &&
             (Result.Holds & trait::DefinesBinder))
      Current.IsBinder = true;
    else if (Last.is(RawToken::Identifier))
      Current.Names.push_back(Last.Text);
  }

  static bool isMacroName(StringRef Name) {
    return Name.size() > 2 &&
           none_of(Name, [](char C) { return C >= 'a' && C <= 'z'; });
  }

  static bool canBeHelper(StringRef Name) {
    static constexpr StringLiteral Keywords[] = {
        "alignas", "const",    "decltype", "default",  "delete",
        "int",     "noexcept", "operator", "requires", "static_assert",
        "void",    "bool",     "override", "sizeof",   "auto"};
    return !isMacroName(Name) && !Name.starts_with("__") &&
           Name != BindsClassName && !is_contained(Keywords, Name);
  }

  void endDeclaration() {
    if (!Current.IsBinder && (Current.IsTemplate || Current.HasGenericLambda) &&
        (Current.Means &
         (meaning::Binder | meaning::BindCall | meaning::Helper)))
      Result.Holds |= trait::DependentBinds;
    if (!Current.IsBinder &&
        (Current.Means & (meaning::Binder | meaning::Helper))) {
      const size_t Before = Offered.size();
      copy_if(Current.Names, std::back_inserter(Offered), canBeHelper);
      if (Current.Means & meaning::Binder) {
        HasBinder = true;
        Result.Holds |= trait::OffersHelper;
        if (Current.HasCode)
          Result.Holds |= trait::BindCode;
        if (Offered.size() == Before)
          Result.Holds |= trait::PerSource;
      }
    }
    Current = {};
    HasParameters = false;
  }

  Phrases Phrase;
  TextScan &Result;
  RawToken Last, BeforeLast;
  Declaration Current;
  std::vector<StringRef> Offered;
  WrapperArguments Arguments;
  /// It is known by its place in the text.
  StringRef BinderMember;
  /// The token before the outermost open parenthesis.
  StringRef Opener;
  /// Of parentheses, and of braces other than a namespace's.
  unsigned Depth = 0;
  unsigned Namespaces = 0;
  bool HasParameters = false;
  bool IsInLambdaHead = false;
  bool IsInFunctionBody = false;
  bool IsAfterClassKey = false;
  bool IsUnbalanced = false;
  bool HasBinder = false;
};

/// Stands in for CodeScanner, at a fraction of its cost, in the many files that
/// have no word that matters. It gives up at the first that does.
class PlainCodeScanner {
public:
  explicit PlainCodeScanner(const Vocabulary &Words) : Words(Words) {}

  bool add(const RawToken &Token) {
    if (Token.is(RawToken::Identifier))
      return !Words.lookup(Token.Text);
    Depth +=
        (Token.is('{') || Token.is('(')) - (Token.is('}') || Token.is(')'));
    return true;
  }

  /// Returns whether the brackets match.
  bool finish() const { return Depth == 0; }

private:
  const Vocabulary &Words;
  int64_t Depth = 0;
};

class FileScanner {
public:
  FileScanner(std::string Text, const Vocabulary &Words, TextScan &Result)
      : Lexer(std::move(Text)), Words(Words), Result(Result) {}

  /// Returns false where \p Code gives up.
  template <typename Scanner> bool run(Scanner Code) {
    while (RawToken Token = Lexer.next()) {
      if (Token.is(RawToken::Directive)) {
        readDirective(Token.Text);
        continue;
      }
      HasCode = true;
      if (!Code.add(Token))
        return false;
    }
    const bool IsBalanced = Code.finish();
    Result.HasConditions = Conditions > (HasGuard ? 1 : 0);
    Result.IsBroken |= !IsBalanced && !Result.HasConditions;
    return true;
  }

private:
  /// Each of these functions reads up to the end of the directive.
  void skipLine() {
    while (Lexer.next()) {
    }
  }

  void readDirective(StringRef Name) {
    const StringRef Tested = std::exchange(GuardName, {});
    if (Name == "include" || Name == "include_next" || Name == "import")
      return readInclude(Name == "include_next");
    if (Name == "define" || Name == "undef")
      return readDefinition(Tested);
    Result.IsBroken |= Name == "error" && Depth == 0;
    if (Name.starts_with("if")) {
      ++Depth;
      if (++Conditions == 1 && !HasCode) {
        while (RawToken Token = Lexer.next())
          if (Token.is(RawToken::Identifier)) {
            GuardName = Token.Text;
            Result.Tested.push_back(hashIdentifier(Token.Text));
          }
        return;
      }
    } else if (Name == "endif" && Depth > 0) {
      IsInGuard &= --Depth > 0;
    } else if (Name.starts_with("el") && Depth == 1) {
      IsInGuard = false;
    }
    const bool IsCondition = Name.starts_with("if") || Name.starts_with("elif");
    while (RawToken Token = Lexer.next())
      if (IsCondition && Token.is(RawToken::Identifier))
        Result.Tested.push_back(hashIdentifier(Token.Text));
  }

  void readInclude(bool IsNext) {
    Result.EarlyMacros = Result.Macros.size();
    Result.HasEarlyCode |= HasCode;
    TextScan::Include Added;
    Added.IsNext = IsNext;
    Added.IsConditional = Depth > (IsInGuard ? 1 : 0);
    if (StringRef Name = Lexer.headerName(); !Name.empty()) {
      Added.IsAngled = Name.front() == '<';
      Added.Name = Name.drop_front().drop_back().str();
      Result.Includes.push_back(std::move(Added));
      skipLine();
      return;
    }

    SmallVector<RawToken, 8> Tokens;
    while (RawToken Token = Lexer.next())
      Tokens.push_back(Token);
    const StringRef Macro = Tokens.empty() ? "" : Tokens[0].Text;
    // Nearly every file of an engine reaches one of its two computed includes.
    // The first picks a header of the platform layer, which lies below scripts.
    if (Macro.starts_with("COMPILED_PLATFORM_HEADER"))
      return;
    if (Macro == "UE_INLINE_GENERATED_CPP_BY_NAME" && Tokens.size() == 4) {
      Added.Name = (Tokens[2].Text + ".gen.cpp").str();
    } else {
      Added.Name = Macro.str();
      Added.IsComputed = true;
    }
    Result.Includes.push_back(std::move(Added));
  }

  void readDefinition(StringRef Tested) {
    const RawToken Name = Lexer.next();
    if (!Name)
      return;
    if (Name.is(Tested))
      HasGuard = IsInGuard = true;
    Result.Macros.push_back(hashIdentifier(Name.Text));

    SmallVector<StringRef, 16> Parameters = {"__VA_ARGS__"};
    if (Lexer.following() == '(')
      for (RawToken Token = Lexer.next(); !Token.is(')');
           Token = Lexer.next()) {
        if (!Token)
          return;
        if (Token.is(RawToken::Identifier))
          Parameters.push_back(Token.Text);
      }

    const Meanings Means = readBody(Parameters);
    if (Means && Name.is(RawToken::Identifier)) {
      Result.Holds |= trait::DefinesWord;
      Result.NewWords.push_back({Name.Text.str(), Means, true});
    }
  }

  Meanings readBody(ArrayRef<StringRef> Parameters) {
    Phrases Phrase(Words);
    Meanings Means = 0;
    RawToken Last;
    std::string Pasted;
    auto Paste = [&](RawToken Piece) {
      if (is_contained(Parameters, Piece.Text))
        Pasted += '*';
      else if (Piece.is(RawToken::Identifier) || Piece.is(RawToken::Number))
        Pasted += Piece.Text;
    };
    while (true) {
      const RawToken Token = Lexer.next();
      if (Token.is("##")) {
        if (Pasted.empty())
          Paste(Last);
      } else if (Last.is("##")) {
        Paste(Token);
      } else if (!Pasted.empty()) {
        Means |= Words.lookupPasted(Pasted);
        Pasted.clear();
      }
      if (!Token)
        break;
      Means |= Phrase.add(Token);
      Last = Token;
    }
    // A macro that calls a binder's functions needs one from somewhere.
    if (Means & meaning::BindCall)
      Means |= meaning::Helper;
    return Means & meaning::Inherited;
  }

  RawLexer Lexer;
  const Vocabulary &Words;
  TextScan &Result;
  /// What the last directive tested, if it may open an include guard.
  StringRef GuardName;
  unsigned Depth = 0;
  unsigned Conditions = 0;
  bool HasCode = false;
  bool HasGuard = false;
  bool IsInGuard = false;
};

} // namespace

uint32_t hashIdentifier(StringRef Name) {
  // The top bit is spared for a DenseSet's own markers.
  return static_cast<uint32_t>(xxHash64(Name)) >> 1;
}

TextScan scanText(std::string Text, const Vocabulary &Words) {
  TextScan Result;
  if (FileScanner(Text, Words, Result).run(PlainCodeScanner(Words)))
    return Result;
  Result = {};
  FileScanner(std::move(Text), Words, Result).run(CodeScanner(Words, Result));
  return Result;
}

void forEachIdentifier(std::string Text, const Vocabulary &Words,
                       Meanings Unused,
                       function_ref<void(StringRef, bool)> Visit) {
  RawLexer Lexer(std::move(Text));
  bool IsInDirective = false;
  WrapperArguments Arguments;
  while (true) {
    RawToken Token = Lexer.next();
    IsInDirective |= Token.is(RawToken::Directive);
    if (Token.is(RawToken::Directive) && Token.is("define")) {
      Token = Lexer.next();
      const Meanings Means =
          Token ? Words.lookup(Token.Text) & meaning::Inherited : 0;
      while (Token && Means && !(Means & ~Unused))
        Token = Lexer.next();
    }
    if (!Token && !std::exchange(IsInDirective, false))
      return;
    const bool IsInWrapper = Arguments.add(Token);
    if (!Token.is(RawToken::Identifier))
      continue;
    Visit(Token.Text, IsInWrapper);
    if (!IsInDirective && (Words.lookup(Token.Text) & meaning::Wrapper))
      Arguments.expect();
  }
}

} // namespace bindcheck::cli
