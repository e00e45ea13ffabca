// SARIF 2.1.0. Clang's own writer has no related locations or fixes, and gives
// every path as an absolute one.

#include "support/CheckList.h"
#include "tool/output/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;
using json::Array;
using json::Object;

namespace bindcheck::tool {
namespace {

constexpr StringLiteral RootId = "SRCROOT";

Object message(StringRef Text) { return Object{{"text", validText(Text)}}; }

std::string encodePath(StringRef Path) {
  std::string Result;
  for (char Next : Path)
    if (isAlnum(Next) || StringRef("/-._~").contains(Next))
      Result += Next;
    else
      Result += "%" + toHex(StringRef(&Next, 1));
  return Result;
}

std::string fileUri(StringRef Path) {
  const std::string Slashed = sys::path::convert_to_slash(Path);
  StringRef Rest = Slashed;
  if (Rest.starts_with("//"))
    return "file:" + encodePath(Rest);
  if (Rest.starts_with("/"))
    return "file://" + encodePath(Rest);
  // A drive's letter and colon.
  return "file:///" + Rest.take_front(2).str() + encodePath(Rest.substr(2));
}

class SarifWriter {
public:
  explicit SarifWriter(const RunReport &All) : All(All) {}

  Object log() {
    Array Results;
    for (const Finding &Each : All.Findings)
      Results.push_back(result(Each));
    std::string Root = fileUri(All.Root);
    if (Root.back() != '/')
      Root += '/';
    Object Run{
        {"tool", Object{{"driver", driver()}}},
        {"originalUriBaseIds", Object{{RootId, Object{{"uri", Root}}}}},
        {"columnKind", "unicodeCodePoints"},
        {"invocations", Array{invocation()}},
        {"results", std::move(Results)},
    };
    return Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                  {"version", "2.1.0"},
                  {"runs", Array{std::move(Run)}}};
  }

private:
  static Object driver() {
    Array Rules;
    for (const CheckInfo &Check : AllChecks)
      Rules.push_back(Object{
          {"id", Check.Name},
          {"shortDescription", message(Check.Summary)},
          {"defaultConfiguration",
           Object{{"level", "warning"}, {"enabled", Check.IsDefault}}},
      });
    return Object{{"name", "bindcheck"},
                  {"version", BINDCHECK_VERSION},
                  {"rules", std::move(Rules)}};
  }

  Object invocation() {
    Array Notifications;
    for (const Problem &Each : All.Problems) {
      Object Added{{"level", "error"}, {"message", message(Each.Message)}};
      if (!Each.File.empty())
        Added["locations"] =
            Array{Object{{"physicalLocation",
                          Object{{"artifactLocation", artifact(Each.File)}}}}};
      Notifications.push_back(std::move(Added));
    }

    return Object{{"executionSuccessful", All.IsComplete},
                  {"toolExecutionNotifications", std::move(Notifications)}};
  }

  Object artifact(StringRef Path) {
    if (std::optional<std::string> Relative = All.relative(Path))
      return Object{{"uri", encodePath(*Relative)}, {"uriBaseId", RootId}};
    return Object{{"uri", fileUri(Path)}};
  }

  Object region(Position At) {
    const auto [Line, Column] = All.Texts.lineAndColumn(At);
    return Object{{"startLine", Line}, {"startColumn", Column}};
  }

  Object region(Position At, uint32_t Length) {
    Object Region = region(At);
    const auto [Line, Column] = All.Texts.lineAndColumn(At + Length);
    Region["endLine"] = Line;
    Region["endColumn"] = Column;
    return Region;
  }

  Object location(Position At) {
    if (!At)
      return {};
    return Object{
        {"physicalLocation", Object{{"artifactLocation", artifact(At.path())},
                                    {"region", region(At)}}}};
  }

  Object fix(ArrayRef<Edit> Edits) {
    std::map<StringRef, Array> ByFile;
    for (const Edit &Change : Edits)
      ByFile[Change.At.path()].push_back(
          Object{{"deletedRegion", region(Change.At, Change.Length)},
                 {"insertedContent", message(Change.Replacement)}});
    Array Changes;
    for (auto &[Path, Replacements] : ByFile)
      Changes.push_back(Object{{"artifactLocation", artifact(Path)},
                               {"replacements", std::move(Replacements)}});
    return Object{{"artifactChanges", std::move(Changes)}};
  }

  Object result(const Finding &Each) {
    Object Result{
        {"ruleId", checkInfo(Each.Check).Name},
        {"ruleIndex", static_cast<int>(Each.Check)},
        {"level", "warning"},
        {"message", message(Each.Message)},
        {"locations", Array{location(Each.At)}},
    };
    Array Related;
    for (const Note &Extra : Each.Notes) {
      Object Added = location(Extra.At ? Extra.At : Each.At);
      Added["id"] = static_cast<int64_t>(Related.size() + 1);
      Added["message"] = message(Extra.Message);
      Related.push_back(std::move(Added));
    }
    if (!Related.empty())
      Result["relatedLocations"] = std::move(Related);
    if (!Each.Fix.empty())
      Result["fixes"] = Array{fix(Each.Fix)};
    return Result;
  }

  const RunReport &All;
};

} // namespace

void writeSarif(const RunReport &All, raw_ostream &OS) {
  OS << formatv("{0:2}\n", json::Value(SarifWriter(All).log()));
}

} // namespace bindcheck::tool
