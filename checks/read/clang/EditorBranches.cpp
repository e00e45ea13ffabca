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
  Condition(Preprocessor &PP, bool IsEditor) : PP(PP), IsEditor(IsEditor) {}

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
    return Macro && Macro->isObjectLike() ? evaluate(Macro->tokens())
                                          : Truth::Unknown;
  }

  Preprocessor &PP;
  bool IsEditor;
  unsigned Steps = 0;
};

class Scanner {
public:
  Scanner(Preprocessor &PP, FileID File, StringRef Text,
          EditorBranches::FileBranches &Out)
      : PP(PP), Text(Text),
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
    if (Name.starts_with("if"))
      Groups.emplace_back().EarlierUnknownCalls = UnknownCalls;
    else if (Groups.empty() || (!Name.starts_with("el") && Name != "endif"))
      return;
    endBranch(Offset);
    if (Name == "endif")
      return endGroup();

    auto Enter = [&](Truth &Taken, bool IsEditor) {
      const Truth Own =
          Name == "else" ? Truth::True
          : Name.ends_with("if")
              ? Condition(PP, IsEditor).evaluate(ArrayRef(Line).drop_front())
              : Truth::Unknown;
      return std::min(negate(std::exchange(Taken, std::max(Taken, Own))), Own);
    };
    Group &Open = Groups.back();
    Open.IsEditorOnly = Enter(Open.TakenWhenPackaged, false) == Truth::False;
    Open.IsPackagedOnly = Enter(Open.TakenInEditor, true) == Truth::False;
    PackagedDepth += Open.IsPackagedOnly;
    if (Open.IsEditorOnly && EditorDepth++ == 0) {
      Open.OwnBranches.push_back(Out.EditorOnly.size());
      Out.EditorOnly.push_back({At, Offset, UINT_MAX});
    }
    ParenDepth = 0;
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
    Groups.pop_back();
  }

  /// Notes what a packaged game may bind in place of the editor's binds.
  void readCode() {
    const Token Last = Tok;
    Raw.LexFromRawLexer(Tok);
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
  StringRef Text;
  Lexer Raw;
  EditorBranches::FileBranches &Out;
  Token Tok;
  std::vector<Group> Groups;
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
    Scanner(PP, File, *Text, Entry->second).run();
  return Entry->second;
}

const EditorBranches::Branch *EditorBranches::around(SourceLocation Loc) {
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

bool EditorBranches::mayBeReplaced(StringRef Name, SourceLocation Loc) {
  const SourceManager &SM = PP.getSourceManager();
  return llvm::any_of(
      scan(SM.getFileID(SM.getExpansionLoc(Loc))).PackagedStrings,
      [&](StringRef String) {
        return findLastWord(String, Name) != StringRef::npos;
      });
}

} // namespace bindcheck
