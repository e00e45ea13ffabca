#include "tool/lsp/Display.h"
#include "base/Wording.h"
#include "tool/base/Uri.h"
#include "tool/output/Output.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

namespace {

/// The protocol's numbers, for messages and for diagnostics alike.
enum Level : uint8_t { ErrorLevel = 1, WarningLevel, InformationLevel };

int levelOf(Severity Harm) {
  constexpr Level Levels[] = {InformationLevel, WarningLevel, ErrorLevel};
  return Levels[static_cast<size_t>(Harm)];
}

auto identityOf(const Diagnostic &Found) {
  return std::make_tuple(Found.Check, Found.Message.RealPath, Found.Subject);
}

std::string titleOfFix(const Diagnostic &Found) {
  const TextAt &First = Found.Fix.front();
  const StringRef Text = StringRef(First.Text).trim();
  if (Found.Fix.size() > 1 || Text.empty() || Text.contains('\n'))
    return "Fix: " + Found.Message.Text;
  return (First.Where.Start < First.Where.End ? "Change to '" : "Insert '") +
         printable(Text) + "'";
}

} // namespace

bool Display::isCurrent(StringRef RealPath) const {
  const Document *File = Open.atPath(RealPath);
  const auto Checked = Shown.OpenTexts.find(RealPath);
  if (Checked == Shown.OpenTexts.end())
    return !File;
  return File && xxHash64(File->Text) == Checked->second;
}

void Display::show(Report Next) {
  if (Next.HasUnfinishedText) {
    erase_if(Next.Diagnostics, [&](const Diagnostic &Found) {
      return Settled.count(identityOf(Found)) == 0;
    });
  } else {
    Settled.clear();
    for (const Diagnostic &Found : Next.Diagnostics)
      Settled.insert(identityOf(Found));
    tellProblems(Next);
  }
  Shown = std::move(Next);
  publish();
}

/// All go to the log. The user is interrupted once, and never for an error in
/// an open file, which the editor shows.
void Display::tellProblems(const Report &Next) {
  StringSet<> Current;
  for (const Problem &Cause : Next.Problems) {
    const std::string Text =
        (Cause.File.empty() ? "" : Cause.File + ": ") + Cause.Message;
    auto Tell = [&](StringRef Method, const std::string &Message) {
      Out.notify(Method,
                 json::Object{
                     {"type", static_cast<int>(Next.HasFailed ? ErrorLevel
                                                              : WarningLevel)},
                     {"message", validText("bindcheck: " + Message)}});
    };
    Current.insert(Text);
    if (LoggedProblems.contains(Text))
      continue;
    Tell("window/logMessage", Text);
    const bool IsShownAnyway =
        !Cause.Details.empty() && Open.atPath(Cause.File);
    if (Next.HasFailed)
      Tell("window/showMessage", "nothing is checked: " + Text);
    else if (!IsShownAnyway && !std::exchange(HasInterrupted, true))
      Tell("window/showMessage",
           "not everything is checked, as the log tells: " + Text);
  }
  LoggedProblems = std::move(Current);
}

json::Value Display::describe(const Diagnostic &Found) const {
  json::Array Notes;
  for (const TextAt &Note : Found.Notes)
    Notes.push_back(json::Object{
        {"location", json::Object{{"uri", Open.uriOf(Note.RealPath)},
                                  {"range", Note.Where}}},
        {"message", validText(Note.Text)}});
  const StringRef Name = checkInfo(Found.Check).Name;
  json::Object Result{{"range", Found.Message.Where},
                      {"severity", levelOf(Found.Harm)},
                      {"code", Name},
                      {"source", "bindcheck"},
                      {"message", validText(Found.Message.Text)},
                      {"relatedInformation", std::move(Notes)}};
  if (!Shown.PagesFolder.empty())
    Result["codeDescription"] = json::Object{
        {"href", fileUri(joinPath(Shown.PagesFolder, Name + ".md"))}};
  return Result;
}

void Display::publish() {
  std::map<std::string, Publication> Wanted;
  for (const Diagnostic &Found : Shown.Diagnostics)
    Wanted[Open.uriOf(Found.Message.RealPath)].Diagnostics.push_back(
        describe(Found));
  for (const Document &File : Open.all())
    Wanted[File.Uri].Version = File.Version;
  // Findings for an older text would be in the wrong places.
  auto KeepAsPublished = [&](const std::string &Uri) {
    Wanted.erase(Uri);
    if (const auto Old = Published.find(Uri); Old != Published.end())
      Wanted.insert(*Old);
  };
  for (const Document &File : Open.all())
    if (!isCurrent(File.RealPath))
      KeepAsPublished(File.Uri);
  for (StringRef Path : Shown.OpenTexts.keys())
    if (!isCurrent(Path))
      KeepAsPublished(Open.uriOf(Path));

  auto Send = [&](const std::string &Uri, const Publication &Sent) {
    json::Object Parameters{{"uri", Uri},
                            {"diagnostics", json::Array(Sent.Diagnostics)}};
    if (Sent.Version)
      Parameters["version"] = *Sent.Version;
    Out.notify("textDocument/publishDiagnostics", std::move(Parameters));
  };
  // These come first, since the editor may take two spellings for one file.
  for (const auto &[Uri, Old] : Published)
    if (Wanted.count(Uri) == 0 && !Old.Diagnostics.empty())
      Send(Uri, {});
  for (const auto &[Uri, New] : Wanted) {
    const auto Old = Published.find(Uri);
    if (Old == Published.end() || Old->second.Version != New.Version ||
        Old->second.Diagnostics != New.Diagnostics)
      Send(Uri, New);
  }
  Published = std::move(Wanted);
}

json::Value Display::hover(StringRef RealPath, Place At,
                           bool IsMarkdown) const {
  // A string in a macro or a helper may have hundreds of binds.
  constexpr size_t MaxTargetsShown = 10;
  SetVector<StringRef> Targets;
  Range Where;
  for (const TextAt &Target : Shown.Targets)
    if (Target.RealPath == RealPath && Target.Where.touches({At, At})) {
      Targets.insert(Target.Text);
      Where = Target.Where;
    }
  if (Targets.empty() || !isCurrent(RealPath))
    return nullptr;
  std::string Text;
  for (StringRef Target : Targets.getArrayRef().take_front(MaxTargetsShown))
    Text += (Text.empty() ? "" : "\n") + printable(Target);
  if (Targets.size() > MaxTargetsShown)
    Text += "\n// and " + utostr(Targets.size() - MaxTargetsShown) + " more";
  return json::Object{
      {"range", Where},
      {"contents",
       json::Object{
           {"kind", IsMarkdown ? "markdown" : "plaintext"},
           {"value", IsMarkdown ? "```cpp\n" + Text + "\n```" : Text}}}};
}

json::Value Display::quickFixes(StringRef RealPath, Range Where) const {
  json::Array Actions;
  for (const Diagnostic &Found : Shown.Diagnostics) {
    if (Found.Fix.empty() || Found.Message.RealPath != RealPath ||
        !Found.Message.Where.touches(Where) || !isCurrent(RealPath) ||
        !all_of(Found.Fix, [&](const TextAt &Change) {
          return isCurrent(Change.RealPath);
        }))
      continue;
    json::Object EditsByUri;
    for (const TextAt &Change : Found.Fix)
      EditsByUri.try_emplace(Open.uriOf(Change.RealPath), json::Array())
          .first->second.getAsArray()
          ->push_back(json::Object{{"range", Change.Where},
                                   {"newText", validText(Change.Text)}});
    Actions.push_back(json::Object{
        {"title", validText(titleOfFix(Found))},
        {"kind", "quickfix"},
        {"diagnostics", json::Array{describe(Found)}},
        {"isPreferred", true},
        {"edit", json::Object{{"changes", std::move(EditsByUri)}}}});
  }
  return Actions;
}

} // namespace bindcheck::tool::lsp
