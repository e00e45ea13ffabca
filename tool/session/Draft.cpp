#include "tool/session/Draft.h"

using namespace llvm;

namespace bindcheck::tool {

Expected<Draft> Draft::make(Request Run, const Host &World,
                            OpenSources &Preambles,
                            ArrayRef<EditedText> Texts) {
  Preambles.keepOnly(Run.OpenSources);
  Host Drafting = World;
  Drafting.Parse = [&](const ParseJob &Job) {
    return Job.OpenSource.empty() ? World.Parse(Job)
                                  : Preambles.parse(Job, World.Parse);
  };
  std::unique_ptr<Session> Checked;
  if (Error Failure =
          Session::run(std::move(Run), Drafting, Texts).moveInto(Checked))
    return Failure;
  Draft Result(std::move(Checked), Preambles);
  Result.noteEdited(Texts);
  return Result;
}

void Draft::noteEdited(ArrayRef<EditedText> Texts) {
  for (const EditedText &Edited : Texts)
    EditedPaths.insert(Edited.RealPath);
}

void Draft::expectEditOf(StringRef RealPath, ArrayRef<EditedText> Texts) {
  for (const ParsedUnit &Parse : Checked->outcome().Parsed)
    if (Parse.Job && Parse.Job->OpenSource == RealPath) {
      ParseJob Job = *Parse.Job;
      Job.EditedTexts = Texts;
      return Preambles->expect(Job);
    }
}

/// Whether \p Parse has read the file, or should have, and not with this text.
static bool isOutdated(const ParsedUnit &Parse, StringRef RealPath,
                       StringRef Text) {
  const ParsedText Current{xxHash64(RealPath), xxHash64(Text)};
  auto HasText = [&](const ParseResult *Result) {
    return Result && is_contained(Result->Texts, Current);
  };
  const bool IsItsSource = Parse.Job && Parse.Job->OpenSource == RealPath;
  return (IsItsSource || Parse.hasRead(RealPath)) && !HasText(&Parse.Result) &&
         !HasText(Parse.Preamble.get());
}

Draft::Update Draft::update(const Host &World, ArrayRef<EditedText> Texts) {
  noteEdited(Texts);
  const Disk Files = World.Files.with(Texts);
  std::vector<ParsedUnit *> Outdated;
  for (const std::string &Path : EditedPaths) {
    const auto Bytes = Files.readBytes(Path);
    if (!Bytes)
      return Update::Impossible;
    for (ParsedUnit &Parse : Checked->outcome().Parsed) {
      if (!isOutdated(Parse, Path, (*Bytes)->getBuffer()))
        continue;
      if (!Parse.Job || Parse.Job->OpenSource != Path)
        return Update::Impossible;
      Outdated.push_back(&Parse);
    }
  }
  if (Outdated.empty())
    return Update::NotNeeded;

  std::vector<ParseResult> Results;
  for (const ParsedUnit *Parse : Outdated) {
    ParseJob Job = *Parse->Job;
    Job.EditedTexts = Texts;
    std::optional<ParseResult> Result =
        Preambles->parseAgain(Job, World.Parse, World.IsStale);
    if (World.IsStale())
      return Update::GivenUp;
    if (!Result || Result->RefusedPreamble)
      return Update::Impossible;
    Results.push_back(std::move(*Result));
  }
  for (auto [Parse, Result] : zip(Outdated, Results))
    Parse->Result = std::move(Result);
  Checked->analyzeAgain(World.Files, Texts);
  return Update::Done;
}

} // namespace bindcheck::tool
