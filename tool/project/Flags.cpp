#include "tool/project/Flags.h"
#include "tool/base/Hash.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Sorts the words of one command by what they are for.
class Sorter {
public:
  Sorter(const Disk &Files, CompilerOptions &Table, bool IsCl, StringRef Source)
      : Files(Files), Table(Table), IsCl(IsCl),
        SourceName(sys::path::filename(Source, sys::path::Style::windows)) {}

  void sort(ArrayRef<StringRef> Words) {
    Rest = Words;
    while (!Rest.empty())
      sortNext();
    WritesPch |= Language.ends_with("-header");
    if (WritesPch && !IsPchFromFp)
      Pch = Output;
    // With neither /Yu nor /Yc, cl ignores /Fp.
    else if (IsPchFromFp && ThroughHeader.empty())
      Pch = {};
  }

  std::vector<StringRef> SearchPath, Definitions, ForcedIncludes, Toolchain,
      Others, Unsupported;
  StringRef Input, Output, Language, Pch, ThroughHeader;
  bool WritesPch = false;
  bool HasHiddenSearch = false;

private:
  /// The next word, out of any option that only passes it on. That changes
  /// \p Style.
  StringRef take(Dialect &Style) {
    if (Rest.empty())
      return {};
    StringRef Word = Rest.front();
    Rest = Rest.drop_front();
    if ((Word == "-Xclang" || Word == "-Xpreprocessor") && !Rest.empty()) {
      Word = Rest.front();
      Rest = Rest.drop_front();
      Style = Dialect::Frontend;
    } else if (Word.consume_front("-Xclang=")) {
      Style = Dialect::Frontend;
    } else if (IsCl && (Word.consume_front("/clang:") ||
                        Word.consume_front("-clang:"))) {
      Style = Dialect::Gnu;
    }
    return Word;
  }

  bool isInput(StringRef Word) const {
    if (Word.starts_with("-"))
      return false;
    const bool IsSource =
        hasSourceExtension(Word) ||
        (SourceName.empty()
             ? !IsCl && Word.ends_with(".h")
             : Word.ends_with(SourceName) &&
                   sys::path::filename(Word, sys::path::Style::windows) ==
                       SourceName);
    if (!IsSource || !IsCl || !Word.starts_with("/"))
      return IsSource;
    // To cl, /Illama.cpp is an option, and /Import/Door.cpp may be a source.
    const size_t FolderEnd = Word.find_first_of("/\\", 1);
    return FolderEnd != StringRef::npos &&
           Files.isFolder(Word.take_front(FolderEnd));
  }

  void sortNext() {
    const ArrayRef<StringRef> Start = Rest;
    const Dialect CommandStyle = IsCl ? Dialect::Cl : Dialect::Gnu;
    Dialect Style = CommandStyle;
    const StringRef Word = take(Style);
    if (Word.empty())
      return;
    if (Style == CommandStyle && isInput(Word)) {
      Input = Word;
      return;
    }

    const bool IsOption =
        Word[0] == '-' || (Style == Dialect::Cl && Word[0] == '/');
    const CompilerOption Option =
        IsOption ? Table.identify(Word, Style) : CompilerOption();
    StringRef Argument = Word.take_back(Option.JoinedLength);
    for (unsigned Count = 0; Count < Option.FollowingWords; ++Count)
      if (const StringRef Value = take(Style); Count == 0)
        Argument = Value;
    const ArrayRef<StringRef> Written = Start.drop_back(Rest.size());
    auto AddPair = [&](std::vector<StringRef> &Pairs) {
      if (!Argument.empty())
        Pairs.insert(Pairs.end(), {Option.Meaning, Argument});
    };
    switch (Option.Use) {
    case Purpose::End:
      Rest = {};
      return;
    case Purpose::Drop:
      return;
    case Purpose::Unsupported:
      Unsupported.push_back(Word);
      return;
    case Purpose::Output:
      Output = Argument;
      return;
    case Purpose::Search:
      return AddPair(SearchPath);
    case Purpose::Define:
      return AddPair(Definitions);
    case Purpose::Force:
      return AddPair(ForcedIncludes);
    case Purpose::Pch:
    case Purpose::PchName:
      Pch = Argument;
      IsPchFromFp = Option.Use == Purpose::PchName;
      return;
    case Purpose::MakePch:
      WritesPch = true;
      [[fallthrough]];
    case Purpose::ThroughHeader:
      ThroughHeader = Argument;
      return;
    case Purpose::Toolchain:
      append_range(Toolchain, Written);
      return;
    case Purpose::HiddenSearch:
      HasHiddenSearch = true;
      break;
    case Purpose::Source:
      Input = Argument;
      [[fallthrough]];
    case Purpose::Language:
      if (Argument != "none")
        Language = Option.Meaning.empty() ? Argument : Option.Meaning;
      return;
    case Purpose::Other:
      // clang-cl has its own spelling, but databases give it GNU's too.
      if (Style == Dialect::Cl && Word.starts_with("-std="))
        Others.emplace_back("-Xclang");
      break;
    }
    append_range(Others, Written);
  }

  const Disk &Files;
  CompilerOptions &Table;
  ArrayRef<StringRef> Rest;
  bool IsCl;
  bool IsPchFromFp = false;
  StringRef SourceName;
};

} // namespace

bool hasSourceExtension(StringRef Path) {
  const StringRef Extension = Path.take_back(5).rsplit('.').second;
  for (StringRef Wanted :
       {"cpp", "cc", "cxx", "c++", "cp", "cppm", "ixx", "c", "mm", "m"})
    if (Extension.equals_insensitive(Wanted))
      return true;
  return false;
}

bool hasCppExtension(StringRef Path) {
  return Path.ends_with_insensitive(".cpp") || Path.ends_with(".cc") ||
         Path.ends_with(".cxx");
}

Flags::List FlagsTable::keep(Flags::List Words, uint64_t Id,
                             StringRef DirectoryOfPaths) {
  auto [List, IsNew] = Lists.try_emplace(Id);
  if (!IsNew)
    return List->second;
  List->second.reserve(Words.size());
  for (StringRef Word : Words)
    List->second.push_back(
        DirectoryOfPaths.empty() || !Word.contains('\\')
            ? Strings.save(Word)
            : Strings.save(Files.hostPath(DirectoryOfPaths, Word)));
  return List->second;
}

const Flags &FlagsTable::add(const ExpandedCommand &Command,
                             ArrayRef<std::string> ExtraFlags,
                             StringRef Directory, std::string &Source,
                             std::string &Output) {
  Sorter Words(Files, Table, Command.IsCl, Source);
  Words.sort(Command.Words);
  Words.sort(std::vector<StringRef>(ExtraFlags.begin(), ExtraFlags.end()));
  if (Source.empty() && !Words.Input.empty())
    Source =
        Files.absolutePath(Directory, Files.hostPath(Directory, Words.Input));
  Output = Words.Output.str();

  const uint64_t ListIds[] = {
      Hash().add(Words.SearchPath).add(Directory).value(),
      Hash().add(Words.ForcedIncludes).add(Directory).value(),
      Hash().add(Words.Definitions).value(),
      Hash().add(Words.Toolchain).value(),
      Hash().add(Words.Others).value(),
      Hash().add(Words.Unsupported).value(),
  };
  Hash Id;
  for (uint64_t ListId : ListIds)
    Id.add(ListId);
  Id.add(Command.Compiler).add(Command.IsCl).add(Words.Language);
  Id.add(Words.Pch).add(Words.ThroughHeader).add(Words.WritesPch);

  auto [Entry, IsNew] = ById.try_emplace(Id.value());
  Flags &Result = Entry->second;
  if (!IsNew)
    return Result;
  Result.Directory = Strings.save(Directory);
  Result.Compiler = Strings.save(Command.Compiler);
  Result.IsCl = Command.IsCl;
  Result.Language = Strings.save(Words.Language);
  Result.HasHiddenSearch = Words.HasHiddenSearch;
  Result.SearchPath = keep(Words.SearchPath, ListIds[0], Directory);
  Result.ForcedIncludes = keep(Words.ForcedIncludes, ListIds[1], Directory);
  Result.Definitions = keep(Words.Definitions, ListIds[2]);
  Result.Toolchain = keep(Words.Toolchain, ListIds[3]);
  Result.Others = keep(Words.Others, ListIds[4]);
  Result.Unsupported = keep(Words.Unsupported, ListIds[5]);
  Result.Pch = Strings.save(Files.hostPath(Directory, Words.Pch));
  Result.ThroughHeader =
      Strings.save(Files.hostPath(Directory, Words.ThroughHeader));
  Result.WritesPch = Words.WritesPch;
  Result.Id = Id.value();
  return Result;
}

} // namespace bindcheck::tool
