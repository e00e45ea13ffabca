#include "tool/select/RawTokens.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

static const LangOptions &cppOptions() {
  static const LangOptions Options = [] {
    LangOptions Result;
    std::vector<std::string> ImpliedIncludes;
    LangOptions::setLangDefaults(Result, Language::CXX, Triple(),
                                 ImpliedIncludes, LangStandard::lang_gnucxx20);
    return Result;
  }();
  return Options;
}

static std::string withoutSplices(StringRef Text) {
  std::string Result;
  while (!Text.empty()) {
    StringRef Rest = Text.drop_front().ltrim(" \t");
    if (Text.front() == '\\' &&
        (Rest.consume_front("\r\n") || Rest.consume_front("\n"))) {
      Text = Rest;
    } else {
      Result += Text.front();
      Text = Text.drop_front();
    }
  }
  return Result;
}

bool isIncludeDirective(StringRef Name) {
  return Name == "include" || Name == "include_next" || Name == "import";
}

void lexRaw(StringRef Text, StringSaver &Saver,
            function_ref<void(RawTokens)> VisitDirective,
            function_ref<void(RawTokens)> VisitCode) {
  Lexer Source(SourceLocation(), cppOptions(), Text.begin(), Text.begin(),
               Text.end());
  std::vector<RawToken> Tokens;
  Token Next;
  auto Add = [&] {
    const StringRef Spelling(Source.getBufferLocation() - Next.getLength(),
                             Next.getLength());
    Tokens.push_back(
        {Next.needsCleaning() ? Saver.save(withoutSplices(Spelling)) : Spelling,
         Next.getKind(), Next.hasLeadingSpace()});
  };
  auto Flush = [&](function_ref<void(RawTokens)> Visit) {
    if (!Tokens.empty())
      Visit(Tokens);
    Tokens.clear();
  };

  for (Source.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Source.LexFromRawLexer(Next)) {
    if (Next.isNot(tok::hash) || !Next.isAtStartOfLine()) {
      Add();
      continue;
    }
    Flush(VisitCode);
    Source.setParsingPreprocessorDirective(true);
    Source.LexFromRawLexer(Next);
    while (!Next.isOneOf(tok::eod, tok::eof)) {
      Add();
      if (Tokens.size() == 1 && isIncludeDirective(Tokens.front().Text))
        Source.LexIncludeFilename(Next);
      else
        Source.LexFromRawLexer(Next);
    }
    Flush(VisitDirective);
  }
  Flush(VisitCode);
}

std::string joinTokens(RawTokens Tokens) {
  std::string Text;
  for (const RawToken &Token : Tokens) {
    if (Token.FollowsSpace && !Text.empty())
      Text += ' ';
    Text += Token.Text;
  }
  return Text;
}

} // namespace bindcheck::tool
