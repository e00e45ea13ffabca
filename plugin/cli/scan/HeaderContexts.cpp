#include "HeaderContexts.h"
#include "Hash.h"
#include "Phrases.h"
#include "TextFile.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {

HeaderContexts::HeaderContexts(ArrayRef<Unit> Units, const IncludeGraph &Graph)
    : Units(Units), Graph(Graph) {
  SmallPtrSet<const Options *, 4> AllOptions;
  for (const Unit &Each : Units)
    AllOptions.insert(Each.Opts);
  for (const ScannedFile &File : Graph.files()) {
    // Each generated header redefines the same macros, for its own header.
    if (File.IsIncluded && !File.Path.ends_with(".generated.h")) {
      for (uint32_t Name : File.Text.Macros)
        MacroDefiners[Name].push_back(&File);
      for (uint32_t Name : File.Text.Aliases)
        AliasDefiners[Name].push_back(&File);
    }
    Needed.insert(File.Text.WrappedWith.begin(), File.Text.WrappedWith.end());
    for (const std::string &Name : File.Text.Wrapped) {
      Needed.insert(hashIdentifier(Name));
      for (const Options *Opts : AllOptions)
        Needed.insert(hashIdentifier(Name + Opts->DynamicSuffix));
    }
  }
}

/// Visits every identifier, but those in the definitions of macros that mean
/// nothing other than \p Unused. The flag is set inside a wrapper's invocation.
static void forEachIdentifier(std::string Text, const Vocabulary &Words,
                              Meanings Unused,
                              function_ref<void(StringRef, bool)> Visit) {
  RawLexer Lexer(std::move(Text));
  bool IsInDirective = false;
  WrapperArguments Arguments;
  while (true) {
    RawToken Token = Lexer.next();
    IsInDirective |= Token.is(RawToken::Directive);
    if (Token.is(RawToken::Directive) && Token.is("define")) {
      Token = Lexer.next();
      const Meanings Means =
          Token ? Words.lookup(Token.Text) & meaning::Inherited : 0;
      while (Token && Means && !(Means & ~Unused))
        Token = Lexer.next();
    }
    if (!Token && !std::exchange(IsInDirective, false))
      return;
    const bool IsInWrapper = Arguments.add(Token);
    if (!Token.is(RawToken::Identifier))
      continue;
    Visit(Token.Text, IsInWrapper);
    if (!IsInDirective && (Words.lookup(Token.Text) & meaning::Wrapper))
      Arguments.expect();
  }
}

/// The macros and aliases that a file names, and what it may declare for a
/// wrapper.
ArrayRef<uint32_t> HeaderContexts::mentions(const ScannedFile &File,
                                            Meanings Unused) {
  return MentionsByFile.get(Hash().addIdentity(&File).add(Unused).value(), [&] {
    DenseSet<uint32_t> Found;
    if (ErrorOr<std::string> Text = readTextFile(File.Path))
      forEachIdentifier(std::move(*Text), Graph.words(), Unused,
                        [&](StringRef Name, bool IsInWrapper) {
                          const uint32_t Id = hashIdentifier(Name);
                          if (Graph.isMacro(Id) ||
                              AliasDefiners.count(Id) != 0 ||
                              (!IsInWrapper && Needed.contains(Id)))
                            Found.insert(Id);
                        });
    return std::vector<uint32_t>(Found.begin(), Found.end());
  });
}

const HeaderContexts::Closure &
HeaderContexts::closure(size_t UnitIndex, const ScannedFile &Header) {
  const Unit &Compiled = Units[UnitIndex];
  Hash Id = Hash().addIdentity(&Header).addIdentity(Compiled.Opts);
  Hash Place = Hash(Id).addIdentity(Compiled.Command->SearchPath.data());
  if (Compiled.Command->IsCl)
    Place.add(sys::path::parent_path(Compiled.Path));

  return *BySearchPath.get(Place.value(), [&] {
    DenseSet<const ScannedFile *> Members;
    for (const IncludeGraph::Step &Next : Graph.walk(UnitIndex, &Header)) {
      Members.insert(Next.File);
      Id.addIdentity(Next.File);
    }
    return &ByContent.get(Id.value(), [&] {
      Closure Made;
      Made.Id = Id.value();
      // The BIND macros come with the wrapper macros, and name others that only
      // bind files define. A header that just wraps does not depend on those.
      const Meanings Unused =
          Header.Text.Holds & (trait::BindCode | trait::NamesHelper)
              ? 0
              : meaning::Binder | meaning::PerSource | meaning::Helper |
                    meaning::BindTemplate;
      auto IsMember = [&](const ScannedFile *File) {
        return Members.contains(File);
      };
      DenseSet<uint32_t> Delegates;
      for (const std::string &Name : Header.Text.Wrapped)
        Delegates.insert(hashIdentifier(Name));
      for (const ScannedFile *Member : Members) {
        ArrayRef<uint32_t> Names = mentions(*Member, Unused);
        Made.Mentions.insert(Names.begin(), Names.end());
        if (Member != &Header && none_of(Names, [&](uint32_t Name) {
              return Delegates.contains(Name);
            }))
          continue;
        for (uint32_t Name : Names)
          // An alias cannot be declared again with another meaning.
          if (const Definers All = AliasDefiners.lookup(Name);
              none_of(All, IsMember))
            Made.Definers.insert(All.begin(), All.end());
      }
      // It decides whether a twin has to be reflected.
      if (Header.Text.Holds & trait::Wrappers)
        Made.Mentions.insert(hashIdentifier("UCLASS"));
      auto IsMentioned = [&](uint32_t Name) {
        return Made.Mentions.contains(Name);
      };
      Made.IsSelfContained = all_of(Header.Text.WrappedWith, IsMentioned);
      for (const std::string &Name : Header.Text.Wrapped)
        Made.IsSelfContained &=
            IsMentioned(hashIdentifier(Name)) &&
            IsMentioned(hashIdentifier(Name + Compiled.Opts->DynamicSuffix));
      for (uint32_t Name : Made.Mentions)
        for (const ScannedFile *File : MacroDefiners.lookup(Name))
          if (!IsMember(File))
            Made.Definers.insert(File);
      return Made;
    });
  });
}

/// Whether \p Earlier may open a scope around \p Header, or decide an #if in it
/// before the header includes that file itself.
static bool setsTheScene(const ScannedFile &Earlier,
                         const ScannedFile &Header) {
  bool IncludesIt = false;
  if (Earlier.Text.HasEarlyCode)
    for (const Inclusion &Edge : Earlier.Includes)
      Edge.forEachFile(
          [&](const ScannedFile &File) { IncludesIt |= &File == &Header; });
  return IncludesIt || (Header.Text.HasConditions &&
                        any_of(Earlier.Text.Macros, [&](uint32_t Name) {
                          return is_contained(Header.Text.Tested, Name);
                        }));
}

uint64_t HeaderContexts::identify(size_t UnitIndex,
                                  ArrayRef<IncludeGraph::Step> Walk,
                                  size_t Place) {
  const Flags &Command = *Units[UnitIndex].Command;
  const ScannedFile &Source = Graph.source(UnitIndex);
  const Closure &Header = closure(UnitIndex, *Walk[Place].File);
  auto IsMentioned = [&](uint32_t Name) {
    return Header.Mentions.contains(Name);
  };
  const ArrayRef<uint32_t> EarlyMacros =
      ArrayRef(Source.Text.Macros).take_front(Source.Text.EarlyMacros);

  Hash Id = Hash().add(Header.Id).add(Command.Compiler).add(Command.IsCl);
  Id.add(Command.Language).add(sys::path::extension(Source.Path));
  Id.addIdentity(Command.Toolchain.data()).addIdentity(Command.Others.data());
  // Nothing is reported in a header that a command takes for a library's.
  Id.add(Walk[Place].IsSystem);
  // Code before the #include may open a namespace, or declare what the header
  // takes for granted.
  if (Source.Text.HasEarlyCode || any_of(EarlyMacros, IsMentioned))
    return Id.add(UnitIndex).value();

  // A header that is first met under a condition may really come later.
  const ArrayRef<IncludeGraph::Step> Before =
      Walk[Place].IsConditional || !Header.IsSelfContained
          ? Walk
          : Walk.take_front(Place);
  bool DependsOnAll = !Header.IsSelfContained;
  bool DependsOnFlags = false;
  for (const IncludeGraph::Step &Next : Before)
    if (Header.Definers.contains(Next.File) ||
        setsTheScene(*Next.File, *Walk[Place].File)) {
      Id.addIdentity(Next.File);
      DependsOnFlags = true;
      DependsOnAll |= Next.IsConditional || Next.File->Text.HasConditions ||
                      Walk[Place].IsConditional;
    }
  forEachPair(Command.Definitions, [&](StringRef Option, StringRef Text) {
    const StringRef Name = Text.take_front(Text.find_first_of("=("));
    if (!IsMentioned(hashIdentifier(Name)))
      return;
    Id.add(Option).add(Text);
    DependsOnFlags |= any_of(Text.drop_front(Name.size()), isAlpha);
  });

  if (DependsOnFlags || DependsOnAll)
    Id.addIdentity(Command.Definitions.data());
  if (DependsOnAll) {
    for (const IncludeGraph::Step &Next : Before)
      if (Next.File != &Source)
        Id.addIdentity(Next.File);
    if (Source.Text.HasConditions || !EarlyMacros.empty())
      Id.add(UnitIndex);
  }
  return Id.value();
}

} // namespace bindcheck::cli
