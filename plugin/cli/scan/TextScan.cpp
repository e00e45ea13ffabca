#include "TextScan.h"
#include "CodeScanner.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace bindcheck::cli {
namespace {

/// Stands in for CodeScanner, at a fraction of its cost, in the many files that
/// have no word that matters. It gives up at the first that does.
class PlainCodeScanner {
public:
  explicit PlainCodeScanner(const Vocabulary &Words) : Words(Words) {}

  bool add(const RawToken &Token) {
    if (Token.is(RawToken::Identifier)) {
      IsInScopeHead |= isOutermost() && Token.is("namespace");
      return !Words.lookup(Token.Text);
    }
    if (isOutermost()) {
      Namespaces += (IsInScopeHead && Token.is('{')) - Token.is('}');
      IsInScopeHead &= Token.is("::");
    }
    Depth +=
        (Token.is('{') || Token.is('(')) - (Token.is('}') || Token.is(')'));
    return true;
  }

  bool isOutermost() const { return Depth == Namespaces; }

  /// Returns whether the brackets match.
  bool finish() const { return Depth == 0; }

private:
  const Vocabulary &Words;
  int64_t Depth = 0;
  /// How much of Depth is namespaces' braces.
  int64_t Namespaces = 0;
  bool IsInScopeHead = false;
};

class FileScanner {
public:
  FileScanner(std::string Text, const Vocabulary &Words, TextScan &Result)
      : Lexer(std::move(Text)), Words(Words), Result(Result) {}

  /// Returns false where \p Code gives up.
  template <typename Scanner> bool run(Scanner Code) {
    AliasNames Aliases;
    while (RawToken Token = Lexer.next()) {
      if (Token.is(RawToken::Directive)) {
        readDirective(Token.Text);
        continue;
      }
      HasCode = true;
      if (Code.isOutermost())
        if (StringRef Name = Aliases.add(Token); !Name.empty())
          Result.Aliases.push_back(hashIdentifier(Name));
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

} // namespace bindcheck::cli
