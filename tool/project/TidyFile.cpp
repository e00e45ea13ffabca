#include "tool/project/TidyFile.h"
#include "base/Wording.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

class TidyParser {
public:
  TidyParser(yaml::Stream &Input, TidyFile &Result)
      : Input(Input), Result(Result) {}

  void readDocument(yaml::Node *Root) {
    auto *Map = dyn_cast_or_null<yaml::MappingNode>(Root);
    if (!Map) {
      expectNothing(Root, "expected keys and values");
      return;
    }
    for (yaml::KeyValueNode &Pair : *Map) {
      std::string Key = scalar(Pair.getKey());
      if (Key == "Checks")
        readChecks(Pair.getValue());
      else if (Key == "CheckOptions")
        readOptions(Pair.getValue());
      else if (Key == "InheritParentConfig")
        Result.InheritsParent =
            yaml::parseBool(scalar(Pair.getValue())).value_or(false);
    }
  }

private:
  void expectNothing(yaml::Node *Node, StringRef Message) {
    if (Node && !isa<yaml::NullNode>(Node))
      Input.printError(Node, Message);
  }

  std::string scalar(yaml::Node *Node) {
    SmallString<64> Storage;
    if (auto *Plain = dyn_cast_or_null<yaml::ScalarNode>(Node))
      return Plain->getValue(Storage).str();
    if (auto *Block = dyn_cast_or_null<yaml::BlockScalarNode>(Node))
      return Block->getValue().str();
    expectNothing(Node, "expected a string");
    return {};
  }

  void readChecks(yaml::Node *Node) {
    if (auto *List = dyn_cast_or_null<yaml::SequenceNode>(Node))
      for (yaml::Node &Item : *List)
        Result.Checks += scalar(&Item) + ",";
    else
      Result.Checks = scalar(Node);
    std::replace(Result.Checks.begin(), Result.Checks.end(), '\n', ',');
  }

  void readOptions(yaml::Node *Node) {
    if (auto *Map = dyn_cast_or_null<yaml::MappingNode>(Node)) {
      for (yaml::KeyValueNode &Pair : *Map) {
        std::string Name = scalar(Pair.getKey());
        Result.CheckOptions.emplace_back(Name, scalar(Pair.getValue()));
      }
    } else if (auto *List = dyn_cast_or_null<yaml::SequenceNode>(Node)) {
      for (yaml::Node &Item : *List)
        readListedOption(Item);
    } else {
      expectNothing(Node, "expected a map or a list of options");
    }
  }

  void readListedOption(yaml::Node &Item) {
    auto *Map = dyn_cast<yaml::MappingNode>(&Item);
    if (!Map) {
      expectNothing(&Item, "expected 'key' and 'value'");
      return;
    }
    auto &[Name, Value] = Result.CheckOptions.emplace_back();
    for (yaml::KeyValueNode &Pair : *Map) {
      std::string Key = scalar(Pair.getKey());
      if (Key != "key" && Key != "value")
        Input.printError(Pair.getKey(), "expected 'key' or 'value'");
      (Key == "key" ? Name : Value) = scalar(Pair.getValue());
    }
  }

  yaml::Stream &Input;
  TidyFile &Result;
};

} // namespace

Expected<TidyFile> readTidyFile(const Disk &Files, StringRef Path) {
  ErrorOr<std::string> Text = Files.readText(Path);
  if (!Text)
    return makeError("cannot read '" + Path +
                     "': " + Text.getError().message());

  std::string Complaint;
  SourceMgr Sources;
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diagnostic, void *Context) {
        auto &First = *static_cast<std::string *>(Context);
        if (First.empty())
          First =
              (Twine(Diagnostic.getLineNo()) + ": " + Diagnostic.getMessage())
                  .str();
      },
      &Complaint);
  TidyFile Result;
  Result.Path = Path.str();
  Result.IsEmpty = Text->empty();
  yaml::Stream Input(*Text, Sources);
  for (yaml::Document &Document : Input)
    TidyParser(Input, Result).readDocument(Document.getRoot());
  if (!Complaint.empty())
    return makeError(Path + ":" + Complaint);
  return Result;
}

} // namespace bindcheck::tool
