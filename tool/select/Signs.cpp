#include "tool/select/Signs.h"
#include "engine/Binder.h"
#include "engine/Delegates.h"
#include "tool/select/MacroExpander.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

Vocabulary::Vocabulary(ArrayRef<std::string> MacroStems) {
  add(engine::BindsClassName, sign::Binder);
  for (const engine::BindFunction &Function : engine::BindFunctions)
    add(Function.Name, sign::BindCall);
  for (const engine::ClassFunction &Function : engine::ClassFunctions)
    add(Function.Name, sign::BindCall);
  add(engine::RegisterBindsFunction, sign::BindCall);
  add(engine::FBindClassName, sign::BindCall);
  add(engine::PhasedBindClassName, sign::BindCall);
  for (StringRef Function : engine::LambdaFunctions)
    add(Function, sign::LambdaCall);
  for (StringRef Stem : MacroStems)
    for (engine::MacroShape Shape : engine::MacroShape::all())
      add(Shape.name(Stem), sign::WrapperMacro);
}

void Vocabulary::add(StringRef Word, Signs Meaning) {
  Words[Word] |= Meaning;
  HasShape.set(shapeOf(Word));
}

namespace {

/// The tokens around a word. A directive may cut them short on either side.
struct Surroundings {
  RawTokens Before;
  RawTokens After;
  bool IsInDefinition;

  bool isFollowedBy(tok::TokenKind Kind, size_t Distance = 0) const {
    return After.size() > Distance && After[Distance].is(Kind);
  }
  bool isMember() const {
    return !Before.empty() &&
           (Before.back().is(tok::period) || Before.back().is(tok::arrow) ||
            Before.back().is(tok::coloncolon) ||
            Before.back().Text == "template");
  }

  /// Whether the word is followed by one plain argument, as in Slate's
  /// `.Method(Args._Method)`. A name in capitals may be a macro for several.
  bool hasLoneArgument() const {
    const RawTokens Argument =
        After.drop_front().take_while([](const RawToken &Token) {
          return Token.is(tok::period) ||
                 (Token.isWord() && Token.Text != Token.Text.upper());
        });
    return !IsInDefinition && isFollowedBy(tok::r_paren, Argument.size() + 1);
  }

  /// The names of the binder's functions also name variables all over the
  /// engine. One can become a call only where it is written as one, or where a
  /// macro can move it into one.
  bool mayBeCallOf(StringRef Word) const {
    if (Word == engine::FBindClassName || Word == engine::PhasedBindClassName)
      return mayDeclareObject();
    // #define VERB Method
    if (After.empty())
      return true;
    // Method("...") in a derived class, or CALL(Method, "...")
    if ((isFollowedBy(tok::l_paren) || isFollowedBy(tok::comma)) &&
        isFollowedBy(tok::string_literal, 1))
      return true;
    if (!isMember() && engine::isEverydayWord(Word))
      return false;
    // Only a type's registration can do with a single argument.
    const bool NamesType =
        any_of(engine::ClassFunctions,
               [&](const auto &Function) { return Function.Name == Word; });
    return isFollowedBy(tok::less) ||
           (isFollowedBy(tok::l_paren) && (NamesType || !hasLoneArgument()));
  }

  /// `Word Name(`, `Word Name{` or `Word Name =`, or any use in a macro.
  bool mayDeclareObject() const {
    return IsInDefinition ||
           (!After.empty() && After.front().isWord() &&
            (isFollowedBy(tok::l_paren, 1) || isFollowedBy(tok::l_brace, 1) ||
             isFollowedBy(tok::equal, 1)));
  }

  /// Whether the word is a class, and a macro supplies the name of its member:
  ///
  ///   #define CALL(Verb) Word::Verb
  ///   #define GLOBAL(Kind) Word::BindGlobal##Kind
  ///   Word::JOIN(BindGlobal, Function)
  bool hasMemberFromMacro() const {
    if (!isFollowedBy(tok::coloncolon) || !isFollowedBy(tok::raw_identifier, 1))
      return false;
    const StringRef Member = After[1].Text;
    if (isFollowedBy(tok::hashhash, 2) ||
        (isFollowedBy(tok::l_paren, 2) && Member == Member.upper()))
      return true;
    return IsInDefinition && !Before.empty() &&
           is_contained(MacroDefinition::parse(Before).Parameters, Member);
  }

  /// `Word::BindSomething("...")` may be a bind of a kind that we do not know,
  /// and that has to be counted.
  bool hasMemberCalledWithString() const {
    return isFollowedBy(tok::coloncolon) && isFollowedBy(tok::l_paren, 2) &&
           isFollowedBy(tok::string_literal, 3);
  }

  /// `struct ENGINE_API Word {`, or with bases after the word.
  bool isClassDefinition() const {
    return !IsInDefinition &&
           (isFollowedBy(tok::l_brace) || isFollowedBy(tok::colon)) &&
           any_of(Before.take_back(2), [](const RawToken &Token) {
             return Token.Text == "struct" || Token.Text == "class";
           });
  }
};

} // namespace

void SignFinder::read(RawTokens Tokens, bool IsDefinition) {
  for (size_t At = 0; At < Tokens.size(); ++At) {
    const RawToken &Token = Tokens[At];
    if (!Token.isWord()) {
      if (IsDefinition)
        continue;
      if (Token.is(tok::l_brace) &&
          (BinderDepth > 0 || std::exchange(IsBeforeBinderBody, false)))
        ++BinderDepth;
      else if (Token.is(tok::r_brace) && BinderDepth > 0)
        --BinderDepth;
      continue;
    }
    const Signs Meaning = Words.signsOf(Token.Text);
    if (!Meaning)
      continue;

    const Surroundings Around{Tokens.take_front(At), Tokens.drop_front(At + 1),
                              IsDefinition};
    Found |= Meaning & sign::WrapperMacro;
    if ((Meaning & sign::Binder) && !Around.isFollowedBy(tok::semi) &&
        !Around.isFollowedBy(tok::amp) && !Around.isFollowedBy(tok::star)) {
      Found |= sign::Binder;
      IsBeforeBinderBody |= Around.isClassDefinition();
    }
    if ((IsDefinition || BinderDepth == 0) &&
        (((Meaning & sign::BindCall) && Around.mayBeCallOf(Token.Text)) ||
         ((Meaning & sign::Binder) &&
          (Around.hasMemberFromMacro() || Around.hasMemberCalledWithString()))))
      Found |= sign::BindCall;
    // Only a declaration has a type before the name and a bracket after it.
    if ((Meaning & sign::LambdaCall) &&
        (Around.isMember() || !Around.isFollowedBy(tok::l_paren) ||
         Around.isFollowedBy(tok::l_square, 1)))
      Found |= sign::LambdaCall;
  }
}

} // namespace bindcheck::tool
