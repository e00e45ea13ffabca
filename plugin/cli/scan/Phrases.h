// What a few tokens in a row mean.

#ifndef BINDCHECK_PLUGIN_CLI_PHRASES_H
#define BINDCHECK_PLUGIN_CLI_PHRASES_H

#include "RawLexer.h"
#include "Vocabulary.h"
#include "llvm/ADT/Twine.h"

namespace bindcheck::cli {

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
  llvm::StringRef Fragment;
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

/// Tells the names that `using` and `typedef` declare.
class AliasNames {
public:
  /// The name, if \p Token completes one.
  llvm::StringRef add(const RawToken &Token) {
    llvm::StringRef Name;
    if ((Token.is('=') && IsAfterUsing) || (Token.is(';') && IsInTypedef))
      Name = LastWord;
    IsAfterUsing = LastWord == "using";
    IsInTypedef = (IsInTypedef && !Token.is(';')) || Token.is("typedef");
    LastWord = Token.is(RawToken::Identifier) ? Token.Text : "";
    return Name;
  }

private:
  llvm::StringRef LastWord;
  /// The last token came after `using`.
  bool IsAfterUsing = false;
  bool IsInTypedef = false;
};

} // namespace bindcheck::cli

#endif
