#include "read/clang/EditorBranches.h"
#include "engine/Binder.h"
#include "engine/Editor.h"
#include "read/clang/ClangSource.h"
#include "read/clang/MacroTokens.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {
namespace {

/// In this order, `&&` is the minimum and `||` the maximum.
enum class Truth : uint8_t { False, Unknown, True };

Truth negate(Truth Value) {
  return Value == Truth::Unknown ? Value
         : Value == Truth::True  ? Truth::False
                                 : Truth::True;
}

/// Works a condition out from the editor's macros alone. Any other macro, and
/// any number that one stands for, may differ in a packaged game.
class Condition {
public:
  Condition(Preprocessor &PP, EditorBranches &Branches, bool IsEditor)
      : PP(PP), Branches(Branches), IsEditor(IsEditor) {}

  Truth evaluate(ArrayRef<Token> Input) {
    constexpr unsigned MaxSteps = 500;
    if (Input.empty() || ++Steps > MaxSteps ||
        findOutermost(Input, tok::question))
      return Truth::Unknown;
    for (const tok::TokenKind Operator :
         {tok::pipepipe, tok::ampamp, tok::equalequal, tok::exclaimequal})
      if (const Token *Middle = findOutermost(Input, Operator))
        return evaluateBinary({Input.begin(), Middle}, Operator,
                              {Middle + 1, Input.end()});
    if (Input.front().is(tok::exclaim))
      return negate(evaluate(Input.drop_front()));
    if (Input.front().is(tok::l_paren) &&
        findOutermost(Input, tok::r_paren) == &Input.back())
      return evaluate(Input.drop_front().drop_back());
    return Input.size() == 1 ? evaluateName(spell(Input.front()))
                             : Truth::Unknown;
  }

private:
  static const Token *findOutermost(ArrayRef<Token> Input,
                                    tok::TokenKind Kind) {
    int Depth = 0;
    for (const Token &Tok : Input) {
      Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
      if (Depth == 0 && Tok.is(Kind))
        return &Tok;
    }
    return nullptr;
  }

  static StringRef spell(const Token &Tok) {
    if (Tok.is(tok::raw_identifier))
      return Tok.getRawIdentifier();
    if (Tok.is(tok::numeric_constant) && Tok.getLiteralData())
      return {Tok.getLiteralData(), Tok.getLength()};
    return Tok.is(tok::identifier) ? Tok.getIdentifierInfo()->getName() : "";
  }

  Truth evaluateBinary(ArrayRef<Token> Left, tok::TokenKind Operator,
                       ArrayRef<Token> Right) {
    const Truth First = evaluate(Left);
    if (Operator == tok::pipepipe)
      return std::max(First, evaluate(Right));
    if (Operator == tok::ampamp)
      return std::min(First, evaluate(Right));
    const StringRef Number = Right.size() == 1 ? spell(Right.front()) : "";
    if (Number != "0" && Number != "1")
      return Truth::Unknown;
    return (Number == "1") == (Operator == tok::equalequal) ? First
                                                            : negate(First);
  }

  Truth evaluateName(StringRef Name) {
    if (llvm::is_contained(engine::EditorMacros, Name))
      return IsEditor ? Truth::True : Truth::False;
    const IdentifierInfo *Identifier =
        Name.empty() ? nullptr : findIdentifier(PP, Name);
    const MacroInfo *Macro = Identifier ? PP.getMacroInfo(Identifier) : nullptr;
    if (!Macro || !Macro->isObjectLike())
      return Truth::Unknown;
    if (Branches.whenPackaged(Name, Macro->getDefinitionLoc()) !=
        EditorBranches::PackagedMacro::Zero)
      return evaluate(Macro->tokens());
    return IsEditor ? Truth::Unknown : Truth::False;
  }

  Preprocessor &PP;
  EditorBranches &Branches;
  bool IsEditor;
  unsigned Steps = 0;
};

class Scanner {
public:
  Scanner(Preprocessor &PP, EditorBranches &Branches, FileID File,
          StringRef Text, EditorBranches::FileBranches &Out)
      : PP(PP), Branches(Branches), Text(Text),
        Raw(PP.getSourceManager().getLocForStartOfFile(File), PP.getLangOpts(),
            Text.begin(), Text.begin(), Text.end()),
        Out(Out) {}

  void run() {
    for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);) {
      if (Tok.is(tok::hash) && Tok.isAtStartOfLine())
        readDirective();
      else
        readCode();
    }
  }

private:
  /// From an #if to its #endif.
  struct Group {
    /// Whether an earlier branch is taken.
    Truth TakenWhenPackaged = Truth::False;
    Truth TakenInEditor = Truth::False;
    bool IsEditorOnly = false;
    bool IsPackagedOnly = false;
    /// Its entries in EditorOnly.
    SmallVector<size_t, 1> OwnBranches;
    size_t EarlierUnknownCalls = 0;
  };

  void readDirective() {
    const SourceLocation At = Tok.getLocation();
    const unsigned Offset = Raw.getBufferLocation() - Text.begin();
    SmallVector<Token, 8> Line;
    for (Raw.LexFromRawLexer(Tok);
         Tok.isNot(tok::eof) && !Tok.isAtStartOfLine();
         Raw.LexFromRawLexer(Tok))
      Line.push_back(Tok);
    const StringRef Name = !Line.empty() && Line[0].is(tok::raw_identifier)
                               ? Line[0].getRawIdentifier()
                               : "";
    if (Name == "define" && EditorDepth == 0)
      return readDefinition(ArrayRef(Line).drop_front());
    if (Name.starts_with("if"))
      Groups.emplace_back().EarlierUnknownCalls = UnknownCalls;
    else if (Groups.empty() || (!Name.starts_with("el") && Name != "endif"))
      return;
    endBranch(Offset);
    if (Name == "endif")
      return endGroup();

    auto Enter = [&](Truth &Taken, bool IsEditor) {
      const Truth Own = Name == "else" ? Truth::True
                        : Name.ends_with("if")
                            ? Condition(PP, Branches, IsEditor)
                                  .evaluate(ArrayRef(Line).drop_front())
                            : Truth::Unknown;
      return std::min(negate(std::exchange(Taken, std::max(Taken, Own))), Own);
    };
    Group &Open = Groups.back();
    Open.IsEditorOnly = Enter(Open.TakenWhenPackaged, false) == Truth::False;
    Open.IsPackagedOnly = Enter(Open.TakenInEditor, true) == Truth::False;
    // `#if !WITH_EDITOR` beside `#if WITH_EDITOR` is as good as an `#else`.
    if (const std::optional<Group> Before = std::exchange(JustClosed, {});
        Before && Name == "if" &&
        (Open.IsEditorOnly ? Before->IsPackagedOnly
                           : Open.IsPackagedOnly && Before->IsEditorOnly)) {
      Open.OwnBranches = Before->OwnBranches;
      Open.EarlierUnknownCalls = Before->EarlierUnknownCalls;
    }
    PackagedDepth += Open.IsPackagedOnly;
    if (Open.IsEditorOnly && EditorDepth++ == 0) {
      Open.OwnBranches.push_back(Out.EditorOnly.size());
      Out.EditorOnly.push_back({At, Offset, UINT_MAX});
    }
    ParenDepth = 0;
  }

  /// \p Words follow the `#define`.
  void readDefinition(ArrayRef<Token> Words) {
    if (Words.empty() || Words.front().isNot(tok::raw_identifier))
      return;
    ArrayRef<Token> Body = Words.drop_front();
    if (!Body.empty() && Body[0].is(tok::l_paren) && !Body[0].hasLeadingSpace())
      Body = Body.drop_until(
                     [](const Token &Next) { return Next.is(tok::r_paren); })
                 .drop_while(
                     [](const Token &Next) { return Next.is(tok::r_paren); });
    using Macro = EditorBranches::PackagedMacro;
    const bool IsZero = Body.size() == 1 && Body[0].getLength() == 1 &&
                        Body[0].is(tok::numeric_constant) &&
                        *Body[0].getLiteralData() == '0';
    const Macro Kind = Body.empty() ? Macro::Empty
                       : IsZero     ? Macro::Zero
                                    : Macro::Unknown;
    Macro &Known =
        Out.PackagedMacros.try_emplace(Words.front().getRawIdentifier(), Kind)
            .first->second;
    if (Known != Kind)
      Known = Macro::Unknown;
  }

  void endBranch(unsigned Offset) {
    PackagedDepth -= Groups.back().IsPackagedOnly;
    if (Groups.back().IsEditorOnly && --EditorDepth == 0)
      Out.EditorOnly.back().End = Offset;
  }

  void endGroup() {
    const Group &Closed = Groups.back();
    for (const size_t Index : Closed.OwnBranches)
      Out.EditorOnly[Index].MayHaveReplacement =
          UnknownCalls > Closed.EarlierUnknownCalls;
    JustClosed = Closed;
    Groups.pop_back();
  }

  /// Notes what a packaged game may bind in place of the editor's binds.
  void readCode() {
    const Token Last = Tok;
    Raw.LexFromRawLexer(Tok);
    JustClosed.reset();
    if (Groups.empty() || EditorDepth > 0 ||
        (PackagedDepth == 0 && Groups.back().OwnBranches.empty()))
      return;
    if (tok::isStringLiteral(Last.getKind()))
      Out.PackagedStrings.emplace_back(Last.getLiteralData(), Last.getLength());
    ParenDepth += Last.is(tok::l_paren) - Last.is(tok::r_paren);
    if (ParenDepth > 0 || Last.isNot(tok::raw_identifier) ||
        Tok.isNot(tok::l_paren))
      return;
    // A call of the binder shows in its string what it binds.
    const StringRef Callee = Last.getRawIdentifier();
    const bool IsPlainBind =
        llvm::any_of(engine::BindFunctions,
                     [&](const auto &Row) { return Row.Name == Callee; }) &&
        Text.substr(Raw.getBufferLocation() - Text.begin())
            .ltrim()
            .starts_with("\"");
    UnknownCalls += !IsPlainBind;
  }

  Preprocessor &PP;
  EditorBranches &Branches;
  StringRef Text;
  Lexer Raw;
  EditorBranches::FileBranches &Out;
  Token Tok;
  std::vector<Group> Groups;
  /// No code has come since its #endif.
  std::optional<Group> JustClosed;
  /// How many of the open branches are only the editor's, and how many never.
  unsigned EditorDepth = 0;
  unsigned PackagedDepth = 0;
  int ParenDepth = 0;
  size_t UnknownCalls = 0;
};

} // namespace

const EditorBranches::FileBranches &EditorBranches::scan(FileID File) {
  auto [Entry, IsNew] = Files.try_emplace(File);
  if (!IsNew)
    return Entry->second;
  const auto Text = PP.getSourceManager().getBufferDataOrNone(File);
  if (Text && Text->contains("endif"))
    Scanner(PP, *this, File, *Text, Entry->second).run();
  return Entry->second;
}

const EditorBranches::Branch *EditorBranches::aroundInFile(SourceLocation Loc) {
  if (Loc.isInvalid())
    return nullptr;
  const auto Place = PP.getSourceManager().getDecomposedExpansionLoc(Loc);
  const std::vector<Branch> &Branches = scan(Place.first).EditorOnly;
  const auto Next =
      llvm::partition_point(Branches, [&](const Branch &Candidate) {
        return Candidate.End <= Place.second;
      });
  return Next != Branches.end() && Next->Begin <= Place.second ? &*Next
                                                               : nullptr;
}

const EditorBranches::Branch *EditorBranches::around(SourceLocation Loc) {
  if (const Branch *Found = aroundInFile(Loc))
    return Found;
  const SourceManager &SM = PP.getSourceManager();
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    const SourceLocation InBody =
        SM.getSpellingLoc(SM.isMacroArgExpansion(Loc)
                              ? SM.getImmediateExpansionRange(Loc).getBegin()
                              : Loc);
    if (const Branch *Found = aroundInFile(InBody);
        Found && whenPackaged(Lexer::getImmediateMacroNameForDiagnostics(
                                  Loc, SM, PP.getLangOpts()),
                              InBody) == PackagedMacro::Empty)
      return Found;
  }
  return nullptr;
}

EditorBranches::PackagedMacro
EditorBranches::whenPackaged(StringRef Name, SourceLocation DefinedAt) {
  return aroundInFile(DefinedAt)
             ? scan(PP.getSourceManager().getFileID(DefinedAt))
                   .PackagedMacros.lookup(Name)
             : PackagedMacro::Unknown;
}

bool EditorBranches::hasOutside(StringRef Text, SourceLocation Loc,
                                SourceLocation Own) {
  const SourceManager &SM = PP.getSourceManager();
  const FileID File = SM.getFileID(SM.getExpansionLoc(Loc));
  const StringRef Whole = SM.getBufferData(File);
  SourceLocation OwnQuote = SM.getSpellingLoc(Own);
  // TEXT pastes a prefix to its literal.
  if (Own.isMacroID() && isPasted(SM, OwnQuote))
    OwnQuote = findBeforePasting(SM, PP.getLangOpts(), Own, Text);
  for (size_t At = Whole.find(Text); At != StringRef::npos;
       At = Whole.find(Text, At + 1))
    if (const SourceLocation Other = SM.getComposedLoc(File, At);
        !aroundInFile(Other) && Other != OwnQuote)
      return true;
  return false;
}

bool EditorBranches::mayBeReplaced(StringRef Name, SourceLocation Loc) {
  const SourceManager &SM = PP.getSourceManager();
  return llvm::any_of(
      scan(SM.getFileID(SM.getExpansionLoc(Loc))).PackagedStrings,
      [&](StringRef String) {
        return findLastWord(String, Name) != StringRef::npos;
      });
}

} // namespace bindcheck
