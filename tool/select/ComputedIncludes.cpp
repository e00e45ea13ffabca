#include "tool/select/ComputedIncludes.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

void ComputedIncludes::addFile(const Outline &File,
                               std::function<std::string()> ReadText) {
  if (File.Definitions.empty())
    return;
  const Source &Holder =
      Sources.emplace_back(Source{&File, std::move(ReadText)});
  for (Outline::Definition Definition : File.Definitions) {
    DefinedNames.insert(Definition.NameHash);
    if (WordsMet.contains(Definition.NameHash) &&
        !Macros[Definition.NameHash].TextHashes.contains(Definition.TextHash)) {
      readDefinition(Holder, Definition);
      IsOutdated = true;
    }
  }
}

void ComputedIncludes::readDefinition(const Source &Holder,
                                      Outline::Definition Wanted) {
  Macro &Target = Macros[Wanted.NameHash];
  if (!Target.TextHashes.insert(Wanted.TextHash).second)
    return;
  bool IsRead = false;
  lexRaw(
      Holder.ReadText(), Saver,
      [&](RawTokens Directive) {
        if (IsRead || Directive.size() < 2 || Directive[0].Text != "define" ||
            hashMacroText(Directive[1].Text) != Wanted.NameHash ||
            hashMacroText(joinTokens(Directive.drop_front())) !=
                Wanted.TextHash)
          return;
        IsRead = true;
        std::vector<RawToken> Tokens = Directive.drop_front();
        for (RawToken &Token : Tokens)
          Token.Text = Saver.save(Token.Text);
        Target.Definitions.push_back(MacroDefinition::parse(Tokens));
      },
      [](RawTokens) {});
}

const ComputedIncludes::Macro &ComputedIncludes::macroNamed(StringRef Name) {
  const uint32_t NameHash = hashMacroText(Name);
  if (WordsMet.insert(NameHash).second && DefinedNames.contains(NameHash))
    for (const Source &Holder : Sources)
      for (Outline::Definition Definition : Holder.File->Definitions)
        if (Definition.NameHash == NameHash)
          readDefinition(Holder, Definition);
  return Macros[NameHash];
}

static bool mayBeBuiltin(StringRef Name) {
  return Name.starts_with("_MSC_") ||
         (Name.starts_with("__") && Name.ends_with("__"));
}

ComputedIncludes::Names ComputedIncludes::expandInEveryWay(RawTokens Tokens) {
  constexpr unsigned MaxWays = 20000;
  // The macros that the current way has met, in order, each with the number of
  // the definition that it takes. One past the last stands for none.
  struct Choice {
    const Macro *Options;
    size_t Number;
  };
  std::vector<Choice> Choices;
  // The words on the current way that the compiler itself may have defined.
  std::vector<StringRef> Builtins;
  auto Find = [&](StringRef Name) -> const MacroDefinition * {
    const Macro &Options = macroNamed(Name);
    if (Options.Definitions.empty()) {
      if (mayBeBuiltin(Name))
        Builtins.push_back(Name);
      return nullptr;
    }
    auto Made = find_if(Choices, [&](const Choice &Earlier) {
      return Earlier.Options == &Options;
    });
    const size_t Number =
        Made != Choices.end()
            ? Made->Number
            : Choices.emplace_back(Choice{&Options, 0}).Number;
    return Number < Options.Definitions.size() ? &Options.Definitions[Number]
                                               : nullptr;
  };

  std::vector<std::string> Found;
  for (unsigned Way = 0; Way < MaxWays; ++Way) {
    BumpPtrAllocator Scratch;
    StringSaver ScratchSaver(Scratch);
    Builtins.clear();
    const auto Output = expandMacros(Tokens, Find, ScratchSaver);
    if (!Output)
      return std::nullopt;
    // Anything else is an error, after which the compiler reads no file.
    std::string Name;
    if (!Output->empty() && Output->front().is(tok::string_literal))
      Name = Output->front().Text.str();
    else if (!Output->empty() && Output->front().is(tok::less))
      Name = StringRef(joinTokens(*Output)).split('>').first.str() + ">";
    if (any_of(Builtins,
               [&](StringRef Word) { return StringRef(Name).contains(Word); }))
      return std::nullopt;
    if (!Name.empty() && !is_contained(Found, Name))
      Found.push_back(std::move(Name));

    // The next way differs from this one in its last choice that has another.
    while (!Choices.empty() &&
           ++Choices.back().Number > Choices.back().Options->Definitions.size())
      Choices.pop_back();
    if (Choices.empty())
      return Found;
  }
  return std::nullopt;
}

const ComputedIncludes::Names &ComputedIncludes::namesOf(StringRef Text) {
  auto [Entry, IsNew] = Results.try_emplace(Text);
  Names &Result = Entry->second;
  if (IsNew)
    lexRaw(
        Entry->first(), Saver, [](RawTokens) {},
        [&](RawTokens Tokens) { Result = expandInEveryWay(Tokens); });
  return Result;
}

bool ComputedIncludes::revise() {
  if (!std::exchange(IsOutdated, false))
    return false;
  bool HasChanged = false;
  for (const auto &Earlier : std::exchange(Results, {}))
    HasChanged |= namesOf(Earlier.first()) != Earlier.second;
  return HasChanged;
}

} // namespace bindcheck::tool
