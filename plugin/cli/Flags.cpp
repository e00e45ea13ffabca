// Clang's own option table is not used here: it takes a millisecond over one of
// an engine's commands, and does not know the options of other compilers.

#include "Flags.h"
#include "Hash.h"
#include "Paths.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {
namespace {

enum class Role : uint8_t {
  Drop,
  Search,
  Define,
  Force,
  Toolchain,
  HiddenSearch,
  Language,
  Pch,
  ThroughHeader,
  Other,
};

enum class Value : uint8_t {
  None,
  /// Whatever follows the name in the same word.
  Joined,
  /// The same, or the next word if nothing does.
  JoinedOrNext,
  Next,
};

struct Option {
  /// Without its first dash or slash.
  StringLiteral Name;
  Value Takes;
  Role Use;
  /// The GNU option, or the language, that it stands for.
  StringLiteral Meaning = "";
};

// The first that matches counts.
constexpr Option GnuOptions[] = {
    {"I", Value::JoinedOrNext, Role::Search, "-I"},
    {"D", Value::JoinedOrNext, Role::Define, "-D"},
    {"U", Value::JoinedOrNext, Role::Define, "-U"},
    {"Wp,-I", Value::Joined, Role::HiddenSearch},
    {"Wp,-i", Value::Joined, Role::HiddenSearch},
    {"Wp,-D", Value::Joined, Role::HiddenSearch},
    {"Wp,-U", Value::Joined, Role::Other},
    {"W", Value::Joined, Role::Drop},
    {"isystem-after", Value::JoinedOrNext, Role::Search, "-idirafter"},
    {"isystem", Value::JoinedOrNext, Role::Search, "-isystem"},
    {"cxx-isystem", Value::JoinedOrNext, Role::Search, "-isystem"},
    {"iquote", Value::JoinedOrNext, Role::Search, "-iquote"},
    {"idirafter", Value::JoinedOrNext, Role::Search, "-idirafter"},
    {"-include-directory=", Value::Joined, Role::Search, "-I"},
    {"-include-directory", Value::Next, Role::Search, "-I"},
    {"-define-macro=", Value::Joined, Role::Define, "-D"},
    {"-define-macro", Value::Next, Role::Define, "-D"},
    {"include-pch", Value::Next, Role::Pch},
    {"pch-through-header=", Value::Joined, Role::ThroughHeader},
    {"include", Value::JoinedOrNext, Role::Force, "-include"},
    {"-include=", Value::Joined, Role::Force, "-include"},
    {"-include", Value::Next, Role::Force, "-include"},
    {"imacros", Value::JoinedOrNext, Role::Force, "-imacros"},
    {"x", Value::JoinedOrNext, Role::Language},
    {"-target=", Value::Joined, Role::Toolchain},
    {"target", Value::Next, Role::Toolchain},
    {"-sysroot", Value::JoinedOrNext, Role::Toolchain},
    {"isysroot", Value::JoinedOrNext, Role::Toolchain},
    {"stdlib", Value::JoinedOrNext, Role::Toolchain},
    {"nostd", Value::Joined, Role::Toolchain},
    {"-gcc-", Value::Joined, Role::Toolchain},
    {"m32", Value::None, Role::Toolchain},
    {"m64", Value::None, Role::Toolchain},
    {"ivfsoverlay", Value::JoinedOrNext, Role::HiddenSearch},
    {"iwith", Value::Joined, Role::HiddenSearch},
    {"-config", Value::Joined, Role::HiddenSearch},
    {"fmodule-file", Value::Joined, Role::HiddenSearch},
    {"-driver-mode=", Value::Joined, Role::Drop},
    {"resource-dir", Value::JoinedOrNext, Role::Drop},
    {"o", Value::JoinedOrNext, Role::Drop},
    {"c", Value::None, Role::Drop},
    {"S", Value::None, Role::Drop},
    {"E", Value::None, Role::Drop},
    {"v", Value::None, Role::Drop},
    {"MF", Value::JoinedOrNext, Role::Drop},
    {"MT", Value::JoinedOrNext, Role::Drop},
    {"MQ", Value::JoinedOrNext, Role::Drop},
    {"MJ", Value::JoinedOrNext, Role::Drop},
    {"M", Value::Joined, Role::Drop},
    {"Xlinker", Value::Next, Role::Drop},
    {"Xassembler", Value::Next, Role::Drop},
    {"mllvm", Value::Next, Role::Drop},
    {"load", Value::Next, Role::Drop},
    {"add-plugin", Value::Next, Role::Drop},
    {"plugin", Value::Next, Role::Drop},
    {"plugin-arg-", Value::Joined, Role::Drop},
    {"-serialize-diagnostics", Value::Next, Role::Drop},
    {"serialize-diagnostics", Value::Next, Role::Drop},
    {"gen-cdb-fragment-path", Value::Next, Role::Drop},
    {"save-", Value::Joined, Role::Drop},
    {"-save-", Value::Joined, Role::Drop},
    {"emit-", Value::Joined, Role::Drop},
    {"verify", Value::Joined, Role::Drop},
    {"fplugin", Value::Joined, Role::Drop},
    {"fpass-plugin", Value::Joined, Role::Drop},
    {"fprofile-", Value::Joined, Role::Drop},
    {"fsanitize-", Value::Joined, Role::Drop},
    {"ftime-", Value::Joined, Role::Drop},
    {"frandom-seed", Value::Joined, Role::Drop},
    {"fdiagnostics-", Value::Joined, Role::Drop},
    {"fno-validate-pch", Value::None, Role::Drop},
    {"fmodules-ts", Value::None, Role::Drop},
    {"fmodule-mapper", Value::Joined, Role::Drop},
    {"fdeps-", Value::Joined, Role::Drop},
};

constexpr Option ClOptions[] = {
    {"I", Value::JoinedOrNext, Role::Search, "-I"},
    {"D", Value::JoinedOrNext, Role::Define, "-D"},
    {"U", Value::JoinedOrNext, Role::Define, "-U"},
    {"imsvc", Value::JoinedOrNext, Role::Search, "-isystem"},
    {"external:I", Value::JoinedOrNext, Role::Search, "-isystem"},
    {"external:env:", Value::Joined, Role::Toolchain},
    {"FI", Value::JoinedOrNext, Role::Force, "-include"},
    {"Fp", Value::Joined, Role::Pch},
    {"Yu", Value::Joined, Role::ThroughHeader},
    {"Yc", Value::Joined, Role::Drop},
    {"TP", Value::None, Role::Language, "c++"},
    {"TC", Value::None, Role::Language, "c"},
    {"Tp", Value::JoinedOrNext, Role::Language, "c++"},
    {"Tc", Value::JoinedOrNext, Role::Language, "c"},
    {"winsysroot", Value::JoinedOrNext, Role::Toolchain},
    {"winsdkdir", Value::JoinedOrNext, Role::Toolchain},
    {"winsdkversion", Value::JoinedOrNext, Role::Toolchain},
    {"vctoolsdir", Value::JoinedOrNext, Role::Toolchain},
    {"vctoolsversion", Value::JoinedOrNext, Role::Toolchain},
    {"X", Value::None, Role::Toolchain},
    {"MD", Value::Joined, Role::Other},
    {"MT", Value::Joined, Role::Other},
    {"openmp", Value::Joined, Role::Other},
    {"Fo:", Value::JoinedOrNext, Role::Drop},
    {"Fd:", Value::JoinedOrNext, Role::Drop},
    {"Fo", Value::Joined, Role::Drop},
    {"Fd", Value::Joined, Role::Drop},
    {"Fa", Value::Joined, Role::Drop},
    {"FA", Value::Joined, Role::Drop},
    {"FR", Value::Joined, Role::Drop},
    {"W", Value::Joined, Role::Drop},
    {"wd", Value::Joined, Role::Drop},
    {"we", Value::Joined, Role::Drop},
    {"c", Value::None, Role::Drop},
    {"E", Value::None, Role::Drop},
    {"EP", Value::None, Role::Drop},
    {"P", Value::None, Role::Drop},
    {"showIncludes", Value::Joined, Role::Drop},
    {"experimental:log", Value::JoinedOrNext, Role::Drop},
    {"sourceDependencies:directives", Value::JoinedOrNext, Role::Drop},
    {"sourceDependencies", Value::JoinedOrNext, Role::Drop},
    {"scanDependencies", Value::JoinedOrNext, Role::Drop},
    {"analyze:log", Value::Next, Role::Drop},
    {"analyze:plugin", Value::Next, Role::Drop},
    {"analyze:ruleset", Value::Next, Role::Drop},
    {"analyze", Value::Joined, Role::Drop},
    // Clang takes sources as UTF-8, and refuses to be told otherwise.
    {"source-charset:", Value::Joined, Role::Drop},
    {"execution-charset:", Value::Joined, Role::Drop},
};

const Option *findOption(ArrayRef<Option> Table, StringRef Name) {
  for (const Option &Known : Table) {
    if (Name.empty() || Known.Name.front() != Name.front())
      continue;
    const bool IsExact =
        Known.Takes == Value::None || Known.Takes == Value::Next;
    if (IsExact ? Name == Known.Name : Name.starts_with(Known.Name))
      return &Known;
  }
  return nullptr;
}

/// Sorts the words of one command by what they are for.
class Sorter {
public:
  Sorter(bool IsCl, StringRef Source)
      : IsCl(IsCl),
        SourceName(sys::path::filename(Source, sys::path::Style::windows)) {}

  void sort(ArrayRef<StringRef> Words) {
    Rest = Words;
    while (!Rest.empty())
      sortNext();
    // Without /Yu, /Fp names the file that /Yc would write.
    if (IsPchForYu && ThroughHeader.empty())
      Pch = {};
  }

  std::vector<StringRef> SearchPath, Definitions, Forced, Toolchain, Others;
  StringRef Language, Pch, ThroughHeader;
  bool HasHiddenSearch = false;

private:
  /// The next word, out of any option that only passes it on.
  StringRef take(bool &IsPassedOn) {
    if (Rest.empty())
      return {};
    StringRef Word = Rest.front();
    Rest = Rest.drop_front();
    if ((Word == "-Xclang" || Word == "-Xpreprocessor") && !Rest.empty()) {
      Word = Rest.front();
      Rest = Rest.drop_front();
      IsPassedOn = true;
    } else if (Word.consume_front("-Xclang=") ||
               (IsCl && (Word.consume_front("/clang:") ||
                         Word.consume_front("-clang:")))) {
      IsPassedOn = true;
    }
    return Word;
  }

  bool isInput(StringRef Word) const {
    if (Word.starts_with("-"))
      return false;
    if (IsCl && Word.starts_with("/") &&
        (Word.contains('=') || Word.starts_with("/FI") ||
         Word.starts_with("/Yu") || Word.starts_with("/Tp")))
      return false;
    return hasSourceExtension(Word) ||
           (Word.ends_with(SourceName) &&
            sys::path::filename(Word, sys::path::Style::windows) == SourceName);
  }

  const Option *identify(StringRef Word, bool IsPassedOn) const {
    const bool HasDash = Word.starts_with("-");
    if (IsCl && !IsPassedOn && (HasDash || Word.starts_with("/")))
      if (const Option *Found = findOption(ClOptions, Word.drop_front()))
        return Found;
    return HasDash ? findOption(GnuOptions, Word.drop_front()) : nullptr;
  }

  void sortNext() {
    const ArrayRef<StringRef> Start = Rest;
    bool IsPassedOn = false;
    const StringRef Word = take(IsPassedOn);
    if (Word == "--" || (IsCl && (Word == "/link" || Word == "-link"))) {
      Rest = {};
      return;
    }
    if (Word.empty() || (!IsPassedOn && isInput(Word)))
      return;

    const Option *Known = identify(Word, IsPassedOn);
    StringRef Argument;
    if (Known) {
      Argument = Word.drop_front(1 + Known->Name.size());
      if (Known->Takes == Value::Next ||
          (Known->Takes == Value::JoinedOrNext && Argument.empty()))
        Argument = take(IsPassedOn);
      if (Known->Name == "plugin-arg-")
        take(IsPassedOn);
    }
    const ArrayRef<StringRef> Written = Start.drop_back(Rest.size());
    auto AddPair = [&](std::vector<StringRef> &Pairs) {
      if (!Argument.empty())
        Pairs.insert(Pairs.end(), {Known->Meaning, Argument});
    };
    switch (Known ? Known->Use : Role::Other) {
    case Role::Drop:
      return;
    case Role::Search:
      return AddPair(SearchPath);
    case Role::Define:
      return AddPair(Definitions);
    case Role::Force:
      return AddPair(Forced);
    case Role::Pch:
      Pch = Argument;
      IsPchForYu = Known->Name == "Fp";
      return;
    case Role::ThroughHeader:
      ThroughHeader = Argument;
      return;
    case Role::Toolchain:
      append_range(Toolchain, Written);
      return;
    case Role::HiddenSearch:
      HasHiddenSearch = true;
      break;
    case Role::Language:
      if (Argument != "none")
        Language =
            Known->Meaning.empty() ? Argument : StringRef(Known->Meaning);
      return;
    case Role::Other:
      // clang-cl has its own spelling, but databases give it GNU's too.
      if (IsCl && !IsPassedOn && Word.starts_with("-std="))
        Others.emplace_back("-Xclang");
      break;
    }
    append_range(Others, Written);
  }

  ArrayRef<StringRef> Rest;
  bool IsCl;
  bool IsPchForYu = false;
  StringRef SourceName;
};

} // namespace

bool hasSourceExtension(StringRef Path) {
  const StringRef Extension = Path.take_back(5).rsplit('.').second;
  for (StringRef Known :
       {"cpp", "cc", "cxx", "c++", "cp", "cppm", "ixx", "c", "mm", "m"})
    if (Extension.equals_insensitive(Known))
      return true;
  return false;
}

StringRef FlagsTable::keep(StringRef Text) {
  std::lock_guard Guard(Lock);
  return Strings.save(Text);
}

Flags::List FlagsTable::keep(Flags::List Words, uint64_t Id,
                             StringRef DirectoryOfPaths) {
  return Lists.get(Id, [&] {
    std::vector<StringRef> Kept;
    Kept.reserve(Words.size());
    for (StringRef Word : Words)
      Kept.push_back(DirectoryOfPaths.empty()
                         ? keep(Word)
                         : keep(hostPath(DirectoryOfPaths, Word)));
    return Kept;
  });
}

const Flags &FlagsTable::add(const ExpandedCommand &Command,
                             ArrayRef<std::string> Extra, StringRef Directory,
                             StringRef Source) {
  Sorter Sorted(Command.IsCl, Source);
  Sorted.sort(Command.Words);
  Sorted.sort(std::vector<StringRef>(Extra.begin(), Extra.end()));
  const uint64_t Ids[] = {
      Hash().add(Sorted.SearchPath).add(Directory).value(),
      Hash().add(Sorted.Forced).add(Directory).value(),
      Hash().add(Sorted.Definitions).value(),
      Hash().add(Sorted.Toolchain).value(),
      Hash().add(Sorted.Others).value(),
  };
  Hash Whole;
  for (uint64_t Id : Ids)
    Whole.add(Id);
  Whole.add(Command.Compiler).add(Command.IsCl);
  Whole.add(Sorted.Language).add(Sorted.Pch).add(Sorted.ThroughHeader);

  return Known.get(Whole.value(), [&] {
    Flags Made;
    Made.Directory = keep(Directory);
    Made.Compiler = keep(Command.Compiler);
    Made.IsCl = Command.IsCl;
    Made.Language = keep(Sorted.Language);
    Made.HasHiddenSearch = Sorted.HasHiddenSearch;
    Made.SearchPath = keep(Sorted.SearchPath, Ids[0], Directory);
    Made.Forced = keep(Sorted.Forced, Ids[1], Directory);
    Made.Definitions = keep(Sorted.Definitions, Ids[2]);
    Made.Toolchain = keep(Sorted.Toolchain, Ids[3]);
    Made.Others = keep(Sorted.Others, Ids[4]);
    Made.Pch = keep(hostPath(Directory, Sorted.Pch));
    Made.ThroughHeader = keep(hostPath(Directory, Sorted.ThroughHeader));
    Made.Id = Whole.value();
    return Made;
  });
}

} // namespace bindcheck::cli
