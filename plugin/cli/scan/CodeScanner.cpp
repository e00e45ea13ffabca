#include "CodeScanner.h"
#include "engine/Binder.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::cli {

bool CodeScanner::add(RawToken Token) {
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

bool CodeScanner::finish() {
  // Branches of an #if that each open a brace leave the count wrong.
  const bool IsLost = Depth != 0 || Namespaces != 0 || IsUnbalanced;
  endDeclaration();
  if (IsLost && HasBinder && !(Result.Holds & trait::DefinesBinder))
    Result.Holds |= trait::PerSource;
  if (Result.Holds & trait::OffersHelper) {
    for (StringRef Name : Offered)
      Result.NewWords.push_back({Name.str(), meaning::Helper, false});
    for (StringRef Name : Templates)
      Result.NewWords.push_back({Name.str(), meaning::BindTemplate, false});
  }
  return !IsLost;
}

void CodeScanner::addMeanings(RawToken Token, Meanings Means) {
  if (Token.is(engine::BindsClassName)) {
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
  if (Means & meaning::BindTemplate)
    Result.Holds |= trait::NamesTemplate;
  if (Means & meaning::BindCall)
    Result.Holds |= trait::CallsWithString;
  if (!Current.Member.empty() && Current.TemplateDepth <= 1 &&
      (Token.is(engine::BindsClassName) || (Means & meaning::Binder)))
    Current.BindingMembers.push_back(Current.Member);
  Current.Means |= Means;
}

void CodeScanner::addAfterBinder(RawToken Token) {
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

void CodeScanner::addIdentifier(RawToken Token) {
  if (Last.is(engine::BindsClassName))
    addAfterBinder(Token);
  Current.HasGenericLambda |= IsInLambdaHead && Token.is("auto");
  if (Token.is("template")) {
    Current.IsTemplate = true;
    Current.TemplateDepth = std::min(Current.TemplateDepth, Depth);
  }
  Current.HasCode |= Token.is("FBind");
  if (Depth > 0)
    return;
  Current.IsScope |= Token.is("namespace");
  Current.HasFBind |= Token.is("FBind");
  Current.IsStatic |= Token.is("static");
  Current.IsShared |= Token.is("inline") || Token.is("extern") ||
                      Token.is("using") || Token.is("typedef");
  if (Last.is("::") && BeforeLast.is(engine::BindsClassName))
    BinderMember = Token.Text;
  if (Last.is("::") && BeforeLast.is('>'))
    Current.QualifiedName = Token.Text;
}

void CodeScanner::addSymbol(RawToken Token) {
  if (Last.is(engine::BindsClassName))
    addAfterBinder(Token);
  const char Symbol = Token.Text.size() == 1 ? Token.Text.front() : '\0';
  Current.HasGenericLambda |=
      Last.is(']') && Symbol == '<' && BeforeLast.is(RawToken::Symbol);
  IsInLambdaHead =
      Symbol == '(' ? Last.is(']') : IsInLambdaHead && Symbol != ')';
  if (Depth == 0)
    addOuterSymbol(Symbol);
  else if (!IsInFunctionBody)
    addMemberSymbol(Symbol);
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

/// Notes where the members of a class begin and end.
void CodeScanner::addMemberSymbol(char Symbol) {
  if (Depth == 1 && Symbol == '(' && Current.Member.empty() &&
      Last.is(RawToken::Identifier) && canBeHelper(Last.Text))
    Current.Member = Last.Text;
  if ((Depth == 1 && Symbol == ';') || (Depth == 2 && Symbol == '}')) {
    Current.Member = {};
    if (Current.TemplateDepth > 0)
      Current.TemplateDepth = UINT_MAX;
  }
}

/// Notes the names that a declaration may be declaring.
void CodeScanner::addOuterSymbol(char Symbol) {
  if (Symbol == '(')
    Opener = Last.Text;
  if (Symbol == '<' && (Current.Angles > 0 || Last.is("template")))
    ++Current.Angles;
  else if (Symbol == '>' && Current.Angles > 0)
    --Current.Angles;
  else if (Symbol == '<' && Current.ArgumentAngles++ == 0)
    Current.Qualifier = Last.Text;
  else if (Symbol == '>' && Current.ArgumentAngles > 0)
    --Current.ArgumentAngles;
  // A member of a template that is defined outside it runs when that is used.
  if (Symbol == '(' && Current.IsTemplate &&
      Last.Text.data() == Current.QualifiedName.data())
    Current.Names.push_back(Current.Qualifier);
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

bool CodeScanner::isMacroName(StringRef Name) {
  return Name.size() > 2 &&
         none_of(Name, [](char C) { return C >= 'a' && C <= 'z'; });
}

bool CodeScanner::canBeHelper(StringRef Name) {
  static constexpr StringLiteral Keywords[] = {
      "alignas", "const",    "decltype", "default",  "delete",
      "int",     "noexcept", "operator", "requires", "static_assert",
      "void",    "bool",     "override", "sizeof",   "auto"};
  return !Name.empty() && !isMacroName(Name) && !Name.starts_with("__") &&
         Name != engine::BindsClassName && !is_contained(Keywords, Name);
}

void CodeScanner::endDeclaration() {
  // Each source that includes this gets an object of its own.
  if (Current.HasFBind && (Current.IsStatic || !Current.IsShared) &&
      !Current.IsTemplate && !(Result.Holds & trait::DefinesBinder))
    Result.Holds |= trait::PerSource;
  if (!Current.IsBinder && (Current.IsTemplate || Current.HasGenericLambda) &&
      (Current.Means & (meaning::Binder | meaning::BindCall | meaning::Helper)))
    Result.Holds |= trait::DependentBinds;
  if (!Current.IsBinder &&
      (Current.Means & (meaning::Binder | meaning::Helper))) {
    const size_t Before = Offered.size();
    copy_if(Current.Names, std::back_inserter(Offered), canBeHelper);
    if ((Current.Means & meaning::Binder) &&
        (Current.IsTemplate || Current.HasGenericLambda))
      for (StringRef Name :
           concat<StringRef>(Current.Names, Current.BindingMembers))
        if (canBeHelper(Name))
          Templates.push_back(Name);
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

} // namespace bindcheck::cli
