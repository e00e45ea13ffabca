#include "support/WrongRegistrations.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "support/PathFilter.h"
#include <set>

using namespace llvm;

namespace bindcheck {
namespace {

/// The uses of the names that one call registers for one type.
struct Evidence {
  std::map<StringRef, const Registration *> Names;
  std::set<Position> Agreeing;
  /// By kindOf the type that they take, and by the place of their bind.
  std::map<StringRef, std::map<Position, CppParameter>> Disagreeing;
};

/// Equal for the types that one registration can serve. `ValueClass<int32>`
/// serves for any enum.
StringRef kindOf(const CppType &Type) {
  return engine::integerWidth(Type) ? "an integer" : Type.Id;
}

bool isAnotherType(const Misfit &Fault) {
  return Fault.is(Misfit::UnrelatedType) || Fault.is(Misfit::FloatSpelling);
}

/// Whether it is like `ValueClass<FCoinData>("FCoin")`.
bool renames(const Registration &Entry) {
  const BoundClass &Class = *Entry.Class;
  return Entry.RegisteredAs == Registration::Value && Class.Name &&
         Class.Type && !Class.Type->is(CppType::Opaque) &&
         Class.Type->Name != Class.Name.Value && !Class.isTemplate() &&
         !Entry.When.Run->Macro && !engine::privateClassFor(Class.Name.Value);
}

class EvidenceCollector {
public:
  EvidenceCollector(const Facts &Model, const Options &Opts,
                    const TypeCatalog &Types)
      : Model(Model), Types(Types) {
    // A finding that is hidden cannot stand in for those at the uses.
    PathFilter Paths(Opts);
    for (const Registration &Entry : Model.Registrations) {
      if (!renames(Entry) || !Paths.admits(Model.position(Entry.At)))
        continue;
      const StringRef Name = Entry.Class->Name.Value;
      Evidence &Call =
          ByCall[{Model.position(Entry.At), Entry.Class->Type->Id}];
      if (ByName.try_emplace(Name, &Call).second)
        Call.Names[Name] = &Entry;
    }
  }

  void add(const Bind &Call, ArrayRef<SlotMisfit> Misfits) {
    const CppType *Self = Call.self();
    if (Evidence *Class = Self && Call.Class
                              ? evidenceFor(Call.Class->Name.Value, Call)
                              : nullptr) {
      if (!mayBeSelf(Call, *Self, Types))
        disagree(*Class, Call, {Self, Call.Target->At});
      else if (!engine::isErased(*Self) && !Self->is(CppType::Void))
        Class->Agreeing.insert(Model.position(Call.At));
    }
    forEachType(*Call.Syntax, [&](const script::Type &ScriptType) {
      Evidence *Named = evidenceFor(ScriptType.Name, Call);
      if (!Named)
        return;
      const SlotMisfit *Fault = find_if(Misfits, [&](const Misfit &Candidate) {
        return Candidate.ScriptPart == &ScriptType && isAnotherType(Candidate);
      });
      if (Fault == Misfits.end())
        Named->Agreeing.insert(Model.position(Call.At));
      else
        disagree(*Named, Call, {Fault->CppPart, Fault->Counterpart.At});
    });
  }

  std::map<std::pair<Position, StringRef>, Evidence> ByCall;

private:
  /// Null also for `FVector`, which is an alias of what it is registered for.
  Evidence *evidenceFor(StringRef Name, const Bind &Call) {
    Evidence *Found = ByName.lookup(Name);
    const CppType *Namesake = Found ? Call.Names->lookup(Name).Type : nullptr;
    if (!Namesake || !isSameType(*Namesake, *Found->Names[Name]->Class->Type))
      return Found;
    ByName.erase(Name);
    Found->Names.erase(Name);
    return nullptr;
  }

  void disagree(Evidence &Named, const Bind &Call, CppParameter Cpp) {
    Named.Disagreeing[kindOf(*Cpp.Type)].try_emplace(Model.position(Call.At),
                                                     Cpp);
  }

  const Facts &Model;
  const TypeCatalog &Types;
  StringMap<Evidence *> ByName;
};

} // namespace

WrongRegistrations::WrongRegistrations(const Facts &Model, const Options &Opts,
                                       const TypeCatalog &Types,
                                       const TypeFaultsByBind &BindFaults) {
  EvidenceCollector Collector(Model, Opts, Types);
  if (Collector.ByCall.empty())
    return;
  for (const Bind &Call : Model.Binds) {
    if (!Call.Text || !calledTarget(Call))
      continue;
    const TypeFaultsByBind::const_iterator Faults = BindFaults.find(&Call);
    Collector.add(Call, Faults == BindFaults.end()
                            ? ArrayRef<SlotMisfit>()
                            : ArrayRef(Faults->second.Misfits));
  }

  for (const Evidence &Call : make_second_range(Collector.ByCall)) {
    const std::map<Position, CppParameter> *Most = nullptr;
    for (const auto &Uses : make_second_range(Call.Disagreeing))
      if (!Most || Uses.size() > Most->size())
        Most = &Uses;
    if (Call.Names.empty() || !Most || Most->size() <= Call.Agreeing.size() + 1)
      continue;
    const CppParameter Wanted = Most->begin()->second;
    Found.push_back({Call.Names.begin()->second, Call.Names.size(), Wanted,
                     Most->size(), !Call.Agreeing.empty()});
    for (StringRef Name : make_first_range(Call.Names))
      WantedByName[Name] = Wanted.Type;
  }
}

bool WrongRegistrations::explains(StringRef Name, const CppType &Cpp) const {
  const CppType *Wanted = WantedByName.lookup(Name);
  return Wanted && kindOf(*Wanted) == kindOf(Cpp);
}

bool WrongRegistrations::explains(const Misfit &Fault) const {
  return isAnotherType(Fault) && explains(Fault.token(), *Fault.CppPart);
}

} // namespace bindcheck
