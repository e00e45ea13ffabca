#include "tool/project/ReflectedText.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
#include "tool/base/Disk.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

namespace tok = clang::tok;

/// Like UnrealHeaderTool, it expands no macros.
class HeaderScanner {
public:
  explicit HeaderScanner(const std::string &Text)
      : Raw({}, language(), Text.data(), Text.data(),
            Text.data() + Text.size()) {}

  std::vector<ReflectedType> run() {
    for (advance(); Tok.isNot(tok::eof);) {
      const StringRef Macro = word();
      if (Macro == engine::EnumMacro)
        readEnum();
      else if (Macro == engine::ClassMacro || Macro == engine::StructMacro ||
               Macro == engine::InterfaceMacro)
        readClass(Macro);
      else if (Macro == engine::PropertyMacro)
        readProperty();
      else if (Macro.starts_with(engine::DynamicMacroPrefix))
        readDelegate(Macro);
      else
        advance();
    }
    return std::move(Types);
  }

private:
  using Specifiers = SmallVector<engine::Specifier, 8>;

  static const clang::LangOptions &language() {
    static const clang::LangOptions Cpp = [] {
      clang::LangOptions Options;
      Options.CPlusPlus = Options.CPlusPlus11 = Options.CPlusPlus14 = true;
      Options.LineComment = true;
      return Options;
    }();
    return Cpp;
  }

  StringRef word() const {
    return Tok.is(tok::raw_identifier) ? Tok.getRawIdentifier() : "";
  }

  /// Passes over directives.
  void advance() {
    BraceDepth += Tok.is(tok::l_brace) - Tok.is(tok::r_brace);
    Raw.LexFromRawLexer(Tok);
    while (Tok.is(tok::hash) && Tok.isAtStartOfLine())
      do
        Raw.LexFromRawLexer(Tok);
      while (Tok.isNot(tok::eof) && !Tok.isAtStartOfLine());
  }

  /// From a macro's name to the token after its arguments. Returns their words,
  /// with a comma between two arguments.
  Specifiers readArguments() {
    Specifiers Words;
    advance();
    bool IsValue = false;
    for (int Depth = 0;
         Tok.isNot(tok::eof) && (Depth > 0 || Tok.is(tok::l_paren));
         advance()) {
      Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
      if (std::exchange(IsValue, Tok.is(tok::equal)) && !Words.empty())
        Words.back().IsTrue = value().equals_insensitive("true");
      if (!word().empty() || (Depth == 1 && Tok.is(tok::comma)))
        Words.push_back({Tok.is(tok::comma) ? "," : word(), Depth == 1});
    }
    return Words;
  }

  /// A word, or a string without its quotes.
  StringRef value() const {
    return Tok.is(tok::string_literal)
               ? StringRef(Tok.getLiteralData(), Tok.getLength()).trim('"')
               : word();
  }

  static bool exposeStruct(const Specifiers &Words) {
    return any_of(Words, [](const engine::Specifier &Given) {
      return engine::mayExposeStruct(Given.Word);
    });
  }

  /// The last word before the bases or the body, as in
  /// `class UE_DEPRECATED(5.5, "") GAME_API ADoor final : public AActor`.
  StringRef readName() {
    StringRef Name;
    while (!Tok.isOneOf(tok::eof, tok::colon, tok::l_brace, tok::semi)) {
      const StringRef Word = word();
      if (!Word.empty() && Word != "final")
        Name = Word;
      readArguments();
    }
    return Name;
  }

  void readClass(StringRef Macro) {
    const Specifiers Words = readArguments();
    ReflectedType &Type = Types.emplace_back();
    Type.Name = readName().str();
    const bool IsStruct = Macro == engine::StructMacro;
    if (engine::optsOutOfScript(Macro, Words))
      Type.InScript = ReflectedType::OptsOut;
    else if (IsStruct && Tok.is(tok::l_brace) && !exposeStruct(Words))
      Type.InScript = ReflectedType::BareStruct;
    LastClass = Types.size() - 1;
    BraceDepth = 0;
  }

  void readProperty() {
    if (exposeStruct(readArguments()) && LastClass &&
        Types[*LastClass].InScript == ReflectedType::BareStruct)
      Types[*LastClass].InScript = ReflectedType::Registered;
  }

  void readEnum() {
    ReflectedType &Type = Types.emplace_back();
    Type.IsEnum = true;
    if (engine::optsOutOfScript(engine::EnumMacro, readArguments()))
      Type.InScript = ReflectedType::OptsOut;
    const bool IsInNamespace = word() == "namespace";
    Type.Name = readName().str();
    if (IsInNamespace)
      advance();
    while (!Tok.isOneOf(tok::eof, tok::l_brace, tok::semi))
      advance();
    while (!Tok.isOneOf(tok::eof, tok::r_brace, tok::semi)) {
      const bool IsNameNext = Tok.isOneOf(tok::l_brace, tok::comma);
      readArguments();
      if (IsNameNext && !word().empty())
        Type.Values.push_back(word().str());
    }
  }

  void readDelegate(StringRef Macro) {
    const Specifiers Words = readArguments();
    ArrayRef<engine::Specifier> Rest = Words;
    auto IsComma = [](const engine::Specifier &Given) {
      return Given.Word == ",";
    };
    if (Macro.contains(engine::ResultMacroWord))
      Rest = Rest.drop_until(IsComma).drop_while(IsComma);
    if (Rest.empty())
      return;
    std::string Name = engine::scriptNameOfDelegate(
        Rest.front().Word.drop_front(),
        BraceDepth > 0 && LastClass ? StringRef(Types[*LastClass].Name) : "");
    Types.emplace_back().Name = std::move(Name);
  }

  clang::Lexer Raw;
  clang::Token Tok = {};
  /// Counted from the last class on.
  int BraceDepth = 0;
  std::optional<size_t> LastClass;
  std::vector<ReflectedType> Types;
};

StringRef leadingName(StringRef Text) {
  return Text.take_while(
      [](char Letter) { return clang::isAsciiIdentifierContinue(Letter); });
}

/// Calls \p Visit with the text after each \p Marker, up to the next one.
void forEachAfter(StringRef Text, StringRef Marker,
                  function_ref<void(StringRef)> Visit) {
  for (StringRef Rest = Text.split(Marker).second; !Rest.empty();) {
    StringRef Part;
    std::tie(Part, Rest) = Rest.split(Marker);
    Visit(Part);
  }
}

class GeneratedScanner {
public:
  explicit GeneratedScanner(StringRef Text) : Text(Text) {}

  std::vector<ReflectedType> run() {
    forEachAfter(Text, engine::ConstructorPrefix,
                 [&](StringRef Part) { readConstructor(Part); });
    for (const auto &Symbol : EnumSymbols)
      addEnum(Symbol.first(), Symbol.second);
    for (const auto &Symbol : DelegateSymbols)
      addDelegate(Symbol.first());
    // A generated header, which ends by naming its file, may name a type in
    // other ways alone.
    constexpr size_t TailSize = 1 << 14;
    if (Types.empty() || Text.take_back(TailSize).contains(engine::FileIdMacro))
      for (StringRef Marker : engine::GeneratedTypeMarkers)
        forEachAfter(Text, Marker, [&](StringRef Part) {
          for (StringRef Keyword : {"class ", "struct ", "enum "})
            Part.consume_front(Keyword);
          Types[leadingName(Part)];
        });

    std::vector<ReflectedType> List;
    for (auto &Entry : Types)
      if (!Entry.first().empty())
        List.emplace_back(std::move(Entry.second)).Name = Entry.first().str();
    return List;
  }

private:
  /// \p Part starts as `Class_ADoor_NoRegister` or `Enum_Game_EMode_Statics`.
  void readConstructor(StringRef Part) {
    StringRef Kind, Symbol;
    std::tie(Kind, Symbol) = leadingName(Part).split('_');
    for (StringRef Suffix : engine::ConstructorSuffixes)
      Symbol.consume_back(Suffix);
    if (Kind == "Class" || Kind == "ScriptStruct")
      Types[Symbol];
    else if (Symbol.consume_back(engine::DelegateSignatureSuffix))
      DelegateSymbols.insert(Symbol);
    else if (Kind == "Enum")
      readValues(Part, EnumSymbols[Symbol]);
  }

  /// Each is a line such as `{ "EMode::Fast", (int64)EMode::Fast },`.
  static void readValues(StringRef Part, std::vector<std::string> &Values) {
    forEachAfter(Part, engine::EnumValueMarker, [&](StringRef After) {
      const StringRef Path = After.ltrim().take_while([](char Letter) {
        return clang::isAsciiIdentifierContinue(Letter) || Letter == ':';
      });
      if (!Path.empty())
        Values.push_back(unqualifiedName(Path).str());
    });
  }

  /// A symbol is an owner's name and the type's own, and either may hold an
  /// underscore. Where the type is defined, its own is in a string too.
  std::pair<StringRef, StringRef> splitOwner(StringRef Symbol,
                                             StringRef SuffixInString) const {
    if (Symbol.count('_') > 1)
      for (size_t At = Symbol.find('_'); At != StringRef::npos;
           At = Symbol.find('_', At + 1))
        if (Text.contains(
                ("\"" + Symbol.substr(At + 1) + SuffixInString + "\"").str()))
          return {Symbol.take_front(At), Symbol.substr(At + 1)};
    return Symbol.contains('_') ? Symbol.split('_')
                                : std::pair(StringRef(), Symbol);
  }

  void addEnum(StringRef Symbol, const std::vector<std::string> &Values) {
    ReflectedType &Enum = Types[splitOwner(Symbol, "").second];
    Enum.IsEnum = true;
    append_range(Enum.Values, Values);
  }

  /// Its owner is a class or a module.
  void addDelegate(StringRef Symbol) {
    const auto [Owner, Name] =
        splitOwner(Symbol, engine::DelegateSignatureSuffix);
    Types[engine::scriptNameOfDelegate(Name, Types.count(Owner) ? Owner : "")];
  }

  StringRef Text;
  StringMap<ReflectedType> Types;
  StringMap<std::vector<std::string>> EnumSymbols;
  StringSet<> DelegateSymbols;
};

} // namespace

std::vector<ReflectedType> findDeclaredTypes(StringRef Bytes) {
  ErrorOr<std::string> Text = decodeText(Bytes);
  if (!Text)
    Text = Bytes.str();
  std::vector<ReflectedType> Types = HeaderScanner(*Text).run();
  erase_if(Types, [](const ReflectedType &Type) { return Type.Name.empty(); });
  return Types;
}

std::vector<ReflectedType> findGeneratedTypes(StringRef Bytes) {
  return GeneratedScanner(Bytes).run();
}

} // namespace bindcheck::tool
