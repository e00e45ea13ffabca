#include "support/KnownValues.h"
#include "engine/Types.h"
#include "script/Lexer.h"
#include "support/NearestName.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {
namespace {

using script::Token;

/// The names in \p Text, with their scopes, that are neither called nor members
/// of an object: `EMask::None` in `uint32(EMask::None)`.
SmallVector<StringRef, 2> findPaths(StringRef Text) {
  SmallVector<StringRef, 2> Paths;
  StringRef Path;
  Token Before;
  bool IsMember = false;
  for (Token Tok = script::lex(Text);; Tok = script::lex(Text)) {
    if (Tok.is(Token::Name) && Before.is("::") && !Path.empty()) {
      Path = StringRef(Path.begin(), Tok.Text.end() - Path.begin());
    } else if (!Tok.is("::")) {
      // `n"Door"` is a name's literal.
      if (!Path.empty() && !IsMember && !Tok.is('(') && !Tok.is('<') &&
          !Tok.is(Token::Constant))
        Paths.push_back(Path);
      Path = Tok.is(Token::Name) ? Tok.Text : "";
      IsMember = Before.is('.') || Before.is('>');
    }
    if (Tok.is(Token::End))
      return Paths;
    Before = Tok;
  }
}

/// The names in a script enum or namespace.
struct Members {
  StringSet<> Names;
  /// It has more, whose names are computed or out of sight.
  bool IsOpen = false;

  std::vector<StringRef> list() const {
    return {Names.keys().begin(), Names.keys().end()};
  }
};

class ValueFinder {
public:
  ValueFinder(const Facts &Model, const TypeCatalog &Types,
              const KnownTypes &Known)
      : Model(Model), Types(Types), Known(Known) {
    for (const Registration &Entry : Model.Registrations)
      if (Entry.RegisteredAs == Registration::Enum)
        HandMade[Entry.LocalName.empty() ? Entry.Class->baseName()
                                         : Entry.LocalName];
    for (const EnumValue &Entry : Model.EnumValues) {
      Members &Enum = HandMade[Entry.Enum->baseName()];
      Enum.Names.insert(Entry.Name.Value);
      Enum.IsOpen |= !Entry.Name;
    }
    for (const Bind &Call : Model.Binds)
      if (Call.isGlobal())
        addGlobal(Call);
  }

  std::optional<UnknownValue>
  judge(const Bind &Call, const script::Slot &Parameter, StringRef Path) {
    const StringRef Value = unqualifiedName(Path).trim();
    const StringRef Scope =
        Path.contains(':') ? unqualifiedName(Path.rsplit("::").first).trim()
                           : "";
    // These come first, since a name that is not reflected is slow to look for.
    const auto ByHand = HandMade.find(Scope);
    if (isGlobal(Scope, Value) || (!Scope.empty() && ByHand != HandMade.end() &&
                                   ByHand->second.Names.contains(Value)))
      return std::nullopt;
    const Members *Enum = findEnum(Scope, Call);
    if (Enum &&
        (Enum->Names.contains(Value) ||
         (Value.ends_with(engine::EnumEndSuffix) && Known.reflected(Scope))))
      return std::nullopt;

    UnknownValue Result{&Call, &Parameter, Path};
    const Members &Namespace = Namespaces[Scope];
    if ((Namespace.IsOpen && !Scope.empty()) ||
        HandMade[""].Names.contains(Value))
      return Result;
    if (Enum)
      judgeEnumValue(*Enum, Value, Result);
    else if (!judgeScope(Scope, Value, Result))
      judgeConstant(Namespace, Value, Result);
    Result.IsMissing = Result.IsMissing && !Known.mayBeOutOfSight(Result.Wrong);
    return Result;
  }

private:
  void addGlobal(const Bind &Call) {
    StringRef Name = Call.Syntax->Result.Name;
    Members &Namespace = Namespaces[unqualifiedName(Call.Namespace)];
    if (Name.empty() || script::hasGap(Name)) {
      Namespace.IsOpen |= Call.HasKnownNamespace;
      return;
    }
    // A function GetOrigin() can be read as Origin.
    if (!Call.isVariable() && !Name.consume_front("Get"))
      return;
    Globals.insert(Name);
    if (!Call.HasKnownNamespace || !Call.When.Run->IsCertain ||
        Call.Syntax->HasScopedName)
      Unplaced.insert(Name);
    else
      Namespace.Names.insert(Name);
  }

  /// The engine looks for a name in each namespace around the given one too.
  bool isGlobal(StringRef Scope, StringRef Value) {
    return Scope.empty() ? Globals.contains(Value)
                         : Unplaced.contains(Value) ||
                               Namespaces[Scope].Names.contains(Value) ||
                               Namespaces[""].Names.contains(Value);
  }

  /// Null if \p Name is not known to be an enum's.
  const Members *findEnum(StringRef Name, const Bind &Call) {
    if (Name.empty())
      return nullptr;
    if (auto Entry = Enums.find(Name); Entry != Enums.end())
      return &Entry->second;
    const bool IsHandMade = HandMade.count(Name) != 0;
    // A reflected enum can be given more values by hand.
    const bool IsUnreflected =
        Types.isInSomeNamespace(Name) ||
        Call.Names->lookup(Name).ToScript != Exposure::Likely;
    const ReflectedType *Reflected = Known.reflected(Name);
    if (!IsHandMade && !(Reflected && Reflected->IsEnum))
      return nullptr;
    Members &Enum = Enums[Name] = HandMade.lookup(Name);
    if (Reflected)
      Enum.Names.insert(Reflected->Values.begin(), Reflected->Values.end());
    Enum.IsOpen |= Reflected
                       ? Reflected->Values.empty()
                       : !IsUnreflected &&
                             !(Model.Build && Model.Build->hasAllReflected());
    Enum.IsOpen |= is_contained(Model.UnreadEnums, Name) ||
                   is_contained(Model.UnreadEnums, "");
    return &Enum;
  }

  void judgeEnumValue(const Members &Enum, StringRef Value,
                      UnknownValue &Result) const {
    const std::vector<StringRef> Values = Enum.list();
    Result.IsMissing = !Enum.IsOpen;
    Result.Wrong = Value;
    Result.Nearest = nearestName(Value, Values).str();
    Result.IsNearestCertain = count_if(Values, [&](StringRef Other) {
                                return Other.equals_insensitive(Value);
                              }) == 1;
  }

  /// For a value of the parameter's own enum whose scope is wrong or missing.
  bool judgeScope(StringRef Scope, StringRef Value, UnknownValue &Result) {
    const StringRef Type = Result.Parameter->DataType.Name;
    if (Result.Parameter->DataType.Builtin != script::Primitive::None ||
        Result.Path != Result.Parameter->Default ||
        (!Scope.empty() && !isNearMiss(Scope, Type)))
      return false;
    const Members *Enum = findEnum(unqualifiedName(Type), *Result.Call);
    if (!Enum || !Enum->Names.contains(Value))
      return false;
    NameUse Use;
    Use.Name = Scope;
    Result.IsMissing =
        Scope.empty() || Known.presenceOf(Use) == Presence::Missing;
    Result.Wrong = Scope.empty() ? Value : Scope;
    Result.Nearest = Scope.empty() ? (Type + "::" + Value).str() : Type.str();
    Result.IsNearestCertain = !Type.contains(':');
    return true;
  }

  /// Scripts can declare constants too. So only what looks like a slip of the
  /// pen is taken for one.
  void judgeConstant(const Members &Namespace, StringRef Value,
                     UnknownValue &Result) const {
    auto Letters = [](StringRef Name) { return Name.rtrim("0123456789"); };
    const StringRef Nearest = nearestName(Value, Namespace.list());
    Result.IsMissing = Known.SeesFork && Model.Build && Value.size() > 4 &&
                       !Nearest.empty() && Letters(Nearest) != Letters(Value);
    Result.Wrong = Value;
    Result.Nearest = Nearest.str();
    Result.IsNearestCertain = Nearest.equals_insensitive(Value);
  }

  const Facts &Model;
  const TypeCatalog &Types;
  const KnownTypes &Known;
  /// By names with no scope. The empty name has those that are computed.
  StringMap<Members> HandMade;
  /// Those that have been asked for, with their reflected values.
  StringMap<Members> Enums;
  StringMap<Members> Namespaces;
  /// In any namespace, and in one that is not known.
  StringSet<> Globals;
  StringSet<> Unplaced;
};

} // namespace

std::vector<UnknownValue> findUnknownValues(const Facts &Model,
                                            const TypeCatalog &Types,
                                            const KnownTypes &Known) {
  std::vector<UnknownValue> Found;
  if (!Known.SeesEveryRegistration)
    return Found;
  ValueFinder Finder(Model, Types, Known);
  for (const Bind &Call : Model.Binds)
    for (const script::Slot &Parameter : Call.Syntax->Parameters)
      if (!Call.Syntax->Error && !script::hasGap(Parameter.Default))
        for (StringRef Path : findPaths(Parameter.Default))
          if (std::optional<UnknownValue> Value =
                  Finder.judge(Call, Parameter, Path))
            Found.push_back(std::move(*Value));
  return Found;
}

} // namespace bindcheck
