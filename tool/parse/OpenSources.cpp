#include "tool/parse/OpenSources.h"
#include "tool/project/Outline.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace bindcheck::tool {

static sys::fs::UniqueID idOfFile(StringRef Path) {
  sys::fs::UniqueID Id(0, 0);
  std::ignore = sys::fs::getUniqueID(Path, Id);
  return Id;
}

static StringRef leadingIncludesOf(StringRef Text) {
  const size_t MarkSize =
      Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  return Text.take_front(MarkSize + readOutline(Text).LeadingDirectivesSize);
}

OpenSources::Includes &OpenSources::includesOf(const ParseJob &Job) {
  ParseJob Settings = Job;
  Settings.EditedTexts.clear();
  const std::lock_guard Guard(Lock);
  return ByJob[{Job.OpenSource, xxHash64(encodeRecord(Settings))}];
}

std::string OpenSources::textOf(const ParseJob &Job) const {
  const auto Bytes = Files.with(Job.EditedTexts).readBytes(Job.OpenSource);
  return Bytes ? (*Bytes)->getBuffer().str() : "";
}

bool OpenSources::fits(const Includes &Known, const ParseJob &Job,
                       StringRef Text) {
  return Known.Text == leadingIncludesOf(Text) &&
         Known.BaseId == idOfFile(Job.PreambleFile);
}

bool OpenSources::areHeadersCurrent(const Includes &Known,
                                    const ParseJob &Job) const {
  const Disk Edited = Files.with(Job.EditedTexts);
  FolderTree Tree(Edited);
  const Cache Nothing("");
  ContentHashes Hashes(Edited, Nothing);
  return DependencyChecker(Tree, Hashes).isCurrent(Known.Result.Inputs);
}

ParseJob OpenSources::jobForRest(const Includes &Known, ParseJob Job,
                                 std::string Text) {
  std::replace_if(
      Text.data(), Text.data() + Known.Text.size(),
      [](char Letter) { return Letter != '\n'; }, ' ');
  Job.MainText = std::move(Text);
  erase_if(Job.EditedTexts, [&](const EditedText &Edited) {
    return Edited.RealPath == Job.OpenSource;
  });
  Job.PreambleFile = Known.File.path().str();
  Job.DeclarationsToLoad = Known.LoadedDeclarations;
  return Job;
}

ParseResult OpenSources::parseRest(Includes &Known, const ParseJob &Job,
                                   StringRef Text,
                                   const ParseFunction &ParseRest,
                                   const ParseFunction &ParseWhole) {
  if (!Known.areUsable())
    return ParseWhole(Job);
  ParseResult Result = ParseRest(jobForRest(Known, Job, Text.str()));
  if (Result.RefusedPreamble)
    return ParseWhole(Job);
  if (!Result.Failure.empty())
    return Result;
  Known.LoadedDeclarations = std::move(Result.LoadedDeclarations);
  Result.FactsOfIncludes = Known.Result.Facts;
  append_range(Result.Texts, Known.Result.Texts);
  Result.Texts.push_back({xxHash64(Job.OpenSource), xxHash64(Text)});
  return Result;
}

ParseResult OpenSources::parse(const ParseJob &Job,
                               const ParseFunction &Parse) {
  Includes &Known = includesOf(Job);
  const std::string Text = textOf(Job);
  if (fits(Known, Job, Text) && areHeadersCurrent(Known, Job))
    return parseRest(Known, Job, Text, Parse, Parse);

  Known.Text = leadingIncludesOf(Text);
  Known.BaseId = idOfFile(Job.PreambleFile);
  Known.Result = {};
  Known.LoadedDeclarations.clear();
  Known.File.remove();
  if (!Known.Text.empty() && !Known.File.create()) {
    ParseJob Start = Job;
    // Beside the source, so that it finds the same headers.
    Start.Words.back() += ".includes.cpp";
    Start.MainText = Known.Text;
    Start.WritesPreamble = Start.SharesLeadingIncludes = true;
    Start.BasePreambleFile = Job.PreambleFile;
    Start.PreambleFile = Known.File.path().str();
    Known.Result = Parse(Start);
  }
  return parseRest(Known, Job, Text, Parse, Parse);
}

std::optional<ParseResult>
OpenSources::parseAgain(const ParseJob &Job, const ParseFunction &Parse,
                        function_ref<bool()> IsStale) {
  Includes &Known = includesOf(Job);
  const std::string Text = textOf(Job);
  if (!fits(Known, Job, Text))
    return std::nullopt;
  auto ParseRest = [&](const ParseJob &Rest) {
    return NextWorker.parse(Rest, IsStale);
  };
  return parseRest(Known, Job, Text, ParseRest, Parse);
}

void OpenSources::expect(const ParseJob &Job) {
  const Includes &Known = includesOf(Job);
  std::string Text = textOf(Job);
  if (Known.areUsable() && fits(Known, Job, Text))
    NextWorker.prepare(jobForRest(Known, Job, std::move(Text)));
}

void OpenSources::keepOnly(ArrayRef<std::string> RealPaths) {
  NextWorker.dismiss();
  const std::lock_guard Guard(Lock);
  for (auto Entry = ByJob.begin(); Entry != ByJob.end();)
    Entry = is_contained(RealPaths, Entry->first.first) ? std::next(Entry)
                                                        : ByJob.erase(Entry);
}

} // namespace bindcheck::tool
