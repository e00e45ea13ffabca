#include "tool/analysis/ParseFailure.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

using ErrorList = ArrayRef<const ParseError *>;

/// UnrealBuildTool's database mode turns precompiled headers off, and writes
/// each module's definitions to a folder of its own.
bool isFromUnrealDatabase(const Unit &Source) {
  return !Source.Pch &&
         any_of(Source.Command->ForcedIncludes, [](StringRef Path) {
           return engine::isInDatabaseFolder(sys::path::convert_to_slash(Path));
         });
}

/// Whether \p Error is in, or for want of, a macro of a generated header.
bool isAboutGeneratedMacro(const ParseError *Error) {
  return !Error->File.empty() &&
         Regex(engine::LineMacroPattern).match(Error->Text);
}

std::string adviceFor(const Unit &Source, ErrorList Errors) {
  if (any_of(Errors, [](const ParseError *Error) {
        return engine::isGeneratedFile(Error->MissingHeader);
      }))
    return "; UnrealHeaderTool writes that file during a build, so build the "
           "project, then run bindcheck again";
  if (isFromUnrealDatabase(Source))
    return "; its command is from UnrealBuildTool's GenerateClangDatabase, "
           "which leaves out the shared precompiled header that most code "
           "leans on, so run 'bindcheck Game.uproject' instead";
  if (Source.IsNewerThanBuild)
    return "; it is newer than the build, so build the project again";
  return "";
}

/// The one line of the compiler's text that has the place and the message.
std::string errorLineOf(const ParseError &Error) {
  for (StringRef Line : split(Error.Text, '\n'))
    if (Line.ends_with(Error.Message))
      return Line.str();
  return {};
}

class FailureJudge {
public:
  FailureJudge(const Project &Sources, const UnexplainedErrors &Unexplained,
               ArrayRef<Finding> Findings)
      : Sources(Sources), Unexplained(Unexplained), Findings(Findings) {}

  void judge(const ParsedUnit &Parse) {
    const Unit &Source = Sources.Units[Parse.UnitIndex];
    std::vector<std::string> Unread = Parse.LeftOutMembers;
    Result.LeftOutSources.insert(Unread.begin(), Unread.end());
    bool HasFailed =
        Parse.Preamble && Source.Pch &&
        judgeResult(Source, *Parse.Preamble, /*IsPch=*/true, Unread);
    if (!Parse.isStoppedByPreamble())
      HasFailed |= judgeResult(Source, Parse.Result, /*IsPch=*/false, Unread);
    if (Parse.Result.isCutShort()) {
      append_range(Unread, Source.sources());
      if (!HasFailed)
        for (const std::string &Path : Source.sources())
          if (!engine::isGeneratedFile(Path))
            Result.LeftOutSources.insert(Path);
    }
    Result.FailedCount += HasFailed;
    if (!Unread.empty())
      Result.UnreadFiles.emplace_back(&Source, std::move(Unread));
  }

  ParseFailures Result;

private:
  bool excludes(StringRef Path) const { return Sources.Config.excludes(Path); }

  bool excludesAllOf(const Unit &Source) const {
    return excludes(Source.firstWrittenSource()) &&
           all_of(Source.sources(), [&](StringRef Path) {
             return engine::isGeneratedFile(Path) || excludes(Path);
           });
  }

  /// \p Parse is that of \p Source, or of its precompiled header. Returns
  /// whether it is a problem.
  bool judgeResult(const Unit &Source, const ParseResult &Parse, bool IsPch,
                   std::vector<std::string> &Unread) {
    const auto Entry = Unexplained.find(&Parse);
    const ErrorList All =
        Entry == Unexplained.end() ? ErrorList() : ErrorList(Entry->second);
    if (All.empty() && !Parse.isCutShort())
      return false;
    const bool IsExcluded = excludesAllOf(Source);
    std::vector<const ParseError *> Errors;
    for (const ParseError *Error : All) {
      for (const std::string &Path : {Error->File, IsPch ? "" : Error->Source})
        if (!Path.empty() && !is_contained(Unread, Path))
          Unread.push_back(Path);
      // A source that is not excluded must not be lost with a header that is.
      if (!IsExcluded && !excludes(Error->Source) &&
          (Error->IsFatal || !excludes(Error->File)))
        Errors.push_back(Error);
      else if (!Parse.isCutShort() && !Error->File.empty())
        Result.ExcusedFiles.insert(Error->File);
    }
    if (IsExcluded || (Errors.empty() && !Parse.Facts.empty()))
      return false;
    report(Source, Parse, IsPch, Errors);
    return true;
  }

  void report(const Unit &Source, const ParseResult &Parse, bool IsPch,
              ErrorList Errors) {
    const std::string &Whole = IsPch ? Source.Pch->Header : Source.Path;
    if (Errors.empty())
      return add({Whole,
                  Parse.Failure.empty() ? "its command compiles nothing"
                                        : Parse.Failure,
                  Parse.FailureOutput,
                  StringRef(Parse.FailureOutput).split('\n').first.str()});
    if (const auto *Stale = find_if(Errors, isAboutGeneratedMacro);
        Stale != Errors.end() && (*Stale)->File == Errors.front()->File)
      return add({(*Stale)->File,
                  "its reflected declarations have changed since "
                  "UnrealHeaderTool read it; build the project again"});

    // Each member of a unity file answers for its own errors.
    MapVector<StringRef, std::vector<const ParseError *>> BySource;
    for (const ParseError *Error : Errors)
      BySource[!IsPch && is_contained(Source.Members, Error->Source)
                   ? Error->Source
                   : Whole]
          .push_back(Error);
    for (const auto &[Path, Own] : BySource) {
      Problem Failure{Path.str(), IsPch ? "this precompiled header" : "it"};
      Failure.Message += " does not compile: " + Own.front()->Message;
      if (Own.size() > 1)
        Failure.Message +=
            " (and " + countOf(Own.size() - 1, "more error") + ")";
      const std::string Advice = adviceFor(Source, Own);
      Failure.Message += Advice.empty() ? suggestExclusion(Own) : Advice;
      Failure.Gist = errorLineOf(*Own.front());
      // As many as Clang prints by default.
      constexpr size_t MaxErrorsShown = 20;
      for (const ParseError *Error : ErrorList(Own).take_front(MaxErrorsShown))
        Failure.Details += Error->Text;
      add(std::move(Failure));
    }
  }

  /// The shortest end of \p RealPath, from a slash on, that no other source
  /// has, and no other file with a finding.
  const std::string &distinctEndOf(StringRef RealPath) {
    auto [Entry, IsNew] = DistinctEnds.try_emplace(RealPath);
    if (!IsNew)
      return Entry->second;
    const std::string Path = sys::path::convert_to_slash(RealPath);
    size_t Start = Path.rfind('/');
    auto TellFrom = [&](StringRef OtherPath) {
      if (sys::path::filename(OtherPath) != sys::path::filename(Path))
        return;
      const std::string Other = sys::path::convert_to_slash(OtherPath);
      while (Other != Path && StringRef(Path).take_front(Start).contains('/') &&
             StringRef(Other).ends_with(StringRef(Path).substr(Start)))
        Start = Path.rfind('/', Start - 1);
    };
    for (const Unit &Source : Sources.Units)
      for_each(Source.sources(), TellFrom);
    for (const Finding &Found : Findings)
      TellFrom(Found.At.path());
    return Entry->second = StringRef(Path).substr(Start);
  }

  /// Empty if no exclusion gets a parse past \p Error.
  static StringRef fileToExclude(const ParseError &Error) {
    return Error.IsFatal && Error.MissingHeader.empty() ? Error.Source
                                                        : Error.File;
  }

  std::string suggestExclusion(ErrorList Errors) {
    for (const ParseError *Error : Errors)
      if (const StringRef Path = fileToExclude(*Error); !Path.empty())
        Result.PathEndsToExclude.insert(distinctEndOf(Path));
    const StringRef First = fileToExclude(*Errors.front());
    if (First.empty())
      return "";
    // A dot matches what a shell or a regular expression would take otherwise.
    std::string Pattern = distinctEndOf(First);
    std::replace_if(
        Pattern.begin(), Pattern.end(),
        [](char Letter) {
          return isASCII(Letter) && !isAlnum(Letter) &&
                 !StringRef("/_-").contains(Letter);
        },
        '.');
    return "; mend that, or leave it out with --exclude=" + Pattern;
  }

  void add(Problem Failure) {
    if (!Reported.emplace(Failure.File, Failure.Message).second)
      return;
    // An error in a shared header is shown in full only once.
    if (!DetailsShown.insert(Failure.Details).second)
      Failure.Details = Failure.Gist = "";
    Result.Problems.push_back(std::move(Failure));
  }

  const Project &Sources;
  const UnexplainedErrors &Unexplained;
  ArrayRef<Finding> Findings;
  StringMap<std::string> DistinctEnds;
  std::set<std::pair<std::string, std::string>> Reported;
  StringSet<> DetailsShown;
};

} // namespace

ParseFailures judgeFailures(const Project &Sources, ArrayRef<ParsedUnit> Parsed,
                            const UnexplainedErrors &Errors,
                            ArrayRef<Finding> Findings) {
  FailureJudge Judge(Sources, Errors, Findings);
  for (const ParsedUnit &Parse : Parsed)
    Judge.judge(Parse);
  return std::move(Judge.Result);
}

} // namespace bindcheck::tool
