#include "tool/output/BindList.h"
#include "base/Wording.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "support/Site.h"
#include "tool/output/BindTarget.h"
#include "tool/output/Output.h"
#include "tool/project/UnrealFolders.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr int FormatVersion = 1;

/// Empty where it is not known.
using Text = std::optional<std::string>;

struct Item {
  StringRef Kind;
  /// The script namespace, or with IsMember the class or enum.
  Text Owner = {};
  bool IsMember = false;
  Text Declaration = {};
  Text Target = {};
  std::optional<int64_t> Order = {};
  bool HasPhase = false;
  Text Module = {};
  bool IsConditional = false;
  Position At = {};

  std::string line() const {
    const std::string Scope = Owner.value_or("?");
    std::string When = Order ? "order " + itostr(*Order) : "order ?";
    if (Order && HasPhase && *Order >= 0 &&
        static_cast<size_t>(*Order) < std::size(engine::PhaseNames))
      When = "phase " + engine::PhaseNames[*Order].str();
    return printable((Scope.empty() ? "(global)" : Scope) + " | " + Kind.str() +
                     " | " + Declaration.value_or("?") + " | " +
                     Target.value_or("?") + " | " + When +
                     (IsConditional ? ", conditional" : "") + " | " +
                     Module.value_or("?"));
  }
};

Text textOf(const Literal &String) {
  return String ? Text(normalize(String.Value)) : std::nullopt;
}

Text scriptNameOf(const BoundClass *Class) {
  if (!Class || !Class->Name || !Class->HasKnownNamespace)
    return std::nullopt;
  return (Class->Namespace.empty() ? "" : Class->Namespace.str() + "::") +
         normalize(Class->Name.Value);
}

Text typeOf(const CppType *Type) {
  return Type && !Type->is(CppType::Opaque) ? Text(spell(*Type)) : std::nullopt;
}

StringRef kindOf(const Bind &Call) {
  constexpr StringLiteral Kinds[] = {"method",  "constructor", "destructor",
                                     "factory", "property",    "function",
                                     "variable"};
  return Kinds[Call.BindKind];
}

StringRef kindOf(const Registration &Type) {
  constexpr StringLiteral Kinds[] = {"value-type", "reference-type", "enum"};
  const BindRun *Run = Type.When.Run;
  if (Run && (Run->IsDirectDelegate || Run->Macro))
    return "delegate";
  return Kinds[Type.RegisteredAs];
}

class Lister {
public:
  explicit Lister(Outcome &Checked) : Checked(Checked) {}

  /// By their lines of text, and then by their places.
  std::map<std::pair<std::string, Position>, Item> list() {
    if (Checked.Result.Models.empty())
      return {};
    Model = &Checked.Result.Models.front().facts();
    for (const Registration &Type : Model->Registrations) {
      const BoundClass &Class = *Type.Class;
      const StringRef Namespace =
          Type.LocalName.empty() ? Class.Namespace : Type.Namespace;
      add({kindOf(Type),
           Class.HasKnownNamespace ? Text(Namespace.str()) : std::nullopt,
           false,
           Type.LocalName.empty() ? textOf(Class.Name)
                                  : Text(Type.LocalName.str()),
           typeOf(Class.Type)},
          Type.When, Type.At);
    }
    // All the methods of one DIRECT_DELEGATE are on one class.
    DenseMap<const BindRun *, const BoundClass *> DelegateClasses;
    for (const Bind &Call : Model->Binds)
      if (Call.When.Run->IsDirectDelegate && Call.Class)
        DelegateClasses.try_emplace(Call.When.Run, Call.Class);
    for (const Bind &Call : Model->Binds) {
      const BoundClass *Class =
          Call.Class ? Call.Class : DelegateClasses.lookup(Call.When.Run);
      const Text Namespace =
          Call.HasKnownNamespace ? Text(Call.Namespace.str()) : std::nullopt;
      add({kindOf(Call), Call.isGlobal() ? Namespace : scriptNameOf(Class),
           !Call.isGlobal(), textOf(Call.Text),
           spellTarget(Call, Detail::Types)},
          Call.When, Call.At);
    }
    for (const EnumValue &Value : Model->EnumValues)
      add({"enum-value", scriptNameOf(Value.Enum), true, textOf(Value.Name),
           Value.Value ? Text(itostr(*Value.Value)) : std::nullopt},
          Value.When, Value.ValueAt);
    for (Location At : Model->NotUnderstood)
      add({"unknown"}, {}, At);
    return std::move(Items);
  }

private:
  Text moduleOf(Position At) {
    Folder *Rules =
        folderAbove(Checked.Tree, At.path(), engine::ModuleRulesSuffix);
    if (!Rules)
      return std::nullopt;
    return nameWithSuffix(Checked.Tree, *Rules, engine::ModuleRulesSuffix)
        .str();
  }

  void add(Item Added, const Moment &When, Location At) {
    Added.At = Model->position(At);
    Added.IsConditional = When.Condition;
    // A helper binds for the module whose FBind calls it.
    const BindRun *Run = When.Run;
    Added.Module = moduleOf(Run ? Model->position(Run->At) : Added.At);
    if (Run) {
      Added.Order = Run->Order;
      Added.HasPhase = Run->HasPhase;
      if (!Run->Module.empty())
        Added.Module = Run->Module.str();
    }
    Items.try_emplace({Added.line(), Added.At}, Added);
  }

  Outcome &Checked;
  const Facts *Model = nullptr;
  std::map<std::pair<std::string, Position>, Item> Items;
};

json::Value toJson(const Text &Value) {
  return Value ? json::Value(validText(*Value)) : nullptr;
}

} // namespace

void writeBindsAsText(Outcome &Checked, raw_ostream &OS) {
  for (const auto &Entry : Lister(Checked).list())
    OS << Entry.first.first << "\n";
}

void writeBindsAsJson(Outcome &Checked, const ProjectPaths &Paths,
                      raw_ostream &OS) {
  json::OStream Out(OS, /*IndentSize=*/2);
  auto WriteItem = [&](const Item &Listed) {
    Out.attribute("kind", Listed.Kind);
    Out.attribute(Listed.IsMember ? "class" : "namespace",
                  toJson(Listed.Owner));
    Out.attribute("declaration", toJson(Listed.Declaration));
    Out.attribute("target", toJson(Listed.Target));
    Out.attribute(Listed.HasPhase ? "phase" : "order", Listed.Order);
    Out.attribute("module", toJson(Listed.Module));
    Out.attribute("conditional", Listed.IsConditional);
    if (!Listed.At)
      return;
    const auto [Line, Column] = Checked.Texts.lineAndColumn(Listed.At);
    Out.attribute(
        "location",
        json::Object{{"file", validText(Paths.shortened(Listed.At.path()))},
                     {"line", Line},
                     {"column", Column}});
  };
  Out.object([&] {
    Out.attribute("version", FormatVersion);
    Out.attribute("complete", Checked.isComplete() &&
                                  !Checked.Result.Failures.leavesCodeOut());
    Out.attributeArray("binds", [&] {
      for (const auto &Entry : Lister(Checked).list())
        Out.object([&] { WriteItem(Entry.second); });
    });
  });
  OS << "\n";
}

} // namespace bindcheck::tool
