#include "tool/select/Outline.h"
#include "tool/base/Disk.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace bindcheck::tool {

uint32_t hashMacroText(StringRef Text) {
  // The top bit is spared for the markers of LLVM's hash tables.
  return static_cast<uint32_t>(xxHash64(Text)) >> 1;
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
  explicit OutlineReader(const Vocabulary &Words) : Finder(Words) {}

  void readCode(RawTokens Tokens) {
    IsLeading = false;
    Finder.readCode(Tokens);
  }

  void readDirective(RawTokens Tokens) {
    const StringRef Name = Tokens.front().Text;
    const RawTokens Rest = Tokens.drop_front();
    const StringRef Guard = std::exchange(PossibleGuard, {});
    IsLeading &= Name == "include";
    if (isIncludeDirective(Name)) {
      readInclude(Name, Rest);
    } else if (Name == "define" && !Rest.empty()) {
      // #ifndef X_H
      // #define X_H
      if (Rest.front().Text == Guard)
        GuardDepth = 1;
      Finder.readDefinition(Rest);
      Result.Definitions.push_back(
          {hashMacroText(Rest.front().Text), hashMacroText(joinTokens(Rest))});
    } else if (Name.starts_with("if") || Name.starts_with("elif")) {
      if (Name == "ifndef" && !HasDirective && !Rest.empty())
        PossibleGuard = Rest.front().Text;
      Depth += Name.starts_with("if");
      for (const RawToken &Token : Rest)
        if (Token.isWord())
          Result.TestedMacros.push_back(hashMacroText(Token.Text));
    } else if (Name == "endif" && Depth > 0) {
      GuardDepth = std::min(GuardDepth, --Depth);
    } else if (Name == "else" && Depth == GuardDepth) {
      GuardDepth = 0;
    }
    HasDirective = true;
  }

  Outline finish() {
    std::vector<uint32_t> &Tested = Result.TestedMacros;
    llvm::sort(Tested);
    Tested.erase(std::unique(Tested.begin(), Tested.end()), Tested.end());
    Result.OwnSigns = Finder.signs();
    return std::move(Result);
  }

private:
  void readInclude(StringRef Directive, RawTokens Name) {
    if (Name.empty())
      return;
    const bool IsComputed = Name.front().isWord();
    Result.Includes.push_back(
        {joinTokens(IsComputed ? Name : Name.take_front()),
         Directive == "include_next", Depth > GuardDepth});
    IsLeading &= !IsComputed;
    Result.LeadingIncludeCount += IsLeading;
  }

  Outline Result;
  SignFinder Finder;
  bool IsLeading = true;
  bool HasDirective = false;
  /// The name in a first directive `#ifndef NAME`, until the next directive.
  StringRef PossibleGuard;
  /// The number of open #ifs, and how many of those are the include guard.
  unsigned Depth = 0;
  unsigned GuardDepth = 0;
};

} // namespace

Outline readOutline(StringRef Bytes, const Vocabulary &Words) {
  const ErrorOr<std::string> Text = decodeText(Bytes);
  if (!Text) {
    Outline Unreadable;
    Unreadable.OwnSigns = sign::Unknown;
    return Unreadable;
  }
  OutlineReader Reader(Words);
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  lexRaw(
      *Text, Saver, [&](RawTokens Tokens) { Reader.readDirective(Tokens); },
      [&](RawTokens Tokens) { Reader.readCode(Tokens); });
  Outline Result = Reader.finish();
  if (mayHaveFalseBackslash(*Text))
    Result.OwnSigns |= sign::Unknown;
  return Result;
}

} // namespace bindcheck::tool
