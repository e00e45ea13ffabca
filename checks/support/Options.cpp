#include "support/Options.h"
#include "base/Wording.h"
#include "engine/Binder.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace bindcheck {

static SmallVector<StringRef> splitList(StringRef List) {
  SmallVector<StringRef> Items;
  SplitString(List, Items, ",;\n");
  for (StringRef &Item : Items)
    Item = Item.trim();
  Items.erase(std::remove(Items.begin(), Items.end(), ""), Items.end());
  return Items;
}

static bool isWord(StringRef Text) {
  return !Text.empty() &&
         all_of(Text, [](char C) { return isAlnum(C) || C == '_'; });
}

static Error unknownCheck(StringRef Name) {
  SmallVector<StringRef> Names;
  for (const CheckInfo &Check : AllChecks)
    Names.push_back(Check.Name);
  return makeError("unknown check " + quote(Name) +
                   suggestNearest(Name, Names));
}

/// Turns the checks that match on or off. Returns whether any matched.
static bool applyGlob(StringRef Glob, CheckSet &Checks) {
  bool IsOn = !Glob.consume_front("-");
  Expected<GlobPattern> Pattern = GlobPattern::create(Glob.trim());
  if (!Pattern) {
    consumeError(Pattern.takeError());
    return false;
  }
  bool HasMatch = false;
  for (const CheckInfo &Check : AllChecks)
    if (Pattern->match(Check.Name)) {
      Checks.set(Check.Id, IsOn);
      HasMatch = true;
    }
  return HasMatch;
}

/// Reads "100", "Late" or "EOrder::Early - 1".
static std::optional<int64_t> parseOrder(StringRef Text) {
  std::string Letters;
  copy_if(Text, std::back_inserter(Letters),
          [](char C) { return !isSpace(C); });
  StringRef Rest = Letters;
  Rest.consume_front((engine::OrderEnumName + "::").str());
  if (Rest.empty())
    return std::nullopt;
  int64_t Base = 0;
  for (auto [Name, Order] : engine::NamedOrders)
    if (Rest.consume_front(Name)) {
      Base = Order;
      break;
    }
  int32_t Offset = 0;
  if (!Rest.empty() && (Rest.consume_front("+"), Rest.getAsInteger(10, Offset)))
    return std::nullopt;
  // The engine's orders have 32 bits.
  const int64_t Order = Base + Offset;
  return isInt<32>(Order) ? std::optional(Order) : std::nullopt;
}

static Error addRegisteredTypes(StringRef List, Options &Opts) {
  for (StringRef Item : splitList(List)) {
    size_t Separator = Item.find_first_of("=:@");
    StringRef Name = Item.take_front(Separator).trim();
    std::optional<int64_t> Order = INT64_MIN;
    if (Separator != StringRef::npos)
      Order = parseOrder(Item.drop_front(Separator + 1));
    if (!isWord(Name) || !Order)
      return makeError("registered-types: " + quote(Item) +
                       " is not a name and an order, such as "
                       "'FDelegateHandle=-100' or 'FThing=Late+1'");
    Opts.RegisteredTypes[Name.str()] = *Order;
  }
  return Error::success();
}

CheckSet Options::defaultChecks() {
  CheckSet Defaults;
  for (const CheckInfo &Check : AllChecks)
    Defaults.set(Check.Id, Check.IsDefault);
  return Defaults;
}

void Options::applyGlobs(StringRef Globs) {
  for (StringRef Glob : splitList(Globs))
    applyGlob(Glob, Checks);
}

Error Options::set(StringRef Key, StringRef Value,
                   ArrayRef<StringRef> OtherKeys) {
  if (Key == "checks") {
    for (StringRef Glob : splitList(Value))
      if (!applyGlob(Glob, Checks))
        return unknownCheck(Glob.ltrim('-'));
    return Error::success();
  }
  if (Key == "exclude") {
    std::string Problem;
    if (Value.empty())
      return Error::success();
    if (!Regex(Value).isValid(Problem))
      return makeError("exclude: " + quote(Value) +
                       " is not a regular expression: " + Problem);
    Exclude += (Exclude.empty() ? "" : "|") + Value.str();
    return Error::success();
  }
  if (Key == "registered-types")
    return addRegisteredTypes(Value, *this);
  if (Key == "min-severity") {
    const auto *Name = find(SeverityNames, Value);
    if (Name == std::end(SeverityNames))
      return makeError("min-severity: " + quote(Value) +
                       " must be low, medium or high");
    MinSeverity = static_cast<Severity>(Name - SeverityNames);
    return Error::success();
  }

  std::string *Word = Key == "macro-name"       ? &MacroName
                      : Key == "dynamic-suffix" ? &DynamicSuffix
                      : Key == "wrapper-suffix" ? &WrapperSuffix
                                                : nullptr;
  if (!Word) {
    SmallVector<StringRef> AllKeys(std::begin(Keys), std::end(Keys));
    append_range(AllKeys, OtherKeys);
    return makeError("unknown option " + quote(Key) +
                     suggestNearest(Key, AllKeys));
  }
  if (!isWord(Value))
    return makeError(Key + ": " + quote(Value) +
                     " must be letters, digits and underscores");
  *Word = Value.str();
  return Error::success();
}

std::map<StringRef, std::string> Options::settings() const {
  // This stops compiling when a member is added.
  const auto &[On, Excluded, Stem, TwinSuffix, TypeSuffix, Orders, Harm] =
      *this;
  std::string Globs = "-*";
  for (const CheckInfo &Check : AllChecks)
    if (On.contains(Check.Id))
      Globs += "," + Check.Name.str();
  std::string Types;
  for (const auto &[Name, Order] : Orders)
    Types += (Types.empty() ? "" : ";") + Name +
             (Order == INT64_MIN ? "" : "=" + std::to_string(Order));
  return {{"checks", Globs},
          {"exclude", Excluded},
          {"macro-name", Stem},
          {"dynamic-suffix", TwinSuffix},
          {"wrapper-suffix", TypeSuffix},
          {"registered-types", Types},
          {"min-severity", nameOf(Harm).str()}};
}

Error Options::setTidyOption(StringRef Name, StringRef Value) {
  if (Name == BaselineKey)
    return Error::success();
  if (is_contained(Keys, Name))
    return set(Name, Value);
  if (Name.consume_front("bindcheck."))
    return set(Name, Value);
  auto [Check, Key] = Name.split('.');
  if (!Name.consume_front("bindcheck-"))
    return Error::success();
  if (Key.empty())
    return set(Name, Value);
  CheckSet NamedChecks;
  return applyGlob(Check, NamedChecks) ? set(Key, Value) : unknownCheck(Check);
}

} // namespace bindcheck
