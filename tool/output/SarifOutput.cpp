// SARIF 2.1.0. Clang's own writer has no related locations or fixes, and gives
// every path as an absolute one.

#include "tool/base/Hash.h"
#include "tool/base/Uri.h"
#include "tool/output/CheckPages.h"
#include "tool/output/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace bindcheck::tool {
namespace {

constexpr StringLiteral RootId = "SRCROOT";

Object plainText(StringRef Text) { return Object{{"text", validText(Text)}}; }

/// In a message, `[text](1)` is a link and `{0}` a placeholder.
std::string escapeMessage(StringRef Text) {
  std::string Escaped;
  for (char Character : Text) {
    if (Character == '[' || Character == ']' || Character == '\\')
      Escaped += '\\';
    else if (Character == '{' || Character == '}')
      Escaped += Character;
    Escaped += Character;
  }
  return Escaped;
}

Object message(StringRef Text) { return plainText(escapeMessage(Text)); }

StringRef levelOf(Severity Harm) {
  constexpr StringLiteral Levels[] = {"note", "warning", "error"};
  return Levels[static_cast<size_t>(Harm)];
}

class SarifWriter {
public:
  SarifWriter(Outcome &Checked, const ProjectPaths &Paths)
      : Checked(Checked), Paths(Paths) {}

  /// Each result is written as soon as it is made.
  void writeRun(json::OStream &Out) {
    std::string Root = fileUri(Paths.root());
    if (Root.back() != '/')
      Root += '/';
    Out.attribute("tool", Object{{"driver", driver()}});
    Out.attribute("originalUriBaseIds",
                  Object{{RootId, Object{{"uri", Root}}}});
    Out.attribute("columnKind", "unicodeCodePoints");
    Out.attribute("invocations", Array{invocation()});
    Out.attributeArray("results", [&] {
      for (const Finding &Found : Checked.Result.Findings)
        Out.value(result(Found));
    });
  }

private:
  static Object driver() {
    Array Rules;
    for (const CheckInfo &Check : AllChecks) {
      const StringRef Page = pageOf(Check.Id);
      Rules.push_back(Object{
          {"id", Check.Name},
          {"shortDescription", plainText(Check.Summary)},
          {"fullDescription", message(asPlainText(openingOf(Page)))},
          {"help", Object{{"text", asPlainText(Page)},
                          {"markdown", withoutLinks(Page)}}},
          {"defaultConfiguration",
           Object{{"level", "warning"}, {"enabled", Check.IsDefault}}},
      });
    }
    return Object{{"name", "bindcheck"},
                  {"version", BINDCHECK_VERSION},
                  {"rules", std::move(Rules)}};
  }

  Object invocation() {
    Array Notifications;
    for (const Problem &Trouble : Checked.Problems) {
      Object Added{{"level", "error"}, {"message", message(Trouble.Message)}};
      if (!Trouble.File.empty())
        Added["locations"] = Array{
            Object{{"physicalLocation",
                    Object{{"artifactLocation", artifact(Trouble.File)}}}}};
      Notifications.push_back(std::move(Added));
    }
    return Object{{"executionSuccessful", Checked.isComplete()},
                  {"toolExecutionNotifications", std::move(Notifications)}};
  }

  Object artifact(StringRef Path) {
    if (std::optional<std::string> Relative = Paths.relative(Path))
      return Object{{"uri", encodePath(*Relative)}, {"uriBaseId", RootId}};
    return Object{
        {"uri", fileUri(joinPath(Checked.Run.CurrentDirectory, Path))}};
  }

  Object region(Position At, uint32_t Length) {
    const auto [StartLine, StartColumn] = Checked.Texts.lineAndColumn(At);
    const auto [EndLine, EndColumn] = Checked.Texts.lineAndColumn(At + Length);
    return Object{{"startLine", StartLine},
                  {"startColumn", StartColumn},
                  {"endLine", EndLine},
                  {"endColumn", EndColumn}};
  }

  /// The word at \p At, or else the one character.
  Object location(Position At) {
    const StringRef Rest = Checked.Texts.text(*At.File).substr(At.Offset);
    size_t Length = Rest.take_while([](char Character) {
                          return isAlnum(Character) || Character == '_' ||
                                 !isASCII(Character);
                        })
                        .size();
    if (Length == 0)
      Length = Rest.take_front().size();
    return Object{
        {"physicalLocation", Object{{"artifactLocation", artifact(At.path())},
                                    {"region", region(At, Length)}}}};
  }

  Object fix(ArrayRef<Edit> Edits) {
    std::map<StringRef, Array> ByFile;
    for (const Edit &Change : Edits)
      ByFile[Change.At.path()].push_back(
          Object{{"deletedRegion", region(Change.At, Change.Length)},
                 {"insertedContent", plainText(Change.Replacement)}});
    Array Changes;
    for (auto &[Path, Replacements] : ByFile)
      Changes.push_back(Object{{"artifactLocation", artifact(Path)},
                               {"replacements", std::move(Replacements)}});
    return Object{{"artifactChanges", std::move(Changes)}};
  }

  /// Made of what a baseline would hold.
  Object fingerprints(const Finding &Found) {
    const std::string Identity =
        utohexstr(Hash()
                      .add(StringRef(Paths.portable(Found.At.path())).lower())
                      .add(checkInfo(Found.Check).Name)
                      .add(Found.Subject)
                      .value(),
                  /*LowerCase=*/true);
    return Object{{"bindcheckSubject/v1", Identity}};
  }

  Object result(const Finding &Found) {
    // GitHub shows a related location only if the message links to it.
    std::string Text = escapeMessage(Found.Message);
    Array Related;
    for (const Note &Detail : Found.Notes) {
      Object Added = location(Detail.At ? Detail.At : Found.At);
      Added["id"] = static_cast<int64_t>(Related.size() + 1);
      Added["message"] = message(Detail.Message);
      Related.push_back(std::move(Added));
      Text += "\n[" + escapeMessage(Detail.Message) + "](" +
              utostr(Related.size()) + ")";
    }
    Object Result{
        {"ruleId", checkInfo(Found.Check).Name},
        {"ruleIndex", static_cast<int>(Found.Check)},
        {"level", levelOf(Found.Harm)},
        {"properties", Object{{"severity", nameOf(Found.Harm)}}},
        {"message", plainText(Text)},
        {"locations", Array{location(Found.At)}},
        {"partialFingerprints", fingerprints(Found)},
    };
    if (!Related.empty())
      Result["relatedLocations"] = std::move(Related);
    if (!Found.Fix.empty())
      Result["fixes"] = Array{fix(Found.Fix)};
    return Result;
  }

  Outcome &Checked;
  const ProjectPaths &Paths;
};

} // namespace

void writeSarif(Outcome &Checked, const ProjectPaths &Paths, raw_ostream &OS) {
  json::OStream Out(OS, /*IndentSize=*/2);
  Out.object([&] {
    Out.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    Out.attribute("version", "2.1.0");
    Out.attributeArray("runs", [&] {
      Out.object([&] { SarifWriter(Checked, Paths).writeRun(Out); });
    });
  });
  OS << "\n";
}

} // namespace bindcheck::tool
