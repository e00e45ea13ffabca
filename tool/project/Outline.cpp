#include "tool/project/Outline.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "tool/base/Disk.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

uint32_t hashMacroName(StringRef Name) {
  // The top bit is spared for the markers of LLVM's hash tables.
  return static_cast<uint32_t>(xxHash64(Name)) >> 1;
}

StringSet<> bindWordsFor(ArrayRef<std::string> MacroStems) {
  StringSet<> Words{engine::BindsClassName};
  for (StringRef Stem : MacroStems)
    for (engine::MacroShape Shape : engine::MacroShape::all())
      Words.insert(Shape.name(Stem));
  return Words;
}

const LangOptions &cppOptions() {
  static const LangOptions Options = [] {
    LangOptions Result;
    std::vector<std::string> ImpliedIncludes;
    LangOptions::setLangDefaults(Result, Language::CXX, Triple(),
                                 ImpliedIncludes, LangStandard::lang_gnucxx20);
    return Result;
  }();
  return Options;
}

namespace {

/// In some code pages the byte of a backslash can be half of a character, and
/// then the lexer may have lost a line or a quote; see parse/DoubleByteText.h.
bool mayHaveFalseBackslash(StringRef Text) {
  for (size_t At = 0; (At = Text.find('\\', At + 1)) != StringRef::npos;)
    if (!isASCII(Text[At - 1]))
      return !json::isUTF8(Text);
  return false;
}

class OutlineReader {
public:
  OutlineReader(const std::string &Text, const StringSet<> &BindWords)
      : BindWords(BindWords),
        Source(SourceLocation(), cppOptions(), Text.data(), Text.data(),
               Text.data() + Text.size()) {}

  Outline read() {
    for (advance(); Current.isNot(tok::eof); advance()) {
      if (Current.is(tok::hash) && Current.isAtStartOfLine())
        readDirective();
      else
        IsLeading = HasOnlyDirectives = false;
    }
    std::vector<uint32_t> &Tested = Result.TestedMacros;
    llvm::sort(Tested);
    Tested.erase(std::unique(Tested.begin(), Tested.end()), Tested.end());
    return std::move(Result);
  }

private:
  /// Lexes one token. Returns it if it is an identifier.
  StringRef advance() {
    Source.LexFromRawLexer(Current);
    const StringRef Word = Current.is(tok::raw_identifier) ? spelling() : "";
    Result.HasBindWord |= !Word.empty() && BindWords.contains(Word);
    return Word;
  }

  /// Of the current token, without any backslash that joins two lines.
  StringRef spelling() {
    StringRef Text(Source.getBufferLocation() - Current.getLength(),
                   Current.getLength());
    if (!Current.needsCleaning())
      return Text;
    Joined.clear();
    for (; !Text.empty(); Text = Text.substr(1)) {
      const StringRef Rest = Text.drop_front().ltrim(" \t\r");
      if (Text.front() == '\\' && Rest.starts_with("\n"))
        Text = Rest;
      else
        Joined += Text.front();
    }
    return Joined;
  }

  bool isAtLineEnd() const { return Current.isOneOf(tok::eod, tok::eof); }

  void readDirective() {
    Source.setParsingPreprocessorDirective(true);
    const std::string Directive = advance().str();
    const StringRef Name = Directive;
    const std::string Guard = std::exchange(PossibleGuard, {});
    IsLeading &= Name == "include";
    if (Name == "include" || Name == "include_next" || Name == "import") {
      readInclude(Name == "include_next");
    } else if (Name == "define") {
      // #ifndef X_H
      // #define X_H
      if (advance() == Guard && !Guard.empty())
        GuardDepth = 1;
    } else if (Name.starts_with("if") || Name.starts_with("elif")) {
      Depth += Name.starts_with("if");
      readCondition(Name == "ifndef" && !HasDirective);
    } else if (Name == "endif" && Depth > 0) {
      GuardDepth = std::min(GuardDepth, --Depth);
    } else if (Name == "else" && Depth == GuardDepth) {
      GuardDepth = 0;
    }
    HasDirective = true;
    while (!isAtLineEnd())
      advance();
    HasOnlyDirectives &= Name != "define" && !Result.HasComputedInclude;
    if (HasOnlyDirectives && Depth == 0)
      Result.LeadingDirectivesSize = Source.getCurrentBufferOffset();
  }

  void readCondition(bool MayBeGuard) {
    for (StringRef Word = advance(); !isAtLineEnd(); Word = advance()) {
      if (Word.empty())
        continue;
      Result.TestedMacros.push_back(hashMacroName(Word));
      if (MayBeGuard)
        PossibleGuard = Word.str();
    }
  }

  void readInclude(bool IsNext) {
    Source.LexIncludeFilename(Current);
    if (Current.is(tok::header_name)) {
      const StringRef Text = spelling();
      Result.Includes.push_back({Text.drop_front().drop_back().str(),
                                 Text.front() == '"', IsNext,
                                 Depth > GuardDepth});
      Result.LeadingIncludeCount += IsLeading;
      return;
    }
    IsLeading = false;
    // #include UE_INLINE_GENERATED_CPP_BY_NAME(Door)
    if (spelling() == engine::InlineGeneratedMacro && advance().empty() &&
        Current.is(tok::l_paren)) {
      const std::string Name =
          (advance() + engine::GeneratedSourceSuffix).str();
      if (!isAtLineEnd() && advance().empty() && Current.is(tok::r_paren)) {
        Result.Includes.push_back({Name, false, IsNext, true});
        return;
      }
    }
    Result.HasComputedInclude = true;
  }

  const StringSet<> &BindWords;
  Lexer Source;
  Token Current;
  std::string Joined;
  Outline Result;
  bool IsLeading = true;
  bool HasOnlyDirectives = true;
  bool HasDirective = false;
  /// The name in a first directive `#ifndef NAME`, until the next directive.
  std::string PossibleGuard;
  /// The number of open #ifs, and how many of those are the include guard.
  unsigned Depth = 0;
  unsigned GuardDepth = 0;
};

} // namespace

Outline readOutline(StringRef Bytes, const StringSet<> &BindWords) {
  const ErrorOr<std::string> Text = decodeText(Bytes);
  Outline Result = Text ? OutlineReader(*Text, BindWords).read() : Outline();
  Result.IsGarbled = !Text || mayHaveFalseBackslash(*Text);
  return Result;
}

} // namespace bindcheck::tool
