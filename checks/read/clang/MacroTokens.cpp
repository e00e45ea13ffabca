#include "read/clang/MacroTokens.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {

IdentifierInfo *findIdentifier(Preprocessor &PP, StringRef Word) {
  IdentifierTable &Table = PP.getIdentifierTable();
  auto Entry = Table.find(Word);
  if (Entry != Table.end() && Entry->second)
    return Entry->second;
  IdentifierInfoLookup *PchNames = Table.getExternalIdentifierLookup();
  return PchNames ? PchNames->get(Word) : nullptr;
}

std::string joinTokens(Tokens Input) {
  std::string Text;
  for (size_t I = 0; I < Input.size(); ++I) {
    StringRef Last = I ? Input[I - 1].Text : "(";
    StringRef This = Input[I].Text;
    bool IsDirection =
        Last == "&" && (This == "in" || This == "out" || This == "inout");
    bool Opens = Last == "(" || Last == "<" || Last == "::";
    if (Last == "," || (Last == "&" && This == "&") ||
        (isAsciiIdentifierContinue(This.front()) && !Opens && !IsDirection))
      Text += ' ';
    Text += This;
  }
  return Text;
}

/// Splits at top-level commas, up to a closing parenthesis or the end. Returns
/// how far it got.
static size_t splitArguments(Tokens Rest, std::vector<Tokens> &Arguments) {
  size_t Begin = 0;
  size_t I = 0;
  for (unsigned Depth = 0; I < Rest.size(); ++I) {
    StringRef Text = Rest[I].Text;
    if (Text == ")" && Depth-- == 0)
      break;
    Depth += Text == "(";
    if (Text == "," && Depth == 0) {
      Arguments.push_back(Rest.slice(Begin, I - Begin));
      Begin = I + 1;
    }
  }
  Arguments.push_back(Rest.slice(Begin, I - Begin));
  return I;
}

/// Takes a name and its parenthesised arguments from the front of \p Rest.
static std::optional<MacroCall> takeCall(Tokens &Rest) {
  if (Rest.size() < 3 || Rest[1].Text != "(")
    return std::nullopt;
  MacroCall Call{Rest.front(), {}, {}};
  Tokens After =
      Rest.drop_front(2 + splitArguments(Rest.drop_front(2), Call.Arguments));
  if (After.empty())
    return std::nullopt;
  Call.End = After.front().Loc;
  Rest = After.drop_front();
  return Call;
}

class MacroTokenReader::Expansion {
public:
  using Buffer = std::vector<MacroToken>;

  Expansion(MacroTokenReader &Reader, SourceLocation At, NameTest IsKept)
      : Reader(Reader), At(Reader.PP.getSourceManager().getExpansionLoc(At)),
        IsKept(IsKept) {}

  /// Nothing if the expansion is too large or too deep to follow.
  Tokens run(Tokens Input) {
    Buffer Out;
    expand(Input, Out, 0);
    return IsPastLimit || Out.empty() ? Tokens()
                                      : Tokens(Out).copy(Reader.Arena);
  }

  const MacroInfo *definition(const MacroToken &Tok) const {
    IdentifierInfo *Name =
        Tok.MayBeMacro ? findIdentifier(Reader.PP, Tok.Text) : nullptr;
    if (!Name || !Name->hadMacroDefinition() || IsKept(Tok.Text))
      return nullptr;
    const MacroInfo *Macro =
        Reader.PP.getMacroDefinitionAtLoc(Name, At).getMacroInfo();
    return Macro && !Macro->isBuiltinMacro() && !is_contained(OpenMacros, Macro)
               ? Macro
               : nullptr;
  }

private:
  void expand(Tokens Rest, Buffer &Out, unsigned Depth) {
    constexpr size_t MaxTokens = 100000;
    constexpr unsigned MaxDepth = 64;
    TokenCount += Rest.size();
    IsPastLimit |= TokenCount > MaxTokens || Depth > MaxDepth;
    while (!Rest.empty() && !IsPastLimit) {
      const MacroInfo *Macro = definition(Rest.front());
      SourceLocation Loc = Rest.front().Loc;
      std::optional<MacroCall> Call;
      if (Macro && Macro->isFunctionLike())
        Call = takeCall(Rest);
      bool Expands = Macro && (Call || Macro->isObjectLike());
      if (!Expands)
        Out.push_back(Rest.front());
      if (!Call)
        Rest = Rest.drop_front();
      if (!Expands)
        continue;
      Buffer Body = substitute(*Macro, Call, Loc, Depth);
      OpenMacros.push_back(Macro);
      expand(Body, Out, Depth + 1);
      OpenMacros.pop_back();
    }
  }

  static Tokens argument(const MacroInfo &Macro, const MacroCall &Call,
                         size_t Index) {
    if (Index >= Call.Arguments.size())
      return {};
    Tokens First = Call.Arguments[Index];
    if (Macro.isVariadic() && Index + 1 == Macro.getNumParams())
      return {First.begin(), Call.Arguments.back().end()};
    return First;
  }

  Buffer substitute(const MacroInfo &Macro,
                    const std::optional<MacroCall> &Call, SourceLocation Loc,
                    unsigned Depth) {
    Buffer Body;
    ArrayRef<Token> Pattern = Macro.tokens();
    for (size_t I = 0; I < Pattern.size(); ++I) {
      if (Pattern[I].is(tok::hashhash))
        continue;
      if (Call && Pattern[I].isOneOf(tok::hash, tok::hashat)) {
        Body.push_back({"\"\"", Loc});
        ++I;
        continue;
      }
      bool PastesLeft = I > 0 && Pattern[I - 1].is(tok::hashhash);
      bool PastesRight =
          I + 1 < Pattern.size() && Pattern[I + 1].is(tok::hashhash);
      size_t Joint = Body.size();
      int Index =
          Call ? Macro.getParameterNum(Pattern[I].getIdentifierInfo()) : -1;
      if (Index < 0) {
        Body.push_back(Reader.convert(Pattern[I]));
        Body.back().Loc = Loc;
      } else if (PastesLeft || PastesRight) {
        append_range(Body, argument(Macro, *Call, Index));
      } else {
        expand(argument(Macro, *Call, Index), Body, Depth + 1);
      }
      if (PastesLeft && Joint > 0)
        paste(Body, Joint);
    }
    return Body;
  }

  void paste(Buffer &Body, size_t Joint) {
    MacroToken &Left = Body[Joint - 1];
    if (Left.Text == "," && Joint == Body.size()) {
      Body.pop_back();
    } else if (Left.IsWord && Joint < Body.size()) {
      Left.Text = Reader.Saver.save(Left.Text + Body[Joint].Text);
      Left.MayBeMacro = true;
      Body.erase(Body.begin() + static_cast<ptrdiff_t>(Joint));
    }
  }

  MacroTokenReader &Reader;
  SourceLocation At;
  NameTest IsKept;
  SmallVector<const MacroInfo *> OpenMacros;
  size_t TokenCount = 0;
  bool IsPastLimit = false;
};

MacroToken MacroTokenReader::convert(const Token &Tok) {
  if (Tok.is(tok::raw_identifier) && !Tok.needsCleaning())
    return {Tok.getRawIdentifier(), Tok.getLocation(), true, true};
  if (const char *Symbol = tok::getPunctuatorSpelling(Tok.getKind()))
    return {Symbol, Tok.getLocation()};
  bool IsRaw = Tok.is(tok::raw_identifier);
  if (const IdentifierInfo *Word = IsRaw ? nullptr : Tok.getIdentifierInfo())
    return {Word->getName(), Tok.getLocation(), true,
            Word->hadMacroDefinition()};
  return {Saver.save(PP.getSpelling(Tok)), Tok.getLocation(), IsRaw, IsRaw};
}

MacroCall MacroTokenReader::capture(const Token &Name,
                                    const MacroArgs &Arguments, bool IsVariadic,
                                    SourceLocation End) {
  MacroCall Call{convert(Name), {}, End};
  Call.Arguments.reserve(Arguments.getNumMacroArguments());
  SmallVector<MacroToken, 16> Argument;
  const Token *Tok = Arguments.getNumMacroArguments()
                         ? Arguments.getUnexpArgument(0)
                         : nullptr;
  for (unsigned I = 0; I < Arguments.getNumMacroArguments(); ++I, ++Tok) {
    Argument.clear();
    for (; Tok->isNot(tok::eof); ++Tok)
      if (Tok->isNot(tok::comment) && !Tok->isAnnotation())
        Argument.push_back(convert(*Tok));
    // `...` may be given nothing.
    if (IsVariadic && Argument.empty() &&
        I + 1 == Arguments.getNumMacroArguments())
      break;
    splitArguments(Argument.empty() ? Tokens() : Tokens(Argument).copy(Arena),
                   Call.Arguments);
  }
  return Call;
}

Tokens MacroTokenReader::expand(Tokens Input, SourceLocation At) {
  if (none_of(Input, [](const MacroToken &Tok) { return Tok.MayBeMacro; }))
    return Input;
  auto KeepNone = [](StringRef) { return false; };
  Expansion Expander(*this, At, KeepNone);
  if (none_of(Input,
              [&](const MacroToken &Tok) { return Expander.definition(Tok); }))
    return Input;
  return Expander.run(Input);
}

SmallVector<MacroToken, 32> MacroTokenReader::lexAgain(SourceRange InFile) {
  const SourceManager &SM = PP.getSourceManager();
  auto [File, Begin] = SM.getDecomposedLoc(InFile.getBegin());
  auto Text = SM.getBufferDataOrNone(File);
  if (!Text || Begin >= Text->size() || SM.getFileID(InFile.getEnd()) != File)
    return {};

  Lexer Raw(SM.getLocForStartOfFile(File), PP.getLangOpts(), Text->begin(),
            Text->begin() + Begin, Text->end());
  SmallVector<MacroToken, 32> Input;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok);
       Tok.isNot(tok::eof) && !(InFile.getEnd() < Tok.getLocation());
       Raw.LexFromRawLexer(Tok)) {
    // Which arguments a directive among them selects is not known here.
    if (Tok.is(tok::hash))
      return {};
    Input.push_back(convert(Tok));
  }
  return Input;
}

std::optional<MacroCall> MacroTokenReader::recoverEndingAt(SourceLocation Close,
                                                           StringRef Stem) {
  const SourceManager &SM = PP.getSourceManager();
  if (Close.isInvalid() || Close.isMacroID())
    return std::nullopt;
  auto [File, End] = SM.getDecomposedLoc(Close);
  const StringRef Text = SM.getBufferDataOrNone(File).value_or("");
  if (Text.substr(End, 1) != ")")
    return std::nullopt;
  const StringRef Statement =
      Text.slice(Text.take_front(End).rfind(';') + 1, End);
  if (!Statement.contains(Stem))
    return std::nullopt;
  size_t Begin = End - Statement.size() + Statement.rfind(Stem);
  while (Begin > 0 && isAsciiIdentifierContinue(Text[Begin - 1]))
    --Begin;
  const auto Input = lexAgain({SM.getComposedLoc(File, Begin), Close});
  Tokens Rest = Input.empty() ? Tokens() : Tokens(Input).copy(Arena);
  std::optional<MacroCall> Call = takeCall(Rest);
  return Call && Call->End == Close ? Call : std::nullopt;
}

std::vector<MacroCall> MacroTokenReader::recover(SourceLocation Loc,
                                                 NameTest IsWanted) {
  if (Loc.isFileID())
    return {};
  const auto Input =
      lexAgain(PP.getSourceManager().getExpansionRange(Loc).getAsRange());
  if (Input.empty())
    return {};

  Tokens Rest = IsWanted(Input.front().Text)
                    ? Tokens(Input).copy(Arena)
                    : Expansion(*this, Loc, IsWanted).run(Input);
  std::vector<MacroCall> Calls;
  while (!Rest.empty()) {
    std::optional<MacroCall> Call;
    if (Rest.front().IsWord && IsWanted(Rest.front().Text))
      Call = takeCall(Rest);
    if (Call)
      Calls.push_back(std::move(*Call));
    else
      Rest = Rest.drop_front();
  }
  return Calls;
}

} // namespace bindcheck
