#include "tool/output/GoneEntries.h"
#include "engine/BuildTools.h"
#include "tool/analysis/UnreadWords.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// \p Text without what differs between a string and its spellings in C++.
std::string squeeze(StringRef Text) {
  std::string Rest;
  copy_if(Text, std::back_inserter(Rest),
          [](char Letter) { return !isSpace(Letter) && Letter != '"'; });
  return Rest;
}

/// The words, in strings too, that stand under some `#if`.
StringSet<> conditionalWordsOf(StringRef Text) {
  StringSet<> Words;
  int Depth = 0;
  for (StringRef Line : split(Text, '\n')) {
    StringRef Directive = Line.ltrim();
    if (Directive.consume_front("#"))
      Depth += Directive.ltrim().starts_with("if") -
               Directive.ltrim().starts_with("endif");
    else if (Depth > 0)
      addWords(Line, /*OnlyInDirectives=*/false, Words);
  }
  return Words;
}

/// The `Fire` of `void Fire(int Count)` or of `int Fire`.
StringRef declaredNameIn(StringRef Declaration) {
  const StringRef Start = Declaration.split('(').first.rtrim();
  return Start.substr(Start.find_last_of(" &>") + 1);
}

class GoneEntryFinder {
public:
  GoneEntryFinder(const Baseline &Accepted, Outcome &Checked,
                  const ProjectPaths &Paths)
      : Accepted(Accepted), Checked(Checked), Paths(Paths) {
    for (const auto &File : Checked.parsedTexts())
      CheckedPathHashes.insert(File.first);
    for (auto [Source, Why] : zip(Checked.Sources.Units, Checked.Work.Verdicts))
      if (Why == Verdict::NothingToCheck && !Source.IsEngine)
        for (StringRef Path : Source.sources())
          CheckedPathHashes.insert(xxHash64(Checked.Tree.realPath(Path)));

    const Facts &Model = Checked.Result.Models.front().facts();
    for (const Bind &Call : Model.Binds) {
      ReadCode.insert(squeeze(Call.Text.Value));
      ReadNames.insert(
          {Model.position(Call.At).path(), Call.Syntax->Result.Name});
    }
    for (const Wrapper &Macro : Model.Wrappers)
      ReadCode.insert(
          squeeze((Macro.Macro.Text + "(" + Macro.Name.Text + ")").str()));
    for (const WrapperBind &Macro : Model.WrapperBinds)
      ReadCode.insert(
          squeeze((Macro.Macro.Text + "(" + Macro.Name.Text + ")").str()));
  }

  bool wasLookedFor(const BaselineEntry &Entry) {
    // A newer bindcheck may have written it.
    const auto *Check = find_if(AllChecks, [&](const CheckInfo &Known) {
      return Known.Name == Entry.Check;
    });
    if (Check == std::end(AllChecks))
      return false;
    const std::string Path = locate(Entry);
    if (Path.empty())
      return Checked.Run.Paths.empty() && !isAboutAbsentEngine(Entry);
    const Options *Opts =
        expectedToOptional(Checked.Sources.Config.forFile(Path))
            .value_or(nullptr);
    return Opts && Opts->Checks.contains(Check->Id) &&
           (Checked.Run.Paths.empty() ||
            (!needsOtherFiles(*Check) && isNamed(Path))) &&
           isAboutCodeThatWasRead(Entry, Path);
  }

private:
  static bool needsOtherFiles(const CheckInfo &Check) {
    return Check.Kind == CheckKind::LooksForAbsence ||
           Check.Id == CheckId::DuplicateBind ||
           Check.Id == CheckId::RegistrationOrder;
  }

  /// The real path of the entry's file; empty if that is gone.
  std::string locate(const BaselineEntry &Entry) {
    auto [Known, IsNew] = RealPaths.try_emplace(Entry.Path);
    if (!IsNew)
      return Known->second;
    const std::optional<UnrealBuild> &Build = Checked.Sources.Build;
    for (StringRef Start :
         {Build ? StringRef(Build->ProjectDirectory) : Paths.root(),
          Build ? StringRef(Build->EngineDirectory) : Accepted.directory()})
      for (; !Start.empty(); Start = sys::path::parent_path(Start))
        if (const std::string Path = findInAnyCase(Start, Entry.Path);
            !Path.empty())
          return Known->second = Checked.Tree.realPath(Path);
    return {};
  }

  /// A baseline travels between systems.
  std::string findInAnyCase(StringRef Start, StringRef Relative) {
    std::string Path = Start.str();
    for (StringRef Part : split(Relative, '/')) {
      const Folder *Parent = Checked.Tree.find(Path);
      if (!Parent)
        return {};
      const uint64_t NameHash = hashFileName(Part);
      const auto Match =
          partition_point(Parent->Entries, [&](const Folder::Entry &Other) {
            return Other.NameHash < NameHash;
          });
      if (Match == Parent->Entries.end() || Match->NameHash != NameHash)
        return {};
      const std::string Exact = Parent->pathOf(Part);
      Path = Checked.Tree.kindOf(Exact) != EntryKind::Nothing
                 ? Exact
                 : Parent->pathOf(Match->Name);
    }
    return Path;
  }

  /// An engine that was built elsewhere may have come without its sources.
  bool isAboutAbsentEngine(const BaselineEntry &Entry) const {
    const Project &Sources = Checked.Sources;
    return any_of(Sources.PrebuiltModules, [&](StringRef Module) {
      return isWithin(Module, joinPath(sys::path::parent_path(
                                           Sources.Build->EngineDirectory),
                                       Entry.Path));
    });
  }

  /// A header in a named folder may have includers elsewhere.
  bool isNamed(StringRef Path) const {
    return engine::isHeaderPath(Path)
               ? Checked.Unparsed.CheckedPaths.contains(Path)
               : Checked.Sources.isNamed(Path);
  }

  /// The file may be another target's, or the code may be under an #if that is
  /// false in this build. Its text is then still there, and gave no facts.
  bool isAboutCodeThatWasRead(const BaselineEntry &Entry,
                              const std::string &Path) {
    auto [Text, IsNew] = SqueezedTexts.try_emplace(Path);
    if (IsNew)
      Text->second = squeeze(Checked.Texts.text({Path, Path}));
    for (StringRef Part : split(Entry.Subject, ": ")) {
      const std::string Code = squeeze(Part);
      if (!Part.contains('(') && !Part.contains(' '))
        continue;
      if (ReadCode.contains(Code))
        break;
      // A macro's invocation goes on after the name that the subject has.
      if (!Part.starts_with("token ") &&
          (StringRef(Text->second).contains(StringRef(Code).rtrim(')')) ||
           mayBeBuiltUnderCondition(declaredNameIn(Part), Path)))
        return false;
    }
    return CheckedPathHashes.count(xxHash64(Path)) != 0;
  }

  /// A macro or a helper may put the string together from the name, or from its
  /// start or end.
  bool mayBeBuiltUnderCondition(StringRef Name, const std::string &Path) {
    if (ReadNames.count({Path, Name}) != 0)
      return false;
    auto [Words, IsNew] = ConditionalWords.try_emplace(Path);
    if (IsNew)
      Words->second = conditionalWordsOf(Checked.Texts.text({Path, Path}));
    constexpr size_t ShortestPart = 3;
    for (size_t Size = std::min(ShortestPart, Name.size()); Size <= Name.size();
         ++Size)
      if (Words->second.contains(Name.take_front(Size)) ||
          Words->second.contains(Name.take_back(Size)))
        return true;
    return false;
  }

  const Baseline &Accepted;
  Outcome &Checked;
  const ProjectPaths &Paths;
  /// Of the files that were parsed, or that cannot reach the binder.
  std::set<uint64_t> CheckedPathHashes;
  /// The declarations and macro invocations among the facts, squeezed.
  StringSet<> ReadCode;
  /// The names that binds declare, each after the real path of its call.
  std::set<std::pair<StringRef, StringRef>> ReadNames;
  StringMap<StringSet<>> ConditionalWords;
  StringMap<std::string> RealPaths;
  StringMap<std::string> SqueezedTexts;
};

} // namespace

std::vector<BaselineEntry> findGoneEntries(const Baseline &Accepted,
                                           Outcome &Checked,
                                           const ProjectPaths &Paths) {
  std::vector<BaselineEntry> Gone;
  if (!Checked.isComplete() || Checked.Result.Failures.leavesCodeOut())
    return Gone;
  const Baseline::Matches Known = Accepted.match(Checked.Result.allFindings());
  if (Known.Occurring.size() == Accepted.entries().size())
    return Gone;
  GoneEntryFinder Finder(Accepted, Checked, Paths);
  for (const BaselineEntry &Entry : Accepted.entries())
    if (!Known.Occurring.contains(&Entry) && Finder.wasLookedFor(Entry))
      Gone.push_back(Entry);
  return Gone;
}

} // namespace bindcheck::tool
