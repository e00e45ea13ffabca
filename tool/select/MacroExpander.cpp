#include "tool/select/MacroExpander.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include <deque>

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

MacroDefinition MacroDefinition::parse(RawTokens Tokens) {
  MacroDefinition Macro;
  Tokens = Tokens.drop_front();
  Macro.IsFunction = !Tokens.empty() && Tokens.front().is(tok::l_paren) &&
                     !Tokens.front().FollowsSpace;
  for (RawToken Previous;
       Macro.IsFunction && !Tokens.empty() && !Previous.is(tok::r_paren);) {
    const RawToken &Token = Tokens.front();
    Macro.IsVariadic |= Token.is(tok::ellipsis);
    if (Token.isWord())
      Macro.Parameters.push_back(Token.Text);
    else if (Token.is(tok::ellipsis) && !Previous.isWord())
      Macro.Parameters.emplace_back("__VA_ARGS__");
    Previous = Token;
    Tokens = Tokens.drop_front();
  }
  Macro.Body = Tokens;
  return Macro;
}

namespace {

using TokenList = std::vector<RawToken>;

/// A word that is met inside its own macro's expansion is never expanded. It is
/// marked by giving it this kind.
constexpr tok::TokenKind SpentWord = tok::identifier;
/// Stands in the input where a macro's expansion ends.
constexpr tok::TokenKind EndOfMacro = tok::eod;

class Expander {
public:
  Expander(MacroLookup Find, StringSaver &Saver) : Find(Find), Saver(Saver) {}

  TokenList expand(RawTokens Tokens) {
    std::deque<RawToken> Input(Tokens.begin(), Tokens.end());
    TokenList Output;
    while (skipEnds(Input) && spend(1)) {
      RawToken Token = Input.front();
      Input.pop_front();
      if (Token.isWord() && is_contained(OpenMacros, Token.Text))
        Token.Kind = SpentWord;
      const MacroDefinition *Macro =
          Token.isWord() ? Find(Token.Text) : nullptr;
      if (!Macro || (Macro->IsFunction &&
                     !(skipEnds(Input) && Input.front().is(tok::l_paren)))) {
        Output.push_back(Token);
        continue;
      }
      TokenList Body = substitute(*Macro, takeArguments(*Macro, Input));
      if (!Body.empty())
        Body.front().FollowsSpace = Token.FollowsSpace;
      Body.push_back({"", EndOfMacro});
      Input.insert(Input.begin(), Body.begin(), Body.end());
      OpenMacros.push_back(Token.Text);
    }
    return Output;
  }

  bool hasGivenUp() const { return TokensLeft == 0; }

private:
  bool spend(size_t Count) {
    TokensLeft -= std::min(TokensLeft, Count);
    return !hasGivenUp();
  }

  /// Returns whether a token is left.
  bool skipEnds(std::deque<RawToken> &Input) {
    for (; !Input.empty() && Input.front().is(EndOfMacro); Input.pop_front())
      OpenMacros.pop_back();
    return !Input.empty();
  }

  std::vector<TokenList> takeArguments(const MacroDefinition &Macro,
                                       std::deque<RawToken> &Input) {
    if (!Macro.IsFunction)
      return {};
    std::vector<TokenList> Arguments(1);
    Input.pop_front();
    for (int Depth = 0; skipEnds(Input) && spend(1);) {
      const RawToken Token = Input.front();
      Input.pop_front();
      Depth += Token.is(tok::l_paren) - Token.is(tok::r_paren);
      if (Depth < 0)
        break;
      if (Depth == 0 && Token.is(tok::comma) &&
          !(Macro.IsVariadic && Arguments.size() == Macro.Parameters.size()))
        Arguments.emplace_back();
      else
        Arguments.back().push_back(Token);
    }
    Arguments.resize(Macro.Parameters.size());
    return Arguments;
  }

  void paste(RawToken &Left, const RawToken &Right) {
    if (!spend(Left.Text.size() + Right.Text.size()))
      return;
    Left.Text = Saver.save(Left.Text + Right.Text);
    Left.Kind =
        isValidAsciiIdentifier(Left.Text) ? tok::raw_identifier : tok::unknown;
  }

  TokenList substitute(const MacroDefinition &Macro,
                       ArrayRef<TokenList> Arguments) {
    const RawTokens Body = Macro.Body;
    auto ArgumentAt = [&](size_t At) -> const TokenList * {
      const auto Name = find(Macro.Parameters, Body[At].Text);
      return Name == Macro.Parameters.end()
                 ? nullptr
                 : &Arguments[Name - Macro.Parameters.begin()];
    };
    auto IsPaste = [&](size_t At) {
      return At < Body.size() && Body[At].is(tok::hashhash);
    };

    TokenList Output;
    // Whether the operand before a `##` has left a token to paste to.
    bool HasLeftOperand = false;
    for (size_t At = 0; At < Body.size() && !hasGivenUp(); ++At) {
      if (Body[At].Text == "__VA_OPT__")
        TokensLeft = 0;
      if (IsPaste(At))
        continue;
      const bool IsPasted = At > 0 && IsPaste(At - 1);
      const bool FollowsSpace = Body[At].FollowsSpace;
      TokenList Piece{Body[At]};
      if (Body[At].is(tok::hash) && At + 1 < Body.size() && ArgumentAt(At + 1))
        Piece = {{Saver.save('"' + joinTokens(*ArgumentAt(++At)) + '"'),
                  tok::string_literal}};
      else if (const TokenList *Argument = ArgumentAt(At))
        Piece = IsPasted || IsPaste(At + 1) ? *Argument : expand(*Argument);
      spend(Piece.size());

      RawTokens Rest = Piece;
      if (!Piece.empty())
        Piece.front().FollowsSpace = FollowsSpace;
      if (IsPasted && HasLeftOperand && !Rest.empty()) {
        paste(Output.back(), Rest.front());
        Rest = Rest.drop_front();
      }
      append_range(Output, Rest);
      HasLeftOperand = !Piece.empty() || (IsPasted && HasLeftOperand);
    }
    return Output;
  }

  MacroLookup Find;
  StringSaver &Saver;
  std::vector<StringRef> OpenMacros;
  /// Bounds the work, and with it the depth of the recursion.
  size_t TokensLeft = 4000;
};

} // namespace

std::optional<std::vector<RawToken>>
expandMacros(RawTokens Tokens, MacroLookup Find, StringSaver &Saver) {
  Expander Macros(Find, Saver);
  TokenList Output = Macros.expand(Tokens);
  if (Macros.hasGivenUp())
    return std::nullopt;
  return Output;
}

} // namespace bindcheck::tool
